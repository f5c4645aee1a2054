"""What all messages are written with, and what each belongs to."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

import discord

from cogs.messages.outbox import Outbox
from cogs.messages.reports import Report
from cogs.messages.uploads import UploadBans
from db.store import Store
from tables.clock import Clock


@dataclass
class Delivery:
    client: discord.Client
    store: Store
    clock: Clock
    outbox: Outbox
    upload_bans: UploadBans
    report: Callable[[Report], Coroutine[Any, Any, None]]
    may_omit_pictures: bool = True
    """Whether an edit may omit an unchanged picture. Turned off if Discord refuses one."""


@dataclass(frozen=True)
class Owner:
    """The table or night whose message it is."""

    id: str
    on_up_to_date: Callable[[], None]
    """Called when one of its messages turns out to need no write."""
    restored: bool = False
    """An earlier process may have posted messages whose ids it never stored."""
    remote: bool = False
    """Another process owns it, so this one answers a click and writes nothing in the background."""
