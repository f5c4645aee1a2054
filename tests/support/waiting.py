import asyncio

from cogs.interactions.repeats import TIME_TO_SEE
from simulator.clock import ManualClock


async def until(condition):
    """Wait for something that happens on another task, thread or process.

    In a club the test clock moves meanwhile, as far as the calls that are under way need.
    """
    if ManualClock.current:
        return await ManualClock.current.until(condition)
    async with asyncio.timeout(30):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.002)
    return result


async def time_to_look():
    """A bot on the real clock ignores a tap that comes sooner than a person's could."""
    await asyncio.sleep(2 * TIME_TO_SEE / 1000)
