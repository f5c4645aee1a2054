"""A game's state, secrets included. Only the engine imports it."""

from dataclasses import dataclass, field

from engines.contract import Seat
from engines.make_the_shape.components import Cells, Options, Throw
from engines.make_the_shape.view import Turn


@dataclass(frozen=True)
class State:
    seed: str = field(repr=False)
    deck: tuple[str, ...] = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)
    public: tuple[str, ...]
    options: Options
    stalemate_turns: int
    cubes: tuple[Cells, ...] = (0, 0)
    piles: tuple[tuple[str, ...], ...] = ((), ())
    secrets_claimed: tuple[int, ...] = (0, 0)
    scores: tuple[int, ...] = (0, 0)
    mover: Seat | None = None
    throws: tuple[Throw | None, ...] = field(default=(None, None), repr=False)
    last_throws: tuple[Throw, ...] = ()
    calls: tuple[str | None, ...] = field(default=(None, None), repr=False)
    """The card that each seat called in its latest turn."""
    last: Turn | None = None
    earlier: tuple[Turn, ...] = ()
    """See `View.earlier`."""
    turn: int = 0
    """The turns so far. Each round of throws counts as one."""
    claims: int = 0
    quiet: int = 0
    winners: tuple[Seat, ...] = ()
