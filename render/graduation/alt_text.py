"""All that a table's picture shows, as text."""

from collections.abc import Iterator, Sequence

from engines.contract import Seat
from engines.graduation.components import Components, Deck, Place
from engines.graduation.photo import pawns
from engines.graduation.view import View
from render.graduation import labels, news
from render.kit import parts
from words import Words


def describe(view: View, names: Sequence[str], words: Words) -> str:
    on_the_road = view.stage == 1 and not view.ranks
    board = words("The way to school") if on_the_road else words("The class photo")
    lines = [parts.heading_alt(board, news.title(view, names, words), words)]
    lines += [f"{name}: {'; '.join(_facts(view, seat, words))}." for seat, name in enumerate(names)]
    if view.lifted:
        lines.append(words("A pawn of {name} needs a place.", name=names[view.lifted.owner]))
    if view.dice:
        lines.append(words("Dice: {dice}.", dice=words.all_of(map(str, view.dice))))
    if on_the_road:
        lines.append(words("Purple spaces: {spaces}.", spaces=_spaces(view.components, Deck.PURPLE)))
        lines.append(words("Green spaces: {spaces}.", spaces=_spaces(view.components, Deck.GREEN)))
    if view.hand:
        lines.append(words("Your cards: {cards}.", cards=labels.cards(view.hand, words)))
    elif view.seat is not None:
        lines.append(words("Your cards: none."))
    return "\n".join(lines)


def _spaces(components: Components, deck: Deck) -> str:
    return ", ".join(str(space) for space in range(components.school) if components.deck_at(space) is deck)


def _facts(view: View, seat: Seat, words: Words) -> Iterator[str]:
    """Where a seat's pawns are, and then its cards or its score."""
    components, hand = view.components, view.hands[seat]
    if view.track[seat]:
        spaces = ", ".join(labels.space(components, space, words) for space in view.track[seat])
        # Translators: Where a player's pawns are on the road: "Ann: on home, 3, 8".
        yield words.in_context("pawns on the road", "on {spaces}", spaces=spaces)
    if placed := pawns(view.photo, seat):
        places = ", ".join(_place(components, place, words) for place in placed)
        # Translators: Where a player's pawns are in the class photo: "Ann: at #1 (row 1)".
        yield words.in_context("pawns in the photo", "at {places}", places=places)
    if seat in view.resigned:
        yield labels.resigned(words)
    elif view.ranks:
        score = view.score(seat)
        # Translators: A player's points: from the photo, from green and purple cards, and in all.
        yield words(
            "photo {photo}, green {green}, purple {purple}, total {total}",
            photo=sum(score.photo),
            green=sum(score.green),
            purple=sum(score.purple),
            total=score.total,
        )
    else:
        # Translators: How many green cards a player holds.
        green = words.plural("{n} green", "{n} green", hand.green)
        # Translators: How many purple cards a player holds.
        purple = words.plural("{n} purple", "{n} purple", hand.purple)
        yield f"{green}, {purple}"


def _place(components: Components, place: Place, words: Words) -> str:
    return words("{place} (row {row})", place=labels.place(place, words), row=components.row_of(place))
