"""`parlour backup`, `parlour restore` and `parlour db copy`."""

import argparse
import asyncio
import shutil
import tempfile
from collections.abc import Callable, Coroutine
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from cli.problem import Problem
from cli.settings import Settings, load_settings
from cogs.games.registry import all_engines
from db import copies
from db.database import Database, StoreError
from db.locks import InUse, lock_database
from db.postgres import Postgres
from db.sqlite import DATABASE_FILE, Sqlite
from db.store import Store
from tables.live import Unreadable
from tables.storage import TableStorage
from words import ENGLISH

_RESTORES = "with the bot stopped: check a backup, then put it in place of the database"


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    backup = add_parser("backup", help="copy the database to one file, also while games run")
    backup.add_argument(
        "file", type=Path, nargs="?", help="the default is a dated name in the current folder"
    )
    backup.set_defaults(run=lambda options: _run("backup", _backup(load_settings(), options.file)))
    restore = add_parser("restore", help=_RESTORES, description=_RESTORES)
    restore.add_argument("file", type=Path)
    restore.set_defaults(run=lambda options: _run("restore", _restore(load_settings(), options.file)))
    database = add_parser("db", help="move between databases").add_subparsers(
        metavar="COMMAND", required=True
    )
    copy = database.add_parser("copy", help="copy the SQLite database into the PostgreSQL at DATABASE_URL")
    copy.set_defaults(run=lambda options: _run("copy", _copy(load_settings())))


def _run(job: str, work: Coroutine[Any, Any, None]) -> None:
    try:
        asyncio.run(work)
    except InUse:
        raise Problem(f"Parlour is running on this database: stop it, then run the {job} again.") from None
    except (StoreError, OSError) as error:
        raise Problem(
            f"The {job} failed ({error}), and nothing was replaced: mend that and try again."
        ) from None


def _dated(stem: str) -> str:
    return f"{stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"


def _require_file(path: Path, advice: str) -> None:
    if not path.is_file():
        raise Problem(f"There is no file {path.absolute()}: {advice}.")


async def _backup(settings: Settings, file: Path | None) -> None:
    database, target = settings.database(), file or Path(_dated("parlour"))
    if isinstance(database, Sqlite):
        _require_file(database.path, "set PARLOUR_DATA_DIR to the bot's data folder")
    await _back_up(database, target)
    print(f"Backed up to {target}. It holds the secrets of live games, so keep it private.")


async def _back_up(database: Database, target: Path) -> None:
    if await asyncio.to_thread(target.exists):
        raise Problem(f"{target} exists already: give another name.")
    if not await asyncio.to_thread(target.parent.is_dir):
        raise Problem(f"There is no folder {target.parent}: create it, or give another name.")
    # Under its own name only once it is whole.
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        copy = Path(folder) / DATABASE_FILE
        await copies.copy_to_file(database, copy)
        copies.check_file(copy)
        shutil.move(copy, target)


async def _restore(settings: Settings, file: Path) -> None:
    _require_file(file, "give the name of a backup")
    database, folder = settings.database(), settings.prepared_folder()
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        try:
            ready, live, damaged = await _checked_copy(file, Path(scratch))
        except StoreError as error:
            raise Problem(
                f"Cannot restore {file} ({error}), so nothing was replaced: try another backup."
            ) from None
        kept = folder / _dated("before-restore")
        async with lock_database(database):
            if isinstance(database, Postgres):
                try:
                    await database.open()
                    await _back_up(database, kept)
                    await copies.copy_into_postgres(ready, database, overwrite=True)
                finally:
                    await database.close()
            else:
                _swap(ready, folder / DATABASE_FILE, kept)
    print(f"Restored {file}, with {_open_tables(live)}.")
    if damaged:
        tables = ENGLISH.plural("{n} table", "{n} tables", damaged)
        print(f"{tables} cannot be loaded, and will be set aside at the start.")
    if kept.exists():
        print(f"What it replaced is kept as {kept}.")


def _swap(new: Path, current: Path, kept: Path) -> None:
    """By renaming, since the database that is replaced may be too damaged to read."""
    if kept.exists():
        raise Problem(f"{kept} exists already: try again in a second.")
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{current}{suffix}")).exists():
            part.rename(f"{kept}{suffix}")
    new.rename(current)


async def _checked_copy(file: Path, folder: Path) -> tuple[Path, int, int]:
    """A copy in the newest format, its number of open tables, and how many of those do not load."""
    copies.check_file(file)
    copy = folder / DATABASE_FILE
    await copies.copy_to_file(Sqlite(file), copy)
    store = Store(Sqlite(copy))
    await store.open()
    try:
        return copy, *await count_tables(store)
    finally:
        await store.close()


async def count_tables(store: Store) -> tuple[int, int]:
    """The open tables, and those of them that do not load."""
    storage, rows, damaged = TableStorage(store, all_engines()), await store.live_tables(), 0
    for row in rows:
        try:
            storage.from_row(row)
        except Unreadable:
            damaged += 1
    return len(rows), damaged


async def _copy(settings: Settings) -> None:
    target, source = settings.database(), Sqlite(settings.data_dir / DATABASE_FILE)
    if not isinstance(target, Postgres):
        raise Problem("DATABASE_URL is not set: set it to the PostgreSQL database to copy into.")
    _require_file(source.path, "set PARLOUR_DATA_DIR to the folder that holds your games")
    async with lock_database(source), lock_database(target):
        with tempfile.TemporaryDirectory(dir=settings.data_dir) as scratch:
            ready, live, _ = await _checked_copy(source.path, Path(scratch))
            try:
                counts = await copies.copy_into_postgres(ready, target, overwrite=False)
            except copies.NotEmpty:
                raise Problem(f"{target.name} holds games already: copy into an empty database.") from None
            finally:
                await target.close()
    print(f"Copied {sum(counts.values())} rows, with {_open_tables(live)}, to {target.name}.")
    print(f"{source.path} is unchanged, and unused while DATABASE_URL is set.")


def _open_tables(count: int) -> str:
    return ENGLISH.plural("{n} open table", "{n} open tables", count)
