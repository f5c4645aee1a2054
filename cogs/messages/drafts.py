"""The half-made moves on a table's messages. They are stored, so that a restart keeps them."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from cogs.messages.delivery import Delivery
from db.store import MessageRow, StoreError

DRAFT_SLOT = "draft of "
"""With a message's slot after it, the row that holds that message's draft."""


class HeldDraft(NamedTuple):
    """It is shown until its prompt is over."""

    prompt: int = -1
    text: str = ""


class Drafts:
    """By slot."""

    def __init__(self, delivery: Delivery, table_id: str) -> None:
        self._delivery = delivery
        self._table_id = table_id
        self._drafts: dict[str, HeldDraft] = {}
        self._saving = asyncio.Lock()

    def __getitem__(self, slot: str) -> HeldDraft:
        return self._drafts.get(slot, HeldDraft())

    def __setitem__(self, slot: str, draft: HeldDraft) -> None:
        if draft.text or self[slot].text:
            self._drafts[slot] = draft
            self._delivery.clock.spawn(self._save(slot))

    def restore(self, row: MessageRow) -> None:
        """Format 1 kept a private view's draft in that view's own row, and a draft's row overrides it."""
        prompt, _, text = (row.draft or "").partition(" ")
        slot = row.slot.removeprefix(DRAFT_SLOT)
        if prompt and (slot != row.slot or slot not in self._drafts):
            self._drafts[slot] = HeldDraft(int(prompt), text)

    async def _save(self, slot: str) -> None:
        async with self._saving:
            row = MessageRow(self._table_id, DRAFT_SLOT + slot, None, None, draft="{} {}".format(*self[slot]))
            with suppress(StoreError):  # Then only a restart would lose it.
                await self._delivery.store.save_message(row)
