"""The options of a slash command, checked and typed as Discord's client does before it sends them."""

from collections.abc import Mapping
from typing import Any

from simcord.enums import OptionType


class BadOption(Exception):
    """The text is for the person."""


def read_options(
    command: str, declared: list[dict[str, Any]], typed: Mapping[str, str]
) -> list[dict[str, Any]]:
    """The value of a person or channel stays as it was typed."""
    by_name = {option["name"]: option for option in declared}
    if unknown := typed.keys() - by_name.keys():
        raise BadOption(f"/{command} has no option {min(unknown)}. It has: {', '.join(by_name) or 'none'}.")
    if lacking := [name for name, option in by_name.items() if option.get("required") and name not in typed]:
        raise BadOption(f"/{command} needs a value for {lacking[0]}.")
    return [
        {"name": name, "type": by_name[name]["type"], "value": _read_value(by_name[name], text)}
        for name, text in typed.items()
    ]


def _read_value(option: dict[str, Any], text: str) -> object:
    if choices := option.get("choices"):
        for choice in choices:
            if text.casefold() in (choice["name"].casefold(), str(choice["value"]).casefold()):
                return choice["value"]
        raise BadOption(f"{option['name']} is one of: {', '.join(choice['name'] for choice in choices)}.")
    if option["type"] in (OptionType.STRING, OptionType.USER, OptionType.CHANNEL, OptionType.ROLE):
        return text
    if option["type"] == OptionType.BOOLEAN and text.lower() in ("true", "false"):
        return text.lower() == "true"
    if option["type"] == OptionType.INTEGER and text.isdecimal():
        least, most = option.get("min_value", 0), option.get("max_value", 2**53)
        if not least <= int(text) <= most:
            raise BadOption(f"{option['name']} is from {least} to {most}.")
        return int(text)
    raise BadOption(f"{text} is no value for {option['name']}.")
