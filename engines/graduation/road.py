"""The chance of winning from a position on the way to school.

With two players a network of one hidden layer judges it, which `bench/fit/graduation.py` trains by self-play.
Otherwise it follows from hard's outlook.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engines.computer import logistic
from engines.graduation import weights
from engines.graduation.actions import Action
from engines.graduation.components import PAWNS, Card, Components, Deck
from engines.graduation.forecast import forecast_of
from engines.graduation.photo import Photo
from engines.graduation.race import Planner, Position
from engines.graduation.view import Phase, View

Numbers: TypeAlias = NDArray[np.float32]

PURPLE_CARDS = (Card.P1, Card.P2, Card.P3, Card.P4, Card.P5)
_POINT = 0.2
"""In log-odds: a point that somebody has given away by standing further back than they had to."""


class Column(IntEnum):
    """A position is a row of whole numbers, as its player knows it in their own turn."""

    PAWNS = 0
    """Three spaces, the rearmost first. A pawn that has arrived is at school."""
    RIVAL_PAWNS = 3
    FRONT = 6
    """How many pawns stand in the front row."""
    RIVAL_FRONT = 7
    GREEN = 8
    RIVAL_GREEN = 9
    PURPLE = 10
    """Five counts, one for each of `PURPLE_CARDS`."""
    UNSEEN_PURPLE = 15
    """Cards that the turn's walks will draw."""
    RIVAL_PURPLE = 16
    MAY_PLAY_PURPLE = 17


class Network(NamedTuple):
    hidden: Numbers
    """By input and unit."""
    output: Numbers

    def log_odds(self, inputs: Numbers) -> Numbers:
        return np.asarray(np.maximum(inputs @ self.hidden, 0) @ self.output)


@cache
def _network(track: str) -> Network:
    output, *hidden = np.array(weights.NETWORKS[track], np.float32) / weights.SCALE
    return Network(np.array(hidden), output)


def inputs(components: Components, rows: NDArray[np.int64]) -> Numbers:
    """The rows, the pawns on each space, and how the green cards are likely to compare."""
    school, count = components.school, len(rows)
    pawns, green, rival_green = rows[:, : Column.FRONT], rows[:, Column.GREEN], rows[:, Column.RIVAL_GREEN]
    spaces = np.zeros((count, 2, school + 1), np.float32)
    for pawn in range(2 * PAWNS):
        spaces[np.arange(count), pawn // PAWNS, pawns[:, pawn]] += 1
    greens = np.array([components.deck_at(space) is Deck.GREEN for space in range(school + 1)])
    ahead = (spaces @ (greens.sum() - greens.cumsum()).astype(np.float32)).T
    more = green - rival_green
    parts: list[NDArray[Any]] = [
        np.ones(count),
        spaces.reshape(count, -1),
        2 * pawns / school - 1,
        rows[:, Column.FRONT : Column.GREEN],
        rows[:, Column.GREEN : Column.PURPLE] / 4,
        rows[:, Column.PURPLE :],
        more / 2,
        (ahead[0] - ahead[1]) / 4,
        (ahead[0] + ahead[1]) / 12,
        more[:, None] > np.arange(-2, 2),
        green == 0,
        rival_green == 0,
    ]
    return np.concatenate([part.reshape(count, -1) for part in parts], axis=1, dtype=np.float32)


def chances(view: View, actions: Sequence[Action]) -> list[float]:
    """The chance of winning after each."""
    if len(view.hands) > 2 or view.components.track not in weights.NETWORKS:
        factor, offset = weights.OUTLOOK_ODDS[len(forecast_of(view).playing)]
        return [logistic(factor * points + offset) for points in outlooks(view, actions)]
    planner, network, chances = Planner(view), _network(view.components.track), []
    for action in actions:
        photo = forecast_of(view).after(view, action)
        rows = np.array([row(view, photo, position) for position in planner.results(action)])
        best = float(network.log_odds(inputs(view.components, rows)).max())
        chances.append(logistic(best + _POINT * _given_away(view, photo)))
    return chances


def outlooks(view: View, actions: Sequence[Action]) -> list[float]:
    """In points: hard's outlook after each, with the pawns that stand in the photo already."""
    photos = [forecast_of(view).after(view, action) for action in actions]
    planners = {photo: Planner(replace(view, photo=photo)) for photo in set(photos)}
    return [
        sum(planners[photo].outlook(action)) + planners[photo].worth_of_places_taken()
        for photo, action in zip(photos, actions, strict=True)
    ]


def row(view: View, photo: Photo, position: Position) -> list[int]:
    """By `Column`."""
    assert view.seat is not None
    seat, rival, components = view.seat, 1 - view.seat, view.components
    front = [photo[place] for place in components.places_in(1)]
    arrivals = len(view.track[seat]) - len(position.track[seat])
    return [
        *(
            space
            for one in (seat, rival)
            for space in (*position.track[one], *[components.school] * PAWNS)[:PAWNS]
        ),
        front.count(seat) + min(arrivals, front.count(None)),
        front.count(rival),
        position.greens[seat],
        position.greens[rival],
        *map(position.known.count, PURPLE_CARDS),
        position.purples[seat] - len(position.known),
        position.purples[rival],
        view.phase is not Phase.PURPLE,
    ]


def _given_away(view: View, photo: Photo) -> int:
    """By the rival, less those by the seat. The network knows only of the first two rows."""
    components = view.components
    return sum(
        max(0, components.points_at(place) - components.row_points[1]) * (-1 if owner == view.seat else 1)
        for place, owner in enumerate(photo)
        if owner is not None
    )
