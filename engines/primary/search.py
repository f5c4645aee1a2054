"""Alpha-beta search for Primary. With three players it assumes that the other two stand together.

A piece is one of 72 bits, 3 * cell + tip, and a side is the sum of its pieces.
"""

from functools import cache
from typing import TypeAlias

from engines.computer import OutOfSteps
from engines.contract import Seat
from engines.primary.board import (
    EMPTY,
    PAPER_WAYS,
    PIECE,
    ROCK_WAYS,
    SCISSORS_WAYS,
    VERDICTS,
    crowned,
    landings,
)
from engines.primary.geometry import CELLS, CENTRE
from engines.primary.position import Position

Sides: TypeAlias = tuple[int, ...]
Hop: TypeAlias = tuple[int, int, int, int, int]
"""The bits that a move flips, its landing's bit, and the pieces that it beats, falls to and ties with."""

WIN = 10_000
_PIECES = range(3 * len(CELLS))
CENTRE_BITS = sum(0b111 << 3 * cell for cell in CENTRE)
TIPS = sum(1 << 3 * cell for cell in CELLS)
IN_THE_WAY = [
    sum(
        {
            1 << 3 * landing.cell
            for ways in (ROCK_WAYS, PAPER_WAYS, SCISSORS_WAYS)
            for way in ways[piece // 3][piece % 3]
            for landing in way
        }
    )
    for piece in _PIECES
]


def _met(piece: int, outcome: int) -> int:
    neighbours = VERDICTS[piece // 3][piece % 3]
    return sum(
        1 << 3 * cell + tip for cell, verdicts in neighbours for tip in range(3) if verdicts[tip] == outcome
    )


@cache
def hops(piece: int, taken: int) -> tuple[Hop, ...]:
    """From the readable rules, once for each piece and set of cells in its way."""
    board = [0 if taken >> 3 * cell & 1 else EMPTY for cell in CELLS]
    board[piece // 3] = piece % 3
    return tuple(_hop(piece, 3 * landing.cell + landing.tip) for landing in landings(board, piece // 3))


@cache
def _hop(piece: int, end: int) -> Hop:
    """Shared by some 13,000 sets of hops."""
    return 1 << piece | 1 << end, 1 << end, _met(end, 1), _met(end, -1), _met(end, 0)


def sides_of(position: Position) -> Sides:
    return tuple(
        sum(1 << 3 * piece.cell + piece.tip for piece in position.pieces_of(seat))
        for seat in range(position.seats)
    )


def successors(sides: Sides, mover: Seat, on_duty: bool = False) -> tuple[list[Sides], list[Sides]]:
    """The sides after each move that captures, and after each other move. Those that only fall come last."""
    own, everybody = sides[mover], sum(sides)
    rivals, taken = everybody ^ own, (everybody | everybody >> 1 | everybody >> 2) & TIPS
    before, behind = sides[:mover], sides[mover + 1 :]
    captures, ties, quiet, falls = [], [], [], []
    rest = own
    while rest:
        piece = rest.bit_length() - 1
        rest ^= 1 << piece
        for flip, landing, beats, beaten_by, level_with in hops(piece, taken & IN_THE_WAY[piece]):
            after = own ^ flip ^ landing if beaten_by & rivals else own ^ flip
            if beats & rivals:
                captures.append(tuple([after if side is own else side & ~beats for side in sides]))
            elif beaten_by & rivals:
                falls.append((*before, after, *behind))
            elif on_duty and level_with & rivals:
                ties.append((*before, after, *behind))
            else:
                quiet.append((*before, after, *behind))
    return captures, ties + falls if on_duty and (captures or ties or falls) else quiet + falls


class Search:
    """`careful` looks on past the horizon while captures are pending, and values the crown by the count."""

    def __init__(self, position: Position, steps: int, careful: bool) -> None:
        self._me, self._seats, self._limit = position.mover, position.seats, position.quiet_limit
        self._duty_from = position.quiet_limit - position.duty_moves
        self._steps, self._careful = steps, careful
        self._best_reply: dict[tuple[Sides, Seat], Sides] = {}
        self._known: dict[tuple[Sides, Seat, Seat, int, int], tuple[float, float]] = {}
        self._killers: dict[tuple[int, Seat], int] = {}

    def after(
        self, sides: Sides, mover: Seat, crown: Seat, quiet: int, depth: int, alpha: float, beta: float
    ) -> float:
        """The value, for the searcher, of the sides that `mover` has just left. `quiet` counts that move."""
        totals = [PIECE * side.bit_count() + (side & CENTRE_BITS).bit_count() for side in sides]
        strongest = max(totals)
        if totals[crown] < strongest:
            crown = crowned(totals, crown, mover)
        own, rivals = totals[self._me], sum(totals) - totals[self._me]
        if not own:
            return -WIN - depth
        if not rivals or quiet >= self._limit:
            return WIN + depth if crown == self._me else -WIN - depth
        mover = (mover + 1) % self._seats
        while not sides[mover]:
            mover = (mover + 1) % self._seats
        if depth > 0:
            return self._branch(sides, mover, crown, quiet, depth, alpha, beta)

        # Pieces first, then the crown, then the centre.
        pieces = own // PIECE * (self._seats - 1) - rivals // PIECE
        centre = own % PIECE * (self._seats - 1) - rivals % PIECE
        crown_worth = 20 + 3 * quiet if self._careful else 10
        value: float = (
            100 * pieces
            + (crown_worth if crown == self._me else -crown_worth)
            + (6 if self._careful else 1) * centre
        )
        if not self._careful or depth < -3:
            return value
        mine = mover == self._me
        if value >= beta if mine else value <= alpha:
            return value
        self._steps -= 1
        for following in successors(sides, mover)[0]:
            if mine:
                value = max(value, self.after(following, mover, crown, 0, depth - 1, max(alpha, value), beta))
            else:
                value = min(value, self.after(following, mover, crown, 0, depth - 1, alpha, min(beta, value)))
        return value

    def _branch(
        self, sides: Sides, mover: Seat, crown: Seat, quiet: int, depth: int, alpha: float, beta: float
    ) -> float:
        key = (sides, mover, crown, quiet, depth)
        low, high = self._known.get(key, (-2 * WIN, 2 * WIN))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        self._steps -= 1
        if self._steps < 0:
            raise OutOfSteps
        captures, others = successors(sides, mover, mover == crown and quiet >= self._duty_from)
        own, count = sides[mover], sum(sides).bit_count()
        # The move that was best here before, or that refuted a sibling, goes first.
        killer = (*sides[:mover], own ^ self._killers.get((depth, mover), 0), *sides[mover + 1 :])
        if killer in others:
            others.insert(0, others.pop(others.index(killer)))
        options = captures + others or [sides]
        if (favourite := self._best_reply.get((sides, mover))) in options:  # The duty may now bar it.
            options.insert(0, options.pop(options.index(favourite)))

        mine, floor, ceiling = mover == self._me, alpha, beta
        best, choice = -2.0 * WIN if mine else 2.0 * WIN, options[0]
        for following in options:
            still = quiet + 1 if sum(following).bit_count() == count else 0
            value = self.after(following, mover, crown, still, depth - 1, floor, ceiling)
            if value > best if mine else value < best:
                best, choice = value, following
                floor, ceiling = (max(floor, best), ceiling) if mine else (floor, min(ceiling, best))
                if floor >= ceiling:
                    self._killers[depth, mover] = own ^ following[mover]
                    break
        self._best_reply[sides, mover] = choice
        self._known[key] = (low if best <= alpha else best, high if best >= beta else best)
        return best
