"""A short message beside the board, which is there only while it is true."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cogs.messages.outbox import Urgency
from cogs.messages.posted import Posted
from cogs.screens.screen import Screen

if TYPE_CHECKING:
    from cogs.messages.table import TableMessages


class Notice(Posted["TableMessages"]):
    _urgency = Urgency.OTHER

    def __init__(self, stage: "TableMessages", slot: str, compose: Callable[[], Screen | None]) -> None:
        super().__init__(stage, slot, stage.table.place.channel_id)
        self._compose = compose

    def compose(self) -> Screen | None:
        screen = self._compose()
        return screen if screen and self._stage.can_post else None

    def _occasion(self) -> object:
        table = self._stage.table
        return (table.prompt.number, table.game.asked_at) if table.game else table.touched_at
