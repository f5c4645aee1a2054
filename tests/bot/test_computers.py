"""Computer players at real tables."""

import asyncio
import os
from dataclasses import replace
from functools import partial

import pytest

from cogs.games.registry import GAMES
from engines.computer import Level
from engines.figure.components import Pace
from tables import thinking
from tables.thinking import Thinker
from tests.bot.test_figure import TWO_DICE
from tests.support.computer_players import dies, dies_once, tell_tale
from tests.support.figure_it import miss
from tests.support.make_the_shape import position
from tests.support.reading import buttons, menus, text


@pytest.fixture(autouse=True)
def _little_effort(monkeypatch):
    monkeypatch.setattr(thinking, "_AIMED_CPU_SECONDS", 0.01)


def computer_to_move(club):
    table = club.table()
    return any(table.players[seat].computer for seat in table.prompt.waiting)


async def add_computer(club, level, person=None):
    await club.choose(person or club.ann, club.board(), "Add computer", level)


@pytest.mark.parametrize("game", list(GAMES))
async def test_one_command_starts_a_game_against_a_computer_which_plays_it_to_the_end(club, game):
    await club.slash(club.ann, game, opponent="normal")
    table = club.table()
    assert [player.computer for player in table.players] == [None, Level.NORMAL]
    while not club.free:
        now = club.table()
        if 0 in now.prompt.waiting:
            action = now.engine.write_action(now.engine.legal_actions(now.game.state, 0)[0])
            await club.move(club.ann, now, action)
        else:
            await club.wait(2)
    assert "Rematch" in buttons(club.private(club.ann))
    actions = await club.bot.store.actions(table.id)
    assert any(action.seat == 1 for action in actions)
    assert not any(action.by_timer for action in actions)
    assert len(await club.bot.store.standings.results(table.id)) == 1


async def test_people_and_computers_mix_in_any_seats_and_only_people_get_dms(club):
    await club.lobby(players=1)
    await add_computer(club, "hard")
    await club.click(club.bob, "Join")
    await add_computer(club, "easy", club.bob)
    assert "up to the host" in club.told(club.bob)
    for level in ("easy", "easy"):
        await add_computer(club, level)
    await club.choose(club.ann, club.board(), "Computers", "-2")
    assert [player.computer for player in club.table().players] == [None, "hard", None, "easy"]
    assert "(computer, hard)\n3. **Bob**" in text(club.board())
    await club.click(club.ann, "Start")
    assert club.calls().count("POST /users/@me/channels") == 2


async def test_a_lobby_of_computers_alone_closes(club):
    await club.slash(club.ann, "primary")
    await add_computer(club, "easy")
    await add_computer(club, "easy")
    assert "Add computer" not in menus(club.board())
    await club.click(club.ann, "Leave")
    assert club.free


async def test_a_game_of_computers_alone_closes(club):
    await club.lobby(players=1)
    await add_computer(club, "easy")
    await add_computer(club, "easy")
    await club.click(club.ann, "Start")
    await club.resign(club.ann)
    assert "Nobody was playing" in text(club.board())


@pytest.mark.instant_discord
async def test_a_computer_waits_two_seconds_and_neither_a_pause_nor_a_restart_loses_its_turn(club):
    await club.start_with_computer("figure-it", "hard")
    if not computer_to_move(club):
        await miss(club)
    moves = club.table().game.moves
    await club.slash(club.ann, "pause")
    await club.wait(60)
    await club.slash(club.ann, "resume")
    await club.restart(down_for=60)
    await club.wait(1.4)
    assert club.table().game.moves == moves
    await club.wait(0.1)
    assert club.table().game.moves > moves


async def test_after_two_turns_lost_a_computer_holds_the_seat_until_one_tap_takes_it_back(club):
    await club.start()
    absent = club.mover()
    for _ in range(2):
        await club.wait(90)
        await miss(club)
    assert f"A computer plays for **{absent.name}**" in text(club.board())
    await club.wait(4)
    assert club.mover() is not absent
    await miss(club)
    await club.click(absent, "I'm back", club.dms(absent)[0])
    await club.wait(89)
    assert club.mover() is absent
    assert "computer" not in text(club.board())


async def test_resigning_from_a_table_of_three_offers_a_computer(club):
    await club.start(players=3)
    leaver = club.mover()
    await club.slash(leaver, "resign")
    await club.click(leaver, "Let a computer play", club.private(leaver))
    await club.wait(4)
    assert club.mover() is not leaver
    await club.click(club.mover(), "I'm back")
    assert "your own seat already" in club.told(club.mover())
    await club.click(leaver, "I'm back")
    assert all(player.present for player in club.table().players)


async def test_a_person_alone_with_computers_stops_the_game_alone(club):
    await club.start_with_computer("primary", "easy")
    await club.slash(club.ann, "stop")
    assert club.free


@pytest.mark.instant_discord
async def test_in_figure_a_computers_time_counts_from_the_confirmed_reveal(club):
    await club.start_with_computer("figure", "hard")
    club.env.inject_error("PATCH", "*/messages/*", times=3)
    await club.rig(replace(club.table().game.state, dice=TWO_DICE))
    while not club.table().prompt.waiting:
        await club.wait(0.5)
    assert (club.table().game.state.shown_at > 6000, club.table().game.state.takes) == (True, ())
    await club.wait(4.5)
    [take] = club.table().game.state.takes
    assert 1500 <= take.time <= 4500


