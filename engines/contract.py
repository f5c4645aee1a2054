"""What every game offers. `tests/conformance` holds each game to it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict

from engines.chance import Chance

Seat: TypeAlias = int
"""A place at the table, counted from 0 in turn order."""

Ranks: TypeAlias = tuple[int, ...]
"""Each seat's place, 1 being best. Seats that are level share a place."""


class GameOptions(BaseModel):
    """A game's options. Each has a default, so that a table opens without a question."""

    model_config = ConfigDict(frozen=True, extra="forbid")


OptionsT = TypeVar("OptionsT", bound=GameOptions)
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")


class Refusal(Exception):
    """A request that changed nothing. Its type says why; the wording is the caller's."""


class UnreadableAction(Refusal):
    """The text is no action of this game."""


class IllegalAction(Refusal):
    """The rules forbid this action now."""


class NotYourTurn(IllegalAction):
    """The seat may not act now."""


class Cue(StrEnum):
    """Something that happens to a game without a player doing it."""

    DEADLINE = "deadline"
    """The time named by `Engine.deadline` has come."""
    SHOWN = "shown"
    """Discord has confirmed the message for which `Engine.awaits_showing` waited."""
    RESUMED = "resumed"
    """A pause is over."""
    INTERRUPTED = "interrupted"
    """The bot is back after an outage."""


@dataclass(frozen=True)
class Setup(Generic[OptionsT]):
    """All that decides a game before its first action."""

    options: OptionsT
    seats: int
    seed: str = field(repr=False)
    first: Seat


@dataclass(frozen=True)
class Prompt:
    """The question that the game is asking. All of it is public."""

    number: int
    """Rises with each new question. A control carries it, so a late click is recognised."""
    turn: int
    """Shared by the prompts of one turn, which the turn timer plays out together."""
    waiting: tuple[Seat, ...]
    """Who owes an answer: several seats in a race, another than the mover's in a forced choice."""


class Engine(ABC, Generic[OptionsT, StateT, ActionT, ViewT]):
    """The rules of one version of one game.

    States and views are frozen and hashable. `at` is the game's own clock: the
    milliseconds since the deal, less pauses and outages. What just happened is
    part of a view, so it passes the same gate as every secret and can be drawn
    again from the store.
    """

    key: str
    """The slash command's name."""
    version: int
    """Any change to rules, components or the use of chance is a new version."""
    options_type: type[OptionsT]
    state_type: type[StateT]
    real_time: bool = False
    """The game keeps its own time, through `deadline` and `cue`, and has no turn timer."""
    close_margin: int = 2
    """Two `score`s that differ by no more than this make a close game."""
    has_take_backs: bool = False
    """An action can be taken back, until one `draws_or_shows`."""

    @abstractmethod
    def seat_counts(self, options: OptionsT) -> range:
        """How many may play."""

    @abstractmethod
    def start(self, setup: Setup[OptionsT]) -> StateT:
        """The state after the deal."""

    @abstractmethod
    def prompt(self, state: StateT) -> Prompt:
        """Whom the game waits for; nobody once it is over."""

    @abstractmethod
    def legal_actions(self, state: StateT, seat: Seat) -> tuple[ActionT, ...]:
        """In a fixed order. A seat that is not waited for may have some too, such as a late call."""

    @abstractmethod
    def apply(self, state: StateT, seat: Seat, action: ActionT, at: int) -> StateT:
        """The next state. Raises `IllegalAction` for anything not in `legal_actions`."""

    @abstractmethod
    def resign(self, state: StateT, seat: Seat, at: int) -> StateT:
        """The state after a seat leaves, on its turn or not."""

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """What a seat may know; for `None`, what everybody may."""

    @abstractmethod
    def reveal(self, state: StateT) -> ViewT:
        """The view with every secret shown, for a table that has ended."""

    def unveil(self, state: StateT) -> ViewT:
        """The view of a game under way with the players' secrets shown, for a replay."""
        return self.view(state, None)

    @abstractmethod
    def score(self, state: StateT, seat: Seat) -> int:
        """How a seat stands, the higher the better. It settles a game that a time cap cuts short."""

    @abstractmethod
    def outcome(self, state: StateT) -> Ranks | None:
        """The result, once there is one."""

    @abstractmethod
    def write_action(self, action: ActionT) -> str:
        """A short text for logs and component ids."""

    @abstractmethod
    def read_action(self, text: str) -> ActionT:
        """The inverse of `write_action`. Raises `UnreadableAction`."""

    @abstractmethod
    def pieces(self, state: StateT) -> Counter[Hashable]:
        """Every piece, wherever it lies. No action changes this count."""

    @abstractmethod
    def disguise(self, state: StateT, viewer: Seat | None, chance: Chance) -> StateT:
        """The state with all that `viewer` may not know dealt anew: the definition of a secret."""

    def draws_or_shows(self, before: StateT, after: StateT) -> bool:
        """Whether an action drew on chance, or told anybody a secret. The answer itself must be public."""
        return True

    def knocked_out(self, state: StateT) -> tuple[Seat, ...]:
        """The seats that the rules have put out of a game that goes on."""
        return ()

    def timeout_action(self, view: ViewT, legal: tuple[ActionT, ...], chance: Chance) -> ActionT:
        """What the turn timer plays. It gets the seat's view, so it gives nothing away."""
        return chance.choice(legal)

    def ending(self, state: StateT) -> str:
        """How a finished game ended, in a word or two, for the arena's figures."""
        return "a win" if (self.outcome(state) or ()).count(1) == 1 else "a shared win"

    def deadline(self, state: StateT) -> int | None:
        """When the game moves on by itself."""
        return None

    def awaits_showing(self, state: StateT) -> bool:
        """Whether the game stands still until the players can see it."""
        return False

    def solo_time(self, state: StateT) -> int | None:
        """A finished solo game's time in milliseconds, for the list of the best."""
        return None

    def cue(self, state: StateT, cue: Cue, at: int) -> StateT:
        """The state after a cue. Games without a clock of their own ignore cues."""
        return state


AnyEngine: TypeAlias = Engine[Any, Any, Any, Any]


def rank_by(scores: Sequence[Any], resigned: Sequence[Seat] = ()) -> Ranks:
    """Places from one comparable score a seat, the lowest being best.

    `resigned` lists seats in the order in which they left. Ours: whatever their scores, they
    rank behind all others, and whoever resigned first comes last.
    """
    standings = [
        (1, -resigned.index(seat)) if seat in resigned else (0, score) for seat, score in enumerate(scores)
    ]
    return tuple(1 + sum(other < standing for other in standings) for standing in standings)
