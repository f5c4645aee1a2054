"""Tables made by their steps alone, with no bot."""

import json

from cogs.games.registry import GAMES
from tables import lobby, play, timers
from tables.places import ServerChannel
from tables.players import Person
from tables.storage import TableStorage, to_row

PLACE = ServerChannel(1, 2, "The Club")


def person(user_id):
    return Person(user_id, f"Person {user_id}")


def new_lobby(game="figure-it", people=3):
    """The people have the ids from 1 up, and the first is the host."""
    table = lobby.create(GAMES[game].engine, PLACE, person(1), 0)
    for user_id in range(2, people + 1):
        table = lobby.join(table, 0, person(user_id))
    return table


def new_game(game="figure-it", people=3, seconds=90):
    return lobby.start(lobby.set_timer(new_lobby(game, people), 0, 1, seconds), 0, 1)


def legal_texts(table):
    """Of the seat that is waited for."""
    actions = table.engine.legal_actions(table.started.state, table.prompt.waiting[0])
    return [table.engine.write_action(action) for action in actions]


def mover(table):
    return table.players[table.prompt.waiting[0]].id


def moved(table, now=0):
    return play.act(table, now, mover(table), table.prompt.number, legal_texts(table)[0])


def left_alone_until(table, holds):
    """Run the table's alarms, each at its time."""
    while not holds(table):
        table = timers.run_alarm(table, timers.next_alarm(table).at)
    return table


def stored_data(table):
    return json.loads(to_row(table).data)


def loaded(row, engine):
    return TableStorage(None, [engine]).from_row(row)
