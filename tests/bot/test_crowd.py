"""A whole channel answers the same cards."""

import json

import pytest

from db.store import StoreError
from tables.crowd import steps
from tables.crowd.model import CARDS, Phase
from tests.support.crowd import answer, board, crowd, first_card, right, tap, until, wrong
from tests.support.reading import alt, buttons, controls, enabled, text


def private_messages(club, person):
    return [m for m in club.messages() if m.is_ephemeral and m.visible_to(person.id)]


async def test_ten_cards_take_about_three_minutes_and_end_on_a_podium_with_a_latecomer(club):
    await club.slash(club.ann, "figure", mode="crowd")
    began, heights = club.clock.now(), set()
    for card in range(1, CARDS + 1):
        heights.add(club.png(board(club))[20:24])
        await until(club, Phase.CARD)
        heights.add(club.png(board(club))[20:24])
        await answer(club, club.ann, right(club))
        await answer(club, club.bob, wrong(club))
        if card == CARDS:
            await club.wait(5)
            await answer(club, club.cy, right(club))
        await until(club, Phase.RESULT)
    await until(club, Phase.OVER)
    assert 170_000 < club.clock.now() - began < 200_000
    assert len(heights) == 1
    assert "**Ann** wins!" in text(board(club))
    assert alt(board(club)).splitlines()[1:] == ["1. Ann: 1000", "2. Cy: 75", "3. Bob: -250"]
    assert [text(one).strip("\n\u200b") for one in private_messages(club, club.cy)] == [
        "**Place 2** of 3 · 75 points"
    ]
    await club.click(club.bob, "My place", board(club))
    assert "**Place 3** of 3" in club.told(club.bob)
    assert club.bot.services.messages.crowds == {}
    assert await club.bot.store.messages() == []
    await club.click(club.bob, "Play again", board(club))
    assert crowd(club).host_id == club.bob.id


def test_a_blind_guess_loses_points_and_a_slow_right_answer_still_wins_some():
    quickest, slowest, miss = (
        steps.points_for(True, 0),
        steps.points_for(True, 12),
        steps.points_for(False, 0),
    )
    assert quickest + 8 * miss < 0 < slowest < quickest


async def test_a_round_of_two_hundred_answers_every_tap_in_time_with_few_commits_and_no_more_counted_calls(
    club,
):
    room = [club.guild.add_member(club.env.create_user(f"Fan {number}")) for number in range(200)]
    await first_card(club)
    counted = []
    for people in (room[:2], room):
        before, revision, choices = len(club.env.calls), crowd(club).revision, (right(club), wrong(club))
        taps = [tap(club, person, choices[number % 2]) for number, person in enumerate(people)]
        await club.wait(1)
        assert all(one.responded for one in taps)
        assert crowd(club).revision - revision < 20
        await until(club, Phase.RESULT)
        assert f"{len(people) // 2} of {len(people)} w" in text(board(club))
        await until(club, Phase.CARD)
        counted.append(sum(call.counts_against_global_limit for call in club.env.calls[before:]))
    assert counted[1] <= counted[0] <= 2
    assert "**Place 1** of 200 · 200 points" in club.told(room[0])
    assert "**Place 101** of 200 · -25 points" in club.told(room[-1])


async def test_an_answer_is_final_and_secret_until_the_card_closes_and_a_late_one_costs_nothing(club):
    await first_card(club)
    shown, old_control = (text(board(club)), alt(board(club))), next(iter(controls(board(club))))
    await answer(club, club.ann, wrong(club))
    assert "you tapped" in club.told(club.ann)
    await club.wait(1)
    await answer(club, club.ann, right(club))
    assert "an answer is final" in club.told(club.ann)
    assert (text(board(club)), alt(board(club))) == shown
    await until(club, Phase.RESULT)
    assert enabled(board(club)) == ["My place"]
    await until(club, Phase.CARD)
    club.tap(club.bob, board(club), old_control)
    club.tap(club.cy, board(club), f"{crowd(club).id}:crowd:{crowd(club).prompt}:answer=pass")
    await club.settle()
    assert "That card had closed" in club.told(club.bob)
    assert "isn't a move" in club.told(club.cy)
    assert [(one.name, one.total) for one in crowd(club).entrants] == [("Ann", -25)]


async def test_a_restart_keeps_the_points_and_deals_the_open_card_afresh(club):
    await first_card(club)
    await answer(club, club.ann, right(club))
    await until(club, Phase.RESULT)
    await until(club, Phase.CARD)
    await answer(club, club.ann, wrong(club))
    picture = club.png(board(club))
    await club.restart(down_for=600)
    await club.wait(2)
    assert (crowd(club).card, crowd(club).answers) == (2, [])
    assert "A new card: I was offline." in text(board(club))
    assert club.png(board(club)) != picture
    await answer(club, club.ann, right(club))
    await until(club, Phase.RESULT)
    await club.wait(1)
    [own] = private_messages(club, club.ann)
    assert crowd(club).totals[0] >= 185
    assert f"{crowd(club).totals[0]} points" in text(own)


