"""The table as text, for somebody who does not see the picture."""

from collections.abc import Sequence

from engines.contract import Seat
from engines.make_the_shape.components import BOARD, SIDE, Card, Pattern, rotations
from engines.make_the_shape.view import View
from render.kit import parts
from render.kit.names import ShownPlayer, plain_names, reader_as_mover
from render.make_the_shape import wording
from words import Words
from words.results import win_headline

_ALL_CELLS = (1 << len(BOARD)) - 1


def describe(view: View, players: Sequence[ShownPlayer], words: Words) -> tuple[str, str]:
    """The alt text, and the same in full: with the empty cells and every way to turn a card."""
    names, reader = plain_names(players), reader_as_mover(view.seat, players)
    opening = [
        parts.heading_alt(words(wording.TITLE), _title(view, names, words), words),
        *(_news(view, names, reader, words, turns=1)),
    ]
    warning = wording.stalemate(view, words) if view.is_stalemate else wording.clearing_warning(view, words)
    standing = [warning, *(_player(view, seat, name, words) for seat, name in enumerate(names))]
    cards = [(words("Open card"), card) for card in view.public]
    cards += [
        (words("{name}'s secret", name=name), card)
        for name, card in zip(names, view.secrets, strict=True)
        if card
    ]
    alt = [*opening, *standing, *(_card(label, card, words) for label, card in cards)]
    empty = wording.cell_list(_ALL_CELLS & ~sum(view.cubes))
    in_full = [
        opening[0],
        *_news(view, names, reader, words, turns=len(view.recent)),
        *standing,
        words("Empty cells: {cells}.", cells=empty),
        words("Columns are a to e from the left, and rows 1 to 5 from the top."),
        words("Each card's cells are given for the top left. Its shape counts anywhere on the board."),
        *(f"{_card(label, card, words)} {_turned(card, words)}".strip() for label, card in cards),
    ]
    return "\n".join(filter(None, alt)), "\n".join(filter(None, in_full))


def _title(view: View, names: Sequence[str], words: Words) -> str:
    if len(view.winners) == 1:
        return win_headline([names[view.winners[0]]], words)
    if view.over:
        return words("A draw!") if view.winners else words("Secrets shown")
    if view.mover is None:
        return words("Who starts?")
    return words("Your turn") if view.mover == view.seat else words("{name}'s turn", name=names[view.mover])


def _news(view: View, names: Sequence[str], reader: Seat | None, words: Words, turns: int) -> list[str]:
    return [" ".join(wording.whole_turn(turn, names, reader, words)) for turn in view.recent[-turns:]]


def _player(view: View, seat: Seat, name: str, words: Words) -> str:
    cells = wording.cell_list(view.cubes[seat]) or words.in_context("cubes on the board", "none")
    # Translators: the cells are a list such as "a1 c3".
    return words.plural(
        "{name}: {score} of {goal} points, {n} cube left. On the board: {cells}.",
        "{name}: {score} of {goal} points, {n} cubes left. On the board: {cells}.",
        view.stock(seat),
        name=name,
        score=view.scores[seat],
        goal=view.options.goal,
        cells=cells,
    )


def _card(label: str, card: Card, words: Words) -> str:
    pattern, name = rotations(card.rows)[0], wording.card_name(card, words)
    width, height = (max(axis) + 1 for axis in zip(*pattern, strict=True))
    # Translators: for example, "Open card: Corner, 2 points. 2 wide and 2 high, on a1 a2 b2."
    return words.plural(
        "{label}: {card}, {n} point. {width} wide and {height} high, on {cells}.",
        "{label}: {card}, {n} points. {width} wide and {height} high, on {cells}.",
        card.points,
        label=label,
        card=name,
        width=width,
        height=height,
        cells=_cells(pattern),
    )


def _turned(card: Card, words: Words) -> str:
    others = words.grouped(map(_cells, rotations(card.rows)[1:]))
    # Translators: the other ways in which a shape may lie, each as a list of cells.
    return words("Turned: {cells}.", cells=others) if others else ""


def _cells(pattern: Pattern) -> str:
    return wording.cell_list(sum(1 << y * SIDE + x for x, y in pattern))
