"""Tables to and from the store's rows."""

import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter, ValidationError

from db.store import ActionRow, Store, TableRow
from engines.contract import AnyEngine
from tables import play
from tables.live import Unreadable
from tables.model import AnyTable, Table
from tables.puzzles import daily_row, with_server_day, with_streak
from tables.results import outcome_of
from tables.shard import Shard
from tables.shard_events import ShardEvent

log = logging.getLogger(__name__)


@cache
def _adapter(engine: AnyEngine) -> TypeAdapter[AnyTable]:
    return TypeAdapter(Table[engine.options_type, engine.state_type])  # type: ignore[name-defined]


class TableStorage:
    def __init__(self, store: Store, engines: Iterable[AnyEngine]) -> None:
        self._store = store
        self._engines = {(engine.key, engine.version): engine for engine in engines}

    async def save(self, value: AnyTable, tell_owner: bool) -> AnyTable:
        """Commit the table with its new moves and, at the end, its result."""
        earlier = (value.game.moves if value.game else 0) - len(value.unsaved_moves)
        actions = [
            ActionRow(number, move.seat, move.text, move.at, move.by_timer)
            for number, move in enumerate(value.unsaved_moves, start=earlier + 1)
        ]
        event = ShardEvent.TABLE.about(value.id) if tell_owner else None
        daily = daily_row(value)
        if daily and not value.live:  # Not at its start: yesterday's puzzle may have been solved since.
            value = with_streak(value, await self._store.dailies.solved_days(daily.user_id))
            if value.place.has_bot and (guild_id := value.place.guild_id):
                value = with_server_day(
                    value, daily, await self._store.dailies.in_server(guild_id, daily.day)
                )
        await self._store.save_table(to_row(value), actions, outcome_of(value), daily, event)
        return await self._with_results(replace(value, unsaved_moves=()))

    async def amend(self, table: AnyTable) -> None:
        """Save a table that has ended already, and leave its result alone."""
        await self._store.save_table(to_row(replace(table, revision=table.revision + 1)))

    async def load(self, key: str) -> AnyTable | None:
        row = await self._store.table(key)
        return await self._with_results(self.from_row(row)) if row else None

    async def holds(self, table_id: str) -> bool:
        """Whether it is stored, readable or not."""
        return await self._store.table(table_id) is not None

    async def live(self, shard: Shard) -> list[AnyTable]:
        """One that cannot be loaded is set aside, which frees its channel."""
        tables = []
        for row in await self._store.live_tables():
            if shard.owns(row.guild_id):
                try:
                    tables.append(self.from_row(row))
                except Unreadable as error:
                    log.error("Table %s is set aside, with its data kept: %s", row.id, error)
                    await self._store.save_table(replace(row, live=False, revision=row.revision + 1))
        return tables

    async def played_by(self, user_id: int) -> list[AnyTable]:
        """The live tables of every shard at which a person has not resigned, without their puzzles."""
        tables = []
        for row in await self._store.live_tables_naming(user_id):
            with suppress(Unreadable):
                tables.append(self.from_row(row))
        return [table for table in tables if play.is_playing(table, user_id) and not table.puzzle]

    async def unshown(self, shard: Shard) -> list[AnyTable]:
        """Those that have ended, but whose messages may not say so yet."""
        tables = []
        for row in await self._store.unshown_tables():
            with suppress(Unreadable):
                if shard.owns(row.guild_id) and not (table := self.from_row(row)).live:
                    tables.append(await self._with_results(table))
        return tables

    async def _with_results(self, table: AnyTable) -> AnyTable:
        if table.live or not table.worth_keeping:
            return table
        return replace(table, results=await self._store.standings.results(table.id))

    def from_row(self, row: TableRow) -> AnyTable:
        engine = self._engines.get((row.game, row.rules_version))
        if engine is None:
            raise Unreadable(f"this release lacks version {row.rules_version} of {row.game}")
        try:
            return _adapter(engine).validate_python({**json.loads(row.data), "engine": engine})
        except ValidationError as error:
            fields = sorted({".".join(map(str, problem["loc"])) for problem in error.errors()})
            raise Unreadable(f"these fields are damaged: {', '.join(fields)}") from None
        except (ValueError, TypeError):
            raise Unreadable("its data is no JSON object") from None


def to_row(table: AnyTable) -> TableRow:
    if not table.live:  # An ended table is found only by its players, so it must name nobody else.
        table = replace(table, access=table.access.without_people())
    return TableRow(
        id=table.id,
        game=table.engine.key,
        rules_version=table.engine.version,
        guild_id=table.place.guild_id or 0,  # The column takes no NULL.
        channel_id=table.place.channel_id,
        exclusive=table.place.holds_channel,
        live=table.live,
        revision=table.revision,
        data=_adapter(table.engine).dump_json(table, by_alias=True).decode(),
    )
