"""What is known of servers' members. This shard's are in memory, since every tap asks."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from db.members import MemberRow, Restriction, RestrictionRow
from db.store import Store, StoreError
from tables.clock import DAY, Clock
from tables.rights import Authority, Member
from tables.shard import Shard

log = logging.getLogger(__name__)

DAYS_KEPT = 30
FOR_GOOD = 2**62
"""The end of a restriction that lasts until it is lifted."""

_Key = tuple[int, int]
"""A server's id and a person's."""


class Members:
    def __init__(self, store: Store, clock: Clock, shard: Shard) -> None:
        self._rows = store.members
        self._clock = clock
        self._shard = shard
        self._seen: dict[_Key, MemberRow] = {}
        self._unsaved: set[_Key] = set()
        self._saving: set[_Key] = set()
        self._restrictions: dict[_Key, dict[Restriction, int]] = {}
        """When each ends."""

    async def load_seen(self) -> None:
        """At the start, and when another process may have erased somebody unheard."""
        owns = self._shard.owns
        self._seen = {
            (row.guild_id, row.user_id): row for row in await self._rows.all() if owns(row.guild_id)
        }

    async def load_restrictions(self) -> None:
        for row in await self._rows.all_restrictions():
            if self._shard.owns(row.guild_id):
                self._note(row)

    def see(self, member: Member, plays: bool) -> Member:
        """Takes what Discord has just said of a member, and adds what the moderators have put on them.

        It is stored, in the background, only of those who play, and only if it has changed or is a day old.
        """
        if member.guild_id is None:
            return member
        key = member.guild_id, member.id
        row, known = _row_of(key, member, self._clock.now()), self._seen.get(key)
        if row != known and (plays or known):
            if row:
                self._seen[key] = row
            else:
                del self._seen[key]
            self._unsaved.add(key)
        if key in self._unsaved and key not in self._saving:
            self._saving.add(key)
            self._clock.spawn(self._save(key))
        return _restricted(member, self._restrictions.get(key, {}))

    async def last_seen(self, guild_id: int | None, user_id: int) -> Member:
        """It reads the database only for another shard's server."""
        if guild_id is None:
            return Member(user_id)
        key = guild_id, user_id
        if self._shard.owns(guild_id):
            row, restrictions = self._seen.get(key), self._restrictions.get(key, {})
        else:
            row = await self._rows.of(*key)
            restrictions = {one.kind: one.ends_at for one in await self._rows.restrictions_of(*key)}
        return _restricted(
            _member_of(row) if row else Member(user_id, guild_id, frozenset({guild_id})), restrictions
        )

    def is_restricted(self, guild_id: int, user_id: int, kind: Restriction) -> bool:
        """In a server of this shard."""
        return self._clock.now() < self._restrictions.get((guild_id, user_id), {}).get(kind, 0)

    def restrictions_in(self, guild_id: int) -> list[RestrictionRow]:
        """Those that hold now, the one that ends first at the front."""
        now = self._clock.now()
        rows = [
            RestrictionRow(*key, kind, ends_at)
            for key, restrictions in self._restrictions.items()
            for kind, ends_at in restrictions.items()
            if key[0] == guild_id and now < ends_at
        ]
        return sorted(rows, key=lambda row: (row.ends_at, row.user_id, row.kind))

    async def restrict(self, row: RestrictionRow) -> None:
        await self._rows.restrict(row)
        self._note(row)

    async def lift(self, guild_id: int, user_id: int, kind: Restriction) -> None:
        await self._rows.lift(guild_id, user_id, kind)
        self._restrictions.get((guild_id, user_id), {}).pop(kind, None)

    def forget_person(self, user_id: int) -> None:
        """Once their rows are erased. Restrictions stay, or erasing would be a way out of a bar."""
        self._seen = {key: row for key, row in self._seen.items() if row.user_id != user_id}

    def forget_server(self, guild_id: int) -> None:
        """Once its rows are purged."""
        self._seen = {key: row for key, row in self._seen.items() if row.guild_id != guild_id}
        self._restrictions = {key: one for key, one in self._restrictions.items() if key[0] != guild_id}

    async def drop_old(self) -> None:
        now = self._clock.now()
        oldest_day = now // DAY - DAYS_KEPT
        old = [key for key, row in self._seen.items() if row.seen_on_day < oldest_day]
        over = [key for key, one in self._restrictions.items() if any(end <= now for end in one.values())]
        for key in old:
            del self._seen[key]
        for key in over:
            self._restrictions[key] = {
                kind: end for kind, end in self._restrictions[key].items() if now < end
            }
        if old or over:
            await self._rows.delete_old(oldest_day, now)

    def _note(self, row: RestrictionRow) -> None:
        self._restrictions.setdefault((row.guild_id, row.user_id), {})[row.kind] = row.ends_at

    async def _save(self, key: _Key) -> None:
        """One write of a member at a time, so that the newest is the last."""
        try:
            while key in self._unsaved:
                self._unsaved.remove(key)
                row = self._seen.get(key)
                await (self._rows.save(row) if row else self._rows.delete(*key))
        except StoreError as error:
            self._unsaved.add(key)
            log.warning("A member's roles will be stored at their next tap: %s", error)
        finally:
            self._saving.remove(key)


def _row_of(key: _Key, member: Member, now: int) -> MemberRow | None:
    """`None` if there is nothing to say of them."""
    timeout_until = member.timeout_until if now < member.timeout_until else 0
    roles = sorted(member.roles - {key[0]})
    if not (roles or member.authority or timeout_until):
        return None
    return MemberRow(*key, " ".join(map(str, roles)), member.authority.value, timeout_until, now // DAY)


def _member_of(row: MemberRow) -> Member:
    roles = frozenset({row.guild_id, *map(int, row.role_ids.split())})
    return Member(row.user_id, row.guild_id, roles, Authority(row.authority), row.timeout_until)


def _restricted(member: Member, restrictions: Mapping[Restriction, int]) -> Member:
    return replace(
        member,
        barred_until=restrictions.get(Restriction.BAR, 0),
        is_name_hidden=Restriction.HIDDEN_NAME in restrictions,
    )
