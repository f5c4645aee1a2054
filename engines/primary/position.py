"""A position, and what a move makes of it. Nothing is secret, so a position is both state and view."""

from dataclasses import dataclass, replace
from functools import cached_property

from engines.contract import Seat
from engines.primary.board import EMPTY, Landing, crowned, landings, meetings, strengths, verdict
from engines.primary.geometry import CELLS, NEIGHBOURS, Cell, Symbol


@dataclass(frozen=True)
class Piece:
    seat: Seat
    number: int
    """Stays with the piece, so that a button can name it."""
    cell: Cell
    tip: Symbol


@dataclass(frozen=True)
class Challenge:
    rival: Piece
    corners: tuple[tuple[Symbol, Symbol], ...]
    """The mover's symbol and the rival's, at each of the two corners."""

    @property
    def verdict(self) -> int:
        return verdict(self.corners)


@dataclass(frozen=True)
class Step:
    """A move with all that comes of it."""

    before: Piece
    after: Piece
    corner: Symbol
    sixths: int
    challenges: tuple[Challenge, ...]

    @property
    def captured(self) -> tuple[Piece, ...]:
        return tuple(challenge.rival for challenge in self.challenges if challenge.verdict > 0)

    @property
    def falls(self) -> bool:
        return any(challenge.verdict < 0 for challenge in self.challenges)


@dataclass(frozen=True)
class Position:
    seats: int
    pieces: tuple[Piece, ...]
    mover: Seat
    crown: Seat
    quiet: int
    quiet_limit: int
    """Ours: after this many moves in a row that remove no piece, the crown wins."""
    duty_moves: int = 0
    """Ours: in this many last quiet moves the crown's holder may not dodge, and must challenge."""
    turn: int = 0
    last: Step | None = None
    passer: Seat | None = None
    out: tuple[Seat, ...] = ()
    """Seats that have no pieces left, in the order in which they went."""

    @cached_property
    def board(self) -> tuple[int, ...]:
        cells = [EMPTY] * len(CELLS)
        for piece in self.pieces:
            cells[piece.cell] = 3 * piece.seat + piece.tip
        return tuple(cells)

    @property
    def winner(self) -> Seat | None:
        last_one_left = len({piece.seat for piece in self.pieces}) == 1
        return self.crown if last_one_left or self.quiet >= self.quiet_limit else None

    def pieces_of(self, seat: Seat) -> list[Piece]:
        return [piece for piece in self.pieces if piece.seat == seat]

    @cached_property
    def must_challenge(self) -> bool:
        if self.mover != self.crown or self.quiet < self.quiet_limit - self.duty_moves:
            return False
        return any(step.challenges for piece in self.pieces_of(self.mover) for step in self._all_steps(piece))

    def steps(self, piece: Piece) -> list[Step]:
        """The legal moves of one of the mover's pieces."""
        return [step for step in self._all_steps(piece) if step.challenges or not self.must_challenge]

    def legal_steps(self) -> list[Step]:
        """The legal moves of all of the mover's pieces."""
        return [step for piece in self.pieces_of(self.mover) for step in self.steps(piece)]

    def after(self, step: Step | None) -> "Position":
        """The position after a move, or for `None` after a pass."""
        if step is None:
            return replace(self, last=None, passer=self.mover)._handed_on(self.quiet + 1)
        gone = (*step.captured, *([step.after] if step.falls else []))
        pieces = (step.after if piece == step.before else piece for piece in self.pieces)
        moved = replace(
            self, pieces=tuple(piece for piece in pieces if piece not in gone), last=step, passer=None
        )
        return moved._handed_on(0 if gone else self.quiet + 1)

    def without(self, seat: Seat) -> "Position":
        """The position after a seat resigns."""
        left = replace(
            self, pieces=tuple(piece for piece in self.pieces if piece.seat != seat), last=None, passer=None
        )
        return left._handed_on(0, stay=seat != self.mover)

    def _all_steps(self, piece: Piece) -> list[Step]:
        return [self._step(piece, landing) for landing in landings(self.board, piece.cell)]

    def _step(self, piece: Piece, landing: Landing) -> Step:
        challenges = tuple(
            Challenge(rival, meetings(landing.cell, landing.tip, rival.cell, rival.tip))
            for rival in self.pieces
            if rival.seat != piece.seat and rival.cell in NEIGHBOURS[landing.cell]
        )
        after = Piece(piece.seat, piece.number, landing.cell, landing.tip)
        return Step(piece, after, landing.corner, landing.sixths, challenges)

    def _handed_on(self, quiet: int, stay: bool = False) -> "Position":
        totals = strengths(self.board, self.seats)
        order = [(self.mover + step + (not stay)) % self.seats for step in range(self.seats)]
        return replace(
            self,
            mover=next(seat for seat in order if totals[seat]),
            crown=crowned(totals, self.crown, self.mover),
            quiet=quiet,
            turn=self.turn + 1,
            out=(*self.out, *(seat for seat in order if not totals[seat] and seat not in self.out)),
        )
