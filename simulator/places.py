"""Servers, channels and threads, as their moderators set them up."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from simulator.state import Install, Message, State


class HasId(Protocol):
    @property
    def id(self) -> int: ...


_Member = TypeVar("_Member", bound=HasId)


@dataclass(frozen=True)
class Chat:
    """Anywhere that holds messages: a channel, a thread or a DM."""

    state: State
    id: int

    @property
    def name(self) -> str | None:
        return self.state.channels[self.id].name

    @property
    def mention(self) -> str:
        return f"<#{self.id}>"

    @property
    def messages(self) -> list[Message]:
        """Oldest first, and private ones too."""
        return list(self.state.messages.get(self.id, {}).values())

    def create_thread(self, name: str, maker: HasId, private: bool = False) -> "Chat":
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        thread = self.state.create_thread(self.id, name, maker.id, type=kind.value, broadcast=not private)
        if private:  # The parent gets no line about it.
            self.state.announce_thread_create(thread)
        return Chat(self.state, thread.id)

    def add_to_thread(self, member: HasId) -> None:
        self.state.add_thread_member(self.id, member.id)

    def set_thread(self, **flags: bool) -> None:
        """`archived` or `locked`."""
        self.state.edit_channel(self.id, {}, thread_metadata=flags)

    def hide(self, but_from: Iterable[HasId]) -> None:
        """Make it a private channel."""
        view, everyone = discord.Permissions(view_channel=True).value, self.state.channels[self.id].guild_id
        assert everyone is not None
        self.state.set_overwrite(self.id, Overwrite(everyone, OverwriteType.ROLE, 0, view))
        for member in but_from:
            self.state.set_overwrite(self.id, Overwrite(member.id, OverwriteType.MEMBER, view, 0))

    def deny(self, member: HasId, **permissions: bool) -> None:
        """Replaces what was denied to this member here."""
        denied = discord.Permissions(**permissions).value
        self.state.set_overwrite(self.id, Overwrite(member.id, OverwriteType.MEMBER, 0, denied))


@dataclass(frozen=True)
class Server:
    state: State
    id: int

    @property
    def name(self) -> str:
        return self.state.guilds[self.id].name

    def create_text_channel(self, name: str) -> Chat:
        return self.create_channel(name, discord.ChannelType.text)

    def create_channel(self, name: str, kind: discord.ChannelType) -> Chat:
        return Chat(self.state, self.state.create_channel(self.id, name, type=kind.value).id)

    def create_role(self, name: str, permissions: discord.Permissions) -> HasId:
        return self.state.create_role(self.id, name, permissions=permissions.value)

    def add_member(self, person: _Member, roles: Iterable[HasId] = (), nick: str | None = None) -> _Member:
        self.state.add_member(self.id, person.id, roles=[role.id for role in roles], nick=nick)
        return person

    def add_bot(self) -> None:
        """To a server that was made without it."""
        state = self.state
        role = next(role for role in state.guilds[self.id].roles.values() if role.managed)
        state.add_member(self.id, state.bot_user.id, roles=[role.id])
        state.installs[self.id] = Install.WITH_BOT
        payload = state.guild_payload(self.id)
        del payload["unavailable"]  # Only its absence tells a join from the end of an outage.
        state.emit("GUILD_CREATE", payload)

    def set_bot_permissions(self, **permissions: bool) -> None:
        """Of its own role. It also has those of @everyone."""
        guild = self.state.guilds[self.id]
        role = guild.roles[guild.members[self.state.bot_user.id].role_ids[0]]
        granted = discord.Permissions(role.permissions)
        granted.update(**permissions)
        role.permissions = granted.value
        self.state.announce_role_updates(self.id, [role])

    def set_locale(self, locale: str) -> None:
        """Only a Community server has one, so this makes it one."""
        self.state.community_servers.add(self.id)
        self.state.guilds[self.id].preferred_locale = locale
        self.state.emit("GUILD_UPDATE", self.state.guild_payload(self.id))

    def set_upload_limit(self, size: int) -> None:
        self.state.upload_limits[self.id] = size

    def refuse_uploads(self) -> None:
        """As Discord does to a server that it suspects of abuse."""
        self.state.uploads_refused.add(self.id)
