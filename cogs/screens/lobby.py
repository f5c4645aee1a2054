"""The lobby and its options."""

from discord import ButtonStyle

from cogs.screens.ids import Verb, control_id
from cogs.screens.permissions import permission_warning
from cogs.screens.presenter import AnyPresenter, Setting
from cogs.screens.screen import GREEN, GREY, Button, Entry, Menu, Screen, screen
from cogs.screens.text import bold_name, counted, duration, lines, small, span
from engines.computer import Level
from tables.lobby import TURN_SECONDS
from tables.model import AnyTable, Ending
from tables.players import Computer, Player
from tables.refusals import BadOption
from words import ENGLISH

_NO_TIMER = "none"
_TIMER_CHOICES = (30, 60, 90, 180, 300, 900, 3600, 8 * 3600, 24 * 3600, None)


def lobby_screen(table: AnyTable, presenter: AnyPresenter, missing: tuple[str, ...] = ()) -> Screen:
    if not table.live:
        reason = "Nobody started it" if table.ending is Ending.DESERTED else "It was closed"
        return screen(
            f"**{presenter.title}** lobby. {reason}; `/{table.engine.key}` opens a new one.", accent=GREY
        )
    allowed = table.engine.seat_counts(table.options)
    lacking = allowed[0] - len(table.players)
    host = bold_name(table.players[table.seat_of(table.host_id)].name)
    seats = (
        f"{seat + 1}. {bold_name(player.name)}{_role(table, player)}"
        for seat, player in enumerate(table.players)
    )

    def button(
        label: str, verb: Verb, style: ButtonStyle = ButtonStyle.secondary, enabled: bool = True
    ) -> Button:
        return Button(label, control_id(table.id, verb), style, enabled=enabled)

    return screen(
        f"## {'Rematch: ' if table.openers else ''}{presenter.title}",
        presenter.cover(ENGLISH),
        lines(
            *seats,
            f"Waiting for {counted(lacking, 'more player')}. Tap **Join**, or add a computer."
            if lacking > 0
            else f"Ready when {host} taps **Start**.",
            small(" · ".join([span(allowed, "player"), *_option_summary(table, presenter)])),
            small(permission_warning(missing)),
        ),
        (
            button("Join", Verb.JOIN, ButtonStyle.primary, len(table.players) < allowed[-1]),
            button("Leave", Verb.LEAVE),
            button("Start", Verb.START, ButtonStyle.success, lacking <= 0),
        ),
        _computer_menu(table, has_room=len(table.players) < allowed[-1]),
        (button("Options", Verb.OPTIONS), button("How to play", Verb.RULES)),
        accent=GREEN,
    )


def _role(table: AnyTable, player: Player) -> str:
    return (
        f" (computer, {player.level})"
        if isinstance(player, Computer)
        else " (host)"
        if player.id == table.host_id
        else ""
    )


def _computer_menu(table: AnyTable, has_room: bool) -> Menu | None:
    adding = [Entry(f"Add computer: {level}", level) for level in Level if has_room]
    removing = [
        Entry(f"Remove {player.name}", str(player.id))
        for player in table.players
        if isinstance(player, Computer)
    ]
    # The id changes with the seats, so that Discord's client forgets the last pick and it can be made again.
    control = control_id(table.id, Verb.COMPUTER, prompt=len(table.players))
    return (
        Menu(control, "Add computer" if has_room else "Computers", (*adding, *removing))
        if adding or removing
        else None
    )


def options_screen(table: AnyTable, presenter: AnyPresenter) -> Screen:
    timer = timer_menu(control_id(table.id, Verb.SET_TIMER), table.turn_seconds)
    hints = (
        Entry("Hints: off", str(False), chosen=not table.hints),
        Entry("Hints: on", str(True), "Under More: the move that a hard computer would make.", table.hints),
    )
    return screen(
        lines("### Options", small("A choice takes effect at once.")),
        *(_setting_menu(table, setting) for setting in presenter.settings),
        None if table.engine.real_time else timer,
        Menu(control_id(table.id, Verb.SET_HINTS), "Hints", hints),
        accent=GREEN,
    )


def timer_menu(control: str, chosen: int | None) -> Menu:
    entries = (
        Entry(_timer_label(seconds), str(seconds or _NO_TIMER), chosen=seconds == chosen)
        for seconds in _TIMER_CHOICES
    )
    return Menu(control, "Turn timer", tuple(entries))


def read_timer(value: str) -> int | None:
    if value == _NO_TIMER:
        return None
    if not (value.isascii() and value.isdecimal() and int(value) in TURN_SECONDS):
        raise BadOption
    return int(value)


def _setting_menu(table: AnyTable, setting: Setting) -> Menu:
    current = getattr(table.options, setting.field)
    entries = tuple(
        Entry(
            f"{setting.title}: {choice.label}", str(choice.value), choice.description, choice.value == current
        )
        for choice in setting.choices
    )
    return Menu(control_id(table.id, Verb.SET_OPTION, setting.field), setting.title, entries)


def _timer_label(seconds: int | None) -> str:
    return f"{duration(seconds)} a turn" if seconds else "No turn timer"


def _option_summary(table: AnyTable, presenter: AnyPresenter) -> list[str]:
    defaults = table.engine.options_type()
    changed = [
        f"{setting.title}: {choice.label}"
        for setting in presenter.settings
        for choice in setting.choices
        if choice.value == getattr(table.options, setting.field) != getattr(defaults, setting.field)
    ]
    changed += ["Hints on"] * table.hints
    return changed if table.engine.real_time else [_timer_label(table.turn_seconds), *changed]
