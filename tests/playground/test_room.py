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


async def test_they_join_a_team_and_vote_in_their_own_views(club):
    room = Room(club.env, club.guild, ["*:team:*"], ["*:move:*"])
    await club.slash(club.ann, "figure-it", teams="2")
    await club.click(club.bob, "Join")
    await club.click(club.ann, "Start")
    room.fill(3)
    for person in room.people:  # So that the team on turn is sure to have a voter.
        club.tap(person, club.board(), f"{club.table().id}:team:0:{club.table().prompt.waiting[0]}")
    await club.wait(19)
    room.close()
    assert len(club.table().people) == 5
    assert club.table().game.moves >= 1
