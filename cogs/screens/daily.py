"""How a server did at the daily puzzle. It holds counts and times, and no name, position or move."""

from collections.abc import Iterable
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GOLD, Button, Screen, screen
from cogs.screens.text import heading, lines, small
from tables.clock import MINUTE, SECOND, date_of
from tables.model import ServerDay
from words import Words
from words.times import stopwatch

_BAR = 10


class DailyRequest(StrEnum):
    """Messages already sent hold these values: add to them, never change one."""

    PLAY = "play"
    SERVER = "server"


def daily_game(presenters: Iterable[AnyPresenter], day: int) -> AnyPresenter:
    """Those that have a daily puzzle take turns."""
    games = [presenter for presenter in presenters if presenter.daily]
    return games[day % len(games)]


def duration(time: int, words: Words) -> str:
    if time < MINUTE:
        return stopwatch(time, words)
    return words("{minutes} min {seconds} s", minutes=time // MINUTE, seconds=time % MINUTE // SECOND)


def today_in_server(tally: ServerDay | None, words: Words) -> str:
    if tally is None:
        return ""
    if not tally.tried:
        return words("Nobody in this server has finished today's puzzle yet.")
    return _tally(words("**In this server so far**"), tally, words)


def daily_post_screen(day: int, game: AnyPresenter, yesterday: ServerDay, words: Words) -> Screen:
    today = words.date(date_of(day), "MMMMd")
    play = Button(
        words("Play"), control_id(NO_TABLE, Verb.DAILY, DailyRequest.PLAY, day), ButtonStyle.primary
    )
    # Translators: A button that shows how many have solved today's puzzle.
    so_far = Button(words("Today so far"), control_id(NO_TABLE, Verb.DAILY, DailyRequest.SERVER, day))
    return screen(
        lines(
            heading(words("🎯 Daily puzzle, {date}", date=today)),
            words("Today it's **{game}**. You have one try, in private.", game=words(game.title)),
        ),
        _tally(words("**Yesterday in this server**"), yesterday, words) if yesterday.tried else None,
        (play, so_far),
        accent=GOLD,
    )


def _tally(title: str, tally: ServerDay, words: Words) -> str:
    # Neither end of the bar is reached by rounding.
    filled = min(
        max(round(_BAR * tally.solved / tally.tried), tally.solved > 0), _BAR - (tally.solved < tally.tried)
    )
    solved = words.plural(
        "Solved by {solved} of {n} player.",
        "Solved by {solved} of {n} players.",
        tally.tried,
        solved=tally.solved,
    )
    times = place = ""
    if tally.fastest is not None and tally.median is not None:
        fastest, median = duration(tally.fastest, words), duration(tally.median, words)
        # Translators: {median} is the time that half of the solvers beat.
        times = words("Fastest: {fastest} · Typical: {median}", fastest=fastest, median=median)
    if tally.place:
        place = words("Your time ranks #{place} here.", place=tally.place)
    return lines(title, "🟩" * filled + "⬜" * (_BAR - filled), solved, place, small(times))
