"""Primary on Discord."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.games.primary.lessons import pages
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Pick, Scene, Setting
from cogs.screens.screen import Button, Row, rows
from cogs.screens.text import counted, lines, listing, small
from engines.contract import Seat
from engines.primary import puzzles
from engines.primary.computer import PLAYERS
from engines.primary.geometry import CENTRE
from engines.primary.notation import PASS, Action, Move, write_action
from engines.primary.position import Challenge, Piece, Step
from engines.primary.rules import Game, Primary
from render.picture import Picture
from render.primary.preview import lettered, preview_picture
from render.primary.table import cover_picture, crown_countdown, table_picture
from words import Words

_MARKS = ("🟦", "🟪", "🟨")


class PrimaryPresenter(GamePresenter[Game]):
    engine = Primary()
    older_engines = (Primary(version=1),)
    computer_players = PLAYERS
    title = "Primary"
    tagline = "A duel of rock-paper-scissors triangles."
    minutes = 15
    practice = staticmethod(puzzles.practice)
    daily = staticmethod(puzzles.daily)
    credit = (
        "An unofficial adaptation of the game by Fernanda de Uriarte and Manuel Harari. "
        "The board, the starting places and the crown are ours."
    )
    settings = (
        Setting(
            "hide_outcomes",
            "Preview",
            (
                Choice("shows outcomes", False, "It says what each move captures or loses."),
                Choice("hides outcomes", True, "For experts: work them out yourself."),
            ),
        ),
    )

    def cover(self, words: Words) -> Picture:
        return cover_picture()

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages()

    def panel(self, scene: Scene[Game]) -> Panel:
        position = scene.view.position
        picture = table_picture(position, scene.names, scene.live)
        panel = Panel(picture, _news(scene), _ask(scene), (_piece_buttons(scene),))
        drafted = self.drafted(scene)
        return _preview(scene, panel, _piece_of(scene, drafted[0])) if drafted else panel

    def picks(self, scene: Scene[Game], action: Action) -> tuple[Pick, ...]:
        return () if action == PASS else (Pick(str(_piece_of(scene, action).number)),)

    def name_action(self, scene: Scene[Game], action: Action) -> str:
        position = scene.view.position
        for piece in position.pieces_of(position.mover):
            for letter, step in lettered(position, piece).items():
                if Move.of(step) == action:
                    return f"Tap piece {piece.number}, then {letter}"
        return "Pass"

    def result_line(self, scene: Scene[Game], seat: Seat) -> str:
        position = scene.view.position
        pieces = position.pieces_of(seat)
        if not pieces:
            return "no pieces left"
        centre = sum(piece.cell in CENTRE for piece in pieces)
        by_crown = position.quiet >= position.quiet_limit
        crown = f", {centre} on the centre{', and the crown' * (seat == position.crown)}" if by_crown else ""
        return counted(len(pieces), "piece") + crown


def _piece_of(scene: Scene[Game], move: Move) -> Piece:
    return next(piece for piece in scene.view.position.pieces if piece.cell == move.source)


def _piece_buttons(scene: Scene[Game]) -> Row:
    position = scene.view.position
    if scene.seat is not None and not scene.my_turn:
        return ()
    movable = {piece.number: bool(position.steps(piece)) for piece in position.pieces_of(position.mover)}
    if not any(movable.values()):
        return (Button("Pass", scene.move_id(PASS), ButtonStyle.primary),)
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
    position, outcomes = scene.view.position, not scene.options.hide_outcomes

    def button(letter: str, step: Step) -> Button:
        control = scene.move_id(write_action(Move.of(step)))
        if not outcomes or not (step.captured or step.falls):
            return Button(letter, control, ButtonStyle.primary)
        style = ButtonStyle.danger if step.falls else ButtonStyle.success
        return Button(letter, control, style, "💥" if step.captured else "🪦")

    moves = rows((button(*move) for move in lettered(position, piece).items()), 4)
    return replace(
        panel,
        picture=preview_picture(position, piece, outcomes),
        news="",
        ask=f"**Tap a letter** to move piece {piece.number}, or another number.",
        controls=(*moves, *panel.controls),
        beside_more=(Button("Back", scene.pick_id("")),),
    )


def _news(scene: Scene[Game]) -> str:
    position = scene.view.position
    if position.passer is not None:
        return f"{scene.name(position.passer)} had no move and passed."
    if (last := position.last) is None:
        return listing(f"{_MARKS[seat]} {scene.name(seat)}" for seat in range(position.seats)) + " are ready."
    emptied = {piece.seat for piece in (*last.captured, last.after) if not position.pieces_of(piece.seat)}
    return lines(
        f"{_MARKS[last.after.seat]} {scene.name(last.after.seat)} turned piece {last.after.number} "
        f"on its {last.corner.name.lower()}.",
        *(_challenge(scene, challenge) for challenge in last.challenges),
        *(f"No pieces are left for {scene.name(seat)}." for seat in sorted(emptied)),
    )


def _challenge(scene: Scene[Game], challenge: Challenge) -> str:
    corners = ", ".join(
        f"{own.name} {('=', '>', '<')[own.against(other)]} {other.name}".lower()
        for own, other in challenge.corners
    )
    result = ("🤝 It ties with", "💥 It captures", "🪦 It falls to")[challenge.verdict]
    return f"{result} {_MARKS[challenge.rival.seat]} {challenge.rival.number} ({corners})."


def _ask(scene: Scene[Game]) -> str:
    position = scene.view.position
    mover = f"{_MARKS[position.mover]} {scene.name(position.mover)}"
    if scene.seat is not None and not scene.my_turn:
        ask = f"Waiting for {mover}."
    elif position.must_challenge:
        ask = f"{mover}: the crown must challenge now. Tap a piece to see where it can."
    elif any(map(position.steps, position.pieces_of(position.mover))):
        ask = f"{mover}: tap a piece to see where it can go."
    else:
        ask = f"{mover}: no piece can move, so pass."
    left = crown_countdown(position)
    crown = (
        f"👑 {scene.name(position.crown)}: the crown wins in {counted(left, 'move')} without a capture."
        if left
        else ""
    )
    return lines(ask, small(crown))
