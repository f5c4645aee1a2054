"""What a round of Figure costs: Discord calls with eight players, and the time to make a card."""

import asyncio
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cogs.client import Parlour
from cogs.screens.ids import Verb, control_id
from engines.contract import Setup
from engines.figure.cards import make_card
from engines.figure.components import Options
from engines.figure.rules import FigureRace
from engines.figure.view import Phase
from render.figure.table import table_picture
from render.kit.names import ShownPlayer
from simulator.calls import Call
from simulator.in_process import in_process
from simulator.sample_server import SampleServer
from simulator.service import SimulatedDiscord
from words import ENGLISH

_NAMES = ("Mia", "Ben", "Zoë", "Kofi", "Yuki", "Ali", "Noor", "Sam")
_BETWEEN_TAPS = 0.7


def card_costs(cards: int) -> dict[str, float]:
    """CPU time from a seed to a PNG, beginning with empty caches."""
    engine = FigureRace()
    view = replace(
        engine.view(engine.start(Setup(Options(), len(_NAMES), "bench", 0)), None), phase=Phase.RACE
    )
    players = tuple(map(ShownPlayer, _NAMES))
    making, drawing, sizes = [], [], []
    for number in range(cards):
        start = time.process_time()
        card = make_card("bench", number)
        made = time.process_time()
        sizes.append(len(table_picture(replace(view, card=card), players, ENGLISH).png()))
        making.append(made - start)
        drawing.append(time.process_time() - made)
    return {
        "make a card, median ms": 1000 * statistics.median(making),
        "draw and encode it, median ms": 1000 * statistics.median(drawing),
        "both, slowest ms": 1000 * max(map(sum, zip(making, drawing, strict=True))),
        "largest picture, kB": max(sizes) / 1000,
    }


def _kind(call: Call) -> str:
    if "/reactions/" in call.path:
        return "reactions"
    return {"POST": "sends", "PATCH": "edits"}.get(call.method, "deletions")


async def round_calls(rounds: int) -> dict[str, float]:
    """Eight players on the real bot, in real time. They tap one by one, which costs the most edits."""
    with tempfile.TemporaryDirectory() as folder:
        bot, discord = Parlour(Path(folder)), SimulatedDiscord()
        server = SampleServer(discord, _NAMES)
        async with in_process(discord) as connector:
            try:
                await connector.start(bot)
                calls = [(call.arrived, _kind(call)) for call in await _play(discord, server, bot, rounds)]
            finally:
                await connector.stop(bot)
    writes = [at for at, kind in calls if kind in ("sends", "edits")]
    return {
        "calls a round": len(calls) / rounds,
        **{f"  {kind}": count / rounds for kind, count in Counter(kind for _, kind in calls).items()},
        "most sends and edits in 5 s": max(sum(start <= at < start + 5 for at in writes) for start in writes),
    }


async def _play(discord: SimulatedDiscord, server: SampleServer, bot: Parlour, rounds: int) -> list[Call]:
    channel, host = server.games.id, server.people[0]
    command = host.slash(channel, "figure")
    await _until(lambda: command.message_id is not None)
    [messages] = bot.services.messages.of_tables_in(channel)
    for person, verb in [*((person, Verb.JOIN) for person in server.people[1:]), (host, Verb.START)]:
        person.click(channel, command.message_id or 0, control_id(messages.table.id, verb))
    await _until(lambda: messages.table.game is not None and bool(messages.table.prompt.waiting))
    calls = discord.record_calls()
    for _ in range(rounds):
        message = discord.state.get_message(channel, messages.board.transport.message_id or 0)
        for person in server.people:
            await asyncio.sleep(_BETWEEN_TAPS)
            person.react(channel, message.id, "🤷")
        await _until(lambda: not messages.table.prompt.waiting)
        await _until(lambda: bool(messages.table.prompt.waiting))
    return list(calls)


async def _until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
