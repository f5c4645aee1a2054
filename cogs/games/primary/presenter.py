"""Primary on Discord."""

from cogs.games.primary import controls, review, status
from cogs.games.primary.lessons import pages
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Pick, Scene, Setting
from engines.computer import Advice
from engines.contract import Seat
from engines.primary import puzzles
from engines.primary.computer import PLAYERS, Reason, rate
from engines.primary.notation import PASS, Action, Move
from engines.primary.position import Piece
from engines.primary.rules import Game, Primary
from engines.puzzle import Goal
from engines.review import Reviewer
from render.picture import Picture
from render.primary.preview import preview_picture
from render.primary.table import cover_picture, table_picture
from render.primary.wording import TITLE, crown_decides, why_the_crown
from words import Words, mark

_REASONS = {
    Reason.NO_MOVE: mark("No piece can move."),
    # Translators: in these reasons for a hint, "it" is the advised move.
    Reason.WINS: mark("It wins, whatever your rival does."),
    Reason.TRADES: mark("It is a good trade."),
    Reason.CAPTURES: mark("It takes a piece."),
    Reason.TAKES_CROWN: mark("It gets the crown."),
    Reason.GAINS_CENTRE: mark("It goes to the centre, which helps to get the crown."),
    Reason.SAFEST: mark("It is your safest move."),
}


class PrimaryPresenter(GamePresenter[Game]):
    engine = Primary()
    older_engines = (Primary(version=1),)
    computer_players = PLAYERS
    reviewer = Reviewer(rate, seconds=0.6)
    seat_colours = ("#2cc3e3", "#f06bb8", "#ffe45c")
    title = TITLE
    tagline = mark("Rock, paper, scissors with triangles.")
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
                Choice(mark("shows results"), False, mark("It says what each move takes or loses.")),
                Choice(mark("hides results"), True, mark("For experts: work them out yourself.")),
            ),
        ),
    )

    def cover(self, words: Words) -> Picture:
        return cover_picture(words)

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages(words)

    def panel(self, scene: Scene[Game]) -> Panel:
        game, players, words = scene.view, scene.players, scene.words
        piece, table = controls.picked_piece(scene), table_picture(game, players, words, scene.live)
        outcomes = not scene.options.hide_outcomes
        return Panel(
            preview_picture(game.position, piece, players, outcomes, words) if piece else table,
            status.preview_key(scene, piece) if piece else status.news(scene),
            status.ask(scene, piece),
            (controls.piece_buttons(scene), *controls.move_buttons(scene, piece)),
            beside_more=(controls.back_button(scene),),
            without_controls=table,
        )

    def picks(self, scene: Scene[Game], action: Action) -> tuple[Pick, ...]:
        """Nothing is secret, so the preview takes the place of the board that was tapped."""
        return () if action == PASS else (Pick(str(_piece_of(scene, action).number), public=True),)

    def name_action(self, scene: Scene[Game], action: Action) -> str:
        if action == PASS:
            return controls.pass_label(scene)
        piece = _piece_of(scene, action)
        names = {Move.of(step): name for step, name in controls.move_names(scene, piece).items()}
        return scene.words("Tap piece {number}, then {letter}", number=piece.number, letter=names[action])

    def why(self, scene: Scene[Game], advice: Advice[Action]) -> str:
        assert isinstance(advice.why, Reason)
        return scene.words(_REASONS[advice.why])

    def show_moves(self, scene: Scene[Game], made: Action, better: Action) -> tuple[Picture, str, str]:
        return review.show_moves(scene, made, better)

    def why_better(self, scene: Scene[Game], made: Action, better: Action) -> str:
        return review.why_better(scene, made, better)

    def goal(self, scene: Scene[Game], goal: Goal) -> str:
        if goal.score is not None:
            return scene.words("Take a piece, and keep your own.")
        return scene.words.plural(
            "Win in {n} move: take all the other pieces.",
            "Win in {n} moves: take all the other pieces.",
            puzzles.WIN_IN,
        )

    def tip(self, scene: Scene[Game], goal: Goal) -> str:
        if goal.score is None:
            return ""
        return scene.words("Tap piece 1. A letter with 💥 takes a piece.")

    def why_it_ended(self, scene: Scene[Game]) -> str:
        position = scene.view.position
        if position.quiet < position.quiet_limit:
            return ""
        reason = why_the_crown(position, scene.briefly(position.crown), scene.words)
        return f"👑 {crown_decides(position, scene.words)} {reason}"

    def result_line(self, scene: Scene[Game], seat: Seat) -> str:
        return scene.words.plural("{n} piece", "{n} pieces", len(scene.view.position.pieces_of(seat)))


def _piece_of(scene: Scene[Game], move: Move) -> Piece:
    return next(piece for piece in scene.view.position.pieces if piece.cell == move.source)
