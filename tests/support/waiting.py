import asyncio


async def until(condition):
    """Wait for something that happens on another task, thread or process."""
    async with asyncio.timeout(30):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.002)
    return result
