"""What a tap or command does besides its own work, at a table that only tokens reach."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from cogs.messages.reply import Reply
from cogs.screens.refusals import OutsideAppsBanned
from cogs.screens.screen import screen
from cogs.screens.text import small
from cogs.services import Services
from engines.contract import Refusal
from tables import play
from words import words_for


def require_public_answers(reply: Reply) -> None:
    if not reply.may_answer_publicly:
        raise OutsideAppsBanned


@asynccontextmanager
async def keeping_board_up(
    services: Services, table_id: str, reply: Reply, restarts_clocks: bool = False
) -> AsyncIterator[None]:
    """Brings the board up to date, whatever comes of the tap. It does nothing at any other table."""
    messages = services.messages.tables.get(table_id)
    if messages is None or messages.token_board is None:
        yield
        return
    if messages.token_board.is_replaced_copy(reply):
        words = words_for(messages.table.language)
        await reply.update(screen(small(words("This board has been replaced by a newer message."))))
    async with messages.token_board.renewed_by(reply):
        if restarts_clocks and reply.may_answer_publicly and play.waits_for_tap(messages.table):
            with suppress(Refusal):  # It is no player's tap.
                await services.tables.change(table_id, play.resume, reply.user_id, False)
        yield
