from collections import Counter
from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import pytest

from cogs.games.registry import GAMES
from cogs.messages.payload import without_pictures
from cogs.screens.night import night_screen
from db.store import StoreError
from engines.chance import Chance
from engines.contract import rank_by
from tables.night import seating
from tables.night.model import Guest, Phase, points_for
from tables.players import Person
from tests.support.club import open_club
from tests.support.reading import alt, buttons, menus, text, verbs
from tests.support.stored_games import play_on

CROWD = [f"{name} {number}" for number, name in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZabcde")]


def scoreboard(club):
    [message] = [m for m in club.messages() if not m.is_ephemeral and "night" in verbs(m)]
    return message


def night(club):
    [only] = club.bot.services.nights.all
    return only


def tables(club):
    return [table for table in club.bot.services.tables.all if table.night]


def room(table):
    return SimpleNamespace(id=table.place.channel_id)


def threads(club):
    return [channel for channel in club.backend.channels.values() if channel.is_thread]


async def gather(club, people, **options):
    await club.slash(club.ann, "night start", **options)
    for person in club.people[1:people]:
        await club.click(person, "Join", scoreboard(club))


async def vote(club, person, game):
    [control] = [
        b["custom_id"] for b in buttons(scoreboard(club)).values() if b["custom_id"].endswith(f"vote={game}")
    ]
    await club.pick(person, control.split(":", 3)[3], scoreboard(club))


async def host(club):
    await club.click(club.ann, "Host", scoreboard(club))
    return club.private(club.ann)


async def pick_game(club, game):
    await club.choose(club.ann, await host(club), "Pick the game, with no vote", game)
    await club.wait(2)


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
        await club.click(early, "Solo while you wait", club.board(room(first[0])))
        assert "More" in buttons(club.private(early, room(first[0])))
        for table in first[1:]:
            await play_on(club, table.id)

        await club.wait(2)
        assert len(scoreboard(club).ping_user_ids) == 14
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
        await club.choose(club.ann, await host(club), "End a straggling table", second[1].id)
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
    await club.slash(club.people[7], "primary")
    assert "needs this channel" in club.told(club.people[7])
    seated = []
    for _ in range(3):
        [table] = tables(club)
        assert table.place.channel_id == club.channel.id
        seated.append([player.computer for player in table.players])
        await club.choose(club.ann, await host(club), "End a straggling table", table.id)
    assert seated == [[None, None], [None, None], [None, "normal"]]
    assert (threads(club), len(club.saying("share the night"))) == ([], 1)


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


async def test_thirty_people_with_the_worst_names_fit_and_the_next_is_told(tmp_path):
    async with open_club(tmp_path / "data", [f"{'*' * 14}{'名' * 16}{n}" for n in range(31)]) as club:
        await gather(club, 31)
        assert "has its 30 people" in club.told(club.people[30])
        await pick_game(club, "make-the-shape")
        await club.wait(5)
        assert len(tables(club)) == 15
        assert text(scoreboard(club)).count("🎲") == 15
        await club.deny(attach_files=True)
        await club.choose(club.ann, await host(club), "End a straggling table", tables(club)[0].id)
        await club.wait(5)
        assert (text(scoreboard(club)).count("🎲"), scoreboard(club).attachments) == (14, [])


async def test_however_many_have_played_and_left_the_message_fits_also_in_words(club):
    await gather(club, 2)
    await pick_game(club, "make-the-shape")
    guests = [Guest(Person(10**18 + n, f"{'*' * 14}{'名' * 15}{n}"), here=n < 30) for n in range(130)]
    [played] = night(club).rounds
    matches = [replace(played.matches[0], guests=(n, n + 1), points=(100, 0)) for n in range(0, 130, 2)]
    crowded = replace(
        night(club),
        guests=tuple(guests),
        host_id=guests[0].player.id,
        rounds=(replace(played, matches=tuple(matches)),),
    )
    for phase in (Phase.VOTING, Phase.OVER):
        shown = night_screen(replace(crowded, phase=phase), GAMES, {}, pictured=True, blocked=False)
        assert shown.pictures[0].alt.count("名" * 15) == 30 + 10
        in_words = [block for block in without_pictures(shown).blocks if isinstance(block, str)]
        assert sum(map(len, in_words)) <= 4000
        assert in_words[1].endswith("…")
    assert "130 players" in shown.pictures[0].alt


@pytest.mark.parametrize("size", range(2, 9))
def test_points_average_fifty_at_any_table_size_ties_included(size):
    chance = Chance("points", str(size))
    assert points_for(tuple(range(1, size + 1)))[:: size - 1] == (100, 0)
    for _ in range(50):
        points = points_for(rank_by([chance.below(4) for _ in range(size)]))
        assert sum(points) / size == pytest.approx(50, abs=0.5)


@pytest.mark.parametrize(
    ("people", "seats", "rounds"), [(15, range(2, 3), 6), (14, range(2, 4), 3), (30, range(2, 6), 2)]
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


async def test_bringing_the_scoreboard_down_pings_nobody_and_a_busy_channel_is_named(club):
    await club.start()
    await club.deny(create_public_threads=True)
    await gather(club, 2)
    await pick_game(club, "primary")
    assert "Another game is using this channel" in text(scoreboard(club))
    await club.slash(club.moderator, "stop")
    await club.choose(club.ann, await host(club), "End a straggling table", tables(club)[0].id)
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
