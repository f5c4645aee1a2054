"""What one process tells the others, through the store."""

import json
from enum import StrEnum


class ShardEvent(StrEnum):
    """Processes of two releases can run side by side: add to these, never change one."""

    TABLE = "table"
    """A table's id: it has been saved."""
    NIGHT = "night"
    """A night's id: it has been saved."""
    SCHEDULE = "schedule"
    """A schedule's id: it has been saved."""
    CROWD = "crowd"
    """A crowd game's id: it has been saved."""
    MESSAGE = "message"
    """A table's id, a slot, a prompt and a draft: that message has been written to."""
    PREFERENCES = "pings"
    """Somebody has turned their pings or their text on or off."""
    STALE_MEMBER = "member"
    """A server's id and a person's: they tap in their DM, and may not have been seen in it for long."""
    ERASED = "erased"
    """A person's id: their data has been erased."""

    def about(self, *details: str | int) -> str:
        return json.dumps([self, *details])
