"""`/pings` and `/my-data`."""

import json

import discord
from discord import app_commands

from cogs.commands.base import CommandCog, choice
from cogs.commands.where import ANYWHERE
from cogs.interactions.click import Click, Handlers
from cogs.screens.ids import Verb
from cogs.screens.privacy import (
    PINGS_OFF,
    PINGS_ON,
    DataRequest,
    confirm_erase_screen,
    data_screen,
    erased_screen,
    pings_screen,
)
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.screen import Screen, Upload, screen
from cogs.services import Services
from db.people import Flag
from tables.personal_data import PersonalData
from tables.shard_events import ShardEvent
from words import mark

_ERASURE = "erasure"
_PING_CHOICES = [
    choice(mark("on"), PINGS_ON),
    choice(mark("off"), PINGS_OFF),
]


class PrivacyCommands(CommandCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._data = PersonalData(
            services.store, services.tables, services.nights, services.crowds, services.schedules
        )
        services.stored_jobs.finishers[_ERASURE] = lambda user_id: self._erase(int(user_id))

    @property
    def handlers(self) -> Handlers:
        return {Verb.MY_DATA: self._my_data, Verb.QUIET: self._set_pings}

    @app_commands.command(
        description=mark("Whether Parlour mentions you when a game waits for your move."), extras=ANYWHERE
    )
    @app_commands.describe(turn=mark("It holds in every server."))
    @app_commands.choices(turn=_PING_CHOICES)
    async def pings(self, interaction: discord.Interaction, turn: str | None = None) -> None:
        preferences = self._services.preferences
        async with self._services.reply(interaction) as reply:
            if turn:
                await preferences.set_flag(reply.user_id, Flag.QUIET, turn != PINGS_ON)
            await reply.private(pings_screen(reply.user_id not in preferences.quiet, reply.words))

    @app_commands.command(
        name="my-data", description=mark("Download or erase what Parlour keeps about you."), extras=ANYWHERE
    )
    async def my_data(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            await reply.private(data_screen(reply.words))

    async def _set_pings(self, click: Click) -> None:
        wanted = click.choice == PINGS_ON
        await self._services.preferences.set_flag(click.user_id, Flag.QUIET, not wanted)
        await click.show(pings_screen(wanted, click.words))

    async def _my_data(self, click: Click) -> None:
        match click.choice:
            case DataRequest.OVERVIEW:
                await click.reply.update(data_screen(click.words))
            case DataRequest.EXPORT:
                await click.reply.private(await self._export(click))
            case DataRequest.ASK_ERASE:
                await click.reply.update(confirm_erase_screen(click.words))
            case DataRequest.ERASE:
                async with self._services.stored_jobs.doing(_ERASURE, str(click.user_id)):
                    await self._erase(click.user_id)
                await click.reply.update(erased_screen(await self._data.has_any(click.user_id), click.words))
            case _:
                raise UnknownControl

    async def _erase(self, user_id: int) -> None:
        await self._data.erase(user_id)
        self._services.members.forget_person(user_id)
        await self._services.store.announce(ShardEvent.ERASED.about(user_id))
        await self._services.preferences.changed()

    async def _export(self, click: Click) -> Screen:
        if not click.reply.may_attach:
            raise Explained(click.words("I may not attach files here. Type `/my-data` in a DM with me."))
        data = json.dumps(await self._data.export(click.user_id), ensure_ascii=False, indent=1).encode()
        return screen(
            click.words("Your data"),
            Upload.within("parlour-data.json", data, click.interaction.filesize_limit),
        )
