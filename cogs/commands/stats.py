"""The answer to `/parlour stats`."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from cogs.screens.screen import GOLD, Screen, screen
from cogs.screens.text import small
from cogs.services import Services
from db.activity import EndedGame, games_since, players_before
from render.stats import GameEndings, Stats, Week, stats_picture
from tables.clock import DAY, as_datetime
from tables.crowd.model import CARDS, Crowd
from words import Words

_WEEK = 7 * DAY
_WEEKS_SHOWN = 8
_A_MONDAY = 4 * DAY
"""5 January 1970."""


async def stats_screen(services: Services, guild_id: int, words: Words) -> Screen:
    now, database = services.clock.now(), services.store.database
    since = now - (now - _A_MONDAY) % _WEEK - (_WEEKS_SHOWN - 1) * _WEEK
    ended = await games_since(database, guild_id, since)
    known = await players_before(database, guild_id, since)
    crowds = [_as_ended(one) for one in await services.crowds.storage.ended_in(guild_id) if one.entrants]
    ended += [one for one in crowds if one.ended_at >= since]
    known |= _players_of([one for one in crowds if one.ended_at < since])
    if not ended:
        return screen(words("No game has ended here lately. `/play` opens one."))
    endings = Counter((one.game, one.has_result) for one in ended)
    games = [
        GameEndings(words(presenter.title), endings[key, True], endings[key, False])
        for key, presenter in services.presenters.items()
    ]
    games.sort(key=lambda game: -game.finished - game.abandoned)
    stats = Stats(tuple(_weeks(ended, known, since)), len(_players_of(ended)), tuple(games))
    note = words(
        "Weeks begin on Monday (UTC). Returning players have played here in an earlier week. "
        "An abandoned game was stopped, or left with no result."
    )
    return screen(stats_picture(stats, words), small(note), accent=GOLD)


def _as_ended(crowd: Crowd) -> EndedGame:
    """A crowd game leaves no results. Its last phase began as it ended."""
    people = frozenset(one.id for one in crowd.entrants if one.id)
    return EndedGame(crowd.game, crowd.began_at, people, has_result=crowd.scored == CARDS)


def _weeks(ended: Sequence[EndedGame], known: Set[int], since: int) -> Iterator[Week]:
    """`known` are those who had played before the first week."""
    for begins in range(since, since + _WEEKS_SHOWN * _WEEK, _WEEK):
        games = [one for one in ended if begins <= one.ended_at < begins + _WEEK]
        players, monday = _players_of(games), as_datetime(begins).date()
        yield Week(monday, len(games), len(players), len(players & known))
        known = players | known


def _players_of(games: Sequence[EndedGame]) -> set[int]:
    return {user_id for game in games for user_id in game.people}
