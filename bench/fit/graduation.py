"""Writes `engines/graduation/weights.py` anew: `python -m bench.fit.graduation`.

A network for each road learns from races against itself, by temporal differences. What the end of a race is
worth comes from master's solver of the photo.
"""

from dataclasses import replace
from itertools import count, product

import numpy as np
from numpy.typing import NDArray

from bench.fit import regression
from bench.fit.games import self_play
from bench.fit.race import KNOWN, OWN_PURPLE, RIVAL_PURPLE, WIDTH, Games, Race, handed_on
from engines.chance import Chance
from engines.contract import Setup
from engines.graduation import weights
from engines.graduation.components import PAWNS, SEATS, SECOND_EDITION, SHORT_TRACK, Deck, Options
from engines.graduation.computer import normal
from engines.graduation.road import PURPLE_CARDS, Column, Network, Numbers, inputs, outlooks
from engines.graduation.rows import rows_of
from engines.graduation.rules import Graduation
from engines.graduation.solver import Hands, Solver

_ENGINE = Graduation(SECOND_EDITION, 2)
_ENDINGS, _OUTLOOK_GAMES = 1000, 70
_ROUNDS = {SECOND_EDITION.track: 250, SHORT_TRACK: 100}
_UNITS, _GAMES_A_ROUND, _BATCH, _FIRST_RATE, _LATER_SHARE, _SLIPS = 32, 600, 256, 0.004, 0.6, 0.03
_SCALE = 1000
_PURPLE_POINTS = np.array([SECOND_EDITION.cards[card].points for card in PURPLE_CARDS])


def _ending_terms(front: Games, green: Games, rival_green: Games, purple_lead: Games) -> NDArray[np.float64]:
    """For the player who begins in the photo."""
    turns, more, lead = np.minimum(green, rival_green), green - rival_green, 2 * front - PAWNS
    both = turns > 0
    return np.column_stack(
        [
            *(both & (np.clip(more, -3, 4) == step) for step in range(-3, 5)),
            *(term * factor for term in (lead, purple_lead) for factor in (1, 1 / (1 + turns), ~both)),
            *(both * side / (1 + turns) for side in (more > 0, more <= 0)),
            *(~both * term for term in (np.sign(more), more)),
        ]
    ).astype(float)


def fit_endings() -> NDArray[np.float64]:
    """The solver's chances for random hands, as seen by either player, summed up in a few weights."""
    chance, rows, facts, chances = Chance("fit", "endings"), rows_of(SECOND_EDITION), [], []
    for number in range(_ENDINGS):
        state = _ENGINE.deal(Setup(Options(), 2, f"fit {number}", 0))
        usual = chance.below(7)
        green = [max(0, usual + chance.below(5) - 2) for _ in range(2)]
        purple = [state.purple[seat::2][: chance.choice((0, 0, 0, 1, 1, 2))] for seat in range(2)]
        hands = tuple(
            SECOND_EDITION.in_order(state.green[seat::2][: green[seat]] + purple[seat]) for seat in range(2)
        )
        points = [sum(SECOND_EDITION.cards[card].points for card in cards) for cards in purple]
        seat = number % 2
        view = _ENGINE.view(replace(state, hands=hands), seat)
        # Seat 0 begins, so it is as if seat 1 had just played, unless seat 1 has no cards.
        last = 1 if green[1] else 0
        own = SECOND_EDITION.of_deck(Deck.GREEN, view.hand)
        by_rows = Solver(view, 0).by_rows(Hands(own, green[1 - seat], last == seat))
        for front in range(PAWNS + 1):
            first_row = (0,) * front + (1,) * (PAWNS - front)
            photo = (*first_row, *(1 - owner for owner in first_row), *state.photo[2 * PAWNS :])
            facts.append((front, *green, points[1] - points[0]))
            chances.append(abs(seat - by_rows[rows.number(photo, seat)]))
    return regression.logistic(_ending_terms(*np.array(facts).T), chances, ridge=0.1)


