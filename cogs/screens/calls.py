"""A call to many people, in as many messages as their names need."""

import math
from collections.abc import Sequence
from dataclasses import replace

from cogs.screens.screen import Screen, screen
from cogs.screens.text import lines, mentions, small
from words import Words

_CALLED_A_MESSAGE = 50
"""Discord pings 100 at most, and half as many names fill a phone."""


def parts_for(people: int) -> range:
    return range(math.ceil(people / _CALLED_A_MESSAGE))


def call_screen(call: str, user_ids: Sequence[int], part: int, page: int, words: Words) -> Screen | None:
    """`None` for a part that is not needed. A new `page` is a new message, which pings again."""
    called = user_ids[part * _CALLED_A_MESSAGE :][:_CALLED_A_MESSAGE]
    if part and not called:
        return None
    return replace(
        screen(lines(call, small(mentions(called, words) if called else "")), ping=called), page=page
    )
