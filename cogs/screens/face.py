"""What a game adds to the shared messages. A face sees views, never a table or a state."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from cogs.screens.ids import Verb, control_id
from cogs.screens.screen import Menu, Row
from cogs.screens.text import bold_name
from engines.contract import AnyEngine, Prompt, Seat, ViewT
from render.picture import Picture


@dataclass(frozen=True)
class Choice:
    label: str
    value: bool | int | str
    description: str | None = None


@dataclass(frozen=True)
class Setting:
    """One field of a game's options, as the lobby offers it."""

    field: str
    title: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Scene(Generic[ViewT]):
    """All that one viewer's message is made from. `seat` is `None` for the channel."""

    table_id: str
    prompt: Prompt
    view: ViewT
    seat: Seat | None
    names: tuple[str, ...]

    @property
    def my_turn(self) -> bool:
        return self.seat in self.prompt.waiting

    def name(self, seat: Seat) -> str:
        """A player in a sentence."""
        return "You" if seat == self.seat else bold_name(self.names[seat])

    def move_id(self, action_text: str) -> str:
        return control_id(self.table_id, Verb.MOVE, action_text, self.prompt.number)


@dataclass(frozen=True)
class Panel:
    """A game's part of a message. The call and the controls show only while the game runs."""

    picture: Picture
    news: str
    """What just happened."""
    call: str
    """Whose turn it is, and what they can do."""
    controls: tuple[Row | Menu, ...]


class Face(ABC, Generic[ViewT]):
    engine: AnyEngine
    """The rules for new tables."""
    older_engines: tuple[AnyEngine, ...] = ()
    """Earlier versions, which stored games keep."""
    title: str
    tagline: str
    rules: str
    credit: str
    cover: Picture
    settings: tuple[Setting, ...] = ()
    secret: str | None = None
    """The label of the button that shows a player's secrets. A game without any sends no DMs."""

    @abstractmethod
    def panel(self, scene: Scene[ViewT]) -> Panel: ...

    @abstractmethod
    def standing(self, scene: Scene[ViewT], seat: Seat) -> str:
        """A few words for a seat's line in the result."""


AnyFace: TypeAlias = Face[Any]
