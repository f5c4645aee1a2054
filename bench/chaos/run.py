"""Many games at once, while Discord fails, the host has trouble and the bot is killed."""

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

from bench.bot_process import BotProcess, make_channels, open_bot_process
from bench.chaos import inside
from bench.chaos.busy_channel import BusyChannel
from bench.chaos.guests import Guests
from bench.chaos.plans import Group, all_plans, group_for, without_the_bot
from bench.chaos.players import Plan, Players
from bench.chaos.promises import BrokenPromise, Promise
from bench.chaos.role_limits import RoleLimits
from bench.chaos.troll import Troll
from bench.chaos.troubles import Trouble, Troubles, deal
from simulator.calls import Call
from simulator.faults import RandomFaults
from simulator.gateway import Op
from simulator.service import SimulatedDiscord

log = logging.getLogger(__name__)

_TABLES_AT_ONCE = 40
_SECONDS_BETWEEN_DROPS = 12
_KILLS_A_BUNCH = 4
_MOVES_A_GAME = 40
"""A guess, which only spreads the kills over the run."""
_GAMES_A_TROUBLE = 25


@dataclass(frozen=True)
class ChaosOptions:
    games: int
    kills: int
    seed: int
    plans: Sequence[Plan] = ()
    """By default `all_plans`."""
    troubles: Sequence[Trouble] | None = None
    """By default one of each, and more in a long run."""
    fault_share: float = 0.01
    """Of the calls or events that meet each kind of fault. With 0 no connection drops either."""
    patience: float = 80
    """Seconds with the bot connected until a table counts as stuck: just under the turn timer."""
    prelude: str = ""
    """Python that the bot's process runs first. Tests break the bot with it."""


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    breaches: list[BrokenPromise] = field(default_factory=list)
    log: list[str] = field(default_factory=list)
    """The end of the bot's log."""


async def run_chaos(options: ChaosOptions, on_game_over: Callable[[], object] = lambda: None) -> Report:
    faults = RandomFaults(options.fault_share, Random(f"{options.seed} faults"))
    async with open_bot_process(SimulatedDiscord(faults=faults)) as bot:
        run = _Run(options, bot, on_game_over)
        await run.run()
    other_errors = bot.errors_logged - run.report.counts["refusals in the bot's log"]
    run.report.counts.update({**faults.given, "errors in the bot's log": other_errors})
    run.report.log = list(bot.log)
    return run.report


