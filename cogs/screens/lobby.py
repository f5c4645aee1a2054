"""The lobby and its options."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.screens.access import access_button, access_line
from cogs.screens.ids import Verb, control_id
from cogs.screens.permissions import permission_warning
from cogs.screens.presenter import AnyPresenter, Choice, Setting
from cogs.screens.screen import GREEN, GREY, Button, Entry, Menu, Row, Screen, screen
from cogs.screens.teams import line_up_menu, team_buttons, team_line
from cogs.screens.text import bold_name, heading, lines, mention, name_at, shown_players, small
from cogs.screens.titles import player_counts
from engines.computer import Level, levels_of
from engines.contract import Seat
from tables.clock import SECOND
from tables.lobby import TURN_SECONDS
from tables.model import AnyTable, Ending
from tables.players import Computer, Team
from tables.refusals import BadOption
from tables.timers import LONG_TURN
from words import Words, mark

_MINUTE, _HOUR, _DAY = 60, 3600, 86400
_NO_TIMER = "none"
_TIMER_CHOICES = (30, 60, 90, 3 * _MINUTE, 5 * _MINUTE, 15 * _MINUTE, _HOUR, 8 * _HOUR, _DAY, None)
_SEATED_COMPUTER = {
    Level.EASY: mark("{name} (computer, easy)"),
    Level.NORMAL: mark("{name} (computer, normal)"),
    Level.HARD: mark("{name} (computer, hard)"),
    Level.MASTER: mark("{name} (computer, master)"),
}
_ADD_COMPUTER = {
    Level.EASY: mark("Add computer: easy"),
    Level.NORMAL: mark("Add computer: normal"),
    Level.HARD: mark("Add computer: hard"),
    Level.MASTER: mark("Add computer: master"),
}


def lobby_screen(table: AnyTable, presenter: AnyPresenter, missing: tuple[str, ...], words: Words) -> Screen:
    """`missing` names the permissions that the bot lacks in the channel."""
    title = words(presenter.title)
    if not table.live:
        return screen(_why_closed(table, title, words), accent=GREY)
    allowed = table.engine.seat_counts(table.options)
    wanted, has_room = allowed[0] - len(table.players), len(table.players) < allowed[-1]
    names = [player.name for player in shown_players(table.players, words)]
    host = name_at(table, table.host_id, words)
    team_seats = [seat for seat, player in enumerate(table.players) if isinstance(player, Team)]
    has_empty_team = not all(team.members for team in table.teams)

    def button(
        label: str, verb: Verb, style: ButtonStyle = ButtonStyle.secondary, enabled: bool = True
    ) -> Button:
        return Button(label, control_id(table.id, verb), style, enabled=enabled)

    return screen(
        heading(words("Rematch: {game}", game=title) if table.openers else title, 2),
        presenter.cover(words) if len(team_seats) <= 2 else None,  # More teams need its room on a phone.
        lines(
            *(f"{seat + 1}. {_name_and_role(table, seat, name, words)}" for seat, name in enumerate(names)),
            words("👑 {name} is the new host.", name=host) if table.host_changed else "",
            words("Each team needs somebody. Tap **Join**.")
            if has_empty_team
            else _next_step(host, wanted, words),
            access_line(table.access, words),
            small(
                " · ".join(
                    [
                        words("Teams vote on each move") if table.teams else player_counts(allowed, words),
                        *option_summary(table, presenter, words),
                    ]
                )
            ),
            small(permission_warning(missing, words)),
        ),
        (
            button(words("Join"), Verb.JOIN, ButtonStyle.primary, table.has_free_seat),
            button(words("Leave"), Verb.LEAVE),
            button(words("Start"), Verb.START, ButtonStyle.success, wanted <= 0 and not has_empty_team),
        ),
        *team_buttons(table, team_seats if len(team_seats) > 1 else (), words),
        form_buttons(table, presenter, words),
        _computer_menu(table, presenter, names, has_room, words),
        (button(words("Options"), Verb.OPTIONS), button(words("How to play"), Verb.RULES)),
        accent=GREEN,
    )


def _why_closed(table: AnyTable, title: str, words: Words) -> str:
    command = f"`/{table.engine.key}`"
    if table.ending is Ending.GAME_OFF:
        return words(
            "**{game}** lobby. The game was turned off; `/play` shows those that are on.", game=title
        )
    if table.ending is Ending.CHANNEL_OFF:
        return words(
            "**{game}** lobby. Games were turned off in this channel; `/play` says where to go.", game=title
        )
    if table.ending is Ending.DESERTED:
        return words(
            "**{game}** lobby. Nobody started it; {command} opens a new one.", game=title, command=command
        )
    return words("**{game}** lobby. It was closed; {command} opens a new one.", game=title, command=command)


def _name_and_role(table: AnyTable, seat: Seat, shown_name: str, words: Words) -> str:
    player, name = table.players[seat], bold_name(shown_name)
    if isinstance(player, Team):
        return team_line(table, player, shown_name, words)
    if isinstance(player, Computer):
        return words(_SEATED_COMPUTER[player.level], name=name)
    if shown_name != player.name:  # Discord highlights a reader's own mention, so each sees which they are.
        name = f"{name} {mention(player.id)}"
    return words("{name} (host)", name=name) if player.id == table.host_id else name


def _next_step(host: str, wanted: int, words: Words) -> str:
    if wanted > 0:
        return words.plural(
            "Waiting for {n} more player. Tap **Join**, or add a computer.",
            "Waiting for {n} more players. Tap **Join**, or add a computer.",
            wanted,
        )
    return words("Ready when {host} taps **Start**.", host=host)


def form_buttons(table: AnyTable, presenter: AnyPresenter, words: Words) -> Row:
    """For a long game: its two forms and how long each takes, with the chosen one marked."""
    if presenter.quick is None:
        return ()
    is_quick = presenter.quick.holds_in(table.options)

    def button(label: str, quick: bool) -> Button:
        style = ButtonStyle.primary if quick == is_quick else ButtonStyle.secondary
        return Button(
            "✓ " * (quick == is_quick) + label, control_id(table.id, Verb.SET_QUICK, str(quick)), style
        )

    return (
        # Translators: A button for the short form of a game. Keep it short: two share a row on a phone.
        button(words("Quick, {minutes} min", minutes=presenter.quick.minutes), True),
        # Translators: A button for the long form of a game. Keep it short: two share a row on a phone.
        button(words("Full, {minutes} min", minutes=presenter.minutes), False),
    )


def _computer_menu(
    table: AnyTable, presenter: AnyPresenter, names: list[str], has_room: bool, words: Words
) -> Menu | None:
    adding = [
        Entry(words(_ADD_COMPUTER[level]), level)
        for level in levels_of(presenter.computer_players)
        if has_room
    ]
    removing = [
        Entry(words("Remove {name}", name=name), str(player.id))
        for player, name in zip(table.players, names, strict=True)
        if isinstance(player, Computer)
    ]
    if not (adding or removing):
        return None
    # The id changes with the seats, so that Discord's client forgets the last pick and it can be made again.
    control = control_id(table.id, Verb.COMPUTER, prompt=len(table.players))
    return Menu(control, words("Add computer") if has_room else words("Computers"), (*adding, *removing))


def options_screen(
    table: AnyTable, presenter: AnyPresenter, words: Words, longest_timer: int | None = None
) -> Screen:
    timer = timer_menu(control_id(table.id, Verb.SET_TIMER), table.turn_seconds, words, longest_timer)
    if not table.place.has_bot:  # A longer turn would outlast the token that writes the board.
        short = tuple(one for one in timer.entries if (read_timer(one.value) or 0) * SECOND <= LONG_TURN)
        timer = replace(timer, entries=short)
    about_hints = words("Under More: the move that a hard computer would make.")
    hints = (
        Entry(words("Hints: off"), str(False), chosen=not table.hints),
        Entry(words("Hints: on"), str(True), about_hints, table.hints),
    )
    return screen(
        lines(heading(words("Options")), small(words("A choice takes effect at once."))),
        *(_setting_menu(table, setting, words) for setting in _settings_at(table, presenter)),
        None if table.engine.real_time else timer,
        Menu(control_id(table.id, Verb.SET_HINTS), words("Hints"), hints),
        None if table.challenge else line_up_menu(table, presenter, words),
        None if table.challenge else (access_button(table.id, Verb.ACCESS, words),),
        accent=GREEN,
    )


def timer_menu(control: str, chosen: int | None, words: Words, longest: int | None = None) -> Menu:
    entries = (
        Entry(timer_label(seconds, words), str(seconds or _NO_TIMER), chosen=seconds == chosen)
        for seconds in _TIMER_CHOICES
        if longest is None or (seconds and seconds <= longest)
    )
    return Menu(control, words("Turn timer"), tuple(entries))


def read_timer(value: str) -> int | None:
    """The seconds that a pick from `timer_menu` stands for. Raises `BadOption`."""
    if value == _NO_TIMER:
        return None
    if not (value.isascii() and value.isdecimal() and int(value) in TURN_SECONDS):
        raise BadOption
    return int(value)


def timer_label(seconds: int | None, words: Words) -> str:
    if not seconds:
        return words("No turn timer")
    if seconds % _DAY == 0:
        return words.plural("{n} day a turn", "{n} days a turn", seconds // _DAY)
    if seconds % _HOUR == 0:
        return words.plural("{n} hour a turn", "{n} hours a turn", seconds // _HOUR)
    if seconds % _MINUTE == 0:
        return words.plural("{n} minute a turn", "{n} minutes a turn", seconds // _MINUTE)
    return words.plural("{n} second a turn", "{n} seconds a turn", seconds)


def _settings_at(table: AnyTable, presenter: AnyPresenter) -> list[Setting]:
    return [setting for setting in presenter.settings if table.place.has_bot or not setting.needs_bot]


def _setting_menu(table: AnyTable, setting: Setting, words: Words) -> Menu:
    current = getattr(table.options, setting.field)
    entries = tuple(
        Entry(
            _choice_label(setting, choice, words),
            str(choice.value),
            words(choice.description) if choice.description else None,
            choice.value == current,
        )
        for choice in setting.choices
    )
    return Menu(control_id(table.id, Verb.SET_OPTION, setting.field), words(setting.title), entries)


def _choice_label(setting: Setting, choice: Choice, words: Words) -> str:
    return words("{setting}: {choice}", setting=words(setting.title), choice=words(choice.label))


def option_summary(table: AnyTable, presenter: AnyPresenter, words: Words) -> list[str]:
    """The turn timer, and each option that differs from its default."""
    defaults = table.engine.options_type()
    changed = [
        _choice_label(setting, choice, words)
        for setting in _settings_at(table, presenter)
        for choice in setting.choices
        if choice.value == getattr(table.options, setting.field) != getattr(defaults, setting.field)
    ]
    if table.hints:
        changed.append(words("Hints on"))
    return changed if table.engine.real_time else [timer_label(table.turn_seconds, words), *changed]
