"""The waits of players at Graduation and at Figure. Each function plays one table, and gives seconds."""

import asyncio
import math
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from bench.bot_process import BotProcess, make_channels
from bench.felt_table import FeltTable, Where, Write
from bench.samples import percentile
from cogs.games.figure.emoji import EMOJI
from cogs.screens.game import scene_of
from engines.computer import Level
from engines.contract import Seat
from engines.figure.view import Phase
from simulator import reading
from simulator.people import CannotDo
from simulator.state import Message

_BETWEEN_TAPS = 0.7
_FIGURE_PLAYERS = 8
_TIME_TO_FIND = 1.5
"""From a card to its first answer."""
_BETWEEN_ANSWERS = 0.3


@dataclass(frozen=True)
class Tap:
    """One that made a move."""

    at: float
    alts: Mapping[int, str]
    """For the channel and each DM, the alt text that shows the position after it."""


def _table(bot: BotProcess, game: str, people: int) -> FeltTable:
    [(channel_id, seated)] = make_channels(bot.discord, [people])
    return FeltTable(bot, game, channel_id, seated, _BETWEEN_TAPS)


# Graduation


async def tap_to_everyone(bot: BotProcess, moves: int = 150) -> dict[str, float]:
    felt = _table(bot, "graduation", 4)
    await felt.start()
    taps: list[Tap] = []
    while len(taps) < moves and (seat := await felt.next_mover()) is not None:
        all_tapped_before = felt.tapped_channels == felt.channels
        move = felt.choose_move(seat)
        # A card is played from the DM, which shows the hand. Of the other moves, every second one is.
        is_new_dm = felt.person_at(seat).dm_channel.id not in felt.tapped_channels
        by_dm = is_new_dm or felt.picks_towards(seat, move) or len(taps) % 2
        if await felt.play(seat, move, Where.DM if by_dm else Where.CHANNEL) and all_tapped_before:
            dms = {felt.person_at(one).dm_channel.id: felt.alt_for(one) for one in range(len(felt.people))}
            taps.append(Tap(felt.taps[-1], {felt.channel_id: felt.alt_for(None), **dms}))
    await felt.until(
        "every message to show the last move", lambda: max(until_shown(taps, felt.writes)) < math.inf
    )
    waits = until_shown(taps, felt.writes)
    times = [at for at in felt.taps if at >= taps[0].at]
    return {
        "tap_to_everyone_p99_s": percentile(waits, 0.99),
        "tap_to_everyone_median_s": median(waits),
        "tap_to_everyone_slowest_s": max(waits),
        "tap_to_everyone_taps": len(waits),
        "tap_to_everyone_taps_repeated": felt.repeated_taps,
        "tap_to_everyone_taps_apart_s": median(later - earlier for earlier, later in pairwise(times)),
    }


def until_shown(taps: Sequence[Tap], writes: Sequence[Write]) -> list[float]:
    """For each tap, the wait until the last of the messages shows its position or a later one."""

    def shown_at(channel_id: int, onwards: Sequence[Tap]) -> float:
        alts = {tap.alts[channel_id] for tap in onwards}
        later = (write for write in writes if write.channel_id == channel_id and write.at > onwards[0].at)
        return next((write.at for write in later if alts.intersection(write.alts)), math.inf)

    return [
        max(shown_at(channel_id, taps[index:]) for channel_id in tap.alts) - tap.at
        for index, tap in enumerate(taps)
    ]


async def three_computers(bot: BotProcess, turns: int = 9) -> dict[str, float]:
    """Only a move that hands the game to the computers counts, and not the first of a turn's two."""
    felt = _table(bot, "graduation", 1)
    await felt.start(computers=[Level.NORMAL] * 3)
    me = felt.table.seat_of(felt.people[0].id)
    waits: list[float] = []
    await felt.next_mover()
    while len(waits) < turns and felt.table.live:
        before = felt.table.started.moves
        await felt.play(me, felt.choose_move(me), Where.CHANNEL)
        await felt.until("their turn", lambda: not felt.table.live or felt.moves_offered(me, Where.CHANNEL))
        if felt.table.live and felt.table.started.moves > before + 1:
            waits.append(time.monotonic() - felt.taps[-1])
    return {"three_computers_s": median(waits), "three_computers_slowest_s": max(waits)}


# Figure


async def figure_cards(bot: BotProcess, rounds: int = 5) -> dict[str, float]:
    """Everybody answers, and only the last of them is right, so that the round cannot end before."""
    felt = _table(bot, "figure", _FIGURE_PLAYERS)
    started = await felt.start()
    card = await _next_card(felt)
    first, waits = time.monotonic() - started, []
    for number in range(rounds):
        seats = _seats_from(number)
        answered = await _answer(felt, card, seats, right=seats[-1])
        card = await _next_card(felt, after=card)
        waits.append(time.monotonic() - answered[-1])
    return {
        "figure_first_card_s": first,
        "figure_next_card_s": median(waits),
        "figure_next_card_slowest_s": max(waits),
    }


async def figure_silent_player(bot: BotProcess, rounds: int = 3) -> dict[str, float]:
    """The first answer is right, six wrong ones follow, and the last seat never taps."""
    felt = _table(bot, "figure", _FIGURE_PLAYERS)
    await felt.start()
    card, waits = await _next_card(felt), []
    for number in range(rounds):
        seats = [seat for seat in _seats_from(number) if seat != _FIGURE_PLAYERS - 1]
        answered = await _answer(felt, card, seats, right=seats[0])
        card = await _next_card(felt, after=card)
        waits.append(time.monotonic() - answered[0])
    return {"figure_silent_player_s": median(waits), "figure_silent_player_slowest_s": max(waits)}


@dataclass(frozen=True)
class _Card:
    number: int
    message: Message


def _seats_from(first: Seat) -> list[Seat]:
    """Each round has another order, so that nobody wins the game."""
    return [(first + step) % _FIGURE_PLAYERS for step in range(_FIGURE_PLAYERS)]


async def _next_card(felt: FeltTable, after: _Card | None = None) -> _Card:
    """A card is up once a message shows it face up, with every reaction to answer by."""

    def find() -> _Card | None:
        view = felt.table.view(None)
        if view.phase is not Phase.RACE or (after and view.cards_dealt == after.number):
            return None
        alt, wanted = felt.alt_for(None), set(felt.presenter.panel(scene_of(felt.table, None)).reactions)
        for message in felt.messages(felt.people[0]):
            if alt in reading.alts(message) and wanted <= {one.emoji for one in message.reactions}:
                return _Card(view.cards_dealt, message)
        return None

    return await felt.until("a card", find)


async def _answer(felt: FeltTable, card: _Card, seats: Sequence[Seat], right: Seat) -> list[float]:
    """Gives the time of each answer."""
    view = felt.table.view(None)
    correct = [view.card.answer(die) for die in view.dice]
    wrong = iter(one.emoji for one in card.message.reactions if one.emoji not in map(EMOJI.get, correct))
    times: list[float] = []
    for seat in seats:
        await asyncio.sleep(_BETWEEN_ANSWERS if times else _TIME_TO_FIND)
        emoji = EMOJI[correct[0]] if seat == right else next(wrong)
        with suppress(CannotDo):  # The round is over, and its message has been deleted.
            felt.person_at(seat).react(felt.channel_id, card.message.id, emoji)
            times.append(time.monotonic())
    return times
