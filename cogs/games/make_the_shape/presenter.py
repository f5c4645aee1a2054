"""Make the Shape on Discord."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.games.make_the_shape.lessons import pages
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Pick, Scene, Setting
from cogs.screens.refusals import Explained
from cogs.screens.screen import Button, Entry, Menu, Row, menus, rows
from cogs.screens.text import counted, lines, listing, small
from engines.contract import Refusal, Seat
from engines.make_the_shape import puzzles
from engines.make_the_shape.actions import Action, Call, Move, write
from engines.make_the_shape.components import BOARD, CELL_NAMES, SIDE, Cell, Options, Throw
from engines.make_the_shape.computer import PLAYERS
from engines.make_the_shape.moves import moved, steps
from engines.make_the_shape.rules import CARDS, MakeTheShape
from engines.make_the_shape.view import Claimed, View
from render.make_the_shape.choices import choices_picture
from render.make_the_shape.table import cover_picture, quiet_warning, table_picture
from render.picture import Picture
from words import Words

_CUBES = ("🟥", "🔷")
_EMPTY = "▫️"
_ARROWS = {1: "➡️", -1: "⬅️", SIDE: "⬇️", -SIDE: "⬆️"}
_THROWS = {Throw.ROCK: "✊", Throw.PAPER: "✋", Throw.SCISSORS: "✌️"}
_BACK, _CALL = "back", "call"
_AS_BUTTONS = 8


def _challenge(field: str, title: str, usual: str, harder: str) -> Setting:
    return Setting(field, title, (Choice(usual, False), Choice(harder, True)))


class MakeTheShapePresenter(GamePresenter[View]):
    engine = MakeTheShape()
    older_engines = (MakeTheShape(version=1),)
    computer_players = PLAYERS
    title = "Make the Shape"
    tagline = "Build shapes from cubes, one of them a secret."
    minutes = 25
    practice = staticmethod(puzzles.practice)
    daily = staticmethod(puzzles.daily)
    night_options = Options(goal=20)
    credit = (
        "An unofficial adaptation of the game by JAM Games. "
        "The board, the cards and the stalemate rule are ours."
    )
    secret = "My shape"
    back = _BACK
    settings = (
        Setting(
            "goal", "Play to", (Choice("20 (short)", 20), Choice("40", 40), Choice("60 (more points)", 60))
        ),
        _challenge("spotting", "Shapes", "found for you", "spot it yourself"),
        _challenge("fewer_cubes", "Cubes", "12 each", "fewer, 8 each"),
        _challenge("high_cards", "Deck", "all cards", "only high cards"),
        _challenge("secrets_only", "Public shapes", "three", "none, secrets only"),
    )

    def cover(self, words: Words) -> Picture:
        return cover_picture()

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages()

    def panel(self, scene: Scene[View]) -> Panel:
        view, drafted = scene.view, self.drafted(scene)
        page = None if scene.seat is None else view.secrets_claimed[scene.seat]  # A new secret is a new DM.
        panel = Panel(
            table_picture(view, scene.names), _news(scene), _ask(scene), (), news_below=True, page=page
        )
        if view.mover is None:
            return replace(panel, controls=(_throw_buttons(scene),))
        if drafted and scene.draft == _CALL:
            return replace(
                panel, ask="**Which card do you call?** One call a turn.", controls=_card_buttons(scene)
            )
        if drafted and _lifted(scene) is None:
            return _choice_panel(scene, panel, drafted)
        call = (Button("Call", scene.pick_id(_CALL), ButtonStyle.primary),) if view.options.spotting else ()
        return replace(panel, controls=_cell_buttons(scene, view.mover), beside_more=call)

    def picks(self, scene: Scene[View], action: Action) -> tuple[Pick, ...]:
        if isinstance(action, Throw):
            return ()
        if isinstance(action, Call):
            return Pick(_CALL), Pick(write(Call(action.card)), final=True)
        landing = Pick(write(Move(action.source, action.target)), final=True)
        return (landing,) if action.source is None else (Pick(_lift(action.source), public=True), landing)

    def refuse_pick(self, scene: Scene[View], choice: str) -> Refusal:
        if choice == _CALL:
            return Explained("You have made this turn's call. You can call again on your next turn.")
        return super().refuse_pick(scene, choice)

    def name_action(self, scene: Scene[View], action: Action) -> str:
        if isinstance(action, Throw):
            return f"Throw {action}"
        if isinstance(action, Call):
            return f"Call {CARDS[action.card].name}"
        target = CELL_NAMES[action.target]
        move = (
            f"Place on {target}"
            if action.source is None
            else f"Slide {CELL_NAMES[action.source]} to {target}"
        )
        return f"{move} and claim {CARDS[action.claim.card].name}" if action.claim else move

    def result_line(self, scene: Scene[View], seat: Seat) -> str:
        return counted(scene.view.scores[seat], "point")

    def headline(self, scene: Scene[View]) -> str | None:
        return "🤝 A draw!" if len(scene.view.winners) == 2 else None


def _throw_buttons(scene: Scene[View]) -> Row:
    enabled = scene.seat is None or scene.my_turn
    return tuple(
        Button(throw.title(), scene.move_id(throw), emoji=_THROWS[throw], enabled=enabled) for throw in Throw
    )


def _lift(cell: Cell) -> str:
    return f"lift {CELL_NAMES[cell]}"


def _lifted(scene: Scene[View]) -> Cell | None:
    """The cube that the mover has picked up to slide."""
    return next((cell for cell in BOARD if _lift(cell) == scene.draft), None)


def _cell_buttons(scene: Scene[View], mover: Seat) -> tuple[Row, ...]:
    """They follow from what is public alone, so no button tells what a move would make."""
    view, lifted = scene.view, _lifted(scene)
    possible = steps(view.cubes[mover], view.cubes[1 - mover], view.options.cubes)
    usable = scene.seat is None or scene.my_turn

    def button(cell: Cell) -> Button:
        owner = next((seat for seat, cubes in enumerate(view.cubes) if cubes >> cell & 1), None)
        if owner is not None:
            movable = usable and owner == mover and any(source == cell for source, _ in possible)
            choice = _BACK if cell == lifted else _lift(cell)
            style = ButtonStyle.primary if cell == lifted else ButtonStyle.secondary
            return Button("", scene.pick_id(choice), style, _CUBES[owner], movable)
        if lifted is not None and (lifted, cell) in possible:
            return Button(
                "", scene.pick_id(write(Move(lifted, cell))), ButtonStyle.success, _ARROWS[cell - lifted]
            )
        placeable = usable and lifted is None and (None, cell) in possible
        return Button("", scene.pick_id(CELL_NAMES[cell]), emoji=_EMPTY, enabled=placeable)

    return rows(map(button, BOARD), SIDE)


def _card_buttons(scene: Scene[View]) -> tuple[Row, ...]:
    """All of the player's cards look alike here, made or not."""
    assert scene.seat is not None
    cards = (
        Button(card.name, scene.pick_id(write(Call(card.id))), ButtonStyle.primary)
        for card in scene.view.cards(scene.seat)
    )
    return rows([*cards, Button("Back", scene.pick_id(_BACK))], 2)


