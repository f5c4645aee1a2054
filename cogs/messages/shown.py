"""What one message is known to show. Every write to it passes through here."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from cogs.messages import payload, receipts
from cogs.messages.delivery import Delivery
from cogs.messages.payload import Payload
from cogs.messages.reports import Revealing
from cogs.screens.screen import Screen
from render.picture import Picture

T = TypeVar("T")


class Shown:
    def __init__(self, delivery: Delivery, owner_id: str) -> None:
        self._delivery = delivery
        self._owner_id = owner_id
        self.screen: Screen | None = None
        """The last one that Discord confirmed, unless another write has begun since."""
        self.since = 0
        self.needs_write = False
        """The message is to be written even if its screen has not changed."""
        self._pictures: tuple[Picture, ...] = ()
        self.controls_since: dict[str, int | None] = {}
        """When each control came onto the message, by id. Not known for those of the first write."""

    def forget(self) -> None:
        """What the message shows is not known."""
        self.screen, self._pictures, self.needs_write = None, (), True

    async def send(
        self, screen: Screen, call: Callable[[Payload], Awaitable[T]], new_message: bool = False
    ) -> T:
        """`call` fails by raising, or by giving `None`."""
        delivery = self._delivery
        kept = self._pictures if delivery.may_omit_pictures and not new_message else ()
        content = await payload.build(screen, kept)
        self.screen, self._pictures = None, ()
        new_controls = self._note_controls(screen)
        confirmed: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

        def confirm() -> None:
            if not confirmed.done():
                self.since = delivery.clock.now()
                self.controls_since.update(dict.fromkeys(new_controls, self.since))
                confirmed.set_result(True)

        reveal = None
        if screen.race and screen.awaited is not None:
            reveal = asyncio.create_task(
                delivery.report(Revealing(self._owner_id, screen.awaited, confirmed))
            )
        try:
            with receipts.told_to(confirm):
                result = await call(content)
            if result:
                confirm()
                self.screen, self._pictures = screen, content.pictures
            return result
        except discord.HTTPException as error:
            content.note_failure(error)
            raise
        finally:
            if content.needs_files:
                delivery.may_omit_pictures, self.needs_write = False, True
            if not confirmed.done():
                confirmed.set_result(False)
            if reveal:
                await reveal

    def _note_controls(self, screen: Screen) -> list[str]:
        """Gives the new ones. Until the write is confirmed, they count as shown from its start."""
        known, now = self.controls_since, self._delivery.clock.now()
        self.controls_since = {one: known.get(one, now if known else None) for one in screen.control_ids}
        return [one for one in self.controls_since if known and one not in known]
