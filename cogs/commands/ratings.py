"""Leaderboards and profiles. Names come from the store, so neither needs a call to Discord."""

from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.commands.server_posts import ChampionPosts
from cogs.interactions.asker import channel_of
from cogs.interactions.click import Click, Handlers
from cogs.messages.reply import Reply
from cogs.screens.ids import Verb, read_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.ratings import leaderboard_screen, profile_screen, season_screen
from cogs.screens.refusals import UnknownControl
from cogs.screens.screen import Screen
from cogs.screens.seasons import SEASON, profile_lines, season_blocks
from cogs.services import Services
from db.members import Restriction
from db.seasons import SeasonScore, Title
from db.standings import FIRST_RATING, ResultKind, Standing, Standings
from render.standings import Entry, Profile, Rival
from tables.players import HIDDEN_NAME
from tables.seasons import Season
from words import Words, mark, words_for

_TOP = 10
_RATINGS_CHARTED = 60
_RIVALS = 4
_UNRATED = {
    ResultKind.COMPUTERS: mark("With computers"),
    ResultKind.HINTS: mark("With hints"),
    ResultKind.STOPPED: mark("Stopped early"),
    ResultKind.TEAMS: mark("In teams"),
    ResultKind.SOLO: mark("Solo"),
    ResultKind.OVER_LIMIT: mark("Past the day's limit"),
    # Translators: Games that were played in a server before it added the bot.
    ResultKind.NO_SERVER: mark("Before I joined"),
    ResultKind.VOID: mark("Voided"),
    ResultKind.TEXT: mark("Raced by text"),
}


async def leaderboard(standings: Standings, guild_id: int, game: str, viewer_id: int) -> tuple[Entry, ...]:
    """The top ten, and the viewer below them."""
    top = await standings.top(guild_id, game, _TOP)
    entries = [
        _entry(one, 1 + sum(other.rating > one.rating for other in top), one.user_id == viewer_id)
        for one in top
    ]
    if not any(entry.is_viewer for entry in entries) and (
        own := await standings.of(viewer_id, guild_id, game)
    ):
        entries.append(_entry(own, await standings.rank(guild_id, game, own.rating), True))
    return tuple(entries)


async def profile(
    standings: Standings, guild_id: int, game: str, user_id: int, name: str, words: Words
) -> Profile:
    own = await standings.of(user_id, guild_id, game)
    ratings = await standings.history(user_id, guild_id, game, _RATINGS_CHARTED)
    rivals = await standings.rivalries(user_id, guild_id, game, _RIVALS)
    unrated = await standings.tallies(user_id, guild_id, game)
    return Profile(
        name,
        _entry(own, await standings.rank(guild_id, game, own.rating), True) if own else None,
        (FIRST_RATING, *ratings) if len(ratings) < _RATINGS_CHARTED else tuple(ratings),
        tuple(Rival(rival.name, rival.ahead, rival.behind) for rival in rivals),
        tuple((words(label), *unrated[kind]) for kind, label in _UNRATED.items() if kind in unrated),
    )


def _entry(standing: Standing, rank: int, is_viewer: bool) -> Entry:
    return Entry(rank, standing.name, standing.rating, standing.games, standing.wins, is_viewer)


class RatingCommands(CommandCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.timed_posts.kinds.append(ChampionPosts(services))

    @property
    def handlers(self) -> Handlers:
        return {Verb.LEADERBOARD: self._other_leaderboard, Verb.PROFILE: self._other_profile}

    @app_commands.command(name="leaderboard", description=mark("This server's best players of a game."))
    @app_commands.describe(game=mark("Leave this out for the game that you played last."))
    async def show_leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self._services.reply(interaction) as reply:
            presenter = await self._presenter(interaction, interaction.user.id, game)
            shown = await self._leaderboard(reply, presenter)
            await reply.publish(shown, self._services.public_language(reply))

    @app_commands.command(name="profile", description=mark("A player's rank, record, rating and rivals."))
    @app_commands.describe(
        player=mark("Leave this out for yourself."), game=mark("Leave this out for the last one played.")
    )
    async def show_profile(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str | None = None
    ) -> None:
        async with self._services.reply(interaction) as reply:
            user = player or interaction.user
            presenter = await self._presenter(interaction, user.id, game)
            await reply.private(await self._profile_screen(reply, presenter, user.id, user.display_name))

    async def _other_leaderboard(self, click: Click) -> None:
        """A public one changes only for whoever asked for it. Anybody else gets their own, in private."""
        message = click.interaction.message
        command = message.interaction_metadata if message else None
        is_own = command is not None and command.user.id == click.user_id
        reply = click.reply
        shown = await (
            self._season(reply) if click.choice == SEASON else self._leaderboard(reply, click.named_game)
        )
        if is_own and not (reply.as_text or click.is_private):
            await reply.update(shown(words_for(self._services.public_language(reply))))
        else:
            await click.show(shown(reply.words))

    async def _other_profile(self, click: Click) -> None:
        _, whom, name = (*click.choice.split(" ", 2), "", "")[:3]
        if (user_id := read_id(whom)) is None:
            raise UnknownControl
        shown = await self._profile_screen(
            click.reply, click.named_game, user_id, name or click.words("Player")
        )
        await click.reply.update(shown)

    async def _presenter(
        self, interaction: discord.Interaction, user_id: int, game: str | None
    ) -> AnyPresenter:
        presenters = self._services.presenters
        game = game or await self._services.store.standings.latest_game(
            channel_of(interaction).guild_id, user_id
        )
        return presenters.get(game or "") or next(iter(presenters.values()))

    async def _leaderboard(self, reply: Reply, presenter: AnyPresenter) -> Callable[[Words], Screen]:
        services, guild_id = self._services, channel_of(reply.interaction).guild_id
        entries = await leaderboard(services.store.standings, guild_id, presenter.engine.key, reply.user_id)
        return partial(leaderboard_screen, presenter, services.presenters.values(), entries)

    async def _season(self, reply: Reply) -> Callable[[Words], Screen]:
        season = Season.at(self._services.clock.now())
        blocks = partial(season_blocks, season, *await self._seasons(reply, season), reply.user_id)
        return lambda words: season_screen(blocks(words), self._services.presenters.values(), words)

    async def _seasons(self, reply: Reply, season: Season) -> tuple[list[SeasonScore], list[Title]]:
        seasons, guild_id = self._services.store.seasons, channel_of(reply.interaction).guild_id
        return await seasons.table(guild_id, season.begins_at, season.ends_at), await seasons.titles(guild_id)

    async def _profile_screen(self, reply: Reply, presenter: AnyPresenter, user_id: int, name: str) -> Screen:
        services, guild_id, words = self._services, channel_of(reply.interaction).guild_id, reply.words
        if services.members.is_restricted(guild_id, user_id, Restriction.HIDDEN_NAME):
            name = HIDDEN_NAME
        shown = await profile(services.store.standings, guild_id, presenter.engine.key, user_id, name, words)
        seasons = profile_lines(*await self._seasons(reply, Season.at(services.clock.now())), user_id, words)
        return profile_screen(presenter, services.presenters.values(), user_id, shown, seasons, words)
