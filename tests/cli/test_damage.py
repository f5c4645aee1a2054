"""A database with a damaged page, as `parlour doctor` and the log report it."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cli import main
from db.damage import damage_in_file
from tests.cli.test_storage import stored_games
from tests.support.wire import TOKEN, open_wire


def overwrite(path, start, length=4096):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xaa" * length)


def first_pages(path):
    """Where each table and index begins in the file."""
    with closing(sqlite3.connect(path)) as database:
        [(size,)] = database.execute("PRAGMA page_size")
        return dict(database.execute("SELECT name, (rootpage - 1) * ? FROM sqlite_master", (size,)))


@pytest.fixture
def doctor(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("DATABASE_URL", "PARLOUR_DATA_DIR", "DISCORD_TOKEN"):
        monkeypatch.delenv(name, raising=False)

    async def on_the_database():
        await asyncio.to_thread(main, ["doctor"])
        return next(line for line in capsys.readouterr().out.splitlines() if "Database:" in line)

    return on_the_database


def test_damage_to_any_table_or_index_is_found(tmp_path):
    path = stored_games(tmp_path / "parlour.db")
    sound = path.read_bytes()
    assert damage_in_file(path) is None
    for name, start in {"header": 0, **first_pages(path)}.items():
        path.write_bytes(sound)
        overwrite(path, start)
        assert damage_in_file(path), name


async def test_the_doctor_reports_a_damaged_page_of_sqlite(doctor, tmp_path):
    path = stored_games(tmp_path / "data" / "parlour.db")
    assert (await doctor()).startswith("ok")
    overwrite(path, first_pages(path)["standings"])
    verdict = await doctor()
    assert (verdict.split()[0], "is damaged" in verdict, "parlour restore" in verdict) == (
        "PROBLEM",
        True,
        True,
    )


async def test_the_doctor_reports_a_damaged_page_of_postgresql(doctor, postgres, monkeypatch):
    database = postgres()
    await database.open()
    await database.write("INSERT INTO settings (name, value) VALUES ('a', 'b')")
    await database.close()
    monkeypatch.setenv("DATABASE_URL", database.url)
    assert (await doctor()).startswith("ok")
    async with database.connect() as connection:
        folder = Path(await connection.fetchval("SHOW data_directory"))
        file = folder / await connection.fetchval("SELECT pg_relation_filepath('settings')")
    overwrite(file, 8192, 8192)  # A second page, since the server has the first in its cache.
    assert "is damaged (invalid page" in await doctor()


async def test_the_log_reports_a_damaged_page_that_the_start_does_not_read(tmp_path):
    path = stored_games(tmp_path / "data" / "parlour.db")
    overwrite(path, first_pages(path)["standings"])
    async with open_wire() as wire, asyncio.timeout(60):
        process = await wire.launch(tmp_path, DISCORD_TOKEN=TOKEN)
        line = await anext(line async for line in process.stdout if b"is damaged" in line)
    assert (b"ERROR" in line, b"parlour restore" in line) == (True, True)
