"""`parlour run` as a process of its own, on a simulated Discord over loopback."""

import json
import os
import re
import signal
import socket
import sys
import time
from pathlib import Path

import aiohttp
import psutil
import pytest

import bot
from cli.run import crash_loop_wait
from tests.support.reading import alt, buttons, text
from tests.support.waiting import time_to_look, until
from tests.support.wire import TOKEN, open_wire

# `.ci/run` also points this at a Parlour installed from a wheel, and from git.
PYTHON = os.environ.get("PARLOUR_TEST_PYTHON", sys.executable)


@pytest.fixture
async def wire():
    async with open_wire() as wire:
        yield wire


async def only_sentence(process):
    output, _ = await process.communicate()
    assert process.returncode == 1
    [sentence] = output.decode().splitlines()
    return sentence


async def connect(wire, folder, target="run"):
    wire.backend.subscribers.clear()
    process = await wire.launch(folder, target, PYTHON)
    await until(lambda: wire.backend.subscribers or process.returncode is not None)
    assert process.returncode is None, (await process.communicate())[0].decode()
    return process


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong.token"}, "Discord refused DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "two\nlines"}, "characters that no token has"),
        ({"DISCORD_TOKEN": TOKEN, "PARLOUR_DATA_DIR": "parlour.db/data"}, "Cannot write to the data folder"),
        ({"DISCORD_TOKEN": TOKEN, "PARLOUR_DATA_DIR": "."}, "Cannot use the database"),
    ],
)
async def test_what_stops_the_bot_is_said_in_one_sentence(wire, tmp_path, variables, cause):
    (tmp_path / "parlour.db").write_text("This is no database, and no folder.")
    assert cause in await only_sentence(await wire.launch(tmp_path, "run", PYTHON, **variables))


async def test_an_unreachable_discord_is_said_in_one_sentence(tmp_path):
    async with open_wire() as closed:
        pass
    assert "Cannot reach Discord" in await only_sentence(await closed.launch(tmp_path, DISCORD_TOKEN=TOKEN))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_bot_py_connects_logs_an_invite_and_ends_cleanly(wire, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    process = await connect(wire, tmp_path, Path(bot.__file__))
    process.terminate()
    output = (await process.communicate())[0].decode()
    assert process.returncode == 0
    assert f"client_id={wire.backend.application_id}&scope=bot+applications.commands&permissions=" in output
    assert TOKEN not in output
    assert "Traceback" not in output


async def test_after_kill_9_the_table_goes_on_from_the_buttons_on_screen(wire, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    backend, (mia, ben, *_) = wire.backend, wire.server.people
    channel = wire.server.games.id
    process = await connect(wire, tmp_path)
    mia.slash(channel, "figure-it")
    board = await wire.lobby_in(channel)

    async def click(person, label):
        await until(lambda: label in buttons(board))
        before = board.components
        person.click(channel, board.id, buttons(board)[label]["custom_id"])
        await until(lambda: board.components != before)

    async def guess(number):
        await time_to_look()
        await click(mia if "**Mia**, " in text(board) else ben, number)

    await click(ben, "Join")
    await click(mia, "Start")
    for number in "765":
        await guess(number)
    before = alt(board)
    process.kill()
    log = (await process.communicate())[0].decode()
    assert "ERROR" not in log

    await connect(wire, tmp_path)
    assert alt(board) == before
    await guess("4")
    assert re.search("4[✅❌]", text(board))
    assert (
        sum(f" {number}" in alt(board).partition("Face up")[0].replace(": ", ":") for number in "4567") == 4
    )
    assert [m for m in backend.messages[channel].values() if not m.is_ephemeral] == [board]
    assert sum(call.method == "PUT" for call in wire.calls) == 1


async def test_a_crash_loop_backs_off_and_recovers(club):
    waits = [await crash_loop_wait(club.bot) for _ in range(12)]
    assert waits == [0] * 10 + [90_000] * 2
    await club.jump(20 * 60)
    assert await crash_loop_wait(club.bot) == 0


async def finish(wire, folder, command):
    process = await wire.launch(folder, command, PYTHON)
    await process.communicate()
    return process.returncode


async def test_a_running_bot_is_healthy_logs_json_serves_metrics_and_keeps_a_second_one_out(wire, tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    settings = f"DISCORD_TOKEN={TOKEN}\nPARLOUR_LOG_FORMAT=json\nPARLOUR_METRICS_PORT={port}"
    (tmp_path / ".env").write_text(settings)
    process = await connect(wire, tmp_path)
    await until((tmp_path / "data" / "alive-0").exists)
    command = wire.server.people[0].slash(wire.server.games.id, "primary")
    await until(lambda: command.message_id)
    assert await finish(wire, tmp_path, "health") == 0
    assert "Another Parlour is running" in await only_sentence(await wire.launch(tmp_path, "run", PYTHON))
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/metrics") as answer:
        metrics = (await answer.text()).splitlines()
    for line in (
        "parlour_open_tables 1.0",
        "parlour_connected 1.0",
        'parlour_table_changes_total{game="primary"} 1.0',
    ):
        assert line in metrics
    process.kill()
    lines = (await process.communicate())[0].decode().splitlines()
    assert any("Invite Parlour" in entry["message"] for entry in [json.loads(line) for line in lines])
    os.utime(tmp_path / "data" / "alive-0", (0, time.time() - 31))
    assert await finish(wire, tmp_path, "health") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_sigterm_ends_the_bot_even_if_closing_hangs(wire, tmp_path):
    hang = "import asyncio, discord; discord.Client.close = lambda self: __import__('asyncio').Event().wait()"
    process = await wire.launch(tmp_path, "run", PYTHON, hang, DISCORD_TOKEN=TOKEN)
    await until((tmp_path / "data" / "alive-0").exists)
    process.terminate()
    await until(lambda: process.returncode is not None)
    assert process.returncode == 0


async def test_a_gateway_that_cannot_be_reached_ends_in_a_sentence(wire, tmp_path):
    prelude = (
        "from discord.gateway import DiscordWebSocket as socket;"
        "socket.DEFAULT_GATEWAY = socket.DEFAULT_GATEWAY.with_path('/nothing')"
    )
    process = await wire.launch(tmp_path, "run", PYTHON, prelude, DISCORD_TOKEN=TOKEN)
    output = (await process.communicate())[0].decode()
    assert (process.returncode, "Cannot reach Discord" in output.splitlines()[-1]) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process")
async def test_ctrl_c_ends_the_bot_and_a_worker_that_is_stopped(wire, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    process = await connect(wire, tmp_path)
    [worker] = [one for one in psutil.Process(process.pid).children() if "spawn_main" in str(one.cmdline())]
    worker.suspend()
    process.send_signal(signal.SIGINT)
    await until(lambda: process.returncode is not None)
    assert (process.returncode, worker.is_running()) == (0, False)
