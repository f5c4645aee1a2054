import asyncio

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
