"""What practice and the daily puzzle say: the goal, the result, and the line to share."""

from dataclasses import dataclass

from discord import ButtonStyle

from cogs.screens import daily
from cogs.screens.ending import why_closed
from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.lessons import play_button, practice_button
from cogs.screens.presenter import AnyPresenter, Scene
from cogs.screens.screen import Button, Row
from cogs.screens.text import countdown, heading, lines, small
from engines.puzzle import SOLVER
from tables.clock import DAY, date_of
from tables.model import AnyTable, Ending, PuzzleAttempt, ServerDay
from tables.places import BotDm
from tables.puzzles import day_of, time_taken
from words import Words


@dataclass(frozen=True)
class DailyTry:
    """One that is over."""

    day: int
    presenter: AnyPresenter
    solved: bool
    time: int
    by_text: bool
    streak: int


def goal_line(puzzle: PuzzleAttempt, presenter: AnyPresenter, scene: Scene[object]) -> str:
    goal = _goal(puzzle, presenter, scene)
    if puzzle.day is None:
        return scene.words("🎯 **Practice.** {goal}", goal=goal)
    return scene.words("🎯 **Daily puzzle, one try.** {goal}", goal=goal)


def _goal(puzzle: PuzzleAttempt, presenter: AnyPresenter, scene: Scene[object]) -> str:
    """A table stored in format 1 holds its goal as an English sentence, which is shown as it is."""
    if puzzle.from_game:
        return scene.words("Play on from here, at the hard level.")
    return puzzle.goal.words or presenter.goal(scene, puzzle.goal)


def puzzle_result(
    table: AnyTable, puzzle: PuzzleAttempt, presenter: AnyPresenter, scene: Scene[object]
) -> tuple[str, Row]:
    words, has_one_solution = scene.words, bool(puzzle.goal.line)
    if puzzle.from_game:
        table_id, number = puzzle.from_game
        verdict = words("✅ Well done!") if puzzle.solved else words("Not this time")
        closed = "" if table.ending is Ending.FINISHED else why_closed(table, words)
        again = Button(words("Try again"), control_id(table_id, Verb.TRY_IT, prompt=number))
        return lines(heading(verdict), closed), (again,)
    if table.ending is not Ending.FINISHED:
        tip = why_closed(table, words)
    elif has_one_solution and not table.players[SOLVER].resigned:
        tip = words("That move lets your rival escape. Only one wins whatever they do.")
    else:
        tip = puzzle.goal.tip or presenter.tip(scene, puzzle.goal)
    if puzzle.day is not None:
        streak = puzzle.streak + 1 if puzzle.solved else 0
        time, is_over = time_taken(table), day_of(table.saved_at) > puzzle.day
        by_text = bool(table.started.by_text)
        tried = DailyTry(puzzle.day, presenter, puzzle.solved, time, by_text, streak)
        return daily_result(tried, words, tip, is_over, puzzle.server)
    if not puzzle.solved:
        again = _retry_button(words) if has_one_solution else practice_button(presenter, words("Try again"))
        return lines(heading(words("Not this time")), tip or _goal(puzzle, presenter, scene)), (again,)
    if has_one_solution:
        return heading(words("✅ That's the one!")), ()
    command = f"`/{presenter.engine.key} opponent:easy`"
    text = lines(
        heading(words("✅ Well done!")),
        words("You are ready. To meet a computer: {command}.", command=command),
    )
    has_company = not isinstance(table.place, BotDm)
    return text, (play_button(presenter, words("Open a table")),) if has_company else ()


def daily_result(
    tried: DailyTry, words: Words, tip: str = "", day_is_over: bool = False, server: ServerDay | None = None
) -> tuple[str, Row]:
    day, solved = tried.day, tried.solved
    if day_is_over:
        next_puzzle = words("A new day has begun, and `/daily` has its puzzle.")
    else:
        # Translators: Discord fills in {when}, as "in 2 hours".
        next_puzzle = words("The next puzzle comes {when}.", when=countdown((day + 1) * DAY))
    text = lines(
        heading(words("✅ Solved!")) if solved else lines(heading(words("❌ Not solved")), tip),
        f"`{share_line(tried, words)}`",
        daily.today_in_server(server, words),
        small(next_puzzle),
    )
    share = Button(words("Share it here"), control_id(NO_TABLE, Verb.SHARE, prompt=day), ButtonStyle.primary)
    return text, (share,) if solved or day_is_over else (share, _retry_button(words))


def _retry_button(words: Words) -> Button:
    return Button(words("Try again, for fun"), control_id(NO_TABLE, Verb.RETRY))


def share_line(tried: DailyTry, words: Words) -> str:
    taken = daily.duration(tried.time, words)
    if tried.by_text:
        # Translators: A race's time, when its cards were read as words and not seen.
        taken = words("{time} by text", time=taken)
    puzzle = words("Parlour daily {date}", date=date_of(tried.day))
    outcome = f"✅ {taken} · 🔥 {tried.streak}" if tried.solved else "❌"
    return " · ".join((puzzle, words(tried.presenter.title), outcome))
