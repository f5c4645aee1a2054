"""Voiding and desertions, on both databases."""

from dataclasses import replace

from db.moderation import DesertionRow
from db.standings import BestTimeRow, Incident, Outcome, ResultKind, ResultRow, Skill
from db.store import TableRow

SERVER, OTHER_SERVER = 2**62, 5
CHEAT, FAIR, LAST = 1, 2, 3


async def play(store, key, ratings, game="game", server=SERVER, record=None):
    """`ratings` are those after it, by person, the winner first. The last has deserted."""
    rows = [ResultRow(seat, user, "name", seat + 1, ResultKind.RATED) for seat, user in enumerate(ratings)]
    outcome = Outcome(7, rows, lambda _: [Skill(25, 8, one) for one in ratings.values()], record)
    outcome = replace(outcome, incidents=[(LAST, Incident.DESERTED)] * (LAST in ratings))
    await store.save_table(TableRow(key, game, 1, server, 1, False, False, 1, "{}"), [], outcome)


async def ratings(store, game="game", server=SERVER):
    return {one.user_id: one.rating for one in await store.standings.top(server, game, 10)}


async def test_a_loss_is_given_back_once_by_the_share_of_each_who_was_ahead(store):
    await play(store, "a", {CHEAT: 1100, FAIR: 990, LAST: 900})
    assert await store.moderation.void(SERVER, CHEAT, None) == 1
    assert await store.moderation.void(SERVER, CHEAT, None) == 0
    assert await ratings(store) == {FAIR: 1000, LAST: 950}
    await store.moderation.void(SERVER, FAIR, None)
    assert await ratings(store) == {LAST: 1000}
    assert [mu for (mu,) in await store.database.read("SELECT mu FROM standings")] == [27.5]


async def test_voiding_one_game_leaves_other_games_and_other_servers(store):
    for key, game, server in (
        ("a", "figure", SERVER),
        ("b", "figure-it", SERVER),
        ("c", "figure", OTHER_SERVER),
    ):
        record = BestTimeRow(f"{game} by text", CHEAT, server, "name", 1)
        await play(store, key, {CHEAT: 1100, LAST: 900}, game, server, record)
    assert await store.moderation.results_to_void(SERVER, CHEAT, None) == 2
    await store.moderation.void(SERVER, CHEAT, "figure")
    for game, server, is_kept in (
        ("figure", SERVER, False),
        ("figure-it", SERVER, True),
        ("figure", OTHER_SERVER, True),
    ):
        assert (CHEAT in await ratings(store, game, server)) is is_kept
        assert bool(await store.standings.best_times(f"{game} by text", server, 1)) is is_kept


async def test_a_pardon_holds_for_one_server(store):
    await play(store, "a", {FAIR: 1100, LAST: 900})
    await play(store, "b", {FAIR: 1100, LAST: 900}, server=OTHER_SERVER)
    await store.moderation.pardon(SERVER, LAST)
    assert await store.moderation.desertions(0) == [DesertionRow(OTHER_SERVER, LAST, "b", 7)]
