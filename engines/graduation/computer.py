"""Graduation's computer players, and the baselines that the arena measures them against."""

from collections.abc import Callable, Iterable
from statistics import fmean

from engines.chance import Chance
from engines.computer import Advice, ComputerPlayers, Level
from engines.graduation.actions import Action, Hinder, Instruct, Pass, Trade, Walk
from engines.graduation.components import Card, Deck
from engines.graduation.greedy import gain
from engines.graduation.playout import Line, best_line
from engines.graduation.race import Planner
from engines.graduation.scramble import scramble_of
from engines.graduation.track import landing
from engines.graduation.view import Phase, View

_PAUSE = 1500
"""Short, since a turn has several prompts."""
_EASY_SLIPS = 0.5
_DECISIVE = 10
"""More points than any walk gains."""


def greedy(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    return _best(legal, chance, lambda action: gain(view, action))


def avoider(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    return _best(legal, chance, lambda action: gain(view, action, green=-_DECISIVE))


def seeker(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    return _best(legal, chance, lambda action: gain(view, action, green=_DECISIVE))


def easy(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    """Looks one move ahead, but half the time follows a beginner's habit instead."""
    if chance.fraction() < _EASY_SLIPS:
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
        line = best_line(view, legal, chance, effort)
        return Advice(line.action, _photo_reason(view, line), _PAUSE)
    if view.phase is Phase.STAND:
        action = greedy(view, legal, chance, effort).action
        return Advice(action, "No free place costs fewer points.", _PAUSE)
    planner = Planner(view)
    outlooks = {action: planner.outlook(action) for action in legal}
    action = max(legal, key=lambda action: sum(outlooks[action]))
    usual = map(fmean, zip(*outlooks.values(), strict=True))
    edges = [part - mean for part, mean in zip(outlooks[action], usual, strict=True)]
    return Advice(action, _road_reasons(view, action)[edges.index(max(edges))], _PAUSE)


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
        case Hinder():
            return -1
    scramble = scramble_of(view)
    return -scramble.costs(scramble.after(view, action))[view.seat]


def _road_reasons(view: View, action: Action) -> tuple[str, str, str]:
    """One for each part of an `Outlook`."""
    match action:
        case Hinder():
            return (
                "It sets a rival back in the race for the front rows.",
                "It helps you to run out of green cards first, and so to have the last word.",
                "A purple card that you still hold at the end costs you points.",
            )
        case Walk(space, die):
            draws = view.draw_at(landing(view.components, view.track, space, die)[0])
            return (
                "It does most for your race to the front rows.",
                "Another green card gives you more to play in the photo."
                if draws is Deck.GREEN
                else "It aims at enough green cards to play, yet few enough to have the last word.",
                "It draws a purple card while there is time to play it."
                if draws is Deck.PURPLE
                else "It makes it less likely that you are left holding purple cards.",
            )
    return (
        "No card would do enough for your race to the front rows yet.",
        "No card would leave the green cards more in your favour.",
        "There should be time to play your purple cards to better effect.",
    )


def _photo_reason(view: View, line: Line) -> str:
    assert view.seat is not None
    scramble = scramble_of(view)
    gained = scramble.lead(line.photo, view.seat) - scramble.lead(view.photo, view.seat)
    if isinstance(line.action, Trade):
        lead = "A random card should serve you better than that one"
    elif gained > 0:
        lead = f"It gains about {round(gained, 1):g} on the others in the photo"
    elif not isinstance(line.action, Instruct):
        lead = "This place held up best"
    elif view.hands[view.seat].green == 1:
        lead = "It is the best that your last card can do"
    elif line.action.card in (Card.POSE, Card.TRADE):
        lead = "It keeps your other cards for later"
    else:
        lead = "It gains nothing now, but held up best"
    return f"{lead}: you won {line.wins / line.deals:.0%} of {line.deals} trial endings with guessed hands."


PLAYERS: ComputerPlayers = {
    Level.EASY: easy,
    Level.NORMAL: normal,
    Level.HARD: hard,
    "greedy": greedy,
    "avoider": avoider,
    "seeker": seeker,
}
