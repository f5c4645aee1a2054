"""Brings a server's open lobbies in line with its settings. Games under way are left to finish."""

from contextlib import suppress
from dataclasses import replace

from tables import lobby, play
from tables.live_tables import LiveTables
from tables.model import AnyTable, Ending
from tables.refusals import TableClosed
from tables.rights import HostsTooMany
from tables.server_settings import ServerSettings, SettingsStore


async def apply_settings(tables: LiveTables, guild_id: int, settings: ServerSettings) -> None:
    for table in tables.in_server(guild_id):
        if table.game is None:
            with suppress(TableClosed):
                await tables.change(table.id, _follow, settings)


def _follow(table: AnyTable, now: int, settings: ServerSettings) -> AnyTable:
    if table.game is not None:  # It began while this step waited for its turn.
        return table
    if not settings.allows(table.place):
        return replace(table, ending=Ending.CHANNEL_OFF)
    if table.engine.key in settings.games_off:
        return replace(table, ending=Ending.GAME_OFF)
    return with_servers_settings(table, settings)


def with_servers_settings(table: AnyTable, settings: ServerSettings) -> AnyTable:
    """Its language; its timer, unless the host has chosen another; and never more than its limit."""
    table = replace(table, language=settings.language or table.language)
    table = lobby.with_default_timer(table, settings.turn_seconds)
    return replace(table, turn_seconds=settings.limit_timer(table.turn_seconds))


def require_within_limit(tables: LiveTables, settings: SettingsStore, new: AnyTable) -> None:
    """Raises a refusal if the host of a new public table has as many open as their server allows."""
    if most := settings.of_own(new.place.guild_id).tables_a_host:
        hosted = [
            table
            for table in tables.with_opening
            if (table.host_id, table.place.guild_id) == (new.host_id, new.place.guild_id)
            and not (table.place.private or table.night or table.id == new.id)
            and play.is_playing(table, new.host_id)
        ]
        if len(hosted) >= most:
            raise HostsTooMany(most)
