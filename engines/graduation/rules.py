"""The engine of Graduation Photo Finish: the dice, forced choices, and who sees what."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from engines.chance import Chance
from engines.contract import Engine, IllegalAction, NotYourTurn, Prompt, Ranks, Seat, Setup, rank_by
from engines.graduation import actions, history, turn
from engines.graduation.actions import Action, PlayGreen
from engines.graduation.components import PAWNS, SEATS, SHORT_TRACK, START, Card, Components, Deck, Options
from engines.graduation.news import TurnNews
from engines.graduation.state import Draw, State
from engines.graduation.view import Hand, Phase, View, score

TENTHS = 10


class Graduation(Engine[Options, State, Action, View]):
    key = "graduation"
    options_type = Options
    state_type = State
    close_margin = 4 * TENTHS
    has_take_backs = True

    def __init__(self, components: Components, version: int) -> None:
        self.components = components
        self.version = version
        self._with_short_road = replace(components, track=SHORT_TRACK)

    def components_of(self, state: State) -> Components:
        return self._with_short_road if state.short_road else self.components

    def seat_counts(self, options: Options) -> range:
        return SEATS

    def start(self, setup: Setup[Options]) -> State:
        return self.settle(self.deal(setup))

    def deal(self, setup: Setup[Options]) -> State:
        """The decks shuffled and all pawns at home, before the first roll."""

        def shuffled(deck: Deck) -> tuple[Card, ...]:
            return tuple(Chance(setup.seed, f"{deck} deck").shuffled(self.components.deck(deck)))

        return State(
            seed=setup.seed,
            hands=((),) * setup.seats,
            purple=shuffled(Deck.PURPLE),
            green=shuffled(Deck.GREEN),
            track=((START,) * PAWNS,) * setup.seats,
            photo=(None,) * len(self.components.cells),
            mover=setup.first,
            short_road=setup.options.short_road,
        )

    def roll(self, state: State) -> tuple[int, ...]:
        chance = Chance(state.seed, f"dice {state.turn}")
        return chance.below(6) + 1, chance.below(6) + 1

    def settle(self, state: State) -> State:
        """Go on until a player has to choose, or the game is over."""
        while (following := self.step(state)) is not None:
            state = following
        return state

    def step(self, state: State) -> State | None:
        """Do the next thing that needs no player, if there is one."""
        if state.phase is Phase.OVER:
            return None
        if state.phase is Phase.BETWEEN_TURNS:
            return turn.begin(self.components_of(state), state, self.roll(state))
        if state.walkover and not state.lifted:
            # Ours: the rest of the turn could not change who wins.
            return turn.end_turn(self.components_of(state), state)
        absent = state.walkover or state.chooser in state.resigned
        if state.phase is Phase.GREEN and not absent:
            # A green card is never played for its holder, not even a lone Pose: being asked would then
            # tell the others that the last card is something else.
            return None
        first, *others = turn.options(self.components_of(state), state)
        return turn.choose(self.components_of(state), state, first) if absent or not others else None

    def prompt(self, state: State) -> Prompt:
        waiting = () if state.chooser is None else (state.chooser,)
        return Prompt(number=state.choices + state.turn, turn=state.turn, waiting=waiting)

    def legal_actions(self, state: State, seat: Seat) -> tuple[Action, ...]:
        return turn.options(self.components_of(state), state) if seat == state.chooser else ()

    def apply(self, state: State, seat: Seat, action: Action, at: int) -> State:
        if seat != state.chooser:
            raise NotYourTurn
        if action not in turn.options(self.components_of(state), state):
            raise IllegalAction
        return self.settle(turn.choose(self.components_of(state), history.before_choice(state, seat), action))

    def resign(self, state: State, seat: Seat, at: int) -> State:
        if seat in state.resigned or state.phase is Phase.OVER:
            raise IllegalAction
        return self.settle(replace(state, resigned=(*state.resigned, seat)))

    def view(self, state: State, seat: Seat | None) -> View:
        return self._view(state, seat, () if seat is None else (seat,), history.news_for(state, seat))

    def reveal(self, state: State) -> View:
        return replace(self.unveil(state), chooser=None)

    def unveil(self, state: State) -> View:
        return self._view(state, None, tuple(state.seats), state.news)

    def score(self, state: State, seat: Seat) -> int:
        """Minus the points, in tenths. A pawn not yet placed costs the back row and a tenth a step to go."""
        components = self.components_of(state)
        points = score(components, state.photo, seat, state.hands[seat] if state.stage == 2 else ())
        unplaced = (PAWNS - len(points.photo)) * components.row_points[-1]
        steps = sum(components.school - space for space in state.track[seat])
        return -TENTHS * (points.total + unplaced) - steps

    def outcome(self, state: State) -> Ranks | None:
        if state.phase is not Phase.OVER:
            return None

        scores = [
            score(self.components_of(state), state.photo, seat, state.hands[seat]) for seat in state.seats
        ]
        # Ours: the photo settles equal totals.
        return rank_by([(points.total, sum(points.photo)) for points in scores], state.resigned)

    def ending(self, state: State) -> str:
        if state.cheese is None:
            return "resignations" if state.walkover else "no green cards"
        ranks = self.outcome(state)
        return "a winner's Cheese" if ranks and ranks[state.cheese] == 1 else "a loser's Cheese"

    def write_action(self, action: Action) -> str:
        return actions.write(action)

    def read_action(self, text: str) -> Action:
        return actions.read(text)

    def pieces(self, state: State) -> Counter[Hashable]:
        pieces: Counter[Hashable] = Counter(
            sum(state.hands, state.purple + state.green + state.played + state.discarded)
        )
        pieces.update(seat for seat in state.seats for _ in state.track[seat])
        pieces.update(seat for seat in state.photo + state.withdrawn if seat is not None)
        pieces.update([state.lifted.owner] if state.lifted else [])
        return pieces

    def disguise(self, state: State, viewer: Seat | None, chance: Chance) -> State:
        components = self.components_of(state)
        others = (hand for seat, hand in enumerate(state.hands) if seat != viewer)
        unseen = sum(others, state.purple + state.green + state.discarded)
        pools = {deck: chance.shuffled(components.of_deck(deck, unseen)) for deck in Deck}

        def dealt(cards: tuple[Card, ...]) -> tuple[Card, ...]:
            return tuple(pools[components.cards[card].deck].pop() for card in cards)

        def any_like(card: Card) -> Card:
            return chance.choice(components.deck(components.cards[card].deck))

        def redrawn(draws: tuple[Draw, ...]) -> tuple[Draw, ...]:
            return tuple(d if d.seat == viewer else replace(d, card=any_like(d.card)) for d in draws)

        return replace(
            state,
            seed=f"{chance.below(1 << 64):016x}",
            hands=tuple(
                hand if seat == viewer else components.in_order(dealt(hand))
                for seat, hand in enumerate(state.hands)
            ),
            purple=dealt(state.purple),
            green=dealt(state.green),
            discarded=dealt(state.discarded),
            draws=redrawn(state.draws),
            exchanges=tuple(
                e
                if viewer in (e.trader, e.partner)
                else replace(e, given=any_like(e.given), taken=any_like(e.taken))
                for e in state.exchanges
            ),
            history=replace(state.history, draws=redrawn(state.history.draws)),
        )

    def draws_or_shows(self, before: State, after: State) -> bool:
        rolled = any(news.dice for news in after.news if news.turn > before.turn)
        drew = (after.purple, after.green) != (before.purple, before.green)
        return rolled or drew or after.played != before.played

    def timeout_action(self, view: View, legal: tuple[Action, ...], chance: Chance) -> Action:
        """Any walk, the frontmost place, no purple card, and the green card that costs most to keep."""
        if view.phase is Phase.WALK:
            return chance.choice(legal)
        if view.phase is not Phase.GREEN:
            return legal[0]
        cards = view.components.cards
        dearest = max(view.components.of_deck(Deck.GREEN, view.hand), key=lambda card: cards[card].points)
        return chance.choice([use for use in legal if isinstance(use, PlayGreen) and use.card is dearest])

    def _view(
        self, state: State, viewer: Seat | None, visible: tuple[Seat, ...], news: tuple[TurnNews, ...]
    ) -> View:
        told = {turn.turn for turn in news}
        draws = state.history.draws + state.draws
        return View(
            components=self.components_of(state),
            seat=viewer,
            stage=state.stage,
            phase=state.phase,
            mover=state.mover,
            chooser=state.chooser,
            track=state.track,
            photo=state.photo,
            lifted=state.lifted,
            dice=state.dice,
            walked=state.walked,
            last_placed=state.last_placed,
            hands=tuple(
                Hand(
                    purple=len(self.components.of_deck(Deck.PURPLE, hand)),
                    green=len(self.components.of_deck(Deck.GREEN, hand)),
                    cards=hand if seat in visible else None,
                )
                for seat, hand in enumerate(state.hands)
            ),
            purple_left=len(state.purple),
            green_left=len(state.green),
            played=state.played,
            resigned=state.resigned,
            news=news,
            drawn=tuple(draw.card for draw in draws if draw.seat == viewer and draw.turn in told),
            exchanges=tuple(e for e in state.exchanges if viewer in (e.trader, e.partner)),
            cheese=state.cheese,
            ranks=self.outcome(state),
        )
