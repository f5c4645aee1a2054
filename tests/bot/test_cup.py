"""A night as a cup, through the bot. `tests/tables/test_cup.py` has the rules."""

from dataclasses import replace
from datetime import datetime, timedelta

from cogs.games.registry import GAMES
from cogs.screens.cup import place_screen
from cogs.screens.night import night_screen
from engines.chance import Chance
from tables.clock import HOUR
from tables.night import steps
from tables.night.cup import Cup
from tables.night.model import Guest, Phase
from tables.night.rounds import Match, Round
from tables.places import ServerChannel
from tables.players import Person
from tests.support.night import gather, night, room, scoreboard, tables
from tests.support.reading import alt, buttons, text
from tests.support.schedule import announcement, events, schedule, scheduled
from words import ENGLISH


async def lose(club, table, seat):
    [person] = [one for one in club.people if one.id == table.players[seat].id]
    await club.slash(person, "resign", room(table))
    await club.click(person, "Yes, resign", club.private(person, room(table)))
    await club.wait(2)


async def all_get_ready(club, people):
    for person in club.people[:people]:
        [label] = [one for one in buttons(scoreboard(club)) if one.startswith("I'm ready")]
        await club.click(person, label, scoreboard(club))
    await club.wait(2)


async def test_three_play_each_other_with_a_bye_each_and_the_finals_winner_takes_the_cup(club):
    await gather(club, 3, cup="primary")
    await club.click(club.ann, "Start", scoreboard(club))
    await club.wait(2)
    rested = set()
    for _ in range(3):
        [table] = tables(club)
        [resting] = {"Ann", "Bob", "Cy"} - {player.name for player in table.players}
        assert f"**{resting}** gets a free win" in text(scoreboard(club))
        rested.add(resting)
        await lose(club, table, 1)  # Whoever joined later.
        await club.restart()
        board = scoreboard(club)
        told = alt(board), text(board)
        await all_get_ready(club, 3)
    assert len(rested) == 3
    assert told[0].splitlines()[2:] == [
        "1. Ann: 6 points, tie-break 12",
        "2. Bob: 4 points, tie-break 12",
        "3. Cy: 2 points, tie-break 12",
    ]
    assert "Final: **Ann** and **Bob**" in told[1]
    await lose(club, *tables(club), 0)
    assert club.bot.services.nights.all == []
    [podium] = club.saying("**Bob** wins the cup!")
    assert "**Bob** beat **Ann** in the final." in text(podium)


async def test_a_cup_that_nobody_is_ready_for_asks_once_and_its_host_can_start_the_round(club):
    await gather(club, 2, cup="primary", minutes=2)
    await club.click(club.ann, "Start", scoreboard(club))
    await club.wait(6 * 60)
    assert "nobody was ready" in text(scoreboard(club))
    assert text(scoreboard(club)).count("**I'm ready**") == 1
    await club.click(club.ann, "Resume", scoreboard(club))
    await club.click(club.ann, "Host", scoreboard(club))
    await club.choose(club.ann, club.private(club.ann), "Start the next round", "primary")
    assert night(club).phase is Phase.PLAYING


async def test_a_scheduled_cup_says_so_and_begins_as_one(club):
    await club.slash(club.ann, "night schedule", day="2026-01-01", time="00:10", zone="UTC", cup="figure-it")
    [announcement] = club.messages()
    assert "Cup: Figure It · A few rounds, then a final" in text(announcement)
    for person in club.people[:4]:
        await club.click(person, "Check in", announcement)
    await club.wait(12 * 60)
    assert (night(club).format, night(club).phase) == (Cup("figure-it"), Phase.PLAYING)
    assert [len(table.players) for table in tables(club)] == [2, 2]


async def test_a_cup_in_a_game_that_is_off_is_refused(club):
    await club.run(
        club.bot.services.settings.change(club.guild.id, lambda one: replace(one, games_off=("primary",)))
    )
    await club.slash(club.ann, "night start", cup="primary")
    assert "turned off" in club.told(club.ann)
    assert club.bot.services.nights.all == []


