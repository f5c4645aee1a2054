"""A screen as the arguments of a discord.py call."""

import io
import logging
from dataclasses import dataclass, field, replace
from typing import Any

import discord

from cogs.messages import components, failures
from cogs.messages.components import Component
from cogs.screens.screen import Block, Screen, Upload
from cogs.screens.text import escape
from render.picture import Picture

log = logging.getLogger(__name__)

ALT_TEXT_LIMIT = 1024
_TEXT_LIMIT = 4000


@dataclass
class Payload:
    """Good for one call: discord.py uses up its files."""

    accent: int | None
    mentions: discord.AllowedMentions
    parts: list[Component] = field(default_factory=list)
    files: list[discord.File] = field(default_factory=list)
    pictures: tuple[Picture, ...] = ()
    """Those that the message will show."""
    keeps_files: bool = False
    needs_files: bool = False

    @property
    def view(self) -> discord.ui.LayoutView:
        return components.layout(self.parts, self.accent)

    def note_failure(self, error: discord.HTTPException) -> None:
        self.needs_files = self.keeps_files and error.code == failures.INVALID_FORM

    def to_send(self) -> dict[str, Any]:
        return {"view": self.view, "files": self.files, "allowed_mentions": self.mentions}

    def to_edit(self) -> dict[str, Any]:
        # A list replaces the old one, so exactly the new pictures remain; without one the old ones do.
        attachments = {} if self.keeps_files else {"attachments": self.files}
        return {"view": self.view, "allowed_mentions": self.mentions, **attachments}


def without_pictures(screen: Screen) -> Screen:
    blocks = tuple(
        _in_words(block, screen) if isinstance(block, Picture) else block for block in screen.blocks
    )
    return replace(screen, blocks=blocks)


async def build(screen: Screen, uploaded: tuple[Picture, ...] = ()) -> Payload:
    """Pictures that are `uploaded` already stay, since a new upload would flicker."""
    users = [discord.Object(user_id) for user_id in screen.ping]
    roles = [discord.Object(screen.ping_role)] if screen.ping_role else []
    mentions = discord.AllowedMentions(everyone=False, roles=roles or False, users=users or False)
    content = Payload(screen.accent, mentions, keeps_files=screen.pictures == uploaded != ())
    content.parts = [await _component(block, screen, content) for block in screen.blocks]
    return content


async def _component(block: Block, screen: Screen, content: Payload) -> Component:
    if isinstance(block, str):
        return components.text(block)
    if isinstance(block, Picture):
        return await _picture(block, screen, content)
    if isinstance(block, Upload):
        content.files.append(discord.File(io.BytesIO(block.data), block.name, description=block.alt or None))
        return components.image(block.name, block.alt) if block.alt else components.download(block.name)
    return components.controls(block)


async def _picture(picture: Picture, screen: Screen, content: Payload) -> Component:
    name, alt = f"picture-{len(content.pictures) + 1}.png", picture.alt[:ALT_TEXT_LIMIT]
    if not content.keeps_files:
        try:
            content.files.append(discord.File(io.BytesIO(await picture.draw()), name, description=alt))
        except Exception:
            log.exception("A picture could not be drawn, so its description is sent")
            return components.text(_in_words(picture, screen))
    content.pictures += (picture,)
    return components.image(name, alt)


def _in_words(picture: Picture, screen: Screen) -> str:
    """Cut to its share of the room that the screen's text leaves."""
    words = "\n".join(f"> {escape(line)}" for line in (picture.words or picture.alt).splitlines())
    left = _TEXT_LIMIT - sum(len(block) for block in screen.blocks if isinstance(block, str))
    room = max(1, left // len(screen.pictures))
    return words if len(words) <= room else words[: room - 1].rstrip("\\") + "…"
