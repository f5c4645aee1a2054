"""A message's text: two lines for what just happened, and one for what the game waits for."""

from collections.abc import Iterable

from cogs.games.primary.controls import IS_LOST, TAKES, move_names
from cogs.screens.presenter import Scene
from cogs.screens.text import lines
from engines.primary.board import PIECE, strengths
from engines.primary.position import Piece, Step
from engines.primary.rules import Game, Turn
from render.primary.surround import crown_countdown
from render.primary.wording import BEATS
from words import mark

_SEAT_EMOJI = ("🟦", "🟪", "🟨")


def news(scene: Scene[Game]) -> str:
    """A line for each turn since the mover's own. A single turn leaves a line for what matters most."""
    turns, position, words = scene.view.recent, scene.view.position, scene.words
    if not turns:
        crown = words("👑 {name} has the crown.", name=scene.briefly(position.crown))
        return lines(words("Take all the other pieces."), crown)
    told = [_turn(scene, turn) for turn in turns]
    step = turns[-1].step
    return lines(*told, "" if len(told) > 1 else (step and _aftermath(scene, step)) or _about_crown(scene))


def _turn(scene: Scene[Game], turn: Turn) -> str:
    step, words, name = turn.step, scene.words, scene.briefly(turn.seat)
    is_own = turn.seat == scene.reader_as_mover
    if step is None:
        return words("You could not move.") if is_own else words("{name} could not move.", name=name)
    piece, taken = _named(scene, [step.after]), _named(scene, step.captured)
    if step.captured and (step.falls or len(step.captured) > 1):
        # Translators: a piece is a colour and a number, such as 🟦3. One line of 30 letters.
        sentence = mark("{piece} took {taken}, but is lost.") if step.falls else mark("{piece} took {taken}!")
    elif step.captured:
        sentence = mark("You took {taken}!") if is_own else mark("{name} took {taken}!")
    elif step.falls:
        sentence = mark("You lost {piece}.") if is_own else mark("{name} lost {piece}.")
    else:
        sentence = mark("You moved {piece}.") if is_own else mark("{name} moved {piece}.")
    return words(sentence, name=name, piece=piece, taken=taken)


def _named(scene: Scene[Game], pieces: Iterable[Piece]) -> str:
    if not scene.as_text:
        return " ".join(f"{_SEAT_EMOJI[piece.seat]}{piece.number}" for piece in pieces)
    names = [
        scene.about(
            piece.seat, mark("your piece {number}"), mark("{name}'s piece {number}"), number=piece.number
        )
        for piece in pieces
    ]
    return scene.words.all_of(names)


def _aftermath(scene: Scene[Game], step: Step) -> str:
    """Who went out, or else why the challenge ended as it did."""
    position, words = scene.view.position, scene.words
    for piece in (*step.captured, *[step.after] * step.falls):
        if piece.seat in position.out:
            if scene.is_reader(piece.seat):
                return words("You have no pieces left.")
            return words("{name} is out.", name=scene.briefly(piece.seat))
    for challenge in step.challenges:
        for own, other in challenge.corners:
            if challenge.verdict and own.against(other) == challenge.verdict:
                return words(BEATS[own if challenge.verdict > 0 else other])
    return words("A tie: the pieces stay.") if step.challenges else ""


def _about_crown(scene: Scene[Game]) -> str:
    """That it will soon win, or else how to get it."""
    position, words = scene.view.position, scene.words
    if position.winner is not None:
        return ""
    if left := crown_countdown(position):
        return words.plural("👑 The crown wins in {n} move.", "👑 The crown wins in {n} moves.", left)
    if scene.as_text:
        return ""
    pieces = [total // PIECE for total in strengths(position.board, position.seats)]
    if pieces.count(max(pieces)) > 1:
        return words("Hold the centre to get the 👑.")
    return words("The most pieces get the 👑.")


def preview_key(scene: Scene[Game], piece: Piece) -> str:
    """What the signs on the moves' buttons mean. It stands in place of the news."""
    words, names = scene.words, move_names(scene, piece)
    if scene.as_text:
        return ""
    key = []
    if not scene.options.hide_outcomes and any(step.captured or step.falls for step in names):
        trades = any(step.captured and step.falls for step in names)
        # Translators: the signs are emoji on the buttons of moves. One line of 30 letters.
        key.append(words("{takes} takes one, {lost} loses yours.", takes=TAKES, lost=IS_LOST))
        key += [words("A red {takes} does both.", takes=TAKES)] * trades
    if twins := [name for name in names.values() if len(name) > 1]:
        # Translators: two moves, such as C● and C□, lead to the same cell. One line of 30 letters.
        key.append(words("{one} on rock, {other} on paper.", one=twins[0], other=twins[1]))
    return lines(*key[:2]) or words("Where should piece {number} go?", number=piece.number)


def ask(scene: Scene[Game], piece: Piece | None) -> str:
    position, words = scene.view.position, scene.words
    mover, name = position.mover, scene.briefly(position.mover)
    if scene.seat is not None and not scene.my_turn:
        return words("Waiting for {name}.", name=name)
    if piece:
        to_reader, to_others = mark("Tap a letter to move."), mark("{name}: tap a letter.")
    elif position.must_challenge:
        to_reader, to_others = mark("You must challenge now."), mark("{name} must challenge.")
    elif any(map(position.steps, position.pieces_of(mover))):
        to_reader, to_others = mark("Your turn: tap a number."), mark("{name}: tap a number.")
    else:
        to_reader, to_others = mark("You have no move: pass."), mark("{name}: tap Pass.")
    request = words(to_reader if scene.is_reader(mover) else to_others, name=name)
    return request if scene.as_text else f"{_SEAT_EMOJI[mover]} {request}"
