import asyncio
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from db import migrate
from db.sqlite import SqliteStore
from db.store import ActionRow, ChannelTaken, Conflict, MessageRow, ResultRow, StoreError, TableRow

TABLE = TableRow(
    "a", "game", 1, 2**62, 2**62 + 1, exclusive=True, live=True, revision=1, data="'; DROP TABLE tables;"
)
ACTION = ActionRow(1, 0, "7", 1500, by_timer=False)


@pytest.fixture
async def store(tmp_path):
    store = SqliteStore(tmp_path / "test.db")
    await store.open()
    yield store
    await store.close()


async def test_what_is_saved_is_there_after_reopening(store):
    await store.save_table(TABLE, [ACTION], [ResultRow(0, 2**62, 1)])
    await store.save_message(MessageRow("a", "board", 1, 2))
    await store.save_message(MessageRow("a", "board", 1, 3))
    await store.close()
    await store.open()
    assert await store.live_tables() == [TABLE]
    assert await store.actions("a") == [ACTION]
    assert await store.results("a") == [ResultRow(0, 2**62, 1)]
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


async def test_writes_that_wait_share_a_commit_and_fail_alone(store):
    statements = []
    await store._writer._connection.set_trace_callback(statements.append)
    saves = [store.save_table(replace(TABLE, id=str(number), channel_id=number % 19)) for number in range(20)]
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None)] * 19 + [ChannelTaken]
    assert statements.count("COMMIT") == 1


async def test_a_full_disk_changes_nothing_and_the_store_works_again_afterwards(store):
    connection = store._writer._connection
    await connection.execute("PRAGMA max_page_count = 1")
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
        await SqliteStore(path).open()
    assert path.read_bytes() == before
