"""Figure through the real bot: the modes, the fairness of the race, and restarts."""

import asyncio
import re
from collections import Counter, OrderedDict
from dataclasses import replace
from itertools import groupby

import pytest

from cogs.games.figure.emoji import EMOJI
from cogs.games.registry import GAMES
from cogs.screens.game import board_screen, scene_of
from cogs.screens.presenter import Extras
from engines.computer import Level
from engines.figure.components import FIGURES, Mode, Question
from engines.figure.computer import HumanLikePlayer
from engines.figure.rules import FigureRace
from engines.figure.view import Phase
from render.figure.wording import answer_name
from render.painter import PAINTER
from render.picture import Picture
from tests.support.reading import alt, buttons, enabled, text
from tests.support.waiting import until
from words import ENGLISH

NINE = ["🔴", "🟡", "🔵", "🟥", "🟨", "🟦", "❤️", "💛", "💙"]
TWO_DICE = (Question.ONCE, Question.MOST)
"""With these, one right answer does not end the round."""


def state(club):
    [table] = club.bot.services.tables.all
    return table.game.state


def right(club, die=0):
    return EMOJI[state(club).card.answer(state(club).dice[die])]


def wrong(club):
    now = state(club)
    return EMOJI[next(figure for figure in FIGURES if figure not in map(now.card.answer, now.dice))]


def takes(club):
    return [(take.seat, EMOJI[take.answer]) for take in state(club).takes]


async def to_open_card(club):
    for _ in range(100):
        if state(club).phase is Phase.RACE:
            return
        await club.wait(0.5)
    raise AssertionError("no card turned up")


async def racing(club, players=2, dice=None, **options):
    await club.start("figure", players, **options)
    if dice:
        await club.rig(replace(state(club), dice=dice))
    await to_open_card(club)


# The modes


@pytest.mark.parametrize(
    ("mode", "reactions"),
    [(Mode.BASIC, [*NINE, "🤷"]), (Mode.EASY, ["3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟", "🤷"])],
)
async def test_basic_and_easy_play_to_five_cards_by_reactions(club, mode, reactions):
    await club.deny(manage_messages=True)
    await club.start("figure", mode=mode)
    for _ in range(5):
        await to_open_card(club)
        [board] = club.boards()
        assert [reaction.emoji for reaction in board.reactions] == reactions
        await club.react(club.ann, "🤷")
        await club.react(club.bob, right(club))
    [board] = [message for message in club.messages() if not message.is_ephemeral]
    assert "**Bob** wins!" in text(board)
    assert (board.reactions, list(buttons(board))) == ([], ["Rematch", "Replay", "Review"])


@pytest.mark.instant_discord
async def test_the_result_says_who_took_what_how_fast_and_comes_with_the_next_dice(club):
    await racing(club, dice=TWO_DICE)
    good, bad = right(club), wrong(club)
    await club.wait(1.25)
    await club.react(club.bob, good)
    await club.wait(1)
    await club.react(club.ann, bad)
    [board] = club.boards()
    assert f"+1⭐ **Bob**\n**Once:** {good} · " in text(board)
    assert "**Round 2.**" in text(board)
    assert re.search(r"Bob: \w+ \w+ in 1.25 s, right.\nAnn: \w+ \w+ in 2.25 s, wrong.", alt(board))
    assert "Points: Ann 0, Bob 1." in alt(board)
    await club.wait(3.9)
    assert "face down" in alt(board)
    await club.wait(0.1)
    assert (club.boards(), "face up" in alt(board)) == ([board], True)


@pytest.mark.parametrize("why", ["option", "add_reactions", "read_message_history", "refused"])
async def test_buttons_are_an_option_and_take_over_by_themselves(club, why):
    if why == "refused":
        club.env.inject_error("PUT", "*/reactions/*", status=403, code=50013, times=None)
    elif why != "option":
        await club.deny(**{why: True})
    await club.start("figure", buttons=why == "option")
    assert enabled(club.board()) == ["More"]
    assert ("I lack **" in text(club.board())) == (why != "option")
    for _ in range(5):
        await to_open_card(club)
        await club.click(club.bob, "Pass")
        await club.click(club.ann, right(club))
    assert "**Ann** wins!" in text(club.board())
    assert sum("/reactions/" in call for call in club.calls()) == (why == "refused")


