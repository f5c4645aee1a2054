"""What the messages of a table with teams add: its line-up, and the ways to join."""

from collections.abc import Iterable

from discord import ButtonStyle

from cogs.screens.ids import Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Button, Entry, Menu, Row, Screen, rows, screen
from cogs.screens.text import (
    bold_name,
    heading,
    lines,
    listed_name,
    shown_names,
    shown_players,
    small,
)
from engines.contract import Seat
from tables import teams
from tables.model import AnyTable
from tables.players import TEAM_NAMES, Team
from words import Words

HOST_ALONE = "host"
_MEMBERS_NAMED = 10
"""In a lobby, shared among its teams, so that it fits a phone."""
_MEMBERS_NAMED_A_TEAM = 4


def line_ups(presenter: AnyPresenter, words: Words) -> dict[str, str]:
    """The label of each way to play in teams, by its value in a menu or a command."""
    if not teams.are_offered(presenter.engine):
        return {}
    most = min(len(TEAM_NAMES), presenter.engine.seat_counts(presenter.engine.options_type())[-1])
    several = {str(count): words.plural("{n} team", "{n} teams", count) for count in range(2, most + 1)}
    return {**several, "1": words("All against a computer"), HOST_ALONE: words("All against the host")}


def read_line_up(value: str) -> tuple[int, bool]:
    """How many teams a key of `line_ups` stands for, and whether the host sits alone. Any other: none."""
    if value == HOST_ALONE:
        return 1, True
    return int(value) if value in tuple("123456789") else 0, False


def line_up_menu(table: AnyTable, presenter: AnyPresenter, words: Words) -> Menu | None:
    if not (offered := line_ups(presenter, words)):
        return None
    is_host_alone = table.teams and not table.team_of(table.host_id)
    chosen = HOST_ALONE if is_host_alone else str(len(table.teams))
    about = words("Any number can join a team. It votes on its moves.")
    entries = (Entry(label, value, about, value == chosen) for value, label in offered.items())
    none = Entry(words("No teams"), "0", chosen=not table.teams)
    return Menu(control_id(table.id, Verb.SET_TEAMS), words("Teams"), (none, *entries))


def team_line(table: AnyTable, team: Team, name: str, words: Words) -> str:
    """It names the newest members, so that whoever has just joined sees where."""
    people = team.playing
    named = people[-min(_MEMBERS_NAMED_A_TEAM, _MEMBERS_NAMED // len(table.teams)) :]
    names = map(listed_name, shown_names([one.name for one in named], words))
    newest = [
        words("{name} (host)", name=shown) if person.id == table.host_id else shown
        for person, shown in zip(named, names, strict=True)
    ]
    count = words.plural("{n} person", "{n} people", len(people))
    earlier = ["…"] * (len(people) > len(named))
    return lines(f"{bold_name(name)} · {count}", small(words.listed([*earlier, *newest])))


def team_buttons(table: AnyTable, seats: Iterable[Seat], words: Words) -> tuple[Row, ...]:
    """A lobby's have no count: its text has that, and without it two fit a row in any language."""
    shown = shown_players(table.players, words)
    buttons = (
        Button(
            f"{shown[seat].name} · {len(table.team(seat).playing)}" if table.game else shown[seat].name,
            control_id(table.id, Verb.TEAM, str(seat)),
            ButtonStyle.primary,
        )
        for seat in seats
    )
    return rows(buttons, 2)


def join_button(table: AnyTable, words: Words) -> Row:
    """For a game's board. It shows no count, so that a latecomer costs the board no edit."""
    if not table.teams or table.access.locked:
        return ()
    return (Button(words("Join"), control_id(table.id, Verb.TEAM), ButtonStyle.primary),)


def choose_team_screen(table: AnyTable, seats: Iterable[Seat], words: Words) -> Screen:
    return screen(
        lines(
            heading(words("Join a team")),
            words("A team votes on each move. You can't change sides later."),
        ),
        *team_buttons(table, seats, words),
        accent=GREEN,
    )
