"""Make the Shape on Discord."""

from dataclasses import replace

from cogs.games.make_the_shape import controls, grid, review, status
from cogs.games.make_the_shape.lessons import pages
from cogs.games.make_the_shape.picks import BACK, CALL, cell_lifted_by, lifted_cube, picks_for
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Pick, QuickForm, Scene, Setting
from cogs.screens.text import lines
from engines.computer import Advice
from engines.contract import IllegalAction, NotYourTurn, Refusal, Seat
from engines.make_the_shape import puzzles
from engines.make_the_shape.actions import Action, Call, Move
from engines.make_the_shape.components import CELL_NAMES, Options, Throw
from engines.make_the_shape.computer import PLAYERS, AnyThrow, Blocks, KeepsOpen, Nears, Scores, rate
from engines.make_the_shape.deck import CARDS
from engines.make_the_shape.moves import moved
from engines.make_the_shape.rules import MakeTheShape
from engines.make_the_shape.view import Claimed, View
from engines.puzzle import Goal
from engines.review import Reviewer
from render.make_the_shape.choices import MOST_DRAWN, choices_picture
from render.make_the_shape.table import cards_picture, comparison_picture, cover_picture, table_picture
from render.make_the_shape.wording import TITLE, card_name, stalemate
from render.picture import Picture
from words import Words, mark

_THROW_HINTS = {
    Throw.ROCK: mark("Throw rock"),
    Throw.PAPER: mark("Throw paper"),
    Throw.SCISSORS: mark("Throw scissors"),
}


class AlreadyCalled(IllegalAction):
    """The player has used this turn's call."""


class CubeCannotSlide(IllegalAction):
    def __init__(self, is_own: bool) -> None:
        self.is_own = is_own


def _switch(field: str, title: str, off: str, on: str) -> Setting:
    return Setting(field, title, (Choice(off, False), Choice(on, True)))


