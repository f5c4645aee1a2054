"""Races that are read as text. A list can be quicker to search than a picture, so they are counted apart."""

from dataclasses import replace

from engines.contract import Seat
from tables.model import AnyTable


def may_read_text(table: AnyTable, seat: Seat) -> bool:
    """A race is shown as text only once that is stored, so no card is ever read uncounted."""
    return not (table.live and table.engine.real_time) or seat in table.started.by_text


def begin_reading(table: AnyTable, now: int, seat: Seat, best_by_text: int | None) -> AnyTable:
    """It holds for the rest of the game, whatever the player chooses afterwards."""
    if may_read_text(table, seat):
        return table
    game = table.started
    late = (seat,) if table.players[seat].moves else ()
    table = table.with_game(by_text=(*game.by_text, seat), late_to_text=game.late_to_text + late)
    return replace(table, to_beat=best_by_text) if len(table.players) == 1 else table


def best_times_key(game: str, by_text: bool) -> str:
    """The name under which the store lists a game's best times."""
    return f"{game} by text" if by_text else game
