"""Follows the hall, and gives each table a stage until its last message is written."""

import logging
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from cogs.delivery.outbox import Urgency
from cogs.delivery.reply import Reply
from cogs.delivery.stage import Stage
from cogs.delivery.surface import Wiring
from cogs.screens.face import AnyFace
from db.store import MessageRow, StoreError
from tables.model import AnyTable
from tables.refusals import TableClosed

log = logging.getLogger(__name__)


class Projector:
    def __init__(self, wiring: Wiring, faces: Mapping[str, AnyFace]) -> None:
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
        if table_id not in self._stages:
            raise TableClosed
        return self._stages[table_id]

    async def open(self, table: AnyTable, reply: Reply) -> None:
        """Open a table, with its lobby as the answer to the command."""
        stage = self._add(table)
        with (stage.private_view(0) if table.place.private else stage.board).held():
            try:
                await self._hall.open(table)
            except Exception:
                del self._stages[table.id]
                raise
            await stage.bring_down(reply)

    async def restore(self) -> None:
        """Find the messages of live tables, and of ended ones whose result was not yet shown."""
        rows: defaultdict[str, list[MessageRow]] = defaultdict(list)
        for row in await self._wiring.store.messages():
            rows[row.table_id].append(row)
        for table_id in {*rows, *(table.id for table in self._hall.tables)}:
            with suppress(TableClosed):
                self._add(await self._hall.find(table_id), restored=True).restore(rows[table_id])

    async def wake(self) -> None:
        """Start the clocks and redraw every table, without a burst of calls."""
        self._catching_up = True
        try:
            await self._hall.wake()
        finally:
            self._catching_up = False
        for stage in sorted(self.stages, key=lambda stage: -stage.table.touched_at):
            stage.refresh(Urgency.CATCH_UP)

    def _add(self, table: AnyTable, restored: bool = False) -> Stage:
        face = self._faces[table.engine.key]
        stage = self._stages[table.id] = Stage(self._wiring, table, face, self._finish, restored)
        return stage

    def _show(self, table: AnyTable) -> None:
        self._stages[table.id].show(table, Urgency.CATCH_UP if self._catching_up else None)

    def _finish(self, stage: Stage) -> None:
        if self._stages.pop(stage.table.id, None):
            self._wiring.clock.spawn(self._forget(stage.table.id))

    async def _forget(self, table_id: str) -> None:
        try:
            await self._wiring.store.forget_messages(table_id)
        except StoreError as error:
            log.warning("Table %s will be drawn once more at the next start: %s", table_id, error)
