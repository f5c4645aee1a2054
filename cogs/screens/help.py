"""The answer to `/help`: a page a topic, each of which fits a phone."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Button, Screen, rows, screen
from cogs.screens.text import heading, lines, small
from tables import teams
from words import Words, mark


class Topic(StrEnum):
    """Messages already sent hold these values: add to them, never change one."""

    GAMES = "games"
    TABLE = "table"
    MORE = "more"
    GROUPS = "groups"
    SETTINGS = "settings"


_TITLES = {
    Topic.GAMES: mark("Games"),
    Topic.TABLE: mark("At the table"),
    # Translators: A page of the help, about ways in which many people play at once.
    Topic.GROUPS: mark("Big groups"),
    Topic.MORE: mark("More to do"),
    Topic.SETTINGS: mark("Settings"),
}
_NIGHT = mark("`/night start` runs a whole evening for up to 100 people")
_COMMANDS = {
    Topic.TABLE: (
        mark("`/rules` explains a game, and lets you practise"),
        mark("`/games` lists your tables, and those you can join"),
        mark("`/board` brings the board back down"),
        mark("`/pause` stops the clocks, and `/resume` starts them again"),
        mark("`/resign` takes you out of the game"),
        mark("`/stop` calls a vote to end the game; a lobby's host or a moderator needs no vote"),
    ),
    Topic.GROUPS: (
        _NIGHT,
        # Translators: It follows the line about `/night start`.
        mark("its `cup` option makes it a tournament in one game, with a final"),
    ),
    Topic.MORE: (
        _NIGHT,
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
    ways = _ways_for_groups(presenters, words) if topic is Topic.GROUPS else ()
    commands = (f"- {sentence}" for sentence in (*ways, *map(words, _COMMANDS.get(topic, ()))))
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


def _ways_for_groups(presenters: Sequence[AnyPresenter], words: Words) -> Iterator[str]:
    for game in (one.engine.key for one in presenters if one.crowd):
        yield words("`/{game} mode:crowd` is a race for everybody in the channel, with no lobby", game=game)
    if in_teams := [one.engine.key for one in presenters if teams.are_offered(one.engine)]:
        yield words(
            "the `teams` option of a game such as `/{game}` lets people share a seat, and vote on its moves",
            game=min(in_teams, key=len),
        )


def _games(presenters: Sequence[AnyPresenter], words: Words) -> str:
    if not presenters:
        return words("Every game is turned off in this server. `/parlour settings` turns them on.")
    how = words(
        "Type `/play` or a game's command in a channel. Friends tap **Join**, you tap **Start**. "
        "To play a computer at once, add an opponent: `/{game} opponent:easy`.",
        game=min((presenter.engine.key for presenter in presenters), key=len),
    )
    return lines(how, *(small(f"`/{one.engine.key}` · " + words(one.tagline)) for one in presenters))
