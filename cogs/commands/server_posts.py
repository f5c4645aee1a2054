"""The kinds of timed post: a season's champion, and the daily puzzle."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from typing import TypeVar

from cogs.messages.timed_posts import GRACE, Post
from cogs.screens.daily import daily_game, daily_post_screen
from cogs.screens.seasons import champion_screen
from cogs.services import Services
from tables import puzzles
from tables.live import Unreadable
from tables.model import AnyTable
from tables.players import DEFAULT_LANGUAGE
from tables.seasons import Season
from words import words_for

T = TypeVar("T")

_FIRST_SEASON = "first season"
_TABLES_ASKED = 20


class ChampionPosts:
    """Closes each season, whether or not the server wants that announced."""

    name = "champion"

    def __init__(self, services: Services) -> None:
        self._services = services
        self._seasons = services.store.seasons
        self._first: int | None = None

    def period(self, now: int) -> int:
        return Season.at(now - GRACE).number

    async def servers(self) -> Collection[int]:
        await self._first_season()
        return await self._seasons.servers()

    async def prepare(self, guild_id: int, period: int, last_period: int | None) -> Post | None:
        """After an outage of months, each season gets its champion, and the last is announced."""
        for season in map(Season, range(max(await self._first_season(), last_period or 0), period)):
            await self._seasons.crown(guild_id, season.begins_at, season.ends_at)
        season, settings = Season(period - 1), await self._services.settings.of(guild_id)
        titles = await self._seasons.titles(guild_id)
        if not (settings.announces_champion and titles and titles[0].begins_at == season.begins_at):
            return None
        champion, tables = titles[0].champion, await self._last_tables(guild_id, season)
        scores = await self._seasons.table(guild_id, season.begins_at, season.ends_at)
        member = await self._services.members.last_seen(guild_id, champion.user_id)
        spoken = next(iter(_commonest([table.language for table in tables])), DEFAULT_LANGUAGE)
        language = settings.language or settings.champion_language or spoken
        shown = champion_screen(season, champion, scores, member.is_name_hidden, words_for(language))
        places = [table.place for table in tables if settings.allows(table.place)]
        played_in = _commonest([place.parent_id or place.channel_id for place in places])
        chosen = (settings.champion_channel, *played_in, settings.list_channel, *settings.channels)
        # The last resort is for a forum, in which only the posts take messages.
        return Post(shown, [*filter(None, chosen), *(place.channel_id for place in places)])

    async def _first_season(self) -> int:
        """The one in which a bot with seasons first ran. Nobody knew that the months before it counted."""
        if self._first is None:
            store, today = self._services.store, str(Season.at(self._services.clock.now()).number)
            self._first = int(
                await store.setting(_FIRST_SEASON) or await store.settle_setting(_FIRST_SEASON, today)
            )
        return self._first

    async def _last_tables(self, guild_id: int, season: Season) -> list[AnyTable]:
        tables = []
        for table_id in await self._seasons.last_tables(guild_id, season.ends_at, _TABLES_ASKED):
            with suppress(Unreadable):
                tables.append(await self._services.tables.storage.load(table_id))
        return [table for table in tables if table]


class DailyPosts:
    name = "daily"

    def __init__(self, services: Services) -> None:
        self._services = services

    def period(self, now: int) -> int:
        return puzzles.day_of(now)

    async def servers(self) -> Collection[int]:
        return [guild_id for guild_id, one in self._services.settings.own.items() if one.daily_channel]

    async def prepare(self, guild_id: int, period: int, last_period: int | None) -> Post | None:
        services = self._services
        settings = await services.settings.of(guild_id)
        yesterday = puzzles.server_day(await services.store.dailies.in_server(guild_id, period - 1))
        game = daily_game(services.presenters.values(), period)
        shown = daily_post_screen(
            period, game, yesterday, words_for(settings.language or settings.daily_language)
        )
        return Post(shown, [settings.daily_channel] if settings.daily_channel else [])


def _commonest(values: list[T]) -> list[T]:
    return [value for value, _ in Counter(values).most_common()]
