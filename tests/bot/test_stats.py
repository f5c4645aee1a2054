"""`/parlour stats`."""

from datetime import UTC, datetime

import pytest

from db.activity import EndedGame, games_since, players_before
from db.store import Store
from tables.clock import DAY
from tests.support.crowd import answer, first_card, right
from tests.support.figure_it import play_to_win
from tests.support.history import store_result
from tests.support.reading import alt

pytestmark = pytest.mark.instant_discord

WEEK = 7 * 24 * 3600


async def test_what_is_read_is_one_servers_and_splits_at_the_first_moment(any_database):
    store = Store(database := any_database())
    await store.open()
    try:
        await store_result(store, 1, 99, "a", [1])
        await store_result(store, 1, 100, "a", [1, 2])
        await store_result(store, 1, 109, "b", [2, 3], has_result=False)
        await store_result(store, 2, 50, "a", [4])
        await store_result(store, 2, 110, "a", [5])
        assert set(await games_since(database, 1, 100)) == {
            EndedGame("a", 100, frozenset({1, 2}), True),
            EndedGame("b", 109, frozenset({2, 3}), False),
        }
        assert await players_before(database, 1, 100) == {1}
    finally:
        await store.close()


async def test_weeks_turn_on_monday_and_a_player_returns_after_any_break(club):
    def at(*moment):
        return round(datetime(*moment, tzinfo=UTC).timestamp() * 1000)

    await club.jump((at(2026, 6, 3) - club.clock.now()) / 1000)
    for moment, people in [((2026, 2, 1), [1]), ((2026, 5, 31, 23, 59), [1, 2]), ((2026, 6, 1), [2, 3, 4])]:
        await store_result(club.bot.store, club.guild.id, at(*moment), "primary", people)
    await club.slash(club.moderator, "parlour stats")
    assert alt(club.private(club.moderator)).splitlines()[:4] == [
        "The last 8 weeks. Games: 2 · Players: 4.",
        "Week of 25 May: games 1, players 2, returning 1.",
        "Week of 1 Jun: games 1, players 3, returning 1.",
        "Primary: finished 2, abandoned 0.",
    ]


async def test_a_manager_sees_the_games_that_were_played(club):
    await club.slash(club.moderator, "parlour stats")
    assert "No game has ended here lately" in club.told(club.moderator)

    await club.start()
    await play_to_win(club, club.ann)
    await club.jump(WEEK)
    await club.start("graduation", players=3)
    await club.slash(club.moderator, "stop")
    await club.slash(club.moderator, "parlour stats")

    today = datetime.fromtimestamp(club.clock.now() / 1000, UTC).date()
    monday = today.fromordinal(today.toordinal() - today.weekday())
    said = alt(club.private(club.moderator))
    assert "Games: 2 · Players: 3" in said
    assert "games 1, players 2, returning 0." in said
    assert f"Week of {monday.day} {monday:%b}: games 1, players 3, returning 2." in said
    assert "Figure It: finished 1, abandoned 0." in said
    assert "Graduation Photo Finish: finished 0, abandoned 1." in said

    await club.slash(club.ann, "parlour stats")
    assert "Manage Server" in club.told(club.ann)


async def test_a_crowd_counts_with_all_who_answered(club):
    await first_card(club)
    for person in club.people[:5]:
        await answer(club, person, right(club))
    await club.wait(200)  # Nobody answers again, so it ends early.
    await club.slash(club.moderator, "parlour stats")
    said = alt(club.private(club.moderator))
    assert "Games: 1 · Players: 5" in said
    assert "Figure: finished 0, abandoned 1." in said


async def test_a_voided_result_makes_nobody_a_returning_player(club):
    store, now = club.bot.store, club.clock.now()
    await store_result(store, club.guild.id, now - 70 * DAY, "primary", [1, 2])
    await store.moderation.void(club.guild.id, 1, None)
    await store_result(store, club.guild.id, now, "primary", [1, 2])
    await club.slash(club.moderator, "parlour stats")
    assert "returning 1" in alt(club.private(club.moderator))


async def test_a_voided_result_makes_no_game_look_abandoned(club):
    for people in ([1, 2], [1]):
        await store_result(club.bot.store, club.guild.id, club.clock.now(), "primary", people)
    await club.bot.store.moderation.void(club.guild.id, 1, None)
    await club.slash(club.moderator, "parlour stats")
    assert "Primary: finished 1, abandoned 0." in alt(club.private(club.moderator))
