"""Which servers a process serves. It alone runs their tables' timers and writes their boards."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shard:
    number: int = 0
    count: int = 1

    def owns(self, guild_id: int) -> bool:
        """Discord's own formula. What has no server has the id 0, and so belongs to shard 0."""
        return (guild_id >> 22) % self.count == self.number


ALONE = Shard()
