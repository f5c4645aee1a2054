"""Numbered migrations: `migrations/NNNN_name.sql`, each applied once, whole or not at all."""

import asyncio
from pathlib import Path

import aiosqlite

from db.store import StoreError

MIGRATIONS = Path(__file__).parent / "migrations"


def _read_migrations() -> dict[int, str]:
    files = sorted(MIGRATIONS.glob("*.sql"))
    return {int(file.name.partition("_")[0]): file.read_text(encoding="utf-8") for file in files}


async def migrate(connection: aiosqlite.Connection) -> None:
    scripts = await asyncio.to_thread(_read_migrations)
    [(applied,)] = await connection.execute_fetchall("PRAGMA user_version")
    if applied > max(scripts):
        raise StoreError(f"it has format {applied}, from a newer Parlour than this one")
    for number, script in scripts.items():
        if number > applied:
            await connection.executescript(
                f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;"
            )
