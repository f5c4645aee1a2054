"""`/challenge`, and the same in a member's context menu."""

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.commands.where import ANYWHERE
from cogs.interactions.asker import person_of, place_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.opening import admit, open_table
from cogs.messages.reply import Reply
from cogs.screens.challenge import Answer, declined_screen, which_game_screen
from cogs.screens.ids import Verb, read_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import Explained, UnknownControl
from db.people import Flag
from tables import challenges
from tables.places import BotDm
from tables.refusals import GameOff, WrongPlayerCount
from words import mark


class ChallengeCommands(CommandCog):
    @property
    def handlers(self) -> Handlers:
        return {Verb.NEW_CHALLENGE: self._game_chosen, Verb.CHALLENGE: self._answer}

    @property
    def context_menus(self) -> list[app_commands.ContextMenu]:
        # Translators: A verb, in the menu that opens on a person. At most 32 letters.
        name = mark("Challenge")
        return [app_commands.ContextMenu(name=name, callback=self._from_menu, extras=ANYWHERE)]

    @app_commands.command(description=mark("Ask one person to one game."), extras=ANYWHERE)
    @app_commands.describe(
        player=mark("Whom you want to play."), game=mark("Leave this out to see the games.")
    )
    async def challenge(
        self, interaction: discord.Interaction, player: discord.User, game: str | None = None
    ) -> None:
        await self._command(interaction, player, game)

    async def _from_menu(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._command(interaction, player, None)

    async def _command(
        self, interaction: discord.Interaction, player: discord.User | discord.Member, game: str | None
    ) -> None:
        presenters = self._services.presenters
        async with self._services.reply(interaction) as reply:
            _require_able_to_answer(player, reply)
            if game and game in presenters:
                await self._open(presenters[game], player.id, reply)
                return
            settings = await admit(self._services, reply)
            await self._require_welcome(player.id, reply)
            games_on = (presenters[key] for key in settings.games_on(presenters))
            if not (offered := [one for one in games_on if challenges.suits(one.engine)]):
                raise GameOff
            await reply.private(which_game_screen(offered, player.id, reply.words))

    async def _game_chosen(self, click: Click) -> None:
        if not (invited_id := read_id(click.choice.partition(" ")[2])):
            raise UnknownControl
        await self._open(click.named_game, invited_id, click.reply)

    async def _open(self, presenter: AnyPresenter, invited_id: int, reply: Reply) -> None:
        services, engine, host = self._services, presenter.engine, person_of(reply.interaction)
        challengers, now = services.store.challengers, services.clock.now()
        if not challenges.suits(engine):
            raise WrongPlayerCount(engine.seat_counts(engine.options_type()))
        await self._require_welcome(invited_id, reply)
        earlier = await challengers.pings(invited_id, host.id, now - challenges.REMEMBERED_FOR)
        pings = challenges.may_ping(earlier, invited_id, host.id)
        table = challenges.create(engine, place_of(reply.interaction), host, invited_id, pings, now)
        await open_table(services, table, reply)
        if table.id not in services.messages.tables:  # They were shown a lobby that they have open already.
            return
        await challengers.note(invited_id, host.id, host.name, now, pings)
        if not pings:
            await reply.note(reply.words("I sent no ping, since earlier challenges were not accepted."))

    async def _require_welcome(self, invited_id: int, reply: Reply) -> None:
        """The answer is the same whether they refuse everybody or this one person."""
        services = self._services
        refuses_all = services.preferences.has(invited_id, Flag.REFUSING_CHALLENGES)
        if refuses_all or await services.store.challengers.is_refused(invited_id, reply.user_id):
            raise Explained(
                reply.words("That person takes no challenges. `/play` opens a table for anybody.")
            )

    async def _answer(self, click: Click) -> None:
        table = click.messages.table
        if click.user_id == table.host_id:
            raise Explained(click.words("That is for the person whom you challenged. Wait for their answer."))
        match click.choice:
            case Answer.ACCEPT:
                await admit(self._services, click.reply, table.engine.key)
                await click.change(challenges.accept, person_of(click.interaction))
                await self._services.store.challengers.forget(click.user_id, table.host_id)
            case Answer.DECLINE:
                await click.change(challenges.decline, click.user_id)
                await click.reply.private(declined_screen(table, click.words))
            case _:
                raise UnknownControl


def _require_able_to_answer(player: discord.User | discord.Member, reply: Reply) -> None:
    if player.bot or player.id == reply.user_id:
        raise Explained(reply.words("Choose another person. To play a computer, open a table with `/play`."))
    granted = player.resolved_permissions if isinstance(player, discord.Member) else None
    is_shut_out = reply.interaction.guild_id and not (granted and granted.view_channel)
    if is_shut_out or isinstance(place_of(reply.interaction), BotDm):
        raise Explained(reply.words("That person can't see this channel. Ask in one that you share."))
