"""The rules of Primary."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, replace
from itertools import takewhile

from engines.chance import Chance
from engines.contract import (
    Engine,
    GameOptions,
    IllegalAction,
    NotYourTurn,
    Prompt,
    Ranks,
    Seat,
    Setup,
    rank_by,
)
from engines.primary import notation
from engines.primary.board import strengths
from engines.primary.notation import PASS, Action
from engines.primary.position import Piece, Position, Step

# Ours: the starting places, the duty to challenge and the limit on quiet moves.
STARTS = {
    2: "b1P,c1P,d1P,e1P,f1P/b4P,c4P,d4P,e4P,f4P 1 2 0",
    3: "c1S,d1R,e1S/a3P,b3S,b4P/f3P,f4R,g3R 1 3 0",
}
DUTY_MOVES = {1: 0, 2: 10}
"""`Position.duty_moves`, by version. Without the duty, the crown decided most games of careful players."""
QUIET_LIMIT = 24


class Options(GameOptions):
    hide_outcomes: bool = False
    """For experts: the preview does not say what a move would capture or lose."""


@dataclass(frozen=True)
class Turn:
    seat: Seat
    step: Step | None
    """`None` for a pass."""


@dataclass(frozen=True)
class Game:
    """Nothing is secret, so this is the state and every view."""

    position: Position
    taken: tuple[Piece, ...] = ()
    resigned: tuple[Seat, ...] = ()
    turns: tuple[Turn, ...] = ()
    """The latest ones, a turn for each rival at most. Games stored without them have `position.last`."""

    @property
    def recent(self) -> tuple[Turn, ...]:
        """The turns since the mover's own, oldest first. Once the game is over, the last alone."""
        position = self.position
        if not self.turns:
            seat = position.last.after.seat if position.last else position.passer
            return () if seat is None else (Turn(seat, position.last),)
        if position.winner is not None:
            return self.turns[-1:]
        return tuple(takewhile(lambda turn: turn.seat != position.mover, reversed(self.turns)))[::-1]


class Primary(Engine[Options, Game, Action, Game]):
    key = "primary"
    options_type = Options
    state_type = Game
    close_margin = 4
    has_take_backs = True

    def __init__(self, version: int = max(DUTY_MOVES)) -> None:
        self.version = version

    def seat_counts(self, options: Options) -> range:
        return range(min(STARTS), max(STARTS) + 1)

    def start(self, setup: Setup[Options]) -> Game:
        start = replace(
            notation.read_position(STARTS[setup.seats], QUIET_LIMIT), duty_moves=DUTY_MOVES[self.version]
        )

        def seated(place: int) -> Seat:
            return (place + setup.first) % setup.seats

        pieces = tuple(replace(piece, seat=seated(piece.seat)) for piece in start.pieces)
        return Game(replace(start, pieces=pieces, mover=seated(start.mover), crown=seated(start.crown)))

    def prompt(self, state: Game) -> Prompt:
        position = state.position
        return Prompt(position.turn, position.turn, (position.mover,) if position.winner is None else ())

    def legal_actions(self, state: Game, seat: Seat) -> tuple[Action, ...]:
        return tuple(_steps(state.position)) if seat in self.prompt(state).waiting else ()

    def apply(self, state: Game, seat: Seat, action: Action, at: int) -> Game:
        if seat not in self.prompt(state).waiting:
            raise NotYourTurn
        steps = _steps(state.position)
        if action not in steps:
            raise IllegalAction
        step = steps[action]
        taken = (*step.captured, *[step.after] * step.falls) if step else ()
        turns = (*state.turns, Turn(seat, step))[1 - state.position.seats :]
        return Game(state.position.after(step), state.taken + taken, state.resigned, turns)

    def resign(self, state: Game, seat: Seat, at: int) -> Game:
        position = state.position
        if seat in state.resigned or position.winner is not None:
            raise IllegalAction
        pieces = tuple(position.pieces_of(seat))
        return Game(
            position.without(seat) if pieces else position,
            state.taken + pieces,
            (*state.resigned, seat),
            state.turns,
        )

    def view(self, state: Game, seat: Seat | None) -> Game:
        return state

    def reveal(self, state: Game) -> Game:
        return state

    def score(self, state: Game, seat: Seat) -> int:
        """Its own pieces, less all others."""
        return sum(1 if piece.seat == seat else -1 for piece in state.position.pieces)

    def outcome(self, state: Game) -> Ranks | None:
        position = state.position
        if position.winner is None:
            return None
        # Ours: behind the winner come the stronger, then those who went out later.
        totals = strengths(position.board, position.seats)
        return rank_by(
            [
                (
                    seat != position.winner,
                    -totals[seat],
                    -position.out.index(seat) if seat in position.out else 0,
                )
                for seat in range(position.seats)
            ]
        )

    def draws_or_shows(self, before: Game, after: Game) -> bool:
        return False

    def knocked_out(self, state: Game) -> tuple[Seat, ...]:
        return state.position.out

    def ending(self, state: Game) -> str:
        return "the crown" if state.position.quiet >= state.position.quiet_limit else "the last capture"

    def write_action(self, action: Action) -> str:
        return notation.write_action(action)

    def read_action(self, text: str) -> Action:
        return notation.read_action(text)

    def pieces(self, state: Game) -> Counter[Hashable]:
        return Counter((piece.seat, piece.number) for piece in state.position.pieces + state.taken)

    def disguise(self, state: Game, viewer: Seat | None, chance: Chance) -> Game:
        return state

    def timeout_action(self, view: Game, legal: tuple[Action, ...], chance: Chance) -> Action:
        """A move that does not throw the piece away, if there is one."""
        safe = [action for action, step in _steps(view.position).items() if not (step and step.falls)]
        return chance.choice(safe or legal)


def _steps(position: Position) -> dict[Action, Step | None]:
    steps: dict[Action, Step | None] = {**notation.steps_by_action(position)}
    return steps or {PASS: None}  # Ours: a player with no move passes, and nobody else may.
