"""A message as an interaction's token reaches it: with no rights in the channel, for 15 minutes."""

from collections import UserString
from dataclasses import dataclass, field
from typing import cast

import discord

from cogs.messages.payload import Payload

# discord.py offers this route only on an `Interaction`, which a restart loses. A webhook's methods reach it
# too, since they put any id but a `str` into the path as it is. `tests/bot/test_tokens.py` guards that.
_ORIGINAL = cast(int, UserString("@original"))


@dataclass(frozen=True)
class TokenMessage:
    token: str = field(repr=False)
    expires: int
    id: int
    is_original: bool = True
    """It is the interaction's first answer, or the message that was clicked; otherwise a follow-up."""

    async def edit(self, client: discord.Client, content: Payload) -> discord.Message:
        message_id = _ORIGINAL if self.is_original else self.id
        return await _webhook(client, self.token).edit_message(message_id, **content.to_edit())

    async def follow_up(self, client: discord.Client, content: Payload) -> "TokenMessage":
        """A new public message, by the same token."""
        webhook = _webhook(client, self.token)
        webhook.type = discord.WebhookType.application
        sent = await webhook.send(**content.to_send(), wait=True)
        return TokenMessage(self.token, self.expires, sent.id, is_original=False)

    async def delete(self, client: discord.Client) -> None:
        await _webhook(client, self.token).delete_message(_ORIGINAL if self.is_original else self.id)


async def find_message(client: discord.Client, token: str, expires: int, message_id: int) -> TokenMessage:
    """Asks Discord which kind it is. A follow-up's original may be the public board that was clicked."""
    try:
        is_original = (await _webhook(client, token).fetch_message(_ORIGINAL)).id == message_id
    except discord.NotFound:  # A follow-up outlives an original that has been deleted.
        is_original = False
    return TokenMessage(token, expires, message_id, is_original)


async def delete_original(client: discord.Client, token: str) -> None:
    """For an answer whose id never came back."""
    await _webhook(client, token).delete_message(_ORIGINAL)


def _webhook(client: discord.Client, token: str) -> discord.Webhook:
    assert client.application_id is not None
    return discord.Webhook.partial(client.application_id, token, client=client)
