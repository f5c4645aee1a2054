"""What the bot says is so, gives its reason, and points only to controls that are there."""

from dataclasses import replace

import pytest

from engines.primary.notation import read_position
from engines.primary.rules import Game
from tests.bot.test_daily import DAY, to_day_of
from tests.support.figure_it import miss, play_to_win
from tests.support.make_the_shape import position
from tests.support.reading import alt, buttons, text


async def hand_over(club, person):
    await club.slash(person, "resign")
    await club.click(person, "Let a computer play", club.private(person))


async def rating(club, person):
    return (await club.bot.store.standings.of(person.id, club.guild.id, "figure-it")).rating


async def test_the_ending_gives_each_new_rating_and_its_change(club):
    before = {club.ann: 1000, club.bob: 1000}
    for winner, loser in ((club.bob, club.ann), (club.ann, club.bob)):
        await club.start()
        await play_to_win(club, winner)
        after = {one: await rating(club, one) for one in (winner, loser)}
        changes = " · ".join(f"**{one.name}** {now} ({now - before[one]:+})" for one, now in after.items())
        assert f"📈 Rated: {changes}." in text(club.board())
        assert changes in text(club.dms(loser)[-1])
        before = after


async def test_an_ending_drawn_from_the_store_gives_the_same_ratings(club):
    await club.start()
    table = club.table()
    await club.click(club.ann, "See tiles")
    await club.jump(20)
    await play_to_win(club, club.ann)
    [rated] = [line for line in text(club.board()).splitlines() if "📈" in line]
    view = club.private(club.ann)
    await club.restart()
    calls = len(club.env.calls)
    club.tap(club.ann, view, f"{table.id}:refresh:0:")
    await club.settle()
    assert len(club.env.calls) > calls
    assert rated in text(view)


async def test_a_winner_whose_seat_a_computer_held_is_told_that_it_did_not_count_for_them(club):
    await club.start(players=3)
    for _ in range(9):
        await miss(club)
    await hand_over(club, club.ann)
    while not club.table().players[0].helped:
        await (miss(club) if club.table().people_waited_for else club.wait(2))
    await club.click(club.ann, "I'm back")
    await play_to_win(club, club.ann)
    [rated] = [line for line in text(club.board()).splitlines() if "📈" in line]
    assert ["Ann" in rated, "Bob" in rated, "Cy" in rated] == [False, True, True]
    assert "Not rated for **Ann**: a seat that a computer held can't gain." in text(club.board())


@pytest.mark.parametrize("game", ["figure-it", "primary", "graduation", "make-the-shape"])
async def test_a_move_made_for_somebody_is_never_told_as_theirs(club, game):
    await club.start(game, timer=30)
    await club.wait(1)
    club.tap(club.ann, club.board(), f"{club.table().id}:look:0:")
    await club.settle()
    told = set()
    while "computer" not in told:
        table = club.table()
        if 1 in table.people_waited_for:
            legal = table.engine.legal_actions(table.game.state, 1)
            await club.move(club.bob, table, table.engine.write_action(legal[0]))
        else:
            await club.wait(1)
        last = club.table().game.last_move
        if last and last.seat == 0:
            await club.wait(0.1)
            view = club.private(club.ann)
            for deed in (
                "guessed",
                "moved",
                "took",
                "lost",
                "placed",
                "slid",
                "threw",
                "made",
                "drew",
                "gave",
            ):
                assert f"You {deed}" not in text(view) + alt(view)
            mover = "timer" if last.by_timer else "computer"
            assert f"{mover} moved for" in text(view)
            assert f"{mover} moved for" in text(club.board())
            told.add(mover)
    assert told == {"timer", "computer"}


async def test_the_throws_say_who_starts_until_the_second_move(club):
    await club.start("make-the-shape")
    await club.move(club.ann, club.table(), "rock")
    await club.move(club.ann, club.table(), "paper")
    assert "Your pick is in" in club.told(club.ann)
    await club.move(club.bob, club.table(), "paper")
    reason = "✊ for 🟥, ✋ for 🔷."
    assert f"{reason}\nSo **Bob** starts." in text(club.board())
    seen = [reason in text(club.dms(club.bob)[-1])]
    for _ in range(2):
        await play_any_move(club)
        seen.append(reason in text(club.board()))
    assert seen == [True, True, False]


