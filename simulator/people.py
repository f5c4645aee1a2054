"""What a person does in a Discord client. Each act returns at once, without waiting for the bot."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from simcord import interactions
from simcord.backend import serializers
from simcord.enums import AppCommandType, ComponentType, InteractionType, OptionType

from simulator import reading
from simulator.command_options import BadOption, read_options
from simulator.places import Chat
from simulator.state import Channel, Install, Interaction, Message, State

_SERVER_INSTALL, _USER_INSTALL = 0, 1
_BETWEEN_PEOPLE = 2
"""Discord's context for DMs and group DMs without the bot."""


class CannotDo(Exception):
    """Discord's client would not allow it. The text is for the person."""


@dataclass(frozen=True)
class Person:
    state: State
    id: int

    @property
    def name(self) -> str:
        return self.state.users[self.id].name

    @property
    def mention(self) -> str:
        return f"<@{self.id}>"

    @property
    def dm_channel(self) -> Chat:
        """With the bot."""
        return Chat(self.state, self.state.get_dm_channel(self.id).id)

    # Settings

    def set_avatar(self, picture: bytes) -> None:
        self.state.users[self.id].avatar = hashlib.sha256(picture).hexdigest()[:32]
        self.state.cdn.avatars[self.id] = picture

    @property
    def locale(self) -> str:
        return self.state.locales.get(self.id, "en-US")

    def set_locale(self, locale: str) -> None:
        self.state.locales[self.id] = locale

    @property
    def has_closed_dms(self) -> bool:
        return self.id in self.state.closed_dms

    def close_dms(self, closed: bool = True) -> None:
        (self.state.closed_dms.add if closed else self.state.closed_dms.discard)(self.id)

    def install_app(self) -> None:
        """For themselves, to use anywhere."""
        self.state.user_installs.add(self.id)

    # Messages

    def say(self, channel_id: int, text: str) -> Message:
        channel = self._channel(channel_id)
        if self.state.is_locked_to(channel, self.id):
            raise CannotDo("That thread is locked.")
        self.state.enter_thread(channel, self.id)
        return self.state.create_message(channel_id, self.id, text)

    def react(self, channel_id: int, message_id: int, emoji: str) -> None:
        """Put a reaction on, or take it off if it is on."""
        message = self._message(channel_id, message_id)
        if message.is_ephemeral:
            raise CannotDo("A private message takes no reactions.")
        self._require_active(self.state.channels[channel_id])
        reaction = message.reaction_for(emoji)
        add = reaction is None or self.id not in reaction.user_ids
        self.state.set_reaction(channel_id, message_id, emoji, self.id, add)

    def dismiss(self, channel_id: int, message_id: int) -> None:
        if not self._message(channel_id, message_id).is_ephemeral:
            raise CannotDo("Only a private message can be dismissed.")
        self.state.delete_message(channel_id, message_id)

    def remove(self, channel_id: int, message_id: int) -> None:
        """Delete a message of their own, or anybody's with Manage Messages."""
        is_own = self._message(channel_id, message_id).author_id == self.id
        if not is_own and not self.state.permissions_in(self._channel(channel_id), self.id).manage_messages:
            raise CannotDo("Deleting somebody else's message takes Manage Messages.")
        self.state.delete_message(channel_id, message_id)

    # Interactions

    def commands(self, channel_id: int) -> dict[str, tuple[dict[str, Any], dict[str, Any]]]:
        """Each slash command on offer here, by its full name: its root and its leaf."""
        return {
            " ".join(path): (root, leaf)
            for root in self.state.visible_commands(user_id=self.id, channel_id=channel_id)
            if self._is_on_offer(root, channel_id)
            for path, leaf in interactions.command_leaves(root)
        }

    def slash(self, channel_id: int, name: str, typed: Mapping[str, str] | None = None) -> Interaction:
        """A person or a channel is typed as its name or its mention."""
        channel = self._channel(channel_id)
        self._require_active(channel)
        if name not in (commands := self.commands(channel_id)):
            raise CannotDo(f"There is no command /{name} here. Type / to see those that there are.")
        root, leaf = commands[name]
        try:
            options = read_options(name, leaf.get("options") or [], typed or {})
        except BadOption as error:
            raise CannotDo(str(error)) from None
        resolved: dict[str, Any] = {}
        for option in options:
            if option["type"] == OptionType.USER:
                option["value"] = self._resolve_user(option["value"], channel, resolved)
            if option["type"] == OptionType.CHANNEL:
                option["value"] = self._resolve_channel(option["value"], resolved)
            if option["type"] == OptionType.ROLE:
                option["value"] = self._resolve_role(option["value"], channel_id, resolved)
        nested = interactions.nest_options(root, name.split()[1:], options)
        data = {"id": root["id"], "name": root["name"], "type": root["type"], "options": nested}
        return self._interact(InteractionType.APPLICATION_COMMAND, channel, {**data, "resolved": resolved})

    def begin_typing(self, channel_id: int, name: str, option: str, typed: str) -> Interaction:
        """Into an option that suggests values. They arrive as its `autocomplete_choices`."""
        root, leaf = self.commands(channel_id).get(name, ({}, {}))
        if not any(one["name"] == option and one.get("autocomplete") for one in leaf.get("options") or []):
            raise CannotDo(f"There is no command /{name} here that suggests values for {option}.")
        focused = {"name": option, "type": OptionType.STRING, "value": typed, "focused": True}
        nested = interactions.nest_options(root, name.split()[1:], [focused])
        data = {"id": root["id"], "name": root["name"], "type": root["type"], "options": nested}
        return self._interact(
            InteractionType.APPLICATION_COMMAND_AUTOCOMPLETE, self._channel(channel_id), data
        )

    def user_commands(self, channel_id: int) -> dict[str, dict[str, Any]]:
        """Those under Apps in the menu that opens on a person, by name."""
        offered = self.state.visible_commands(
            user_id=self.id, channel_id=channel_id, type=AppCommandType.USER
        )
        return {one["name"]: one for one in offered if self._is_on_offer(one, channel_id)}

    def _is_on_offer(self, command: dict[str, Any], channel_id: int) -> bool:
        """simcord knows neither installs nor the chats between people."""
        channel = self.state.channels[channel_id]
        if self.state.is_between_people(channel) and _BETWEEN_PEOPLE not in (command.get("contexts") or ()):
            return False
        installs = command.get("integration_types") or [_SERVER_INSTALL]
        return not self._installs(channel, self.id).keys().isdisjoint(installs)

    def use_on(self, channel_id: int, name: str, target: str) -> Interaction:
        """One of `user_commands`, on a person's name or mention."""
        channel = self._channel(channel_id)
        if (command := self.user_commands(channel_id).get(name)) is None:
            raise CannotDo(f"There is no {name} under Apps here.")
        data = {"id": command["id"], "name": name, "type": command["type"], "resolved": {}}
        data["target_id"] = self._resolve_user(target, channel, data["resolved"])
        return self._interact(InteractionType.APPLICATION_COMMAND, channel, data)

    def click(
        self, channel_id: int, message_id: int, custom_id: str, values: Sequence[str] | None = None
    ) -> Interaction:
        """The id need not be on the message any more: a click can cross an edit on its way."""
        message = self._message(channel_id, message_id)
        data: dict[str, Any] = {"custom_id": custom_id, "component_type": ComponentType.BUTTON}
        if values is not None:
            data |= {"component_type": ComponentType.STRING_SELECT, "values": list(values)}
            kind, resolved = reading.control(message, custom_id).get("type"), dict[str, Any]()
            if kind == ComponentType.CHANNEL_SELECT:
                data["values"] = [self._resolve_channel(value, resolved) for value in values]
            if kind == ComponentType.ROLE_SELECT:
                data["values"] = [self._resolve_role(value, channel_id, resolved) for value in values]
            if kind == ComponentType.USER_SELECT:
                data["values"] = [
                    self._resolve_user(one, self._channel(channel_id), resolved) for one in values
                ]
            if resolved:
                data |= {"component_type": kind, "resolved": resolved}
        return self._interact(InteractionType.MESSAGE_COMPONENT, self._channel(channel_id), data, message)

    def use(self, message: Message, custom_id: str, values: Sequence[str] | None = None) -> Interaction:
        """A click that the message offers as it is now."""
        control = reading.control(message, custom_id)
        if not control or control.get("disabled"):
            raise CannotDo(f"The message has no control {custom_id} that can be used.")
        for value in values or ():
            if not self._is_offered(control, value):
                raise CannotDo(f"The menu does not offer {value}.")
        return self.click(message.channel_id, message.id, custom_id, values)

    def _is_offered(self, menu: dict[str, Any], value: str) -> bool:
        if menu["type"] in (ComponentType.ROLE_SELECT, ComponentType.USER_SELECT):
            return True
        if menu["type"] != ComponentType.CHANNEL_SELECT:
            return value in (option["value"] for option in menu["options"])
        return not menu.get("channel_types") or self._channel_named(value).type in menu["channel_types"]

    def _interact(
        self, kind: InteractionType, channel: Channel, data: dict[str, Any], message: Message | None = None
    ) -> Interaction:
        state, guild_id = self.state, channel.guild_id
        installs = self._installs(channel, self.id)
        if message and not installs:  # Anybody may click what an installer has brought.
            installs = {_USER_INSTALL: int((message.interaction_metadata or {})["user"]["id"])}
        interaction, event = interactions.base_payload(
            state, type=kind, channel_id=channel.id, guild_id=guild_id, user_id=self.id, data=data
        )
        if _SERVER_INSTALL not in installs:
            state.user_install_interactions.add(interaction.id)
        event["authorizing_integration_owners"] = {str(kind): str(owner) for kind, owner in installs.items()}
        if state.is_between_people(channel):
            event["context"] = _BETWEEN_PEOPLE
        event["app_permissions"] = str(state.app_permissions(channel).value)
        event["attachment_size_limit"] = state.upload_limit(guild_id)
        event["locale"] = self.locale
        if guild_id is not None:
            locale = event["guild_locale"] = state.guilds[guild_id].preferred_locale
            event["guild"] = {"id": str(guild_id), "locale": locale, "features": state.features(guild_id)}
        if message is not None:
            event["message"] = dict(serializers.message_payload(state, message))
            interaction.source_message_id = message.id
        state.emit("INTERACTION_CREATE", event)
        return interaction

    def _installs(self, channel: Channel, user_id: int) -> dict[int, int]:
        """Each kind of install that lets a person use the app here, with its owner."""
        state = self.state
        installs = {_USER_INSTALL: user_id} if user_id in state.user_installs else {}
        if channel.guild_id is None:
            by_server = not state.is_between_people(channel) and state.shares_a_server(user_id)
        else:
            by_server = state.installs.get(channel.guild_id) is not Install.NONE
        if by_server:
            installs[_SERVER_INSTALL] = channel.guild_id or 0
        return installs

    def _resolve_user(self, typed: str, channel: Channel, resolved: dict[str, Any]) -> str:
        for user in self.state.users.values():
            if typed.removeprefix("@").casefold() in (user.name.casefold(), str(user.id), f"<@{user.id}>"):
                resolved.setdefault("users", {})[str(user.id)] = serializers.user_payload(user)
                guild = self.state.guilds.get(channel.guild_id or 0)
                if guild and (member := guild.members.get(user.id)):
                    payload = serializers.member_payload(self.state, guild, member, with_user=False)
                    granted = str(self.state.permissions_in(channel, user.id).value)
                    resolved.setdefault("members", {})[str(user.id)] = {**payload, "permissions": granted}
                return str(user.id)
        raise CannotDo(f"Nobody here is called {typed}.")

    def _resolve_channel(self, typed: str, resolved: dict[str, Any]) -> str:
        channel = self._channel_named(typed)
        resolved.setdefault("channels", {})[str(channel.id)] = {
            **serializers.channel_payload(self.state, channel),
            "permissions": str(self.state.permissions_in(channel, self.id).value),
        }
        return str(channel.id)

    def _resolve_role(self, typed: str, channel_id: int, resolved: dict[str, Any]) -> str:
        guild = self.state.guilds.get(self.state.channels[channel_id].guild_id or 0)
        for role in guild.roles.values() if guild else ():
            if typed in (role.name, str(role.id), f"<@&{role.id}>"):
                resolved.setdefault("roles", {})[str(role.id)] = serializers.role_payload(role)
                return str(role.id)
        raise CannotDo(f"No role here is called {typed}.")

    def _channel_named(self, typed: str) -> Channel:
        for channel in self.state.channels.values():
            if typed.removeprefix("#") in (channel.name, str(channel.id), f"<#{channel.id}>"):
                return channel
        raise CannotDo(f"No channel here is called {typed}.")

    def _channel(self, channel_id: int) -> Channel:
        channel = self.state.channels.get(channel_id)
        if channel is None or not self.state.can_see(channel, self.id):
            raise CannotDo("That channel is not open to you. Pick another.")
        return channel

    def _message(self, channel_id: int, message_id: int) -> Message:
        message = self.state.messages.get(channel_id, {}).get(message_id)
        if message is None or not message.visible_to(self.id):
            raise CannotDo("That message is gone.")
        self._channel(channel_id)
        return message

    def _require_active(self, channel: Channel) -> None:
        if channel.thread_metadata and channel.thread_metadata.archived:
            raise CannotDo("That thread is archived. Post in it to open it again.")
