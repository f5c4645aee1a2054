"""Which level of computer would give a person a close game."""

from collections.abc import Sequence
from dataclasses import replace

from engines.chance import Chance
from engines.computer import COMPUTER_NAMES, Level
from tables.model import AnyTable, Ending
from tables.players import Computer, Person


def best_match(table: AnyTable, levels: Sequence[Level]) -> Level | None:
    """After one person's game against computers: a level up for a clear win, and down for a clear loss.

    The person is measured against the computer that did best. A win by taking moves back is not clear.
    """
    ranks, players = table.ranks, table.players
    computers = {seat: player.level for seat, player in enumerate(players) if isinstance(player, Computer)}
    people = [seat for seat, player in enumerate(players) if isinstance(player, Person)]
    if table.ending is not Ending.FINISHED or table.night or table.puzzle or ranks is None:
        return None
    if not computers or len(people) != 1 or len(players) != len(computers) + 1:
        return None
    seat, rival, game = people[0], min(computers, key=ranks.__getitem__), table.started
    lead = table.engine.score(game.state, seat) - table.engine.score(game.state, rival)
    step = levels.index(computers[rival])
    if ranks[seat] < ranks[rival] and lead > table.engine.close_margin and not game.take_backs:
        step += 1
    elif ranks[seat] > ranks[rival] and lead < -table.engine.close_margin:
        step -= 1
    return levels[max(0, min(step, len(levels) - 1))]


def all_at(table: AnyTable, level: Level) -> AnyTable:
    """A lobby with each of its computers at this level."""
    names = Chance(table.id, "names").shuffled(COMPUTER_NAMES[level])
    players = (
        replace(player, level=level, name=names[seat % len(names)])
        if isinstance(player, Computer)
        else player
        for seat, player in enumerate(table.players)
    )
    return replace(table, players=tuple(players))
