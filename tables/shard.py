"""Which servers a process serves. It alone runs their tables' timers and writes their boards."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shard:
    number: int = 0
    count: int = 1

    def owns(self, guild_id: int | None) -> bool:
        """Discord's own formula. What has no server belongs to shard 0."""
        return self.number == (0 if guild_id is None else (guild_id >> 22) % self.count)


ALONE = Shard()
