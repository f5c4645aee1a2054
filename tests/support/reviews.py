"""A game that is worth a review."""

from bench.blunders import BLUNDERS
from cogs.games.registry import GAMES
from engines.chance import Chance
from engines.computer import Level
from tables import play


async def play_badly(club):
    """Finish the channel's game in one step. Bob, in seat 1, makes each blunder that is on offer."""
    game = club.table().engine.key
    chance, computer = Chance("any", "play"), GAMES[game].computer_players[Level.NORMAL]

    def to_the_end(table, now):
        while table.live:
            seat = table.prompt.waiting[0]
            view, legal = table.view(seat), table.engine.legal_actions(table.game.state, seat)
            action = computer(view, legal, chance, 0.05).action
            blunders = BLUNDERS[game](view, legal, action) if seat else ()
            text = table.engine.write_action(blunders[0] if blunders else action)
            table = play.act(table, now, table.players[seat].id, table.prompt.number, text)
        return table

    await club.run(club.bot.services.tables.change(club.table().id, to_the_end))
    await club.settle()
