"""Tables to and from the store's rows."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter, ValidationError

from db.store import ActionRow, Store, TableRow
from engines.contract import AnyEngine
from tables.model import AnyTable, Table
from tables.results import outcome_of
from tables.tasks import daily_row


class UnreadableTable(Exception):
    """A stored table cannot be loaded. The text holds none of its data, so it is safe to log."""


@cache
def _adapter(engine: AnyEngine) -> TypeAdapter[AnyTable]:
    return TypeAdapter(Table[engine.options_type, engine.state_type])  # type: ignore[name-defined]


class Archive:
    def __init__(self, store: Store, engines: Iterable[AnyEngine]) -> None:
        self._store = store
        self._engines = {(engine.key, engine.version): engine for engine in engines}

    async def save(self, table: AnyTable, news: str | None = None) -> None:
        """Commit the table with its new moves and, at the end, its result."""
        earlier = (table.game.moves if table.game else 0) - len(table.unsaved_moves)
        actions = [
            ActionRow(number, move.seat, move.text, move.at, move.by_timer)
            for number, move in enumerate(table.unsaved_moves, start=earlier + 1)
        ]
        await self._store.save_table(to_row(table), actions, outcome_of(table), daily_row(table), news)

    async def amend(self, table: AnyTable) -> None:
        """Save a table that has ended already, and leave its result alone."""
        await self._store.save_table(to_row(replace(table, revision=table.revision + 1)))

    async def load(self, table_id: str) -> AnyTable | None:
        row = await self._store.table(table_id)
        return self.from_row(row) if row else None

    def from_row(self, row: TableRow) -> AnyTable:
        engine = self._engines.get((row.game, row.rules_version))
        if engine is None:
            raise UnreadableTable(f"this release lacks version {row.rules_version} of {row.game}")
        try:
            return _adapter(engine).validate_python({**json.loads(row.data), "engine": engine})
        except ValidationError as error:
            fields = sorted({".".join(map(str, problem["loc"])) for problem in error.errors()})
            raise UnreadableTable(f"these fields are damaged: {', '.join(fields)}") from None
        except (ValueError, TypeError):
            raise UnreadableTable("its data is no JSON object") from None


def to_row(table: AnyTable) -> TableRow:
    return TableRow(
        id=table.id,
        game=table.engine.key,
        rules_version=table.engine.version,
        guild_id=table.place.guild_id,
        channel_id=table.place.channel_id,
        exclusive=not table.place.private,
        live=table.live,
        revision=table.revision,
        data=_adapter(table.engine).dump_json(table).decode(),
    )
