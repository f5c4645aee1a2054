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
SHORT_TRACK = ".g.p.g.p.g.."


class Options(GameOptions):
    short_road: bool = False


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
class CardType:
    """The numbers that all copies of a card share."""

    card: Card
    copies: int
    points: int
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
    card_types: tuple[CardType, ...]

    @property
    def school(self) -> Space:
        return len(self.track) + 1

    def deck_at(self, space: Space) -> Deck | None:
        if not START < space < self.school:
            return None
        return {"g": Deck.GREEN, "p": Deck.PURPLE}.get(self.track[space - 1])

    @cached_property
    def cards(self) -> dict[Card, CardType]:
        return {card_type.card: card_type for card_type in self.card_types}

    def deck(self, deck: Deck) -> tuple[Card, ...]:
        return tuple(
            card_type.card
            for card_type in self.card_types
            if card_type.deck is deck
            for _ in range(card_type.copies)
        )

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
    card_types=(
        CardType(Card.P1, copies=9, points=1, steps=1),
        CardType(Card.P2, copies=15, points=1, steps=2),
        CardType(Card.P3, copies=15, points=2, steps=3),
        CardType(Card.P4, copies=10, points=2, steps=4),
        CardType(Card.P5, copies=6, points=3, steps=5),
        CardType(Card.BACK_ONE, copies=8, points=1),
        CardType(Card.BACK_TWO, copies=5, points=1),
        CardType(Card.FORWARD_ONE, copies=8, points=1),
        CardType(Card.FORWARD_TWO, copies=5, points=1),
        CardType(Card.SWITCH, copies=4, points=1),
        CardType(Card.MAKE_SPACE, copies=4, points=1),
        CardType(Card.BEST_FRIEND, copies=6, points=2),
        CardType(Card.TRADE, copies=4, points=2),
        CardType(Card.POSE, copies=11, points=3),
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
    card_types=tuple(
        replace(card_type, points=_TUNED_POINTS.get(card_type.card, card_type.points))
        for card_type in FIRST_EDITION.card_types
    ),
)
