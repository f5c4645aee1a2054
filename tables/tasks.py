"""Private tables with a goal: practice, and the daily puzzle."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from db.dailies import DailyRow
from engines.computer import COMPANY, Level
from engines.contract import AnyEngine
from engines.log import RESIGN, Move
from engines.puzzle import SOLVER, Puzzle
from tables import lobby
from tables.clock import DAY
from tables.model import AnyTable, Ending, Game, Place, Player, Task


def day_of(now: int) -> int:
    return now // DAY


def create(
    engine: AnyEngine,
    puzzle: Puzzle[Any, Any],
    place: Place,
    player: Player,
    now: int,
    day: int | None = None,
) -> AnyTable:
    rivals = (Player(-seat, COMPANY[Level.HARD][seat], level=Level.HARD) for seat in range(1, puzzle.seats))
    return replace(
        lobby.create(engine, replace(place, private=True), player, now, puzzle.options),
        players=(player, *rivals),
        turn_seconds=None,
        task=Task(puzzle.goal, day),
        game=Game(seed=lobby.new_seed(), first=SOLVER, state=puzzle.state, origin=now),
    )


def judge(table: AnyTable, move: Move) -> AnyTable:
    """End the table if this move, just made, has reached the goal or lost it."""
    task, game, ranks = table.task, table.started, table.ranks
    if task is None or (move.seat is None and ranks is None):
        return table
    goal = task.goal
    if goal.line:
        failed = move.text != goal.line[game.moves - 1]
        solved = not failed and game.moves == len(goal.line)
    else:
        failed = ranks is not None or not (table.engine.real_time or SOLVER in table.prompt.waiting)
        won = ranks is not None and ranks[SOLVER] == 1
        reached = won if goal.score is None else table.engine.score(game.state, SOLVER) >= goal.score
        solved = reached and move.text != RESIGN
    if not (solved or failed):
        return table
    return replace(table, task=replace(task, solved=solved), ending=Ending.FINISHED)


def daily_row(table: AnyTable) -> DailyRow | None:
    """At the start, which uses up the try, and at the end."""
    task = table.task
    if task is None or task.day is None or (table.live and table.revision > 1):
        return None
    time = None if table.live else time_taken(table)
    return DailyRow(table.host_id, task.day, table.id, table.engine.key, task.solved, time)


def time_taken(table: AnyTable) -> int:
    game = table.started
    return table.engine.record(game.state) or game.clock(table.saved_at)


def streak(solved_days: Collection[int], day: int) -> int:
    """The days in a row that end with this one."""
    length = 0
    while day - length in solved_days:
        length += 1
    return length
