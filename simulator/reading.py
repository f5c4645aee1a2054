"""Reading a message of components as a person would."""

from typing import Any, TypeAlias

from simcord.components import walk_components
from simcord.enums import ComponentType

from simulator.state import Message

Component: TypeAlias = dict[str, Any]


def components(message: Message) -> list[Component]:
    """All of them, nested ones too, from top to bottom."""
    return list(walk_components(message.components))


def _of_type(message: Message, *kinds: ComponentType) -> list[Component]:
    return [part for part in components(message) if part["type"] in kinds]


def text(message: Message) -> str:
    return "\n".join(part["content"] for part in _of_type(message, ComponentType.TEXT_DISPLAY))


def alts(message: Message) -> list[str]:
    """The alt text of each picture."""
    galleries = _of_type(message, ComponentType.MEDIA_GALLERY)
    return [item["description"] for gallery in galleries for item in gallery["items"]]


def buttons(message: Message) -> dict[str, Component]:
    """By label, or by emoji where there is none."""
    return {
        part.get("label") or part["emoji"]["name"]: part for part in _of_type(message, ComponentType.BUTTON)
    }


def buttons_by_id(message: Message) -> dict[str, Component]:
    return {
        part["custom_id"]: part for part in _of_type(message, ComponentType.BUTTON) if "custom_id" in part
    }


def menus(message: Message) -> dict[str, Component]:
    """By placeholder."""
    found = _of_type(
        message,
        ComponentType.STRING_SELECT,
        ComponentType.CHANNEL_SELECT,
        ComponentType.ROLE_SELECT,
        ComponentType.USER_SELECT,
    )
    return {part["placeholder"]: part for part in found}


def control(message: Message, custom_id: str) -> Component:
    """Empty if the message has none with this id."""
    return next((part for part in components(message) if part.get("custom_id") == custom_id), {})


def usable_ids(message: Message) -> list[str]:
    return [
        part["custom_id"] for part in components(message) if "custom_id" in part and not part.get("disabled")
    ]
