"""The waits and the calls of a crowd game, in which 200 people answer each card within 3 s."""

import asyncio
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import median

from bench.bot_process import BotProcess, make_channels
from bench.content import Content
from bench.felt_table import TIME_TO_SEE, Stuck
from cogs.screens.crowd import MODE, CrowdRequest
from cogs.screens.ids import Verb
from simulator.calls import Call
from simulator.people import Person
from simulator.routes import CALLBACK
from simulator.state import Message
from tables.clock import SECOND
from tables.crowd import steps
from tables.crowd.model import Phase
from tables.crowd.storage import CrowdStorage

_ALL_ANSWER_WITHIN = 3
_GIVE_UP_AFTER = 60


@dataclass(frozen=True)
class _Card:
    at: float
    message: Message
    crowd_id: str
    answers: list[str]


async def crowd_cards(bot: BotProcess, rooms: Sequence[int] = (5, 200, 200, 200, 200)) -> dict[str, float]:
    """`rooms` is how many answer each card. A round lasts from its card until the next is up."""
    [(channel_id, people)] = make_channels(bot.discord, [max(rooms)])
    calls, cards, chance = bot.discord.record_calls(), asyncio.Queue[_Card](), Random(0)
    seen: set[str] = set()

    async def watch(call: Call) -> None:
        if call.written and not call.written.is_ephemeral:
            offers = Content.of_message(call.written).offers(Verb.CROWD)
            answers = [text for text, one in offers.items() if one.choice.startswith(CrowdRequest.ANSWER)]
            if answers and answers[0] not in seen:
                seen.add(answers[0])
                cards.put_nowait(_Card(call.arrived, call.written, offers[answers[0]].table, answers))

    async def next_card() -> _Card:
        try:
            return await asyncio.wait_for(cards.get(), _GIVE_UP_AFTER)
        except TimeoutError:
            waited = f"The crowd waited {_GIVE_UP_AFTER} s for a card. The end of the bot's log:"
            raise Stuck("\n".join([waited, *list(bot.log)[-20:]])) from None

    bot.discord.api.listeners.append(watch)
    people[0].slash(channel_id, "figure", {"mode": MODE})
    tapped: dict[int, float] = {}
    card, waits, counted, stored = await next_card(), [], [], 0
    for size in rooms:
        tapped |= await _answer(card, people[:size], chance)
        following = await next_card()
        waits.append(following.at - card.at - steps.TIMES[Phase.CARD] / SECOND)
        counted.append(
            sum(one.counts_against_global_limit for one in calls if card.at < one.arrived <= following.at)
        )
        crowd = await CrowdStorage(bot.store).load(card.crowd_id)
        assert crowd
        stored += sum(one.latest.card == len(waits) for one in crowd.entrants if one.latest)
        card = following
    taken = [one for one in calls if one.route == CALLBACK and one.answer and one.answer.status < 300]
    answered = {int(one.args["interaction_id"]): one.arrived for one in taken}
    delays = [answered.get(tap, math.inf) - at for tap, at in tapped.items()]
    full = [at for at, size in enumerate(rooms) if size == max(rooms)]
    return {
        "crowd_next_card_s": max(waits[at] for at in full),
        "crowd_slowest_answer_s": max(delays),
        "crowd_median_answer_s": median(delays),
        "crowd_taps": len(tapped),
        "crowd_taps_stored": stored,
        "crowd_counted_calls_a_round": max(counted[at] for at in full),
        "crowd_counted_calls_a_small_round": counted[rooms.index(min(rooms))],
    }


async def _answer(card: _Card, people: Sequence[Person], chance: Random) -> dict[int, float]:
    """Gives the time of each tap, by its interaction's id."""
    tapped = {}
    moments = sorted(chance.uniform(TIME_TO_SEE, _ALL_ANSWER_WITHIN) for _ in people)
    for person, moment in zip(people, moments, strict=True):
        await asyncio.sleep(card.at + moment - time.monotonic())
        tapped[person.click(card.message.channel_id, card.message.id, chance.choice(card.answers)).id] = (
            time.monotonic()
        )
    return tapped
