"""Whole copies of a database. One side is always a SQLite file, which is also the format of a backup."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from db import migrate
from db.damage import damage_in_file
from db.database import Database, StoreError
from db.postgres import Postgres
from db.sqlite import Sqlite

_ROWS_AT_ONCE = 5000


class NotEmpty(StoreError): ...


@contextmanager
def _file(path: Path, mode: str = "ro") -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", uri=True)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def check_file(path: Path) -> int:
    """Read all of it, change nothing, and give its format."""
    with _file(path) as file:
        [(version,)] = file.execute("PRAGMA user_version")
        migrate.pending(version)
        if version < 1 or not file.execute("SELECT 1 FROM sqlite_master WHERE name = 'actions'").fetchall():
            raise StoreError("it is not a database of Parlour's")
        if damage := damage_in_file(path):
            raise StoreError(f"it is damaged: {damage}")
        if file.execute("PRAGMA foreign_key_check").fetchone():
            raise StoreError("it has moves or results of tables that it lacks")
    return int(version)


async def copy_to_file(source: Database, target: Path) -> None:
    """The database as of one moment, while others go on writing to it."""
    await asyncio.to_thread(target.touch, 0o600, False)  # It will hold the secrets of live games.
    if isinstance(source, Sqlite):
        await asyncio.to_thread(_copy_file, source.path, target)
    else:
        assert isinstance(source, Postgres)
        await _dump(source, target)
    with _file(target, "rw") as file:
        file.execute("PRAGMA journal_mode = DELETE")  # So that the one file is all of it.


async def copy_into_postgres(source: Path, target: Postgres, overwrite: bool) -> dict[str, int]:
    """All or nothing, from a file of the newest format. Gives the rows of each table."""
    await target.open()
    counts = {}
    with _file(source) as file:
        async with target.connect() as connection, connection.transaction():
            tables = _columns(file)
            for table in tables:
                # A bot that has only been started has settings and servers, which are no loss.
                is_history = table not in ("settings", "servers")
                if (
                    is_history
                    and not overwrite
                    and await connection.fetchval(f"SELECT 1 FROM {table} LIMIT 1")
                ):
                    raise NotEmpty("it holds games already")
            await connection.execute(f"TRUNCATE {', '.join(tables)}")
            for table, columns in tables.items():
                cursor = file.execute(f"SELECT {', '.join(columns)} FROM {table}")
                flags = list(columns.values())
                while rows := cursor.fetchmany(_ROWS_AT_ONCE):
                    records = [
                        tuple(
                            bool(value) if is_flag else value
                            for value, is_flag in zip(row, flags, strict=True)
                        )
                        for row in rows
                    ]
                    await connection.copy_records_to_table(table, records=records, columns=list(columns))
                counts[table] = await connection.fetchval(f"SELECT COUNT(*) FROM {table}")
    return counts


def _copy_file(source: Path, target: Path) -> None:
    with _file(source) as original, _file(target, "rw") as copy:
        original.backup(copy)


async def _dump(source: Postgres, target: Path) -> None:
    async with (
        source.connect() as connection,
        connection.transaction(isolation="repeatable_read", readonly=True),
    ):
        version = await connection.fetchval("SELECT MAX(version) FROM format")
        later = migrate.pending(version)
        with _file(target, "rw") as file:
            for number, script in migrate.pending(0).items():
                if number not in later:
                    file.executescript(f"{script}\nPRAGMA user_version = {number};")
            for table, columns in _columns(file).items():
                names, marks = ", ".join(columns), ", ".join("?" * len(columns))
                cursor = await connection.cursor(f"SELECT {names} FROM {table}")
                while rows := await cursor.fetch(_ROWS_AT_ONCE):
                    file.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", map(tuple, rows))
            file.commit()


def _columns(file: sqlite3.Connection) -> dict[str, dict[str, bool]]:
    """Each table's columns, and whether each is a flag, which SQLite keeps as a number."""
    # Names come from our own migrations, never from the file: they go into statements.
    with closing(sqlite3.connect(":memory:")) as model:
        [(version,)] = file.execute("PRAGMA user_version")
        for number, script in migrate.pending(0).items():
            if number <= version:
                model.executescript(script)
        tables = model.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
        ).fetchall()
        return {
            table: {
                name: kind == "BOOLEAN" for _, name, kind, *_ in model.execute(f"PRAGMA table_info({table})")
            }
            for (table,) in tables
        }
