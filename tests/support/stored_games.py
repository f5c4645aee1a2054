"""Makes a database of games in progress, as SQL, for `tests/db/released`.

After a change of format, add a file there and keep the old ones:

    uv run python -m tests.support.stored_games > tests/db/released/format-N.sql
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from cogs.registry import GAMES
from engines.chance import Chance
from engines.computer import Level
from tests.support.club import open_club


async def play_on(club, table_id, moves):
    """Make the people's moves as a computer would, until so many are made or the game is over."""
    hall = club.bot.venue.hall
    while moves and (table := await hall.find(table_id)).live:
        if not table.people_waited_for:
            await club.wait(2)
            continue
        seat = table.people_waited_for[0]
        legal = table.engine.legal_actions(table.game.state, seat)
        mind = club.bot.venue.faces[table.engine.key].minds[Level.NORMAL]
        action = mind(table.view(seat), legal, Chance("seed", str(table.game.moves)), 0.1).action
        board = club.bot.venue.projector.stage(table_id).board
        person = next(person for person in club.people if person.id == table.players[seat].id)
        control = f"{table_id}:move:{table.prompt.number}:{table.engine.write_action(action)}"
        club.hasty(person).click(table.place.channel_id, board.message_id, control)
        await club.env.settle()
        await club.wait(0.5)
        moves -= 1


def channels(club):
    """Made at the simulation's first instant, so they get the same ids in every run."""
    return [club.guild.create_text_channel(f"table-{number}") for number in range(8)]


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with open_club(Path(folder)) as club:
            for cog, channel in zip(GAMES, channels(club), strict=False):
                await club.slash(club.ann, cog.face.engine.key, channel, opponent="easy")
                await play_on(club, club.table(channel).id, 3)
        with closing(sqlite3.connect(Path(folder) / "parlour.db")) as database:
            print(*database.iterdump(), sep="\n")
            print(f"PRAGMA user_version = {database.execute('PRAGMA user_version').fetchone()[0]};")


if __name__ == "__main__":
    asyncio.run(main())
