import pytest

from engines.make_the_shape import puzzles as shapes
from engines.make_the_shape.rules import MakeTheShape
from engines.primary import puzzles as primaries
from engines.primary.rules import Primary
from tables.puzzles import day_of
from tests.support.reading import text

DAY = 24 * 3600


def own_table(club, person):
    return next((table for table in club.bot.services.tables.all if table.host_id == person.id), None)


async def solve(club, person):
    await club.slash(person, "daily")
    return await finish(club, person)


async def finish(club, person):
    while table := own_table(club, person):
        state, line = table.game.state, table.puzzle.goal.line
        if not table.people_waited_for:
            await club.wait(1)
        else:
            move = (
                line[table.game.moves]
                if line
                else table.engine.write_action(state.card.answer(state.dice[0]))
            )
            await club.move(person, table, move)
    return club.told(person)


async def to_day_of(club, game):
    order = ("figure", "make-the-shape", "primary")
    await club.jump((order.index(game) - day_of(club.clock.now())) % 3 * DAY)


async def test_three_days_bring_three_kinds_and_a_streak_that_a_gap_ends(club):
    results = []
    for gap in (0, 1, 1, 2):
        await club.jump(gap * DAY)
        results.append((await solve(club, club.ann)).split("`")[1].split(" · "))
    assert {game for _, game, _, _ in results} == {"Figure", "Make the Shape", "Primary"}
    assert [streak for *_, streak in results] == ["🔥 1", "🔥 2", "🔥 3", "🔥 1"]
    assert await club.bot.store.standings.personal_best("figure", club.ann.id) is None


async def test_everybody_gets_the_same_puzzle_and_one_try_also_across_a_restart(club):
    await to_day_of(club, "make-the-shape")
    await club.slash(club.ann, "daily")
    first = own_table(club, club.ann)
    await club.restart()
    await club.slash(club.bob, "daily")
    assert own_table(club, club.bob).game.state == first.game.state
    await club.slash(club.ann, "daily")
    assert (own_table(club, club.ann).id, "one try" in club.told(club.ann)) == (first.id, True)

    moves = map(first.engine.write_action, first.engine.legal_actions(first.game.state, 0))
    await club.move(club.ann, first, next(move for move in moves if move != first.puzzle.goal.line[0]))
    assert "lets your rival escape" in club.told(club.ann)
    await club.slash(club.ann, "daily")
    assert ("Not solved" in club.told(club.ann), own_table(club, club.ann)) == (True, None)

    await club.click(club.ann, "Try again, for fun", club.private(club.ann))
    assert "That's the one" in await finish(club, club.ann)
    assert await club.bot.store.dailies.solved_days(club.ann.id) == set()
    club.tap(club.bob, club.private(club.bob), "0:retry:0:")
    await club.env.settle()
    assert "your try at it counts" in club.told(club.bob)

    assert "Solved!" in await solve(club, club.bob)
    await club.click(club.bob, "Share it here", club.private(club.bob))
    [shared] = [message for message in club.messages() if not message.is_ephemeral]
    assert "**Bob** · Parlour daily 2026-01-0" in text(shared)
    assert (shared.attachments, first.puzzle.goal.line[0][:2] in text(shared)) == ([], False)


async def test_giving_up_a_sprint_uses_the_try(club):
    await to_day_of(club, "figure")
    await club.slash(club.ann, "daily")
    await club.click(club.ann, "More", club.private(club.ann))
    await club.click(club.ann, "Give up", club.private(club.ann))
    await club.click(club.ann, "Yes, resign", club.private(club.ann))
    await club.slash(club.ann, "daily")
    assert "Not solved" in club.told(club.ann)


@pytest.mark.parametrize(("engine", "make"), [(MakeTheShape(), shapes.daily), (Primary(), primaries.daily)])
@pytest.mark.parametrize("seed", "025")
def test_a_plain_search_of_every_line_finds_just_the_one_solution(engine, make, seed):
    def after(state, seat):
        return {
            engine.write_action(a): engine.apply(state, seat, a, 0) for a in engine.legal_actions(state, seat)
        }

    def finishers(state):
        return [move for move, end in after(state, 0).items() if engine.outcome(end) == (1, 2)]

    puzzle = make(seed)
    first, defence, last = puzzle.goal.line
    replies = {move: after(state, 1) for move, state in after(puzzle.state, 0).items()}
    winning = [
        move
        for move, states in replies.items()
        if states and all(engine.outcome(state) == (1, 2) or finishers(state) for state in states.values())
    ]
    assert (finishers(puzzle.state), winning, finishers(replies[first][defence])) == ([], [first], [last])
