"""How a screen reaches its message."""

from typing import Protocol

from cogs.messages.reply import Reply
from cogs.messages.shown import Shown
from cogs.screens.screen import Screen


class Transport(Protocol):
    """Its methods are called one at a time, and make each write with `Shown.send`."""

    @property
    def slot(self) -> str:
        """Which of its owner's messages this is, in the store."""

    @property
    def needs_token(self) -> bool:
        """Whether it can write only with the token of a recent click."""

    @property
    def counts_against_limit(self) -> bool:
        """Whether its next edit would count against Discord's global rate limit."""

    @property
    def can_write(self) -> bool: ...

    @property
    def is_posted(self) -> bool: ...

    @property
    def deleted(self) -> bool:
        """Somebody has deleted the message, and the next write posts it anew."""

    @property
    def owes_write(self) -> bool:
        """A write is needed even if the screen has not changed."""

    @property
    def is_busy(self) -> bool:
        """It is still deleting messages that it has replaced."""

    async def write(self, screen: Screen | None, shown: Shown) -> None:
        """Edit, post or delete the message. Raises what discord.py does, or `Blocked`."""

    def is_complete(self, screen: Screen) -> bool:
        """Whether a screen that has been written has its reactions too."""

    async def complete(self, screen: Screen, shown: Shown) -> None: ...

    async def answer_in_place(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        """Update the clicked message as the click's answer. Gives whether that was done."""

    def note_click(self, reply: Reply) -> None:
        """A click on the message has been acknowledged without an update."""

    async def answer_anew(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        """Answer with a new message, which replaces the old one. Gives whether that was done."""


class Blocked(Exception):
    """The bot is known to lack the rights for this write, so it has not tried."""