def _choice_panel(scene: Scene[View], panel: Panel, choices: tuple[Move | Call, ...]) -> Panel:
    assert scene.seat is not None
    view, cubes = scene.view, list(scene.view.cubes)
    claims: dict[str, Claimed] = {}
    others = []
    for action in choices:
        if isinstance(action, Move):
            cubes[scene.seat] = moved(view.cubes[scene.seat], action.source, action.target)
        if claim := action.claim if isinstance(action, Move) else action:
            card = CARDS[claim.card]
            claims[write(action)] = Claimed(card, claim.cells, card not in view.public)
        else:
            others.append(Button("Keep it secret", scene.move_id(write(action))))
    entries = [
        Entry(f"{number}: {one.card.name} +{one.card.points}", text)
        for number, (text, one) in enumerate(claims.items(), start=1)
    ]
    controls: tuple[Row | Menu, ...]
    if len(entries) <= _AS_BUTTONS:
        controls = rows((Button(e.label, scene.move_id(e.value), ButtonStyle.success) for e in entries), 2)
    else:
        controls = menus(scene.move_id(""), "Claim a shape", entries)
    return replace(
        panel,
        picture=choices_picture(tuple(cubes), tuple(claims.values())),
        ask="**Claim one shape.**" if not others else "**Claim your secret, or keep it for later?**",
        controls=(*controls, (*others, Button("Back", scene.pick_id(_BACK)))),
    )


def _news(scene: Scene[View]) -> str:
    view, last = scene.view, scene.view.last
    if last is None:
        thrown = [f"{scene.name(seat)} threw {_THROWS[throw]}" for seat, throw in enumerate(view.last_throws)]
        if not thrown:
            return "Rock, paper, scissors settles who starts."
        tie = view.last_throws[0] == view.last_throws[1]
        return f"{listing(thrown)}.{(' A tie!' if view.mover is None else ' A lot decided.') if tie else ''}"
    if last.claimed:
        card = last.claimed.card
        kind = "the secret " if last.claimed.was_secret else ""
        told = f"made {kind}**{card.name}** for {counted(card.points, 'point')}! ✨"
    else:
        path = write(Move(last.source, last.target)).replace("-", " to ")
        told = f"placed a cube on {path}." if last.source is None else f"slid {path}."
    return lines(
        f"{_CUBES[last.seat]} {scene.name(last.seat)} {told}",
        f"{scene.name(1 - last.seat)} had no move and passed." if last.rival_passed else "",
        "The board is cleared, and the public shapes are new." if last.cleared else "",
    )


def _ask(scene: Scene[View]) -> str:
    view = scene.view
    if view.mover is None:
        waiting = [scene.name(seat) for seat in scene.prompt.waiting]
        return f"{listing(waiting)}: pick one. It stays hidden until both have picked." if waiting else ""
    if scene.seat is not None and not scene.my_turn:
        ask = f"Waiting for {scene.name(view.mover)}."
    elif _lifted(scene) is not None:
        ask = (
            f"{_CUBES[view.mover]} {scene.name(view.mover)}: tap an arrow, or the cube again to put it down."
        )
    else:
        place = "an empty cell to place, or " if view.stock(view.mover) else ""
        ask = f"{_CUBES[view.mover]} {scene.name(view.mover)}: tap {place}a cube of yours to slide."
    warning = quiet_warning(view)
    return lines(ask, _own_call(scene), small(f"{warning}, unless a shape is claimed." if warning else ""))


def _own_call(scene: Scene[View]) -> str:
    view = scene.view
    if view.called is None or (not scene.my_turn and view.last and view.last.claimed):
        return ""
    outcome = "It is yours if this move makes it." if scene.my_turn else "Your move did not make it."
    return f"You called **{CARDS[view.called].name}**. {outcome}"
