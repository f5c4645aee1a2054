"""Looking for damaged pages, which a database notices only when a query happens to read one."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg

from db.database import Database, StoreError
from db.postgres import Postgres, describe
from db.sqlite import Sqlite


async def find_damage(database: Database) -> str | None:
    """Read all of it and change nothing. Gives the first fault, in the database's own words."""
    if isinstance(database, Sqlite):
        return await asyncio.to_thread(damage_in_file, database.path)
    assert isinstance(database, Postgres)
    return await _damage_in_postgres(database)


def damage_in_file(path: Path) -> str | None:
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as file:
            [(verdict,)] = file.execute("PRAGMA integrity_check(1)")
    except sqlite3.OperationalError as error:  # The file is missing or locked, which is no damage.
        raise StoreError(str(error)) from error
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


async def _damage_in_postgres(database: Postgres) -> str | None:
    """It reads tables and not indexes, since PostgreSQL checks those only with an extension."""
    async with database.connect() as connection:
        tables = await connection.fetch(
            "SELECT oid::regclass::text FROM pg_class WHERE relkind = 'r'"
            " AND relnamespace = current_schema()::regnamespace AND has_table_privilege(oid, 'SELECT')"
        )
        try:
            for (table,) in tables:
                # As text, so that long values, which lie on pages of their own, are read too.
                await connection.execute(f"SELECT SUM(length(whole::text)) FROM {table} whole")
        except asyncpg.DataCorruptedError as error:
            return describe(error)
    return None
