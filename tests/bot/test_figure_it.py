"""Figure It from the slash command to the winner."""

import re

import pytest

from cogs.games.registry import GAMES
from cogs.screens.game import scene_of
from cogs.screens.presenter import Extras
from engines.log import Move, replay
from tests.support.figure_it import hit, miss, play_to_win, right
from tests.support.reading import alt, buttons, enabled, text

DIGITS = list("1234567")


@pytest.mark.parametrize("players", [2, 3, 4, 5])
async def test_a_game_plays_from_the_command_to_the_winner(club, players):
    await club.start(players=players)
    table = club.table()
    await play_to_win(club, club.bob)

    [board] = club.boards()
    assert "🏆 **Bob** wins!" in text(board)
    assert list(buttons(board)) == ["Rematch", "Replay", "Review"]
    ann_rack = " ".join(map(str, table.game.state.racks[0]))
    assert f"Ann: hidden {ann_rack};" in alt(board)
    for person in club.people[:players]:
        [dm] = club.dms(person)
        assert "**Bob** wins!" in text(dm)

    store = club.bot.store
    assert [(table.players[row.seat].id, row.place) for row in await store.standings.results(table.id)][
        :2
    ] == [
        (club.ann.id, 2),
        (club.bob.id, 1),
    ]
    log = [Move(row.seat, row.text, row.at) for row in await store.actions(table.id)]
    assert (
        replay(table.engine, table.setup, log) == (await club.bot.services.tables.find(table.id)).game.state
    )
    assert await store.messages() == []
    assert club.bot.services.messages.tables == {}


async def test_a_dm_shows_the_others_tiles_and_offers_guesses_on_its_players_turn(club):
    await club.start()
    mover, waiter = club.mover(), club.waiter()
    rack = " ".join(map(str, club.table().game.state.racks[club.table().seat_of(waiter.id)]))
    [dm] = club.dms(mover)
    assert f"{waiter.name}: hidden {rack}." in alt(dm)
    assert "You: 7 hidden." in alt(dm)
    assert enabled(dm)[:7] == DIGITS
    assert not set(enabled(club.dms(waiter)[0])) & set(DIGITS)
    assert "Ann: 7 hidden.\nBob: 7 hidden." in alt(club.board())


async def test_dms_alone_are_enough_to_play(club):
    await club.start()
    while not club.free:
        await club.click(club.mover(), right(club), club.dms(club.mover())[0])
    assert "wins!" in text(club.board())


async def test_private_views_alone_are_enough_to_play(club):
    await club.start()
    for person in (club.ann, club.bob):
        await club.click(person, "See tiles")
    while not club.free:
        await club.click(club.mover(), right(club), club.private(club.mover()))
    assert "wins!" in club.told(club.ann)
    await club.click(club.bob, "Rematch", club.private(club.bob))
    assert "Rematch: Figure It" in text(club.board())


async def test_a_second_look_replaces_the_first(club):
    await club.start()
    await club.click(club.ann, "See tiles")
    await club.click(club.ann, "See tiles")
    assert len([message for message in club.messages() if message.is_ephemeral]) == 1


async def test_a_spectator_can_neither_look_nor_guess(club):
    await club.start()
    for label in ("See tiles", "7"):
        await club.click(club.cy, label)
        assert "no seat" in club.told(club.cy)
        assert club.private(club.cy).attachments == []
    assert club.table().game.moves == 0


async def test_a_guess_out_of_turn_changes_nothing(club):
    await club.start()
    await club.click(club.waiter(), "7")
    assert "isn't your turn" in club.told(club.waiter())
    await club.wait(8)
    assert club.messages() == club.boards(), "such notes must not pile up under the board"
    assert club.table().game.moves == 0


async def test_the_board_tells_each_guess_of_the_turn(club):
    await club.start()
    name, first = club.mover().name, right(club)
    await hit(club)
    assert f"**{name}**, guess again!" in text(club.board())
    await miss(club)
    assert re.search(rf"\*\*{name}\*\* guessed {first}✅ \d❌", text(club.board()))


async def test_five_players_see_every_guess_since_their_last_turn_in_two_lines(club):
    await club.start(players=5)
    for _ in range(7):
        await miss(club)
    guesses = club.table().game.state.guesses[-5:]
    told = [(club.people[guess.seat].name, str(guess.number)) for guess in guesses]
    own = [("You", told[0][1]), *told[1:]]
    for message, expected in ((club.board(), told), (club.dms(club.mover())[0], own)):
        assert re.findall(r"\*\*(\w+)\*\* (\d)❌", text(message)) == expected
        assert sum("❌" in line for line in text(message).splitlines()) == 2
        assert re.findall(r"(\w+) guessed (\d)", alt(message)) == expected


async def test_the_house_rule_is_an_option(club):
    await club.start(keep_guessing=True)
    mover = club.mover()
    for _ in range(7):
        assert club.mover() is mover
        await hit(club)
    assert f"**{mover.name}** wins!" in text(club.board())


async def test_one_call_answers_the_mover_and_the_board_needs_no_other(club):
    await club.start()
    before = len(club.calls())
    click = await hit(club)
    assert not click.deferred
    calls = club.calls(before)
    assert [call.endswith("/callback") for call in calls].count(True) == 1
    assert not any(f"/channels/{club.channel.id}/" in call for call in calls)
    assert len(calls) == 3  # and one edit of each DM


async def test_one_person_plays_at_two_tables_and_each_dm_names_its_own(club):
    thread = club.thread()
    await club.start()
    await club.start(channel=thread)
    mover = club.mover(thread)
    first, second = club.dms(mover)
    assert f"<#{club.channel.id}> in The Club" in text(first)
    assert f"<#{thread.id}> in The Club" in text(second)
    await club.click(mover, "7", second)
    assert (club.table().game.moves, club.table(thread).game.moves) == (0, 1)
    assert club.calls().count("POST /users/@me/channels") == 2


async def test_a_rematch_keeps_seats_and_options_and_the_next_seat_begins(club):
    await club.start(players=3, timer=300)
    first = club.table().game.first
    await play_to_win(club, club.ann)
    result = club.board()
    await club.click(club.people[3], "Rematch")
    assert "is for those who played" in club.told(club.people[3])

    await club.click(club.bob, "Rematch")
    await club.click(club.ann, "Rematch", result)
    assert "The rematch of **Figure It** is open already" in club.told(club.ann)
    await club.click(club.bob, "Start")
    table = club.table()
    assert [player.name for player in table.players] == ["Ann", "Bob", "Cy"]
    assert (table.turn_seconds, table.game.first) == (300, (first + 1) % 3)
    assert "wins!" in text(result)


async def test_as_text_a_label_says_what_grey_does(club):
    await club.start()
    seat = club.table().seat_of(club.mover().id)
    await miss(club)
    scene = scene_of(club.table(), seat, Extras(as_text=True))
    labels = [button.label for row in GAMES["figure-it"].panel(scene).controls for button in row]
    [missed] = scene.view.racks[seat].misses
    assert labels[missed - 1] == f"Guess {missed} (can't be right)"
    assert {f"Guess {number}" for number in scene.view.possible()} < set(labels)
