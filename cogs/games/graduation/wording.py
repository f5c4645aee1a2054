"""The words around the picture: what has happened, and who is waited for and why."""

from cogs.games.graduation.controls import drafted
from cogs.screens.presenter import Scene
from cogs.screens.text import bold_name, lines, small
from engines.graduation.components import Card
from engines.graduation.news import Event, Played, Report
from engines.graduation.photo import Errand, Lifted
from engines.graduation.view import Phase, View
from render.graduation import words

# Turns without a choice play themselves, so a long run of them can lie between two taps.
_TURNS_TOLD = 5

_FRONT_IS_BEST = small("The fewest points win, so the front row is best.")

_EFFECTS = {
    Card.BACK_ONE: "a pawn goes one row back. Whose?",
    Card.BACK_TWO: "a pawn goes two rows back. Whose?",
    Card.FORWARD_ONE: "a pawn goes one row forward. Whose?",
    Card.FORWARD_TWO: "a pawn goes two rows forward. Whose?",
    Card.SWITCH: "two pawns change places. Which?",
    Card.MAKE_SPACE: "all pawns around one move away. Around whom?",
    Card.BEST_FRIEND: "a pawn moves next to one of its colour. Whose?",
    Card.TRADE: "give a green card for a random one. With whom?",
}

_REASONS = {
    Errand.ARRIVE: "has reached school",
    Errand.BACK_ONE: "has to go one row back",
    Errand.BACK_TWO: "has to go two rows back",
    Errand.FORWARD_ONE: "goes one row forward",
    Errand.FORWARD_TWO: "goes two rows forward",
    Errand.BEST_FRIEND: "joins its best friend",
    Errand.PUSHED: "was pushed out",
    Errand.OUSTED: "was ousted by a best friend",
    Errand.MAKE_SPACE: "has to make space",
}


def news(scene: Scene[View]) -> str:
    view = scene.view
    told = [_turn(scene, report) for report in view.news if report.events][-_TURNS_TOLD:]
    if view.cheese is not None:
        told.append(f"📸 {bold_name(scene.names[view.cheese])} played their last green card: **Cheese!!**")
    elif view.stage == 2 and any(report.dice for report in view.news):
        told.append("🔔 Everybody has arrived. Time for the photo!")
    elif not told and scene.prompt.turn == 0:
        told.append("It's photo day. Off to school!")
    return lines(*told, *_secrets(view), *_open_hands(scene))


def call(scene: Scene[View]) -> str:
    view = scene.view
    if view.chooser is None:
        return ""
    if view.lifted:
        return _placing(scene, view.lifted)
    if view.phase is Phase.WALK:
        roll = " and ".join(f"**{die}**" for die in view.dice)
        task = f"move pawns by {roll}" if view.walked is None else f"move another pawn by {roll}"
    elif view.phase is Phase.PURPLE:
        task = "play a purple card or pass"
    else:
        task = "play a green card"
    if not scene.my_turn:
        return f"Waiting for {scene.name(view.chooser)} to {task}."
    last = view.phase is Phase.GREEN and view.hands[view.chooser].green == 1
    warning = small("It's your last one, so it ends the game." if last else "")
    card, detail = drafted(scene)
    if card is None:
        return lines(f"**Your turn** to {task}.", warning)
    effect = _EFFECTS[card]
    if detail is not None:
        effect = (
            f"which card do you give to {scene.name(detail)}?"
            if card is Card.TRADE
            else f"who changes places with the pawn at {words.spot(detail)}?"
        )
    return lines(f"**{view.components.cards[card].name}:** {effect}", warning)


def _placing(scene: Scene[View], lifted: Lifted) -> str:
    owner = "your" if lifted.owner == scene.seat else f"{scene.name(lifted.owner)}'s"
    origin = "" if lifted.origin is None else f" from {words.spot(lifted.origin)}"
    reason = f"{owner} pawn{origin} {_REASONS[lifted.errand]}"
    if scene.my_turn:
        return lines(f"**Pick a place:** {reason}.", _FRONT_IS_BEST)
    return lines(f"Waiting for {scene.name(lifted.chooser)} to pick a place: {reason}.", _FRONT_IS_BEST)


def _turn(scene: Scene[View], report: Report) -> str:
    names = [bold_name(name) for name in scene.names]
    sentences = (
        words.sentence(scene.view, report, event, names) + _caption(scene.view, report, event)
        for event in report.events
    )
    return " ".join(("🎲" if report.dice else "🃏", *sentences))


def _caption(view: View, report: Report, event: Event) -> str:
    if not isinstance(event, Played):
        return ""
    captions = view.components.cards[event.card].captions
    return f" *“{captions[report.turn % len(captions)]}”*"


def _open_hands(scene: Scene[View]) -> list[str]:
    """In a replay, or at a table that was cut short. A finished game's result lists them itself."""
    view = scene.view
    return [
        small(f"🤫 {scene.name(seat)} holds {words.cards(view.components, hand.cards)}.")
        for seat, hand in enumerate(view.hands)
        if hand.cards and view.seat is None and view.ranks is None
    ]


def _secrets(view: View) -> list[str]:
    """What only this viewer saw."""
    cards = view.components.cards
    told = [f"🤫 You drew **{words.cards(view.components, view.drawn)}**."] if view.drawn else []
    for exchange in view.exchanges:
        if exchange.turn >= view.news[0].turn:
            lost, got = exchange.given, exchange.taken
            if exchange.partner == view.seat:
                lost, got = got, lost
            told.append(f"🤫 You gave **{cards[lost].name}** and got **{cards[got].name}**.")
    return told
