"""Brings the tables at which a person sits in line with the language that they have chosen."""

from contextlib import suppress
from dataclasses import replace

from tables.live_tables import LiveTables
from tables.model import AnyTable
from tables.refusals import TableClosed


async def follow_language(tables: LiveTables, user_id: int, language: str) -> None:
    """Those of this process. A table of another shard keeps the language that they sat down with."""
    for table in tables.all:
        if _in_language(table, 0, user_id, language) != table:
            with suppress(TableClosed):
                await tables.change(table.id, _in_language, user_id, language)


def _in_language(table: AnyTable, now: int, user_id: int, language: str) -> AnyTable:
    if table.find_person(user_id) is None:
        return table
    table = table.with_person(user_id, language=language)
    return table if table.place.has_board else replace(table, language=language)
