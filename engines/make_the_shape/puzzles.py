"""Positions to solve."""

from dataclasses import replace

from engines.chance import Chance
from engines.contract import Setup
from engines.make_the_shape.components import BOARD, CELL_NAMES, PUBLIC_CARDS, Card, Cells, Options
from engines.make_the_shape.deck import DECK
from engines.make_the_shape.moves import completions, moved, steps
from engines.make_the_shape.rules import MakeTheShape
from engines.make_the_shape.state import State
from engines.puzzle import SOLVER, Goal, Puzzle, only_win

WIN_IN = 2
"""The solver's moves in a daily puzzle."""


def practice(seed: str) -> Puzzle[Options, State]:
    options = Options()
    state = _dealt(options, ["podium", "boot-left", "cup", "hammer", "plus"])
    cubes = (_cells("b2 b3 b4 e5"), _cells("a3 a2 c4 d2"))
    return Puzzle(options, 2, replace(state, cubes=cubes), Goal(score=1))


def daily(seed: str) -> Puzzle[Options, State]:
    """All cubes are on the board, so every move is a slide."""
    engine, chance, options = MakeTheShape(), Chance(seed, "puzzle"), Options(goal=20, fewer_cubes=True)
    while True:
        cards = chance.shuffled(card for card in DECK if card.rows.count("#") >= 4)[: PUBLIC_CARDS + 2]
        cells = chance.shuffled(BOARD)
        own, rival = (sum(1 << cell for cell in cells[side::2][: options.cubes]) for side in (0, 1))
        # A rival who could claim would draw a card, and a fair puzzle depends on nothing hidden.
        if _can_claim(own, rival, cards) or _can_claim(rival, 0, cards):
            continue
        state = replace(_dealt(options, [card.id for card in cards]), cubes=(own, rival), scores=(19, 17))
        if line := only_win(engine, state, WIN_IN):
            return Puzzle(options, 2, state, Goal(line=line))


def _dealt(options: Options, cards: list[str]) -> State:
    """The public cards come first, then each seat's secret."""
    return replace(
        MakeTheShape().start(Setup(options, 2, "", SOLVER)),
        deck=tuple(card.id for card in DECK if card.id not in cards),
        public=tuple(cards[:PUBLIC_CARDS]),
        secrets=tuple(cards[PUBLIC_CARDS:]),
        mover=SOLVER,
    )


def _can_claim(own: Cells, other: Cells, cards: list[Card]) -> bool:
    slides = steps(own, other, own.bit_count())
    return any(completions(moved(own, source, target), target, cards) for source, target in slides)


def _cells(names: str) -> Cells:
    return sum(1 << CELL_NAMES.index(name) for name in names.split())
