"""Leaderboards and profiles. Names come from the store, so neither needs a call to Discord."""

from collections.abc import Iterable

import discord
from discord import ButtonStyle, app_commands

from cogs.commands.feature import GAME_CHOICES, Feature
from cogs.interactions.click import Click, Handlers
from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import UnknownControl
from cogs.screens.screen import GOLD, Button, Row, Screen, rows, screen
from cogs.screens.text import name_key, small
from db.standings import ResultKind, Standing, Standings
from render.standings import Entry, Profile, Rival, leaderboard_picture, profile_picture
from tables.results import FIRST_RATING

_TOP = 10
_RATINGS_CHARTED = 60
_RIVALS = 4
_APART = {
    ResultKind.COMPUTERS: "With computers",
    ResultKind.HINTS: "With hints",
    ResultKind.STOPPED: "Stopped early",
    ResultKind.SOLO: "Solo",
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


async def profile(standings: Standings, guild_id: int, game: str, user_id: int, name: str) -> Profile:
    own = await standings.of(user_id, guild_id, game)
    ratings = await standings.history(user_id, guild_id, game, _RATINGS_CHARTED)
    rivals = await standings.rivalries(user_id, guild_id, game, _RIVALS)
    tallies = await standings.tallies(user_id, guild_id, game)
    return Profile(
        name,
        _entry(own, await standings.rank(guild_id, game, own.rating), True) if own else None,
        (FIRST_RATING, *ratings) if len(ratings) < _RATINGS_CHARTED else tuple(ratings),
        tuple(Rival(rival.name, rival.ahead, rival.behind) for rival in rivals),
        tuple((label, *tallies[tally]) for tally, label in _APART.items() if tally in tallies),
    )


def _entry(standing: Standing, rank: int, is_viewer: bool) -> Entry:
    return Entry(rank, standing.name, standing.rating, standing.games, standing.wins, is_viewer)


def _game_buttons(
    presenters: Iterable[AnyPresenter], shown: AnyPresenter, verb: Verb, about: str = ""
) -> tuple[Row, ...]:
    buttons = (
        Button(
            presenter.label,
            control_id(NO_TABLE, verb, f"{presenter.engine.key} {about}".rstrip()),
            ButtonStyle.primary if presenter is shown else ButtonStyle.secondary,
        )
        for presenter in presenters
    )
    return rows(buttons, 2)


class RatingCommands(Feature):
    @property
    def handlers(self) -> Handlers:
        return {Verb.LEADERBOARD: self._other_leaderboard, Verb.PROFILE: self._other_profile}

    @app_commands.command(name="leaderboard", description="This server's best players of a game.")
    @app_commands.describe(game="Leave this out for the game that you played last.")
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    async def show_leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self._services.reply(interaction) as reply:
            presenter = await self._presenter(interaction, interaction.user.id, game)
            await self._services.publish(reply, await self._leaderboard_screen(interaction, presenter))

    @app_commands.command(name="profile", description="A player's rank, record, rating and rivals.")
    @app_commands.describe(
        player="Leave this out for yourself.", game="Leave this out for the last one played."
    )
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    async def show_profile(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str | None = None
    ) -> None:
        async with self._services.reply(interaction) as reply:
            user = player or interaction.user
            presenter = await self._presenter(interaction, user.id, game)
            await reply.private(
                await self._profile_screen(interaction, presenter, user.id, user.display_name)
            )

    async def _other_leaderboard(self, click: Click) -> None:
        await click.reply.update(await self._leaderboard_screen(click.interaction, click.named_game))

    async def _other_profile(self, click: Click) -> None:
        _, user_id, name = (*click.choice.split(" ", 2), "", "")[:3]
        if not (user_id.isascii() and user_id.isdecimal() and int(user_id) < 2**63):
            raise UnknownControl
        shown = await self._profile_screen(
            click.interaction, click.named_game, int(user_id), name or "Player"
        )
        await click.reply.update(shown)

    async def _presenter(
        self, interaction: discord.Interaction, user_id: int, game: str | None
    ) -> AnyPresenter:
        presenters = self._services.presenters
        game = game or await self._services.store.standings.latest_game(interaction.guild_id or 0, user_id)
        return presenters.get(game or "") or next(iter(presenters.values()))

    async def _leaderboard_screen(self, interaction: discord.Interaction, presenter: AnyPresenter) -> Screen:
        standings, guild_id = self._services.store.standings, interaction.guild_id or 0
        entries = await leaderboard(standings, guild_id, presenter.engine.key, interaction.user.id)
        return screen(
            leaderboard_picture(presenter.title, entries),
            small(name_key([entry.name for entry in entries])),
            *_game_buttons(self._services.presenters.values(), presenter, Verb.LEADERBOARD),
            accent=GOLD,
        )

    async def _profile_screen(
        self, interaction: discord.Interaction, presenter: AnyPresenter, user_id: int, name: str
    ) -> Screen:
        standings, guild_id = self._services.store.standings, interaction.guild_id or 0
        shown = await profile(standings, guild_id, presenter.engine.key, user_id, name)
        return screen(
            profile_picture(presenter.title, shown),
            small(name_key(shown.names)),
            *_game_buttons(
                self._services.presenters.values(), presenter, Verb.PROFILE, f"{user_id} {name[:32]}"
            ),
            accent=GOLD,
        )
