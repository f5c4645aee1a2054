"""Another process's table, for the length of one click. Discord sends all clicks in DMs to shard 0."""

from contextlib import suppress

from cogs.delivery.direct import DirectMessage
from cogs.delivery.outbox import Urgency
from cogs.delivery.stage import Stage
from db.store import StoreError
from engines.contract import Seat
from tables.model import AnyTable
from tables.news import News


class _AnsweredOnly(DirectMessage):
    """Written as the answer to the click, and never in the background: that is the owner's to do."""

    touched = False

    def refresh(self, urgency: Urgency | None = None) -> None:
        self.touched = True


class Visit(Stage):
    def show(self, table: AnyTable, urgency: Urgency | None = None) -> None:
        self.table = table

    def refresh(self, urgency: Urgency | None = None) -> None:
        """The owner does."""

    async def report(self) -> None:
        """The owner writes the DM once more, so an answer that arrived late cannot outlast a newer state."""
        for dm in self.dms.values():
            if isinstance(dm, _AnsweredOnly) and dm.touched:
                with suppress(StoreError):
                    await self.wiring.store.announce(News.MESSAGE.about(self.id, dm.slot, *dm.draft))

    def _new_dm(self, seat: Seat) -> DirectMessage:
        return _AnsweredOnly(self, seat)
