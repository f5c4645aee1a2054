"""How a call to Discord can fail."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp
import discord

from tables.clock import MINUTE, SECOND

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
OLD_MESSAGE_EDITS_USED_UP = 30046
OPENING_DMS_TOO_FAST = 40003
MISSING_ACCESS = 50001
MISSING_PERMISSIONS = 50013
INVALID_FORM = 50035
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
UPLOADS_LIMITED = 400001
CANNOT_DM = (50007, 50278)

AUTHENTICATION_FAILED = 4004  # A close code of the gateway.

CALL_FAILED = (discord.HTTPException, aiohttp.ClientError, OSError)


def may_pass(error: Exception) -> bool:
    """Whether the same call could work a little later."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status == 429 or error.code == OPENING_DMS_TOO_FAST


def retry_wait(earlier_failures: int) -> int:
    return min(SECOND << earlier_failures, MINUTE)


async def ignoring(call: Callable[[], Awaitable[object]]) -> None:
    """For a call whose failure does no harm."""
    with suppress(*CALL_FAILED):
        await call()


def describe(error: Exception) -> str:
    """For the log. The error's own text may hold a URL with an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