class _Run:
    def __init__(self, options: ChaosOptions, bot: BotProcess, on_game_over: Callable[[], object]) -> None:
        self._options = options
        self._bot = bot
        self._on_game_over = on_game_over
        self.report = Report()
        plans = list(islice(cycle(options.plans or all_plans()), options.games))
        channels = make_channels(bot.discord, [plan.people for plan in plans])
        bot.discord.state.allows_user_installs = True
        channels = [
            (without_the_bot(bot.discord, people) if plan.by_install else channel_id, people)
            for plan, (channel_id, people) in zip(plans, channels, strict=True)
        ]
        self._tables: list[Group] = [
            group_for(plan)(bot, plan, *channel, Random(f"{options.seed} players {number}"))
            for number, (plan, channel) in enumerate(zip(plans, channels, strict=True))
        ]
        self._players_at = {players.channel_id: players for players in self._tables}
        for players in self._tables:
            self._players_at |= {
                bot.discord.state.get_dm_channel(one.id).id: players for one in players.people
            }
        self._playing: dict[Group, asyncio.Task[None]] = {}
        self._failed: set[Group] = set()
        self._uptime = 0.0
        self._kill_in_next_call: asyncio.Event | None = None
        self._prelude = f"{inside.PRELUDE}\n{options.prelude}"
        self._troubles = Troubles(bot, Random(f"{options.seed} jumps"), options.patience, self.report.counts)
        self._disturbing = asyncio.Lock()
        """A trouble is checked before the next kill, whose restart would move the clocks too."""
        bot.discord.api.listeners.append(self._watch)

    async def run(self) -> None:
        for players in self._tables:
            if isinstance(players, RoleLimits):
                await players.limit_the_server()
        await self._bot.start(self._prelude)
        seats = asyncio.Semaphore(_TABLES_AT_ONCE)
        self._playing = {players: asyncio.create_task(self._play(players, seats)) for players in self._tables}
        background = [
            asyncio.create_task(self._count_uptime()),
            asyncio.create_task(self._drop_connections()),
        ]
        try:
            await asyncio.gather(self._kill_now_and_then(), self._cause_troubles())
            await self._bot.until(lambda: all(task.done() for task in self._playing.values()))
            for task in self._playing.values():
                if not task.cancelled():
                    task.result()
            await self._await_final_boards()
        finally:
            for task in (*background, *self._playing.values()):
                task.cancel()
        self.report.counts["games finished"] = len(self._tables) - len(self._failed)
        self.report.counts["moves"] = sum(players.moves for players in self._tables)
        self.report.counts["reactions"] = sum(players.reactions for players in self._tables)
        self.report.counts["take-backs"] = sum(
            one.take_backs for one in self._tables if isinstance(one, Players)
        )
        self.report.counts["bars"] = sum(isinstance(one, Troll) for one in self._tables)
        self.report.counts["nights"] = sum(isinstance(players, Guests) for players in self._tables)
        self.report.counts["threads in busy channels"] = sum(
            one.threads for one in self._tables if isinstance(one, BusyChannel)
        )

    async def _play(self, players: Group, seats: asyncio.Semaphore) -> None:
        async with seats:
            await self._judge(players, self._play_to_the_end(players))
            # The next table waits for this one's last messages, or Discord's limit would pile them up.
            until = self._uptime + self._options.patience
            while seats.locked() and self._uptime < until and players not in self._failed:
                with suppress(BrokenPromise):  # The check at the end reports it.
                    if not await players.difference_from_store():
                        break
                await asyncio.sleep(1)
        self._on_game_over()

    async def _play_to_the_end(self, players: Group) -> None:
        progress, since = players.progress, self._uptime
        while not players.has_played:
            await players.step()
            if players.progress != progress:
                progress, since = players.progress, self._uptime
            elif self._uptime - since > self._options.patience:
                raise BrokenPromise(
                    Promise.NOT_STUCK, f"{players}: nothing for {self._options.patience:.0f} s."
                )

    async def _await_final_boards(self) -> None:
        since = self._uptime

        async def check(players: Group) -> None:
            while difference := await players.difference_from_store():
                if self._uptime - since > self._options.patience:
                    raise BrokenPromise(Promise.BOARD_IS_STORE, difference)
                await asyncio.sleep(0.5)

        for players in self._tables:
            if players not in self._failed:
                await self._judge(players, check(players))

    async def _judge(self, players: Group, check: Awaitable[None]) -> None:
        try:
            await check
        except BrokenPromise as breach:
            if players not in self._failed:
                self._failed.add(players)
                self.report.breaches.append(breach)
                log.error("%s", breach)
                if (task := self._playing[players]) is not asyncio.current_task():
                    task.cancel()

    async def _watch(self, call: Call) -> None:
        self.report.counts["calls"] += 1
        if call.written and (players := self._group_in(call.written.channel_id)) not in self._failed:
            self.report.counts["messages checked"] += 1
            await self._judge(players, players.see(call.written))
        if called := self._kill_in_next_call:
            self._kill_in_next_call = None
            self._bot.kill_now()
            called.set()

    def _group_in(self, channel_id: int) -> Group:
        """A thread belongs to the people of its channel."""
        parent_id = self._bot.discord.state.channels[channel_id].parent_id
        return self._players_at[parent_id or channel_id]

    async def _cause_troubles(self) -> None:
        options, troubles = self._options, self._options.troubles
        if troubles is None:
            troubles = deal(len(Trouble) + options.games // _GAMES_A_TROUBLE, Random(f"{options.seed} deck"))
        for number, trouble in enumerate(troubles):
            # None comes before the first move, or so late that no game is left to suffer it.
            mark = max(1 / _MOVES_A_GAME, 0.6 * options.games * number / len(troubles))
            await self._bot.until(partial(self._has_come_to, mark))
            try:
                async with self._disturbing:
                    await self._troubles.cause(trouble)
            except BrokenPromise as breach:
                self.report.breaches.append(breach)
                log.error("%s", breach)

    async def _kill_now_and_then(self) -> None:
        options, chance = self._options, Random(f"{self._options.seed} kills")
        # In bunches: some fall during a recovery, and in between a race has the time to be played.
        bunches = [
            chance.uniform(0, 0.85 * options.games) for _ in range(1 + options.kills // _KILLS_A_BUNCH)
        ]
        for mark in sorted(chance.choice(bunches) for _ in range(options.kills)):
            await self._bot.until(partial(self._has_come_to, mark))
            await asyncio.sleep(chance.random())
            async with self._disturbing:
                await self._kill(in_a_call=chance.random() < 0.5)

    async def _kill(self, in_a_call: bool) -> None:
        """The worst moment is in a call: Discord has carried it out, and the bot has not heard so."""
        if in_a_call:
            self._kill_in_next_call = called = asyncio.Event()
            with suppress(TimeoutError):
                await asyncio.wait_for(called.wait(), 2)
            self._kill_in_next_call = None
        await self._bot.kill()
        self.report.counts["kills"] += 1
        await self._bot.start(self._prelude)

    def _has_come_to(self, games: float) -> bool:
        return games <= sum(
            1 if task.done() else min(0.9, players.moves / _MOVES_A_GAME)
            for players, task in self._playing.items()
        )

    async def _drop_connections(self) -> None:
        gateway, chance = self._bot.discord.gateway, Random(f"{self._options.seed} drops")
        while self._options.fault_share:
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
            can_play = self._bot.discord.gateway.connected and not self._troubles.holds_up_play
            self._uptime += (time.monotonic() - before) * can_play