@pytest.mark.instant_discord
@pytest.mark.parametrize("die", TWO_DICE)
async def test_in_figure_a_computer_whose_token_is_gone_still_answers(club, die):
    await club.slash(club.ann, "figure", mode="basic", opponent="hard")
    await club.rig(replace(club.table().game.state, dice=TWO_DICE, pace=Pace.RELAXED))
    await club.wait(3)
    token = club.table().engine.write_action(club.table().game.state.card.answer(die))
    await club.move(club.ann, club.table(), token)
    await club.wait(9)
    assert [take.seat for take in club.table().game.state.last.takes] == [0, 1]


@pytest.mark.instant_discord
async def test_when_spotting_a_computer_leaves_five_seconds_and_calls_with_its_move(club):
    await club.slash(club.ann, "make-the-shape")
    await add_computer(club, "easy")
    await club.click(club.ann, "Start")
    await club.rig(position("oo", public=("stick", "eye", "fish"), spotting=True))
    await club.pick(club.ann, "e5")
    await club.wait(4.9)
    assert club.table().game.moves == 1
    await club.wait(0.1)
    assert "Stick: 2 points." in text(club.board())


async def test_hints_are_off_unless_the_host_turns_them_on(club):
    await club.start()
    await club.click(club.mover(), "More")
    assert "Hint" not in buttons(club.private(club.mover()))
    club.tap(club.mover(), club.board(), f"{club.table().id}:hint:0:")
    await club.env.settle()
    assert "Hints are off" in club.told(club.mover())


async def test_a_hint_is_private_names_a_move_and_says_why(club):
    await club.start(hints=True)
    board = text(club.board())
    for person, answer in ((club.mover(), "likely to be yours"), (club.waiter(), "your own turn")):
        await club.click(person, "More")
        await club.click(person, "Hint", club.private(person))
        assert answer in club.told(person)
    assert club.told(club.mover()).startswith("💡 **Guess ")
    assert text(club.board()) == board


async def test_a_mind_runs_in_another_process_without_the_seed_and_with_less_effort_when_busy(
    club, monkeypatch
):
    monkeypatch.setattr(thinking, "_AIMED_CPU_SECONDS", 1)
    await club.start()
    table, thinker = club.table(), Thinker()
    crowd = await asyncio.gather(*(thinker.advise(tell_tale, table, 0) for _ in range(12)))
    process, chance, effort, view = crowd[0].action
    assert process != os.getpid()
    assert table.game.seed not in chance
    assert (effort, view) == (1, table.view(0))
    assert crowd[-1].action[2] <= 1 / 3


async def test_a_player_that_is_too_slow_lowers_only_its_own_effort(club, monkeypatch):
    monkeypatch.setattr(thinking, "_AIMED_CPU_SECONDS", 1e-9)
    await club.start()
    thinker, players = Thinker(), (tell_tale, tell_tale, partial(tell_tale))
    first, again, other = [(await thinker.advise(one, club.table(), 0)).action[2] for one in players]
    assert again < first == other == 1


async def test_a_thinking_process_that_dies_once_still_plays_its_own_move(club, monkeypatch, tmp_path):
    computer_players, died = club.bot.services.presenters["figure-it"].computer_players, tmp_path / "died"
    await club.start_with_computer("figure-it", "easy")
    while computer_to_move(club):
        await club.wait(2)
    monkeypatch.setitem(computer_players, Level.EASY, partial(dies_once, died))
    await miss(club)
    highest = max(club.table().engine.legal_actions(club.table().game.state, 1))
    await club.wait(2)
    assert (died.exists(), club.table().game.last_move.text) == (True, str(highest))


@pytest.mark.logs_errors
async def test_a_thinking_process_that_always_dies_costs_one_plain_move_and_is_replaced(club, monkeypatch):
    computer_players = club.bot.services.presenters["figure-it"].computer_players
    await club.start_with_computer("figure-it", "easy")
    for computer in (dies, computer_players[Level.EASY]):
        while computer_to_move(club):
            await club.wait(2)
        monkeypatch.setitem(computer_players, Level.EASY, computer)
        await miss(club)
        moves = club.table().game.moves
        await club.wait(2)
        assert club.table().game.moves > moves


async def test_a_person_alone_with_a_computer_finds_the_game_paused_for_a_while_and_then_closed(club):
    await club.start_with_computer("primary", "easy")
    await club.wait(200)
    await club.click(club.ann, "Resume")
    assert club.table().players[0].present
    await club.wait(200)
    await club.jump(15 * 60)
    assert club.free


async def test_computers_in_a_row_move_as_one_summary(club):
    await club.lobby("figure-it", players=2, timer="none")
    for _ in range(3):
        await club.choose(club.ann, club.board(), "Add computer", "easy")
        await club.wait(0.5)
    await club.click(club.ann, "Start")
    while club.table().prompt.waiting != (1,):
        await (miss(club) if club.table().people_waited_for else club.wait(1))
    await miss(club)
    board, before = club.board(), len(club.env.calls)
    await club.wait(2.5)
    assert club.table().prompt.waiting == (0,)
    assert sum(call.written is board for call in club.env.calls[before:]) == 1
