"""A crowd game: its welcome, a card, a result and a full podium."""

from bench.phone.party import Party
from cogs.screens.crowd import MODE, CrowdRequest
from cogs.screens.ids import Verb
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
