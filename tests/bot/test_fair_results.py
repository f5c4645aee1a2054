"""Nobody gains or escapes a result by a trick, and nobody is counted who is out of the game."""

from dataclasses import replace

import pytest

from db.standings import PAIR_GAMES_A_DAY
from engines.primary.notation import read_position
from engines.primary.rules import Game
from tables.clock import DAY as DAY_MS
from tables.game_record import read_record, states_of
from tests.bot.test_daily import DAY, finish, own_table, solve, to_day_of
from tests.support.figure_it import miss, play_to_win
from tests.support.reading import buttons, text

HOUR = 3600


async def games_rated(club, person, game="figure-it"):
    standing = await club.bot.store.standings.of(person.id, club.guild.id, game)
    return standing.games if standing else 0


async def replayed_ranks(club, table):
    await club.click(club.ann, "Replay")
    await club.click(club.ann, "Download", club.private(club.ann))
    record = read_record(club.file(club.private(club.ann))[1])
    *_, (_, state) = states_of(record, table.engine)
    return table.engine.outcome(state)


async def test_a_duel_won_nine_to_nothing_is_rated(club):
    await club.start("figure", mode="duel")
    while not club.free:
        await club.wait(1)
        if (table := club.table()).prompt.waiting:
            state = table.game.state
            await club.move(club.ann, table, table.engine.write_action(state.card.answer(state.dice[0])))
    assert "**Ann** · 9 points" in text(club.board())
    assert [await games_rated(club, one, "figure") for one in (club.ann, club.bob)] == [1, 1]


async def test_a_pair_has_only_so_many_rated_games_a_day_and_is_told(club):
    await club.jump(DAY - club.clock.now() % DAY_MS // 1000)
    told = []
    for _ in range(PAIR_GAMES_A_DAY + 1):
        await club.start(keep_guessing=True)
        await play_to_win(club, club.ann)
        told.append(text(club.board()))
    assert ["last rated game together for **Ann** and **Bob**" in one for one in told[-3:-1]] == [False, True]
    assert "Not rated for **Ann** and **Bob**: two people get 10 rated games together a day." in told[-1]
    assert "📈" not in told[-1]

    await club.start(players=3, keep_guessing=True)
    await play_to_win(club, club.ann)
    assert "📈 Rated: **Cy** " in text(club.board())
    assert [await games_rated(club, one) for one in club.people[:3]] == [10, 10, 1]

    await club.jump(DAY)
    await club.start(keep_guessing=True)
    await play_to_win(club, club.ann)
    assert await games_rated(club, club.ann) == 11


@pytest.mark.parametrize("game", ["figure-it", "primary", "graduation", "make-the-shape"])
async def test_with_no_timer_the_win_can_be_claimed_after_the_stated_wait(club, game):
    await club.start(game, timer="none")
    if game == "make-the-shape":
        await club.move(club.ann, club.table(), "rock")
    late, waiting, table = club.mover(), club.waiter(), club.table()
    claim = f"{table.id}:claim:0:"
    await club.jump(HOUR)
    await club.wait(1)
    opens = (table.game.origin + table.game.asked_at) // 1000 + DAY
    assert f"the win can be claimed <t:{opens}:R>" in text(club.board())
    club.tap(waiting, club.board(), claim)
    await club.settle()
    assert "has waited a day" in club.told(waiting)

    await club.jump(23 * HOUR)
    await club.wait(1)
    await club.restart()
    await club.click(late, "Claim the win")
    assert "has waited a day" in club.told(late)
    await club.click(waiting, "Claim the win")
    for part in ("made no move for a day", f"**{waiting.name}** wins!", "· stopped moving", "📈 Rated"):
        assert part in text(club.board())
    assert "resigned" not in text(club.board())
    assert (await replayed_ranks(club, table))[table.seat_of(waiting.id)] == 1


async def test_a_late_move_ends_the_claim(club):
    await club.start(timer="none")
    await club.jump(DAY + 1)
    await club.wait(1)
    assert "Claim the win" in buttons(club.board())
    await miss(club)
    assert "Claim the win" not in buttons(club.board())


async def test_with_three_the_others_play_on_and_the_late_one_comes_last(club):
    await club.start(players=3, timer="none")
    late, waiting, table = club.mover(), club.waiter(), club.table()
    await club.jump(DAY + 1)
    await club.wait(1)
    await club.click(waiting, "Play on without them")
    await club.click(late, "1")
    assert "waited a day for your move" in club.told(late)
    await play_to_win(club, waiting)
    assert (await replayed_ranks(club, table))[table.seat_of(late.id)] == 3
    assert await games_rated(club, late) == 1


async def test_a_knocked_out_player_has_no_say_in_the_stop_vote(club):
    await club.start("primary", players=3)
    await club.slash(club.cy, "stop")
    position = replace(read_position("c1S,d1R,e1S/a3P,b3S,b4P/f3P 1 3 0", 24), mover=0).without(2)
    await club.rig(Game(position))
    assert "Stop the game?" not in text(club.board())
    await club.slash(club.ann, "stop")
    assert "Stop the game? 1/2 votes" in text(club.board())
    await club.click(club.cy, "Vote to stop")
    assert ("You are out of this game" in club.told(club.cy), club.free) == (True, False)
    await club.click(club.bob, "Vote to stop")
    assert "stopped by a vote" in text(club.board())


async def open_just_before_midnight(club):
    await to_day_of(club, "make-the-shape")
    await club.jump(DAY - 60 - club.clock.now() % DAY_MS // 1000)
    await club.slash(club.ann, "daily")
    await club.wait(120)


async def test_a_daily_that_ends_after_midnight_counts_for_its_own_day(club):
    await open_just_before_midnight(club)
    told = await finish(club, club.ann)
    assert ("🔥 1" in told, "A new day has begun" in told, "next puzzle comes" in told) == (True, True, False)
    assert "🔥 2" in await solve(club, club.ann)


async def test_the_streak_counts_yesterdays_puzzle_that_was_solved_after_todays_was_opened(club):
    await open_just_before_midnight(club)
    old_id, old_message = own_table(club, club.ann).id, club.private(club.ann)
    await club.slash(club.ann, "daily")
    while (table := own_table(club, club.ann)).id == old_id:
        await club.wait(1)
        if (table := own_table(club, club.ann)).people_waited_for:
            move = table.puzzle.goal.line[table.game.moves]
            club.tap(club.ann, old_message, f"{old_id}:move:{table.prompt.number}:{move}")
            await club.settle()
    assert "🔥 2" in await finish(club, club.ann)
