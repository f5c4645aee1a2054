"""Numbered migrations: `migrations/NNNN_name.sql`, each applied once, whole or not at all."""

from pathlib import Path

from db.database import StoreError

MIGRATIONS = Path(__file__).parent / "migrations"


def _scripts() -> dict[int, str]:
    files = sorted(MIGRATIONS.glob("*.sql"))
    return {int(file.name.partition("_")[0]): file.read_text(encoding="utf-8") for file in files}


def pending(applied: int) -> dict[int, str]:
    """The scripts that a database of this format still needs."""
    scripts = _scripts()
    if applied > max(scripts):
        raise StoreError(f"it has format {applied}, from a newer Parlour than this one")
    return {number: script for number, script in scripts.items() if number > applied}
