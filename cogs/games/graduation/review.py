"""Graduation's part of a review: what sets two actions apart."""

from cogs.screens.presenter import Scene
from engines.graduation import track
from engines.graduation.actions import Action, Pass, PlayGreen, PlayPurple, Trade, Walk
from engines.graduation.components import Deck
from engines.graduation.forecast import forecast_of
from engines.graduation.view import View
from render.graduation import labels


def why_better(scene: Scene[View], made: Action, better: Action) -> str:
    view, words = scene.view, scene.words
    assert view.seat is not None
    if isinstance(made, Walk) and isinstance(better, Walk):
        return _why_walk(scene, made, better)
    if isinstance(made, Pass):
        return words("The better move slows a rival, and uses a card that costs points if it is kept.")
    if isinstance(made, PlayPurple):
        return words("That purple card could have done more later.") if isinstance(better, Pass) else ""
    forecast = forecast_of(view)
    leads = [forecast.lead(forecast.after(view, action), view.seat) for action in (made, better)]
    if (gained := round(leads[1] - leads[0])) > 0:
        return words.plural(
            "The better move gains about {n} point more on the others in the photo.",
            "The better move gains about {n} points more on the others in the photo.",
            gained,
        )
    if isinstance(better, Trade):
        return words("A random card is likely to do more than {card}.", card=labels.card(better.gift, words))
    if isinstance(made, PlayGreen) and isinstance(better, PlayGreen) and better.card is not made.card:
        return words("The better move keeps {card} for later.", card=labels.card(made.card, words))
    return ""


def _why_walk(scene: Scene[View], made: Walk, better: Walk) -> str:
    view, words = scene.view, scene.words
    (made_end, is_blocked), (better_end, is_blocked_too) = (
        track.landing(view.components, view.track, walk.space, walk.die) for walk in (made, better)
    )
    if better_end == view.components.school != made_end:
        return words("The better move gets a pawn to school, while better places are free.")
    if is_blocked and not is_blocked_too:
        return words("The move played stops at a block, and wastes steps.")
    made_draws, better_draws = view.draw_at(made_end), view.draw_at(better_end)
    if better_draws is Deck.GREEN is not made_draws:
        return words("The better move draws a green card, to play in the photo.")
    if made_draws and made_draws is not better_draws:
        return words("The move played draws a card, which costs points if it cannot be played.")
    return ""
