"""Reading a simulated message as a person would."""

from simcord.components import walk_components


def _of_type(message, kind):
    return [part for part in walk_components(message.components) if part["type"] == kind]


def text(message):
    return "\n".join(part["content"] for part in _of_type(message, 10))


def buttons(message):
    return {part.get("label") or part["emoji"]["name"]: part for part in _of_type(message, 2)}


def enabled(message):
    return [label for label, button in buttons(message).items() if not button.get("disabled")]


def menus(message):
    return {part["placeholder"]: part for part in _of_type(message, 3) + _of_type(message, 8)}


def alt(message):
    [gallery] = _of_type(message, 12)
    return gallery["items"][0]["description"]


def verbs(message):
    return {control.split(":")[1] for control in controls(message)}


def controls(message):
    """Each button by its id."""
    return {part["custom_id"]: part for part in _of_type(message, 2) if "custom_id" in part}
