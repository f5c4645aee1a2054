"""Small pieces of message text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from render.kit.names import ShownPlayer, picture_names, seat_label
from tables.clock import SECOND
from tables.players import Computer, FormerPerson, Player
from words import Words

_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#@:/-]|(?<=\d)\.")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def escape(text: str) -> str:
    """Somebody's text as text: no markdown, mention, link or emoji code comes alive."""
    text = _MARKUP.sub(lambda match: f"\\{match[0]}", _DIRECTION_CONTROLS.sub("", text))
    # Discord looks for these two before it reads backslashes.
    return re.sub("@(?=everyone|here)", "@\u200b", text)


def bold_name(name: str) -> str:
    text = escape(name)
    # Isolated, a right-to-left name cannot turn the sentence around it.
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in name):
        text = f"\u2068{text}\u2069"
    return f"**{text}**"


def shown_player(player: Player, words: Words) -> ShownPlayer:
    if isinstance(player, FormerPerson):
        return ShownPlayer(words("Former player"))
    return ShownPlayer(player.name, player.level if isinstance(player, Computer) else None)


def listing(items: Iterable[str], last: str = "and") -> str:
    *earlier, final = items
    return f"{', '.join(earlier)} {last} {final}" if earlier else final


def mentions(user_ids: Sequence[int]) -> str:
    return listing(f"<@{user_id}>" for user_id in user_ids) if user_ids else ""


def channels(channel_ids: Iterable[int]) -> str:
    return ", ".join(f"<#{channel_id}>" for channel_id in channel_ids)


def name_key(names: Sequence[str], longest: int | None = None) -> str:
    """Ties each label in a picture to the name that could not be drawn."""
    return " · ".join(
        f"{shown} is {bold_name(name[:longest])}"
        for seat, (name, shown) in enumerate(zip(names, picture_names(names), strict=True))
        if shown == seat_label(seat) != name
    )


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def span(allowed: range, noun: str) -> str:
    if len(allowed) == 1:
        return counted(allowed[0], noun)
    return f"{allowed[0]} {'or' if len(allowed) == 2 else 'to'} {allowed[-1]} {noun}s"


def duration(seconds: int) -> str:
    unit, size = next((unit, size) for unit, size in _UNITS if seconds % size == 0)
    return counted(seconds // size, unit)


def countdown(moment: int) -> str:
    """Discord counts this down by itself, with no edit."""
    return f"<t:{moment // SECOND}:R>"


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def small(text: str) -> str:
    return f"-# {text}" if text else ""


def stopwatch(time: int) -> str:
    return f"{time / SECOND:.2f} s"
