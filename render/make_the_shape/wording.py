"""What messages and pictures both say: the cards' names and the latest turns."""

from collections.abc import Sequence
from functools import cache

from engines.contract import Seat
from engines.make_the_shape.components import CELL_NAMES, QUIET_TURNS, Card, Cells, cells_of
from engines.make_the_shape.view import Claimed, Turn, View
from words import Words, mark

TITLE = mark("Make the Shape")


def whole_turn(turn: Turn, names: Sequence[str], reader: Seat | None, words: Words) -> list[str]:
    """A sentence for the move, then one for each thing that followed."""
    sentences = [move(turn, names, reader, words)]
    if turn.claimed:
        sentences += [made_a_shape(turn, names, reader, words), claimed_card(turn.claimed, words)]
    if turn.rival_passed:
        sentences.append(passed(turn, names, reader, words))
    return [*sentences, *clearing(words)] if turn.cleared else sentences


def move(turn: Turn, names: Sequence[str], reader: Seat | None, words: Words) -> str:
    name, target, is_own = names[turn.seat], CELL_NAMES[turn.target], turn.seat == reader
    if turn.source is None:
        # Translators: a cube was placed on a cell, such as c3. One line of 30 letters.
        sentence = mark("You placed on {target}.") if is_own else mark("{name} placed on {target}.")
        return words(sentence, name=name, target=target)
    # Translators: a cube went from one cell, such as c3, to the next. One line of 30 letters.
    sentence = mark("You slid {source} to {target}.") if is_own else mark("{name} slid {source} to {target}.")
    return words(sentence, name=name, source=CELL_NAMES[turn.source], target=target)


def made_a_shape(turn: Turn, names: Sequence[str], reader: Seat | None, words: Words) -> str:
    if turn.seat == reader:
        return words("You made a shape!")
    return words("{name} made a shape!", name=names[turn.seat])


def claimed_card(claimed: Claimed, words: Words) -> str:
    card, points = card_name(claimed.card, words), claimed.card.points
    if claimed.was_secret:
        return words.plural("Secret {card}: {n} point.", "Secret {card}: {n} points.", points, card=card)
    return words.plural("{card}: {n} point.", "{card}: {n} points.", points, card=card)


def passed(turn: Turn, names: Sequence[str], reader: Seat | None, words: Words) -> str:
    """For a turn after which the rival had no move."""
    if 1 - turn.seat == reader:
        return words("You could not move.")
    return words("{name} could not move.", name=names[1 - turn.seat])


def clearing(words: Words) -> tuple[str, str]:
    why = words.plural("No shape in {n} turn.", "No shape in {n} turns.", QUIET_TURNS)
    return why, words("New board, new open cards!")


def stalemate(view: View, words: Words) -> str:
    return words.plural(
        "{n} turn without a shape: the points decide.",
        "{n} turns without a shape: the points decide.",
        view.stalemate_turns,
    )


def clearing_warning(view: View, words: Words) -> str:
    """Nothing, until the turns left are few."""
    if not view.is_near_clearing:
        return ""
    if view.next_clearing_ends_game:
        return words.plural(
            "No shape in {n} more turn? The game ends.",
            "No shape in {n} more turns? The game ends.",
            view.turns_to_clearing,
        )
    return words.plural(
        "No shape in {n} more turn? The board is cleared.",
        "No shape in {n} more turns? The board is cleared.",
        view.turns_to_clearing,
    )


def cell_list(cells: Cells) -> str:
    return " ".join(sorted(CELL_NAMES[cell] for cell in cells_of(cells)))


def card_name(card: Card, words: Words) -> str:
    return _card_names(words)[card.id]


@cache
def _card_names(words: Words) -> dict[str, str]:
    return {
        "stick": words.in_context("name of a shape", "Stick"),
        "corner": words.in_context("name of a shape", "Corner"),
        "slope": words.in_context("name of a shape", "Slope"),
        "bird": words.in_context("name of a shape", "Bird"),
        "kick-left": words.in_context("name of a shape", "Left Kick"),
        "kick-right": words.in_context("name of a shape", "Right Kick"),
        "podium": words.in_context("name of a shape", "Podium"),
        "boot-left": words.in_context("name of a shape", "Left Boot"),
        "boot-right": words.in_context("name of a shape", "Right Boot"),
        "snake-left": words.in_context("name of a shape", "Left Snake"),
        "snake-right": words.in_context("name of a shape", "Right Snake"),
        "slingshot": words.in_context("name of a shape", "Slingshot"),
        "rails": words.in_context("name of a shape", "Rails"),
        "smile": words.in_context("name of a shape", "Smile"),
        "arch": words.in_context("name of a shape", "Arch"),
        "mushroom": words.in_context("name of a shape", "Mushroom"),
        "box": words.in_context("name of a shape", "Box"),
        "pole": words.in_context("name of a shape", "Pole"),
        "diamond": words.in_context("name of a shape", "Diamond"),
        "corners": words.in_context("name of a shape", "Four Corners"),
        "cup": words.in_context("name of a shape", "Cup"),
        "hammer": words.in_context("name of a shape", "Hammer"),
        "boomerang": words.in_context("name of a shape", "Boomerang"),
        "stairs": words.in_context("name of a shape", "Stairs"),
        "mitten-left": words.in_context("name of a shape", "Left Mitten"),
        "mitten-right": words.in_context("name of a shape", "Right Mitten"),
        "swan-left": words.in_context("name of a shape", "Left Swan"),
        "swan-right": words.in_context("name of a shape", "Right Swan"),
        "comet": words.in_context("name of a shape", "Comet"),
        "house": words.in_context("name of a shape", "House"),
        "glider-left": words.in_context("name of a shape", "Left Glider"),
        "glider-right": words.in_context("name of a shape", "Right Glider"),
        "plus": words.in_context("name of a shape", "Plus"),
        "cross": words.in_context("name of a shape", "Cross"),
        "brick": words.in_context("name of a shape", "Brick"),
        "heart": words.in_context("name of a shape", "Heart"),
        "fish": words.in_context("name of a shape", "Fish"),
        "pyramid": words.in_context("name of a shape", "Pyramid"),
        "eye": words.in_context("name of a shape", "Eye"),
        "trophy": words.in_context("name of a shape", "Trophy"),
    }
