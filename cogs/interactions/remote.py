"""A click on a table that another process owns. Discord sends all clicks in DMs to shard 0."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from cogs.messages.table import TableMessages
from cogs.screens.ids import NO_TABLE
from cogs.services import Services
from db.store import StoreError
from tables.refusals import TableClosed
from tables.shard_events import ShardEvent


@asynccontextmanager
async def remote_table(
    services: Services, table_id: str, user_id: int
) -> AsyncIterator[TableMessages | None]:
    """Lets another process's live table be changed from here, and gives its messages; otherwise `None`."""
    table = None
    if services.shard.count > 1 and table_id != NO_TABLE and table_id not in services.messages.tables:
        with suppress(TableClosed):
            table = await services.tables.find(table_id)
    if table is None or not table.live or services.shard.owns(table.place.guild_id):
        yield None
        return
    messages = await services.messages.of_remote_table(table)
    async with services.tables.reaching(table, messages.show):
        try:
            yield messages
        finally:
            await _tell_owner(services, messages, user_id)


async def _tell_owner(services: Services, messages: TableMessages, user_id: int) -> None:
    """The owner writes the DM once more, so that an answer that arrived late cannot outlast a newer state."""
    seat = messages.table.find_seat(user_id)
    if seat is not None and (dm := messages.dm(seat)) and dm.was_written:
        slot = dm.transport.slot
        event = ShardEvent.MESSAGE.about(messages.table.id, slot, *messages.drafts[slot])
        with suppress(StoreError):
            await services.store.announce(event)
