"""Graduation's computer players, and the baselines that the arena measures them against."""

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean

from engines.chance import Chance
from engines.computer import Advice, ComputerPlayers, Level
from engines.graduation import playout, road
from engines.graduation.actions import Action, Pass, PlayGreen, PlayPurple, Trade, Walk
from engines.graduation.components import Card, Deck
from engines.graduation.forecast import forecast_of
from engines.graduation.greedy import gain
from engines.graduation.playout import Candidate, best_candidate
from engines.graduation.race import Planner
from engines.graduation.reasons import Benefit, PhotoReason, RoadReason
from engines.graduation.solver import Solver
from engines.graduation.track import landing
from engines.graduation.view import Phase, View

_PAUSE = 1500
"""Milliseconds before a computer answers. Short, since a turn has several prompts."""
_HABIT_SHARE = 0.5
_DECISIVE = 10
"""More points than any walk gains."""
_SOLVER_STEPS, _MORE_PLAYOUTS = 800, 3
_POINT_CREDIT = 1e-5
"""A little credit for points keeps play sensible in a game that is won or lost already."""


def greedy(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    return _best(legal, chance, lambda action: gain(view, action))


def avoider(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    return _best(legal, chance, lambda action: gain(view, action, green=-_DECISIVE))


def seeker(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    return _best(legal, chance, lambda action: gain(view, action, green=_DECISIVE))


def easy(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    """Looks one move ahead, but half the time follows a beginner's habit instead."""
    if chance.fraction() < _HABIT_SHARE:
        return _best(legal, chance, lambda action: _habit(view, action))
    return greedy(view, legal, chance, effort)


def normal(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    """Races as hard does, but in the photo grabs what it can at once."""
    if view.phase in (Phase.WALK, Phase.PURPLE):
        planner = Planner(view)
        return _best(legal, chance, lambda action: sum(planner.outlook(action)))
    return greedy(view, legal, chance, effort)


def hard(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    if view.stage == 2:
        candidate = best_candidate(view, legal, chance, effort)
        return Advice(candidate.action, _photo_reason(view, candidate), _PAUSE)
    if view.phase is Phase.STAND:
        return Advice(greedy(view, legal, chance, effort).action, RoadReason.CHEAPEST_PLACE, _PAUSE)
    planner = Planner(view)
    outlooks = {action: planner.outlook(action) for action in legal}
    action = max(legal, key=lambda action: sum(outlooks[action]))
    # The reason is the part of the outlook in which the action beats the average option by most.
    usual = map(fmean, zip(*outlooks.values(), strict=True))
    edges = [part - mean for part, mean in zip(outlooks[action], usual, strict=True)]
    return Advice(action, _road_reasons(view, action)[edges.index(max(edges))], _PAUSE)


def master(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    """At a table of three or four it is hard with more play-outs."""
    if len(view.hands) > 2:
        return hard(view, legal, chance, _MORE_PLAYOUTS * effort)
    chances = dict(zip(legal, rate(view, legal, chance, effort), strict=True))
    return _best(legal, chance, lambda action: chances[action] + _POINT_CREDIT * gain(view, action))


def rate(view: View, actions: Sequence[Action], chance: Chance, effort: float) -> list[float]:
    """A `Rater`."""
    if view.stage == 1:
        return road.chances(view, actions)
    if len(view.hands) > 2:
        return playout.chances(view, actions, chance, _MORE_PLAYOUTS * effort)
    return Solver(view, round(_SOLVER_STEPS * effort)).chances(actions)


def _best(legal: Iterable[Action], chance: Chance, worth: Callable[[Action], float]) -> Advice[Action]:
    return Advice(max(chance.shuffled(legal), key=worth), pause=_PAUSE)


def _habit(view: View, action: Action) -> float:
    """Helps the straggler, saves purple cards for later, and in the photo minds only its own pawns."""
    assert view.seat is not None
    match action:
        case Walk(space, die):
            return die - space
        case Pass():
            return 0
        case PlayPurple():
            return -1
    forecast = forecast_of(view)
    return -forecast.costs(forecast.after(view, action))[view.seat]


def _road_reasons(view: View, action: Action) -> tuple[RoadReason, RoadReason, RoadReason]:
    """A reason for each part of an `Outlook`: places, green cards, purple cards."""
    match action:
        case PlayPurple():
            return (
                RoadReason.CARD_SLOWS_A_RIVAL,
                RoadReason.CARD_FOR_THE_LAST_WORD,
                RoadReason.CARD_COSTS_IF_KEPT,
            )
        case Walk(space, die):
            draws = view.draw_at(landing(view.components, view.track, space, die)[0])
            return (
                RoadReason.WALK_FOR_THE_RACE,
                RoadReason.WALK_DRAWS_GREEN if draws is Deck.GREEN else RoadReason.WALK_LIMITS_GREEN,
                RoadReason.WALK_DRAWS_PURPLE if draws is Deck.PURPLE else RoadReason.WALK_LIMITS_PURPLE,
            )
    return RoadReason.PASS_NO_GAIN_IN_THE_RACE, RoadReason.PASS_NO_GAIN_IN_GREEN, RoadReason.PASS_TIME_LEFT


def _photo_reason(view: View, candidate: Candidate) -> PhotoReason:
    assert view.seat is not None
    forecast, action = forecast_of(view), candidate.action
    gained = forecast.lead(candidate.photo, view.seat) - forecast.lead(view.photo, view.seat)
    if isinstance(action, Trade):
        benefit = Benefit.BETTER_CARD
    elif gained > 0:
        benefit = Benefit.POINTS
    elif not isinstance(action, PlayGreen):
        benefit = Benefit.BEST_PLACE
    elif view.hands[view.seat].green == 1:
        benefit = Benefit.BEST_LAST_CARD
    elif action.card in (Card.POSE, Card.TRADE):
        benefit = Benefit.KEEPS_CARDS
    else:
        benefit = Benefit.NOTHING_YET
    return PhotoReason(benefit, gained, candidate.playouts, candidate.wins / candidate.playouts)


PLAYERS: ComputerPlayers = {
    Level.EASY: easy,
    Level.NORMAL: normal,
    Level.HARD: hard,
    Level.MASTER: master,
    "greedy": greedy,
    "avoider": avoider,
    "seeker": seeker,
}
