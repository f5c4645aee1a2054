"""What writing messages finds out. `cogs.reports` turns each into a change of a table or night."""

from collections.abc import Awaitable
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Revealing:
    """A call that reveals a race's prompt is about to be made."""

    table_id: str
    prompt: int
    confirmed: Awaitable[bool]
    """Whether Discord has taken the call."""


@dataclass(frozen=True)
class PromptShown:
    """The screen that the game was waiting for is up, with its reactions."""

    table_id: str
    prompt: int
    at: int


@dataclass(frozen=True)
class CannotShow:
    """A message that the players need can be neither edited nor posted."""

    owner_id: str


@dataclass(frozen=True)
class OutOfReach:
    """The only token that can write the table's board is dead, or about to die."""

    table_id: str


@dataclass(frozen=True)
class ChannelGone:
    owner_id: str


@dataclass(frozen=True)
class AllWritten:
    """The table or night has ended, and each of its messages says so."""

    owner_id: str
    worth_keeping: bool


Report: TypeAlias = Revealing | PromptShown | CannotShow | OutOfReach | ChannelGone | AllWritten
