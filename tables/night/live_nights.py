"""All live nights. As with tables, each change is made in order, stored, then announced."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Concatenate, ParamSpec

from pydantic import TypeAdapter, ValidationError

from db.nights import NightRow
from db.store import ChannelTaken, Conflict, Store, StoreError
from tables import refusals
from tables.clock import SECOND, Clock
from tables.limits import NIGHTS_A_SERVER
from tables.night import steps
from tables.night.model import Night
from tables.shard import Shard
from tables.shard_events import ShardEvent

log = logging.getLogger(__name__)

P = ParamSpec("P")

_ADAPTER = TypeAdapter(Night)
_RETRY = 10 * SECOND


def _read(row: NightRow) -> Night | None:
    try:
        return _ADAPTER.validate_json(row.data)
    except ValidationError:
        return None


class LiveNights:
    def __init__(self, store: Store, clock: Clock, shard: Shard) -> None:
        self._rows = store.nights
        self._clock = clock
        self._shard = shard
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.live: dict[str, Night] = {}
        self.listeners: list[Callable[[Night], None]] = []

    def find(self, night_id: str) -> Night:
        if night_id not in self.live:
            raise refusals.NightOver
        return self.live[night_id]

    def night_in(self, *channel_ids: int | None) -> Night | None:
        return next((night for night in self.live.values() if night.place.channel_id in channel_ids), None)

    def require_room(self, guild_id: int) -> None:
        if sum(night.place.guild_id == guild_id for night in self.live.values()) >= NIGHTS_A_SERVER:
            raise refusals.TooManyNights(NIGHTS_A_SERVER)

    async def restore(self) -> list[Night]:
        """Load the live nights. Gives them, and those whose podium is still to be shown."""
        nights = []
        for row in await self._rows.unfinished():
            if self._shard.owns(row.guild_id):
                if night := _read(row):
                    nights.append(night)
                elif row.live:
                    log.error("Night %s cannot be read and is set aside, with its data kept.", row.id)
                    await self._rows.save(replace(row, live=False, revision=row.revision + 1))
        self.live = {night.id: night for night in nights if night.live}
        return nights

    async def open(self, night: Night) -> None:
        try:
            self._adopt(await self._save(night))
        except ChannelTaken:
            raise refusals.NightUnderWay from None

    async def _recover(self, night_id: str) -> None:
        """A commit whose answer was lost may have gone through after all."""
        try:
            await self.reload(night_id)
            row = await self._rows.find(night_id)
            if row and row.live and self._shard.owns(row.guild_id) and night_id not in self.live:
                self._adopt(_ADAPTER.validate_json(row.data))
        except StoreError:
            self._clock.later(_RETRY, lambda: self._recover(night_id))

    async def change(
        self,
        night_id: str,
        step: Callable[Concatenate[Night, int, P], Night],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Night:
        self.find(night_id)
        async with self._queues[night_id]:
            night = self.find(night_id)
            changed = step(night, self._clock.now(), *args, **kwargs)
            if changed == night:
                return night
            try:
                return self._adopt(await self._save(changed))
            except Conflict:
                await self._catch_up(night_id)
                raise

    async def reload(self, night_id: str) -> None:
        if night_id in self.live:
            async with self._queues[night_id]:
                await self._catch_up(night_id)

    async def naming(self, user_id: int) -> list[Night]:
        nights = [night for row in await self._rows.naming(user_id) if (night := _read(row))]
        return [
            night for night in nights if user_id == night.host_id or night.find_guest(user_id) is not None
        ]

    async def erase(self, user_id: int) -> None:
        for row in await self._rows.naming(user_id):
            if _read(row) is None:  # Nothing less than all of it can be taken out.
                await self._rows.save(replace(row, live=False, revision=row.revision + 1, data="{}"))
        for night in await self.naming(user_id):
            if night.id in self.live:
                await self.change(night.id, steps.without_person, user_id)
            else:
                await self._save(steps.without_person(night, self._clock.now(), user_id))

    async def _catch_up(self, night_id: str) -> None:
        row = await self._rows.find(night_id)
        if row and night_id in self.live and row.revision > self.live[night_id].revision:
            self._adopt(_ADAPTER.validate_json(row.data))

    async def _save(self, night: Night) -> Night:
        night, place = replace(night, revision=night.revision + 1), night.place
        data = _ADAPTER.dump_json(night, by_alias=True).decode()
        try:
            await self._rows.save(
                NightRow(night.id, place.guild_id, place.channel_id, night.live, night.revision, data),
                None if self._shard.owns(place.guild_id) else ShardEvent.NIGHT.about(night.id),
            )
        except StoreError:
            self._clock.later(_RETRY, lambda: self._recover(night.id))
            raise
        return night

    def _adopt(self, night: Night) -> Night:
        self.live[night.id] = night
        if not night.live:
            del self.live[night.id]
            self._queues.pop(night.id, None)
        for listener in self.listeners:
            listener(night)
        return night
