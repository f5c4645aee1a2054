"""A server's settings, for those who manage it."""

from collections.abc import Iterable
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.lobby import timer_menu
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Button, ChannelMenu, Entry, Menu, Screen, rows, screen
from cogs.screens.text import channels, lines, small
from tables.server_settings import ServerSettings

ROUND_MINUTES = (5, 10, 15, 20, 30, 45, 60)


class Field(StrEnum):
    """These values sit in messages already sent: add to them, never change one."""

    CHANNEL = "channel"
    ALL_CHANNELS = "everywhere"
    GAME_ON = "on"
    GAME_OFF = "off"
    TIMER = "timer"
    ROUND = "round"


def _id(field: Field, detail: str = "", prompt: int = 0) -> str:
    return control_id(NO_TABLE, Verb.SETTINGS, f"{field}={detail}", prompt)


def settings_screen(rules: ServerSettings, presenters: Iterable[AnyPresenter]) -> Screen:
    def switch(presenter: AnyPresenter) -> Button:
        key = presenter.engine.key
        if key in rules.games_off:
            return Button(f"{presenter.label}: off", _id(Field.GAME_ON, key))
        return Button(f"{presenter.label}: on", _id(Field.GAME_OFF, key), ButtonStyle.success)

    caps = tuple(
        Entry(f"Game night: {minutes} minutes a round", str(minutes), chosen=minutes == rules.round_minutes)
        for minutes in ROUND_MINUTES
    )
    where = f"{channels(rules.channels)}, and their threads" if rules.channels else "all"
    return screen(
        lines("### Parlour in this server", small("A choice applies at once, to new tables.")),
        f"**Channels:** {where}",
        # The id changes with the list, so that Discord's client forgets the last pick.
        ChannelMenu(_id(Field.CHANNEL, prompt=len(rules.channels)), "Add or remove a channel"),
        (Button("Allow all channels", _id(Field.ALL_CHANNELS)),) if rules.channels else None,
        "**Games**",
        *rows(map(switch, presenters), 2),
        "**Default timers**",
        timer_menu(_id(Field.TIMER), rules.turn_seconds),
        Menu(_id(Field.ROUND), "Length of a round", caps),
        accent=GREEN,
    )
