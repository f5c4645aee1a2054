"""Writes `engines/primary/weights.py` anew, fitted to who won: `python -m bench.fit.primary`.

Master plays itself at a small effort, with the weights that it has. Only positions in which the mover
has no capture that gains count, since the search judges no others. The odds, which turn a
search's value into a chance, are for the weights that master had, so run it twice after a large change.
"""

from itertools import pairwise

from bench.fit import regression
from bench.fit.games import self_play
from engines.primary import weights
from engines.primary.computer import master, values
from engines.primary.evaluation import STANCE_WORTH, STANCES, UNIT, Weights, evaluate, side_of
from engines.primary.position import Position
from engines.primary.rules import Primary
from engines.primary.search import WIN, sides_of

_GAMES, _EFFORT, _SLIPS = 750, 0.004, 0.03
_ODDS_GAMES, _ODDS_EFFORT, _RATING_EFFORT = {2: 150, 3: 60}, 0.01, 0.03
_TERMS = len(Weights._fields)


def features(position: Position) -> list[float]:
    """What each weight is multiplied by: the value with that weight at 1, less that with all at 0."""
    own, rival = (sides_of(position)[seat] for seat in (position.mover, 1 - position.mover))
    *alone, base = (
        evaluate(
            own,
            rival,
            position.crown == position.mover,
            position.quiet,
            Weights(*(term == chosen for term in range(_TERMS))),
        )[0]
        for chosen in range(_TERMS + 1)
    )
    stances = [0.0] * len(STANCE_WORTH)
    for side, sign in ((own, 1), (rival, -1)):
        for piece in side_of(side)[0]:
            stances[STANCES[piece]] += sign
    return [value - base for value in alone] + stances


def fit_odds(seats: int) -> tuple[float, ...]:
    """A factor and an offset, from the best move's value in `UNIT`s to the log-odds of winning."""
    engine, rows, wins = Primary(), [], []
    for number in range(_ODDS_GAMES[seats]):
        games = list(self_play(engine, master, _ODDS_EFFORT, f"odds {number}", seats=seats))
        for game in games[:-1:7]:
            position = game.position
            best = max(values(position, engine.legal_actions(game, position.mover), _RATING_EFFORT))
            if abs(best) < WIN / 2 and not position.out:
                rows.append((best / UNIT, seats > 2))
                wins.append(position.mover == games[-1].position.winner)
    return tuple(regression.logistic(rows, wins).round(3).tolist())


def main() -> None:
    rows, wins = [], []
    for number in range(_GAMES):
        positions = [game.position for game in self_play(Primary(), master, _EFFORT, f"fit {number}", _SLIPS)]
        for position, following in pairwise(positions):
            if following.quiet:
                rows.append(features(position))
                wins.append(position.mover == positions[-1].winner)
    fitted = (UNIT * regression.logistic(rows, wins)).round(1).tolist()
    regression.write(
        weights,
        __spec__.name,
        TERMS=tuple(fitted[:_TERMS]),
        STANCES=tuple(fitted[_TERMS:]),
        DUEL_ODDS=fit_odds(2),
        THREE_PLAYER_ODDS=fit_odds(3),
    )


if __name__ == "__main__":
    main()
