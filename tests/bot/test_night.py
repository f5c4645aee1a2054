from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageChops

from cogs.games.registry import GAMES
from cogs.messages.payload import without_pictures
from cogs.screens.night import night_screen
from db.store import StoreError
from engines.chance import Chance
from engines.contract import rank_by
from render.night import ScoreLine, podium_picture
from tables.night import seating
from tables.night.model import Guest, Phase
from tables.night.party import points_for
from tables.night.rounds import Match, Round
from tables.personal_data import PersonalData
from tables.players import Person
from tests.support.club import open_club
from tests.support.night import (
    end_table,
    gather,
    host,
    night,
    pick_game,
    room,
    scoreboard,
    tables,
    threads,
    vote,
)
from tests.support.reading import alt, buttons, menus, text, verbs
from tests.support.stored_games import play_on
from words import ENGLISH

CROWD = [f"{name} {number}" for number, name in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZabcde")]


async def test_fourteen_people_play_three_rounds_with_a_restart_in_the_middle(tmp_path):
    async with open_club(tmp_path / "data", CROWD[:15]) as club:
        await gather(club, 14, minutes=5)
        for person, game in zip(club.people, ["figure-it"] * 3 + ["primary"] * 2, strict=False):
            await vote(club, person, game)
        await club.click(club.ann, "Start", scoreboard(club))
        await club.wait(2)
        first = tables(club)
        assert [(table.engine.key, len(table.players)) for table in first] == [
            ("figure-it", n) for n in (5, 5, 4)
        ]
        for table in first:
            [summons] = [m for m in club.messages(room(table)) if "your table" in text(m)]
            assert sorted(summons.ping_user_ids) == sorted(player.id for player in table.players)
        assert "The round ends <t:" in text(scoreboard(club))
        await play_on(club, first[0].id)
        early = next(person for person in club.people if person.id == first[0].players[0].id)
        await club.wait(2)
        await club.click(early, "Solo", club.board(room(first[0])))
        assert "More" in buttons(club.private(early, room(first[0])))
        for table in first[1:]:
            await play_on(club, table.id)

        await club.wait(2)
        [ping] = club.saying("Time to vote")
        assert (len(ping.ping_user_ids), ping.id < scoreboard(club).id) == (14, True)
        leaver, newcomer = club.people[13], club.people[14]
        await club.click(leaver, "Leave", scoreboard(club))
        await vote(club, newcomer, "primary")
        await club.wait(60)
        second = tables(club)
        assert sorted(len(table.people) for table in second) == [2, 3, 3, 3, 3]
        assert leaver.id not in [player.id for table in second for player in table.players]
        for table in second:
            await play_on(club, table.id, 3)
        before = {table.id: table.game.state for table in tables(club)}
        await club.restart(down_for=3600)
        await club.wait(10)
        assert {table.id: table.game.state for table in tables(club)} == before
        await play_on(club, second[0].id)
        await club.choose(club.ann, await host(club), "End a slow table", second[1].id)
        assert "The night has moved on" in text(club.board(room(second[1])))
        for table in second[2:]:
            await play_on(club, table.id, 3)
        while tables(club):  # These three are still at it when the cap comes.
            for table in tables(club):
                await play_on(club, table.id, 3)
            await club.wait(45)

        await pick_game(club, "figure")
        third = tables(club)
        while tables(club):
            for table in tables(club):
                await play_on(club, table.id, 7)
        await club.wait(3)

        expected = Counter()
        for table in (*first, *second, *third):
            ended = await club.bot.services.tables.find(table.id)
            expected.update(dict(zip((p.name for p in ended.players), points_for(ended.ranks), strict=True)))
        [podium] = club.saying("the night!")
        shown = dict(line.partition(". ")[2].split(": ") for line in alt(podium).splitlines()[1:])
        assert {name: int(total) for name, total in shown.items()} == expected
        assert len(shown) == 15
        assert expected[next(iter(shown))] == max(expected.values())
        assert len(threads(club)) == 5
        assert not club.bot.services.nights.all
        assert [m for m in club.messages() if not m.is_ephemeral and "night" in verbs(m)] == []


@pytest.mark.logs_errors
@pytest.mark.parametrize("commits", range(0, 30, 2))
async def test_a_night_survives_a_crash_after_any_commit(club, commits):
    await gather(club, 4, rounds=1)
    database, left = club.bot.store.database, [commits]
    transact = database.transact

    async def dying(work):
        left[0] -= 1
        if left[0] < 0:
            raise StoreError("the process is dead")
        await transact(work)

    async def drive():
        if club.bot.services.nights.all and night(club).phase is Phase.GATHERING:
            await club.click(club.ann, "Host", scoreboard(club))
            if menus(club.private(club.ann)):
                await club.choose(
                    club.ann, club.private(club.ann), "Pick the game, with no vote", "make-the-shape"
                )
        await club.wait(2)
        for table in tables(club):
            board = club.bot.services.messages.of_table(table.id).board.transport.message_id
            if board:
                loser = next(person for person in club.people if person.id == table.players[1].id)
                club.hasty(loser).click(table.place.channel_id, board, f"{table.id}:order:0:resign")
                await club.env.settle()
        await club.wait(2)

    database.transact = dying
    await drive()
    await club.restart()
    await club.wait(3)
    await drive()
    podium = club.saying("share the night!")[-1]
    assert sorted(line.rpartition(" ")[2] for line in alt(podium).splitlines()[1:]) == [
        "0",
        "0",
        "100",
        "100",
    ]
    assert len(threads(club)) == 2


async def test_without_threads_it_says_so_and_runs_one_table_at_a_time(club):
    await club.deny(create_public_threads=True)
    await gather(club, 5, rounds=1)
    assert "one at a time" in text(scoreboard(club))
    await pick_game(club, "make-the-shape")
    seated = []
    for _ in range(3):
        [table] = tables(club)
        assert table.place.channel_id == club.channel.id
        seated.append([player.computer for player in table.players])
        await play_on(club, table.id, 3)
        await club.choose(club.ann, await host(club), "End a slow table", table.id)
    assert seated == [[None, None], [None, None], [None, "normal"]]
    assert (threads(club), len(club.saying("the night!"))) == ([], 1)


async def test_a_refused_thread_falls_back_to_the_channel_and_a_failed_one_is_tried_again(club):
    await gather(club, 4)
    club.env.inject_error("POST", "/channels/*/threads", status=503, times=1)
    await pick_game(club, "make-the-shape")
    assert tables(club) == []
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await club.wait(6)
    assert [table.place.channel_id for table in tables(club)] == [club.channel.id]
    assert "one at a time" in text(scoreboard(club))


async def test_a_pause_stops_every_clock_and_only_the_host_has_it(club):
    await gather(club, 4, minutes=2)
    await pick_game(club, "primary")
    await club.slash(club.bob, "night pause")
    assert "up to the night's host" in club.told(club.bob)
    table = next(table for table in tables(club) if table.find_seat(club.bob.id) is not None)
    club.hasty(club.bob).slash(table.place.channel_id, "pause")
    await club.env.settle()
    assert "keeps the night's time" in club.told(club.bob, room(table))
    await club.slash(club.ann, "night pause")
    await club.jump(3600)
    await club.restart(down_for=3 * 3600)
    await club.wait(5)
    assert [table.running for table in tables(club)] == [False, False]
    await club.click(club.ann, "Resume", scoreboard(club))
    await club.wait(110)
    assert [table.running for table in tables(club)] == [True, True]
    await club.wait(10)
    assert "Time's up!" in text(club.board(room(table)))
    assert night(club).phase is Phase.VOTING


async def test_the_host_ends_the_night_early_and_open_tables_count_as_they_stand(club):
    await gather(club, 2)
    await pick_game(club, "figure-it")
    [table] = tables(club)
    state = table.game.state
    leader = next(person for person in club.people if person.id == table.players[state.mover].id)
    await club.move(leader, table, str(state.racks[state.mover][0]))
    await club.slash(club.ann, "night end")
    await club.click(club.ann, "Yes, end it", club.private(club.ann))
    [podium] = club.saying("wins the night")
    assert table.players[state.mover].name in text(podium).splitlines()[0]


async def test_nobody_can_hold_a_night_up(club):
    await gather(club, 3)
    await club.click(club.bob, "Start", scoreboard(club))
    assert "If they do nothing for 2 minutes" in club.told(club.bob)
    await club.wait(120)
    await club.click(club.bob, "Start", scoreboard(club))
    await club.wait(61)
    assert "Paused" in text(scoreboard(club))
    await club.jump(2 * 3600)
    assert len(club.saying("closed before anybody scored")) == 1
    await gather(club, 1)
    await club.slash(club.bob, "night start")
    assert "has a game night already" in club.told(club.bob)


async def test_a_deleted_thread_ends_its_table_and_is_replaced(club):
    await gather(club, 2)
    await pick_game(club, "primary")
    [thread] = threads(club)
    club.backend.delete_channel(thread.id)
    await club.env.settle()
    await pick_game(club, "primary")
    assert (
        [table.place.channel_id for table in tables(club)] == [one.id for one in threads(club)] != [thread.id]
    )


async def test_thirty_people_with_the_worst_names_fit(tmp_path):
    async with open_club(tmp_path / "data", [f"{'*' * 14}{'名' * 16}{n}" for n in range(30)]) as club:
        await gather(club, 30)
        await pick_game(club, "make-the-shape")
        await club.wait(5)
        assert len(tables(club)) == 15
        assert "0 of 15 tables have finished" in text(scoreboard(club))
        await club.click(club.cy, "Who plays where?", scoreboard(club))
        [own] = [table for table in tables(club) if table.find_seat(club.cy.id) is not None]
        assert club.told(club.cy).startswith(f"🎲 <#{own.place.channel_id}>")
        first_page = club.told(club.cy)
        await club.click(club.cy, "More tables (1/2)", club.private(club.cy))
        assert (first_page + club.told(club.cy)).count("🎲") == 15
        await club.deny(attach_files=True)
        await club.choose(club.ann, await host(club), "End a slow table", tables(club)[0].id)
        await club.wait(5)
        assert ("1 of 15 tables" in text(scoreboard(club)), scoreboard(club).attachments) == (True, [])


async def test_however_many_have_played_and_left_the_message_fits_also_in_words(club):
    await gather(club, 2)
    await pick_game(club, "make-the-shape")
    guests = [Guest(Person(10**18 + n, f"{'*' * 14}{'名' * 15}{n}"), here=n < 100) for n in range(130)]
    [played] = night(club).rounds
    matches = [replace(played.matches[0], guests=(n, n + 1), points=(100, 0)) for n in range(0, 130, 2)]
    crowded = replace(
        night(club),
        guests=tuple(guests),
        host_id=guests[0].player.id,
        rounds=(replace(played, matches=tuple(matches)),),
    )
    for phase in (Phase.VOTING, Phase.OVER):
        shown = night_screen(replace(crowded, phase=phase), GAMES, {}, pictured=True)
        assert shown.pictures[0].alt.count("名" * 15) == 21
        in_words = [block for block in without_pictures(shown).blocks if isinstance(block, str)]
        assert sum(map(len, in_words)) <= 4000
    assert "130 players" in shown.pictures[0].alt


@pytest.mark.parametrize("size", range(2, 9))
def test_points_average_fifty_at_any_table_size_ties_included(size):
    chance = Chance("points", str(size))
    assert points_for(tuple(range(1, size + 1)))[:: size - 1] == (100, 0)
    for _ in range(50):
        points = points_for(rank_by([chance.below(4) for _ in range(size)]))
        assert sum(points) / size == pytest.approx(50, abs=0.5)


@pytest.mark.parametrize(
    ("people", "seats", "rounds"),
    [(15, range(2, 3), 6), (14, range(2, 4), 3), (30, range(2, 6), 2), (100, range(2, 9), 2)],
)
def test_nobody_meets_anybody_or_a_computer_twice_while_that_can_be_helped(people, seats, rounds):
    earlier = []
    for number in range(rounds):
        split = seating.seat(range(people), seats, earlier, Chance("night", str(number)))
        assert sorted(one for table in split for one in table) == list(range(people))
        earlier += split
    meetings = Counter(
        frozenset(pair) for table in earlier for pair in list(combinations(table, 2)) or [table]
    )
    assert max(meetings.values()) == 1


async def test_a_guest_may_resume_for_an_absent_host_but_not_end_the_night_or_stop_a_table(club):
    await gather(club, 2)
    await pick_game(club, "figure")
    [table] = tables(club)
    club.hasty(club.bob).slash(table.place.channel_id, "stop")
    await club.env.settle()
    assert "keeps the night's time" in club.told(club.bob, room(table))
    while tables(club)[0].running:  # Nobody taps, so the table pauses itself.
        await club.wait(10)
    await club.slash(club.ann, "night pause")
    await club.wait(300)
    await club.slash(club.bob, "night end")
    assert "Ask them, or a moderator" in club.told(club.bob)
    await club.slash(club.bob, "night resume")
    assert [table.running for table in tables(club)] == [True]


async def test_a_night_waits_for_no_other_table_and_bringing_its_scoreboard_down_pings_nobody(club):
    await club.start()
    await club.deny(create_public_threads=True)
    await gather(club, 2)
    await pick_game(club, "primary")
    [of_the_night] = tables(club)
    assert (of_the_night.place.channel_id, len(club.boards())) == (club.channel.id, 2)
    await club.choose(club.ann, await host(club), "End a slow table", of_the_night.id)
    pings = []
    club.backend.subscribers.append(
        lambda name, event: name == "MESSAGE_CREATE" and pings.extend(club.messages()[-1].ping_user_ids)
    )
    await club.slash(club.cy, "night board")
    assert (scoreboard(club) is club.messages()[-1], pings) == (True, [])


@pytest.mark.logs_errors
@pytest.mark.parametrize("lost", range(9))
async def test_a_commit_whose_answer_is_lost_holds_nothing_up(club, lost):
    database, left = club.bot.store.database, [lost]
    transact = database.transact

    async def unanswered(work):
        await transact(work)
        left[0] -= 1
        if left[0] == -1:
            raise StoreError("the connection is gone")

    database.transact = unanswered
    await club.slash(club.ann, "night start")
    for _ in range(2):
        await club.wait(15)
        if night(club).phase is Phase.GATHERING:
            await vote(club, club.bob, "primary")
            await vote(club, club.ann, "primary")
            await club.click(club.ann, "Start", scoreboard(club))
    await club.wait(15)
    [table] = tables(club)
    assert len(club.boards(room(table))) == 1


@pytest.mark.parametrize("removed", [False, True])
async def test_no_clock_runs_while_a_server_is_down_or_found_to_lack_the_bot(club, removed):
    await gather(club, 3)
    await pick_game(club, "make-the-shape")
    await club.wait(5)
    before = {table.id: table.game.state for table in tables(club)}
    if removed:
        guild = club.backend.guilds.pop(club.guild.id)
        await club.restart()
        club.backend.guilds[guild.id] = guild
    else:
        club.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
        await club.env.settle()
    await club.wait(1200)
    event = club.backend.guild_payload(club.guild.id)
    club.backend.emit("GUILD_CREATE", {**event, "unavailable": False})
    await club.env.settle()
    await club.wait(30)
    assert {table.id: table.game.state for table in tables(club)} == before
    await club.wait(70)
    assert {table.id: table.game.state for table in tables(club)} != before


def seated(club):
    return {person.id for table in tables(club) for person in table.people}


async def resign_at(club, person):
    [table] = [table for table in tables(club) if table.find_seat(person.id) is not None]
    await club.slash(person, "resign", room(table))
    await club.click(person, "Yes, resign", club.private(person, room(table)))
    await club.wait(2)


async def play_without(club, absent):
    """All the others play until the round is over. Gives how often its table waited for a timer."""
    waits = 0
    while tables(club):
        [table] = tables(club)
        waiting = [table.players[seat].id for seat in table.people_waited_for]
        if waiting == [absent.id]:
            waits += 1
            await club.wait(20 if table.engine.real_time else table.turn_seconds)
        elif waiting:
            seat = next(seat for seat in table.people_waited_for if table.players[seat].id != absent.id)
            person = next(person for person in club.people if person.id == table.players[seat].id)
            action = table.engine.legal_actions(table.game.state, seat)[-1]
            await club.move(person, table, table.engine.write_action(action))
        else:
            await club.wait(3)
    await club.wait(2)
    return waits


@pytest.mark.parametrize("game", ["figure", "make-the-shape"])
async def test_a_host_who_left_the_server_costs_two_timers_is_told_and_is_followed_by_a_named_host(
    club, game
):
    await gather(club, 2, minutes=5)
    await pick_game(club, game)
    club.backend.remove_member(club.guild.id, club.ann.id)
    assert await play_without(club, club.ann) == 2
    assert f"<@{club.ann.id}>, you seem to be away" in text(scoreboard(club))
    assert "**Bob** is the new host." in text(scoreboard(club))
    await vote(club, club.bob, "primary")
    await club.wait(2)
    assert seated(club) == {club.bob.id}


async def test_whoever_resigned_and_lets_the_vote_run_out_is_dropped_told_and_may_come_back(club):
    await gather(club, 2)
    await pick_game(club, "primary")
    await resign_at(club, club.bob)
    assert f"<@{club.bob.id}>, still here?" in text(scoreboard(club))
    await vote(club, club.ann, "primary")
    await club.wait(60)
    assert seated(club) == {club.ann.id}
    assert f"<@{club.bob.id}>, you seem to be away" in text(scoreboard(club))
    assert scoreboard(club).ping_user_ids == [club.bob.id]
    await club.click(club.bob, "Join", scoreboard(club))
    await club.wait(2)
    assert ("seem to be away" in text(scoreboard(club)), len(night(club).present)) == (False, 2)


async def test_whoever_resigned_and_votes_keeps_their_seat(club):
    await gather(club, 2)
    await pick_game(club, "primary")
    await resign_at(club, club.bob)
    await vote(club, club.bob, "primary")
    await club.wait(60)
    assert seated(club) == {club.ann.id, club.bob.id}


async def test_whoever_never_votes_is_waited_for_in_full_only_once_and_still_plays(club):
    await gather(club, 2)
    await club.click(club.ann, "Start", scoreboard(club))
    for seconds in (60, 20):
        await vote(club, club.ann, "primary")
        await club.wait(seconds - 8)
        assert seated(club) == set()
        await club.wait(10)
        assert seated(club) == {club.ann.id, club.bob.id}
        await end_table(club, tables(club)[0])


async def test_a_vote_resumes_a_night_that_paused_for_lack_of_votes(club):
    await gather(club, 2)
    await club.click(club.ann, "Start", scoreboard(club))
    await club.wait(61)
    assert "since nobody voted" in text(scoreboard(club))
    await vote(club, club.bob, "primary")
    await club.wait(62)
    assert len(tables(club)) == 1


async def test_a_figure_table_where_nobody_taps_pays_nothing_and_seats_only_those_who_come_back(club):
    await gather(club, 3)
    await pick_game(club, "figure")
    while tables(club):
        await club.wait(10)
    assert [line.total for line in night(club).scoreboard()] == [0, 0, 0]
    await vote(club, club.cy, "primary")
    await club.wait(62)
    assert seated(club) == {club.cy.id}
    assert "**Cy** is the new host." in text(scoreboard(club))


async def test_a_host_who_erases_their_data_holds_nothing_up_and_is_named_in_full(club):
    await gather(club, 2)
    await pick_game(club, "primary")
    await club.deny(attach_files=True)
    await club.run(
        PersonalData(
            club.bot.store,
            club.bot.services.tables,
            club.bot.services.nights,
            club.bot.services.crowds,
            club.bot.services.schedules,
        ).erase(club.ann.id)
    )
    await club.wait(3)
    assert "**Bob** is the new host." in text(scoreboard(club))
    assert "Former player" in text(scoreboard(club))
    await vote(club, club.bob, "primary")
    await club.wait(2)
    assert seated(club) == {club.bob.id}


async def test_a_waiting_table_whose_guests_have_left_is_not_opened(club):
    await club.deny(create_public_threads=True)
    await gather(club, 4)
    await pick_game(club, "make-the-shape")
    for person in club.people[:4]:
        if person.id not in seated(club):
            await club.click(person, "Leave", scoreboard(club))
    await club.wait(2)
    assert [match.points for match in night(club).matches] == [None, ()]


@pytest.mark.parametrize("game", GAMES)
async def test_ending_the_night_just_after_a_deal_pays_nothing_for_that_round(club, game):
    await gather(club, 2)
    await pick_game(club, "primary")
    await resign_at(club, club.bob)
    await club.click(club.cy, "Join", scoreboard(club))
    await pick_game(club, game)
    await club.slash(club.ann, "night end")
    await club.click(club.ann, "Yes, end it", club.private(club.ann))
    await club.wait(2)
    [podium] = club.saying("wins the night")
    assert alt(podium).splitlines() == [
        "The podium. 1 round · 3 players",
        "1. Ann: 100",
        "2. Bob: 0",
        "2. Cy: 0",
    ]


async def test_equal_totals_share_a_rank_however_they_were_won(club):
    await gather(club, 3)
    rounds = tuple(
        Round("primary", (Match("table", (0, 1, 2), None, won),)) for won in ((100, 50, 0), (0, 50, 100))
    )
    shown = night_screen(replace(night(club), phase=Phase.OVER, rounds=rounds), GAMES, {}, True)
    assert shown.pictures[0].alt.splitlines()[1:] == ["1. Ann: 100", "1. Bob: 100", "1. Cy: 100"]


@pytest.mark.parametrize("ranks", [(1, 2, 2, 2), (1, 2, 3, 3, 3), (1, 1, 1, 1), (1, 2, 2, 2, 2, 2)])
def test_the_podium_names_all_of_a_tie_on_its_step_or_all_below(ranks):
    def painted(renamed):
        names = [f"{'ABCDEF'[at]}{'x' if at == renamed else 'o'}" for at in range(len(ranks))]
        lines = tuple(ScoreLine(rank, names[at], at, 100 - rank, (0,), True) for at, rank in enumerate(ranks))
        picture = podium_picture("", lines, ENGLISH)
        return picture.paint(*picture.subject).image.convert("RGB")

    floor = 520
    tied = [at for at, rank in enumerate(ranks) if rank == ranks[-1]]
    on_a_step = {ImageChops.difference(painted(None), painted(at)).getbbox()[3] < floor for at in tied}
    assert on_a_step == {len(tied) <= 3}
