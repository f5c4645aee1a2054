"""Blocks as discord.py's components."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from discord import ChannelType, MediaGalleryItem, SelectOption, ui

from cogs.screens.screen import (
    LONGEST_ENTRY,
    LONGEST_LABEL,
    LONGEST_PLACEHOLDER,
    Button,
    ChannelMenu,
    MemberMenu,
    Menu,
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


def controls(block: Row | Menu | ChannelMenu | RoleMenu | MemberMenu) -> Component:
    if isinstance(block, tuple):
        return ui.ActionRow(*map(_button, block))
    if isinstance(block, ChannelMenu):
        kinds = _TEXT_CHANNELS if block.text_only else _PLACES
        return ui.ActionRow(
            ui.ChannelSelect(
                custom_id=block.id,
                placeholder=_cut(block.placeholder, LONGEST_PLACEHOLDER),
                channel_types=kinds,
            )
        )
    if isinstance(block, RoleMenu):
        return ui.ActionRow(
            ui.RoleSelect(custom_id=block.id, placeholder=_cut(block.placeholder, LONGEST_PLACEHOLDER))
        )
    if isinstance(block, MemberMenu):
        return ui.ActionRow(
            ui.UserSelect(custom_id=block.id, placeholder=_cut(block.placeholder, LONGEST_PLACEHOLDER))
        )
    options = [
        SelectOption(
            label=_cut(entry.label, LONGEST_ENTRY),
            value=entry.value,
            description=entry.description and _cut(entry.description, LONGEST_ENTRY),
            default=entry.chosen,
        )
        for entry in block.entries
    ]
    return ui.ActionRow(
        ui.Select(
            custom_id=block.id, placeholder=_cut(block.placeholder, LONGEST_PLACEHOLDER), options=options
        )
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
