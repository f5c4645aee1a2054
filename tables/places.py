"""Where a table is played. These fields are the stored format: add with a default, never rename."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal, TypeAlias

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
    shared: bool = False
    """Another table held the channel when this one opened."""
    opened_from: int | None = None
    """For a thread that was made for the table: the channel with the line that points to it."""
    watched: bool = False
    """For a private place: the channel gets a board to look at."""
    has_bot: ClassVar[bool] = True
    """The bot's user is there, so it can post, react, make threads and send the players DMs."""

    @property
    def holds_channel(self) -> bool:
        """At most one live table of a channel does, which the store sees to."""
        return not (self.private or self.shared)

    @property
    def has_board(self) -> bool:
        return self.watched or not self.private

    def thread(self, thread_id: int, parent_id: int) -> "ServerChannel":
        """The place of a table that was asked for here, and gets a thread of its own."""
        return ServerChannel(
            self.guild_id, thread_id, self.server_name, parent_id, opened_from=self.channel_id
        )


@dataclass(frozen=True)
class BotDm:
    """A person's DM with the bot. Nobody else can join there, so each of its tables is private."""

    channel_id: int
    guild_id: ClassVar[None] = None
    parent_id: ClassVar[None] = None
    opened_from: ClassVar[None] = None
    private: ClassVar[bool] = True
    holds_channel: ClassVar[bool] = False
    has_board: ClassVar[bool] = False
    has_bot: ClassVar[bool] = True


@dataclass(frozen=True)
class TokenChat:
    """A DM or group DM between people, or a channel of a server that lacks the bot.

    Only the tokens of interactions reach it: there are no reactions, threads or DMs, and no ratings.
    """

    channel_id: int
    guild_id: int | None = None
    private: bool = False
    may_attach: bool = True
    """As Discord said when the table opened. It tells of no later change."""
    has_bot: Literal[False] = False
    """Stored, since it tells this kind from the others."""
    parent_id: ClassVar[None] = None
    opened_from: ClassVar[None] = None
    holds_channel: ClassVar[bool] = False

    @property
    def has_board(self) -> bool:
        return not self.private


def _kind(place: object) -> str:
    """Format 1 stored a DM as a channel of server 0."""
    if not isinstance(place, dict):
        return type(place).__name__
    if place.get("has_bot") is False:
        return "TokenChat"
    return "ServerChannel" if place.get("guild_id") else "BotDm"


Place: TypeAlias = Annotated[
    Annotated[ServerChannel, Tag("ServerChannel")]
    | Annotated[BotDm, Tag("BotDm")]
    | Annotated[TokenChat, Tag("TokenChat")],
    Discriminator(_kind),
]


def in_private(place: Place) -> Place:
    if isinstance(place, BotDm):
        return place
    if isinstance(place, TokenChat):
        return replace(place, private=True)
    return ServerChannel(place.guild_id, place.channel_id, place.server_name, place.parent_id, private=True)
