"""The calls for which discord.py has no public method. The tests of the sync and of shards guard them."""

from typing import Any

import discord

_ENTRY_POINT = 4
"""The type of the command that launches an Activity. discord.py does not know it."""


async def entry_points(client: discord.Client) -> list[Any]:
    assert client.application_id is not None
    commands: list[Any] = await client.http.get_global_commands(client.application_id)
    return [command for command in commands if command["type"] == _ENTRY_POINT]


async def overwrite_commands(client: discord.Client, commands: list[Any]) -> None:
    assert client.application_id is not None
    await client.http.bulk_upsert_global_commands(client.application_id, commands)


async def max_concurrency(client: discord.Client) -> int:
    """How many shards may identify at a time. Only `AutoShardedClient` has a public way to ask."""
    _, _, limits = await client.http.get_bot_gateway()
    return limits["max_concurrency"]
