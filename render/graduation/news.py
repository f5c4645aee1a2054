"""What happened, in whole sentences, for those who read a picture as text.

`names` has a name a seat, ready to show: bold in a message, and plain in a picture's text.
"""

from collections.abc import Sequence

from engines.graduation.components import Components, Deck
from engines.graduation.news import Event, Played, Stood, Stuck, Traded, TurnNews, Walked
from engines.graduation.view import Phase, View
from render.graduation import labels
from words import Words, mark
from words.results import win_headline

# By whether a block cut the move short, and by what the pawn's owner drew.
_WALKED_ON = {
    # Translators: {origin} and {end} are a space's number, "home" or "school".
    (False, None): mark("{name} moved from {origin} to {end}."),
    (False, Deck.GREEN): mark("{name} moved from {origin} to {end} and got a green card."),
    (False, Deck.PURPLE): mark("{name} moved from {origin} to {end} and got a purple card."),
    (True, None): mark("{name} moved from {origin} to {end} and was blocked."),
    (True, Deck.GREEN): mark("{name} moved from {origin} to {end}, was blocked, and got a green card."),
    (True, Deck.PURPLE): mark("{name} moved from {origin} to {end}, was blocked, and got a purple card."),
}
_WENT_BACK = {
    (False, None): mark("{name} went back from {origin} to {end}."),
    (False, Deck.GREEN): mark("{name} went back from {origin} to {end} and got a green card."),
    (False, Deck.PURPLE): mark("{name} went back from {origin} to {end} and got a purple card."),
    (True, None): mark("{name} went back from {origin} to {end} and was blocked."),
    (True, Deck.GREEN): mark("{name} went back from {origin} to {end}, was blocked, and got a green card."),
    (True, Deck.PURPLE): mark("{name} went back from {origin} to {end}, was blocked, and got a purple card."),
}


def title(view: View, names: Sequence[str], words: Words) -> str:
    """Who won, or who is waited for."""
    if view.ranks:
        winners = [name for name, rank in zip(names, view.ranks, strict=True) if rank == 1]
        return win_headline(winners, words)
    if view.chooser is None:
        # Translators: The heading of a game that was stopped before its end.
        return words("School's out")
    if view.chooser == view.seat:
        return words("Pick a place") if view.phase is Phase.STAND else words("Your turn")
    if view.phase is Phase.STAND:
        return words("{name} picks a place", name=names[view.chooser])
    return words("{name}'s turn", name=names[view.chooser])


def tie_break(view: View, words: Words) -> str:
    """Nothing, unless it decided a rank."""
    decided = any(map(view.won_tie_break, range(len(view.hands))))
    return words("In a tie, fewer photo points win.") if decided else ""


def opening(words: Words) -> str:
    return words("It's photo day. Off to school!")


def sentence(components: Components, turn: TurnNews, event: Event, names: Sequence[str], words: Words) -> str:
    mover = names[turn.mover]
    match event:
        case Walked():
            return _walked(components, event, names[event.seat], words)
        case Stuck(dice):
            return _stuck(dice, mover, words)
        case Played():
            return _played(event, mover, names, words)
        case Stood():
            return _stood(components, event, names[event.seat], words)
        case Traded(partner):
            return words("{name} traded with {partner}.", name=mover, partner=names[partner])


def _walked(components: Components, walk: Walked, name: str, words: Words) -> str:
    sentences = _WENT_BACK if walk.end < walk.origin else _WALKED_ON
    origin, end = (labels.space(components, space, words) for space in (walk.origin, walk.end))
    return words(sentences[walk.blocked, walk.drew], name=name, origin=origin, end=end)


def _stuck(dice: tuple[int, ...], name: str, words: Words) -> str:
    if len(dice) == 1:
        # Translators: {die} is the number on a die that could not be used.
        return words("{name} was blocked and lost the {die}.", name=name, die=dice[0])
    # Translators: {die} and {other} are the numbers on two dice that could not be used.
    return words(
        "{name} was blocked and lost the {die} and the {other}.", name=name, die=dice[0], other=dice[1]
    )


def _played(played: Played, name: str, names: Sequence[str], words: Words) -> str:
    card = labels.card(played.card, words)
    if played.on is None:
        return words("{name} played {card}.", name=name, card=card)
    owner, place = names[played.on[0]], labels.place(played.on[1], words)
    return words(
        "{name} played {card} on {owner}'s pawn at {place}.", name=name, card=card, owner=owner, place=place
    )


def _stood(components: Components, stood: Stood, name: str, words: Words) -> str:
    place, row = labels.place(stood.end, words), components.row_of(stood.end)
    if stood.origin is None:
        # Translators: {place} is a place in the class photo, such as "#3".
        return words("{name} took {place} in row {row}.", name=name, place=place, row=row)
    if stood.origin == stood.end:
        return words("{name} stayed at {place}.", name=name, place=place)
    origin = labels.place(stood.origin, words)
    return words(
        "{name} went from {origin} to {place} in row {row}.", name=name, origin=origin, place=place, row=row
    )
