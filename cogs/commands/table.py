"""The slash commands that act on a table."""

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.commands.where import WITH_INSTALLS
from cogs.interactions.asker import is_moderator
from cogs.interactions.click import Click, Handlers
from cogs.interactions.crowd import carry_out_command
from cogs.interactions.table_requests import carry_out
from cogs.interactions.token_chats import keeping_board_up, require_public_answers
from cogs.messages.reply import Reply
from cogs.screens.ids import Verb
from cogs.screens.more import TableRequest, confirm_screen
from cogs.screens.places import which_table_screen
from cogs.screens.refusals import UnknownControl
from cogs.screens.screen import Screen, screen
from cogs.services import Services
from tables.model import AnyTable
from tables.play import is_playing
from tables.refusals import NoTable, NotSeated
from words import mark

_BOARD = "board"
_FOR_MODERATORS = (TableRequest.PAUSE, TableRequest.RESUME, TableRequest.STOP)
_COMMANDS = (_BOARD, TableRequest.RESIGN, *_FOR_MODERATORS)


def tables_meant(services: Services, interaction: discord.Interaction, command: str = "") -> list[AnyTable]:
    """The caller's tables in this channel; or else their private games; or else the channel's tables.

    A moderator may mean any of these, if the command is one that they may give at any table.
    """
    user_id = interaction.user.id
    here = [one for one in services.tables.in_channel(interaction.channel_id) if one.revision]
    public = [one for one in here if not one.place.private]
    private = services.tables.private_tables(interaction.guild_id, user_id, services.presenters)
    if command in _FOR_MODERATORS and is_moderator(interaction):
        return [one for one in here if one.place.has_board and one not in private] + private
    playing = [one for one in public if is_playing(one, user_id)]
    return playing or [one for one in private if one in here] or private or public


class TableCommands(CommandCog):
    @property
    def handlers(self) -> Handlers:
        return {Verb.WHICH_TABLE: self._chosen}

    @app_commands.command(description=mark("Bring this channel's board back down."), extras=WITH_INSTALLS)
    async def board(self, interaction: discord.Interaction) -> None:
        await self._command(interaction, _BOARD)

    @app_commands.command(description=mark("Pause the game and its clocks."), extras=WITH_INSTALLS)
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._command(interaction, TableRequest.PAUSE)

    @app_commands.command(description=mark("Go on with a paused game."), extras=WITH_INSTALLS)
    async def resume(self, interaction: discord.Interaction) -> None:
        await self._command(interaction, TableRequest.RESUME)

    @app_commands.command(description=mark("Leave the game in this channel."), extras=WITH_INSTALLS)
    async def resign(self, interaction: discord.Interaction) -> None:
        await self._command(interaction, TableRequest.RESIGN)

    @app_commands.command(
        description=mark("End this channel's table, or vote to end it."), extras=WITH_INSTALLS
    )
    async def stop(self, interaction: discord.Interaction) -> None:
        await self._command(interaction, TableRequest.STOP)

    async def _command(self, interaction: discord.Interaction, command: str) -> None:
        services = self._services
        async with services.reply(interaction) as reply:
            tables = tables_meant(services, interaction, command)
            crowd = services.crowds.claiming(interaction.channel_id)
            if crowd and not any(
                one.place.channel_id == crowd.place.channel_id and is_playing(one, reply.user_id)
                for one in tables
            ):
                await carry_out_command(services, crowd, command, reply)
                return
            if not tables:
                raise NoTable
            is_player = any(table.find_seat(reply.user_id) is not None for table in tables)
            may_ask = command == _BOARD or (command in _FOR_MODERATORS and is_moderator(interaction))
            if len(tables) > 1 and (is_player or may_ask):
                await reply.private(which_table_screen(tables, services.presenters, command, reply.words))
            elif answer := await self._carry_out(tables[0], command, reply):
                await (
                    reply.note(answer, fleeting=True) if isinstance(answer, str) else reply.private(answer)
                )

    async def _chosen(self, click: Click) -> None:
        command, _, table_id = click.choice.partition(" ")
        if command not in _COMMANDS:
            raise UnknownControl
        table = self._services.tables.current(table_id)
        if table not in tables_meant(self._services, click.interaction, command):
            raise NotSeated
        if answer := await self._carry_out(table, command, click.reply):
            await click.reply.update(screen(answer) if isinstance(answer, str) else answer)

    async def _carry_out(self, table: AnyTable, command: str, reply: Reply) -> str | Screen | None:
        """Gives what is left to tell the person: an outcome, or a question."""
        messages = self._services.messages.of_table(table.id)
        if command == _BOARD:
            if messages.token_board:
                require_public_answers(reply)
            messages.channel.forget_refusals()
            await messages.bring_down(reply)
            return None
        request = TableRequest(command)
        # Resigning asks first, since on a phone /resign sits right beside /resume.
        if request is TableRequest.RESIGN and table.game:
            table.playing_seat(reply.user_id)
            return confirm_screen(table, request, False, reply.words)
        async with keeping_board_up(self._services, table.id, reply):
            return await carry_out(self._services, messages, request, reply)
