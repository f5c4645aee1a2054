import asyncio
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from db import locks, migrate
from db.dailies import DailyRow
from db.documents import DocumentRow
from db.jobs import JobRow, JobRows
from db.members import MemberRow, Restriction, RestrictionRow
from db.people import Flag
from db.reviews import ReviewRows
from db.sqlite import Sqlite
from db.standings import (
    BestTimeRow,
    Incident,
    Outcome,
    ResultKind,
    ResultRow,
    Rivalry,
    Skill,
    Standing,
    StoredResult,
)
from db.store import ActionRow, ChannelTaken, Conflict, MessageRow, Store, StoreError, TableRow
from db.timed_posts import PostRow
from tests.support.waiting import until

TABLE = TableRow(
    "a", "game", 1, 2**62, 2**62 + 1, exclusive=True, live=True, revision=1, data="'; DROP TABLE tables;"
)
ACTION = ActionRow(1, 0, "7", 1500, by_timer=False)


@pytest.fixture
async def in_sqlite(tmp_path):
    store = Store(Sqlite(tmp_path / "test.db"))
    await store.open()
    yield store
    await store.close()


def outcome(*user_ids):
    """Each game is worth a point of rating to everybody in it."""
    rows = [ResultRow(seat, user, "'name'", seat + 1, ResultKind.RATED) for seat, user in enumerate(user_ids)]
    return Outcome(
        5, rows, lambda before: [Skill(0.1, 2.5, (one.rating if one else 0) + 1) for one in before]
    )


async def test_what_is_saved_is_there_after_reopening(store):
    await store.save_table(TABLE, [ACTION], outcome(2**62))
    await store.save_message(MessageRow("a", "board", 1, 2))
    await store.save_message(MessageRow("a", "board", 1, 3))
    await store.close()
    await store.open()
    assert await store.live_tables() == [TABLE]
    assert await store.actions("a") == [ACTION]
    assert await store.standings.results("a") == (StoredResult(0, 1, ResultKind.RATED, 1, -999, 1),)
    assert await store.messages() == [MessageRow("a", "board", 1, 3)]


async def test_a_second_action_of_one_number_is_refused_with_its_state(store):
    await store.save_table(TABLE, [ACTION])
    with pytest.raises(Conflict):
        await store.save_table(replace(TABLE, revision=2, data="new"), [replace(ACTION, text="6")])
    assert (await store.table("a"), await store.actions("a")) == (TABLE, [ACTION])


@pytest.mark.parametrize("revision", [1, 3])
async def test_a_save_must_follow_on_from_the_stored_revision(store, revision):
    await store.save_table(replace(TABLE, exclusive=False))
    with pytest.raises(Conflict):
        await store.save_table(replace(TABLE, exclusive=False, revision=revision))


async def test_a_channel_holds_one_live_table_and_any_number_of_private_ones(store):
    await store.save_table(TABLE)
    await store.save_table(replace(TABLE, id="private", exclusive=False))
    with pytest.raises(ChannelTaken):
        await store.save_table(replace(TABLE, id="b"))
    await store.save_table(replace(TABLE, revision=2, live=False))
    await store.save_table(replace(TABLE, id="b"))
    assert {table.id for table in await store.live_tables()} == {"private", "b"}


async def migrate_further(store, script, tmp_path, monkeypatch):
    await store.close()
    folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(migrate, "MIGRATIONS", folder)
    (folder / "9000_more.sql").write_text(script)
    await store.open()


async def test_no_other_constraint_means_that_the_channel_is_taken(store, tmp_path, monkeypatch):
    await migrate_further(store, "CREATE UNIQUE INDEX other ON tables (data);", tmp_path, monkeypatch)
    await store.save_table(TABLE)
    with pytest.raises(Conflict):
        await store.save_table(replace(TABLE, id="b", channel_id=1))
    with pytest.raises(StoreError) as refusal:
        await store.save_table(replace(TABLE, id="b", channel_id=1, data=None))
    assert refusal.type is StoreError


