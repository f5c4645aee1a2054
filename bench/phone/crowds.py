"""A crowd game, from its welcome to a full podium; and a cup with more players than its table shows."""

from bench.phone.party import Party
from cogs.screens.crowd import MODE, CrowdRequest
from cogs.screens.ids import Verb
from cogs.screens.night_ids import NightRequest
from tables.clock import SECOND
from tables.crowd.model import Phase
from tables.crowd.steps import TIMES


async def tour_crowds(party: Party) -> None:
    for game, quiz in party.services.crowds.quizzes.items():
        party.move_to_new_channel()
        party.setting = "12 players"
        party.kind_of = lambda message: "own place in a crowd" if message.is_ephemeral else "crowd game"
        await party.slash(party.people[0], game, mode=MODE)
        await party.wait(TIMES[Phase.WELCOME] / SECOND)
        for person, choice in zip(party.people[:12], quiz.choices * 2, strict=False):
            await party.tap(person, Verb.CROWD, f"{CrowdRequest.ANSWER}={choice}")
        await party.wait(TIMES[Phase.CARD] / SECOND)
        await party.slash(party.people[0], "stop")


async def tour_cup(party: Party) -> None:
    """One round, whose tables the host ends early, and the final."""
    host, guests = party.people[0], party.people[1:11]
    party.move_to_new_channel()
    party.setting = f"{len(guests) + 1} guests"
    party.kind_of = lambda message: "cup" if message.channel_id == party.channel_id else None
    await party.slash(host, "night start", cup="primary", rounds="1")
    for guest in guests:
        await party.tap(guest, Verb.NIGHT, f"{NightRequest.JOIN}=")
    for _ in range(2):
        await party.tap(host, Verb.NIGHT, f"{NightRequest.HOST}=")
        await party.tap(host, Verb.NIGHT, f"{NightRequest.PICK}=primary")
        await party.wait(10)
        await party.tap(host, Verb.NIGHT, f"{NightRequest.MY_PLACE}=")
        for table in [table for table in party.services.tables.all if table.night]:
            await party.tap(host, Verb.NIGHT, f"{NightRequest.HOST}=")
            await party.tap(host, Verb.NIGHT, f"{NightRequest.END_TABLE}={table.id}")
        await party.wait(5)
