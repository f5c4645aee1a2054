"""A hint's two parts: the action, in the words of the controls that play it, and the reason for it."""

from cogs.games.graduation import outcomes
from cogs.screens.presenter import Scene
from engines.graduation.actions import Action, Pass, PlayGreen, PlayPurple, Stand, Trade, Walk
from engines.graduation.reasons import Benefit, Reason, RoadReason
from engines.graduation.view import View
from render.graduation import labels
from words import Words, mark

_ROAD_REASONS = {
    RoadReason.CHEAPEST_PLACE: mark("No free place costs fewer points."),
    RoadReason.WALK_FOR_THE_RACE: mark("It does most for your race to the front rows."),
    RoadReason.WALK_DRAWS_GREEN: mark("Another green card gives you more to play in the photo."),
    RoadReason.WALK_LIMITS_GREEN: mark(
        "You want some green cards, but few enough to be the one who ends the game."
    ),
    RoadReason.WALK_DRAWS_PURPLE: mark("It gets you a purple card while there is time to play it."),
    RoadReason.WALK_LIMITS_PURPLE: mark("It makes it less likely that you are left holding purple cards."),
    RoadReason.CARD_SLOWS_A_RIVAL: mark("It slows another player in the race for the front rows."),
    RoadReason.CARD_FOR_THE_LAST_WORD: mark(
        "It helps you to run out of green cards first, and so to end the game."
    ),
    RoadReason.CARD_COSTS_IF_KEPT: mark("A purple card that you still hold at the end costs you points."),
    RoadReason.PASS_NO_GAIN_IN_THE_RACE: mark("No card would do enough for your race to the front rows yet."),
    RoadReason.PASS_NO_GAIN_IN_GREEN: mark("No card would help you with the green cards."),
    RoadReason.PASS_TIME_LEFT: mark("Your purple cards can do more later."),
}
_BENEFITS = {
    Benefit.BETTER_CARD: mark("A random card should be better than that one"),
    # Translators: {points} is a number of points, such as 2.5.
    Benefit.POINTS: mark("It gains about {points} on the others in the photo"),
    # Translators: "Did best" means that it won most of the games that the computer tried out.
    Benefit.BEST_PLACE: mark("This place did best"),
    Benefit.BEST_LAST_CARD: mark("It is the best that your last card can do"),
    Benefit.KEEPS_CARDS: mark("It keeps your other cards for later"),
    Benefit.NOTHING_YET: mark("It gains nothing now, but did best"),
}


def instruction(scene: Scene[View], action: Action) -> str:
    words = scene.words
    match action:
        case Walk():
            return outcomes.walk_in_words(scene, action)
        case PlayPurple(card):
            # Translators: A card and a menu's entry: "Play 2 steps back: 🔵 Bob from 9 back to 7".
            return words(
                "Play {card}: {move}", card=labels.card(card, words), move=outcomes.purple(scene, action)
            )
        case Pass():
            return words("Play no card")
        case Stand(place):
            # Translators: {place} is a place in the class photo, such as "#3".
            return words("Pick {place}", place=labels.place(place, words))
        case Trade(partner, gift):
            name = labels.card(gift, words)
            return words(
                "Play Trade with {name}, and give {card}", name=outcomes.player(scene, partner), card=name
            )
        case PlayGreen(card, pawns):
            name = labels.card(card, words)
            if not pawns:
                return words("Play {card}", card=name)
            places = words.all_of(labels.place(pawn, words) for pawn in pawns)
            return words("Play {card} on {places}", card=name, places=places)


def explanation(reason: Reason, words: Words) -> str:
    if isinstance(reason, RoadReason):
        return words(_ROAD_REASONS[reason])
    gained = round(reason.points_gained, 1)
    benefit = words(_BENEFITS[reason.benefit], points=words.decimal(gained, 1 if gained % 1 else 0))
    # Translators: {benefit} is a sentence such as "It keeps your other cards for later".
    return words.plural(
        "{benefit}: you won {percent} of {n} test game with guessed cards.",
        "{benefit}: you won {percent} of {n} test games with guessed cards.",
        reason.playouts,
        benefit=benefit,
        percent=words.percent(reason.win_rate),
    )
