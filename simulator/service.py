"""The simulated Discord as a whole, and what a test or benchmark can set up in it."""

from collections.abc import Sequence
from unittest.mock import patch

import discord

from simulator.api import Api, Network
from simulator.calls import Answer, Call
from simulator.clock import Clock
from simulator.faults import Hold, PlannedError, RandomFaults
from simulator.gateway import Gateway
from simulator.people import Person
from simulator.places import Chat, Server
from simulator.rate_limits import RateLimits, too_many
from simulator.routes import ENTRY_POINT
from simulator.state import Install, State

TOKEN = "right.token"
ROUND_TRIP = 0.1
_LONG_AGO = "2020-01-01T00:00:00+00:00"


class SimulatedDiscord:
    def __init__(
        self, clock: Clock | None = None, round_trip: float = ROUND_TRIP, faults: RandomFaults | None = None
    ) -> None:
        self.clock = clock or Clock()
        self.state = State(self.clock)
        self.network = Network(self.clock, round_trip, faults or RandomFaults())
        self.rate_limits = RateLimits(self.state)
        self.api = Api(self.state, self.network, self.rate_limits)
        self.gateway = Gateway(self.state, self.network, self.rate_limits)

    def create_user(self, name: str, *, bot: bool = False, avatar: str | None = None) -> Person:
        """`avatar` is only its hash. `Person.set_avatar` also puts a picture on the CDN."""
        return Person(self.state, self.state.make_user(name, bot=bot, avatar=avatar).id)

    def create_guild(
        self,
        name: str,
        install: Install = Install.WITH_BOT,
        owner: Person | None = None,
        shard: tuple[int, int] | None = None,
    ) -> Server:
        """`shard` is a number and a count. The bot's role lacks only Administrator and Manage Threads."""
        state, (number, count) = self.state, shard or (None, 1)
        with patch.object(state, "subscribers", []):
            guild = state.create_guild(
                name, owner_id=owner.id if owner else None, shard_id=number, shard_count=count
            )
            # As in a new server on Discord. simcord leaves it out.
            guild.roles[guild.id].permissions |= discord.Permissions.use_external_apps.flag
            server = Server(state, guild.id)
            server.set_bot_permissions(manage_threads=False)
        state.installs[guild.id] = install
        guild.members[state.bot_user.id].joined_at = _LONG_AGO  # `Server.add_bot` makes a new arrival.
        if install is not Install.WITH_BOT:
            del guild.members[state.bot_user.id]
        state.emit("GUILD_CREATE", state.guild_payload(guild.id))
        return server

    def create_dm(self, people: Sequence[Person], name: str | None = None) -> Chat:
        """Between two people; with more, a group DM."""
        kind = discord.ChannelType.private if len(people) == 2 else discord.ChannelType.group
        channel = self.state.create_channel(None, name, type=kind.value)
        channel.recipient_ids = [person.id for person in people]
        return Chat(self.state, channel.id)

    def enable_activity(self) -> None:
        """Discord then adds an entry point to the app's commands."""
        state = self.state
        state.commands.setdefault(None, {})["launch", ENTRY_POINT] = {
            "id": str(state.snowflake()),
            "application_id": str(state.application_id),
            "type": ENTRY_POINT,
            "name": "launch",
            "description": "Launch an activity",
            "default_member_permissions": None,
            "handler": 2,
        }

    def record_calls(self) -> list[Call]:
        """A list that grows by each call from now on, refused ones included."""
        calls: list[Call] = []

        async def record(call: Call) -> None:
            calls.append(call)

        self.api.listeners.append(record)
        return calls

    def inject_error(
        self, method: str, path: str, *, status: int = 503, code: int = 0, times: int | None = 1
    ) -> None:
        """Refuse the next calls that match. Each of discord.py's retries counts as a call."""
        error = {"code": code, "message": "Planned error"}
        answer = too_many(1, "shared", code=code) if status == 429 else Answer(status, error)
        self.api.planned_errors.append(PlannedError(method, path, answer, times))

    def lose_answer(self, method: str, path: str, times: int = 1) -> None:
        """Carry out the next calls that match, but answer with 503."""
        answer = Answer(503, {"code": 0, "message": "The answer is lost"})
        self.api.planned_errors.append(PlannedError(method, path, answer, times, after_effect=True))

    def clear_errors(self) -> None:
        self.api.planned_errors.clear()

    def hold(self, method: str, path: str, skip: int = 0) -> Hold:
        self.api.holds.append(Hold(method, path, skip))
        return self.api.holds[-1]
