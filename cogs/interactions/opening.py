"""Opening a table, as the answer to a command or a click."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from cogs.interactions.asker import channel_of, person_of, place_of
from cogs.messages import permissions
from cogs.messages.reply import Reply
from cogs.screens.outcomes import channel_busy_note
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import Explained, MissingPermissions
from cogs.services import Services
from engines.computer import Level
from engines.contract import GameOptions
from engines.puzzle import Puzzle
from tables import lobby, play, puzzles
from tables.model import AnyTable
from tables.refusals import ChannelBusy, ChannelHasNight, TableClosed
from tables.server_settings import ServerSettings


async def admit(services: Services, reply: Reply, game: str | None = None) -> ServerSettings:
    """Every command and click that leads into a game comes through here. Gives the server's settings."""
    place = place_of(reply.interaction)
    settings = await services.settings.of(place.guild_id)
    settings.require(place, person_of(reply.interaction), game)
    return settings


async def open_game(
    services: Services,
    presenter: AnyPresenter,
    reply: Reply,
    opponent: Level | None = None,
    options: GameOptions | None = None,
) -> None:
    """A lobby; or, with an opponent or for one player, a game at once."""
    place, now = (
        replace(channel_of(reply.interaction), private=options in presenter.solo),
        services.clock.now(),
    )
    if opponent and place.private:
        raise Explained(
            reply.words("That mode is for one player. Leave `opponent` out, or choose another mode.")
        )
    table = lobby.create(presenter.engine, place, person_of(reply.interaction), now, options)
    if opponent:
        table = lobby.start(lobby.add_computer(table, now, table.host_id, opponent), now, table.host_id)
    await open_table(services, table, reply)


async def open_practice(
    services: Services, presenter: AnyPresenter, puzzle: Puzzle[Any, Any], reply: Reply
) -> None:
    """It replaces the person's last one."""
    place, person = place_of(reply.interaction), person_of(reply.interaction)
    if earlier := services.tables.practice_table(place.guild_id, person.id):
        with suppress(TableClosed):
            await services.tables.change(earlier.id, play.stop, person.id, moderator=True)
    await open_table(
        services, puzzles.create(presenter.engine, puzzle, place, person, services.clock.now()), reply
    )


async def open_table(services: Services, table: AnyTable, reply: Reply) -> None:
    place = table.place
    if table.puzzle is None:
        settings = await admit(services, reply, table.engine.key)
        table = lobby.with_default_timer(table, settings.turn_seconds)
    if not place.private:
        require_posting(reply)
        if (night := services.nights.night_in(place.channel_id)) and night.threadless:
            raise ChannelHasNight
    elif table.game is None:
        best = await services.store.standings.personal_best(table.engine.key, table.host_id)
        table = lobby.start(replace(table, to_beat=best), services.clock.now(), table.host_id)
    try:
        with services.messages.opening_table(table) as messages:
            await services.tables.open(table)
            await messages.bring_down(reply)
    except ChannelBusy as busy:
        other = services.messages.of_table(busy.table_id)
        if place.private:
            await other.bring_down(reply)
        else:
            board_id = other.board.transport.message_id
            await reply.note(channel_busy_note(other.table, other.presenter, board_id, reply.words))


def require_posting(reply: Reply) -> None:
    missing = permissions.missing_at(reply.interaction)
    if not permissions.TO_POST.isdisjoint(missing):
        raise MissingPermissions(missing, permissions.invite_link(reply.interaction.client))
