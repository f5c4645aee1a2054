"""Waits as a player has them: through the bot's process, under Discord's rate limits and round trip."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from typing import TypeAlias

from bench import felt_calls, felt_crowd, felt_waits
from bench.bot_process import BotProcess, open_bot_process
from simulator.service import SimulatedDiscord

Scenario: TypeAlias = Callable[[BotProcess], Awaitable[dict[str, float]]]

_START_SECONDS = 4

ROWS: dict[str, tuple[Scenario, float]] = {
    "counted_calls_per_move": (felt_calls.counted_calls, 0.5),
    "tap_to_everyone_p99_s": (felt_waits.tap_to_everyone, 1),
    "figure_first_card_s": (felt_waits.figure_cards, 5),
    "figure_next_card_s": (felt_waits.figure_cards, 5),
    "figure_silent_player_s": (felt_waits.figure_silent_player, 10),
    "three_computers_s": (felt_waits.three_computers, 4),
    "crowd_next_card_s": (felt_crowd.crowd_cards, 5),
    "crowd_slowest_answer_s": (felt_crowd.crowd_cards, 3),
    "crowd_counted_calls_a_round": (felt_crowd.crowd_cards, 2),
}
"""Each row that has a goal: what measures it, and the most that it should be."""


async def measure(scenarios: Sequence[Scenario]) -> dict[str, float]:
    """The crowd plays last and alone, since its taps would slow down the others' bots."""
    crowd = [play for play in scenarios if play is felt_crowd.crowd_cards]
    figures = await _side_by_side([play for play in scenarios if play not in crowd])
    for name, figure in (await _side_by_side(crowd)).items():
        figures[name] = figures.get(name, 0) + figure
    return figures


async def _side_by_side(scenarios: Sequence[Scenario]) -> dict[str, float]:
    """Each has a bot and a Discord of its own, so that none uses up another's limits."""
    async with AsyncExitStack() as stack:
        bots = [await stack.enter_async_context(open_bot_process(SimulatedDiscord())) for _ in scenarios]
        await asyncio.gather(*map(_start, bots))
        running = [asyncio.ensure_future(play(bot)) for play, bot in zip(scenarios, bots, strict=True)]
        for task in running:
            stack.callback(task.cancel)
        results = await asyncio.gather(*running)
    return {
        **{name: figure for result in results for name, figure in result.items()},
        "answers_429": sum(bot.discord.api.rate_limited_calls for bot in bots),
        "errors_logged": sum(bot.errors_logged for bot in bots),
    }


async def _start(bot: BotProcess) -> None:
    """Returns once it is ready for players. discord.py first waits 2 s for servers to arrive."""
    await bot.start()
    await bot.until(lambda: bot.discord.state.commands.get(None))
    await asyncio.sleep(_START_SECONDS)
