"""Figure It's words for the latest turns and the table, which pictures, alt text and messages share."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TypeAlias

from engines.contract import Seat
from engines.figure_it.view import Guess, Rack, View
from render.kit import parts
from render.kit.names import ShownPlayer, plain_names, reader_as_mover
from words import Words, mark
from words.results import win_headline

# Translators: the name of a game.
TITLE = mark("Figure It")

Turn: TypeAlias = tuple[Guess, ...]


def status(view: View, names: Sequence[str], words: Words) -> str:
    """Whose turn it is, or who has won: the title of the alt text."""
    if view.winner is not None:
        return win_headline([names[view.winner]], words)
    if view.mover is None:
        return words("All tiles shown")
    if view.mover == view.seat:
        return words("Guess again!") if view.extra_guess else words("Your turn")
    if view.extra_guess:
        return words("{name} goes again", name=names[view.mover])
    return words("{name}'s turn", name=names[view.mover])


def latest_turns(view: View) -> list[Turn]:
    """Once around the table, oldest first, which covers all since any player's last turn."""
    turns: list[Turn] = []
    for seat, guesses in groupby(reversed(view.guesses), key=lambda guess: guess.seat):
        if any(turn[0].seat == seat for turn in turns):
            break
        turns.insert(0, tuple(guesses)[::-1])
    return turns[-1:] if view.mover is None else turns


def turn_in_words(turn: Turn, reader: Seat | None, names: Sequence[str], words: Words) -> str:
    told, *later = (_plain_guess(guess, words) for guess in turn)
    for guess in later:
        # Translators: joins the guesses of one turn: "5 (found), then 3 (missed)"
        told = words("{earlier}, then {later}", earlier=told, later=guess)
    if turn[0].seat == reader:
        return words("You guessed {guesses}.", guesses=told)
    return words("{name} guessed {guesses}.", name=names[turn[0].seat], guesses=told)


def alt_text(view: View, players: Sequence[ShownPlayer], words: Words) -> str:
    names = plain_names(players)
    lines = [parts.heading_alt(words(TITLE), status(view, names, words), words)]
    reader = reader_as_mover(view.seat, players)
    lines += [turn_in_words(turn, reader, names, words) for turn in latest_turns(view)]
    for seat, rack in enumerate(view.racks):
        facts = words.grouped(_rack_facts(rack, words))
        if seat == view.seat:
            # Translators: describes the reader's own rack: "You: 5 hidden; found 3 7."
            lines.append(words("You: {facts}.", facts=facts))
        else:
            # Translators: describes a player's rack: "Mia: 5 hidden; found 3 7."
            lines.append(words("{name}: {facts}.", name=names[seat], facts=facts))
    lines.append(_spare_tiles(view, words))
    if view.seat is not None:
        lines.append(_unseen_tiles(view, words))
    return "\n".join(lines)


def _plain_guess(guess: Guess, words: Words) -> str:
    if guess.right:
        # Translators: a right guess, as in "Mia guessed 5 (found)."
        return words("{number} (found)", number=guess.number)
    # Translators: a wrong guess, as in "Mia guessed 3 (missed)."
    return words("{number} (missed)", number=guess.number)


def _rack_facts(rack: Rack, words: Words) -> list[str]:
    if rack.faces:
        # Translators: the tiles on a rack that its owner has yet to find: "hidden 3 4 4"
        facts = [words("hidden {numbers}", numbers=_spaced(rack.faces))]
    else:
        # Translators: how many tiles on a rack its owner has yet to find.
        facts = [words.plural("{n} hidden", "{n} hidden", rack.hidden)]
    if rack.found:
        # Translators: the tiles that a player has guessed: "found 3 7"
        facts.append(words("found {numbers}", numbers=_spaced(rack.found)))
    if rack.misses:
        # Translators: a player's wrong guesses: "missed 1 2"
        facts.append(words("missed {numbers}", numbers=_spaced(rack.misses)))
    if rack.resigned:
        facts.append(words("has left"))
    return facts


def _spare_tiles(view: View, words: Words) -> str:
    if view.face_up:
        face_up = words("Face up: {numbers}.", numbers=_spaced(view.face_up))
    else:
        face_up = words("Face up: none.")
    face_down = words.plural("Out of play: {n} tile.", "Out of play: {n} tiles.", view.face_down)
    return f"{face_up} {face_down}"


def _unseen_tiles(view: View, words: Words) -> str:
    counts = (
        words.plural("{n} tile with a {number}", "{n} tiles with a {number}", count, number=number)
        for number, count in view.unseen().items()
        if count
    )
    tiles = words.listed(counts)
    return words("You can't see: {tiles}.", tiles=tiles)


def _spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
