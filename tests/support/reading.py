"""Reading a simulated message as a person would."""

from simulator.reading import alts, buttons, components, menus, text
from simulator.reading import buttons_by_id as controls

__all__ = ["alt", "buttons", "components", "controls", "enabled", "menus", "text", "verbs"]


def enabled(message):
    return [label for label, button in buttons(message).items() if not button.get("disabled")]


def alt(message):
    [description] = alts(message)
    return description


def verbs(message):
    return {control.split(":")[1] for control in controls(message)}
