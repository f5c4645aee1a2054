"""Many games at once, while the wire fails and the bot is killed."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from random import Random

from bench.chaos.breach import Breach, Promise
from bench.chaos.party import Party, Plan
from bench.host import Host, make_rooms, open_host
from bench.wire.gateway import Op
from bench.wire.rest import Call
from bench.wire.weather import Weather

log = logging.getLogger(__name__)

# The five games first. After them the short ones come more often, so that a long run has many deals and ends.
PLANS = (
    Plan("figure", 2, {"mode": "duel"}),
    Plan("figure-it", 3),
    Plan("graduation", 2),
    Plan("make-the-shape", 2),
    Plan("primary", 2),
    Plan("figure", 3),
    Plan("figure-it", 1, {"opponent": "easy"}),
    Plan("primary", 3),
    Plan("graduation", 3),
    Plan("make-the-shape", 2),
    Plan("figure", 2, {"mode": "easy"}),
    Plan("figure-it", 5),
    *[Plan("figure-it", 2), Plan("primary", 2), Plan("figure", 2, {"mode": "duel"})] * 4,
    Plan("figure-it", 2),
)
_TABLES_AT_ONCE = 40
_SECONDS_BETWEEN_DROPS = 12
_KILLS_A_BUNCH = 4
_MOVES_A_GAME = 40
"""A guess, which only spreads the kills over the run."""


@dataclass(frozen=True)
class Trial:
    games: int
    kills: int
    seed: int
    plans: Sequence[Plan] = PLANS
    fault_share: float = 0.01
    """Of the calls or events that meet each kind of fault. With 0 no connection drops either."""
    patience: float = 80
    """Seconds with the bot connected until a table counts as stuck: just under the turn timer."""
    prelude: str = ""
    """Python that the bot's process runs first. Tests break the bot with it."""


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    breaches: list[Breach] = field(default_factory=list)
    log: list[str] = field(default_factory=list)
    """The end of the bot's log."""


async def run_chaos(trial: Trial, on_game_over: Callable[[], object] = lambda: None) -> Report:
    weather = Weather(trial.fault_share, Random(f"{trial.seed} weather"))
    async with open_host(weather) as host:
        run = _Run(trial, host, on_game_over)
        await run.run()
    run.report.counts.update({**weather.given, "errors in the bot's log": host.errors_logged})
    run.report.log = list(host.log)
    return run.report


