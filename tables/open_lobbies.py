"""Brings a server's open lobbies in line with its settings. Games under way are left to finish."""

from contextlib import suppress
from dataclasses import replace

from tables import lobby
from tables.live_tables import LiveTables
from tables.model import AnyTable, Ending
from tables.refusals import TableClosed
from tables.server_settings import ServerSettings


async def apply_settings(tables: LiveTables, guild_id: int, settings: ServerSettings) -> None:
    for table in tables.all:
        if table.place.guild_id == guild_id and table.game is None:
            with suppress(TableClosed):
                await tables.change(table.id, _follow, settings)


def _follow(table: AnyTable, now: int, settings: ServerSettings) -> AnyTable:
    if table.game is not None:  # It began while this step waited for its turn.
        return table
    if not settings.allows(table.place):
        return replace(table, ending=Ending.CHANNEL_OFF)
    if table.engine.key in settings.games_off:
        return replace(table, ending=Ending.GAME_OFF)
    return lobby.with_default_timer(table, settings.turn_seconds)
