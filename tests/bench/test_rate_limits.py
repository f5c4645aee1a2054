"""The bot's process, when a call uses up a rate limit."""

import asyncio

from bench.bot_process import open_bot_process
from bench.busy_tables import BusyTables
from engines.figure.view import Phase
from simulator.faults import CALL_FAULTS, Fault, RandomFaults
from simulator.service import SimulatedDiscord
from tables.shard import ALONE
from tests.support.waiting import until


class EachCallUsesUpItsLimit(RandomFaults):
    reset_after = 0

    def draw(self, among):
        return Fault.LIMIT_USED_UP if among == CALL_FAULTS else None

    def delay(self):
        return self.reset_after


async def test_a_race_opens_when_its_card_is_confirmed_and_not_when_the_rate_limit_resets():
    faults = EachCallUsesUpItsLimit()
    async with open_bot_process(SimulatedDiscord(faults=faults)) as bot:

        async def state():
            [table] = await bot.storage.live(ALONE)
            return table.game.state

        async def use_up_the_limit_with_the_reveal(call):
            if call.written and (await state()).phase is Phase.RACE:
                faults.reset_after = 3600

        await BusyTables(bot).seat(1, ["figure"])
        bot.discord.api.listeners.append(use_up_the_limit_with_the_reveal)
        await bot.start()
        await until(lambda: faults.reset_after)
        async with asyncio.timeout(30):
            while (await state()).shown_at is None:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert (await state()).phase is Phase.RACE
