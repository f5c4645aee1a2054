"""Follows the hall, and gives each table a stage until its last message is written."""

import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar

from cogs.messages.outbox import Urgency
from cogs.messages.remote import RemoteTable
from cogs.messages.reply import Reply
from cogs.messages.synced import Wiring
from cogs.messages.table import TableMessages
from cogs.screens.ids import NO_TABLE
from cogs.screens.presenter import AnyPresenter
from db.store import MessageRow, StoreError
from tables.model import AnyTable
from tables.pings import Pings
from tables.refusals import TableClosed

log = logging.getLogger(__name__)

_visit: ContextVar[RemoteTable | None] = ContextVar("visit", default=None)


class MessageSync:
    def __init__(self, wiring: Wiring, presenters: Mapping[str, AnyPresenter], pings: Pings) -> None:
        self._pings = pings
        self._wiring = wiring
        self._tables = wiring.tables
        self._presenters = presenters
        self._stages: dict[str, TableMessages] = {}
        self._catching_up = False
        wiring.tables.listeners.append(self._show)

    @property
    def stages(self) -> list[TableMessages]:
        return list(self._stages.values())

    def stage(self, table_id: str) -> TableMessages:
        visit = _visit.get()
        return visit if visit and visit.id == table_id else self.own_stage(table_id)

    def own_stage(self, table_id: str) -> TableMessages:
        if table_id not in self._stages:
            raise TableClosed
        return self._stages[table_id]

    @asynccontextmanager
    async def reaching(self, table_id: str) -> AsyncIterator[None]:
        """Makes `stage` work for another process's table, within this task."""
        table = None
        if self._tables.shard.count > 1 and table_id != NO_TABLE and table_id not in self._stages:
            with suppress(TableClosed):
                table = await self._tables.find(table_id)
        if table is None or not table.live or self._tables.shard.owns(table.place.guild_id):
            yield
            return
        visit = RemoteTable(
            self._wiring, table, self._presenters[table.engine.key], self._pings, lambda stage: None
        )
        async with self._tables.visiting(table_id, visit.show) as current:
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
                await self._tables.open(table)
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
        for table in (*self._tables.all, *await self._tables.storage.unshown(self._tables.shard)):
            self._add(table, restored=True).restore(rows[table.id])

    async def wake(self) -> None:
        """Start the clocks and redraw every table, without a burst of calls."""
        self._catching_up = True
        try:
            await self._tables.wake()
        finally:
            self._catching_up = False
        for stage in self.stages:
            if not stage.table.live:  # Waking has shown the others.
                stage.refresh(Urgency.CATCH_UP)

    def _add(self, table: AnyTable, restored: bool = False) -> TableMessages:
        presenter = self._presenters[table.engine.key]
        stage = self._stages[table.id] = TableMessages(
            self._wiring, table, presenter, self._pings, self._finish, restored
        )
        return stage

    def _show(self, table: AnyTable) -> None:
        stage = self._stages.get(table.id) or self._add(table, restored=True)
        stage.show(table, Urgency.CATCH_UP if self._catching_up else None)

    def _finish(self, stage: TableMessages) -> None:
        if self._stages.pop(stage.table.id, None):
            self._wiring.clock.spawn(self._forget(stage.table))

    async def _forget(self, table: AnyTable) -> None:
        try:
            await self._wiring.store.retire_table(table.id, keep=table.worth_keeping)
        except StoreError as error:
            log.warning("Table %s will be drawn once more at the next start: %s", table.id, error)
