"""Reactions on a board: which table, which seat, which action."""

import logging
import re
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.interactions import rights
from cogs.messages.table import TableMessages
from cogs.screens.game import scene_of
from cogs.screens.presenter import RefusedReaction
from cogs.services import Services
from db.store import StoreError
from engines.contract import IllegalAction, Refusal
from tables import play
from tables.model import AnyTable

log = logging.getLogger(__name__)

_VARIANTS = re.compile("\ufe0f|[\U0001f3fb-\U0001f3ff]|\u200d[\u2640\u2642]")
"""Emoji style, skin tone and gender. A person's client may add them, and they change no meaning."""


class Reactions(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @commands.Cog.listener("on_raw_reaction_add")
    @commands.Cog.listener("on_raw_reaction_remove")
    async def reaction(self, event: discord.RawReactionActionEvent) -> None:
        here = self._services.messages.of_tables_in(event.channel_id)
        on_board = [one for one in here if one.channel_board.transport.message_id == event.message_id]
        # An unknown message may be any table's next board, so each of the person's tables judges it.
        for messages in on_board or here:
            table = messages.table
            if table.running and table.find_seat(event.user_id) is not None and event.emoji.id is None:
                with suppress(Refusal):
                    await rights.require_to_react(self._services, event)
                    try:
                        await self._services.tables.change(table.id, _judge, messages, event)
                    except StoreError as error:
                        log.error("The database refused a reaction: %s", error)
                    messages.board.refresh()


def _judge(
    table: AnyTable, now: int, messages: TableMessages, event: discord.RawReactionActionEvent
) -> AnyTable:
    """Runs in the table's queue, so each tap is judged by the game as it stood at its arrival.

    A reaction cannot be answered, and only its person may take it off. So the board names the refused ones.
    """
    board, presenter = messages.channel_board.transport, messages.presenter
    scene = scene_of(table, None, messages.extras())
    action_text = presenter.read_reaction(scene, _VARIANTS.sub("", event.emoji.name))
    panel = presenter.panel(scene)
    # A message newer than the known one is the next board, tapped before its id came back.
    if action_text is None or not panel.reactions or event.message_id < (board.message_id or 0):
        return table
    seat = table.playing_seat(event.user_id)
    refused, tap = messages.refused_reactions, (event.message_id, seat, event.emoji.name)
    if event.event_type == "REACTION_REMOVE":
        refused.pop(tap, None)
        return table
    is_open = bool(table.prompt.waiting) and (event.message_id, panel.page) == (board.message_id, board.page)
    if is_open:
        with suppress(IllegalAction):
            return play.act(table, now, event.user_id, table.prompt.number, action_text)
    for old in [one for one in refused if one[0] < (board.message_id or 0)]:
        del refused[old]
    refused[tap] = RefusedReaction(seat, action_text, too_early=not is_open)
    return table
