"""A server's best times at a solo game."""

from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Screen, screen
from cogs.screens.text import bold_name, heading, lines, shown_names, small
from db.standings import BestTimeRow
from words import Words, mark
from words.times import stopwatch


def best_times_screen(
    presenter: AnyPresenter,
    best_times: list[BestTimeRow],
    personal_best: int | None,
    by_text: bool,
    words: Words,
) -> Screen:
    """`by_text` says that these are the times of games that were read as text."""
    names = shown_names([row.name for row in best_times], words)
    places = [
        f"{place}. {bold_name(name)} · {stopwatch(row.time, words)}"
        for place, (name, row) in enumerate(zip(names, best_times, strict=True), 1)
    ]
    own = "" if personal_best is None else words("Your best: {time}", time=stopwatch(personal_best, words))
    title = (
        mark("{game} by text: this server's top ten") if by_text else mark("{game}: this server's top ten")
    )
    return screen(
        lines(
            heading(words(title, game=words(presenter.title))),
            lines(*places) or words("Nobody has finished yet. Be the first!"),
            small(own),
        ),
        accent=GREEN,
    )
