"""All that the simulated Discord stores: simcord's objects, and the facts that simcord lacks."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any

import discord
from simcord.backend import Backend, permissions, serializers
from simcord.backend.access import channel_accessible
from simcord.backend.errors import BackendError as ApiError
from simcord.backend.models import Channel, Guild, Interaction, Member, Message

from simulator.cdn import Cdn
from simulator.clock import Clock

__all__ = ["ApiError", "Channel", "Install", "Interaction", "Message", "State"]

DEFAULT_UPLOAD_LIMIT = 10 << 20
_VOICE_CHANNELS = (discord.ChannelType.voice.value, discord.ChannelType.stage_voice.value)
_BETWEEN_PEOPLE = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)
_IN_THE_BOTS_DM = _BETWEEN_PEOPLE | discord.Permissions(external_emojis=True)


class Install(Enum):
    """How a server has the app."""

    WITH_BOT = auto()
    COMMANDS_ONLY = auto()
    NONE = auto()
    """Only people who installed the app for themselves can use it there."""


class State(Backend):
    cdn: Cdn
    _given_ids: Iterator[int] | None = None

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock=clock)
        self.transcript = deque(maxlen=0)  # type: ignore[assignment]  # simcord would keep every event.
        self.cdn = Cdn()
        self.bot_user.name = "Parlour"
        self.installs: dict[int, Install] = {}
        """By server."""
        self.allows_user_installs = False
        """The application's own setting, in the Developer Portal."""
        self.user_installs: set[int] = set()
        self.user_install_interactions: set[int] = set()
        """Those that no server's install authorises."""
        self.closed_dms: set[int] = set()
        """People."""
        self.locales: dict[int, str] = {}
        """By person."""
        self.upload_limits: dict[int | None, int] = {}
        """Bytes a file, by server, where it is not the default."""
        self.uploads_refused: set[int] = set()
        """Servers."""
        self.community_servers: set[int] = set()

    @contextmanager
    def ids_from(self, ids: Iterator[int]) -> Iterator[None]:
        """What is made inside the block gets these ids, and none that depends on the time."""
        self._given_ids = ids
        try:
            yield
        finally:
            self._given_ids = None

    def snowflake(self) -> int:
        if self._given_ids is None:
            return super().snowflake()
        self._reserved_ids.add(given := next(self._given_ids))
        return given

    def upload_limit(self, guild_id: int | None) -> int:
        return self.upload_limits.get(guild_id, DEFAULT_UPLOAD_LIMIT)

    def has_bot(self, guild_id: int) -> bool:
        return self.installs.get(guild_id, Install.WITH_BOT) is Install.WITH_BOT

    def is_between_people(self, channel: Channel) -> bool:
        """A DM or group DM that the bot is no part of."""
        return channel.guild_id is None and len(channel.recipient_ids) > 1

    def shares_a_server(self, user_id: int) -> bool:
        """With the bot."""
        return any(user_id in guild.members and self.has_bot(guild.id) for guild in self.guilds.values())

    def permissions_in(self, channel: Channel, user_id: int) -> discord.Permissions:
        if channel.guild_id is None:
            return _BETWEEN_PEOPLE if self.is_between_people(channel) else _IN_THE_BOTS_DM
        return discord.Permissions(self.compute_permissions(channel.guild_id, user_id, channel.id))

    def app_permissions(self, channel: Channel) -> discord.Permissions:
        """As an interaction gives them. Without its bot user the app has those of @everyone."""
        if channel.guild_id is None or self.has_bot(channel.guild_id):
            return self.permissions_in(channel, self.bot_user.id)
        guild = self.guilds[channel.guild_id]
        stranger = Guild(guild.id, guild.name, guild.owner_id, roles=guild.roles, members={0: Member(0)})
        parent = self.channels[channel.permission_channel_id()]
        return discord.Permissions(permissions.compute(stranger, 0, parent, now=self.clock.now()))

    def can_see(self, channel: Channel, user_id: int) -> bool:
        """Its messages. A private thread takes membership or Manage Threads, and a voice chat Connect."""
        if channel.permission_channel_id() not in self.channels:
            return False
        if self.is_between_people(channel):
            return user_id in channel.recipient_ids
        if not channel_accessible(self, channel.id, user_id):
            return False
        return channel.type not in _VOICE_CHANNELS or self.permissions_in(channel, user_id).connect

    def is_locked_to(self, channel: Channel, user_id: int) -> bool:
        thread = channel.thread_metadata
        return bool(thread and thread.locked and not self.permissions_in(channel, user_id).manage_threads)

    def enter_thread(self, channel: Channel, user_id: int) -> None:
        """A post opens an archived thread again, and makes its author a member."""
        if channel.thread_metadata:
            if channel.thread_metadata.archived:
                self.edit_channel(channel.id, {}, thread_metadata={"archived": False})
            self.add_thread_member(channel.id, user_id)

    def add_thread_member(self, thread_id: int, user_id: int) -> Channel:
        thread = self.get_thread(thread_id)
        was_hidden = not self.can_see(thread, self.bot_user.id)
        super().add_thread_member(thread_id, user_id)
        if was_hidden and user_id == self.bot_user.id:
            self.emit("THREAD_CREATE", serializers.channel_payload(self, thread))
        return thread

    def guild_payload(self, guild_id: int) -> dict[str, Any]:
        """For GUILD_CREATE."""
        payload = serializers.guild_create_payload(self, self.guilds[guild_id])
        return {**payload, "features": self.features(guild_id)}

    def features(self, guild_id: int) -> list[str]:
        return ["COMMUNITY"] if guild_id in self.community_servers else []