async def test_a_button_that_came_too_late_says_who_was_first(club):
    await racing(club, dice=TWO_DICE, buttons=True)
    await club.wait(0.5)
    board, good = club.board(), right(club)
    for person in (club.bob, club.ann, club.bob):
        club.tap(person, board, buttons(board)[good]["custom_id"])
    await club.env.settle()
    assert club.told(club.ann) == f"**Bob** took {good} first. Take another!"
    assert "final" in club.told(club.bob)


async def test_a_duel_is_won_with_all_nine_and_a_late_click_never_answers_the_next_card(club):
    await club.slash(club.ann, "figure", mode="duel")
    await club.click(club.bob, "Join")
    await club.click(club.ann, "Start")
    await to_open_card(club)
    for held in range(5, 9):
        late = buttons(club.board())["🔴"]["custom_id"]
        await club.click(club.ann, right(club))
        club.tap(club.bob, club.board(), late)
        await club.env.settle()
        assert state(club).scores == (held, 9 - held)
    await club.click(club.bob, wrong(club))
    assert "**Ann** · 9 points" in text(club.board())


async def solo(club, person, seconds_a_card):
    await club.slash(person, "figure", mode="solo")
    await to_open_card(club)
    while not club.free:
        await club.wait(seconds_a_card - 0.5)
        await club.click(person, right(club), club.private(person))


@pytest.mark.instant_discord
async def test_solo_is_private_and_keeps_a_best_time_and_a_top_ten(club):
    await solo(club, club.ann, 2)
    assert "A new personal best!\n🥇 **Ann** · 9 cards in 18.00 s" in club.told(club.ann)
    await solo(club, club.ann, 3)
    assert "Your best is still 18.00 s" in club.told(club.ann)
    await club.restart()
    await solo(club, club.bob, 1)
    await club.click(club.ann, "Top ten", club.private(club.ann))
    assert "1. **Bob** · 9.00 s\n2. **Ann** · 18.00 s\n-# Your best: 18.00 s" in club.told(club.ann)
    assert all(message.is_ephemeral for message in club.messages())
    await club.click(club.bob, "Play again", club.private(club.bob))
    assert "face down" in alt(club.private(club.bob))


async def test_solo_leaves_the_channel_free_and_its_command_brings_it_back(club):
    await club.slash(club.cy, "figure", mode="solo")
    await to_open_card(club)
    await club.click(club.cy, right(club), club.private(club.cy))
    await club.lobby()
    await club.slash(club.cy, "figure", mode="solo")
    assert "Cy 1." in alt(club.private(club.cy))
    assert len(club.bot.services.tables.all) == 2


# Fairness


async def test_of_eight_taps_in_one_instant_the_first_to_arrive_gets_the_token(club):
    await racing(club, players=8)
    for first in range(8):
        order, token = club.people[first:] + club.people[:first], wrong(club)
        for person in order:
            club.hasty(person).react(club.channel.id, club.board().id, token)
        await club.env.settle()
        assert takes(club) == [(first, token)]
        await club.wait(20)
        await to_open_card(club)


async def test_the_card_turns_up_only_when_all_reactions_are_there(club):
    await club.lobby("figure")
    held = club.env.hold("PUT", "*/reactions/*", skip=3)
    club.tap(club.ann, club.board(), buttons(club.board())["Start"]["custom_id"])
    await until(lambda: held.reached)
    club.hasty(club.bob).react(club.channel.id, club.board().id, "🔴")
    club.clock.move_to(club.clock.now() + 5000)
    await club.settle()
    assert "face down" in alt(club.board())
    held.release()
    await club.env.settle()
    await club.wait(0)
    assert "face up" in alt(club.board())
    assert len(club.board().reactions) == 10
    for _ in ("off", "on"):
        await club.react(club.bob, "🔴")
    assert takes(club) == [(1, "🔴")]


