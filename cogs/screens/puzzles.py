"""How practice and the daily puzzle end."""

from datetime import date, timedelta

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.lessons import play_button, practice_button
from cogs.screens.presenter import AnyPresenter, Scene
from cogs.screens.screen import Button, Row
from cogs.screens.text import countdown, lines, small, stopwatch
from engines.puzzle import SOLVER
from tables.clock import DAY, MINUTE, SECOND
from tables.model import AnyTable, PuzzleAttempt
from tables.places import ServerChannel
from tables.puzzles import time_taken


def goal_line(puzzle: PuzzleAttempt, presenter: AnyPresenter, scene: Scene[object]) -> str:
    kind = "Practice" if puzzle.day is None else "Daily puzzle, one try"
    return f"🎯 **{kind}.** {puzzle.goal.words or presenter.goal(scene, puzzle.goal)}"


def puzzle_result(
    table: AnyTable, puzzle: PuzzleAttempt, presenter: AnyPresenter, scene: Scene[object]
) -> tuple[str, Row]:
    why = puzzle.goal.tip or presenter.tip(scene, puzzle.goal)
    if puzzle.goal.line and not table.players[SOLVER].resigned:
        why = "That move lets your rival escape. Only one wins whatever they do."
    if puzzle.day is not None:
        streak = puzzle.streak + 1 if puzzle.solved else 0
        return daily_result(puzzle.day, presenter, puzzle.solved, time_taken(table), streak, why)
    if not puzzle.solved:
        again = _retry_button() if puzzle.goal.line else practice_button(presenter, "Try again")
        return lines("### Not this time", why or puzzle.goal.words or presenter.goal(scene, puzzle.goal)), (
            again,
        )
    if puzzle.goal.line:
        return "### ✅ That's the one!", ()
    ready = f"### ✅ Well done!\nYou are ready. To meet a computer: `/{presenter.engine.key} opponent:easy`."
    return ready, (play_button(presenter, "Open a table"),) if isinstance(table.place, ServerChannel) else ()


def daily_result(
    day: int, presenter: AnyPresenter, solved: bool, time: int, streak: int, why: str = ""
) -> tuple[str, Row]:
    text = lines(
        "### ✅ Solved!" if solved else lines("### ❌ Not solved today", why),
        f"`{share_line(day, presenter, solved, time, streak)}`",
        small(f"The next puzzle comes {countdown((day + 1) * DAY)}."),
    )
    share = Button("Share it here", control_id(NO_TABLE, Verb.SHARE, prompt=day), ButtonStyle.primary)
    return text, (share,) if solved else (share, _retry_button())


def _retry_button() -> Button:
    return Button("Try again, for fun", control_id(NO_TABLE, Verb.RETRY))


def share_line(day: int, presenter: AnyPresenter, solved: bool, time: int, streak: int) -> str:
    taken = stopwatch(time) if time < MINUTE else f"{time // MINUTE} min {time % MINUTE // SECOND} s"
    result = f"✅ {taken} · 🔥 {streak}" if solved else "❌"
    return f"Parlour daily {date(1970, 1, 1) + timedelta(day)} · {presenter.title} · {result}"
