"""How pawns move on the way to school. All of it is public."""

from typing import TypeAlias

from engines.contract import Seat
from engines.graduation.actions import Walk
from engines.graduation.components import BLOCK, START, Components, Space

Track: TypeAlias = tuple[tuple[Space, ...], ...]
"""Where each seat's pawns are that have yet to arrive, the rearmost first."""


def blocks(track: Track) -> set[Space]:
    spaces = [space for pawns in track for space in pawns]
    # Ours: the start area holds any number.
    return {space for space in spaces if space != START and spaces.count(space) >= BLOCK}


def landing(components: Components, track: Track, space: Space, steps: int) -> tuple[Space, bool]:
    """Where a pawn ends up, backwards for negative steps, and whether a block cut its move short."""
    # Ours: no exact roll is needed.
    goal = max(START, min(space + steps, components.school))
    step, barred = 1 if steps > 0 else -1, blocks(track)
    while space != goal and space + step not in barred:
        space += step
    return space, space != goal


def walks(track: Track, seat: Seat, dice: tuple[int, ...], walked: Space | None) -> tuple[Walk, ...]:
    """Each pawn that can advance, with each die. The pawn that has `walked` this turn sits out."""
    pawns, barred = list(track[seat]), blocks(track)
    if walked in pawns:
        pawns.remove(walked)
    return tuple(
        Walk(space, die)
        for space in dict.fromkeys(pawns)
        if space + 1 not in barred
        for die in sorted({*dice})
    )


def targets(track: Track, player: Seat) -> tuple[tuple[Seat, Space], ...]:
    """The others' pawns that can go back a step. Which purple card is played makes no difference."""
    barred = blocks(track)
    return tuple(
        (seat, space)
        for seat, pawns in enumerate(track)
        if seat != player
        for space in dict.fromkeys(pawns)
        if space != START and space - 1 not in barred
    )