async def test_of_nine_quick_taps_the_first_counts_and_taking_them_off_undoes_nothing(club):
    await racing(club)
    for emoji in [*NINE, *NINE]:
        club.hasty(club.ann).react(club.channel.id, club.board().id, emoji)
    await club.env.settle()
    assert takes(club) == [(0, "🔴")]


async def test_taking_off_a_tap_that_came_too_late_is_no_tap(club):
    await racing(club, players=3)
    for person in (club.ann, club.bob):
        await club.react(person, "🔴")
    await club.resign(club.ann)
    await club.react(club.bob, "🔴")
    assert takes(club) == []


async def test_spectators_bots_and_foreign_emoji_change_nothing(club):
    await racing(club)
    robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
    for person, emoji in (
        (club.cy, "🔴"),
        (robot, "🟡"),
        (club.ann, "👍"),
        (club.ann, "3️⃣"),
        (club.ann, "🔴:123"),
    ):
        await club.react(person, emoji)
    assert takes(club) == []


@pytest.mark.parametrize("heart", ["\u2764", "\u2764\ufe0f"])
async def test_the_red_heart_counts_with_and_without_its_selector(club, heart):
    await racing(club)
    await club.react(club.ann, heart)
    assert takes(club) == [(0, "❤️")]


async def test_taps_on_an_old_round_change_nothing(club):
    await racing(club)
    old = club.board()
    club.env.inject_error("DELETE", f"*/messages/{old.id}", status=403, code=50001)
    await club.wait(20)
    await club.react(club.bob, "🟡", old)
    await to_open_card(club)
    await club.react(club.ann, "🔴", old)
    await club.react(club.bob, "🟡", old)
    assert takes(club) == []


@pytest.mark.parametrize("reveal_succeeds", [True, False])
async def test_a_tap_before_the_reveal_is_confirmed_is_held_in_its_place(club, reveal_succeeds):
    await club.start("figure", 3)
    held = club.env.hold("PATCH", "*/messages/*")
    club.clock.move_to(club.clock.now() + 3000)
    await until(lambda: held.reached)
    for person in (club.bob, club.ann):
        club.hasty(person).react(club.channel.id, club.board().id, "🔴")
    await club.settle()
    assert takes(club) == []
    if reveal_succeeds:
        held.release()
    else:
        held.drop()
    await club.env.settle()
    await club.wait(1)
    if not reveal_succeeds:
        assert takes(club) == []
        for _ in ("off", "on"):
            await club.react(club.ann, "🔴")
    assert takes(club) == [(1 if reveal_succeeds else 0, "🔴")]


@pytest.mark.instant_discord
async def test_an_answer_and_the_deadline_together_give_one_result(club):
    await racing(club, dice=TWO_DICE)
    await club.wait(19.999)
    club.hasty(club.ann).react(club.channel.id, club.board().id, right(club))
    await club.until_heard()
    club.clock.move_to(club.clock.now() + 1)
    club.hasty(club.bob).react(club.channel.id, club.board().id, "🤷")
    await club.env.settle()
    assert (state(club).scores, state(club).round, len(state(club).last.takes)) == ((1, 0), 2, 1)


async def test_taps_keep_their_order_while_drawing_is_stuck(club, monkeypatch):
    await racing(club, players=4)
    real, free = Picture.draw, asyncio.Event()

    async def stuck(picture):
        await free.wait()
        return await real(picture)

    monkeypatch.setattr(Picture, "draw", stuck)
    for seat, emoji in ((2, "🔴"), (0, "🔴"), (3, "🟡"), (0, "🔵"), (1, "🤷")):
        club.hasty(club.people[seat]).react(club.channel.id, club.board().id, emoji)
    await until(lambda: state(club).last)
    assert [(take.seat, EMOJI[take.answer]) for take in state(club).last.takes] == [
        (2, "🔴"),
        (3, "🟡"),
        (0, "🔵"),
        (1, "🤷"),
    ]
    free.set()
    await club.env.settle()


# Nothing gives the answer away


