"""The servers in which Discord refuses every upload. It does that to one that it suspects of abuse."""

import discord

from cogs.messages import failures
from tables.clock import HOUR, Clock

_TRY_AGAIN_AFTER = HOUR


class UploadBans:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._until: dict[int | None, int] = {}

    def holds_in(self, guild_id: int | None) -> bool:
        return self._clock.now() < self._until.get(guild_id, 0)

    def note(self, error: Exception, guild_id: int | None) -> bool:
        """Gives whether the error is such a refusal."""
        is_ban = isinstance(error, discord.HTTPException) and error.code == failures.UPLOADS_LIMITED
        if is_ban:
            self._until[guild_id] = self._clock.now() + _TRY_AGAIN_AFTER
        return is_ban
