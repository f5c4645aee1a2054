"""Blocks as discord.py's components."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from discord import ChannelType, MediaGalleryItem, SelectOption, ui

from cogs.screens.screen import (
    LONGEST_ENTRY,
    LONGEST_LABEL,
    LONGEST_PLACEHOLDER,
    AnyMenu,
    Button,
    ChannelMenu,
    Entry,
    MemberMenu,
    RoleMenu,
    Row,
)

Component: TypeAlias = ui.Item[Any]

_TEXT_CHANNELS = [ChannelType.text, ChannelType.news]
_PLACES = [
    *_TEXT_CHANNELS,
    ChannelType.voice,
    ChannelType.stage_voice,
    ChannelType.forum,
    ChannelType.media,
]


def layout(components: Sequence[Component], accent: int | None) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    for component in components if accent is None else [ui.Container(*components, accent_colour=accent)]:
        view.add_item(component)
    view.stop()  # discord.py keeps no stopped view in memory. Clicks are routed by their ids instead.
    return view


def text(content: str) -> Component:
    return ui.TextDisplay(content)


def image(file_name: str, alt: str) -> Component:
    return ui.MediaGallery(MediaGalleryItem(f"attachment://{file_name}", description=alt))


def download(file_name: str) -> Component:
    return ui.File(f"attachment://{file_name}")


def controls(block: Row | AnyMenu) -> Component:
    return ui.ActionRow(*map(_button, block)) if isinstance(block, tuple) else ui.ActionRow(_menu(block))


def _menu(menu: AnyMenu) -> Component:
    placeholder = _cut(menu.placeholder, LONGEST_PLACEHOLDER)
    match menu:
        case ChannelMenu():
            kinds = _TEXT_CHANNELS if menu.text_only else _PLACES
            return ui.ChannelSelect(custom_id=menu.id, placeholder=placeholder, channel_types=kinds)
        case RoleMenu():
            return ui.RoleSelect(custom_id=menu.id, placeholder=placeholder)
        case MemberMenu():
            return ui.UserSelect(custom_id=menu.id, placeholder=placeholder)
    return ui.Select(custom_id=menu.id, placeholder=placeholder, options=list(map(_option, menu.entries)))


def _option(entry: Entry) -> SelectOption:
    return SelectOption(
        label=_cut(entry.label, LONGEST_ENTRY),
        value=entry.value,
        description=entry.description and _cut(entry.description, LONGEST_ENTRY),
        default=entry.chosen,
    )


def _button(button: Button) -> Component:
    return ui.Button(
        label=_cut(button.label, LONGEST_LABEL) or None,
        custom_id=button.id,
        style=button.style,
        emoji=button.emoji,
        disabled=not button.enabled,
        url=button.url,
    )


def _cut(text: str, most: int) -> str:
    """Names and translations may make a text too long, and Discord would refuse the whole message."""
    return text if len(text) <= most else f"{text[: most - 1]}…"
