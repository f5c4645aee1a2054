"""Reading a simulated message."""

from dataclasses import dataclass
from typing import Any

from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.enums import ComponentType

from cogs.screens.ids import ControlId, Verb
from cogs.screens.screen import Menu, Screen

_ALT_TEXT_LIMIT = 1024


@dataclass(frozen=True)
class Content:
    """What a message says, in a form in which it can be compared with a `Screen`."""

    text: str
    alts: tuple[str, ...]
    controls: tuple[str, ...]
    """The ids of those that can be used."""

    @classmethod
    def of_message(cls, message: Message) -> "Content":
        parts: list[Any] = list(walk_components(message.components))
        galleries = (part for part in parts if part["type"] == ComponentType.MEDIA_GALLERY)
        return cls(
            "\n".join(part["content"] for part in parts if part["type"] == ComponentType.TEXT_DISPLAY),
            tuple(item["description"] for gallery in galleries for item in gallery["items"]),
            tuple(part["custom_id"] for part in parts if "custom_id" in part and not part.get("disabled")),
        )

    @classmethod
    def of_screen(cls, screen: Screen) -> "Content":
        controls = []
        for block in screen.blocks:
            if isinstance(block, Menu):
                controls.append(block.id)
            elif isinstance(block, tuple):
                controls += [button.id for button in block if button.id and button.enabled]
        return cls(
            "\n".join(block for block in screen.blocks if isinstance(block, str)),
            tuple(picture.alt[:_ALT_TEXT_LIMIT] for picture in screen.pictures),
            tuple(controls),
        )

    def offers(self, *verbs: Verb) -> dict[str, ControlId]:
        parsed = ((text, ControlId.parse(text)) for text in self.controls)
        return {text: control for text, control in parsed if control and control.verb in verbs}


def bots_messages(messages: dict[int, Message], bot_id: int) -> list[Message]:
    """Those with a picture, oldest first."""
    return [one for one in messages.values() if one.author_id == bot_id and one.attachments]
