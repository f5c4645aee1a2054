"""All that a table's picture shows, as text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from engines.contract import Seat
from engines.graduation.components import Components, Deck, Place
from engines.graduation.photo import pawns
from engines.graduation.track import blocks
from engines.graduation.view import View
from render.graduation import labels, news
from render.kit import parts
from words import Words


def describe(view: View, names: Sequence[str], words: Words) -> str:
    """The position, short enough for an alt text."""
    lines = [_heading(view, names, words), *_position(view, names, words)]
    if view.hand:
        lines.append(words("Your cards: {cards}.", cards=labels.cards(view.hand, words)))
    elif view.seat is not None:
        lines.append(words("You have no cards."))
    return "\n".join(lines)


def describe_in_full(view: View, names: Sequence[str], words: Words) -> str:
    """Enough to play from: what happened, the position, the photo's rows, and what each card costs."""
    lines = [_heading(view, names, words), *_turns(view, names, words), *_position(view, names, words)]
    if view.stage == 2 or view.lifted or view.ranks:
        lines += [_row(view, row, names, words) for row in range(1, view.components.back_row + 1)]
    if view.ranks:
        lines += [
            words("{name} still has {cards}.", name=name, cards=labels.cards(hand.cards, words))
            for name, hand in zip(names, view.hands, strict=True)
            if hand.cards
        ]
    elif view.seat is not None:
        lines += _hand(view, words)
    return "\n".join(lines)


def _heading(view: View, names: Sequence[str], words: Words) -> str:
    board = words("The way to school") if view.stage == 1 and not view.ranks else words("The class photo")
    return parts.heading_alt(board, news.title(view, names, words), words)


def _turns(view: View, names: Sequence[str], words: Words) -> Iterator[str]:
    for turn in view.news:
        if turn.events:
            yield " ".join(news.sentence(view.components, turn, event, names, words) for event in turn.events)


def _position(view: View, names: Sequence[str], words: Words) -> Iterator[str]:
    components = view.components
    if view.dice:
        yield words("Dice: {dice}.", dice=words.all_of(map(str, view.dice)))
    if view.lifted:
        yield words("A pawn of {name} needs a place.", name=names[view.lifted.owner])
    for seat, name in enumerate(names):
        facts = words.grouped(_facts(view, seat, words))
        yield words("{name}: {facts}.", name=name, facts=facts)
    if view.stage == 1 and not view.ranks:
        yield words("School comes after space {space}.", space=components.school - 1)
        purple, green = (_spaces(components, deck, words) for deck in (Deck.PURPLE, Deck.GREEN))
        yield words("Purple spaces: {spaces}.", spaces=purple)
        yield words("Green spaces: {spaces}.", spaces=green)
        for space in sorted(blocks(view.track)):
            yield words("Three pawns block space {space}.", space=space)


def _row(view: View, row: int, names: Sequence[str], words: Words) -> str:
    """With its fixed pupils, since they decide which places are next to each other."""
    components = view.components

    def cell(column: int) -> str:
        if (row, column) not in components.cells:
            # Translators: In a row of the class photo: a child who is no pawn, and never moves.
            return words("classmate")
        place = components.cells.index((row, column))
        seat, number = view.photo[place], labels.place(place, words)
        # Translators: A place in the class photo that has no pawn.
        return words("{place} free", place=number) if seat is None else f"{number} {names[seat]}"

    cells = words.listed(map(cell, range(1, len(components.photo[row - 1]) + 1)))
    points = labels.points(components.row_points[row - 1], words)
    return words("Row {row}, {points} a pawn, from the left: {cells}.", row=row, points=points, cells=cells)


def _hand(view: View, words: Words) -> Iterator[str]:
    if not view.hand:
        yield words("You have no cards.")
        return
    yield words("Your cards, and what each costs if you keep it:")
    for card, copies in Counter(view.hand).items():
        card_type = view.components.cards[card]
        name, points = labels.cards([card] * copies, words), labels.points(card_type.points, words)
        if card_type.deck is Deck.PURPLE:
            yield words("{card}: purple, {points}.", card=name, points=points)
        else:
            effect = labels.effect(card, words)
            yield words("{card}: green, {points}. {effect}", card=name, points=points, effect=effect)


@cache
def _spaces(components: Components, deck: Deck, words: Words) -> str:
    return words.listed(str(space) for space in range(components.school) if components.deck_at(space) is deck)


def _facts(view: View, seat: Seat, words: Words) -> Iterator[str]:
    """Where a seat's pawns are, and then its cards or its score."""
    components, hand = view.components, view.hands[seat]
    if view.track[seat]:
        spaces = words.listed(labels.space(components, space, words) for space in view.track[seat])
        # Translators: Where a player's pawns are on the road: "Ann: on home, 3, 8".
        yield words.in_context("pawns on the road", "on {spaces}", spaces=spaces)
    if placed := pawns(view.photo, seat):
        places = words.listed(_place(components, place, words) for place in placed)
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
        green = words.plural("{n} green card", "{n} green cards", hand.green)
        purple = words.plural("{n} purple card", "{n} purple cards", hand.purple)
        yield words.listed((green, purple))


def _place(components: Components, place: Place, words: Words) -> str:
    return words("{place} (row {row})", place=labels.place(place, words), row=components.row_of(place))
