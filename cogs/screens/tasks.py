"""How practice and the daily puzzle end."""

from datetime import date, timedelta

from discord import ButtonStyle

from cogs.screens.face import AnyFace
from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.lessons import play_button, practice_button
from cogs.screens.screen import Button, Row
from cogs.screens.text import countdown, lines, small, stopwatch
from engines.puzzle import SOLVER
from tables.clock import DAY, MINUTE, SECOND
from tables.model import AnyTable, Task
from tables.tasks import time_taken


def goal_line(task: Task) -> str:
    kind = "Practice" if task.day is None else "Daily puzzle, one try"
    return f"🎯 **{kind}.** {task.goal.words}"


def task_result(table: AnyTable, task: Task, face: AnyFace) -> tuple[str, Row]:
    why = task.goal.tip
    if task.goal.line and not table.players[SOLVER].resigned:
        why = "That move lets your rival escape. Only one wins whatever they do."
    if task.day is not None:
        streak = task.streak + 1 if task.solved else 0
        return daily_result(task.day, face, task.solved, time_taken(table), streak, why)
    if not task.solved:
        again = _retry_button() if task.goal.line else practice_button(face, "Try again")
        return lines("### Not this time", why or task.goal.words), (again,)
    if task.goal.line:
        return "### ✅ That's the one!", ()
    ready = f"### ✅ Well done!\nYou are ready. To meet a computer: `/{face.engine.key} opponent:easy`."
    return ready, (play_button(face, "Open a table"),) if table.place.guild_id else ()


def daily_result(
    day: int, face: AnyFace, solved: bool, time: int, streak: int, why: str = ""
) -> tuple[str, Row]:
    text = lines(
        "### ✅ Solved!" if solved else lines("### ❌ Not solved today", why),
        f"`{share_line(day, face, solved, time, streak)}`",
        small(f"The next puzzle comes {countdown((day + 1) * DAY)}."),
    )
    share = Button("Share it here", control_id(NO_TABLE, Verb.SHARE, prompt=day), ButtonStyle.primary)
    return text, (share,) if solved else (share, _retry_button())


def _retry_button() -> Button:
    return Button("Try again, for fun", control_id(NO_TABLE, Verb.RETRY))


def share_line(day: int, face: AnyFace, solved: bool, time: int, streak: int) -> str:
    taken = stopwatch(time) if time < MINUTE else f"{time // MINUTE} min {time % MINUTE // SECOND} s"
    result = f"✅ {taken} · 🔥 {streak}" if solved else "❌"
    return f"Parlour daily {date(1970, 1, 1) + timedelta(day)} · {face.title} · {result}"