@pytest.mark.parametrize("by_buttons", [False, True])
async def test_only_the_pixels_differ_between_two_cards(club, by_buttons):
    await racing(club, buttons=by_buttons)
    messages, table = club.bot.services.messages.of_table(club.table().id), club.table()
    one = messages.board.compose()
    other_card = table.engine.start(table.with_game(seed="other").setup).card
    messages.table = table.with_game(state=type(state(club))(**{**vars(state(club)), "card": other_card}))
    two, messages.table = messages.board.compose(), table

    def all_but_pixels(screen):
        return [
            block.alt if isinstance(block, Picture) else block for block in screen.blocks
        ], screen.reactions

    assert all_but_pixels(one) == all_but_pixels(two)
    assert one.pictures[0].png() != two.pictures[0].png()
    assert [file["filename"] for file in club.board().attachments] == ["picture-1.png"]


async def test_the_card_is_drawn_and_encoded_before_the_count_ends(club, monkeypatch):
    drawn, png = [], Picture.png
    monkeypatch.setattr(PAINTER, "_recent", OrderedDict())
    monkeypatch.setattr(Picture, "png", lambda picture: drawn.append(picture.alt) or png(picture))
    await club.start("figure")
    before_the_count = list(drawn)
    await to_open_card(club)
    assert "face up" in alt(club.board())
    assert alt(club.board()) in before_the_count
    assert drawn == before_the_count


async def test_without_pictures_the_card_is_shown_in_emoji(club):
    await club.deny(attach_files=True)
    await racing(club)
    for figure in FIGURES:
        assert text(club.board()).count(EMOJI[figure]) == sum(
            one.figure == figure for one in state(club).card.placed
        )


async def test_a_round_of_eight_takes_thirteen_calls(club):
    await racing(club, players=8)
    before = len(club.calls())
    for person in club.people:
        await club.wait(0.7)
        await club.react(person, "🤷")
    await to_open_card(club)
    assert Counter(call.split()[0] for call in club.calls(before)) == {
        "POST": 1,
        "PUT": 10,
        "PATCH": 1,
        "DELETE": 1,
    }


async def test_while_a_round_is_open_a_right_answer_shows_no_more_than_a_wrong_one(club):
    await racing(club, players=3, dice=TWO_DICE)
    before, calls = text(club.board()), len(club.calls())
    await club.react(club.ann, right(club))
    await club.wait(4.5)
    assert (text(club.board()), club.calls(calls)) == (before, [])


async def test_a_computers_answer_is_shown_while_the_round_is_open(club):
    await club.lobby("figure", relaxed=True)
    await club.choose(club.ann, club.board(), "Add computer", "hard")
    await club.click(club.ann, "Start")
    await club.rig(replace(state(club), dice=TWO_DICE))
    await club.wait(12)
    [(seat, emoji)] = takes(club)
    assert f"**{club.table().players[seat].name}** {emoji}" in text(club.board())


@pytest.mark.parametrize("by_buttons", [False, True])
async def test_the_text_and_the_picture_keep_their_height_from_count_to_card_to_result(club, by_buttons):
    def shape():
        shown = board_screen(club.table(), GAMES["figure"], Extras())
        [picture] = shown.pictures
        sizes = [line.startswith("-# ") for line in text(club.board()).splitlines()]
        return sizes, picture.paint(*picture.subject).image.height, len(shown.blocks)

    await club.start("figure", 8, buttons=by_buttons)
    await club.rig(replace(state(club), dice=TWO_DICE))
    shapes = [shape()]
    await to_open_card(club)
    for person in club.people[:8]:
        await (club.click(person, "Pass") if by_buttons else club.react(person, "🤷"))
        shapes.append(shape())
    assert state(club).round == 2
    assert shapes == [shapes[0]] * 9


# Nobody waits for nothing


async def seconds_to_card(club, number):
    """Until that round's card is up in the channel, with all of its reactions."""
    start = club.clock.now()
    for _ in range(600):
        await club.env.clock.run_to(club.clock.now() + 50)
        board = club.board()
        if f"Round {number}." in text(board) and "face up" in alt(board):
            assert len(board.reactions) == 10
            return (club.clock.now() - start) / 1000
    raise AssertionError("no card turned up")


