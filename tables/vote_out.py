"""Voting out somebody who has missed a turn. A computer then holds their seat to the end."""

from collections.abc import Collection
from dataclasses import replace

from engines.contract import Seat
from tables import play, refusals, votes
from tables.model import AnyTable, Motion, MotionKind
from tables.players import MISSED_TURNS_UNTIL_AWAY, Person

_FEWEST_SEATS = 3


def candidates(table: AnyTable) -> list[Seat]:
    """Those who missed their last turn or, with no timer, are overdue; and those whom a vote is open on."""
    game, out = table.started, table.engine.knocked_out(table.started.state)
    playing = [seat for seat, one in enumerate(table.players) if not (one.resigned or seat in out)]
    if len(playing) < _FEWEST_SEATS:
        return []
    overdue, open_motions = table.people_waited_for if game.overdue else [], votes.open_motions(table)
    return [
        seat
        for seat in table.seats_still_in
        if isinstance(player := table.players[seat], Person)
        and (player.missed_turns or seat in overdue or Motion(MotionKind.VOTE_OUT, seat) in open_motions)
    ]


def vote(table: AnyTable, now: int, user_id: int, seat: Seat) -> AnyTable:
    motion = Motion(MotionKind.VOTE_OUT, seat)
    voted = votes.cast(table, now, user_id, motion)
    if seat not in candidates(table):
        raise refusals.VoteOver
    if not votes.count(voted, motion).passed:
        return voted
    return _put_out(votes.close(voted, motion), seat)


def follow_removals(table: AnyTable, now: int, removed: Collection[int]) -> AnyTable:
    """At a night's table: whoever the host has removed from the night is out here too."""
    for seat, player in enumerate(table.players):
        if player.id in removed and table.live and not player.gone:
            if not player.away:  # They kept nobody waiting, so it is no desertion.
                table = table.with_player(seat, handed_over=True)
            table = _put_out(replace(table, access=table.access.removing(player.id)), seat)
    return table


def _put_out(table: AnyTable, seat: Seat) -> AnyTable:
    table = table.with_player(seat, voted_out=True, missed_turns=MISSED_TURNS_UNTIL_AWAY)
    return play.close_if_abandoned(table)
