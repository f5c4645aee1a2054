"""A screen as the arguments of a discord.py call."""

import io
import logging
from dataclasses import dataclass, field, replace
from typing import Any

import discord
from discord import ui

from cogs.delivery import failures
from cogs.screens.screen import Block, Button, ChannelMenu, Menu, Screen, Upload
from cogs.screens.text import escape
from render.picture import Picture

log = logging.getLogger(__name__)

ALT_TEXT_LIMIT = 1024
_PLACES = [discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")]


@dataclass
class Payload:
    """Good for one call: discord.py uses up its files."""

    view: ui.LayoutView
    mentions: discord.AllowedMentions
    files: list[discord.File] = field(default_factory=list)
    pictures: tuple[Picture, ...] = ()
    """Those that the message will show."""
    keeps_files: bool = False
    needs_files: bool = False

    def note_failure(self, error: discord.HTTPException) -> None:
        self.needs_files = self.keeps_files and error.code == failures.INVALID_FORM

    def to_send(self) -> dict[str, Any]:
        return {"view": self.view, "files": self.files, "allowed_mentions": self.mentions}

    def to_edit(self) -> dict[str, Any]:
        # A list replaces the old one, so exactly the new pictures remain; without one the old ones do.
        attachments = {} if self.keeps_files else {"attachments": self.files}
        return {"view": self.view, "allowed_mentions": self.mentions, **attachments}


def without_pictures(screen: Screen) -> Screen:
    blocks = tuple(_in_words(block) if isinstance(block, Picture) else block for block in screen.blocks)
    return replace(screen, blocks=blocks)


async def build(screen: Screen, uploaded: tuple[Picture, ...] = ()) -> Payload:
    """Pictures that are `uploaded` already stay, since a new upload would flicker."""
    users = [discord.Object(user_id) for user_id in screen.ping]
    mentions = discord.AllowedMentions(everyone=False, roles=False, users=users or False)
    content = Payload(ui.LayoutView(timeout=None), mentions, keeps_files=screen.pictures == uploaded != ())
    items = [await _item(block, content) for block in screen.blocks]
    for item in items if screen.accent is None else [ui.Container(*items, accent_colour=screen.accent)]:
        content.view.add_item(item)
    # discord.py keeps no stopped view in memory; `cogs.clicks` routes clicks by their ids.
    content.view.stop()
    return content


async def _item(block: Block, content: Payload) -> ui.Item[ui.LayoutView]:
    if isinstance(block, str):
        return ui.TextDisplay(block)
    if isinstance(block, Picture):
        return await _picture(block, content)
    if isinstance(block, Upload):
        content.files.append(discord.File(io.BytesIO(block.data), block.name, description=block.alt or None))
        address = f"attachment://{block.name}"
        if block.alt:
            return ui.MediaGallery(discord.MediaGalleryItem(address, description=block.alt))
        return ui.File(address)
    if isinstance(block, ChannelMenu):
        return ui.ActionRow(
            ui.ChannelSelect(custom_id=block.id, placeholder=block.placeholder, channel_types=_PLACES)
        )
    if isinstance(block, Menu):
        options = [
            discord.SelectOption(label=e.label, value=e.value, description=e.description, default=e.chosen)
            for e in block.entries
        ]
        return ui.ActionRow(ui.Select(custom_id=block.id, placeholder=block.placeholder, options=options))
    return ui.ActionRow(*map(_button, block))


async def _picture(picture: Picture, content: Payload) -> ui.Item[ui.LayoutView]:
    name, alt = f"picture-{len(content.pictures) + 1}.png", picture.alt[:ALT_TEXT_LIMIT]
    if not content.keeps_files:
        try:
            content.files.append(discord.File(io.BytesIO(await picture.draw()), name, description=alt))
        except Exception:
            log.exception("A picture could not be drawn, so its description is sent")
            return ui.TextDisplay(_in_words(picture))
    content.pictures += (picture,)
    return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))


def _in_words(picture: Picture) -> str:
    return "\n".join(f"> {escape(line)}" for line in (picture.words or picture.alt).splitlines())


def _button(button: Button) -> ui.Button[ui.LayoutView]:
    return ui.Button(
        label=button.label or None,
        custom_id=button.id,
        url=button.url,
        style=button.style,
        emoji=button.emoji,
        disabled=not button.enabled,
    )
