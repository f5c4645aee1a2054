"""Where a table is played. These fields are the stored format: add with a default, never rename."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, TypeAlias

from pydantic import Discriminator, Tag


@dataclass(frozen=True)
class ServerChannel:
    """A channel or thread of a server: it can hold a public board, and the server's settings apply."""

    guild_id: int
    channel_id: int
    server_name: str
    parent_id: int | None = None
    """The channel that holds the place, if that is a thread."""
    private: bool = False
    """Played in a message that one person sees, so it leaves the channel free."""


@dataclass(frozen=True)
class BotDm:
    """A person's DM with the bot: it holds practice and daily puzzles alone."""

    channel_id: int
    guild_id: ClassVar[None] = None
    parent_id: ClassVar[None] = None
    private: ClassVar[bool] = True


def _kind(place: object) -> str:
    """Format 1 stored a DM as a channel of server 0."""
    if not isinstance(place, dict):
        return type(place).__name__
    return "ServerChannel" if place.get("guild_id") else "BotDm"


Place: TypeAlias = Annotated[
    Annotated[ServerChannel, Tag("ServerChannel")] | Annotated[BotDm, Tag("BotDm")], Discriminator(_kind)
]


def in_private(place: Place) -> Place:
    if isinstance(place, BotDm):
        return place
    return ServerChannel(place.guild_id, place.channel_id, place.server_name, place.parent_id, private=True)
