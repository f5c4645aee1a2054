"""The gateway: a session for each shard, which outlives its socket and can be resumed."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from enum import IntEnum
from typing import Any

import orjson
from aiohttp import web
from simcord.backend import Backend, serializers

from bench.wire.weather import EVENT_FAULTS, Fault, Weather

_KEPT_FOR_RESUME = 20_000
_EPHEMERAL = 64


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
    def __init__(self, request: web.Request) -> None:
        self._request = request
        self.frames: asyncio.Queue[str] = asyncio.Queue()

    @property
    def is_open(self) -> bool:
        return self._request.transport is not None and not self._request.transport.is_closing()

    def send(self, op: Op, data: object = None) -> None:
        self.frames.put_nowait(json.dumps({"op": op, "d": data}))

    def cut(self) -> None:
        if self._request.transport:
            self._request.transport.abort()


class Session:
    def __init__(self, connection: Connection, weather: Weather, shard: int, shards: int) -> None:
        self.id = secrets.token_hex(8)
        self.connection = connection
        self._weather = weather
        self._shard, self._shards = shard, shards
        self._sequence = 0
        self._sent: deque[tuple[int, str]] = deque(maxlen=_KEPT_FOR_RESUME)

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self._shards == self._shard

    def hear(self, event: str, payload: Mapping[str, Any]) -> None:
        """Pass on an event of the backend, if it is for this shard and within Parlour's intents."""
        is_of_guild = event in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
        guild_id = int(payload.get("id" if is_of_guild else "guild_id") or 0)
        is_private = not guild_id or payload.get("flags", 0) & _EPHEMERAL
        if not self.serves(guild_id) or (event.startswith("MESSAGE_") and is_private):
            return
        data, fault = orjson.dumps(payload).decode(), self._weather.fault(EVENT_FAULTS)
        if fault is not Fault.LATE_EVENT:
            self.dispatch(event, data)
        if fault:
            asyncio.get_running_loop().call_later(self._weather.delay() / 3, self.dispatch, event, data)

    def dispatch(self, event: str, data: str) -> None:
        self._sequence += 1
        frame = f'{{"op": {Op.DISPATCH}, "t": "{event}", "s": {self._sequence}, "d": {data}}}'
        self._sent.append((self._sequence, frame))
        if self.connection.is_open:
            self.connection.frames.put_nowait(frame)

    def resume(self, connection: Connection, after: int) -> None:
        self.connection = connection
        for sequence, frame in self._sent:
            if sequence > after:
                connection.frames.put_nowait(frame)
        self.dispatch("RESUMED", "{}")


class Gateway:
    def __init__(self, backend: Backend, weather: Weather) -> None:
        self._backend = backend
        self._weather = weather
        self.sessions: dict[int, Session] = {}
        """By shard."""

    @property
    def connected(self) -> bool:
        return any(session.connection.is_open for session in self.sessions.values())

    def end_session(self, shard: int) -> None:
        """What it has not been sent is lost."""
        if session := self.sessions.pop(shard, None):
            with suppress(ValueError):
                self._backend.subscribers.remove(session.hear)
            session.connection.send(Op.INVALID_SESSION, False)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        socket, connection = web.WebSocketResponse(compress=False), Connection(request)
        try:
            await socket.prepare(request)
        except ConnectionError:  # The bot was killed as it connected.
            return web.Response()
        connection.send(Op.HELLO, {"heartbeat_interval": 40_000})

        async def forward() -> None:
            with suppress(ConnectionError):
                while True:
                    await socket.send_str(await connection.frames.get())

        sender = asyncio.create_task(forward())
        try:
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    self._obey(connection, request.host, **frame.json())
        finally:
            sender.cancel()
        return socket

    def _obey(self, connection: Connection, address: str, op: int, d: Any) -> None:
        if op == Op.HEARTBEAT:
            connection.send(Op.HEARTBEAT_ACK)
        elif op == Op.IDENTIFY:
            self._identify(connection, address, *d.get("shard", (0, 1)))
        elif op == Op.RESUME:
            session = next((one for one in self.sessions.values() if one.id == d["session_id"]), None)
            if session:
                session.resume(connection, d["seq"])
            else:
                connection.send(Op.INVALID_SESSION, False)

    def _identify(self, connection: Connection, address: str, shard: int, shards: int) -> None:
        backend = self._backend
        self.end_session(shard)
        session = self.sessions[shard] = Session(connection, self._weather, shard, shards)
        guilds = [guild for guild in backend.guilds.values() if session.serves(guild.id)]
        ready = {
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "shard": [shard, shards],
            "resume_gateway_url": f"ws://{address}/gateway",
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", json.dumps(ready))
        for guild in guilds:
            payload = serializers.guild_create_payload(backend, guild)
            # Without the members intent a bot is told only of itself.
            own = [
                member for member in payload["members"] if int(member["user"]["id"]) == backend.bot_user.id
            ]
            session.dispatch("GUILD_CREATE", json.dumps({**payload, "members": own}))
        backend.subscribers.append(session.hear)
