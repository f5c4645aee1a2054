"""Computers that move one after another do so at once, and are shown as one summary."""

from tables.model import AnyTable

_ROUNDS_IN_A_SUMMARY = 2
"""Computers that play on for longer, as when the last person is knocked out, are shown move by move."""


def computers_in_a_row(table: AnyTable) -> bool:
    """Whether a computer has just moved, and the next move is a computer's too."""
    if not table.running or table.engine.real_time or table.people_waited_for or not table.prompt.waiting:
        return False
    game = table.started
    seat = game.last_move.seat if game.last_move else None
    since_a_person = table.prompt.turn - game.last_played_turn
    is_recent = since_a_person <= _ROUNDS_IN_A_SUMMARY * len(table.players)
    return seat is not None and table.players[seat].computer is not None and is_recent
