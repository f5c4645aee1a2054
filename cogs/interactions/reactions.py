"""Reactions on a board: which table, which seat, which action."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.messages.table import TableMessages
from cogs.screens.game import scene_of
from cogs.services import Services
from db.store import StoreError
from engines.contract import Refusal
from tables import play
from tables.model import AnyTable

log = logging.getLogger(__name__)

_EMOJI_STYLE = "\ufe0f"


class Reactions(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @commands.Cog.listener("on_raw_reaction_add")
    @commands.Cog.listener("on_raw_reaction_remove")
    async def reaction(self, event: discord.RawReactionActionEvent) -> None:
        # A reaction cannot be answered, so one that is refused just changes nothing.
        with suppress(Refusal):
            table = self._services.tables.table_in(event.channel_id)
            messages = self._services.messages.of_table(table.id)
            if table.running and table.find_seat(event.user_id) is not None and event.emoji.id is None:
                try:
                    await self._services.tables.change(table.id, _judge, messages, event)
                except StoreError as error:
                    log.error("The database refused a reaction: %s", error)


def _judge(
    table: AnyTable, now: int, messages: TableMessages, event: discord.RawReactionActionEvent
) -> AnyTable:
    """Runs in the table's queue, so each tap is judged by the game as it stood at its arrival."""
    board, presenter = messages.board.transport, messages.presenter
    emoji = event.emoji.name.replace(_EMOJI_STYLE, "")
    scene = scene_of(table, None, messages.extras())
    action_text, panel = presenter.read_reaction(scene, emoji), presenter.panel(scene)
    if action_text is None or not panel.reactions:
        return table
    tap, is_open = (event.message_id, event.user_id, emoji), bool(table.prompt.waiting)
    if event.event_type == "REACTION_REMOVE":
        # Nobody can add a reaction twice, so taking a false start off is that player's way to tap it.
        if tap not in messages.false_starts:
            return table
        messages.false_starts.remove(tap)
    elif not is_open:
        messages.false_starts = {
            tap,
            *(one for one in messages.false_starts if one[0] >= (board.message_id or 0)),
        }
    if not is_open or event.message_id != board.message_id or board.page != panel.page:
        return table
    return play.act(table, now, event.user_id, table.prompt.number, action_text)
