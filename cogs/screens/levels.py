"""After a game against computers: the level that would give a close one."""

from cogs.screens.ids import Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import Button, Row
from engines.computer import Level, levels_of
from tables.levels import best_match
from tables.model import AnyTable
from tables.players import Computer
from words import Words, mark

_ADVICE = {
    Level.EASY: mark("For a close game, play an easy computer."),
    Level.NORMAL: mark("For a close game, play a normal computer."),
    Level.HARD: mark("For a close game, play a hard computer."),
    Level.MASTER: mark("For a close game, play a master computer."),
}
_LABELS = {
    # Translators: A button that starts a game against a computer of this level. Keep it short.
    Level.EASY: mark("Play easy"),
    # Translators: A button that starts a game against a computer of this level. Keep it short.
    Level.NORMAL: mark("Play normal"),
    # Translators: A button that starts a game against a computer of this level. Keep it short.
    Level.HARD: mark("Play hard"),
    # Translators: A button that starts a game against a computer of this level. Keep it short.
    Level.MASTER: mark("Play master"),
}


def level_advice(table: AnyTable, presenter: AnyPresenter, words: Words) -> tuple[str, Row]:
    """A line, and a button if the level is not the one that a rematch would bring."""
    level = best_match(table, levels_of(presenter.computer_players))
    if level is None:
        return "", ()
    if all(player.level is level for player in table.players if isinstance(player, Computer)):
        return words("For a close game, stay at this level."), ()
    return words(_ADVICE[level]), (Button(words(_LABELS[level]), control_id(table.id, Verb.REMATCH, level)),)
