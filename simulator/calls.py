"""One HTTP call of a bot, and Discord's answer."""

import io
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from simulator.state import Message

BY_TOKEN = ("/interactions", "/webhooks")


@dataclass(frozen=True)
class Upload:
    fp: io.BytesIO
    """The name by which simcord's routes read it."""
    filename: str
    description: str | None


@dataclass
class Answer:
    status: int
    body: Any = None
    headers: dict[str, str] = field(default_factory=dict)


@dataclass
class Call:
    method: str
    path: str
    params: dict[str, str] = field(default_factory=dict)
    json: Any = None
    uploads: list[Upload] = field(default_factory=list)
    arrived: float = 0
    """By `Clock.seconds`, with its whole body."""
    route: str = ""
    """The path with names for its variable parts: `/channels/{channel_id}/messages`."""
    args: dict[str, str] = field(default_factory=dict)
    """The values of those parts."""
    answer: Answer | None = None
    written: Message | None = None
    """The message that it made or changed."""

    @property
    def counts_against_global_limit(self) -> bool:
        return not self.path.startswith(BY_TOKEN)

    def matches(self, method: str, path: str) -> bool:
        """Both may hold `*`."""
        return fnmatchcase(self.method, method) and fnmatchcase(self.path, path)
