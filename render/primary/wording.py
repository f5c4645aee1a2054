"""What messages and pictures both say: the symbols' names, what a move brings, and the crown."""

from engines.primary.geometry import CENTRE, Symbol
from engines.primary.position import Position, Step
from words import Words, mark

TITLE = mark("Primary")
BEATS = {
    Symbol.ROCK: mark("Rock beats scissors."),
    Symbol.PAPER: mark("Paper beats rock."),
    Symbol.SCISSORS: mark("Scissors beat paper."),
}


def outcome(step: Step, words: Words) -> str:
    """What a move would bring the piece that makes it."""
    if step.captured and step.falls:
        # Translators: what a move would bring its piece. The number counts rival pieces.
        return words.plural(
            "takes {n} piece, but is lost", "takes {n} pieces, but is lost", len(step.captured)
        )
    if step.captured:
        # Translators: what a move would bring its piece. The number counts rival pieces.
        return words.plural("takes {n} piece", "takes {n} pieces", len(step.captured))
    if step.falls:
        return words.in_context("what a move would bring its piece", "is lost")
    if step.challenges:
        return words.in_context("what a move would bring its piece", "ties")
    return words.in_context("what a move would bring its piece", "meets nobody")


def crown_decides(position: Position, words: Words) -> str:
    return words.plural(
        "No piece taken in {n} move: the crown wins.",
        "No piece taken in {n} moves: the crown wins.",
        position.quiet_limit,
    )


def why_the_crown(position: Position, name: str, words: Words) -> str:
    """Why its holder, who has this name, has it."""
    others = [
        (len(pieces), sum(piece.cell in CENTRE for piece in pieces))
        for pieces in map(position.pieces_of, range(position.seats))
    ]
    own = others.pop(position.crown)
    if own[0] > max(others)[0]:
        return words("{name} has the most pieces.", name=name)
    if own > max(others):
        return words("{name} has more pieces on the centre.", name=name)
    if position.turn == position.quiet == 0 and position.mover != position.crown:
        return words("{name} moves last, and so starts with the crown.", name=name)
    return words("Nobody is ahead, so {name} keeps it.", name=name)


def symbol_name(symbol: Symbol, words: Words) -> str:
    match symbol:
        case Symbol.ROCK:
            return words.in_context("a corner of a piece", "rock")
        case Symbol.PAPER:
            return words.in_context("a corner of a piece", "paper")
        case Symbol.SCISSORS:
            return words.in_context("a corner of a piece", "scissors")