class MakeTheShapePresenter(GamePresenter[View]):
    engine = MakeTheShape()
    older_engines = (MakeTheShape(version=1),)
    computer_players = PLAYERS
    reviewer = Reviewer(rate, seconds=0.3, least_loss=0.08)
    title = TITLE
    tagline = mark("Build shapes from cubes, one of them a secret.")
    minutes = 27
    practice = staticmethod(puzzles.practice)
    daily = staticmethod(puzzles.daily)
    quick = QuickForm(Options(goal=20), minutes=13)
    credit = mark(
        "An unofficial adaptation of the game by JAM Games. "
        "The board, the cards and the clearing rule are ours."
    )
    secret = mark("My shape")
    back = BACK
    settings = (
        Setting(
            "goal",
            # Translators: the points that win the game follow.
            mark("Play to"),
            (Choice(mark("20 (quick)"), 20), Choice(mark("40"), 40), Choice(mark("60 (more points)"), 60)),
        ),
        _switch("spotting", mark("Shapes"), mark("found for you"), mark("spot it yourself")),
        _switch("fewer_cubes", mark("Cubes"), mark("12 each"), mark("fewer, 8 each")),
        _switch("high_cards", mark("Cards"), mark("all"), mark("only high cards")),
        _switch("secrets_only", mark("Open cards"), mark("three"), mark("none, secrets only")),
    )

    def cover(self, words: Words) -> Picture:
        return cover_picture(words)

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages(words)

    def panel(self, scene: Scene[View]) -> Panel:
        view, drafted = scene.view, self.drafted(scene)
        page = None if scene.seat is None else view.secrets_claimed[scene.seat]  # A new secret is a new DM.
        words = scene.words
        panel = Panel(
            cards_picture(view, scene.players, words),
            status.news(scene),
            status.ask(scene),
            (),
            page=page,
            without_controls=table_picture(view, scene.players, words),
        )
        if view.mover is None:
            return replace(panel, controls=controls.throw_buttons(scene))
        back = (controls.back_button(scene),)
        if drafted and scene.draft == CALL:
            ask = words("**Call a card**, once a turn.")
            return replace(panel, ask=ask, controls=controls.card_buttons(scene), beside_more=back)
        if len(drafted) > 1 and lifted_cube(scene) is None:
            return _claim_panel(scene, replace(panel, beside_more=back), drafted)
        call = (controls.call_button(scene),) if view.options.spotting else ()
        return replace(panel, controls=grid.cell_buttons(scene, view.mover), beside_more=call)

    def picks(self, scene: Scene[View], action: Action) -> tuple[Pick, ...]:
        return picks_for(action)

    def refuse_pick(self, scene: Scene[View], choice: str) -> Refusal:
        if choice == CALL and scene.view.called:
            return AlreadyCalled()
        cell = cell_lifted_by(choice)
        if scene.my_turn and cell is not None and scene.view.owner(cell) is not None:
            return CubeCannotSlide(is_own=scene.view.owner(cell) == scene.seat)
        return super().refuse_pick(scene, choice)

    def explain(self, scene: Scene[View], refusal: Refusal) -> str | None:
        if isinstance(refusal, AlreadyCalled):
            return scene.words("You have made this turn's call. You can call again on your next turn.")
        if isinstance(refusal, CubeCannotSlide):
            if refusal.is_own:
                return scene.words("That cube has no empty cell beside it. Tap another.")
            return scene.words("That is your rival's cube. Tap one of yours, or an empty cell.")
        if not isinstance(refusal, NotYourTurn) or scene.seat is None:
            return None
        if scene.view.thrown[scene.seat]:
            return scene.words("Your pick is in, and it stands. Wait for your rival's.")
        if scene.view.called:
            return scene.words("You have made your move and used your call. Wait for your rival's move.")
        if scene.legal:
            return scene.words("It isn't your turn, but you can still tap **Call**.")
        return None

    def name_action(self, scene: Scene[View], action: Action) -> str:
        words = scene.words
        if isinstance(action, Throw):
            return words(_THROW_HINTS[action])
        if isinstance(action, Call):
            card = card_name(CARDS[action.card], words)
            return words("Call {card}", card=card)
        parts = {"target": CELL_NAMES[action.target]}
        if action.claim:
            parts["card"] = card_name(CARDS[action.claim.card], words)
        if action.source is None:
            hint = mark("Place on {target} and claim {card}") if action.claim else mark("Place on {target}")
            return words(hint, **parts)
        hint = (
            mark("Slide {source} to {target} and claim {card}")
            if action.claim
            else mark("Slide {source} to {target}")
        )
        return words(hint, source=CELL_NAMES[action.source], **parts)

    def why(self, scene: Scene[View], advice: Advice[Action]) -> str:
        words = scene.words
        match advice.why:
            case AnyThrow():
                return words("No throw is better than another.")
            case Scores(points):
                return words.plural("That scores {n} point.", "That scores {n} points.", points)
            case Blocks(card):
                name = card_name(card, words)
                return words("It blocks your rival's {card}.", card=name)
            case Nears(card, moves):
                name = card_name(card, words)
                return words.plural(
                    "Then you are {n} move away from {card}.",
                    "Then you are {n} moves away from {card}.",
                    moves,
                    card=name,
                )
            case KeepsOpen():
                return words("It keeps your shapes open and gives your rival little.")
        raise TypeError(advice.why)

    def show_moves(self, scene: Scene[View], made: Action, better: Action) -> tuple[Picture, str, str]:
        picture = comparison_picture(scene.view, made, better, scene.players, scene.words)
        return picture, self.name_action(scene, made), self.name_action(scene, better)

    def why_better(self, scene: Scene[View], made: Action, better: Action) -> str:
        return review.why_better(scene, made, better)

    def goal(self, scene: Scene[View], goal: Goal) -> str:
        if goal.score is not None:
            return scene.words("Make a shape in one move.")
        return scene.words.plural(
            "Win in {n} move: make any shape.",
            "Win in {n} moves: make any shape.",
            puzzles.WIN_IN,
        )

    def tip(self, scene: Scene[View], goal: Goal) -> str:
        if goal.score is None:
            return ""
        # Translators: Podium is the name of a shape.
        return scene.words(
            "Three of your cubes are in a line. Turn the Podium on its side: where is its fourth cube?"
        )

    def result_line(self, scene: Scene[View], seat: Seat) -> str:
        return scene.words.plural("{n} point", "{n} points", scene.view.scores[seat])

    def why_it_ended(self, scene: Scene[View]) -> str:
        view = scene.view
        return "⌛ " + stalemate(view, scene.words) if view.is_stalemate else ""

    def headline(self, scene: Scene[View]) -> str | None:
        return "🤝 " + scene.words("A draw!") if len(scene.view.winners) == 2 else None


def _claim_panel(scene: Scene[View], panel: Panel, actions: tuple[Move | Call, ...]) -> Panel:
    """For actions that differ only in the shape that they claim."""
    assert scene.seat is not None
    view, words, cubes = scene.view, scene.words, list(scene.view.cubes)
    if isinstance(move := actions[0], Move):
        cubes[scene.seat] = moved(cubes[scene.seat], move.source, move.target)
    claims: dict[Action, Claimed] = {}
    unclaimed = None
    for action in actions:
        if claim := action.claim if isinstance(action, Move) else action:
            card = CARDS[claim.card]
            claims[action] = Claimed(card, claim.cells, card not in view.public)
        else:
            unclaimed = action
    claims = dict(sorted(claims.items(), key=lambda item: -item[1].card.points))
    is_all_drawn = len(claims) <= MOST_DRAWN
    note = words("Your rival sees nothing yet.") if is_all_drawn else words("The list has more choices.")
    return replace(
        panel,
        picture=choices_picture(tuple(cubes), tuple(claims.values()), words),
        news=lines(words("You can claim a shape."), note),
        ask=words("**Now, or keep it for later?**") if unclaimed else words("**Claim one shape.**"),
        controls=controls.claim_controls(scene, claims, unclaimed),
    )
