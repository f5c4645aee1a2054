"""Messages in one channel that belong together, each in a slot of its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from cogs.messages.channel_transport import ChannelTransport
from cogs.messages.synced import SyncedMessage
from db.store import MessageRow


class MessageGroup(ABC):
    @abstractmethod
    def posted(self) -> list[SyncedMessage[ChannelTransport]]: ...

    @property
    def up_to_date(self) -> bool:
        return all(message.up_to_date for message in self.posted())

    def restore(self, rows: Iterable[MessageRow]) -> None:
        by_slot = {message.transport.slot: message for message in self.posted()}
        for row in rows:
            if message := by_slot.get(row.slot):
                message.transport.restore(row)
                message.forget_content()
