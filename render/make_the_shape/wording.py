"""What messages, pictures and alt text all say: the cards' names and the last turn."""

from collections.abc import Callable, Sequence
from functools import cache

from engines.contract import Seat
from engines.make_the_shape.components import CELL_NAMES, QUIET_TURNS, Card, Cells, cells_of
from engines.make_the_shape.view import Turn, View
from words import Words, mark

TITLE = mark("Make the Shape")


def last_turn(
    turn: Turn, names: Sequence[str], reader: Seat | None, words: Words, stress: Callable[[str], str] = str
) -> list[str]:
    """A sentence for the move, then one for each thing that followed. `stress` marks up a card's name."""
    parts: dict[str, str] = {"name": names[turn.seat], "target": CELL_NAMES[turn.target]}
    if turn.claimed:
        parts["card"] = stress(card_name(turn.claimed.card, words))
    if turn.source is not None:
        parts["source"] = CELL_NAMES[turn.source]
    sentences = [(_own_move if turn.seat == reader else _others_move)(turn, parts, words)]
    if turn.rival_passed and 1 - turn.seat == reader:
        sentences.append(words("You had no move and passed."))
    elif turn.rival_passed:
        sentences.append(words("{name} had no move and passed.", name=names[1 - turn.seat]))
    if turn.cleared:
        sentences.append(
            words.plural("Nobody made a shape in {n} turn.", "Nobody made a shape in {n} turns.", QUIET_TURNS)
        )
        sentences.append(words("The board is cleared, and the public shapes are new."))
    return sentences


def stalemate(view: View, words: Words) -> str:
    return words.plural(
        "{n} turn without a shape: the points decide.",
        "{n} turns without a shape: the points decide.",
        view.stalemate_turns,
    )


def _own_move(turn: Turn, parts: dict[str, str], words: Words) -> str:
    if turn.claimed and turn.claimed.was_secret:
        return words.plural(
            "You made the secret {card} for {n} point!",
            "You made the secret {card} for {n} points!",
            turn.claimed.card.points,
            **parts,
        )
    if turn.claimed:
        return words.plural(
            "You made {card} for {n} point!",
            "You made {card} for {n} points!",
            turn.claimed.card.points,
            **parts,
        )
    if turn.source is None:
        return words("You placed a cube on {target}.", **parts)
    # Translators: a cube went from one cell, such as c3, to the next.
    return words("You slid {source} to {target}.", **parts)


def _others_move(turn: Turn, parts: dict[str, str], words: Words) -> str:
    if turn.claimed and turn.claimed.was_secret:
        return words.plural(
            "{name} made the secret {card} for {n} point!",
            "{name} made the secret {card} for {n} points!",
            turn.claimed.card.points,
            **parts,
        )
    if turn.claimed:
        return words.plural(
            "{name} made {card} for {n} point!",
            "{name} made {card} for {n} points!",
            turn.claimed.card.points,
            **parts,
        )
    if turn.source is None:
        return words("{name} placed a cube on {target}.", **parts)
    # Translators: a cube went from one cell, such as c3, to the next.
    return words("{name} slid {source} to {target}.", **parts)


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