@pytest.mark.logs_errors
async def test_a_tap_that_cannot_be_stored_is_not_confirmed_and_can_be_made_again(club, monkeypatch):
    async def refuse(*_):
        raise StoreError("the disk is full")

    await first_card(club)
    with monkeypatch.context() as patch:
        patch.setattr(club.bot.store.crowds, "save", refuse)
        for person in club.people[:3]:
            tap(club, person, right(club))
        await club.settle()
    assert all("couldn't save" in club.told(person) for person in club.people[:3])
    await club.wait(1)
    await answer(club, club.bob, right(club))
    assert [one.name for one in crowd(club).entrants] == ["Bob"]


async def test_an_empty_room_ends_it_after_three_cards(club):
    await club.slash(club.ann, "figure", mode="crowd")
    await club.wait(70)
    assert "ended before anybody scored" in text(board(club))


async def test_only_its_host_or_a_moderator_stops_it_and_the_open_card_does_not_count(club):
    await first_card(club)
    await answer(club, club.bob, right(club))
    await club.slash(club.bob, "stop")
    assert "Only a moderator" in club.told(club.bob)
    await club.slash(club.bob, "pause")
    assert "no pause" in club.told(club.bob)
    await club.slash(club.moderator, "stop")
    assert "ended before anybody scored" in text(board(club))


async def test_a_buried_board_moves_down_between_cards_and_the_players_own_message_follows(club):
    await first_card(club)
    first = board(club).id
    await answer(club, club.ann, right(club))
    await club.slash(club.bob, "figure", mode="crowd")
    assert "A card is up" in club.told(club.bob)
    assert board(club).id == first
    await until(club, Phase.RESULT)
    await until(club, Phase.CARD)
    await answer(club, club.ann, right(club))
    [own] = private_messages(club, club.ann)
    assert first < board(club).id < own.id


async def test_a_deleted_board_comes_back_and_a_table_gets_a_thread(club):
    await first_card(club)
    await club.moderator.delete(board(club))
    assert len(enabled(board(club))) == 10
    await club.slash(club.bob, "primary")
    assert club.bot.services.tables.all[0].place.parent_id == club.channel.id


async def test_a_reader_of_text_plays_on_their_own_message(club):
    await club.slash(club.bob, "text")
    await club.pick(club.bob, "on", club.private(club.bob))
    await club.slash(club.ann, "figure", mode="crowd")
    await club.click(club.bob, "My place", board(club))
    await until(club, Phase.CARD)
    own = club.private(club.bob)
    assert "On the card" in text(own)
    assert "On the card" not in text(board(club)) + alt(board(club))
    assert "Answer Red Circle" in buttons(own)
    await answer(club, club.bob, right(club), own)
    await until(club, Phase.RESULT)
    assert "was right" in club.told(club.bob)


@pytest.mark.parametrize("is_over", [False, True])
async def test_my_data_holds_it_and_erasing_leaves_the_others_places(club, is_over):
    await first_card(club)
    await answer(club, club.ann, right(club))
    await answer(club, club.bob, wrong(club))
    await until(club, Phase.RESULT)
    crowd_id = crowd(club).id
    if is_over:
        await club.slash(club.ann, "stop")
    await club.slash(club.ann, "my-data")
    panel = club.private(club.ann)
    await club.pick(club.ann, "export", panel)
    [mine] = json.loads(club.file(club.private(club.ann))[1])["crowds"]
    assert (mine["name"], mine["total"], mine["opened_it"]) == ("Ann", 100, True)
    await club.pick(club.ann, "ask", panel)
    await club.pick(club.ann, "erase", panel)
    stored = (await club.bot.store.crowds.find(crowd_id)).data + str(await club.bot.store.messages())
    assert str(club.ann.id) not in stored
    assert '"Ann"' not in stored
    await club.click(club.bob, "My place", board(club))
    assert "**Place 2** of 2" in club.told(club.bob)


async def test_a_name_that_a_moderator_hides_leaves_the_podium(club):
    await first_card(club)
    await answer(club, club.bob, right(club))
    await until(club, Phase.RESULT)
    await club.slash(club.moderator, "moderate hide-name", member=club.bob)
    await club.slash(club.ann, "stop")
    assert "wins!" in text(board(club))
    assert "Bob" not in text(board(club)) + alt(board(club))


async def test_the_list_of_games_leads_to_a_crowd_game(club):
    await club.slash(club.ann, "play")
    await club.click(club.ann, "Figure: Crowd", club.private(club.ann))
    assert (crowd(club).host_id, club.bot.services.tables.all) == (club.ann.id, [])
    assert not board(club).is_ephemeral
