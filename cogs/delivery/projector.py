"""Follows the hall, and gives each table a stage until its last message is written."""

import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar

from cogs.delivery.outbox import Urgency
from cogs.delivery.reply import Reply
from cogs.delivery.stage import Stage
from cogs.delivery.surface import Wiring
from cogs.delivery.visit import Visit
from cogs.screens.face import AnyFace
from cogs.screens.ids import NO_TABLE
from db.store import MessageRow, StoreError
from tables.model import AnyTable
from tables.pings import Pings
from tables.refusals import TableClosed

log = logging.getLogger(__name__)

_visit: ContextVar[Visit | None] = ContextVar("visit", default=None)


class Projector:
    def __init__(self, wiring: Wiring, faces: Mapping[str, AnyFace], pings: Pings) -> None:
        self._pings = pings
        self._wiring = wiring
        self._hall = wiring.hall
        self._faces = faces
        self._stages: dict[str, Stage] = {}
        self._catching_up = False
        wiring.hall.listeners.append(self._show)

    @property
    def stages(self) -> list[Stage]:
        return list(self._stages.values())

    def stage(self, table_id: str) -> Stage:
        visit = _visit.get()
        return visit if visit and visit.id == table_id else self.own_stage(table_id)

    def own_stage(self, table_id: str) -> Stage:
        if table_id not in self._stages:
            raise TableClosed
        return self._stages[table_id]

    @asynccontextmanager
    async def reaching(self, table_id: str) -> AsyncIterator[None]:
        """Makes `stage` work for another process's table, within this task."""
        table = None
        if self._hall.shard.count > 1 and table_id != NO_TABLE and table_id not in self._stages:
            with suppress(TableClosed):
                table = await self._hall.find(table_id)
        if table is None or not table.live or self._hall.shard.owns(table.place.guild_id):
            yield
            return
        visit = Visit(self._wiring, table, self._faces[table.engine.key], self._pings, lambda stage: None)
        async with self._hall.visiting(table_id, visit.show) as current:
            visit.show(current)
            visit.restore(await self._wiring.store.messages(table_id))
            token = _visit.set(visit)
            try:
                yield
            finally:
                _visit.reset(token)
                await visit.report()

    async def open(self, table: AnyTable, reply: Reply | None = None) -> None:
        """Open a table, with its first message as the answer to the command if there is one."""
        stage = self._add(table)
        with (stage.private_view(0) if table.place.private else stage.board).held():
            try:
                await self._hall.open(table)
            except Exception:
                del self._stages[table.id]
                raise
            if reply:
                await stage.bring_down(reply)

    async def restore(self) -> None:
        """Find the messages of live tables, and of ended ones whose result was not yet shown."""
        rows: defaultdict[str, list[MessageRow]] = defaultdict(list)
        for row in await self._wiring.store.messages():
            rows[row.owner_id].append(row)
        for table in (*self._hall.tables, *await self._hall.archive.unshown(self._hall.shard)):
            self._add(table, restored=True).restore(rows[table.id])

    async def wake(self) -> None:
        """Start the clocks and redraw every table, without a burst of calls."""
        self._catching_up = True
        try:
            await self._hall.wake()
        finally:
            self._catching_up = False
        for stage in self.stages:
            if not stage.table.live:  # Waking has shown the others.
                stage.refresh(Urgency.CATCH_UP)

    def _add(self, table: AnyTable, restored: bool = False) -> Stage:
        face = self._faces[table.engine.key]
        stage = self._stages[table.id] = Stage(self._wiring, table, face, self._pings, self._finish, restored)
        return stage

    def _show(self, table: AnyTable) -> None:
        stage = self._stages.get(table.id) or self._add(table, restored=True)
        stage.show(table, Urgency.CATCH_UP if self._catching_up else None)

    def _finish(self, stage: Stage) -> None:
        if self._stages.pop(stage.table.id, None):
            self._wiring.clock.spawn(self._forget(stage.table))

    async def _forget(self, table: AnyTable) -> None:
        try:
            await self._wiring.store.retire_table(table.id, keep=table.worth_keeping)
        except StoreError as error:
            log.warning("Table %s will be drawn once more at the next start: %s", table.id, error)
