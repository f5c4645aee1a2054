"""When a message is posted anew at the foot of its channel, instead of being edited."""

from cogs.messages.channel_transport import ChannelTransport
from cogs.messages.synced import SyncedMessage
from tables.clock import HOUR

BURIED_UNDER = 6
"""Messages below a board: about a phone's screen of chat."""
_OLD_AFTER = HOUR
"""Discord rations the edits of messages older than this."""


def move_down_if_due(message: SyncedMessage[ChannelTransport], now: int) -> None:
    """A buried or old message moves with the next change that shows, not while people only chat."""
    transport = message.transport
    if transport.message_id is None:
        return
    age = now - transport.posted_at
    if (transport.messages_below >= BURIED_UNDER or age > _OLD_AFTER) and (
        screen := message.changed_screen()
    ):
        # A race moves only as its next card comes, and one with reactions has a new message for each card.
        stays = screen.race and screen.awaited is None
        transport.move_down |= not (stays or screen.reactions or transport.has_reactions)
