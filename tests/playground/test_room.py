"""Simulated people tap what they are told to, once for each thing that is asked."""

from playground.room import Room
from tables.crowd.model import Phase
from tests.support.crowd import crowd, first_card, until


async def test_newcomers_answer_the_open_card_and_the_next_until_the_room_is_emptied(club):
    room = Room(club.env, club.guild, ["*:crowd:*:answer=*"])
    await first_card(club)
    for size in (6, 9, 0):
        room.fill(size)
        await until(club, Phase.RESULT)
        assert len(crowd(club).answers) == size
        if size:
            await club.wait(4.5)
