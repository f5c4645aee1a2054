"""A season's points, and the record of timed posts, on both databases."""

from collections import namedtuple
from dataclasses import replace
from datetime import date

from bench.results import store_ranking
from db.seasons import POINTS_FROM_ONE_RIVAL
from db.store import Store
from db.timed_posts import PostRow
from tables.clock import DAY
from tables.seasons import Season

Who = namedtuple("Who", "id name")
ANN, BOB, CY = Who(11, "Ann"), Who(12, "Bob"), Who(13, "Cy")
SERVER, BEGINS, ENDS = 7, 1000, 2000


async def table(store):
    return [(one.name, one.points, one.games) for one in await store.seasons.table(SERVER, BEGINS, ENDS)]


def test_seasons_are_the_months_in_utc():
    february = Season.at((date(2028, 2, 29) - date(1970, 1, 1)).days * DAY)
    assert (february.first_day, february.ends_at - february.begins_at) == (date(2028, 2, 1), 29 * DAY)
    for season in map(Season, range(670, 700)):
        assert Season.at(season.begins_at) == Season.at(season.ends_at - 1) == season


async def test_a_point_for_each_person_beaten_in_a_rated_game_of_this_server_and_season(store):
    await store_ranking(store, SERVER, BEGINS, ANN, BOB, CY)
    await store_ranking(store, SERVER, ENDS - 1, ANN, CY, game="figure")
    for server, at, rated in (
        (SERVER, BEGINS - 1, True),
        (SERVER, ENDS, True),
        (8, 1500, True),
        (SERVER, 1500, False),
    ):
        await store_ranking(store, server, at, CY, BOB, rated=rated)
    assert await table(store) == [("Ann", 3, 2), ("Bob", 1, 1), ("Cy", 0, 2)]


async def test_one_rival_gives_only_so_many_and_a_tie_goes_to_fewer_games(store):
    for number in range(POINTS_FROM_ONE_RIVAL + 3):
        await store_ranking(store, SERVER, BEGINS + number, ANN, BOB)
    for number in range(POINTS_FROM_ONE_RIVAL):
        await store_ranking(store, SERVER, 1500 + number, CY, BOB)
    assert await table(store) == [("Cy", 5, 5), ("Ann", 5, 8), ("Bob", 0, 13)]


async def test_a_season_keeps_its_champion_until_its_server_is_purged(store):
    await store.seasons.crown(SERVER, 0, BEGINS)
    await store_ranking(store, SERVER, 1500, ANN, BOB)
    await store.seasons.crown(SERVER, BEGINS, ENDS)
    await store_ranking(store, SERVER, 1600, CY, BOB, ANN)
    await store.seasons.crown(SERVER, BEGINS, ENDS)
    assert [(one.begins_at, one.champion.name) for one in await store.seasons.titles(SERVER)] == [
        (BEGINS, "Ann")
    ]
    await store.servers.purge(SERVER)
    assert (await store.people.export(ANN.id))["champions"] == []


async def test_no_process_can_begin_a_post_that_another_has_finished(store, any_database):
    other, begun = Store(any_database()), PostRow(5, 99, 1, is_done=False)
    await other.open()
    assert await store.timed_posts.save(SERVER, "kind", begun)
    assert await store.timed_posts.save(SERVER, "kind", replace(begun, is_done=True))
    tries = [
        await other.timed_posts.save(SERVER, "kind", replace(begun, period=period)) for period in (4, 5, 6)
    ]
    await other.close()
    assert tries == [False, False, True]