class _Run:
    def __init__(self, trial: Trial, host: Host, on_game_over: Callable[[], object]) -> None:
        self._trial = trial
        self._host = host
        self._on_game_over = on_game_over
        self.report = Report()
        plans = list(islice(cycle(trial.plans), trial.games))
        rooms = make_rooms(host.wire.backend, [plan.people for plan in plans])
        self._parties = [
            Party(host, plan, *room, Random(f"{trial.seed} party {number}"))
            for number, (plan, room) in enumerate(zip(plans, rooms, strict=True))
        ]
        self._party_at = {party.channel_id: party for party in self._parties}
        for party in self._parties:
            self._party_at |= {host.wire.backend.get_dm_channel(one.id).id: party for one in party.people}
        self._playing: dict[Party, asyncio.Task[None]] = {}
        self._failed: set[Party] = set()
        self._uptime = 0.0
        self._kill_in_next_call: asyncio.Event | None = None
        host.wire.rest.listeners.append(self._watch)

    async def run(self) -> None:
        await self._host.start(self._trial.prelude)
        seats = asyncio.Semaphore(_TABLES_AT_ONCE)
        self._playing = {party: asyncio.create_task(self._play(party, seats)) for party in self._parties}
        background = [
            asyncio.create_task(self._count_uptime()),
            asyncio.create_task(self._drop_connections()),
        ]
        try:
            await self._kill_now_and_then()
            await self._host.until(lambda: all(task.done() for task in self._playing.values()))
            for task in self._playing.values():
                if not task.cancelled():
                    task.result()
            await self._await_final_boards()
        finally:
            for task in (*background, *self._playing.values()):
                task.cancel()
        self.report.counts["games finished"] = len(self._parties) - len(self._failed)
        self.report.counts["moves"] = sum(party.moves for party in self._parties)

    async def _play(self, party: Party, seats: asyncio.Semaphore) -> None:
        async with seats:
            await self._judge(party, self._play_to_the_end(party))
            # The next table waits for this one's last messages, or Discord's limit would pile them up.
            until = self._uptime + self._trial.patience
            while seats.locked() and self._uptime < until and party not in self._failed:
                with suppress(Breach):  # The check at the end reports it.
                    if not await party.difference_from_store():
                        break
                await asyncio.sleep(1)
        self._on_game_over()

    async def _play_to_the_end(self, party: Party) -> None:
        progress, since = party.progress, self._uptime
        while not party.has_played:
            await party.step()
            if party.progress != progress:
                progress, since = party.progress, self._uptime
            elif self._uptime - since > self._trial.patience:
                raise Breach(Promise.NOT_STUCK, f"{party}: nothing for {self._trial.patience:.0f} s.")

    async def _await_final_boards(self) -> None:
        since = self._uptime

        async def check(party: Party) -> None:
            while difference := await party.difference_from_store():
                if self._uptime - since > self._trial.patience:
                    raise Breach(Promise.BOARD_IS_STORE, difference)
                await asyncio.sleep(0.5)

        for party in self._parties:
            if party not in self._failed:
                await self._judge(party, check(party))

    async def _judge(self, party: Party, check: Awaitable[None]) -> None:
        try:
            await check
        except Breach as breach:
            if party not in self._failed:
                self._failed.add(party)
                self.report.breaches.append(breach)
                log.error("%s", breach)
                if (task := self._playing[party]) is not asyncio.current_task():
                    task.cancel()

    async def _watch(self, call: Call) -> None:
        self.report.counts["calls"] += 1
        if call.written and (party := self._party_at[call.written.channel_id]) not in self._failed:
            self.report.counts["messages checked"] += 1
            await self._judge(party, party.see(call.written))
        if called := self._kill_in_next_call:
            self._kill_in_next_call = None
            self._host.kill_now()
            called.set()

    async def _kill_now_and_then(self) -> None:
        trial, chance = self._trial, Random(f"{self._trial.seed} kills")
        # In bunches: some fall during a recovery, and in between a race has the time to be played.
        bunches = [chance.uniform(0, 0.85 * trial.games) for _ in range(1 + trial.kills // _KILLS_A_BUNCH)]
        for mark in sorted(chance.choice(bunches) for _ in range(trial.kills)):
            await self._host.until(partial(self._has_come_to, mark))
            await asyncio.sleep(chance.random())
            # Half fall at the worst moment: Discord has carried out a call, and the bot has not heard of it.
            if chance.random() < 0.5:
                self._kill_in_next_call = called = asyncio.Event()
                with suppress(TimeoutError):
                    await asyncio.wait_for(called.wait(), 2)
                self._kill_in_next_call = None
            await self._host.kill()
            self.report.counts["kills"] += 1
            await self._host.start(trial.prelude)

    def _has_come_to(self, games: float) -> bool:
        return games <= sum(
            1 if task.done() else min(0.9, party.moves / _MOVES_A_GAME)
            for party, task in self._playing.items()
        )

    async def _drop_connections(self) -> None:
        gateway, chance = self._host.wire.gateway, Random(f"{self._trial.seed} drops")
        while self._trial.fault_share:
            await asyncio.sleep(chance.uniform(1, 2 * _SECONDS_BETWEEN_DROPS - 1))
            if not gateway.connected:
                continue
            roll, connection = chance.random(), gateway.sessions[0].connection
            self.report.counts["dropped connection"] += 1
            if roll < 0.1:
                gateway.end_session(0)
            elif roll < 0.4:
                connection.send(Op.RECONNECT)
            else:
                connection.cut()

    async def _count_uptime(self) -> None:
        while True:
            before = time.monotonic()
            await asyncio.sleep(0.1)
            self._uptime += (time.monotonic() - before) * self._host.wire.gateway.connected
