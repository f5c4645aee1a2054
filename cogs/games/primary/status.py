"""A message's text: what just happened, and what the game waits for."""

from cogs.screens.presenter import Scene
from cogs.screens.text import lines, small
from engines.primary.geometry import CENTRE
from engines.primary.rules import Game
from render.primary.table import crown_countdown
from render.primary.wording import last_move
from words import mark

_SEAT_EMOJI = ("🟦", "🟪", "🟨")


def news(scene: Scene[Game]) -> str:
    position = scene.view.position
    names = [scene.named(seat) for seat in range(position.seats)]
    if events := last_move(position, names, _SEAT_EMOJI, scene.reader_as_mover, scene.words):
        return lines(*(f"{icon} {sentence}" if icon else sentence for sentence, icon in events))
    return _ready(scene)


def _ready(scene: Scene[Game]) -> str:
    words = scene.words
    position = scene.view.position
    players = words.all_of(f"{_SEAT_EMOJI[seat]} {scene.named(seat)}" for seat in range(position.seats))
    ready = words("{players} are ready.", players=players)
    crown = words("👑 {name} moves last, and so starts with the crown.", name=scene.named(position.crown))
    return ready if position.turn else lines(ready, small(crown))


def why_the_crown(scene: Scene[Game]) -> str:
    """Why its holder has it."""
    position, words = scene.view.position, scene.words
    name = scene.named(position.crown)
    others = [
        (len(pieces), sum(piece.cell in CENTRE for piece in pieces))
        for pieces in map(position.pieces_of, range(position.seats))
    ]
    own = others.pop(position.crown)
    if own[0] > max(others)[0]:
        return words("{name} has the crown for having the most pieces.", name=name)
    if own > max(others):
        return words("With pieces level, {name} has the crown for having more on the centre.", name=name)
    return words("With pieces and the centre level, the crown stays with {name}.", name=name)


def ask(scene: Scene[Game]) -> str:
    mover = scene.view.position.mover
    if scene.seat is not None and not scene.my_turn:
        name = f"{_SEAT_EMOJI[mover]} {scene.named(mover)}"
        request = scene.words("Waiting for {name}.", name=name)
    else:
        request = f"{_SEAT_EMOJI[mover]} {_ask_for_move(scene)}"
    warning = _crown_warning(scene)
    return lines(request, small(warning), small(why_the_crown(scene)) if warning else "")


def _ask_for_move(scene: Scene[Game]) -> str:
    position = scene.view.position
    if position.must_challenge:
        return scene.about(
            position.mover,
            mark("You: the crown must challenge now. Tap a piece to see where it can."),
            mark("{name}: the crown must challenge now. Tap a piece to see where it can."),
        )
    if any(map(position.steps, position.pieces_of(position.mover))):
        return scene.about(
            position.mover,
            mark("You: tap a piece to see where it can go."),
            mark("{name}: tap a piece to see where it can go."),
        )
    return scene.about(
        position.mover, mark("You: no piece can move, so pass."), mark("{name}: no piece can move, so pass.")
    )


def _crown_warning(scene: Scene[Game]) -> str:
    position = scene.view.position
    if (left := crown_countdown(position)) is None:
        return ""
    if scene.is_reader(position.crown):
        return scene.words.plural(
            "👑 You: the crown wins in {n} move without a capture.",
            "👑 You: the crown wins in {n} moves without a capture.",
            left,
        )
    return scene.words.plural(
        "👑 {name}: the crown wins in {n} move without a capture.",
        "👑 {name}: the crown wins in {n} moves without a capture.",
        left,
        name=scene.named(position.crown),
    )
