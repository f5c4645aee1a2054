"""What a person does in a Discord client.

simcord's own actors wait until the bot is idle and may not overlap. These acts
send the same events and return at once, as they do on Discord.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from simcord import interactions
from simcord.backend import Backend, serializers
from simcord.backend.access import channel_accessible, message_accessible
from simcord.backend.models import Interaction, Message
from simcord.enums import ComponentType, InteractionType, OptionType


class CannotDo(Exception):
    """Discord's client would not allow it. The text is for the person."""


@dataclass(frozen=True)
class Person:
    backend: Backend
    id: int

    def say(self, channel_id: int, text: str) -> None:
        self._require_access(channel_id)
        self.backend.create_message(channel_id, self.id, text)

    def commands(self, channel_id: int) -> dict[str, tuple[dict[str, Any], dict[str, Any]]]:
        """Each slash command on offer here, by its full name: its root and its leaf."""
        return {
            " ".join(path): (root, leaf)
            for root in self.backend.visible_commands(user_id=self.id, channel_id=channel_id)
            for path, leaf in interactions.command_leaves(root)
        }

    def slash(self, channel_id: int, name: str, typed: Mapping[str, str] | None = None) -> Interaction:
        self._require_access(channel_id)
        if name not in (commands := self.commands(channel_id)):
            raise CannotDo(f"There is no command /{name} here. Type / to see those that there are.")
        root, leaf = commands[name]
        options = _read_options(name, leaf.get("options") or [], typed or {})
        resolved: dict[str, Any] = {"users": {}}
        for option in options:
            if option["type"] == OptionType.USER:
                user = self._user_named(option["value"])
                option["value"], resolved["users"][user["id"]] = user["id"], user
        nested = interactions.nest_options(root, name.split()[1:], options)
        data = {"id": root["id"], "name": root["name"], "type": root.get("type", 1), "options": nested}
        data["resolved"] = resolved
        return self._interact(InteractionType.APPLICATION_COMMAND, channel_id, data)

    def click(
        self, channel_id: int, message_id: int, custom_id: str, values: Sequence[str] | None = None
    ) -> Interaction:
        """The id need not be on the message any more: a click can cross an edit on its way."""
        data: dict[str, Any] = {"custom_id": custom_id, "component_type": ComponentType.BUTTON}
        if values is not None:
            data |= {"component_type": ComponentType.STRING_SELECT, "values": list(values)}
        message = self._visible(channel_id, message_id)
        return self._interact(InteractionType.MESSAGE_COMPONENT, channel_id, data, message)

    def react(self, channel_id: int, message_id: int, emoji: str) -> None:
        """Put a reaction on, or take it off if it is on."""
        message = self._visible(channel_id, message_id)
        if message.is_ephemeral:
            raise CannotDo("A private message takes no reactions.")
        reaction = message.reaction_for(emoji)
        add = reaction is None or self.id not in reaction.user_ids
        self.backend.set_reaction(channel_id, message_id, emoji, self.id, add)

    def dismiss(self, channel_id: int, message_id: int) -> None:
        if not self._visible(channel_id, message_id).is_ephemeral:
            raise CannotDo("Only a private message can be dismissed.")
        self.backend.delete_message(channel_id, message_id)

    def _user_named(self, name: str) -> dict[str, Any]:
        for user in self.backend.users.values():
            if user.name.casefold() == name.removeprefix("@").casefold():
                return dict(serializers.user_payload(user))
        raise CannotDo(f"Nobody here is called {name}.")

    def _require_access(self, channel_id: int) -> None:
        if not channel_accessible(self.backend, channel_id, self.id):
            raise CannotDo("That channel is not open to you. Pick another.")

    def _visible(self, channel_id: int, message_id: int) -> Message:
        message = self.backend.messages.get(channel_id, {}).get(message_id)
        if message is None or not message_accessible(self.backend, channel_id, message, self.id):
            raise CannotDo("That message is gone.")
        return message

    def _interact(
        self, kind: InteractionType, channel_id: int, data: dict[str, Any], message: Message | None = None
    ) -> Interaction:
        guild_id = self.backend.get_channel(channel_id).guild_id
        record, event = interactions.base_payload(
            self.backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=self.id, data=data
        )
        if message is not None:
            event["message"] = dict(serializers.message_payload(self.backend, message))
            record.source_message_id = message.id
        self.backend.emit("INTERACTION_CREATE", event)
        return record


def _read_options(
    command: str, declared: list[dict[str, Any]], typed: Mapping[str, str]
) -> list[dict[str, Any]]:
    by_name = {option["name"]: option for option in declared}
    if unknown := typed.keys() - by_name.keys():
        raise CannotDo(f"/{command} has no option {min(unknown)}. It has: {', '.join(by_name) or 'none'}.")
    if lacking := [name for name, option in by_name.items() if option.get("required") and name not in typed]:
        raise CannotDo(f"/{command} needs a value for {lacking[0]}.")
    return [
        {"name": name, "type": by_name[name]["type"], "value": _read_value(by_name[name], text)}
        for name, text in typed.items()
    ]


def _read_value(option: dict[str, Any], text: str) -> object:
    if choices := option.get("choices"):
        for choice in choices:
            if text.casefold() in (choice["name"].casefold(), str(choice["value"]).casefold()):
                return choice["value"]
        raise CannotDo(f"{option['name']} is one of: {', '.join(choice['name'] for choice in choices)}.")
    if option["type"] in (OptionType.STRING, OptionType.USER):
        return text
    if option["type"] == OptionType.BOOLEAN and text.lower() in ("true", "false"):
        return text.lower() == "true"
    if option["type"] == OptionType.INTEGER and text.isdecimal():
        least, most = option.get("min_value", 0), option.get("max_value", 2**53)
        if not least <= int(text) <= most:
            raise CannotDo(f"{option['name']} is from {least} to {most}.")
        return int(text)
    raise CannotDo(f"{text} is no value for {option['name']}.")
