"""Private tables with a goal: practice, and the daily puzzle."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from statistics import median_low
from typing import Any

from db.dailies import DailyRow
from engines.chance import Chance
from engines.computer import COMPUTER_NAMES, Level
from engines.contract import AnyEngine
from engines.log import RESIGN, Move
from engines.puzzle import SOLVER, Goal, Puzzle
from engines.review import Decision
from tables import lobby
from tables.clock import DAY
from tables.model import AnyTable, Ending, Game, PuzzleAttempt, ServerDay
from tables.places import Place, in_private
from tables.players import Computer, Person


def day_of(now: int) -> int:
    return now // DAY


def create(
    engine: AnyEngine,
    position: Puzzle[Any, Any],
    place: Place,
    player: Person,
    now: int,
    day: int | None = None,
) -> AnyTable:
    rivals = (
        Computer(-seat, COMPUTER_NAMES[Level.HARD][seat], Level.HARD) for seat in range(1, position.seats)
    )
    return replace(
        lobby.create(engine, in_private(place), player, now, position.options),
        players=(player, *rivals),
        turn_seconds=None,
        puzzle=PuzzleAttempt(position.goal, day),
        game=Game(seed=lobby.new_seed(), first=SOLVER, state=position.state, origin=now),
    )


def from_review(game: AnyTable, decision: Decision, place: Place, player: Person, now: int) -> AnyTable:
    """The position as its mover knew it. All else is dealt anew, since the replay has shown it."""
    seed, engine = lobby.new_seed(), game.engine
    state = engine.disguise(decision.state, decision.seat, Chance(seed, "practice"))
    table = create(engine, Puzzle(game.options, len(game.players), state, Goal()), place, player, now)
    rivals = table.players[1:]
    return replace(
        table.with_game(last_played_turn=table.prompt.turn),
        players=(*rivals[: decision.seat], player, *rivals[decision.seat :]),
        puzzle=PuzzleAttempt(Goal(), from_game=(game.id, decision.number)),
        hints=True,
    )


def judge(table: AnyTable, move: Move) -> AnyTable:
    """End the table if this move, just made, has reached the goal or lost it."""
    puzzle, game, ranks = table.puzzle, table.started, table.ranks
    if puzzle is None or (move.seat is None and ranks is None):
        return table
    goal = puzzle.goal
    if puzzle.from_game:
        seat = table.seat_of(table.host_id)
        solved = ranks is not None and ranks[seat] == 1
        failed = ranks is not None or move.is_resignation or seat in table.engine.knocked_out(game.state)
    elif goal.line:
        failed = move.text != goal.line[game.moves - 1]
        solved = not failed and game.moves == len(goal.line)
    else:
        failed = ranks is not None or not (table.engine.real_time or SOLVER in table.prompt.waiting)
        won = ranks is not None and ranks[SOLVER] == 1
        reached = won if goal.score is None else table.engine.score(game.state, SOLVER) >= goal.score
        solved = reached and move.text != RESIGN
    if not (solved or failed):
        return table
    return replace(table, puzzle=replace(puzzle, solved=solved), ending=Ending.FINISHED)


def daily_row(table: AnyTable) -> DailyRow | None:
    """At the start, which uses up the try, and at the end."""
    puzzle = table.puzzle
    if puzzle is None or puzzle.day is None or (table.live and table.revision > 1):
        return None
    time = None if table.live else time_taken(table)
    deserted = table.ending is Ending.DESERTED
    game, by_text = table.engine.key, bool(table.started.by_text)
    return DailyRow(table.host_id, puzzle.day, table.id, game, puzzle.solved, time, deserted, by_text)


def time_taken(table: AnyTable) -> int:
    game = table.started
    return table.engine.solo_time(game.state) or game.clock(table.saved_at)


def with_streak(table: AnyTable, solved_days: Collection[int]) -> AnyTable:
    puzzle = table.puzzle
    assert puzzle is not None
    assert puzzle.day is not None
    return replace(table, puzzle=replace(puzzle, streak=streak(solved_days, puzzle.day - 1)))


def with_server_day(table: AnyTable, own: DailyRow, earlier: Sequence[DailyRow]) -> AnyTable:
    assert table.puzzle is not None
    return replace(table, puzzle=replace(table.puzzle, server=server_day([*earlier, own], own.user_id)))


def server_day(tries: Sequence[DailyRow], reader_id: int | None = None) -> ServerDay:
    """A race that was read as text counts as solved, but its time is not compared. Nor is a lone one."""
    solved = [one for one in tries if one.solved]
    times = {one.user_id: one.time or 0 for one in solved if not one.by_text}
    if len(times) < 2:
        return ServerDay(len(tries), len(solved))
    place = 1 + sum(time < times[reader_id] for time in times.values()) if reader_id in times else None
    return ServerDay(len(tries), len(solved), min(times.values()), median_low(times.values()), place)


def streak(solved_days: Collection[int], day: int) -> int:
    """The days in a row that end with this one."""
    length = 0
    while day - length in solved_days:
        length += 1
    return length
