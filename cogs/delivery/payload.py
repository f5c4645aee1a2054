"""A screen as the arguments of a discord.py call."""

import io
import logging
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from cogs.screens.screen import Block, Button, Menu, Screen
from cogs.screens.text import escape
from render.picture import Picture

log = logging.getLogger(__name__)

ALT_TEXT_LIMIT = 1024


@dataclass
class Payload:
    """Good for one call: discord.py uses up its files."""

    view: ui.LayoutView
    files: list[discord.File]
    mentions: discord.AllowedMentions

    def to_send(self) -> dict[str, Any]:
        return {"view": self.view, "files": self.files, "allowed_mentions": self.mentions}

    def to_edit(self) -> dict[str, Any]:
        # The list replaces the old one, so exactly the new pictures remain.
        return {"view": self.view, "attachments": self.files, "allowed_mentions": self.mentions}


def without_pictures(screen: Screen) -> Screen:
    blocks = tuple(_in_words(block) if isinstance(block, Picture) else block for block in screen.blocks)
    return Screen(blocks, screen.accent, screen.ping)


async def build(screen: Screen) -> Payload:
    files: list[discord.File] = []
    items = [await _item(block, files) for block in screen.blocks]
    view = ui.LayoutView(timeout=None)
    for item in items if screen.accent is None else [ui.Container(*items, accent_colour=screen.accent)]:
        view.add_item(item)
    # discord.py keeps no stopped view in memory; `cogs.clicks` routes clicks by their ids.
    view.stop()
    users = [discord.Object(user_id) for user_id in screen.ping]
    return Payload(view, files, discord.AllowedMentions(everyone=False, roles=False, users=users or False))


async def _item(block: Block, files: list[discord.File]) -> ui.Item[ui.LayoutView]:
    if isinstance(block, str):
        return ui.TextDisplay(block)
    if isinstance(block, Picture):
        return await _picture(block, files)
    if isinstance(block, Menu):
        options = [
            discord.SelectOption(label=e.label, value=e.value, description=e.description, default=e.chosen)
            for e in block.entries
        ]
        return ui.ActionRow(ui.Select(custom_id=block.id, placeholder=block.placeholder, options=options))
    return ui.ActionRow(*map(_button, block))


async def _picture(picture: Picture, files: list[discord.File]) -> ui.Item[ui.LayoutView]:
    try:
        png = await picture.draw()
    except Exception:
        log.exception("A picture could not be drawn, so its description is sent")
        return ui.TextDisplay(_in_words(picture))
    name, alt = f"picture-{len(files) + 1}.png", picture.alt[:ALT_TEXT_LIMIT]
    files.append(discord.File(io.BytesIO(png), name, description=alt))
    return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))


def _in_words(picture: Picture) -> str:
    return "\n".join(f"> {escape(line)}" for line in picture.alt.splitlines())


def _button(button: Button) -> ui.Button[ui.LayoutView]:
    return ui.Button(
        label=button.label or None,
        custom_id=button.id,
        url=button.url,
        style=button.style,
        emoji=button.emoji,
        disabled=not button.enabled,
    )
