"""Clicks that their person did not mean: the rest of a double tap, and a click delivered twice."""

from collections import OrderedDict
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

import discord

TIME_TO_SEE = 350
"""Milliseconds that a person needs to see a change and tap on it."""
_REMEMBERED = 1000

K = TypeVar("K")
V = TypeVar("V")


class Repeat(Enum):
    SECOND_TAP = auto()
    """The same control once more."""
    STRAY = auto()
    """A third tap or later, or one on a control that the first tap brought under the finger."""


@dataclass
class _Tap:
    at: int
    custom_id: str
    value: str
    message: discord.Message
    """As it was when tapped."""
    is_repeated: bool = False


class Repeats:
    def __init__(self) -> None:
        self._interactions: OrderedDict[int, None] = OrderedDict()
        self._taps: OrderedDict[tuple[int, int], _Tap] = OrderedDict()
        """Each person's last meant tap on a message."""

    def is_delivered_again(self, interaction: discord.Interaction) -> bool:
        is_known = interaction.id in self._interactions
        _remember(self._interactions, interaction.id, None)
        return is_known

    def judge(self, interaction: discord.Interaction, custom_id: str, value: str, now: int) -> Repeat | None:
        """`None` for a tap that stands by itself."""
        assert interaction.message is not None
        key = interaction.user.id, interaction.message.id
        if (last := self._taps.get(key)) and 0 <= now - last.at < TIME_TO_SEE:
            if (custom_id, value) == (last.custom_id, last.value):
                repeat, last.is_repeated = Repeat.STRAY if last.is_repeated else Repeat.SECOND_TAP, True
                return repeat
            if custom_id in _controls(interaction.message) - _controls(last.message):
                return Repeat.STRAY
        _remember(self._taps, key, _Tap(now, custom_id, value, interaction.message))
        return None


def _controls(message: discord.Message) -> set[str | None]:
    items = discord.ui.LayoutView.from_message(message, timeout=None).walk_children()
    return {getattr(item, "custom_id", None) for item in items}


def _remember(newest: OrderedDict[K, V], key: K, value: V) -> None:
    newest[key] = value
    newest.move_to_end(key)
    if len(newest) > _REMEMBERED:
        newest.popitem(last=False)
