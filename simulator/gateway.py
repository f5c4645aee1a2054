"""The gateway: a session for each shard, which outlives its socket and can be resumed."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from enum import IntEnum
from typing import Any

import discord
import orjson
from aiohttp import web
from simcord import intents
from simcord.backend import serializers

from simulator.api import Network
from simulator.faults import EVENT_FAULTS, Fault
from simulator.rate_limits import IDENTIFIES, RateLimits
from simulator.state import State

_KEPT_FOR_RESUME = 20_000
_OF_A_GUILD = ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    RECONNECT = 7
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Connection:
    def __init__(self, request: web.Request, network: Network) -> None:
        self._request = request
        self._network = network
        self._frames: asyncio.Queue[tuple[float, str]] = asyncio.Queue()
        self.address = request.host

    @property
    def is_open(self) -> bool:
        return self._request.transport is not None and not self._request.transport.is_closing()

    def send(self, op: Op, data: object = None) -> None:
        self.send_frame(json.dumps({"op": op, "d": data}))

    def send_frame(self, frame: str) -> None:
        if self.is_open:
            self._frames.put_nowait((self._network.clock.seconds() + self._network.round_trip / 2, frame))

    def cut(self) -> None:
        if self._request.transport:
            self._request.transport.abort()

    async def forward_to(self, socket: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                due, frame = await self._frames.get()
                await self._network.clock.sleep(due - self._network.clock.seconds())
                await socket.send_str(frame)


class Session:
    def __init__(self, state: State, network: Network, connection: Connection, identify: Any) -> None:
        self.id = secrets.token_hex(8)
        self.connection = connection
        self._state = state
        self._faults = network.faults
        self._shard, self._shards = identify.get("shard", (0, 1))
        self._intents = discord.Intents(identify.get("intents", discord.Intents.default().value))
        self._sequence = 0
        self._sent: deque[tuple[int, str]] = deque(maxlen=_KEPT_FOR_RESUME)

    def begin(self) -> None:
        state = self._state
        guilds = [guild for guild in state.guilds if self._serves(guild) and state.has_bot(guild)]
        ready = {
            "user": serializers.user_payload(state.bot_user),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": self.id,
            "shard": [self._shard, self._shards],
            "resume_gateway_url": f"ws://{self.connection.address}/gateway",
            "application": {"id": str(state.application_id), "flags": 0},
        }
        self._dispatch("READY", json.dumps(ready))
        for guild in guilds:
            self._dispatch("GUILD_CREATE", self._as_seen("GUILD_CREATE", state.guild_payload(guild)))

    def resume(self, connection: Connection, after: int) -> None:
        self.connection = connection
        for sequence, frame in self._sent:
            if sequence > after:
                connection.send_frame(frame)
        self._dispatch("RESUMED", "{}")

    def hear(self, event: str, payload: Mapping[str, Any]) -> None:
        if not self._is_told_of(event, payload):
            return
        data, fault = self._as_seen(event, payload), self._faults.draw(EVENT_FAULTS)
        if fault is not Fault.LATE_EVENT:
            self._dispatch(event, data)
        if fault:
            asyncio.get_running_loop().call_later(self._faults.delay() / 3, self._dispatch, event, data)

    def _serves(self, guild_id: int) -> bool:
        return bool((guild_id >> 22) % self._shards == self._shard)

    def _is_told_of(self, event: str, payload: Mapping[str, Any]) -> bool:
        state = self._state
        guild_id = int(payload.get("id" if event in _OF_A_GUILD else "guild_id") or 0)
        if not self._serves(guild_id):
            return False
        if event == "INTERACTION_CREATE":
            return True
        chat = state.channels.get(int(payload.get("channel_id") or 0))
        if chat and state.is_between_people(chat):
            return False
        is_own_member = event == "GUILD_MEMBER_UPDATE" and int(payload["user"]["id"]) == state.bot_user.id
        intent = intents.required_intent(event, payload)
        if not state.has_bot(guild_id) or (
            intent and not is_own_member and not getattr(self._intents, intent)
        ):
            return False
        if event.startswith("MESSAGE_") and payload.get("flags", 0) & discord.MessageFlags.ephemeral.flag:
            return False
        if event.startswith(("MESSAGE_", "THREAD_")):
            channel = state.channels.get(int(payload.get("channel_id") or payload["id"]))
            return channel is None or state.can_see(channel, state.bot_user.id)
        return True

    def _as_seen(self, event: str, payload: Mapping[str, Any]) -> str:
        state, seen = self._state, dict(payload)
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and not self._intents.message_content:
            intents.censor_message(seen, state.bot_user.id, backend=state)
        if event == "GUILD_CREATE":
            intents.prune_guild_create(seen, self._intents, state.bot_user.id)
            seen["threads"] = [
                thread
                for thread in seen["threads"]
                if not thread["thread_metadata"]["archived"]
                and state.can_see(state.channels[int(thread["id"])], state.bot_user.id)
            ]
        return orjson.dumps(seen).decode()

    def _dispatch(self, event: str, data: str) -> None:
        self._sequence += 1
        frame = f'{{"op": {Op.DISPATCH}, "t": "{event}", "s": {self._sequence}, "d": {data}}}'
        self._sent.append((self._sequence, frame))
        self.connection.send_frame(frame)


class Gateway:
    def __init__(self, state: State, network: Network, rate_limits: RateLimits) -> None:
        self._state = state
        self._network = network
        self._rate_limits = rate_limits
        self.sessions: dict[int, Session] = {}
        """By shard."""
        self.recommended_shards = 1
        self.max_concurrency = 1
        self.refused_identifies = 0

    @property
    def connected(self) -> bool:
        return any(session.connection.is_open for session in self.sessions.values())

    def description(self, address: str) -> dict[str, Any]:
        """The answer to `GET /gateway/bot`."""
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": self.max_concurrency}
        return {
            "url": f"ws://{address}/gateway",
            "shards": self.recommended_shards,
            "session_start_limit": limit,
        }

    def end_session(self, shard: int) -> None:
        """What it has not been sent is lost."""
        if session := self.sessions.pop(shard, None):
            with suppress(ValueError):
                self._state.subscribers.remove(session.hear)
            session.connection.send(Op.INVALID_SESSION, False)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        socket, connection = web.WebSocketResponse(compress=False), Connection(request, self._network)
        try:
            await socket.prepare(request)
        except ConnectionError:  # The bot was killed as it connected.
            return web.Response()
        connection.send(Op.HELLO, {"heartbeat_interval": 40_000})
        sender = asyncio.create_task(connection.forward_to(socket))
        try:
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    self._obey(connection, **frame.json())
        finally:
            sender.cancel()
        return socket

    def _obey(self, connection: Connection, op: int, d: Any) -> None:
        if op == Op.HEARTBEAT:
            connection.send(Op.HEARTBEAT_ACK)
        elif op == Op.IDENTIFY:
            self._identify(connection, d)
        elif op == Op.RESUME:
            session = next((one for one in self.sessions.values() if one.id == d["session_id"]), None)
            if session:
                session.resume(connection, d["seq"])
            else:
                connection.send(Op.INVALID_SESSION, False)

    def _identify(self, connection: Connection, identify: Any) -> None:
        shard, limits = identify.get("shard", (0, 1))[0], self._rate_limits
        turn = str(shard % self.max_concurrency)
        if limits.enforced and limits.take(IDENTIFIES, turn, self._network.clock.seconds()):
            self.refused_identifies += 1
            connection.send(Op.INVALID_SESSION, False)
            return
        self.end_session(shard)
        session = self.sessions[shard] = Session(self._state, self._network, connection, identify)
        session.begin()
        self._state.subscribers.append(session.hear)
