"""Who has played what in a server, read from its results. Nothing more is stored for it."""

from dataclasses import dataclass

from db.database import Database
from db.standings import ResultKind


@dataclass(frozen=True)
class EndedGame:
    game: str
    ended_at: int
    people: frozenset[int]
    has_result: bool


async def games_since(database: Database, guild_id: int, since: int) -> list[EndedGame]:
    """Without voided results, which have lost their place."""
    rows = await database.read(
        "SELECT table_id, game, ended_at, place, user_id FROM results"
        " WHERE guild_id = ? AND ended_at >= ? AND tally <> ?",
        *(guild_id, since, ResultKind.VOID.value),
    )
    people: dict[tuple[str, str, int, bool], set[int]] = {}
    for table_id, game, ended_at, place, user_id in rows:
        people.setdefault((table_id, game, ended_at, place is not None), set()).add(user_id)
    return [EndedGame(game, at, frozenset(ids), placed) for (_, game, at, placed), ids in people.items()]


async def players_before(database: Database, guild_id: int, before: int) -> set[int]:
    rows = await database.read(
        "SELECT DISTINCT user_id FROM results WHERE guild_id = ? AND ended_at < ? AND tally <> ?",
        *(guild_id, before, ResultKind.VOID.value),
    )
    return {row[0] for row in rows}
