"""The lines of a member's view that say how their team is voting."""

import math
from unicodedata import east_asian_width

from cogs.screens import status, votes
from cogs.screens.presenter import AnyPresenter, Scene
from cogs.screens.text import countdown, escape, lines, padded, small
from render.kit.runs import characters
from tables import team_votes
from tables.model import AnyTable
from tables.players import Team

_TALLY_LINES = 3
_MOVE_IN_A_LINE = 32
"""About so many characters of small text fit beside the count, on a phone."""


def readers_team(table: AnyTable, scene: Scene[object]) -> Team | None:
    holder = None if scene.seat is None else table.players[scene.seat]
    return holder if isinstance(holder, Team) else None


def tally_lines(table: AnyTable, presenter: AnyPresenter, scene: Scene[object]) -> str:
    """Only for the team's own members. It keeps its height, so that the controls stay put.

    While the team votes, the turn timer and the notices give way, except a question put to the table.
    """
    if scene.seat is None or (team := readers_team(table, scene)) is None:
        return ""
    words, people = scene.words, len(team.playing)
    notices = status.notices(table, scene) if votes.motion_on_board(table) or not team.ballots else []
    if team.ballots:
        when = countdown(team_votes.closes(table, scene.seat))
        # Translators: Discord fills in {when}, as "in 8 seconds". It must fit one short line.
        title = words(
            "🗳️ {cast}/{people} voted. Ends {when}", cast=len(team.ballots), people=people, when=when
        )
        moves = _leading_moves(table, team, presenter, scene, _TALLY_LINES - 1 - len(notices))
        shown = lines(title, moves, *notices)
    else:
        # Translators: {team} is a team's name.
        title = words.plural(
            "🗳️ You vote for {team}: {n} person",
            "🗳️ You vote for {team}: {n} people",
            people,
            team=scene.named(scene.seat),
        )
        shown = padded(lines(status.clock_line(table, words), title, *notices), _TALLY_LINES)
    return lines(*map(small, shown.splitlines()))


def _leading_moves(
    table: AnyTable, team: Team, presenter: AnyPresenter, scene: Scene[object], room: int
) -> str:
    """The leader and the reader's own, cut to their share of the lines. Then the next ones while they fit."""
    counts, own = team_votes.tally(team), scene.extras.vote
    always, names = {counts[0][0], own} & dict(counts).keys(), {}
    share = max(1, room // len(always))
    for text, _ in sorted(counts, key=lambda entry: entry[0] not in always):
        name = presenter.name_action(scene, table.engine.read_action(text))
        if text not in always and _lines_for(name) > room:
            break
        while text in always and _lines_for(name) > share and not scene.as_text:
            name = "".join(characters(name)[:-2]).rstrip() + "…"
        names[text], room = escape(name), room - _lines_for(name)
    listed = (
        f"{'✅' if text == own else '▫️'} **{count}\N{MULTIPLICATION SIGN}** {names[text]}"
        for text, count in counts
        if text in names
    )
    return padded(lines(*listed), len(names) + room)


def _lines_for(move: str) -> int:
    wide = sum(letter.isalpha() and east_asian_width(letter) == "W" for letter in move)
    return math.ceil((len(move) + wide) / _MOVE_IN_A_LINE)
