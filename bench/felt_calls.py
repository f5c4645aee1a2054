"""What whole games cost Discord's global limit, in the mix of games that `bench load` plays."""

import asyncio
from dataclasses import dataclass
from statistics import mean

from bench.bot_process import BotProcess, make_channels
from bench.felt_table import FeltTable, Where
from bench.positions import modes, smallest_table
from cogs.games.registry import GAMES
from cogs.screens.ids import Verb
from engines.computer import Level
from simulator.calls import Call

_BETWEEN_TAPS = 1.05
"""Slower than a channel's limit on edits, which would merge two moves into one call."""
_MOST_TAPS = 120
"""At one table. It keeps the run to about three minutes."""
_LAST_CALLS_SECONDS = 6


@dataclass(frozen=True)
class _Plan:
    game: str
    where: Where
    computers: tuple[Level, ...] = ()

    @property
    def name(self) -> str:
        kind = "against_hard" if self.computers else "by_dm" if self.where is Where.DM else "in_channel"
        return f"{self.game.replace('-', '_')}_{kind}"


def _plans() -> list[_Plan]:
    """Two tables a game. With secrets one is played by DM, and without them one may be against a computer."""
    plans = []
    for game, presenter in GAMES.items():
        plans.append(_Plan(game, Where.CHANNEL))
        if presenter.secret:
            plans.append(_Plan(game, Where.DM))
        else:
            plans.append(_Plan(game, Where.CHANNEL, () if presenter.engine.real_time else (Level.HARD,)))
    return plans


async def counted_calls(bot: BotProcess) -> dict[str, float]:
    """Each table weighs the same, since in `bench load` each makes the same number of moves."""
    plans = _plans()
    sizes = [smallest_table(plan.game)[1] - len(plan.computers) for plan in plans]
    tables = [
        FeltTable(bot, plan.game, channel_id, people, _BETWEEN_TAPS)
        for plan, (channel_id, people) in zip(plans, make_channels(bot.discord, sizes), strict=True)
    ]
    calls = bot.discord.record_calls()
    moves = await asyncio.gather(*map(_play, plans, tables))
    await asyncio.sleep(_LAST_CALLS_SECONDS)
    counted = [call for call in calls if call.counts_against_global_limit]
    own = [sum(_is_for(table, call) for call in counted) for table in tables]
    shared = (len(counted) - sum(own)) / len(tables)
    costs = [(count + shared) / made for count, made in zip(own, moves, strict=True)]
    return {
        "counted_calls_per_move": mean(costs),
        **{
            f"calls_{name}": mean(cost for plan, cost in zip(plans, costs, strict=True) if plan.name == name)
            for name in dict.fromkeys(plan.name for plan in plans)
        },
        "mix_moves": sum(moves),
        "mix_taps_repeated": sum(table.repeated_taps for table in tables),
        "mix_tables_cut_short": sum(table.table.live for table in tables),
    }


async def _play(plan: _Plan, felt: FeltTable) -> int:
    """Gives the number of moves that people made."""
    options, _ = smallest_table(plan.game)
    mode = next(value for value, its_options in modes(plan.game).items() if its_options == options)
    await felt.start({"mode": mode} if mode else None, plan.computers)
    if felt.presenter.secret and plan.where is Where.CHANNEL:
        for person in felt.people:
            await felt.use(person, Verb.LOOK)
    moves = 0
    while len(felt.taps) < _MOST_TAPS and (seat := await felt.next_mover()) is not None:
        moves += await felt.play(seat, felt.choose_move(seat), plan.where)
    return moves


def _is_for(table: FeltTable, call: Call) -> bool:
    if "channel_id" in call.args:
        return int(call.args["channel_id"]) in table.channels
    recipient = call.json.get("recipient_id") if isinstance(call.json, dict) else None
    return any(str(person.id) == str(recipient) for person in table.people)
