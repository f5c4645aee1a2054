"""Each case is one whole turn, played through the real engine with the case's dice and deck tops."""

from collections import Counter

from engines.graduation import turn
from engines.graduation.actions import Pass, PlayGreen, PlayPurple, Stand, Trade, Walk
from engines.graduation.components import FIRST_EDITION, Card, Deck
from engines.graduation.rules import Graduation
from engines.graduation.state import State
from engines.graduation.view import Phase

SEATS = "ABCD"
PLACES = [f"r{row}c{column}" for row, column in FIRST_EDITION.cells]
ALL_CARDS = Counter(FIRST_EDITION.deck(Deck.PURPLE) + FIRST_EDITION.deck(Deck.GREEN))


class OneTurn(Graduation):
    """Rolls the given dice, notes the choices that it makes by itself, and halts when the turn is over."""

    def __init__(self, dice):
        super().__init__(FIRST_EDITION, version=1)
        self.dice = tuple(dice or ())
        self.choices = []

    def roll(self, state):
        return self.dice

    def step(self, state):
        following = None if state.turn else super().step(state)
        if following and following.choices > state.choices:
            [forced] = turn.options(self.components, state)
            self.choices += as_choices(state, forced, [forced])
        return following


def spellings(state, action):
    """An action as a case lists it: one ask and pick for each of its parts. A switch has two orders."""
    match action:
        case Walk(space, die):
            return [[("move", (space, die))]]
        case PlayPurple(card, seat, space):
            return [[("purple", (card, SEATS[seat], space))]]
        case Pass():
            return [[("purple", "pass")]]
        case Stand(place):
            return [[("place" if state.photo[place] is None else "push", PLACES[place])]]
        case Trade(partner, gift):
            return [[("card", "trade"), ("trade with", SEATS[partner]), ("give", gift)]]
        case PlayGreen(Card.TRADE):
            may_trade = any(isinstance(other, Trade) for other in turn.options(FIRST_EDITION, state))
            return [[("card", "trade"), *[("trade with", "pass")] * may_trade]]
        case PlayGreen(card, pawns):
            return [
                [("card", card), *zip(("pawn", "second pawn"), (PLACES[p] for p in order), strict=False)]
                for order in (pawns, pawns[::-1])
            ]


def as_choices(state, action, legal, parts=None):
    parts = parts or spellings(state, action)[0]
    offered = [spelling for other in legal for spelling in spellings(state, other)]
    return [
        (SEATS[state.chooser], ask, len({other[n] for other in offered if other[:n] == parts[:n]}), pick)
        for n, (ask, pick) in enumerate(parts)
    ]


def state_of(before):
    seats = SEATS[: len(before["hands"])]
    hands = tuple(FIRST_EDITION.in_order(tuple(map(Card, before["hands"][seat]))) for seat in seats)
    purple, green = (tuple(map(Card, before["decks"][deck])) for deck in ("purple", "green"))
    return State(
        seed="a case",
        hands=hands,
        purple=purple,
        green=green,
        played=tuple((ALL_CARDS - Counter(sum(hands, purple + green))).elements()),
        track=tuple(tuple(sorted(before["track"][seat])) for seat in seats),
        photo=tuple(SEATS.index(before["photo"][p]) if p in before["photo"] else None for p in PLACES),
        mover=SEATS.index(before["turn"]),
        stage=before["stage"],
        last_placed=before["last_placed"] and SEATS.index(before["last_placed"]),
    )


def described(view):
    seats = dict(enumerate(SEATS[: len(view.hands)]))
    over = view.phase is Phase.OVER
    after = {
        "stage": "over" if over else view.stage,
        "turn": None if over else seats[view.mover],
        "last_placed": seats.get(view.last_placed),
        "track": {name: list(view.track[seat]) for seat, name in seats.items()},
        "photo": {PLACES[place]: seats[seat] for place, seat in enumerate(view.photo) if seat is not None},
        "hands": {name: sorted(view.hands[seat].cards) for seat, name in seats.items()},
    }
    if over:
        after["scores"] = {name: view.score(seat).total for seat, name in seats.items()}
        after["winners"] = [name for seat, name in seats.items() if view.ranks[seat] == 1]
    return after


def test_a_turn_goes_as_the_case_says(case):
    expected = [
        (c["seat"], c["ask"], c["of"], tuple(c["pick"]) if isinstance(c["pick"], list) else c["pick"])
        for c in case["choices"]
    ]
    engine, state = OneTurn(case["dice"]), state_of(case["before"])
    pieces = ALL_CARDS + Counter(dict.fromkeys(state.seats, 3))
    state = engine.settle(state)
    while state.turn == 0:
        [seat] = engine.prompt(state).waiting
        legal = engine.legal_actions(state, seat)
        assert len(legal) > 1 or state.phase is Phase.GREEN, "a forced choice was asked for"
        wanted = [(ask, pick) for _, ask, _, pick in expected[len(engine.choices) :]]
        matching = [
            (a, parts) for a in legal for parts in spellings(state, a) if parts == wanted[: len(parts)]
        ]
        assert matching, f"{wanted} is not among {legal}"
        action, parts = matching[0]
        engine.choices += as_choices(state, action, legal, parts)
        state = engine.apply(state, seat, action, at=0)
        assert engine.pieces(state) == pieces

    assert pieces.total() == 110 + 3 * len(state.seats)
    assert engine.pieces(state) == pieces
    assert engine.choices == expected
    assert described(engine.reveal(state)) == case["after"]
