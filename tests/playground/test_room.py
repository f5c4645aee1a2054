"""Simulated people tap what they are told to, once for each thing that is asked."""

from playground.room import Room
from tables.crowd.model import Phase
from tests.support.crowd import crowd, first_card, until


async def test_newcomers_answer_the_open_card_and_the_next_until_the_room_is_emptied(club):
    room = Room(club.env, club.guild, ["*:crowd:*:answer=*"])
    await first_card(club)
    room.fill(6)
    for next_size, answers in ((9, 6), (0, 9), (0, 0)):
        await until(club, Phase.RESULT)
        assert len(crowd(club).answers) == answers
        room.fill(next_size)
        await until(club, Phase.CARD)
