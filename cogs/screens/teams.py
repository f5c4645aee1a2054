"""What the messages of a table with teams add: its line-up, the ways to join, and a team's own tally."""

import math
from collections.abc import Iterable
from unicodedata import east_asian_width

from discord import ButtonStyle

from cogs.screens.ids import Verb, control_id
from cogs.screens.presenter import AnyPresenter, Scene
from cogs.screens.screen import GREEN, Button, Entry, Menu, Row, Screen, rows, screen
from cogs.screens.text import (
    bold_name,
    countdown,
    escape,
    heading,
    lines,
    padded,
    shown_names,
    shown_players,
    small,
)
from engines.contract import Seat
from render.kit.names import shortened
from render.kit.runs import isolated
from tables import team_votes, teams
from tables.model import AnyTable
from tables.players import TEAM_NAMES, Team
from words import Words

HOST_ALONE = "host"
_MEMBERS_NAMED = 4
_LINES_OF_MOVES = 3
_MOVE_IN_A_LINE = 36
"""About so many characters of small text fit beside the count, on a phone."""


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
    named = people[-_MEMBERS_NAMED:]
    names = (isolated(escape(shortened(one))) for one in shown_names([one.name for one in named], words))
    newest = [
        words("{name} (host)", name=shown) if person.id == table.host_id else shown
        for person, shown in zip(named, names, strict=True)
    ]
    count = words.plural("{n} person", "{n} people", len(people))
    earlier = ["…"] * (len(people) > _MEMBERS_NAMED)
    return lines(f"{bold_name(name)} · {count}", small(words.listed([*earlier, *newest])))


def team_buttons(table: AnyTable, seats: Iterable[Seat], words: Words) -> tuple[Row, ...]:
    shown = shown_players(table.players, words)
    buttons = (
        Button(
            f"{shown[seat].name} · {len(table.team(seat).playing)}",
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


def tally_lines(table: AnyTable, presenter: AnyPresenter, scene: Scene[object], clock: str) -> str:
    """Only for the team's own members. It keeps its height, so that the controls stay put.

    `clock` is the line of the turn timer, which gives way to that of a vote.
    """
    if scene.seat is None or not isinstance(team := table.players[scene.seat], Team):
        return ""
    words, people = scene.words, len(team.playing)
    if team.ballots:
        when = countdown(team_votes.closes(table, scene.seat))
        # Translators: Discord fills in {when}, as "in 8 seconds". It must fit one short line.
        title = words(
            "🗳️ {cast}/{people} voted. Ends {when}", cast=len(team.ballots), people=people, when=when
        )
        shown = lines(title, _leading_moves(table, team, presenter, scene))
    else:
        # Translators: {team} is a team's name.
        title = words.plural(
            "🗳️ You vote for {team}: {n} person",
            "🗳️ You vote for {team}: {n} people",
            people,
            team=scene.named(scene.seat),
        )
        shown = padded(lines(clock, title), 1 + _LINES_OF_MOVES)
    return lines(*map(small, shown.splitlines()))


def _leading_moves(table: AnyTable, team: Team, presenter: AnyPresenter, scene: Scene[object]) -> str:
    """The leader and the reader's own, then the next ones while they fit."""
    counts, own = team_votes.tally(team), scene.extras.vote
    always, room, names = {counts[0][0], own}, _LINES_OF_MOVES, {}
    for text, _ in sorted(counts, key=lambda entry: entry[0] not in always):
        name = presenter.name_action(scene, table.engine.read_action(text))
        wide = sum(letter.isalpha() and east_asian_width(letter) == "W" for letter in name)
        needed = math.ceil((len(name) + wide) / _MOVE_IN_A_LINE)
        if needed > room and text not in always:
            break
        names[text], room = name, room - needed
    listed = (
        f"{'✅' if text == own else '▫️'} **{count}** · {names[text]}"
        for text, count in counts
        if text in names
    )
    return padded(lines(*listed), len(names) + room)
