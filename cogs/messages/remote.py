"""Another process's table, for the length of one click. Discord sends all clicks in DMs to shard 0."""

from contextlib import suppress

from cogs.messages.direct import DirectMessage
from cogs.messages.outbox import Urgency
from cogs.messages.table import TableMessages
from db.store import StoreError
from engines.contract import Seat
from tables.model import AnyTable
from tables.shard_events import ShardEvent


class _AnsweredOnly(DirectMessage):
    """Written as the answer to the click, and never in the background: that is the owner's to do."""

    touched = False

    def refresh(self, urgency: Urgency | None = None) -> None:
        self.touched = True


class RemoteTable(TableMessages):
    def show(self, table: AnyTable, urgency: Urgency | None = None) -> None:
        self.table = table

    def refresh(self, urgency: Urgency | None = None) -> None:
        """The owner does."""

    async def report(self) -> None:
        """The owner writes the DM once more, so an answer that arrived late cannot outlast a newer state."""
        for dm in self.dms.values():
            if isinstance(dm, _AnsweredOnly) and dm.touched:
                with suppress(StoreError):
                    await self.wiring.store.announce(ShardEvent.MESSAGE.about(self.id, dm.slot, *dm.draft))

    def _new_dm(self, seat: Seat) -> DirectMessage:
        return _AnsweredOnly(self, seat)
