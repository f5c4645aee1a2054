"""What messages, pictures and alt text all say: the symbols' names and the last move."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.contract import Seat
from engines.primary.geometry import Symbol
from engines.primary.position import Challenge, Position
from words import Words, mark

TITLE = mark("Primary")


class Event(NamedTuple):
    sentence: str
    icon: str = ""
    """What a message puts before the sentence."""


def last_move(
    position: Position, names: Sequence[str], colours: Sequence[str], reader: Seat | None, words: Words
) -> list[Event]:
    """The move or pass, its challenges, and who went out. `colours` has an emoji or a word a seat."""

    def about(seat: Seat, to_reader: str, to_others: str, **parts: object) -> str:
        return words(to_reader if seat == reader else to_others, name=names[seat], **parts)

    if position.passer is not None:
        return [
            Event(
                about(
                    position.passer,
                    mark("You had no move and passed."),
                    mark("{name} had no move and passed."),
                )
            )
        ]
    if (last := position.last) is None:
        return []
    move = about(
        last.after.seat,
        # Translators: the corner is "rock", "paper" or "scissors", and the piece turns about it.
        mark("You turned piece {number} on its {corner}."),
        mark("{name} turned piece {number} on its {corner}."),
        number=last.after.number,
        corner=symbol_name(last.corner, words),
    )
    emptied = {piece.seat for piece in (*last.captured, last.after) if not position.pieces_of(piece.seat)}
    return [
        Event(move, colours[last.after.seat]),
        *(_challenge(challenge, colours, words) for challenge in last.challenges),
        *(
            Event(about(seat, mark("You have no pieces left."), mark("{name} has no pieces left.")))
            for seat in sorted(emptied)
        ),
    ]


def crown_decides(position: Position, words: Words) -> str:
    return words.plural(
        "{n} move without a capture: the crown decides.",
        "{n} moves without a capture: the crown decides.",
        position.quiet_limit,
    )


def _challenge(challenge: Challenge, colours: Sequence[str], words: Words) -> Event:
    corners = ", ".join(
        f"{symbol_name(own, words)} {'=><'[own.against(other)]} {symbol_name(other, words)}"
        for own, other in challenge.corners
    )
    parts = {"colour": colours[challenge.rival.seat], "number": challenge.rival.number, "corners": corners}
    if challenge.verdict > 0:
        # Translators: "It" is the piece that moved. For example: It captures cyan 4 (rock > scissors, ...).
        return Event(words("It captures {colour} {number} ({corners}).", **parts), "💥")
    if challenge.verdict < 0:
        # Translators: the piece that moved is captured.
        return Event(words("It falls to {colour} {number} ({corners}).", **parts), "🪦")
    return Event(words("It ties with {colour} {number} ({corners}).", **parts), "🤝")


def symbol_name(symbol: Symbol, words: Words) -> str:
    match symbol:
        case Symbol.ROCK:
            return words.in_context("a corner of a piece", "rock")
        case Symbol.PAPER:
            return words.in_context("a corner of a piece", "paper")
        case Symbol.SCISSORS:
            return words.in_context("a corner of a piece", "scissors")


def colour_names(words: Words) -> tuple[str, ...]:
    """By seat."""
    return (
        words.in_context("a player's pieces", "cyan"),
        words.in_context("a player's pieces", "magenta"),
        words.in_context("a player's pieces", "yellow"),
    )
