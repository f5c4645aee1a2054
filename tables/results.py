"""What an ended table leaves behind: where each result counts, and the ratings that follow."""

from collections.abc import Sequence
from functools import partial

from openskill.models import PlackettLuce

from db.standings import FIRST_RATING, BestTimeRow, Outcome, ResultKind, ResultRow, Skill
from tables.clock import DAY
from tables.model import AnyTable, Ending
from tables.players import Computer, Person

_POINTS_A_UNIT = 40
_MOVES_TO_COUNT = 3
"""Whoever has made fewer has hardly played."""
_MODEL = PlackettLuce()


def _kind_of_result(table: AnyTable) -> ResultKind:
    players = table.players
    if len(players) == 1:
        return ResultKind.SOLO
    if table.ending is not Ending.FINISHED:
        return ResultKind.STOPPED
    if any(isinstance(player, Computer) for player in players):
        return ResultKind.COMPUTERS
    played = sum(player.moves >= _MOVES_TO_COUNT for player in players)
    if played < 2 and any(player.helped for player in players):
        return ResultKind.COMPUTERS
    last = table.started.last_move
    if not played and last and last.is_resignation and not last.by_timer:
        return ResultKind.STOPPED
    return ResultKind.HINTS if table.hints else ResultKind.RATED


def outcome_of(table: AnyTable) -> Outcome | None:
    if table.live or not table.worth_keeping:
        return None
    tally, ranks = _kind_of_result(table), table.ranks
    seats = [seat for seat, player in enumerate(table.players) if isinstance(player, Person)]
    rows = [
        ResultRow(
            seat, table.players[seat].id, table.players[seat].name, ranks[seat] if ranks else None, tally
        )
        for seat in seats
    ]
    helped = [table.players[seat].helped for seat in seats]
    rate = partial(_rate, [row.place or 0 for row in rows], helped)
    rated = tally is ResultKind.RATED and len(rows) > 1
    day_began = table.saved_at // DAY * DAY
    return Outcome(table.saved_at, rows, rate if rated else None, _best_time_of(table), day_began)


def _rate(places: list[int], helped: list[bool], before: Sequence[Skill | None]) -> list[Skill | None]:
    """A seat that a computer held for a while can lose rating, but not gain any."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma) if skill else _MODEL.rating()] for skill in before]
    old = [_skill(one.mu, one.sigma) for [one] in teams]
    new = [_skill(one.mu, one.sigma) for [one] in _MODEL.rate(teams, ranks=list(map(float, places)))]
    return [
        None if stood_in and after.rating > earlier.rating else after
        for stood_in, earlier, after in zip(helped, old, new, strict=True)
    ]


def _skill(mu: float, sigma: float) -> Skill:
    """The rating is a cautious estimate, so one lucky game does not top a leaderboard."""
    return Skill(mu, sigma, round(FIRST_RATING + _POINTS_A_UNIT * (mu - 3 * sigma)))


def _best_time_of(table: AnyTable) -> BestTimeRow | None:
    time = table.engine.solo_time(table.started.state)
    if time is None:
        return None
    [player] = table.players
    return BestTimeRow(table.engine.key, player.id, table.channel.guild_id, player.name, time)
