"""What another shard's process stores about this one's teams and crowds. `tests/cli` has real processes."""

from cogs.games.registry import GAMES
from cogs.services import Services
from tables.crowd.model import Phase
from tables.personal_data import PersonalData
from tables.players import FORMER_NAME
from tables.shard import Shard
from tests.support import crowd


async def erase_elsewhere(club, person):
    """SQLite passes no word on, so the owner finds out when its next save is refused."""
    shard = next(one for one in (Shard(0, 2), Shard(1, 2)) if not one.owns(club.guild.id))
    other = Services(club.bot, club.bot.store, club.clock, GAMES, shard)
    data = PersonalData(other.store, other.tables, other.nights, other.crowds, other.schedules)
    await club.run(data.erase(person.id))


async def test_an_erased_members_vote_is_not_played(club):
    await club.slash(club.ann, "figure-it", teams="2")
    for person in club.people[1:6]:
        await club.click(person, "Join")
    await club.click(club.ann, "Start")
    [seat] = club.table().prompt.waiting
    erased, second, _ = (one for one in club.people if club.table().find_seat(one.id) == seat)
    await club.click(erased, "5")
    await erase_elsewhere(club, erased)
    await club.click(second, "5")  # With the first vote, this would have decided it.
    team = club.table().team(seat)
    assert (club.table().game.moves, [one.by for one in team.ballots], len(team.members)) == (
        0,
        [second.id],
        2,
    )


async def test_an_erased_players_answer_is_scored_without_their_name(club):
    await crowd.first_card(club)
    await crowd.answer(club, club.bob, crowd.wrong(club))
    await erase_elsewhere(club, club.bob)
    await crowd.answer(club, club.cy, crowd.wrong(club))
    await crowd.until(club, Phase.RESULT)
    assert [(one.name, one.total) for one in crowd.crowd(club).entrants] == [(FORMER_NAME, -25), ("Cy", -25)]