async def test_a_card_is_up_within_five_seconds_of_the_start_and_of_a_rounds_last_answer(club):
    await club.lobby("figure")
    club.tap(club.ann, club.board(), buttons(club.board())["Start"]["custom_id"])
    assert 3 <= await seconds_to_card(club, 1) <= 5
    for number in range(2, 6):
        await club.wait(0.5)
        await club.react(club.bob, "🤷")
        club.ann.react(club.channel.id, club.board().id, "🤷")
        assert 3 <= await seconds_to_card(club, number) <= 5


@pytest.mark.parametrize(("relaxed", "least", "most"), [(False, 8, 10), (True, 22, 25)])
async def test_a_silent_player_holds_the_next_card_up_for_ten_seconds_at_most(club, relaxed, least, most):
    await racing(club, dice=TWO_DICE, relaxed=relaxed)
    club.ann.react(club.channel.id, club.board().id, right(club))
    assert least <= await seconds_to_card(club, 2) <= most


async def test_a_game_of_version_1_goes_on_by_its_own_rules(club, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(GAMES["figure"], "engine", FigureRace(version=1))
        await racing(club, mode=Mode.EASY)
    await club.restart()
    await to_open_card(club)
    await club.react(club.ann, right(club))
    await club.wait(10)
    assert state(club).phase is Phase.RACE
    await club.react(club.bob, "🤷")
    assert "The next card is coming" in text(club.board())


# Restarts


async def test_a_round_cut_by_a_restart_is_dealt_afresh(club):
    await racing(club, dice=TWO_DICE)
    card = state(club).card
    await club.react(club.ann, right(club))
    await club.restart(down_for=60)
    await to_open_card(club)
    [board] = club.boards()
    assert (state(club).round, takes(club), len(board.reactions)) == (1, [], 10)
    assert state(club).card != card
    await club.react(club.bob, "🔴")
    assert takes(club) == [(1, "🔴")]


async def test_the_final_survives_a_restart(club):
    await racing(club, players=3)
    while not state(club).finalists:
        await club.react(club.cy, "🤷")
        two_answers = right(club, 0) != right(club, 1)
        await club.react(club.ann, right(club, 0) if two_answers else "🤷")
        await club.react(club.bob, right(club, 1) if two_answers else "🤷")
        await to_open_card(club)
    await club.restart(down_for=60)
    await to_open_card(club)
    assert "Final: **Ann** and **Bob**" in text(club.board())
    await club.react(club.cy, right(club))
    await club.react(club.bob, right(club))
    assert "**Bob** wins!" in text(club.board())


async def test_three_idle_rounds_pause_the_game_also_across_restarts(club):
    await racing(club)
    await club.wait(50)
    await club.restart(down_for=60)
    await club.wait(60)
    await club.restart(down_for=60)
    await club.wait(60)
    assert "Paused, since nobody was tapping" in text(club.board())
    assert state(club).round == 4
    await club.click(club.bob, "Resume")
    await to_open_card(club)
    await club.react(club.ann, "🔴")
    assert (state(club).round, takes(club)) == (4, [(0, "🔴")])


async def test_the_duels_clock_stands_still_during_a_restart(club):
    await racing(club, mode=Mode.DUEL)
    await club.wait(49.5)
    await club.click(club.ann, right(club))
    await club.restart(down_for=600)
    await to_open_card(club)
    assert "1:10 left" in alt(club.board())
    await club.wait(69.9)
    assert not club.free
    await club.wait(0.1)
    assert "**Ann** wins!" in text(club.board())


@pytest.mark.instant_discord
async def test_solo_goes_on_in_its_private_message_after_a_restart(club):
    await club.slash(club.ann, "figure", mode="solo")
    await to_open_card(club)
    await club.click(club.ann, right(club), club.private(club.ann))
    await club.wait(30)
    await club.restart(down_for=30)
    await to_open_card(club)
    await club.click(club.ann, right(club), club.private(club.ann))
    assert (state(club).scores, state(club).time_spent) == ((2,), 1000)


async def test_without_the_gateway_a_card_is_dealt_afresh_once_when_it_is_back(club):
    await racing(club, buttons=True)
    await club.gateway("disconnect")
    await club.wait(10)
    await club.click(club.ann, "Pass")
    await club.wait(30)
    assert state(club).cards_dealt == 1
    await club.gateway("resumed")
    await to_open_card(club)
    assert state(club).cards_dealt == 2


# Awkward moments


async def test_a_computers_taps_do_not_keep_an_idle_game_going(club):
    await club.start_with_computer("figure", "hard")
    await club.wait(200)
    assert "since nobody was tapping" in text(club.board())
    assert state(club).round == 4


async def test_rounds_that_a_fast_computer_ends_do_not_pause_the_game(club, monkeypatch):
    computer_players = club.bot.services.presenters["figure"].computer_players
    monkeypatch.setitem(computer_players, Level.HARD, HumanLikePlayer(1000, 1.0))
    await club.slash(club.ann, "figure", mode="easy", opponent="hard")
    await club.wait(60)
    [board] = club.messages()
    assert "wins!" in text(board)


async def test_a_reveal_that_hangs_holds_the_table_for_five_seconds_at_most(club):
    await club.start("figure")
    held = club.env.hold("PATCH", "*/messages/*")
    club.clock.move_to(club.clock.now() + 3000)
    await until(lambda: held.reached)
    club.clock.move_to(club.clock.now() + 5000)
    club.hasty(club.moderator).slash(club.channel.id, "stop")
    await until(lambda: club.free)
    held.release()
    await club.env.settle()
    assert "was stopped" in text(club.board())


async def test_a_reveal_that_is_refused_for_good_pauses_the_game(club):
    await club.start("figure", buttons=True)
    club.env.inject_error("PATCH", "*", status=400, code=20009, times=2)  # By token, then by channel.
    await club.wait(3)
    assert "Resume" in buttons(club.board())


async def test_the_board_stays_where_it_is_while_people_race(club):
    await racing(club)
    board = club.board()
    await club.slash(club.cy, "board")
    assert club.boards() == [board]
    await club.slash(club.moderator, "stop")
    await racing(club, mode=Mode.DUEL)
    board = club.board()
    for _ in range(6):
        await club.cy.send(club.channel, "chat")
    await club.wait(5)
    assert club.board() is board


async def test_a_message_too_full_for_reactions_costs_one_round_of_buttons(club):
    club.env.inject_error("PUT", "*/reactions/*", status=400, code=30010)
    await racing(club)
    assert "Pass" in buttons(club.board())
    assert "I lack" not in text(club.board())
    await club.wait(20)
    await to_open_card(club)
    assert len(club.board().reactions) == 10


async def test_a_solo_players_commands_mean_their_own_game_in_any_channel(club):
    await club.start("primary")
    await club.slash(club.cy, "figure", club.thread(), mode="solo")
    await club.slash(club.cy, "stop")
    assert [table.engine.key for table in club.bot.services.tables.all] == ["primary"]


# Without sight


async def test_as_text_the_card_is_a_shuffled_list_and_a_table_of_reactions_has_labelled_buttons(club):
    await racing(club)
    scene = scene_of(club.table(), 0, Extras(as_text=True))
    panel = GAMES["figure"].panel(scene)
    listed = re.search(r"On the card: (.*)\.", panel.picture.words)[1].split(", ")
    card = state(club).card
    assert Counter(listed) == Counter(answer_name(one.figure, ENGLISH) for one in card.placed)
    assert len(list(groupby(listed))) > len(set(listed)), "alike figures must not stand together"
    assert "On the card" not in panel.picture.alt
    labels = [button.label for row in (*panel.controls, panel.beside_more) for button in row]
    assert labels == [*(f"Answer {answer_name(figure, ENGLISH)}" for figure in FIGURES), "Pass"]
    assert panel.reactions == ()

    turned = replace(scene.view, card=replace(card, placed=card.placed[::-1]))
    assert GAMES["figure"].panel(replace(scene, view=turned)).picture.words == panel.picture.words
    assert "On the card" not in GAMES["figure"].panel(replace(scene, paused=True)).picture.words
