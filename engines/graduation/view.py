"""What one viewer knows of a game."""

from dataclasses import dataclass
from enum import StrEnum

from engines.contract import Ranks, Seat
from engines.graduation.components import Card, Components, Deck, Space
from engines.graduation.news import Event, TurnNews
from engines.graduation.photo import Lifted, Photo, pawns
from engines.graduation.track import Track


class Phase(StrEnum):
    BETWEEN_TURNS = "between"
    """The engine passes through it, and never rests there."""
    WALK = "walk"
    PURPLE = "purple"
    GREEN = "green"
    STAND = "stand"
    OVER = "over"


@dataclass(frozen=True)
class Exchange:
    """A trade's two cards, which only its two players know."""

    turn: int
    trader: Seat
    partner: Seat
    given: Card
    taken: Card


@dataclass(frozen=True)
class Hand:
    purple: int
    green: int
    cards: tuple[Card, ...] | None
    """In the order of the components, if the viewer may see them."""


@dataclass(frozen=True)
class Score:
    """Every penalty point, by where it came from."""

    photo: tuple[int, ...]
    green: tuple[int, ...]
    purple: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.photo + self.green + self.purple)


@dataclass(frozen=True)
class View:
    components: Components
    seat: Seat | None
    stage: int
    phase: Phase
    mover: Seat
    chooser: Seat | None
    """Who is waited for; nobody at a table that has ended."""
    track: Track
    photo: Photo
    lifted: Lifted | None
    dice: tuple[int, ...]
    """The dice not yet used."""
    walked: Space | None
    """Where the pawn stands that has used this turn's other die."""
    last_placed: Seat | None
    hands: tuple[Hand, ...]
    purple_left: int
    green_left: int
    played: tuple[Card, ...]
    resigned: tuple[Seat, ...]
    news: tuple[TurnNews, ...]
    """The turns that are news to the viewer. The last is the one that is running."""
    drawn: tuple[Card, ...]
    """What the viewer drew in those turns."""
    exchanges: tuple[Exchange, ...]
    """Every trade in which the viewer took part."""
    cheese: Seat | None
    """Who ended the game by playing their last green card."""
    ranks: Ranks | None

    @property
    def hand(self) -> tuple[Card, ...]:
        return () if self.seat is None else self.hands[self.seat].cards or ()

    @property
    def events(self) -> list[tuple[Seat, Event]]:
        """All of the news in order, each with the seat in whose turn it happened."""
        return [(turn.mover, event) for turn in self.news for event in turn.events]

    @property
    def subject(self) -> Seat | None:
        """Whom the news is for: the viewer or, in the channel, the player who is waited for."""
        return self.chooser if self.seat is None else self.seat

    def draw_at(self, space: Space) -> Deck | None:
        """What a pawn that ends on this space would draw."""
        deck = self.components.deck_at(space)
        return deck if (self.green_left if deck is Deck.GREEN else self.purple_left) else None

    def score(self, seat: Seat) -> Score:
        """A seat's score. Its cards count only if the viewer may see them."""
        return score(self.components, self.photo, seat, self.hands[seat].cards or ())

    def won_tie_break(self, seat: Seat) -> bool:
        """Whether the seat finished ahead of one with the same total, by its points from the photo."""
        ranks = self.ranks
        return ranks is not None and any(
            ranks[seat] < rank
            and other not in self.resigned
            and self.score(other).total == self.score(seat).total
            for other, rank in enumerate(ranks)
        )


def score(components: Components, photo: Photo, seat: Seat, hand: tuple[Card, ...]) -> Score:
    def points(deck: Deck) -> tuple[int, ...]:
        return tuple(
            sorted((components.cards[c].points for c in components.of_deck(deck, hand)), reverse=True)
        )

    return Score(
        tuple(map(components.points_at, pawns(photo, seat))), points(Deck.GREEN), points(Deck.PURPLE)
    )
