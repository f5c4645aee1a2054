"""How pawns move in the photo. All of it is public.

A moving pawn is lifted, and then stood on one of its `places`. That may lift the next one: a cascade.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeAlias

from engines.contract import Seat
from engines.graduation.components import Card, Components, Place

Photo: TypeAlias = tuple[Seat | None, ...]
"""Whose pawn stands on each place."""


class Cause(StrEnum):
    """Why a pawn needs a place."""

    ARRIVE = "arrive"
    BACK_ONE = "back1"
    BACK_TWO = "back2"
    FORWARD_ONE = "forward1"
    FORWARD_TWO = "forward2"
    BEST_FRIEND = "friend"
    PUSHED = "pushed"
    """Its place was taken in a full row."""
    OUSTED = "ousted"
    """Its place was taken by somebody's best friend."""
    MAKE_SPACE = "space"


@dataclass(frozen=True)
class Lifted:
    """A pawn that is off the photo until its chooser picks a place for it."""

    errand: Cause
    """Stored under this name."""
    owner: Seat
    chooser: Seat
    origin: Place | None = None
    anchor: Place | None = None
    """The pawn that is given space, or the place that the best friend left."""
    queue: tuple[Place, ...] = ()
    """The pawns that have yet to make space."""


_ROWS_MOVED = {
    Cause.BACK_ONE: 1,
    Cause.BACK_TWO: 2,
    Cause.FORWARD_ONE: -1,
    Cause.FORWARD_TWO: -2,
    Cause.PUSHED: 1,  # Ours: the rulebook's symbol for it is lost.
}


def pawns(photo: Photo, owner: Seat | None = None) -> tuple[Place, ...]:
    return tuple(place for place, seat in enumerate(photo) if seat is not None and owner in (None, seat))


def put(photo: Photo, place: Place, seat: Seat | None) -> Photo:
    return (*photo[:place], seat, *photo[place + 1 :])


def play_card(components: Components, photo: Photo, card: Card, place: Place) -> tuple[Photo, Lifted | None]:
    """Play a green card that acts on one pawn. Gives the first pawn to move, or `None` if none can."""
    owner = photo[place]
    assert owner is not None
    if card is Card.MAKE_SPACE:
        crowd = [other for other in components.around(place) if photo[other] is not None]
        # Ours: the rearmost row first, and the picked pawn's owner chooses for all.
        crowd.sort(key=lambda other: -components.row_of(other))
        return _clear(components, photo, owner, place, tuple(crowd))
    without, lifted = put(photo, place, None), Lifted(Cause(card), owner, owner, place)
    return (without, lifted) if places(components, without, lifted) else (photo, None)


def places(components: Components, photo: Photo, lifted: Lifted) -> tuple[Place, ...]:
    """Where the lifted pawn may go: either free places only, or occupied ones only."""
    if lifted.origin is None:
        return _free(photo, range(len(photo)))
    row, back_row = components.row_of(lifted.origin), components.back_row
    match lifted.errand:
        case Cause.BEST_FRIEND:
            beside = {near for friend in pawns(photo, lifted.owner) for near in components.next_to(friend)}
            return _free(photo, sorted(beside)) or tuple(sorted(beside))
        case Cause.OUSTED:
            assert lifted.anchor is not None
            return _first_room(components, photo, (row, row - 1)) or (lifted.anchor,)
        case Cause.MAKE_SPACE:
            assert lifted.anchor is not None
            return _first_room(components, photo, range(row, back_row + 1), components.around(lifted.anchor))
        case Cause.PUSHED if row == back_row:
            return _first_room(components, photo, range(back_row, 0, -1))
    goal = max(1, min(row + _ROWS_MOVED[lifted.errand], back_row))
    if goal == row:
        return ()
    return _free(photo, components.places_in(goal)) or components.places_in(goal)


def stand(components: Components, photo: Photo, lifted: Lifted, place: Place) -> tuple[Photo, Lifted | None]:
    """Put the lifted pawn down. Gives the pawn that has to move next, if there is one."""
    other, photo = photo[place], put(photo, place, lifted.owner)
    if lifted.errand is Cause.MAKE_SPACE:
        assert lifted.anchor is not None
        return _clear(components, photo, lifted.chooser, lifted.anchor, lifted.queue)
    if other is None:
        return photo, None
    if lifted.errand is Cause.FORWARD_ONE:
        assert lifted.origin is not None
        return put(photo, lifted.origin, other), None
    if lifted.errand is Cause.BEST_FRIEND:
        return photo, replace(lifted, errand=Cause.OUSTED, owner=other, origin=place, anchor=lifted.origin)
    return photo, Lifted(Cause.PUSHED, other, other, place)


def _clear(
    components: Components, photo: Photo, chooser: Seat, anchor: Place, queue: tuple[Place, ...]
) -> tuple[Photo, Lifted | None]:
    """Lift the first pawn of the queue that has somewhere to go. Ours: the others stay."""
    for done, place in enumerate(queue, 1):
        owner = photo[place]
        assert owner is not None
        lifted = Lifted(Cause.MAKE_SPACE, owner, chooser, place, anchor, queue[done:])
        if places(components, photo, lifted):
            return put(photo, place, None), lifted
    return photo, None


def _free(photo: Photo, among: Iterable[Place]) -> tuple[Place, ...]:
    return tuple(place for place in among if photo[place] is None)


def _first_room(
    components: Components, photo: Photo, rows: Iterable[int], barred: tuple[Place, ...] = ()
) -> tuple[Place, ...]:
    """The free places of the first of these rows that has any."""
    for row in rows:
        if room := _free(photo, (place for place in components.places_in(row) if place not in barred)):
            return room
    return ()
