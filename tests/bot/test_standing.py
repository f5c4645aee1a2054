import pytest

from db.standings import Outcome, ResultKind, ResultRow, Skill
from db.store import StoreError, TableRow
from tests.support.figure_it import hit, miss, play_to_win
from tests.support.reading import alt, text


async def leaderboard(club, person=None):
    await club.slash(person or club.ann, "leaderboard", game="figure-it")
    return alt(club.messages()[-1]).splitlines()[1:]


async def profile(club, person, **options):
    await club.slash(person, "profile", **options)
    return alt(club.private(person))


async def test_wins_make_a_rating_a_rank_a_curve_and_a_head_to_head(club):
    assert await leaderboard(club) == ["Nobody is rated yet."]
    for winner in (club.bob, club.bob, club.ann):
        await club.start()
        await play_to_win(club, winner)
    assert "Rated" in text(club.board())
    bob, ann = await leaderboard(club)
    assert (bob.startswith("1. Bob"), bob.endswith("won 2 of 3."), ann.endswith("won 1 of 3.")) == (True,) * 3
    told = await profile(club, club.cy, player=club.ann)
    for part in ("Ann at Figure It", "Rank 2", "went from 1000 to", "Against Bob: 1 to 2."):
        assert part in told
    await club.click(club.cy, "Primary", club.private(club.cy))
    assert alt(club.private(club.cy)) == "Ann at Primary.\nNo rated game yet."


async def test_computers_hints_stops_and_quick_resignations_are_counted_apart(club):
    await club.start_with_computer("figure-it", "easy")
    while not club.free:
        await (hit(club) if club.table().people_waited_for else club.wait(2))
    await club.start(hints=True)
    await play_to_win(club, club.ann)
    await club.start()
    await club.slash(club.moderator, "stop")
    await club.start()
    await club.resign(club.bob)
    assert await leaderboard(club) == ["Nobody is rated yet."]
    assert (await profile(club, club.ann)).splitlines()[1:] == [
        "No rated game yet.",
        "With computers: won 1 of 1.",
        "With hints: won 1 of 1.",
        "Stopped early: won 1 of 2.",
    ]


async def test_resigning_a_game_under_way_is_a_rated_loss(club):
    await club.start()
    for _ in range(6):
        await miss(club)
    await club.resign(club.ann)
    assert [line[:6] for line in await leaderboard(club)] == ["1. Bob", "2. Ann"]


async def test_a_seat_that_a_computer_held_cannot_gain(club):
    await club.start(players=3)
    await club.slash(club.ann, "resign")
    await club.click(club.ann, "Let a computer play", club.private(club.ann))
    while not club.table().players[0].helped:
        await (miss(club) if club.table().people_waited_for else club.wait(2))
    await club.click(club.ann, "I'm back")
    await play_to_win(club, club.ann)
    assert "Ann" not in "".join(await leaderboard(club))
    assert "With computers: won 1 of 1." in await profile(club, club.ann)


@pytest.mark.logs_errors
@pytest.mark.parametrize("committed", [False, True])
async def test_a_crash_at_the_winning_move_counts_the_result_once(club, committed):
    await club.start()
    while club.mover() is not club.ann or len(club.table().game.state.racks[0]) > 1:
        await (hit if club.mover() is club.ann else miss)(club)
    database = club.bot.store.database
    transact = database.transact

    async def dying(work):
        if committed:
            await transact(work)
        raise StoreError("the process is dead")

    database.transact = dying
    await hit(club)
    await club.restart()
    await club.wait(2)
    assert club.free == committed
    await play_to_win(club, club.ann)
    await club.restart()
    assert [line.rpartition(", ")[2] for line in await leaderboard(club)] == ["won 1 of 1.", "won 0 of 1."]


async def test_a_leaderboard_of_200_takes_one_call_and_shows_the_asker_below_the_top_ten(club):
    people = [club.ann.id, *range(1, 200)]
    rows = [ResultRow(seat, user, f"名前 {seat}", 1, ResultKind.RATED) for seat, user in enumerate(people)]
    outcome = Outcome(0, rows, lambda before: [Skill(25, 3, 1000 + seat) for seat in range(200)])
    await club.bot.store.save_table(
        TableRow("a", "figure-it", 1, club.guild.id, 1, True, False, 1, "{}"), (), outcome
    )
    before = len(club.calls())
    shown = await leaderboard(club)
    assert (len(shown), shown[-1].partition(":")[0]) == (11, "200. 名前 0")
    assert [call.split("/")[1] for call in club.calls(before)] == ["interactions"]


async def test_beating_the_stand_in_of_somebody_who_never_moved_is_not_rated(club):
    await club.start()
    while not club.free:
        if club.table().people_waited_for != [0]:
            await club.wait(2)
        else:
            await (hit if club.table().players[1].helped else miss)(club)
    assert await leaderboard(club) == ["Nobody is rated yet."]
    assert "With computers" in await profile(club, club.ann)