async def test_a_new_column_in_every_table_breaks_no_insert(store, tmp_path, monkeypatch):
    names = re.findall(r"CREATE TABLE (\w+)", "".join(migrate.pending(0).values()))
    script = "".join(f"ALTER TABLE {name} ADD COLUMN extra TEXT;" for name in names)
    await migrate_further(store, script, tmp_path, monkeypatch)
    ending = replace(outcome(1, 2), record=BestTimeRow("game", 1, 7, "name", 40))
    ending = replace(ending, incidents=[(1, Incident.DESERTED)])
    await store.save_table(TABLE, [ACTION], ending, DailyRow(1, 20_000, "a", "game", False, None))
    await store.save_message(MessageRow("a", "board", 1, 2))
    await store.nights.save(DocumentRow("n", 1, 2, True, 1, ""))
    await store.people.save_flag(1, Flag.QUIET, True)
    await store.people.save_dm_channel(2, 20)
    await store.servers.save_settings(1, "{}")
    await store.servers.note([2], 99)
    await store.save_setting("one", "1")
    await store.settle_setting("two", "2")
    await store.seasons.crown(TABLE.guild_id, 0, 10)
    await store.dailies.note_server(1, 20_000, 1)
    await store.challengers.note(1, 2, "name", 5, is_pinged=True)
    await store.members.save(MemberRow(1, 1, "", 0, 0, 20_000))
    await store.members.restrict(RestrictionRow(1, 1, Restriction.BAR, 99))
    await store.timed_posts.save(1, "daily", PostRow(20_000, 2, 5, is_done=True))
    await JobRows(store.database).add(JobRow("kind", "data"), 0)
    await ReviewRows(store.database).add("a", "{}")
    assert all((await store.people.export(1)).values())
    assert await store.servers.departures() == {1: None, 2: 99}


async def test_a_closed_database_refuses_reads_and_writes(store):
    await store.close()
    for call in (store.live_tables(), store.save_table(TABLE)):
        with pytest.raises(StoreError, match="closed"):
            await call


async def test_writes_that_wait_share_a_commit_and_fail_alone(in_sqlite):
    store = in_sqlite
    statements = []
    await store.database._writer._connection.run(lambda it: it.set_trace_callback(statements.append))
    saves = [store.save_table(replace(TABLE, id=str(number), channel_id=number % 19)) for number in range(20)]
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None)] * 19 + [ChannelTaken]
    assert statements.count("COMMIT") == 1


async def test_a_full_disk_changes_nothing_and_the_store_works_again_afterwards(in_sqlite):
    store = in_sqlite
    connection = store.database._writer._connection
    await connection.run(lambda it: it.execute("PRAGMA max_page_count = 1").fetchall())
    with pytest.raises(StoreError, match="full"):
        await store.save_table(replace(TABLE, data="x" * 100_000))
    assert await store.live_tables() == []
    await store.save_table(TABLE)
    assert await store.live_tables() == [TABLE]


async def test_a_migration_runs_once_and_a_failed_one_leaves_no_trace(store, tmp_path, monkeypatch):
    await store.save_table(TABLE)
    await store.close()
    folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(migrate, "MIGRATIONS", folder)
    (folder / "9000_more.sql").write_text("CREATE TABLE more (x INTEGER); NONSENSE;")
    with pytest.raises(StoreError):
        await store.open()
    (folder / "9000_more.sql").write_text("CREATE TABLE more (x INTEGER);")
    for _ in range(2):
        await store.open()
        assert await store.live_tables() == [TABLE]
        await store.close()


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 9999")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer Parlour"):
        await Sqlite(path).open()
    assert path.read_bytes() == before


