"""Telling Discord of the slash commands. It rations that, so it is done only when they have changed."""

import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.ext import commands

from cogs import raw_routes
from cogs.messages import failures
from db.store import Store
from words import ENGLISH, words_for
from words.language import catalogue_files

log = logging.getLogger(__name__)

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


class CatalogueTranslator(app_commands.Translator):
    """Translates all but typed names. A text with a `compose` extra is made by that function."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        words = words_for(locale.value)
        is_typed = context.location in _NAMES and not isinstance(context.data, app_commands.ContextMenu)
        if words == ENGLISH or is_typed:
            return None
        compose = string.extras.get("compose")
        return str(compose(words)) if compose else words(string.message)


async def sync_if_changed(bot: commands.Bot, store: Store) -> None:
    described = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    # By the catalogues' bytes, so that a start with nothing to sync loads none of them.
    digest = hashlib.sha256(json.dumps(described, sort_keys=True).encode())
    for file in catalogue_files():
        digest.update(file.name.encode() + file.read_bytes())
    fingerprint = digest.hexdigest()
    setting = f"commands of {bot.application_id}"
    if await store.setting(setting) == fingerprint:
        return
    try:
        await _sync(bot)
    except failures.CALL_FAILED as error:
        log.error(
            "Discord did not take the slash commands (%s); restart to try again.", failures.describe(error)
        )
    else:
        await store.save_setting(setting, fingerprint)
        log.info("Synced %d slash commands.", len(described))


async def _sync(bot: commands.Bot) -> None:
    """An app with an Activity has a command that launches it, and Discord refuses a sync that drops that."""
    tree, translator = bot.tree, CatalogueTranslator()
    await tree.set_translator(translator)
    if entry_points := await raw_routes.entry_points(bot):
        described = [await one.get_translated_payload(tree, translator) for one in tree.get_commands()]
        await raw_routes.overwrite_commands(bot, [*described, *entry_points])
    else:
        await tree.sync()
