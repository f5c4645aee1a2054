"""Blocks as Discord's component JSON.

discord.py's own classes refer to each other in cycles, and collecting those stalled a busy bot.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

from discord import ButtonStyle, ChannelType, ComponentType, ui

from cogs.screens.screen import Button, ChannelMenu, Entry, Menu, Row

Component: TypeAlias = dict[str, Any]

_PLACES = [ChannelType[kind].value for kind in ("text", "news", "voice", "forum")]


class Layout(ui.LayoutView):
    def __init__(self, components: Sequence[Component], accent: int | None) -> None:
        super().__init__(timeout=None)
        self._components = list(components)
        if accent is not None:
            self._components = [_of(ComponentType.container, components=components, accent_color=accent)]
        # discord.py keeps no stopped view in memory; `cogs.interactions.router` routes clicks by their ids.
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def text(content: str) -> Component:
    return _of(ComponentType.text_display, content=content)


def image(file_name: str, alt: str) -> Component:
    return _of(ComponentType.media_gallery, items=[{"media": _attached(file_name), "description": alt}])


def download(file_name: str) -> Component:
    return _of(ComponentType.file, file=_attached(file_name))


def controls(block: Row | Menu | ChannelMenu) -> Component:
    if isinstance(block, tuple):
        return _of(ComponentType.action_row, components=[_button(button) for button in block])
    if isinstance(block, Menu):
        menu = _of(ComponentType.select, options=[_option(entry) for entry in block.entries])
    else:
        menu = _of(ComponentType.channel_select, channel_types=_PLACES)
    menu |= _given(custom_id=block.id, placeholder=block.placeholder, min_values=1, max_values=1)
    return _of(ComponentType.action_row, components=[menu])


def _button(button: Button) -> Component:
    return _of(
        ComponentType.button,
        style=(ButtonStyle.link if button.url else button.style).value,
        label=button.label,
        custom_id=button.id,
        url=button.url,
        emoji=button.emoji and {"name": button.emoji},
        disabled=not button.enabled,
    )


def _option(entry: Entry) -> Component:
    return _given(label=entry.label, value=entry.value, description=entry.description, default=entry.chosen)


def _attached(file_name: str) -> Component:
    return {"url": f"attachment://{file_name}"}


def _of(kind: ComponentType, **fields: object) -> Component:
    return _given(type=kind.value, **fields)


def _given(**fields: object) -> Component:
    return {name: value for name, value in fields.items() if value}
