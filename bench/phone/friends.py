"""Challenges, preferences, seasons and the daily post, at their fullest."""

from functools import partial

from bench.phone.party import Party
from bench.results import store_ranking
from cogs.games.registry import GAMES
from cogs.screens.challenge import Answer
from cogs.screens.daily import DailyRequest
from cogs.screens.ids import Verb
from cogs.screens.preferences import BLOCK
from cogs.screens.seasons import SEASON
from cogs.screens.settings import Field
from db.dailies import DailyRow, save_daily
from tables.clock import MINUTE, SECOND
from tables.puzzles import day_of
from tables.seasons import Season

_SEASONS = 4
_PLAYERS = 12


async def tour_friends(party: Party) -> None:
    """Months pass in it, so no table may be open."""
    party.move_to_new_channel()
    await _challenge(party)
    await _seasons(party)
    await _daily_post(party)


async def _challenge(party: Party) -> None:
    reader, *challengers = party.people[:3]
    longest = next(key for key, game in GAMES.items() if game.quick)
    party.expect("challenge")
    for person in challengers:
        await party.slash(person, "challenge", player=reader.mention)
        await party.tap(person, Verb.NEW_CHALLENGE, f"{longest} {reader.id}")
        await party.tap(reader, Verb.CHALLENGE, Answer.DECLINE)
    await party.tap(reader, Verb.PREFERENCES, f"{BLOCK}={challengers[-1].id}")
    party.expect("preferences")
    await party.slash(reader, "preferences")


async def _seasons(party: Party) -> None:
    services, guild_id, players = party.services, party.session.server.guild.id, party.people[:_PLAYERS]
    await _set(party, Field.CHAMPION, True)
    party.expect("season champion")
    for _ in range(_SEASONS):
        now = services.clock.now()
        await store_ranking(services.store, guild_id, now, *players)
        await party.jump((Season.at(now).ends_at + MINUTE - now) / SECOND)
    await store_ranking(services.store, guild_id, services.clock.now(), *players)
    party.expect("season")
    await party.tap(players[-1], Verb.LEADERBOARD, SEASON)
    party.expect("profile with titles")
    await party.slash(players[0], "profile")


async def _daily_post(party: Party) -> None:
    store, guild_id = party.services.store, party.session.server.guild.id
    today = day_of(party.services.clock.now())
    for day in (today - 1, today):
        for number, person in enumerate(party.people):
            row = DailyRow(person.id, day, "", next(iter(GAMES)), number % 3 < 2, MINUTE + number * SECOND)
            await store.database.transact(partial(save_daily, row=row, first=True))
            await store.dailies.note_server(person.id, day, guild_id)
    await _set(party, Field.DAILY, True, "daily post")
    party.expect("daily result")
    await party.tap(party.people[0], Verb.DAILY, DailyRequest.PLAY)
    await _set(party, Field.DAILY, False)


async def _set(party: Party, field: Field, is_on: bool, public_kind: str | None = None) -> None:
    moderator = party.people[-1]
    party.kind_of = lambda message: "settings" if message.is_ephemeral else public_kind
    await party.slash(moderator, "parlour settings")
    await party.tap(moderator, Verb.SETTINGS, f"{Field.PAGE}=posts")
    await party.tap(moderator, Verb.SETTINGS, f"{field}={is_on}")
