"""Makes a database of games in progress, as SQL, and a record of each game, for `tests/db/released`.

After a change of format, add a folder there and keep the old ones:

    uv run python -m tests.support.stored_games tests/db/released/format-N
"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from cogs.games.registry import GAMES
from engines.chance import Chance
from engines.computer import Level
from tests.support.club import open_club


async def play_on(club, table_id, moves=10**6, level=Level.NORMAL):
    """Make the people's moves as a computer would, until so many are made or the game is over."""
    tables = club.bot.services.tables
    while moves and (table := await tables.find(table_id)).live:
        if not table.people_waited_for:
            await club.wait(2)
            continue
        seat = table.people_waited_for[0]
        legal = table.engine.legal_actions(table.game.state, seat)
        computer = club.bot.services.presenters[table.engine.key].computer_players[level]
        action = computer(table.view(seat), legal, Chance("seed", str(table.game.moves)), 0.1).action
        person = next(person for person in club.people if person.id == table.players[seat].id)
        await club.move(person, table, table.engine.write_action(action))
        moves -= 1


def channels(club):
    with club.fixed_ids():
        return [club.guild.create_text_channel(f"table-{number}") for number in range(8)]


async def main(target):
    with tempfile.TemporaryDirectory() as folder:
        async with open_club(Path(folder)) as club:
            places = channels(club)
            for game, channel in zip(GAMES, places, strict=False):
                await club.start(game, channel=channel)
                await play_on(club, club.table(channel).id)
                await club.click(club.ann, "Replay", club.board(channel))
                await club.click(club.ann, "Download", club.private(club.ann, channel))
                _, record = club.file(club.private(club.ann, channel))
                (target / f"{game}.json").write_bytes(record)
            for game, channel in zip(GAMES, places, strict=False):
                await club.slash(club.ann, game, channel, opponent="easy")
                await play_on(club, club.table(channel).id, 3)
            await club.slash(club.ann, "night start")
            await club.slash(club.bob, "daily")
            await club.slash(club.cy, "pings", turn="off")
        with closing(sqlite3.connect(Path(folder) / "parlour.db")) as database:
            [(version,)] = database.execute("PRAGMA user_version")
            lines = [*database.iterdump(), f"PRAGMA user_version = {version};", ""]
            (target / "database.sql").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir()
    asyncio.run(main(Path(sys.argv[1])))
