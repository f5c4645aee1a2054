"""Discord's rate-limit headers, which only the wire sends."""

import asyncio

from bench.crowd import Crowd
from bench.host import open_host
from bench.wire.weather import CALL_FAULTS, Fault, Weather
from engines.figure.view import Phase
from tables.shard import ALONE
from tests.support.waiting import until


class AlwaysTheLastToken(Weather):
    reset_after = 0

    def fault(self, among):
        return Fault.LAST_TOKEN if among == CALL_FAULTS else None

    def delay(self):
        return self.reset_after


async def test_a_race_opens_when_its_card_is_confirmed_and_not_when_the_rate_limit_resets():
    weather = AlwaysTheLastToken()
    async with open_host(weather) as host:

        async def state():
            [table] = await host.storage.live(ALONE)
            return table.game.state

        async def use_up_the_limit_with_the_reveal(call):
            if call.written and (await state()).phase is Phase.RACE:
                weather.reset_after = 3600

        await Crowd(host).seat(1, ["figure"])
        host.wire.rest.listeners.append(use_up_the_limit_with_the_reveal)
        await host.start()
        await until(lambda: weather.reset_after)
        async with asyncio.timeout(30):
            while (await state()).shown_at is None:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert (await state()).phase is Phase.RACE