class Trainer:
    def __init__(self, track: str, endings: NDArray[np.float64]) -> None:
        self._generator, self._endings = np.random.default_rng(0), endings
        self._race = Race(replace(SECOND_EDITION, track=track), self._generator)
        width = self._inputs(np.zeros((1, WIDTH), np.int64)).shape[1]
        shapes = ((width, _UNITS), _UNITS)
        self.network = Network(
            *(self._generator.normal(0, 0.1, shape).astype(np.float32) for shape in shapes)
        )
        self._moments = [np.zeros((2, *part.shape), np.float32) for part in self.network]

    def train(self, rounds: int) -> Network:
        for done in range(rounds):
            positions, targets = self._play()
            x, rate = self._inputs(positions), _FIRST_RATE * (1 - done / rounds)
            for batch in np.array_split(self._generator.permutation(len(x)), len(x) // _BATCH):
                self._learn(x[batch], targets[batch], rate)
        return self.network

    def _inputs(self, games: Games) -> Numbers:
        return inputs(self._race.components, games[:, :KNOWN])

    def _choose(self, options: Games, owners: Games) -> tuple[Games, Numbers]:
        """Each game's best option, or now and then any, and the chance of winning with the best."""
        odds = self.network.log_odds(self._inputs(options))
        best = np.full(owners.max() + 1, -np.inf, np.float32)
        np.maximum.at(best, owners, odds)
        slips = (self._generator.random(len(best)) < _SLIPS)[owners]
        order = np.lexsort((np.where(slips, self._generator.random(len(odds)), -odds), owners))
        return options[order[np.searchsorted(owners[order], np.arange(len(best)))]], regression.chances(best)

    def _play(self) -> tuple[Games, Numbers]:
        """Each position that a player chose, and the chance of winning that followed it."""
        race, steps = self._race, []
        games, playing = np.zeros((_GAMES_A_ROUND, WIDTH), np.int64), np.arange(_GAMES_A_ROUND)
        later = np.zeros(_GAMES_A_ROUND, np.float32)
        """For seat 0."""
        for turn in count():
            dice = self._generator.integers(1, 7, (len(games), 2))
            for walking in (True, False):
                games, chances = self._choose(
                    *(race.walks(games, dice) if walking else race.purple_plays(games))
                )
                steps.append((turn % 2, playing, games.copy(), chances))
                race.draw(games)
            over = race.over(games)
            later[playing[over]] = abs(turn % 2 - self._ending_chances(games[over]))
            games, playing = handed_on(games[~over]), playing[~over]
            if not len(games):
                break
        targets = []
        for seat, playing, positions, chances in reversed(steps):
            targets.append(abs(seat - later[playing]))
            # At the end the result is known, and the network's guess adds nothing.
            share = np.where(race.over(positions), 1, _LATER_SHARE)
            later[playing] = share * later[playing] + (1 - share) * abs(seat - chances)
        return np.concatenate([positions for _, _, positions, _ in reversed(steps)]), np.concatenate(targets)

    def _ending_chances(self, games: Games) -> Numbers:
        purple_lead = (games[:, RIVAL_PURPLE] - games[:, OWN_PURPLE]) @ _PURPLE_POINTS
        front, green, rival_green = games[:, [Column.FRONT, Column.GREEN, Column.RIVAL_GREEN]].T
        return regression.chances(_ending_terms(front, green, rival_green, purple_lead) @ self._endings)

    def _learn(self, x: Numbers, targets: Numbers, rate: float) -> None:
        """One step of Adam on the cross-entropy."""
        hidden, output = self.network
        units = np.maximum(x @ hidden, 0)
        errors = (regression.chances(units @ output) - targets) / len(x)
        slopes = (x.T @ (np.outer(errors, output) * (units > 0)), errors @ units)
        for part, slope, (mean, square) in zip(self.network, slopes, self._moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            part -= rate * mean / (np.sqrt(square) + 1e-7)


def fit_outlook() -> dict[int, tuple[float, ...]]:
    """From hard's outlook to the log-odds of winning: one factor, and an offset for each number of seats."""
    rows, wins = [], []
    for seats, number in product(SEATS, range(_OUTLOOK_GAMES)):
        states = list(self_play(_ENGINE, normal, 1, f"fit {number}", seats=seats))
        ranks = _ENGINE.outcome(states[-1]) or ()
        for state in states[::5]:
            if state.stage == 1:
                view, legal = _ENGINE.view(state, state.chooser), _ENGINE.legal_actions(state, state.chooser)
                rows.append((max(outlooks(view, legal)), *(seats == other for other in SEATS)))
                wins.append((ranks[state.chooser] == 1) / ranks.count(1))
    factor, *offsets = regression.logistic(rows, wins, ridge=0.01).round(3).tolist()
    return {seats: (factor, offset) for seats, offset in zip(SEATS, offsets, strict=True)}


def write(networks: dict[str, Network], outlook_odds: dict[int, tuple[float, ...]]) -> None:
    tables = {
        track: (_SCALE * np.vstack([network.output, network.hidden])).round().astype(int).tolist()
        for track, network in networks.items()
    }
    regression.write(weights, __spec__.name, OUTLOOK_ODDS=outlook_odds, SCALE=_SCALE, NETWORKS=tables)


def main() -> None:
    endings = fit_endings()
    networks = {track: Trainer(track, endings).train(rounds) for track, rounds in _ROUNDS.items()}
    write(networks, fit_outlook())


if __name__ == "__main__":
    main()
