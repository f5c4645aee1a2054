"""`backup`, `restore`, `db copy` and `doctor`, each as a host runs it."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cli import main
from db.locks import lock_database
from db.sqlite import Sqlite
from db.store import Store
from tests.support.figure_it import miss
from tests.support.wire import TOKEN, open_wire

RELEASED = sorted((Path(__file__).parent.parent / "db" / "released").glob("*/database.sql"))[-1]


@pytest.fixture
def parlour(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("DATABASE_URL", "PARLOUR_DATA_DIR", "DISCORD_TOKEN"):
        monkeypatch.delenv(name, raising=False)

    async def run(*arguments):
        code = await asyncio.to_thread(main, arguments)
        said = capsys.readouterr()
        return code, said.out + said.err

    return run


def rows(path):
    with closing(sqlite3.connect(path)) as database:
        return sorted(line for line in database.iterdump() if line.startswith("INSERT"))


def stored_games(path):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
    return path


async def test_a_backup_taken_during_a_game_restores_to_that_move(club, parlour, tmp_path):
    await club.start()
    await miss(club)
    state = club.table().game.state
    assert (await parlour("backup", "monday.db"))[0] == 0
    assert (tmp_path / "monday.db").stat().st_mode & 0o077 == 0
    assert await parlour("backup", "monday.db") == (1, "monday.db exists already: give another name.\n")
    await miss(club)
    async with lock_database(club.bot.store.database, 0):
        code, said = await parlour("restore", "monday.db")
    assert (code, "stop it" in said) == (1, True)
    await club.bot.store.close()
    code, said = await parlour("restore", "monday.db")
    assert (code, "with 1 open table" in said) == (0, True)
    await club.restart()
    assert club.table().game.state == state
    [kept] = club.folder.glob("before-restore-*.db")
    assert sum('"actions"' in line for line in rows(kept)) == 2


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-20_000])


def run_sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (cut_short, "malformed"),
        (lambda path: path.write_text("Dear diary, " * 100), "not a database"),
        (lambda path: path.write_text(""), "not a database of Parlour's"),
        (run_sql("PRAGMA user_version = 9999"), "newer Parlour"),
        (run_sql("DELETE FROM tables"), "tables that it lacks"),
        (Path.unlink, "There is no file"),
    ],
)
async def test_a_bad_backup_is_refused_and_replaces_nothing(parlour, tmp_path, spoil, cause):
    current = stored_games(tmp_path / "data" / "parlour.db")
    before = current.read_bytes()
    spoil(stored_games(tmp_path / "bad.db"))
    code, said = await parlour("restore", "bad.db")
    assert (code, cause in said, current.read_bytes()) == (1, True, before)


def fill_empty_tables(path):
    """With one row each, so that a table added by any migration is among what is copied."""
    with closing(sqlite3.connect(path)) as database, database:
        [(table_id,)] = database.execute("SELECT MIN(id) FROM tables")
        samples = {"TEXT": table_id, "BIGINT": 2**62, "INTEGER": 7, "BOOLEAN": True, "DOUBLE PRECISION": 0.1}
        for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            if not database.execute(f"SELECT 1 FROM {name}").fetchall():
                row = [samples[column[2]] for column in database.execute(f"PRAGMA table_info({name})")]
                database.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)


async def test_a_copy_into_postgresql_and_a_backup_from_it_lose_nothing(
    parlour, tmp_path, postgres, monkeypatch
):
    migrated = Store(Sqlite(stored_games(tmp_path / "data" / "parlour.db")))
    await migrated.open()
    await migrated.close()
    fill_empty_tables(tmp_path / "data" / "parlour.db")
    original = rows(tmp_path / "data" / "parlour.db")
    assert "DATABASE_URL is not set" in (await parlour("db", "copy"))[1]
    monkeypatch.setenv("DATABASE_URL", postgres().url)
    code, said = await parlour("db", "copy")
    assert (code, f"Copied {len(original)} rows" in said) == (0, True)
    assert "holds games already" in (await parlour("db", "copy"))[1]
    assert (await parlour("backup", "first.db"))[0] == 0
    assert rows(tmp_path / "first.db") == original

    store = Store(postgres())
    await store.open()
    await store.save_setting("later", "yes")
    async with lock_database(store.database, 1):
        assert "stop it" in (await parlour("restore", "first.db"))[1]
    assert (await parlour("restore", "first.db"))[0] == 0
    assert (await store.setting("later"), len(await store.live_tables())) == (None, 6)
    await store.close()


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"DATABASE_URL": "mysql://host/db"}, "DATABASE_URL is not like"),
        ({"DATABASE_URL": "postgresql://me:hunter/2@127.0.0.1/db"}, "DATABASE_URL is not like"),
        ({"DATABASE_URL": "postgresql://me:hunter2@/db?host=/no/such/folder"}, "Cannot use postgresql:///db"),
        ({"PARLOUR_SHARD": "1"}, "shards count from 0"),
        ({"PARLOUR_SHARD_COUNT": "2"}, "cannot share SQLite"),
        ({"PARLOUR_METRICS_PORT": "many"}, "PARLOUR_METRICS_PORT should be a valid integer"),
        ({"PARLOUR_LOG_FORMAT": "xml"}, "PARLOUR_LOG_FORMAT should be 'text' or 'json'"),
    ],
)
async def test_the_doctor_names_a_wrong_setting_and_never_a_password(parlour, monkeypatch, variables, cause):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    code, said = await parlour("doctor")
    assert (code, cause in said, "hunter" in said) == (1, True, False)


async def test_the_doctor_passes_a_sound_set_up_and_finds_each_fault(tmp_path):
    database = stored_games(tmp_path / "data" / "parlour.db")
    before = database.read_bytes()
    async with open_wire() as wire:

        async def verdicts(**arguments):
            process = await wire.launch(tmp_path, "doctor", **arguments)
            lines = (await process.communicate())[0].decode().splitlines()
            return process.returncode, [line.split()[0] for line in lines[:4]]

        assert await verdicts(DISCORD_TOKEN=TOKEN) == (0, ["ok"] * 4)
        assert database.read_bytes() == before
        cut_short(database)
        no_fonts = "from render.kit import fonts; fonts.FOLDER /= 'gone'"
        assert await verdicts(DISCORD_TOKEN="wrong.token", prelude=no_fonts) == (1, ["ok"] + ["PROBLEM"] * 3)


@pytest.mark.parametrize(("is_on", "told"), [(False, "tick User Install"), (True, "&integration_type=1")])
async def test_the_doctor_tells_how_to_turn_installs_on_and_then_gives_their_link(tmp_path, is_on, told):
    async with open_wire() as wire:
        wire.backend.allows_user_installs = is_on
        process = await wire.launch(tmp_path, "doctor", DISCORD_TOKEN=TOKEN)
        said = (await process.communicate())[0].decode()
    assert (process.returncode, told in said) == (0, True)
