"""Graduation's race for two, in thousands of games at once. The engine would be fifty times too slow.

A game is a row of `road.Column`s, followed by the rival's purple cards, which the network never sees.
"""

from itertools import permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engines.graduation.components import BLOCK, PAWNS, START, Components, Deck
from engines.graduation.road import PURPLE_CARDS, Column

Games: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

KNOWN = max(Column) + 1
"""How many columns the mover knows."""
WIDTH = KNOWN + len(PURPLE_CARDS)
OWN_PURPLE, RIVAL_PURPLE = slice(Column.PURPLE, Column.UNSEEN_PURPLE), slice(KNOWN, WIDTH)
_WALKS = np.array([(*pawns, die) for pawns in permutations(range(PAWNS)) for die in (0, 1)])
"""The pawn that walks first, the second, the one that sits out, and the first one's die."""


class Race:
    def __init__(self, components: Components, generator: np.random.Generator) -> None:
        self.components, self._generator = components, generator
        self._green, self._purple = (
            np.array([components.deck_at(space) is deck for space in range(components.school + 1)])
            for deck in (Deck.GREEN, Deck.PURPLE)
        )
        self._deck = np.array([PURPLE_CARDS.index(card) for card in components.deck(Deck.PURPLE)])

    def over(self, games: Games) -> Flags:
        return np.asarray((games[:, : Column.FRONT] == self.components.school).all(axis=1))

    def walks(self, games: Games, dice: Games) -> tuple[Games, Games]:
        """Each way to use the dice, and the game that it belongs to."""
        owners = np.repeat(np.arange(len(games)), len(_WALKS))
        first, second, idle, die = np.tile(_WALKS, (len(games), 1)).T
        after = games[owners]
        after[:, Column.MAY_PLAY_PURPLE] = 1
        began = self._move(after, first, dice[owners, die])
        other_can = self._landing(after, idle, np.ones_like(idle)) != after[np.arange(len(after)), idle]
        legal = began & (self._move(after, second, dice[owners, 1 - die]) | ~other_can)
        legal[:: len(_WALKS)] |= ~legal.reshape(len(games), -1).any(axis=1)
        return _sorted(after[legal]), owners[legal]

    def purple_plays(self, games: Games) -> tuple[Games, Games]:
        """Passing and each way to play a card, and the game that it belongs to."""
        owners, cards = (np.repeat(found, PAWNS) for found in np.nonzero(games[:, OWN_PURPLE]))
        after, targets = games[owners], Column.RIVAL_PAWNS + np.arange(len(owners)) % PAWNS
        after[np.arange(len(after)), Column.PURPLE + cards] -= 1
        legal = self._move(after, targets, -1 - cards)
        after = np.concatenate([games, _sorted(after[legal])])
        after[:, Column.MAY_PLAY_PURPLE] = 0
        return after, np.concatenate([np.arange(len(games)), owners[legal]])

    def draw(self, games: Games) -> None:
        """Turns up the purple cards that the last move drew."""
        for cards, owed in (
            (games[:, OWN_PURPLE], games[:, Column.UNSEEN_PURPLE]),
            (games[:, RIVAL_PURPLE], games[:, Column.RIVAL_PURPLE] - games[:, RIVAL_PURPLE].sum(axis=1)),
        ):
            while len(drawing := np.flatnonzero(owed)):
                cards[drawing, self._generator.choice(self._deck, len(drawing))] += 1
                owed[drawing] -= 1

    def _landing(self, games: Games, pawn: Games, steps: Games) -> Games:
        school, pawns = self.components.school, games[:, : Column.FRONT]
        space = games[np.arange(len(games)), pawn]
        end = np.where(space == school, school, np.clip(space + steps, START, school))
        # In a sorted row, a block shows as equal spaces that are two apart.
        ordered = np.sort(pawns, axis=1).T
        for block, other in zip(ordered, ordered[BLOCK - 1 :], strict=False):
            is_block = (block == other) & (block > START) & (block < school)
            end = np.where(is_block & (space < block) & (block <= end), block - 1, end)
            end = np.where(is_block & (space > block) & (block >= end), block + 1, end)
        return end

    def _move(self, games: Games, pawn: Games, steps: Games) -> Flags:
        """Changes the games, and tells in which of them the pawn could move."""
        end, each, own = self._landing(games, pawn, steps), np.arange(len(games)), pawn < PAWNS
        moved: Flags = end != games[each, pawn]
        games[each, pawn] = end
        games[each, np.where(own, Column.GREEN, Column.RIVAL_GREEN)] += moved & self._green[end]
        games[each, np.where(own, Column.UNSEEN_PURPLE, Column.RIVAL_PURPLE)] += moved & self._purple[end]
        room = games[:, Column.FRONT] + games[:, Column.RIVAL_FRONT] < len(self.components.places_in(1))
        games[:, Column.FRONT] += moved & room & (end == self.components.school)
        return moved


def _sorted(games: Games) -> Games:
    for first in (Column.PAWNS, Column.RIVAL_PAWNS):
        games[:, first : first + PAWNS].sort(axis=1)
    return games


def handed_on(games: Games) -> Games:
    """The same games, as the rival sees them."""
    turned = games.copy()
    for own, rival, width in (
        (Column.PAWNS, Column.RIVAL_PAWNS, PAWNS),
        (Column.FRONT, Column.RIVAL_FRONT, 1),
        (Column.GREEN, Column.RIVAL_GREEN, 1),
        (Column.PURPLE, KNOWN, len(PURPLE_CARDS)),
    ):
        turned[:, own : own + width] = games[:, rival : rival + width]
        turned[:, rival : rival + width] = games[:, own : own + width]
    turned[:, Column.RIVAL_PURPLE] = games[:, OWN_PURPLE].sum(axis=1)
    return turned
