"""Opening a table, as the answer to a command or a click."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from cogs.interactions import rights
from cogs.interactions.asker import channel_of, person_of, place_of
from cogs.interactions.token_chats import require_public_answers
from cogs.messages import permissions
from cogs.messages.reply import Reply
from cogs.screens.places import open_already_screen
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import Explained, MissingPermissions
from cogs.services import Services
from engines.computer import Level
from engines.contract import GameOptions
from engines.puzzle import Puzzle
from tables import lobby, play, puzzles
from tables.model import AnyTable
from tables.open_lobbies import with_servers_settings
from tables.places import BotDm, Place, TokenChat, in_private
from tables.refusals import OpenAlready, TableClosed
from tables.rights import Right
from tables.server_settings import ServerSettings
from words import words_for


async def admit(
    services: Services, reply: Reply, game: str | None = None, place: Place | None = None
) -> ServerSettings:
    """Every command and click that leads into a game comes through here. Gives the server's settings.

    `place` is the game's, if that is not where the interaction was made.
    """
    place = place or place_of(reply.interaction)
    await rights.require(services, reply.interaction, Right.PLAY, place.guild_id)
    settings = await services.settings.of(place.guild_id if place.has_bot else None)
    settings.require(place, game)
    return settings


async def open_game(
    services: Services,
    presenter: AnyPresenter,
    reply: Reply,
    opponent: Level | None = None,
    options: GameOptions | None = None,
    teams: tuple[int, bool] | None = None,
) -> None:
    """A lobby; or, with an opponent or for one player, a private game at once. Teams always have a lobby."""
    is_solo, now = options in presenter.solo, services.clock.now()
    if opponent and is_solo:
        raise Explained(
            reply.words("That mode is for one player. Leave `opponent` out, or choose another mode.")
        )
    place = place_of(reply.interaction)
    if isinstance(place, BotDm) and not is_solo:  # Nobody could join a lobby there.
        opponent, teams = opponent or Level.EASY, None
    place = in_private(place) if is_solo or (opponent and not teams) else place
    table = lobby.create(presenter.engine, place, person_of(reply.interaction), now, options)
    if teams:
        table = lobby.set_teams(table, now, table.host_id, *teams, opponent or Level.NORMAL)
        if opponent and all(not player.computer for player in table.players):
            table = lobby.add_computer(table, now, table.host_id, opponent)
    elif opponent:
        table = replace(lobby.add_computer(table, now, table.host_id, opponent), hints=True)
    await open_table(services, table, reply)


async def open_practice(
    services: Services, presenter: AnyPresenter, puzzle: Puzzle[Any, Any], reply: Reply
) -> None:
    place, person = place_of(reply.interaction), person_of(reply.interaction)
    practice = puzzles.create(presenter.engine, puzzle, place, person, services.clock.now())
    await replace_practice(services, practice, reply)


async def replace_practice(services: Services, practice: AnyTable, reply: Reply) -> None:
    """Open it, and close the person's last one."""
    if earlier := services.tables.practice_table(practice.place.guild_id, practice.host_id):
        with suppress(TableClosed):
            await services.tables.change(earlier.id, play.stop, practice.host_id, moderator=True)
    await open_table(services, practice, reply)


async def open_table(services: Services, table: AnyTable, reply: Reply) -> None:
    """A public table opens where the interaction was made, or in a thread that is made from there."""
    try:
        ready = await (_made_private if table.place.private else _placed)(services, table, reply)
        if ready.place.private:
            ready = await services.text_views.prepare_new(ready, services.clock.now())
        with services.messages.opening_table(ready) as messages:
            await services.tables.open_or_share(ready)
            await messages.show_opened(reply)
    except OpenAlready as already:
        other = services.messages.of_table(already.table_id)
        if table.place.private:
            await other.bring_down(reply)
            if len(table.players) > 1:
                note = reply.words("You have this game going already. For a new one, `/resign` first.")
                await reply.note(note, fleeting=True)
        elif other.token_board:  # Its board may never have arrived, and only an interaction can post it.
            await other.bring_down(reply)
        else:
            board_id = other.board.transport.message_id
            await reply.private(open_already_screen(other.table, other.presenter, board_id, reply.words))


async def _made_private(services: Services, table: AnyTable, reply: Reply) -> AnyTable:
    if table.puzzle:
        return table
    await admit(services, reply, table.engine.key)
    if len(table.players) == 1:
        best = await services.store.standings.personal_best(table.engine.key, table.host_id)
        table = replace(table, to_beat=best)
    # It has no turn timer: a private message can be dismissed, and cannot be edited after 15 idle minutes.
    table = replace(table, place=in_private(place_of(reply.interaction)), turn_seconds=None)
    return lobby.start(table, services.clock.now(), table.host_id)


async def _placed(services: Services, table: AnyTable, reply: Reply) -> AnyTable:
    """In a thread of its own if the channel is busy or the server wants that, and one can be had at once."""
    settings = await admit(services, reply, table.engine.key)
    await rights.require(services, reply.interaction, Right.HOST)
    if isinstance(chat := place_of(reply.interaction), TokenChat):
        require_public_answers(reply)
        return replace(table, place=chat)
    require_posting(reply)
    interaction, place, threads = reply.interaction, channel_of(reply.interaction), services.threads
    table = with_servers_settings(replace(table, place=place), settings)
    await threads.reopen(interaction.channel)
    services.tables.require_may_open(table)
    wants_thread = _is_busy(services, place.channel_id) or (
        settings.always_threads and not threads.is_own(interaction.channel)
    )
    if wants_thread and interaction.permissions.send_messages_in_threads:
        words = words_for(table.language)
        game = words(services.presenters[table.engine.key].title)
        if thread := await threads.for_table(interaction.channel, game, words):
            return replace(table, place=place.thread(thread.id, thread.parent_id))
    return table


def _is_busy(services: Services, channel_id: int) -> bool:
    night = services.nights.night_in(channel_id)
    has_game = any(table.crowds_channel for table in services.tables.in_channel(channel_id))
    has_game |= services.crowds.claiming(channel_id) is not None
    return has_game or (night is not None and night.threadless)


def require_posting(reply: Reply) -> None:
    missing = permissions.missing_at(reply.interaction)
    if not permissions.TO_POST.isdisjoint(missing):
        raise MissingPermissions(missing, permissions.invite_link(reply.interaction.client))
