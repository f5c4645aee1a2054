"""Finding a table: joining one from another channel."""

from contextlib import suppress

from cogs.commands.base import CommandCog
from cogs.interactions.asker import person_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.opening import admit
from cogs.messages import permissions
from cogs.screens.ids import Verb
from cogs.screens.places import joined_screen
from cogs.screens.refusals import Explained
from tables import lobby
from tables.refusals import AlreadySeated


class GamesCommands(CommandCog):
    @property
    def handlers(self) -> Handlers:
        return {Verb.JOIN_FROM_AFAR: self._join}

    async def _join(self, click: Click) -> None:
        services, messages = self._services, click.messages
        table = messages.table
        if not permissions.can_see(click.interaction, table.place):
            raise Explained(click.words("That table is in a channel that is not open to you. Pick another."))
        await admit(services, click.reply, table.engine.key, table.place)
        with suppress(AlreadySeated):
            table = await services.tables.change(table.id, lobby.join, person_of(click.interaction))
        board_id = services.messages.board_id(table.id)
        await click.show(joined_screen(table, messages.presenter, board_id, click.words))
