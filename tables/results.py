"""What an ended table leaves behind: where each result counts, and the ratings that follow."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from openskill.models import PlackettLuce

from db.standings import (
    FIRST_RATING,
    POINTS_A_UNIT,
    BestTimeRow,
    Incident,
    Outcome,
    ResultKind,
    ResultRow,
    Skill,
)
from engines.contract import Seat
from tables.clock import DAY
from tables.desertions import deserters
from tables.model import AnyTable, Ending
from tables.places import ServerChannel
from tables.players import Computer, Person, people_in
from tables.text_races import best_times_key

_MOVES_TO_COUNT = 3
"""Whoever has made fewer has hardly played."""
_MODEL = PlackettLuce()


def _kind_of_result(table: AnyTable) -> ResultKind:
    players = table.players
    if len(players) == 1:
        return ResultKind.SOLO
    if table.ending is not Ending.FINISHED:
        return ResultKind.STOPPED
    if table.teams:
        return ResultKind.TEAMS
    if any(isinstance(player, Computer) for player in players):
        return ResultKind.COMPUTERS
    played = sum(player.moves >= _MOVES_TO_COUNT for player in players)
    if played < 2 and any(player.helped for player in players):
        return ResultKind.COMPUTERS
    if played < 2 and any(player.never_came for player in players):
        return ResultKind.STOPPED
    last = table.started.last_move
    if not played and last and last.is_resignation and not last.by_timer:
        return ResultKind.STOPPED
    if not table.place.has_bot:
        return ResultKind.NO_SERVER
    return ResultKind.HINTS if table.hints else ResultKind.RATED


def outcome_of(table: AnyTable) -> Outcome | None:
    if table.live or not table.worth_keeping:
        return None
    removed = () if table.night else table.access.removed  # For a rematch.
    incidents = [(one, Incident.DESERTED) for one in deserters(table)]
    return replace(_results_of(table), incidents=incidents + [(one, Incident.REMOVED) for one in removed])


def _results_of(table: AnyTable) -> Outcome:
    tally, ranks = _kind_of_result(table), table.ranks
    if table.teams:
        return Outcome(table.saved_at, _rows_with_teams(table, tally))
    seats = [seat for seat, player in enumerate(table.players) if isinstance(player, Person)]
    game = table.started
    # Whoever turns to text in the middle of a race stays in the rating, or that would be a way out of a loss.
    compared = [seat for seat in seats if seat not in game.by_text or seat in game.late_to_text]
    may_gain = [seat for seat in compared if not (table.players[seat].helped or seat in game.by_text)]

    def row(seat: Seat) -> ResultRow:
        player, by_text = table.players[seat], seat in game.by_text or (game.by_text and len(compared) < 2)
        if_unrated = ResultKind.TEXT if by_text else ResultKind.COMPUTERS
        place = ranks[seat] if ranks else None
        return ResultRow(seat, player.id, player.name, place, tally, if_unrated)

    rows = list(map(row, seats))
    rate = partial(_rate, rows, compared, may_gain)
    rated = tally is ResultKind.RATED and len(rows) > 1
    day_began = table.saved_at // DAY * DAY
    return Outcome(table.saved_at, rows, rate if rated else None, _best_time_of(table), day_began)


def _rows_with_teams(table: AnyTable, tally: ResultKind) -> list[ResultRow]:
    """A table's rows need a number each, so these count the people and not the seats."""
    ranks = table.ranks
    seated = [(seat, person) for seat, player in enumerate(table.players) for person in people_in(player)]
    return [
        ResultRow(number, person.id, person.name, ranks[seat] if ranks else None, tally)
        for number, (seat, person) in enumerate(seated)
    ]


def _rate(
    rows: list[ResultRow], compared: list[Seat], may_gain: list[Seat], before: Sequence[Skill | None]
) -> list[Skill | None]:
    """Only the `compared` seats are rated. One that a computer held, say, can lose rating but not gain."""
    entries = [(row, skill) for row, skill in zip(rows, before, strict=True) if row.seat in compared]
    if len(entries) < 2:
        return [None] * len(rows)
    teams = [[_MODEL.rating(skill.mu, skill.sigma) if skill else _MODEL.rating()] for _, skill in entries]
    old = [_skill(one.mu, one.sigma) for [one] in teams]
    places = [float(row.place or 0) for row, _ in entries]
    new = [_skill(one.mu, one.sigma) for [one] in _MODEL.rate(teams, ranks=places)]
    counted = {
        row.seat: after
        for (row, _), earlier, after in zip(entries, old, new, strict=True)
        if row.seat in may_gain or after.rating <= earlier.rating
    }
    return [counted.get(row.seat) for row in rows]


def _skill(mu: float, sigma: float) -> Skill:
    """The rating is a cautious estimate, so one lucky game does not top a leaderboard."""
    return Skill(mu, sigma, round(FIRST_RATING + POINTS_A_UNIT * (mu - 3 * sigma)))


def _best_time_of(table: AnyTable) -> BestTimeRow | None:
    time = table.engine.solo_time(table.started.state)
    if time is None:
        return None
    [player] = table.players
    key = best_times_key(table.engine.key, by_text=bool(table.started.by_text))
    # Under 0 a time is its player's own best, and on no server's list.
    guild_id = table.place.guild_id if isinstance(table.place, ServerChannel) else 0
    return BestTimeRow(key, player.id, guild_id, player.name, time)
