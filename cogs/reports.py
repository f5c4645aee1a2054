"""Turns what writing messages finds out into changes of tables and nights."""

import logging
from contextlib import suppress

from cogs.messages.reports import (
    AllWritten,
    CannotShow,
    ChannelGone,
    OutOfReach,
    PromptShown,
    Report,
    Revealing,
)
from db.store import Store, StoreError
from tables import play
from tables.crowd import steps as crowd_steps
from tables.crowd.live_crowds import LiveCrowds
from tables.live_tables import LiveTables
from tables.night import steps
from tables.night.live_nights import LiveNights
from tables.refusals import CrowdOver, NightOver, TableClosed
from tables.schedule import steps as schedule_steps
from tables.schedule.live_schedules import LiveSchedules
from tables.schedule.refusals import NoSchedule

log = logging.getLogger(__name__)


class ReportHandler:
    def __init__(
        self,
        tables: LiveTables,
        nights: LiveNights,
        crowds: LiveCrowds,
        schedules: LiveSchedules,
        store: Store,
    ) -> None:
        self._tables = tables
        self._nights = nights
        self._schedules = schedules
        self._crowds = crowds
        self._store = store

    async def handle(self, report: Report) -> None:
        """A report about something that has ended meanwhile changes nothing."""
        with suppress(TableClosed, NightOver, CrowdOver):
            match report:
                case Revealing(table_id, prompt, confirmed):
                    await self._tables.hold_for_reveal(table_id, prompt, confirmed)
                case PromptShown(table_id, prompt, at):
                    with suppress(CrowdOver):
                        await self._crowds.change(table_id, crowd_steps.confirm_shown, prompt, at)
                    await self._tables.change(table_id, play.confirm_shown, prompt, at)
                case CannotShow(owner_id):
                    # A table that cannot be seen must not cost anybody a turn. A night just goes on.
                    await self._tables.change(owner_id, play.stop_clocks)
                case OutOfReach(table_id):
                    await self._tables.change(table_id, play.wait_for_tap)
                case ChannelGone(owner_id):
                    with suppress(NoSchedule):
                        await self._schedules.change(owner_id, schedule_steps.end_without_channel)
                    with suppress(TableClosed):
                        await self._tables.change(owner_id, play.end_without_channel)
                    with suppress(CrowdOver):
                        await self._crowds.change(owner_id, crowd_steps.end)
                    await self._nights.change(owner_id, steps.end_without_channel)
                case AllWritten(owner_id, worth_keeping):
                    await self._forget_messages(owner_id, worth_keeping)

    async def _forget_messages(self, owner_id: str, worth_keeping: bool) -> None:
        try:
            await self._store.retire_table(owner_id, keep=worth_keeping)
        except StoreError as error:
            log.warning("The messages of %s will be written once more at the next start: %s", owner_id, error)
