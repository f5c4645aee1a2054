"""Counting a table's votes. The step that a motion belongs to casts the vote, and acts if it has passed."""

from dataclasses import dataclass, replace

from engines.contract import Seat
from engines.log import Move
from tables import refusals
from tables.model import AnyTable, Motion, MotionKind, Vote
from tables.players import Person, people_in

STOP = Motion(MotionKind.STOP)


@dataclass(frozen=True)
class Count:
    in_favour: tuple[Person, ...]
    needed: int

    @property
    def cast(self) -> int:
        return len(self.in_favour)

    @property
    def passed(self) -> bool:
        """Ask only after a vote, so that old votes never decide the moment that somebody steps out."""
        return self.cast >= self.needed


def count(table: AnyTable, motion: Motion) -> Count:
    """A take-back needs all the people who are there. Any other motion needs a majority of them."""
    game, needs_all = table.started, motion.kind is MotionKind.TAKE_BACK
    overdue = table.prompt.waiting if game.overdue and not needs_all else ()
    in_favour, undecided = [], 0
    voted = {vote.by for vote in game.votes if vote.motion == motion}
    for seat, person in _seated_voters(table, motion):
        if person.id in voted:
            in_favour.append(person)
        elif not (table.players[seat].away or seat in overdue):
            undecided += 1
    present = len(in_favour) + undecided
    return Count(tuple(in_favour), present if needs_all else present // 2 + 1)


def voters(table: AnyTable, motion: Motion) -> list[Person]:
    """Those who are still in the game, but for the one who is to be voted out."""
    return [person for _, person in _seated_voters(table, motion)]


def _seated_voters(table: AnyTable, motion: Motion) -> list[tuple[Seat, Person]]:
    seats = _seats_in(table, motion) - ({motion.seat} if motion.kind is MotionKind.VOTE_OUT else set())
    return [
        (seat, person)
        for seat, player in enumerate(table.players)
        if seat in seats
        for person in people_in(player)
        if not person.gone
    ]


def open_motions(table: AnyTable) -> list[Motion]:
    """Those that have a vote that counts, the oldest first."""
    motions = dict.fromkeys(vote.motion for vote in table.started.votes)
    return [
        motion
        for motion in motions
        if (motion.seat is None or motion.seat in _seats_in(table, motion)) and count(table, motion).cast
    ]


def has_voted(table: AnyTable, user_id: int, motion: Motion) -> bool:
    return table.game is not None and Vote(user_id, motion) in table.game.votes


def cast(table: AnyTable, now: int, user_id: int, motion: Motion) -> AnyTable:
    """The first vote opens the motion. A take-back is opened only by the seat that wants it."""
    _require_voter(table, user_id, motion)
    is_for_another = motion.kind is MotionKind.TAKE_BACK and motion.seat != table.seat_of(user_id)
    if is_for_another and motion not in open_motions(table):
        raise refusals.VoteOver
    if has_voted(table, user_id, motion):
        return table
    return replace(table.with_game(votes=(*table.started.votes, Vote(user_id, motion))), touched_at=now)


def withdraw(table: AnyTable, now: int, user_id: int, motion: Motion) -> AnyTable:
    """Say no. That takes one's own vote back, and closes a motion that needs everybody."""
    _require_voter(table, user_id, motion)
    if motion.kind is MotionKind.TAKE_BACK:
        if motion.seat is None or motion not in open_motions(table):
            raise refusals.VoteOver
        if motion.seat != table.seat_of(user_id):
            table = table.with_game(told_no=(*table.started.told_no, motion.seat))
        return close(table, motion)
    return table.with_game(votes=tuple(vote for vote in table.started.votes if vote != Vote(user_id, motion)))


def close(table: AnyTable, motion: Motion) -> AnyTable:
    return table.with_game(votes=tuple(vote for vote in table.started.votes if vote.motion != motion))


def after_public_move(table: AnyTable, move: Move) -> AnyTable:
    """Any move closes a take-back. A player's own move closes the vote to put them out."""
    table = table.with_game(told_no=()) if table.started.told_no else table
    is_own = not (move.by_timer or move.by_computer)
    for motion in {vote.motion for vote in table.started.votes}:
        if motion.kind is MotionKind.TAKE_BACK or (
            is_own and motion == Motion(MotionKind.VOTE_OUT, move.seat)
        ):
            table = close(table, motion)
    return table


def _seats_in(table: AnyTable, motion: Motion) -> set[Seat | None]:
    """Whoever has been knocked out may still ask to take back the move that led to it."""
    return {*table.seats_still_in, motion.seat if motion.kind is MotionKind.TAKE_BACK else None}


def _require_voter(table: AnyTable, user_id: int, motion: Motion) -> None:
    seat = table.playing_seat(user_id)
    if seat not in _seats_in(table, motion):
        raise refusals.KnockedOut
    if motion.kind is MotionKind.VOTE_OUT and motion.seat == seat:
        raise refusals.VoteIsAboutYou
