"""A message's text: what just happened, and what the game waits for."""

from cogs.games.make_the_shape.controls import CUBE_EMOJI, THROW_EMOJI, lifted_cube
from cogs.screens.presenter import Scene
from cogs.screens.text import lines, small
from engines.contract import Seat
from engines.make_the_shape.rules import CARDS, SEATS
from engines.make_the_shape.view import View
from render.make_the_shape.table import warns_of_clearing
from render.make_the_shape.wording import card_name, last_turn
from words import mark


def news(scene: Scene[View]) -> str:
    view, last = scene.view, scene.view.last
    if last is None:
        return _throws(scene)
    names = [scene.named(seat) for seat in SEATS]
    move, *sequel = last_turn(last, names, scene.reader_as_mover, scene.words, stress="**{}**".format)
    # A computer makes the first move before anybody has read the throws.
    is_first = view.quiet == 1 and not any(view.scores)
    throws = small(_throws(scene)) if is_first and view.last_throws else ""
    return lines(throws, f"{CUBE_EMOJI[last.seat]} {move}{' ✨' if last.claimed else ''}", *sequel)


def _throws(scene: Scene[View]) -> str:
    """It says whose throw each was and not who threw, since the timer may have."""
    view, words = scene.view, scene.words
    if not view.last_throws:
        return words("Rock, paper, scissors settles who starts.")
    first, second = (THROW_EMOJI[throw] for throw in view.last_throws)
    # Translators: the throws are the emoji of rock, paper or scissors.
    sentence = mark("{throw} for {name}, {other_throw} for {other}.")
    thrown = words(sentence, name=scene.named(0), throw=first, other=scene.named(1), other_throw=second)
    starter = view.last.seat if view.last else view.mover
    if starter is None:
        return " ".join((thrown, words("A tie!"))) if first == second else thrown
    name = scene.named(starter)
    if first == second:
        verdict = words("Too many ties, so a lot decided: {name} starts.", name=name)
    else:
        verdict = words("{name} wins the throw, and starts.", name=name)
    return " ".join((thrown, verdict))


def ask(scene: Scene[View]) -> str:
    mover = scene.view.mover
    if mover is None:
        return _ask_for_throws(scene)
    if scene.seat is not None and not scene.my_turn:
        request = scene.words("Waiting for {name}.", name=scene.named(mover))
    else:
        request = f"{CUBE_EMOJI[mover]} {_ask_for_move(scene, mover)}"
    return lines(request, _own_call(scene), small(_clearing_warning(scene)))


def _ask_for_throws(scene: Scene[View]) -> str:
    words = scene.words
    if not scene.prompt.waiting:
        return ""
    you = words.in_context("in a list of players", "You")
    players = words.all_of(
        you if scene.is_reader(seat) else scene.named(seat) for seat in scene.prompt.waiting
    )
    # Translators: to one player or to both, who pick rock, paper or scissors.
    return words("{players}: pick one. It stays hidden until both have picked.", players=players)


def _ask_for_move(scene: Scene[View], mover: Seat) -> str:
    if lifted_cube(scene) is not None:
        return scene.about(
            mover,
            mark("You: tap an arrow, or the cube again to put it down."),
            mark("{name}: tap an arrow, or the cube again to put it down."),
        )
    if scene.view.stock(mover):
        return scene.about(
            mover,
            mark("You: tap an empty cell to place, or a cube of yours to slide."),
            mark("{name}: tap an empty cell to place, or a cube of yours to slide."),
        )
    return scene.about(
        mover, mark("You: tap a cube of yours to slide."), mark("{name}: tap a cube of yours to slide.")
    )


def _own_call(scene: Scene[View]) -> str:
    view = scene.view
    if view.called is None or (not scene.my_turn and view.last and view.last.claimed):
        return ""
    card = card_name(CARDS[view.called], scene.words)
    if scene.my_turn:
        return scene.words("Your call is **{card}**. It is yours if this move makes it.", card=card)
    return scene.words("Your call was **{card}**. The move did not make it.", card=card)


def _clearing_warning(scene: Scene[View]) -> str:
    view = scene.view
    if not warns_of_clearing(view):
        return ""
    if view.next_clearing_ends_game:
        return scene.words.plural(
            "Game ends in {n} turn, unless a shape is claimed.",
            "Game ends in {n} turns, unless a shape is claimed.",
            view.turns_to_clearing,
        )
    return scene.words.plural(
        "Board clears in {n} turn, unless a shape is claimed.",
        "Board clears in {n} turns, unless a shape is claimed.",
        view.turns_to_clearing,
    )