def test_with_a_hundred_the_table_is_no_taller_than_with_ten_and_everybody_finds_their_line():
    def after_a_round(people):
        guests = tuple(Guest(Person(number + 1, f"Guest {number}")) for number in range(people))
        made = steps.create(ServerChannel(1, 2, ""), guests[0].player, 0, 0, 10)
        made = replace(made, guests=guests, format=Cup("primary"), games=("primary",), phase=Phase.VOTING)
        seatings = made.format.seatings(made.progress, range(2, 4), Chance("cup", "test"))
        return replace(
            made, rounds=(Round("primary", tuple(Match("a", one.guests, points=(2, 0)) for one in seatings)),)
        )

    small, large = (night_screen(after_a_round(people), GAMES, {}, pictured=True) for people in (10, 100))
    assert small.pictures[0].png()[20:24] == large.pictures[0].png()[20:24]
    assert len(large.control_ids) == len(small.control_ids) + 1
    full = after_a_round(100)
    for line in full.scoreboard()[::33]:
        [picture] = place_screen(full, line.guest + 1, ENGLISH).pictures
        assert f"\n{line.rank}. Guest {line.guest}: {line.total} points" in picture.alt
        assert len(picture.alt.splitlines()) == 2 + 10


async def test_a_scheduled_cup_has_an_event_as_long_as_its_rounds_and_its_final(club):
    await schedule(club, cup="primary", minutes=8)
    [event] = events(club)
    start, end = map(datetime.fromisoformat, (event.scheduled_start_time, event.scheduled_end_time))
    assert end - start == timedelta(minutes=4 * 10)


async def test_the_last_who_is_left_before_the_final_does_not_jump_the_table(club):
    await gather(club, 2, cup="primary")
    await club.click(club.ann, "Start", scoreboard(club))
    await club.wait(2)
    await lose(club, *tables(club), 1)
    await club.click(club.ann, "Leave", scoreboard(club))
    await club.click(club.bob, "I'm ready", scoreboard(club))
    await club.wait(2)
    [podium] = club.saying("No final was played, so the table decides.")
    assert "**Ann** wins the cup!" in text(podium)


async def test_a_bye_wins_no_cup_that_is_ended_before_anybody_has_played(club):
    await gather(club, 3, cup="primary")
    await club.click(club.ann, "Start", scoreboard(club))
    await club.wait(2)
    await club.slash(club.ann, "night end")
    await club.click(club.ann, "Yes, end it", club.private(club.ann))
    await club.wait(2)
    assert (len(club.saying("closed before anybody scored")), club.saying("wins the cup")) == (1, [])


async def test_a_scheduled_cup_becomes_a_plain_weekly_night_in_another_zone(club):
    await schedule(club, cup="primary")
    before = scheduled(club).coming.starts_at
    await club.slash(club.ann, "night change", cup="none", zone="London", repeat="weekly")
    assert "Every week: Fri, 20:00 (London)" in club.told(club.ann)
    assert "You vote on the games · 3 rounds" in text(announcement(club))
    assert scheduled(club).coming.starts_at == before + HOUR
    await club.slash(club.ann, "night change", rounds=5, repeat="weekly")
    assert (scheduled(club).weekly.plan.format.game, scheduled(club).weekly.plan.rounds) == (None, 5)
    await club.slash(club.ann, "night change", repeat="once")
    assert "every week" not in text(announcement(club))


async def test_a_cup_whose_game_is_turned_off_says_so(club):
    await gather(club, 2, cup="primary")
    await club.run(
        club.bot.services.settings.change(club.guild.id, lambda one: replace(one, games_off=("primary",)))
    )
    await club.wait(2)
    assert "The cup's game is turned off" in text(scoreboard(club))
