"""The track, the photo and the two decks. Ours, all of them: the rulebook shows them only in pictures."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import TypeAlias

from engines.contract import GameOptions

Space: TypeAlias = int
"""On the way to school, counted from 1."""

Place: TypeAlias = int
"""In the photo, counted from 0: the front row first, and each row from the left."""

START: Space = 0
PAWNS = 3
BLOCK = 3
SEATS = range(2, 5)


class Options(GameOptions):
    """The game has none."""


class Deck(StrEnum):
    PURPLE = "purple"
    GREEN = "green"


class Card(StrEnum):
    P1 = "p1"
    P2 = "p2"
    P3 = "p3"
    P4 = "p4"
    P5 = "p5"
    BACK_ONE = "back1"
    BACK_TWO = "back2"
    FORWARD_ONE = "forward1"
    FORWARD_TWO = "forward2"
    SWITCH = "switch"
    MAKE_SPACE = "space"
    BEST_FRIEND = "friend"
    TRADE = "trade"
    POSE = "pose"


@dataclass(frozen=True)
class Kind:
    """What is printed on every copy of a card."""

    card: Card
    name: str
    copies: int
    points: int
    captions: tuple[str, ...]
    steps: int = 0
    """How far a purple card sends a pawn back."""

    @property
    def deck(self) -> Deck:
        return Deck.PURPLE if self.steps else Deck.GREEN


@dataclass(frozen=True)
class Components:
    track: str
    """A character a space: `g` is green and `p` purple."""
    photo: tuple[str, ...]
    """The front row first: `.` is a place and `#` a fixed pupil."""
    row_points: tuple[int, ...]
    kinds: tuple[Kind, ...]

    @property
    def school(self) -> Space:
        return len(self.track) + 1

    def deck_at(self, space: Space) -> Deck | None:
        if not START < space < self.school:
            return None
        return {"g": Deck.GREEN, "p": Deck.PURPLE}.get(self.track[space - 1])

    @cached_property
    def cards(self) -> dict[Card, Kind]:
        return {kind.card: kind for kind in self.kinds}

    def deck(self, deck: Deck) -> tuple[Card, ...]:
        return tuple(kind.card for kind in self.kinds if kind.deck is deck for _ in range(kind.copies))

    def of_deck(self, deck: Deck, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(card for card in cards if self.cards[card].deck is deck)

    def in_order(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=list(self.cards).index))

    @cached_property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """Each place's row and column, both counted from 1."""
        return tuple(
            (row, column)
            for row, line in enumerate(self.photo, 1)
            for column, mark in enumerate(line, 1)
            if mark == "."
        )

    @property
    def back_row(self) -> int:
        return len(self.photo)

    def row_of(self, place: Place) -> int:
        return self.cells[place][0]

    def points_at(self, place: Place) -> int:
        return self.row_points[self.row_of(place) - 1]

    def places_in(self, row: int) -> tuple[Place, ...]:
        return self._rows.get(row, ())

    def around(self, place: Place) -> tuple[Place, ...]:
        return self._neighbours[place]

    def next_to(self, place: Place) -> tuple[Place, ...]:
        return tuple(other for other in self.around(place) if self.row_of(other) == self.row_of(place))

    @cached_property
    def _rows(self) -> dict[int, tuple[Place, ...]]:
        return {
            row: tuple(place for place, cell in enumerate(self.cells) if cell[0] == row)
            for row in range(1, self.back_row + 1)
        }

    @cached_property
    def _neighbours(self) -> tuple[tuple[Place, ...], ...]:
        return tuple(
            tuple(other for other, (r, c) in enumerate(self.cells) if max(abs(r - row), abs(c - column)) == 1)
            for row, column in self.cells
        )


FIRST_EDITION = Components(
    track="..g.p..g..p.g.p.g..p.g..",
    photo=("##...##", "#..##.#", "..##..#", "#...#.."),
    row_points=(0, 2, 4, 6),
    kinds=(
        Kind(Card.P1, "1 step back", 9, 1, ("Shoelace mutiny",), steps=1),
        Kind(Card.P2, "2 steps back", 15, 1, ("That puddle was deeper than it looked",), steps=2),
        Kind(Card.P3, "3 steps back", 15, 2, ("A pigeon with perfect aim",), steps=3),
        Kind(Card.P4, "4 steps back", 10, 2, ("The dog wants your homework after all",), steps=4),
        Kind(Card.P5, "5 steps back", 6, 3, ("Still wearing pyjama trousers",), steps=5),
        Kind(Card.BACK_ONE, "Back one", 8, 1, ("Sudden growth spurt",)),
        Kind(Card.BACK_TWO, "Back two", 5, 1, ("Your hairdo hides three people",)),
        Kind(Card.FORWARD_ONE, "Forward one", 8, 1, ("Bend your knees and look short",)),
        Kind(Card.FORWARD_TWO, "Forward two", 5, 1, ("My gran is paying for this photo",)),
        Kind(Card.SWITCH, "Switch", 4, 1, ("The teacher mixed up your names",)),
        Kind(Card.MAKE_SPACE, "Make space", 4, 1, ("Egg and garlic sandwich",)),
        Kind(Card.BEST_FRIEND, "Best friend", 6, 2, ("Not without my bestie",)),
        Kind(Card.TRADE, "Trade", 4, 2, ("Swap you! It's a rare one, honest",)),
        Kind(
            Card.POSE,
            "Pose",
            11,
            3,
            (
                "No bunny ears!",
                "Spit out that gum!",
                "Who blinked?",
                "Hats on heads, please!",
                "Hold that sneeze!",
            ),
        ),
    ),
)

# At the first edition's points a green card costs more than it can do, so it pays to avoid green spaces.
_TUNED_POINTS = {
    Card.BACK_TWO: 2,
    Card.SWITCH: 2,
    Card.MAKE_SPACE: 0,
    Card.BEST_FRIEND: 1,
    Card.TRADE: 0,
    Card.POSE: 1,
}

SECOND_EDITION = replace(
    FIRST_EDITION,
    kinds=tuple(
        replace(kind, points=_TUNED_POINTS.get(kind.card, kind.points)) for kind in FIRST_EDITION.kinds
    ),
)
