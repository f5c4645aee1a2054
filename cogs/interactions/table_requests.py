"""What both a command and a button can ask of a table: pause, resume, resign, stop."""

from cogs.interactions.asker import is_moderator
from cogs.messages import permissions
from cogs.messages.reply import Reply
from cogs.messages.table import TableMessages
from cogs.screens.answers import table_request_note
from cogs.screens.more import TableRequest
from cogs.screens.permissions import THREAD_LOCKED
from cogs.screens.refusals import MissingPermissions
from cogs.services import Services
from tables import play, votes


async def carry_out(services: Services, messages: TableMessages, request: TableRequest, reply: Reply) -> str:
    """Gives a sentence that says what came of it."""
    change, table_id, user_id = services.tables.change, messages.table.id, reply.user_id
    moderator = is_moderator(reply.interaction)
    match request:
        case TableRequest.PAUSE:
            table = await change(table_id, play.pause, user_id, moderator)
        case TableRequest.RESUME:
            # A lock is not forgotten from a DM, since Discord tells when a thread is unlocked.
            if reply.interaction.guild_id or THREAD_LOCKED not in messages.missing:
                messages.channel.forget_refusals()
            if not permissions.TO_EDIT.isdisjoint(messages.missing):
                raise MissingPermissions(messages.missing)
            table = await change(table_id, play.resume, user_id, moderator)
        case TableRequest.RESIGN:
            table = await change(table_id, play.resign, user_id)
        case TableRequest.HAND_OVER:
            table = await change(table_id, play.leave_seat_to_computer, user_id)
        case TableRequest.KEEP_PLAYING:
            table = await change(table_id, votes.withdraw, user_id, votes.STOP)
        case TableRequest.STOP:
            table = await change(table_id, play.stop, user_id, moderator)
    return table_request_note(table, request, reply.words)