async def play_any_move(club):
    table = club.table()
    [first, *_] = table.engine.legal_actions(table.game.state, table.prompt.waiting[0])
    await club.move(club.mover(), table, table.engine.write_action(first))


async def test_a_used_call_is_refused_as_that(club):
    await club.start("make-the-shape", spotting=True)
    await club.rig(position(spotting=True))
    await play_any_move(club)
    table = club.table()
    [call, *_] = table.engine.legal_actions(table.game.state, 0)
    await club.move(club.ann, table, table.engine.write_action(call))
    await club.pick(club.ann, "call")
    assert "used your call" in club.told(club.ann)


async def test_a_stalemate_and_a_cleared_board_give_their_reasons(club):
    await club.start("make-the-shape")
    await club.rig(position(quiet=19))
    await play_any_move(club)
    assert "No shape in 20 turns.\nNew board" in text(club.board())
    await club.rig(position(quiet=59, scores=(3, 0)))
    await play_any_move(club)
    for told in (text(club.board()), alt(club.board())):
        assert "60 turns without a shape: the points decide." in told


@pytest.mark.parametrize(
    ("pieces", "reason"),
    [
        ("b1P/b4P,f4P", "**Bob** has the most pieces."),
        ("b1P/f4P", "Nobody is ahead, so **Bob** keeps it."),
    ],
)
async def test_a_win_by_the_crown_says_why_its_holder_has_it(club, pieces, reason):
    await club.start("primary")
    assert "starts with the crown" in alt(club.board())
    await club.rig(Game(replace(read_position(f"{pieces} 1 2 0", 24), quiet=23)))
    assert reason.replace("*", "") in alt(club.board())
    await play_any_move(club)
    assert f"No piece taken in 24 moves: the crown wins. {reason}" in text(club.board())


async def test_a_duel_that_runs_out_of_time_says_so(club):
    await club.start("figure", mode="duel")
    await club.wait(130)
    assert "Time's up, so the points decide." in text(club.board())


async def test_a_vote_that_became_a_majority_does_not_read_as_complete(club):
    await club.start(players=3)
    await club.slash(club.ann, "stop")
    await hand_over(club, club.bob)
    await hand_over(club, club.cy)
    assert "1/1" not in text(club.board())
    assert "Stop the game? One more tap decides." in text(club.board())
    await club.click(club.ann, "Vote to stop")
    assert "stopped by a vote" in text(club.board())


async def test_a_paused_board_has_the_controls_that_its_messages_point_to(club):
    await club.start(players=3)
    await club.slash(club.ann, "pause")
    await hand_over(club, club.cy)
    await club.slash(club.ann, "stop")
    assert {"Resume", "I'm back", "Vote to stop"} <= set(buttons(club.board()))
    await club.click(club.cy, "I'm back")
    assert not club.table().players[2].away
    await club.click(club.bob, "Vote to stop")
    assert club.free


async def test_a_table_that_closes_says_why(club):
    await club.start()
    await club.slash(club.moderator, "stop")
    assert "stopped by a moderator" in text(club.board())
    await club.start()
    await club.slash(club.ann, "pause")
    assert f"the game closes <t:{club.table().game.pause.at // 1000 + DAY}:R>" in text(club.board())
    await club.jump(DAY + 1)
    assert "Nobody resumed the paused game" in text(club.board())


async def test_a_spectator_is_told_whom_rematch_is_for(club):
    await club.start()
    await club.resign(club.bob)
    await club.click(club.cy, "Rematch")
    assert "**Rematch** is for those who played" in club.told(club.cy)


async def test_giving_up_solo_wins_no_medal(club):
    await club.slash(club.ann, "figure", mode="solo")
    game = club.private(club.ann)
    await club.click(club.ann, "More", game)
    await club.click(club.ann, "Resign", club.private(club.ann))
    await club.click(club.ann, "Yes, resign", club.private(club.ann))
    assert ("**Ann** · resigned" in text(game), "🥇" in text(game)) == (True, False)


async def test_an_idle_daily_sprint_says_when_it_closes_and_then_why(club):
    await to_day_of(club, "figure")
    await club.slash(club.ann, "daily")
    await club.wait(200)
    assert "If it stays paused, the game closes <t:" in club.told(club.ann)
    await club.wait(15 * 60)
    await club.slash(club.ann, "daily")
    assert "Nobody was playing any more" in club.told(club.ann)
