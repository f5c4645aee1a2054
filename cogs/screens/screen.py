"""A message as a value: it can be compared with the last one sent before anything is drawn."""

import gzip
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from discord import ButtonStyle

from render.picture import Picture

BUTTONS_A_ROW = 5
ENTRIES_A_MENU = 25
LONGEST_LABEL, LONGEST_ENTRY, LONGEST_PLACEHOLDER = 80, 100, 150

GOLD = 0xFFC94A
GREEN = 0x3FA58F
GREY = 0x8A8F98


class Button(NamedTuple):
    """A tuple, since boards have dozens and it is made and compared three times as fast as a dataclass."""

    label: str
    id: str | None = None
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None
    enabled: bool = True
    url: str | None = None


@dataclass(frozen=True)
class Entry:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    id: str
    placeholder: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class ChannelMenu:
    id: str
    placeholder: str
    text_only: bool = False
    """Only channels that take a plain post."""


@dataclass(frozen=True)
class MemberMenu:
    id: str
    placeholder: str


@dataclass(frozen=True)
class RoleMenu:
    id: str
    placeholder: str


@dataclass(frozen=True)
class Upload:
    """A file to download; with alt text, an image that is shown."""

    name: str
    data: bytes = field(repr=False)
    alt: str = ""

    @classmethod
    def within(cls, name: str, data: bytes, most_bytes: int) -> "Upload":
        """The file as it is, or compressed if it is over the limit."""
        return cls(name, data) if len(data) <= most_bytes else cls(f"{name}.gz", gzip.compress(data))


Row: TypeAlias = tuple[Button, ...]
AnyMenu: TypeAlias = Menu | ChannelMenu | RoleMenu | MemberMenu
Block: TypeAlias = str | Picture | Upload | Row | AnyMenu


@dataclass(frozen=True)
class Screen:
    blocks: tuple[Block, ...]
    accent: int | None = None
    """The colour of the frame; a screen without one has no frame."""
    ping: tuple[int, ...] = ()
    """The only people whom its mentions notify."""
    pings_once: bool = False
    """Only the first post notifies them, and none that replaces it."""
    ping_role: int | None = None
    page: int | None = None
    """A board or DM whose page changes is posted as a new message."""
    reactions: tuple[str, ...] = ()
    race: bool = False
    """Whether people are racing to answer it. Such a message is never moved down the channel."""
    awaited: int | None = field(default=None, compare=False)
    """The number of the prompt that waits until this screen is known to be shown, if one does."""

    @property
    def pictures(self) -> tuple[Picture, ...]:
        return tuple(block for block in self.blocks if isinstance(block, Picture))

    @property
    def content(self) -> tuple[Block, ...]:
        """All but the controls."""
        return tuple(block for block in self.blocks if isinstance(block, str | Picture | Upload))

    @property
    def control_ids(self) -> list[str]:
        buttons = [button for block in self.blocks if isinstance(block, tuple) for button in block]
        menus = [block for block in self.blocks if isinstance(block, Menu)]
        return [button.id for button in buttons if button.id] + [menu.id for menu in menus]


def screen(*blocks: Block | None, accent: int | None = None, ping: Iterable[int] = ()) -> Screen:
    """A screen of those blocks that are not empty."""
    return Screen(tuple(block for block in blocks if block), accent, tuple(ping))


def rows(buttons: Iterable[Button], width: int = BUTTONS_A_ROW) -> tuple[Row, ...]:
    listed = tuple(buttons)
    return tuple(listed[start : start + width] for start in range(0, len(listed), width))


def menus(control: str, placeholder: str, entries: Sequence[Entry]) -> tuple[Menu, ...]:
    """As many menus as the entries need. Their ids differ by tildes at the end, which mean nothing."""
    return tuple(
        Menu(control + "~" * part, placeholder, tuple(entries[start : start + ENTRIES_A_MENU]))
        for part, start in enumerate(range(0, len(entries), ENTRIES_A_MENU))
    )
