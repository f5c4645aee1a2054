"""The answer to `/help`."""

from collections.abc import Sequence

from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Screen, screen
from cogs.screens.text import heading, lines
from words import Words


def help_screen(presenters: Sequence[AnyPresenter], words: Words) -> Screen:
    """`presenters` are those of the games that are on."""
    return screen(
        lines(
            heading("Parlour", 2),
            _how_to_begin(presenters, words),
            *(f"- `/{presenter.engine.key}` · " + words(presenter.tagline) for presenter in presenters),
            heading(words("More to do")),
            words(
                "- `/night start` runs a whole evening for up to 30 people\n"
                "  - then `/night board`, `/night pause`, `/night resume` and `/night end`"
            ),
            words("- `/daily` is today's puzzle"),
            words("- `/leaderboard` and `/profile` show who is best"),
            heading(words("At the table")),
            words("- `/rules` explains a game, and lets you practise"),
            words("- `/board` brings the board back down"),
            words("- `/pause` and `/resume` freeze and thaw the clocks"),
            words("- `/resign` takes you out of the game"),
            words("- `/stop` calls a vote to end the game; a lobby's host or a moderator needs no vote"),
            heading(words("Settings")),
            words(
                "- `/pings` and `/my-data` are about you; "
                "`/parlour settings` and `/parlour check`, the server"
            ),
        ),
        accent=GREEN,
    )


def _how_to_begin(presenters: Sequence[AnyPresenter], words: Words) -> str:
    if not presenters:
        return words("Every game is turned off in this server. `/parlour settings` turns them on.")
    return words(
        "Type `/play` or a game's command in a channel. Friends tap **Join**, you tap **Start**. "
        "To play a computer at once, add an opponent: `/{game} opponent:easy`.",
        game=min((presenter.engine.key for presenter in presenters), key=len),
    )
