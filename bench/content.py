"""What a message or a screen says, in one form."""

from dataclasses import dataclass

from cogs.screens.ids import ControlId, Verb
from cogs.screens.screen import Menu, Screen
from simulator import reading
from simulator.state import Message

_ALT_TEXT_LIMIT = 1024


@dataclass(frozen=True)
class Content:
    text: str
    alts: tuple[str, ...]
    controls: tuple[str, ...]
    """The ids of those that can be used."""

    @classmethod
    def of_message(cls, message: Message) -> "Content":
        return cls(reading.text(message), tuple(reading.alts(message)), tuple(reading.usable_ids(message)))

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
