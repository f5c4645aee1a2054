"""A message's text: two lines for what just happened, and one for what the game waits for."""

from cogs.games.make_the_shape.controls import THROW_EMOJI, THROW_LABELS
from cogs.games.make_the_shape.grid import JUST_CLAIMED, JUST_MOVED
from cogs.games.make_the_shape.picks import lifted_cube
from cogs.screens.presenter import Scene
from cogs.screens.text import lines
from engines.contract import Seat
from engines.make_the_shape.deck import CARDS
from engines.make_the_shape.rules import SEATS
from engines.make_the_shape.view import Turn, View
from render.make_the_shape import wording
from words import mark

_CUBE_EMOJI = ("🟥", "🔷")


def news(scene: Scene[View]) -> str:
    view, words, last = scene.view, scene.words, scene.view.last
    if last is None:
        return _throws(scene)
    if last.cleared:
        return lines(*wording.clearing(words))
    names, reader = [scene.briefly(seat) for seat in SEATS], scene.reader_as_mover
    if view.earlier:
        return _turns_in_a_row(scene, last)
    if last.claimed:
        made = wording.made_a_shape(last, names, reader, words)
        return lines(_signed(scene, JUST_CLAIMED, made), wording.claimed_card(last.claimed, words))
    move = _signed(scene, JUST_MOVED, wording.move(last, names, reader, words))
    if last.rival_passed:
        return lines(move, wording.passed(last, names, scene.seat, words))
    # A computer makes the first move before anybody has read the throws.
    is_first = view.quiet == 1 and not any(view.scores) and view.last_throws
    return lines(_thrown(scene) if is_first else "", move)


def _signed(scene: Scene[View], sign: str, sentence: str) -> str:
    return sentence if scene.as_text else f"{sign} {sentence}"


def _turns_in_a_row(scene: Scene[View], last: Turn) -> str:
    """Of one player, while the other had no move."""
    words, turns = scene.words, scene.view.recent
    moved = words.plural(
        "{name} had {n} turn.", "{name} had {n} turns.", len(turns), name=scene.briefly(last.seat)
    )
    if points := sum(turn.claimed.card.points for turn in turns if turn.claimed):
        # Translators: "they" are a player's turns in a row.
        scored = words.plural("They brought {n} point.", "They brought {n} points.", points)
        return lines(_signed(scene, JUST_MOVED, moved), _signed(scene, JUST_CLAIMED, scored))
    names = [scene.briefly(seat) for seat in SEATS]
    return lines(_signed(scene, JUST_MOVED, moved), wording.passed(last, names, scene.seat, words))


def _throws(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if not view.last_throws:
        return lines(words("Rock, paper, scissors:"), words("The winner starts."))
    is_tie = len(set(view.last_throws)) == 1
    if view.mover is None:
        return lines(_thrown(scene), words("A tie! Try again.") if is_tie else "")
    sentence = mark("By luck, {name} starts.") if is_tie else mark("So {name} starts.")
    return lines(_thrown(scene), words(sentence, name=scene.briefly(view.mover)))


def _thrown(scene: Scene[View]) -> str:
    """It says whose throw each was and not who threw, since the timer may have."""
    words, throws = scene.words, scene.view.last_throws
    first, second = (words(THROW_LABELS[throw]) if scene.as_text else THROW_EMOJI[throw] for throw in throws)
    name, other = map(scene.named, SEATS) if scene.as_text else _CUBE_EMOJI
    # Translators: the throws are rock, paper or scissors, and each name is a player or their colour.
    sentence = mark("{throw} for {name}, {other_throw} for {other}.")
    return words(sentence, name=name, throw=first, other=other, other_throw=second)


def ask(scene: Scene[View]) -> str:
    view, mover = scene.view, scene.view.mover
    if mover is None:
        return _ask_for_throws(scene)
    if scene.seat is None or scene.my_turn:
        return _own_call(scene) or _signed(scene, _CUBE_EMOJI[mover], _ask_for_move(scene, mover))
    missed = "" if view.last and view.last.claimed else _own_call(scene)
    return missed or scene.words("Waiting for {name}.", name=scene.briefly(mover))


def _ask_for_throws(scene: Scene[View]) -> str:
    waiting, words = scene.prompt.waiting, scene.words
    if scene.my_turn or len(waiting) > 1:
        # Translators: one of rock, paper and scissors.
        return words("Tap one. It stays hidden.")
    return words("Waiting for {name}.", name=scene.briefly(waiting[0])) if waiting else ""


def _ask_for_move(scene: Scene[View], mover: Seat) -> str:
    if lifted_cube(scene) is not None:
        to_reader = mark("Tap a cell to slide to.") if scene.as_text else mark("Tap an arrow, or ✋ to undo.")
        to_others = mark("{name}: tap an arrow.")
    elif scene.view.stock(mover):
        to_reader, to_others = mark("Your turn: tap a cell."), mark("{name}: tap a cell.")
    else:
        to_reader, to_others = mark("Your turn: tap your cube."), mark("{name}: tap a cube.")
    return scene.words(to_reader if scene.is_reader(mover) else to_others, name=scene.briefly(mover))


def _own_call(scene: Scene[View]) -> str:
    if scene.view.called is None or lifted_cube(scene) is not None:
        return ""
    card = wording.card_name(CARDS[scene.view.called], scene.words)
    if scene.my_turn:
        # Translators: the player has called this card, and has yet to move.
        return scene.words("Now make **{card}**.", card=card)
    return scene.words("No **{card}** was made.", card=card)