async def test_a_newer_format_is_refused_in_either_database(store, tmp_path, monkeypatch):
    await store.close()
    older, newer = migrate.MIGRATIONS, shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    (newer / "9000_more.sql").write_text("CREATE TABLE more (x INTEGER);")
    monkeypatch.setattr(migrate, "MIGRATIONS", newer)
    await store.open()
    await store.close()
    monkeypatch.setattr(migrate, "MIGRATIONS", older)
    with pytest.raises(StoreError, match="format 9000, from a newer Parlour"):
        await store.open()


async def test_a_locked_file_refuses_a_write_and_takes_it_afterwards(in_sqlite):
    with closing(sqlite3.connect(in_sqlite.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match="locked"):
            await in_sqlite.save_table(TABLE)
    assert await in_sqlite.live_tables() == []
    await in_sqlite.save_table(TABLE)


async def test_a_result_that_is_saved_again_counts_once(store):
    await store.save_table(TABLE)
    ended = replace(TABLE, revision=2, live=False)
    saves = [store.save_table(ended, outcome=outcome(1, 2)) for _ in range(3)]
    failures = [error for error in await asyncio.gather(*saves, return_exceptions=True) if error]
    assert [type(error) for error in failures] == [Conflict, Conflict]
    assert [(one.games, one.wins) for one in await store.standings.top(TABLE.guild_id, "game", 10)] == [
        (1, 1),
        (1, 0),
    ]


async def test_tables_that_end_together_each_build_on_the_others_ratings(store):
    tables = [replace(TABLE, id=str(number), live=False) for number in range(12)]
    outcomes = [outcome(1, 2) if number % 3 else outcome(2, 1) for number in range(12)]
    unlimited = [replace(one, day_began=one.at + 1) for one in outcomes]
    await asyncio.gather(
        *(store.save_table(table, outcome=one) for table, one in zip(tables, unlimited, strict=True))
    )
    standings, where = store.standings, (TABLE.guild_id, "game")
    assert await standings.of(1, *where) == Standing(1, "'name'", rating=12, games=12, wins=8)
    assert await standings.rivalries(1, *where, 4) == [Rivalry("'name'", ahead=8, behind=4, games=12)]
    assert await standings.tallies(2, *where) == {ResultKind.RATED: (12, 4)}
    assert sorted(await standings.history(1, *where, 60)) == list(range(1, 13))
    assert (await standings.rank(*where, 12), await standings.rank(*where, 11)) == (1, 3)
    assert (
        await standings.latest_game(TABLE.guild_id, 1)
        == await standings.latest_game(TABLE.guild_id, 9)
        == "game"
    )


async def test_a_record_gives_way_only_to_a_faster_one(store):
    for number, time in enumerate((50, 70, 40, 45)):
        record = BestTimeRow("game", 1, 7, f"name {number}", time)
        await store.save_table(
            replace(TABLE, id=str(number), live=False), outcome=Outcome(0, [], record=record)
        )
    assert await store.standings.best_times("game", 7, 10) == [BestTimeRow("game", 1, 7, "name 2", 40)]
    assert await store.standings.personal_best("game", 1) == 40


async def test_a_second_try_at_a_day_is_refused_with_its_table(store):
    daily, private = DailyRow(1, 20_000, "a", "game", False, None), replace(TABLE, exclusive=False)
    await store.save_table(private, daily=daily)
    with pytest.raises(Conflict):
        await store.save_table(replace(private, id="b"), daily=daily)
    await store.save_table(replace(private, revision=2), daily=replace(daily, solved=True, time=9))
    assert (await store.table("b"), await store.dailies.solved_days(1)) == (None, {20_000})
    assert await store.dailies.of(1, 20_000) == replace(daily, solved=True, time=9)


async def test_a_channel_holds_one_live_night_whose_saves_follow_on(store):
    night = DocumentRow("n", 1, 2, True, 1, "guest 77")
    await store.nights.save(night)
    with pytest.raises(ChannelTaken):
        await store.nights.save(replace(night, id="m"))
    with pytest.raises(Conflict):
        await store.nights.save(replace(night, revision=3))
    assert await store.nights.unfinished() == await store.nights.naming(77) == [night]


async def test_erasing_a_person_and_purging_a_server_take_only_theirs(store):
    for guild_id in (1, 2):
        table = replace(TABLE, id=str(guild_id), guild_id=guild_id, live=False)
        await store.save_table(table, [ACTION], outcome(7, 8))
        await store.save_message(MessageRow(table.id, "board", 1, 2))
        await store.servers.save_settings(guild_id, "{}")
    await store.people.save_flag(7, Flag.QUIET, True)
    await store.people.save_dm_channel(7, 70)
    assert (await store.people.export(7))["people"] == [
        {"dm_channel_id": 70, "language": None, **dict.fromkeys(Flag, False), "is_quiet": True}
    ]
    assert ((await store.people.flagged())[Flag.QUIET], len(await store.tables_naming(7))) == ({7}, 2)
    await store.people.erase(7)
    await store.servers.note([1], 99)
    assert await store.servers.departures() == {1: 99, 2: None}
    await store.servers.purge(1)
    assert not any((await store.people.export(7)).values())
    assert [row["guild_id"] for rows in (await store.people.export(8)).values() for row in rows] == [2, 2]
    assert [row.id for row in await store.unshown_tables()] == ["2"]
    assert (await store.actions("1"), await store.servers.settings(1), await store.servers.settings(2)) == (
        [],
        None,
        "{}",
    )


async def test_every_table_that_names_a_user_is_exported_and_erased(in_sqlite):
    rows = await in_sqlite.database.read(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%user_id%'"
    )
    assert {name for (name,) in rows} == set(await in_sqlite.people.export(1))


async def test_the_first_offer_settles_a_setting(store):
    assert [await store.settle_setting("seed", offer) for offer in "ab"] == ["a", "a"]


async def test_news_reaches_another_process_only_if_it_commits_and_a_gap_is_reported(postgres):
    sender, hearer, heard = Store(postgres()), Store(postgres()), []
    hearer.database.listeners.append(heard.append)
    await asyncio.gather(sender.open(), hearer.open())
    try:
        await sender.save_table(TABLE, news="first")
        with pytest.raises(Conflict):
            await sender.save_table(TABLE, news="refused")
        await sender.announce("last")
        await until(lambda: "last" in heard)
        assert heard == ["first", "last"]
        await sender.database.read(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        await until(lambda: None in heard)
        assert await hearer.live_tables() == [TABLE]
    finally:
        await asyncio.gather(sender.close(), hearer.close())


async def test_a_shards_lock_is_its_own_and_is_taken_again_after_postgresql_drops_it(postgres, monkeypatch):
    monkeypatch.setattr(locks, "_WAIT_SECONDS", 0.05)
    monkeypatch.setattr(locks, "_CHECK_SECONDS", 0.05)

    async def is_free(*place):
        with suppress(locks.InUse):
            async with locks.lock_database(postgres(), *place):
                return True
        return False

    async with locks.lock_database(postgres(), 0, 2), postgres().connect() as other:
        assert [await is_free(*place) for place in ((1, 2), (0, 2), (1, 3), ())] == [
            True,
            False,
            False,
            False,
        ]
        holders = "FROM pg_locks WHERE classid = 2 AND objid = 0"
        first = await other.fetchval(f"SELECT pid {holders}")
        await other.execute("SELECT pg_terminate_backend($1)", first)
        async with asyncio.timeout(30):
            while await other.fetchval(f"SELECT pid {holders}") in (None, first):
                pass
        assert not await is_free()


async def test_a_shard_whose_lock_was_taken_meanwhile_stops(postgres, monkeypatch):
    monkeypatch.setattr(locks, "_WAIT_SECONDS", 0.05)

    async def serve(usurper):
        async with locks.lock_database(postgres(), 0):
            await usurper.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid();"
                " SELECT pg_advisory_lock(1, 0)"
            )
            await asyncio.sleep(30)

    async with postgres().connect() as usurper:
        with pytest.raises(locks.InUse, match="taken it over"):
            await serve(usurper)
