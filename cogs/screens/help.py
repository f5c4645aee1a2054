"""The answer to `/help`: a page a topic, each of which fits a phone."""

from collections.abc import Sequence
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Button, Screen, rows, screen
from cogs.screens.text import heading, lines, small
from words import Words, mark


class Topic(StrEnum):
    """Messages already sent hold these values: add to them, never change one."""

    GAMES = "games"
    TABLE = "table"
    MORE = "more"
    SETTINGS = "settings"


_TITLES = {
    Topic.GAMES: mark("Games"),
    Topic.TABLE: mark("At the table"),
    Topic.MORE: mark("More to do"),
    Topic.SETTINGS: mark("Settings"),
}
_COMMANDS = {
    Topic.TABLE: (
        mark("`/rules` explains a game, and lets you practise"),
        mark("`/games` lists your tables, and those you can join"),
        mark("`/board` brings the board back down"),
        mark("`/pause` stops the clocks, and `/resume` starts them again"),
        mark("`/resign` takes you out of the game"),
        mark("`/stop` calls a vote to end the game; a lobby's host or a moderator needs no vote"),
    ),
    Topic.MORE: (
        mark("`/night start` runs a whole evening for up to 100 people"),
        mark("then `/night board`, `/night pause`, `/night resume` and `/night end`"),
        mark("`/night schedule` sets one that runs itself, once or every week; `/night change` alters it"),
        mark("`/challenge` asks one person to one game"),
        mark("`/daily` is today's puzzle"),
        mark("`/leaderboard` and `/profile` show who is best, this season and of all time"),
    ),
    Topic.SETTINGS: (
        mark("`/preferences` has your own settings, and `/pings` turns your reminders on or off"),
        mark("`/text` gives you words in place of pictures, for a screen reader"),
        mark("`/my-data` shows or erases what I keep about you"),
        mark(
            "`/parlour setup`, `/parlour settings` and `/parlour stats` are for those who manage the server"
        ),
        mark("`/moderate` is for its moderators: bars, names and results"),
        mark("`/parlour check` says what I lack in a channel"),
    ),
}


def help_screen(presenters: Sequence[AnyPresenter], topic: Topic, words: Words) -> Screen:
    """`presenters` are those of the games that are on."""
    commands = (f"- {words(sentence)}" for sentence in _COMMANDS.get(topic, ()))
    buttons = (
        Button(
            words(title),
            control_id(NO_TABLE, Verb.HELP, one),
            ButtonStyle.primary if one is topic else ButtonStyle.secondary,
        )
        for one, title in _TITLES.items()
    )
    text = _games(presenters, words) if topic is Topic.GAMES else lines(*commands)
    return screen(lines(heading(words(_TITLES[topic])), text), *rows(buttons, 2), accent=GREEN)


def _games(presenters: Sequence[AnyPresenter], words: Words) -> str:
    if not presenters:
        return words("Every game is turned off in this server. `/parlour settings` turns them on.")
    how = words(
        "Type `/play` or a game's command in a channel. Friends tap **Join**, you tap **Start**. "
        "To play a computer at once, add an opponent: `/{game} opponent:easy`.",
        game=min((presenter.engine.key for presenter in presenters), key=len),
    )
    return lines(how, *(small(f"`/{one.engine.key}` · " + words(one.tagline)) for one in presenters))
