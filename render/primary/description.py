"""The table as text, for somebody who does not see the picture."""

from collections.abc import Sequence

from engines.primary.geometry import CELL_NAMES, CENTRE, POINTS_UP, Symbol
from engines.primary.position import Piece, Position, Step
from engines.primary.rules import Game, Turn
from render.kit import parts
from render.primary import wording
from render.primary.letters import lettered
from render.primary.wording import symbol_name
from words import Words, mark
from words.punctuation import ended
from words.results import win_headline


def describe_table(game: Game, names: Sequence[str], words: Words, live: bool) -> tuple[str, str]:
    """The alt text, and the same in full: with every challenge, every corner and the board's shape."""
    position, title = game.position, _title(game.position, names, words, live)
    title = parts.heading_alt(words(wording.TITLE), title, words)
    turns = [_turn(turn, names, words) for turn in game.recent]
    crown = _crown(position, names, words)
    alt = [title, *(sentences[0] for sentences in turns), *crown]
    alt += [_player_in_short(position, seat, name, words) for seat, name in enumerate(names)]
    in_full = [title, *map(" ".join, turns), *crown, *_pieces(position, names, words)]
    return "\n".join(alt), "\n".join(in_full)


def describe_preview(
    position: Position, piece: Piece, names: Sequence[str], outcomes: bool, words: Words
) -> tuple[str, str]:
    """The alt text, and the same in full: with every challenge and every piece."""
    title = words("Where piece {number} can go.", number=piece.number)
    alt, in_full = [title], [title]
    for letter, steps in lettered(position, piece).items():
        for step in steps:
            move = ended(move_label(letter, step, outcomes, words), words)
            challenges = _challenges(step, names, words) if outcomes else []
            alt.append(move)
            in_full.append(" ".join((move, _corners(step.after, words), *challenges)))
    return "\n".join(alt), "\n".join((*in_full, *_pieces(position, names, words)))


def move_label(letter: str, step: Step, outcomes: bool, words: Words) -> str:
    facts = {"letter": letter, "corner": symbol_name(step.corner, words), "cell": CELL_NAMES[step.after.cell]}
    if not outcomes:
        return words("{letter}: on its {corner} to {cell}", **facts)
    outcome = wording.outcome(step, words)
    # Translators: a move. For example: B: on its rock to e2, takes 1 piece
    return words("{letter}: on its {corner} to {cell}, {outcome}", outcome=outcome, **facts)


def _title(position: Position, names: Sequence[str], words: Words, live: bool) -> str:
    if position.winner is not None:
        return win_headline([names[position.winner]], words)
    return words("{name}'s turn", name=names[position.mover]) if live else words("Game over")


def _turn(turn: Turn, names: Sequence[str], words: Words) -> list[str]:
    if (step := turn.step) is None:
        return [words("{name} could not move.", name=names[turn.seat])]
    move = words(
        "{name} moved piece {number} from {source} to {target}.",
        name=names[turn.seat],
        number=step.after.number,
        source=CELL_NAMES[step.before.cell],
        target=CELL_NAMES[step.after.cell],
    )
    return [move, *_challenges(step, names, words)]


def _challenges(step: Step, names: Sequence[str], words: Words) -> list[str]:
    sentences = {
        # Translators: "It" is the piece that moves.
        1: mark("It takes {name}'s piece {number}."),
        0: mark("It ties with {name}'s piece {number}."),
        -1: mark("It is lost to {name}'s piece {number}."),
    }
    return [
        words(sentences[challenge.verdict], name=names[challenge.rival.seat], number=challenge.rival.number)
        for challenge in step.challenges
    ]


def _crown(position: Position, names: Sequence[str], words: Words) -> list[str]:
    name = names[position.crown]
    if position.quiet >= position.quiet_limit:
        news = wording.crown_decides(position, words)
    elif position.winner is not None:
        return []
    else:
        news = words.plural(
            "{name} has the crown, which wins if no piece is taken in {n} move.",
            "{name} has the crown, which wins if no piece is taken in {n} moves.",
            position.quiet_limit - position.quiet,
            name=name,
        )
    return [f"{news} {wording.why_the_crown(position, name, words)}"]


def _player_in_short(position: Position, seat: int, name: str, words: Words) -> str:
    pieces = []
    for piece in position.pieces_of(seat):
        cell, tip = CELL_NAMES[piece.cell], symbol_name(piece.tip, words)
        # Translators: a piece, in a list. For example: 3 on d2 with rock at its tip.
        pieces.append(
            words("{number} on {cell} with {symbol} at its tip", number=piece.number, cell=cell, symbol=tip)
        )
    if not pieces:
        return words("{name} has no pieces left.", name=name)
    listed = words.listed(pieces)
    return words("{name}: {pieces}.", name=name, pieces=listed)


def _pieces(position: Position, names: Sequence[str], words: Words) -> list[str]:
    lines = []
    for seat, name in enumerate(names):
        pieces = position.pieces_of(seat)
        lines.append(words.plural("{name} has {n} piece.", "{name} has {n} pieces.", len(pieces), name=name))
        for piece in pieces:
            place = (
                mark("Piece {number} on {cell}, in the centre.")
                if piece.cell in CENTRE
                else mark("Piece {number} on {cell}.")
            )
            lines.append(
                " ".join(
                    (words(place, number=piece.number, cell=CELL_NAMES[piece.cell]), _corners(piece, words))
                )
            )
    board = words(
        "The board is 24 triangles: rows 1 to 4 from the bottom, columns a to g from the left. Rows 1 and 4 "
        "have only b to f. In a row they point up and down in turn, and d2 points up. The centre is c2 to e3."
    )
    return [*lines, board]


def _corners(piece: Piece, words: Words) -> str:
    tip, second, third = (symbol_name(Symbol((piece.tip + step) % 3), words) for step in range(3))
    # Translators: each part is "rock", "paper" or "scissors", at one corner of a triangle.
    if POINTS_UP[piece.cell]:
        return words(
            "Points up: {tip} at the top, {left} left, {right} right.", tip=tip, left=third, right=second
        )
    return words(
        "Points down: {tip} at the bottom, {left} left, {right} right.", tip=tip, left=second, right=third
    )
