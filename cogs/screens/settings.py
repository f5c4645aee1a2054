"""A server's settings, for those who manage it."""

from collections.abc import Iterable
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.lobby import timer_menu
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Button, ChannelMenu, Entry, Menu, Screen, rows, screen
from cogs.screens.text import channels, heading, lines, small
from cogs.screens.titles import short_title
from tables.server_settings import ServerSettings
from words import Words

ROUND_MINUTES = (5, 10, 15, 20, 30, 45, 60)


class Field(StrEnum):
    """What a control sets. Messages already sent hold these values: add to them, never change one."""

    CHANNEL = "channel"
    ALL_CHANNELS = "everywhere"
    GAME_ON = "on"
    GAME_OFF = "off"
    TIMER = "timer"
    ROUND = "round"
    PAGE = "page"
    THREADS = "threads"
    LIST = "list"


PLACES_PAGE = "places"


def _id(field: Field, detail: str = "", prompt: int = 0) -> str:
    return control_id(NO_TABLE, Verb.SETTINGS, f"{field}={detail}", prompt)


def settings_screen(settings: ServerSettings, presenters: Iterable[AnyPresenter], words: Words) -> Screen:
    if settings.channels:
        where = words("**Channels:** {channels}, and their threads", channels=channels(settings.channels))
    else:
        where = words("**Channels:** all")
    return screen(
        lines(
            heading(words("Parlour in this server")),
            small(words("A choice applies at once. Games under way are played to the end.")),
        ),
        where,
        # The id changes with the list, so that Discord's client forgets the last pick.
        ChannelMenu(_id(Field.CHANNEL, prompt=len(settings.channels)), words("Add or remove a channel")),
        (Button(words("Allow all channels"), _id(Field.ALL_CHANNELS)),) if settings.channels else None,
        lines(words("**Games**"), small(words("The daily puzzle and practice stay on when a game is off."))),
        *rows((_game_switch(settings, presenter, words) for presenter in presenters), 2),
        words("**Default timers**"),
        timer_menu(_id(Field.TIMER), settings.turn_seconds, words),
        _round_menu(settings.round_minutes, words),
        (Button(words("Threads and open tables"), _id(Field.PAGE, PLACES_PAGE)),),
        accent=GREEN,
    )


def places_screen(settings: ServerSettings, channel_id: int | None, words: Words) -> Screen:
    """`channel_id` is where it is read."""
    always = settings.always_threads
    threads = (
        Entry(words("When its channel is busy"), str(False), chosen=not always),
        Entry(words("Always"), str(True), chosen=always),
    )
    buttons = []
    if settings.list_channel != channel_id:
        buttons.append(Button(words("Put it here"), _id(Field.LIST, str(True))))
    if settings.list_channel:
        where = words("It is in {channel}.", channel=channels([settings.list_channel]))
        buttons.append(Button(words("Take it away"), _id(Field.LIST, str(False))))
    else:
        where = words("One message, which I keep up to date.")
    return screen(
        words("**A game gets a thread**"),
        Menu(_id(Field.THREADS), words("A game gets a thread"), threads),
        lines(words("**List of open tables**"), small(where)),
        tuple(buttons),
        (Button(words("Back"), _id(Field.PAGE)),),
        accent=GREEN,
    )


def _game_switch(settings: ServerSettings, presenter: AnyPresenter, words: Words) -> Button:
    key, title = presenter.engine.key, short_title(presenter, words)
    if key in settings.games_off:
        return Button(words("{game}: off", game=title), _id(Field.GAME_ON, key))
    return Button(words("{game}: on", game=title), _id(Field.GAME_OFF, key), ButtonStyle.success)


def _round_menu(chosen: int, words: Words) -> Menu:
    entries = tuple(
        Entry(
            words.plural("Game night: {n} minute a round", "Game night: {n} minutes a round", minutes),
            str(minutes),
            chosen=minutes == chosen,
        )
        for minutes in ROUND_MINUTES
    )
    return Menu(_id(Field.ROUND), words("Length of a round"), entries)
