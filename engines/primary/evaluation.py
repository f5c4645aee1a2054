"""What a position of two players is worth to the one who moves. `bench/fit/primary.py` fits the weights."""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from engines.primary import weights
from engines.primary.board import PIECE
from engines.primary.geometry import CELLS, MIDDLE, turned
from engines.primary.search import CENTRE_BITS, IN_THE_WAY, TIPS, Hop, hops

UNIT = 100
"""A value is the log-odds of winning, in hundredths."""

_CACHED_SIDES = 1 << 14


class Weights(NamedTuple):
    """The worth of one of each. Those from `moves` on count for the mover and against the rival."""

    turn: float
    attacks: float
    """A rival's piece that the mover could capture."""
    threatened: float
    """The rival could capture one of the mover's pieces."""
    forked: float
    """The rival could capture two or more."""
    moves: float
    lead: float
    """The lead in pieces, as a share of all pieces."""
    crown: float
    crown_held: float
    """The crown, for each quiet move so far."""


WEIGHTS = Weights(*weights.TERMS)
STANCE_WORTH = weights.STANCES
"""A piece's worth by its stance: its cell and tip, whichever way the board is turned."""


def _turns(piece: int) -> set[int]:
    lies = (turned(piece // 3, piece % 3, MIDDLE, sixths) for sixths in range(6))
    return {3 * cell + tip for cell, tip in filter(None, lies)}


_FIRST_TURNS = [min(_turns(piece)) for piece in range(3 * len(CELLS))]
STANCES = [sorted(set(_FIRST_TURNS)).index(first) for first in _FIRST_TURNS]

Side: TypeAlias = tuple[tuple[int, ...], int, int, float]
"""A side's pieces, the cells that they stand on, its strength for the crown, and its stances' worth."""


@lru_cache(_CACHED_SIDES)
def side_of(bits: int) -> Side:
    pieces, rest = [], bits
    while rest:
        pieces.append(rest.bit_length() - 1)
        rest ^= 1 << pieces[-1]
    return (
        tuple(pieces),
        (bits | bits >> 1 | bits >> 2) & TIPS,
        PIECE * len(pieces) + (bits & CENTRE_BITS).bit_count(),
        sum([STANCE_WORTH[STANCES[piece]] for piece in pieces]),
    )


@cache
def reach(piece: int, taken: int) -> tuple[tuple[Hop, ...], int, int]:
    """A piece's hops, how many they are, and all the pieces that one of them would beat."""
    found, beaten = hops(piece, taken), 0
    for _, _, beats, _, _ in found:
        beaten |= beats
    return found, len(found), beaten


def evaluate(
    own: int, rival: int, crowned: bool, quiet: int, weights: Weights = WEIGHTS
) -> tuple[float, int]:
    """The value for `own`, which is to move, and the rival's pieces that it could capture."""
    own_pieces, own_cells, _, own_worth = side_of(own)
    rival_pieces, rival_cells, _, rival_worth = side_of(rival)
    taken = own_cells | rival_cells
    more_moves = targets = dangers = 0
    for piece in own_pieces:
        _, count, beaten = reach(piece, taken & IN_THE_WAY[piece])
        more_moves += count
        targets |= beaten
    for piece in rival_pieces:
        _, count, beaten = reach(piece, taken & IN_THE_WAY[piece])
        more_moves -= count
        dangers |= beaten
    targets &= rival
    dangers &= own

    turn, attacks, threatened, forked, moves, lead, crown, crown_held = weights
    mine, theirs = len(own_pieces), len(rival_pieces)
    value = turn + own_worth - rival_worth + moves * more_moves + lead * (mine - theirs) / (mine + theirs)
    value += crown + crown_held * quiet if crowned else -crown - crown_held * quiet
    if targets:
        value += attacks * targets.bit_count()
    if dangers:
        value += forked if dangers & dangers - 1 else threatened
    return value, targets
