"""Primary's computer players, and the baselines that the arena measures them against."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from engines.chance import Chance
from engines.computer import Advice, ComputerPlayers, Level, OutOfSteps, logistic, unproven
from engines.primary import weights
from engines.primary.duel import Duel
from engines.primary.evaluation import UNIT
from engines.primary.geometry import CENTRE
from engines.primary.notation import PASS, Action, Move, steps_by_action
from engines.primary.position import Position, Step
from engines.primary.rules import Game
from engines.primary.search import WIN, Search, sides_of

_UNLIMITED = 10**9
_DEEPEST = 30
_DUEL_STEPS, _THREE_PLAYER_STEPS = 72_000, 45_000
"""Master's budgets. The two searches count their steps differently."""


class Reason(Enum):
    """Why a move is advised."""

    NO_MOVE = auto()
    WINS = auto()
    TRADES = auto()
    CAPTURES = auto()
    TAKES_CROWN = auto()
    GAINS_CENTRE = auto()
    SAFEST = auto()


@dataclass(frozen=True)
class Searcher:
    deepest: int
    """How many moves it looks ahead, its own included."""
    steps: int = _UNLIMITED
    careful: bool = False
    missed_turns: float = 0
    """How often it looks at its own move only, and so misses the reply."""

    def __call__(
        self, view: Game, legal: tuple[Action, ...], chance: Chance, effort: float
    ) -> Advice[Action]:
        position = view.position
        steps = chance.shuffled(position.legal_steps())
        if not steps:
            return Advice(PASS, Reason.NO_MOVE)
        deepest = 1 if chance.fraction() < self.missed_turns else self.deepest
        search = Search(position, round(self.steps * effort), self.careful)
        results = {step: position.after(step) for step in steps}
        best = 0.0
        with suppress(OutOfSteps):
            for depth in range(deepest) if self.careful else [deepest - 1]:
                alpha = -2.0 * WIN
                for step in list(steps):
                    after = results[step]
                    value = search.after(
                        sides_of(after), position.mover, position.crown, after.quiet, depth, alpha, 2 * WIN
                    )
                    if value > alpha:
                        alpha = best = value
                        steps.insert(0, steps.pop(steps.index(step)))
                if abs(alpha) >= WIN - 10:
                    break
        return Advice(Move.of(steps[0]), _reason(position, steps[0], best))


def master(view: Game, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    """With three players it is hard with a larger budget."""
    position = view.position
    if len(legal) == 1:
        return Advice(legal[0])
    if not _is_duel(position):
        return Searcher(_DEEPEST, _THREE_PLAYER_STEPS, careful=True)(view, legal, chance, effort)
    actions = chance.shuffled(legal)
    duel = Duel(position, round(_DUEL_STEPS * effort))
    return Advice(actions[duel.best(_results(position, actions))])


def rate(view: Game, actions: Sequence[Action], chance: Chance, effort: float) -> list[float]:
    """A `Rater`."""
    duel = _is_duel(view.position)
    factor, offset = weights.DUEL_ODDS if duel else weights.THREE_PLAYER_ODDS
    chances = [logistic(factor * value / UNIT + offset) for value in values(view.position, actions, effort)]
    # The search for three takes both rivals to work together, which they need not.
    return chances if duel else list(map(unproven, chances))


def values(position: Position, actions: Sequence[Action], effort: float) -> list[float]:
    """What master's search makes of each action."""
    results = _results(position, actions)
    if _is_duel(position):
        return Duel(position, round(_DUEL_STEPS * effort)).values(results)
    return _three_player_values(position, results, effort)


def _is_duel(position: Position) -> bool:
    return position.seats - len(position.out) == 2


def _results(position: Position, actions: Sequence[Action]) -> list[Position]:
    steps = steps_by_action(position)
    return [position.after(steps.get(action)) for action in actions]


def _three_player_values(position: Position, results: list[Position], effort: float) -> list[float]:
    search, values = Search(position, round(_THREE_PLAYER_STEPS * effort), careful=True), []
    with suppress(OutOfSteps):
        for depth in range(_DEEPEST):
            values = [
                search.after(
                    sides_of(after), position.mover, position.crown, after.quiet, depth, -2 * WIN, 2 * WIN
                )
                for after in results
            ]
    return values


def _reason(position: Position, step: Step, value: float) -> Reason:
    if value >= WIN - 10:
        return Reason.WINS
    if step.captured:
        return Reason.TRADES if step.falls else Reason.CAPTURES
    if position.after(step).crown == position.mover != position.crown:
        return Reason.TAKES_CROWN
    if step.after.cell in CENTRE and step.before.cell not in CENTRE:
        return Reason.GAINS_CENTRE
    return Reason.SAFEST


PLAYERS: ComputerPlayers = {
    Level.EASY: Searcher(deepest=2, missed_turns=0.4),
    Level.NORMAL: Searcher(deepest=3, missed_turns=0.05),
    Level.HARD: Searcher(deepest=_DEEPEST, steps=12_000, careful=True),
    Level.MASTER: master,
    "greedy": Searcher(deepest=1),
    "minimax2": Searcher(deepest=2),
    "minimax3": Searcher(deepest=3),
    "minimax4": Searcher(deepest=4),
}
