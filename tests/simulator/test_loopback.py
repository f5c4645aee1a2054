"""Over loopback: shards and resuming."""

import aiohttp
import discord
import pytest

from simulator.people import Person
from tests.support.wire import TOKEN, open_wire

IN_SERVERS = discord.Intents(guilds=True, guild_messages=True).value


@pytest.fixture
async def wire():
    async with open_wire() as wire:
        yield wire


@pytest.fixture
async def http(wire):
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(f"http://{wire.address}", headers=headers) as session:
        yield session


async def connect(http, op, data):
    socket = await http.ws_connect("/gateway")
    await socket.receive_json()
    await socket.send_json({"op": op, "d": data})
    return socket


async def events(socket):
    """All that was sent before the answer to a heartbeat."""
    await socket.send_json({"op": 1, "d": None})
    found = []
    while (frame := await socket.receive_json())["op"] != 11:
        found.append(frame)
    return found


async def test_a_server_goes_to_its_shard_and_a_dm_click_to_shard_0(wire, http):
    backend, mia = wire.backend, wire.server.people[0]
    guilds = [backend.create_guild("Club", owner_id=mia.id, shard_id=n, shard_count=2) for n in range(2)]
    channels = [backend.create_channel(guild.id, "games") for guild in guilds]
    wire.gateway.max_concurrency = 2
    sockets = [await connect(http, 2, {"shard": [shard, 2], "intents": IN_SERVERS}) for shard in range(2)]
    for shard, socket in enumerate(sockets):
        created = {int(frame["d"]["id"]) for frame in await events(socket) if frame["t"] == "GUILD_CREATE"}
        assert created - {wire.server.guild.id} == {guilds[shard].id}

    Person(backend, mia.id).say(channels[1].id, "Hello")
    dm = backend.create_message(backend.dm_channels[mia.id], backend.bot_user.id, "Your tiles")
    mia.click(dm.channel_id, dm.id, "anything")
    heard = [[frame["t"] for frame in await events(socket)] for socket in sockets]
    assert heard == [["INTERACTION_CREATE"], ["MESSAGE_CREATE"]]
    assert (await (await http.get("/api/v10/gateway/bot")).json())["url"] == f"ws://{wire.address}/gateway"


async def test_a_resumed_session_gets_what_it_missed_and_an_ended_one_is_refused(wire, http):
    socket = await connect(http, 2, {})
    ready, *_, last = await events(socket)
    await socket.close()
    wire.server.people[0].say(wire.server.games.id, "Anybody there?")
    resume = {"session_id": ready["d"]["session_id"], "seq": last["s"]}
    assert [frame["t"] for frame in await events(await connect(http, 6, resume))] == [
        "MESSAGE_CREATE",
        "RESUMED",
    ]
    wire.gateway.end_session(0)
    assert [frame["op"] for frame in await events(await connect(http, 6, resume))] == [9]
