"""What a person controls: their pings and their data."""

import json

import discord
from discord import ButtonStyle, app_commands

from cogs.commands.feature import Feature
from cogs.interactions.click import Click, Handlers
from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.screen import GREEN, Button, Screen, Upload, screen
from cogs.services import Services
from tables.personal_data import PersonalData

_EXPORT, _ASK, _ERASE = "export", "ask", "erase"


def _button(label: str, choice: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return Button(label, control_id(NO_TABLE, Verb.MY_DATA, choice), style)


def _overview() -> Screen:
    return screen(
        "### Your data\nParlour keeps your Discord id, the name and avatar address that you played under, "
        "your moves, results, ratings and streaks, and whether you want pings. "
        "It cannot read what you write.",
        (_button("Download it", _EXPORT, ButtonStyle.primary), _button("Erase it", _ASK, ButtonStyle.danger)),
        accent=GREEN,
    )


class Privacy(Feature):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._data = PersonalData(services.store, services.tables, services.nights)

    @property
    def handlers(self) -> Handlers:
        return {Verb.MY_DATA: self._my_data, Verb.QUIET: self._set_pings}

    @app_commands.command(description="Whether Parlour mentions you when a game waits for your move.")
    @app_commands.describe(turn="It holds in every server.")
    @app_commands.choices(turn=[app_commands.Choice(name=word, value=word) for word in ("on", "off")])
    async def pings(self, interaction: discord.Interaction, turn: str | None = None) -> None:
        async with self._services.reply(interaction) as reply:
            if turn:
                await self._services.pings.set_wanted(reply.user_id, turn == "on")
            await reply.private(self._pings_screen(reply.user_id))

    @app_commands.command(name="my-data", description="Download or erase what Parlour keeps about you.")
    async def my_data(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            await reply.private(_overview())

    async def _set_pings(self, click: Click) -> None:
        await self._services.pings.set_wanted(click.user_id, click.choice == "on")
        await click.show(self._pings_screen(click.user_id))

    def _pings_screen(self, user_id: int) -> Screen:
        if user_id in self._services.pings.quiet:
            told, other = "🔕 I won't mention you for your turns. The timer still runs.", "on"
        else:
            told, other = "🔔 I'll mention you, once, when a game waits for your move.", "off"
        return screen(told, (Button(f"Turn pings {other}", control_id(NO_TABLE, Verb.QUIET, other)),))

    async def _my_data(self, click: Click) -> None:
        if click.choice == _EXPORT:
            await click.reply.private(await self._export(click))
        elif click.choice == _ASK:
            question = (
                "Erase everything, in every server? You resign your open games, and lose your ratings, "
                "records and streaks for good. Others keep their games, with “Former player” in your seat. "
                "Messages already posted stay as they are."
            )
            buttons = (_button("Yes, erase it", _ERASE, ButtonStyle.danger), _button("Back", ""))
            await click.reply.update(screen(question, buttons, accent=GREEN))
        elif click.choice == _ERASE:
            await self._data.erase(click.user_id)
            await self._services.pings.changed()
            await click.reply.update(screen("Done. Parlour keeps nothing about you now."))
        elif click.choice:
            raise UnknownControl
        else:
            await click.reply.update(_overview())

    async def _export(self, click: Click) -> Screen:
        interaction = click.interaction
        if interaction.guild_id and not interaction.app_permissions.attach_files:
            raise Explained("I may not attach files here. Type `/my-data` in a DM with me.")
        data = json.dumps(await self._data.export(click.user_id), ensure_ascii=False, indent=1).encode()
        return screen(
            "All that Parlour keeps about you.",
            Upload.within("parlour-data.json", data, interaction.filesize_limit),
        )
