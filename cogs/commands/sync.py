"""Telling Discord of the slash commands, only when they have changed: it rations that."""

import hashlib
import json
import logging

from discord.ext import commands

from cogs.messages import failures
from db.store import Store

log = logging.getLogger(__name__)


async def sync_if_changed(bot: commands.Bot, store: Store) -> None:
    described = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    fingerprint = hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()
    setting = f"commands of {bot.application_id}"
    if await store.setting(setting) == fingerprint:
        return
    try:
        await bot.tree.sync()
    except failures.CALL_FAILED as error:
        log.error(
            "Discord did not take the slash commands (%s); restart to try again.", failures.describe(error)
        )
    else:
        await store.save_setting(setting, fingerprint)
        log.info("Synced %d slash commands.", len(described))
