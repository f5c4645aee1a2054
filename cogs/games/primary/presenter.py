"""Primary on Discord."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.games.primary import status
from cogs.games.primary.lessons import pages
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Pick, Scene, Setting
from cogs.screens.screen import Button, Row, rows
from engines.computer import Advice
from engines.contract import Seat
from engines.primary import puzzles
from engines.primary.computer import PLAYERS, Reason
from engines.primary.geometry import CENTRE
from engines.primary.notation import PASS, Action, Move, write_action
from engines.primary.position import Piece, Step
from engines.primary.rules import Game, Primary
from engines.puzzle import Goal
from render.picture import Picture
from render.primary.preview import lettered, preview_picture
from render.primary.table import cover_picture, table_picture
from render.primary.wording import TITLE, crown_decides
from words import Words, mark

_REASONS = {
    Reason.NO_MOVE: mark("No piece can move."),
    # Translators: in these reasons for a hint, "it" is the advised move.
    Reason.WINS: mark("It wins, whatever the reply."),
    Reason.TRADES: mark("It is a trade worth making."),
    Reason.CAPTURES: mark("It captures a piece."),
    Reason.TAKES_CROWN: mark("It takes the crown."),
    Reason.GAINS_CENTRE: mark("It gains the centre, which counts towards the crown."),
    Reason.SAFEST: mark("Of all your moves, it stands up best to the replies."),
}


class PrimaryPresenter(GamePresenter[Game]):
    engine = Primary()
    older_engines = (Primary(version=1),)
    computer_players = PLAYERS
    title = TITLE
    tagline = mark("A duel of rock-paper-scissors triangles.")
    minutes = 15
    practice = staticmethod(puzzles.practice)
    daily = staticmethod(puzzles.daily)
    credit = mark(
        "An unofficial adaptation of the game by Fernanda de Uriarte and Manuel Harari. "
        "The board, the starting places and the crown are ours."
    )
    settings = (
        Setting(
            "hide_outcomes",
            mark("Preview"),
            (
                Choice(mark("shows outcomes"), False, mark("It says what each move captures or loses.")),
                Choice(mark("hides outcomes"), True, mark("For experts: work them out yourself.")),
            ),
        ),
    )

    def cover(self, words: Words) -> Picture:
        return cover_picture(words)

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages(words)

    def panel(self, scene: Scene[Game]) -> Panel:
        picture = table_picture(scene.view.position, scene.players, scene.words, scene.live)
        panel = Panel(picture, status.news(scene), status.ask(scene), (_piece_buttons(scene),))
        drafted = self.drafted(scene)
        return _preview(scene, panel, _piece_of(scene, drafted[0])) if drafted else panel

    def picks(self, scene: Scene[Game], action: Action) -> tuple[Pick, ...]:
        return () if action == PASS else (Pick(str(_piece_of(scene, action).number)),)

    def name_action(self, scene: Scene[Game], action: Action) -> str:
        if action == PASS:
            return _pass_label(scene)
        piece = _piece_of(scene, action)
        letters = {Move.of(step): letter for letter, step in lettered(scene.view.position, piece).items()}
        return scene.words("Tap piece {number}, then {letter}", number=piece.number, letter=letters[action])

    def why(self, scene: Scene[Game], advice: Advice[Action]) -> str:
        assert isinstance(advice.why, Reason)
        return scene.words(_REASONS[advice.why])

    def goal(self, scene: Scene[Game], goal: Goal) -> str:
        if goal.score is not None:
            return scene.words("Capture a piece, and keep your own.")
        return scene.words.plural(
            "Win in {n} move: capture all of your rival's pieces, whatever they do.",
            "Win in {n} moves: capture all of your rival's pieces, whatever they do.",
            puzzles.WIN_IN,
        )

    def tip(self, scene: Scene[Game], goal: Goal) -> str:
        if goal.score is None:
            return ""
        return scene.words(
            "Tap piece 1. The preview says what each landing place brings, and 💥 marks a capture."
        )

    def why_it_ended(self, scene: Scene[Game]) -> str:
        position = scene.view.position
        if position.quiet < position.quiet_limit:
            return ""
        return f"👑 {crown_decides(position, scene.words)} {status.why_the_crown(scene)}"

    def result_line(self, scene: Scene[Game], seat: Seat) -> str:
        position, words = scene.view.position, scene.words
        pieces = position.pieces_of(seat)
        if not pieces:
            return words("no pieces left")
        if position.quiet < position.quiet_limit:
            return words.plural("{n} piece", "{n} pieces", len(pieces))
        centre = sum(piece.cell in CENTRE for piece in pieces)
        if seat == position.crown:
            return words.plural(
                "{n} piece, {centre} on the centre, and the crown",
                "{n} pieces, {centre} on the centre, and the crown",
                len(pieces),
                centre=centre,
            )
        return words.plural(
            "{n} piece, {centre} on the centre",
            "{n} pieces, {centre} on the centre",
            len(pieces),
            centre=centre,
        )


def _pass_label(scene: Scene[Game]) -> str:
    return scene.words.in_context("make no move", "Pass")


def _piece_of(scene: Scene[Game], move: Move) -> Piece:
    return next(piece for piece in scene.view.position.pieces if piece.cell == move.source)


def _piece_buttons(scene: Scene[Game]) -> Row:
    position = scene.view.position
    if scene.seat is not None and not scene.my_turn:
        return ()
    movable = {piece.number: bool(position.steps(piece)) for piece in position.pieces_of(position.mover)}
    if not any(movable.values()):
        return (Button(_pass_label(scene), scene.move_id(PASS), ButtonStyle.primary),)
    return tuple(
        Button(
            str(number),
            scene.pick_id(str(number)),
            ButtonStyle.secondary if scene.draft else ButtonStyle.primary,
            enabled=can_move and str(number) != scene.draft,
        )
        for number, can_move in movable.items()
    )


def _preview(scene: Scene[Game], panel: Panel, piece: Piece) -> Panel:
    """The panel while a piece is picked: its moves, each with a letter."""
    position, words, outcomes = scene.view.position, scene.words, not scene.options.hide_outcomes

    def button(letter: str, step: Step) -> Button:
        control = scene.move_id(write_action(Move.of(step)))
        if not outcomes or not (step.captured or step.falls):
            return Button(letter, control, ButtonStyle.primary)
        style = ButtonStyle.danger if step.falls else ButtonStyle.success
        return Button(letter, control, style, "💥" if step.captured else "🪦")

    moves = rows((button(*move) for move in lettered(position, piece).items()), 4)
    return replace(
        panel,
        picture=preview_picture(position, piece, outcomes, words),
        news="",
        ask=words("**Tap a letter** to move piece {number}, or another number.", number=piece.number),
        controls=(*moves, *panel.controls),
        beside_more=(Button(words.in_context("drop a half-made move", "Back"), scene.pick_id("")),),
    )
