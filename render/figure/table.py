"""The whole picture: the dice above the card, and the score below it."""

import math
from collections.abc import Sequence
from dataclasses import replace

from engines.figure.components import (
    CARD_HEIGHT,
    CARD_WIDTH,
    FIGURES,
    PASS,
    TOKENS,
    Answer,
    Card,
    Colour,
    Die,
    Figure,
    Mode,
    Question,
    Shape,
)
from engines.figure.view import Phase, Result, View
from render.figure.card import RINGS, card_back, draw_answers, draw_card
from render.figure.description import card_in_words, describe
from render.figure.figures import PAINTS, figure_sprite
from render.figure.wording import TITLE, die_meaning, die_name, question, status
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable, plain_names
from render.picture import Picture
from words import Words
from words.times import stopwatch

_LEFT, _RIGHT = theme.MARGIN, theme.WIDTH - theme.MARGIN
EDGE, GAP = 18, 8
_DIE_HEIGHT = 80
CARD_TOP = EDGE + _DIE_HEIGHT + GAP
_FOOT = CARD_TOP + CARD_HEIGHT + GAP
_ROW = 44
"""From one row of players to the next."""
_BANNER = 96


def table_picture(view: View, players: Sequence[ShownPlayer], words: Words, table_id: str = "") -> Picture:
    """The table's id only decides the order in which the picture's words list the card."""
    # Taps and times stay out, so the card is drawn once, ahead of its reveal, and not sent again.
    view = replace(view, takes=(), dealt_at=0)
    names = plain_names(players)
    in_words = describe(view, names, words, card_in_words(view, table_id, words))
    return Picture(_paint, (view, tuple(players), words), describe(view, names, words), in_words)


def closing_picture(view: View, players: Sequence[ShownPlayer], words: Words) -> Picture:
    """The last card and who scored on it, which leaves room on a phone for the list of results."""
    if view.last is None:
        return cover_picture(words)
    alt = describe(replace(view, phase=Phase.RESULT), plain_names(players), words)
    scoring = tuple(take for take in view.last.takes if take.seat in view.last.scorers)
    return Picture(_paint_closing, (replace(view.last, takes=scoring), tuple(players), words), alt)


def cover_picture(words: Words) -> Picture:
    return Picture(
        _paint_cover, (words,), words("Figure: circles, squares and hearts in red, yellow and blue.")
    )


def _paint(view: View, players: Sequence[ShownPlayer], words: Words) -> Canvas:
    """Its height depends only on the mode and the number of players, so the controls under it stay put."""
    players = drawable(players, words)
    result = view.last if view.phase is Phase.RESULT else None
    rows = math.ceil(len(players) / _columns(players)) if view.mode.has_rounds else len(players)
    canvas = Canvas.table(_FOOT + rows * _ROW + EDGE - 4)
    draw_dice(canvas, view.dice, result.card if result else None, words)
    if result:
        draw_answers(canvas, result.card, result.dice, _LEFT, CARD_TOP, words)
    elif view.result:
        _banner(canvas, words)
        _last_card(canvas, view.result, players, CARD_TOP + _BANNER + 14, words)
    elif view.card:
        draw_card(canvas, view.card, _LEFT, CARD_TOP)
    else:
        canvas.paste(card_back(words), _LEFT, CARD_TOP)
    if view.mode.has_rounds:
        _points(canvas, view, players)
    else:
        _stars(canvas, view, players, words)
    return canvas


def _paint_closing(result: Result, players: Sequence[ShownPlayer], words: Words) -> Canvas:
    rows = math.ceil(len(result.takes) / 2)
    canvas = Canvas.table(2 * EDGE + CARD_HEIGHT // 2 + GAP + rows * _ROW)
    _last_card(canvas, result, drawable(players, words), EDGE + 4, words)
    return canvas


def _banner(canvas: Canvas, words: Words) -> None:
    canvas.panel(_LEFT, CARD_TOP, CARD_WIDTH, _BANNER, theme.RED)
    x, y = _LEFT + CARD_WIDTH / 2, CARD_TOP + _BANNER / 2
    canvas.text(words("Next card in 3, 2, 1…"), x, y, 54, align="centre", width=CARD_WIDTH - 32, heavy=True)


def _last_card(
    canvas: Canvas, result: Result, players: Sequence[ShownPlayer], top: int, words: Words
) -> None:
    """With its answers, and at half size, so that nobody takes it for the card that the dice ask about."""
    draw_answers(canvas, result.card, result.dice, _LEFT, top, words, shrink=2)
    left = _LEFT + CARD_WIDTH // 2 + 24
    # Translators: The card before this one, not the final card.
    canvas.text(words("The last card"), left, top + 24, 34, theme.MIST, width=_RIGHT - left, heavy=True)
    for place, die in enumerate(dict.fromkeys(result.dice)):
        x, y = left + 54, top + 112 + 118 * place
        canvas.centre(sprites.disc(108, theme.CREAM, RINGS[place], 9), x, y)
        _answer(canvas, result.card.answer(die), x, y, 34, theme.INK)
        canvas.text(die_name(die, words), x + 70, y, 40, width=_RIGHT - x - 70, heavy=True)
    _takes(canvas, result, players, top + CARD_HEIGHT // 2 + 4, words)


def _takes(canvas: Canvas, result: Result, players: Sequence[ShownPlayer], top: int, words: Words) -> None:
    """Who answered what, fastest first."""
    width = (CARD_WIDTH - GAP) // 2
    right = [result.card.answer(die) for die in result.dice]
    for place, take in enumerate(result.takes):
        left, y = _LEFT + place % 2 * (width + GAP), top + place // 2 * _ROW + _ROW // 2
        if take.answer in right:
            canvas.centre(sprites.tick(30), left + 18, y)
        elif take.answer != PASS:
            canvas.centre(sprites.cross(24, theme.CORAL), left + 18, y)
        canvas.centre(sprites.disc(42, theme.CREAM), left + 60, y)
        _answer(canvas, take.answer, left + 60, y, 16, theme.INK)
        time = stopwatch(take.time, words, places=1)
        used = canvas.text(time, left + width - 10, y, 26, theme.MIST, align="right")
        ink = theme.GOLD if take.seat in result.scorers else theme.CREAM
        canvas.text(players[take.seat].name, left + 90, y, 28, ink, width=width - 108 - used)


def draw_dice(canvas: Canvas, dice: tuple[Die, ...], answered: Card | None, words: Words) -> None:
    """A panel for each different die, with its answer in place of its face once the card is `answered`."""
    different = tuple(dict.fromkeys(dice))
    width = (CARD_WIDTH + GAP) // len(different) - GAP
    for place, die in enumerate(different):
        left, middle = _LEFT + place * (width + GAP), EDGE + _DIE_HEIGHT // 2
        canvas.panel(left, EDGE, width, _DIE_HEIGHT, theme.SHADOW)
        if answered:
            canvas.centre(sprites.disc(78, theme.CREAM, RINGS[place], 7), left + 42, middle)
            _answer(canvas, answered.answer(die), left + 42, middle, 25, theme.INK)
        else:
            die_face(canvas, die, left + 42, middle)
        x, room = left + 88, width - 94
        if isinstance(die, Question):
            canvas.text(die_name(die, words), x, middle - 17, 38, theme.GOLD, width=room, heavy=True)
            canvas.text(die_meaning(die, words), x, middle + 19, 28, width=room)
        else:
            canvas.text(question(die, words), x, middle, 46, theme.GOLD, width=room, heavy=True)


def die_face(canvas: Canvas, die: Die, x: int, y: int) -> None:
    canvas.centre(sprites.slab(68, 70, theme.CREAM, theme.SAND), x, y)
    if isinstance(die, Colour):
        canvas.centre(sprites.tilted(sprites.rounded(54, 22, 11, PAINTS[die][0]), 30), x, y - 3)
    elif isinstance(die, Shape):
        canvas.centre(sprites.silhouette(figure_sprite(Figure(Colour.RED, die), 24), theme.INK), x, y - 3)
    elif die is Question.MOST:
        canvas.centre(sprites.crown(54, theme.INK), x, y - 4)
    else:
        count = "1" if die is Question.ONCE else "0"
        canvas.text(f"{count}\N{MULTIPLICATION SIGN}", x, y - 3, 42, theme.INK, align="centre", heavy=True)


def _answer(canvas: Canvas, answer: Answer, x: float, y: float, radius: int, ink: str) -> None:
    if isinstance(answer, Figure):
        canvas.centre(figure_sprite(answer, radius), x, y)
    else:
        canvas.text(
            "-" if answer == PASS else str(answer), x, y, radius * 8 // 5, ink, align="centre", heavy=True
        )


def _columns(players: Sequence[ShownPlayer]) -> int:
    """As few as fit everybody into two rows."""
    return max(2, math.ceil(len(players) / 2))


def _points(canvas: Canvas, view: View, players: Sequence[ShownPlayer]) -> None:
    columns = _columns(players)
    width = (CARD_WIDTH + 4) // columns - 4
    for seat, player in enumerate(players):
        left, top = _LEFT + seat % columns * (width + 4), _FOOT + seat // columns * _ROW
        y, right = top + _ROW // 2 - 2, left + width
        canvas.seat_panel(left, top, width, _ROW - 4, bool(view.result and seat in view.result.scorers))
        ink = theme.CREAM if seat in view.racers else theme.MIST
        canvas.text(player.name, left + 10, y, 28, ink, width=width - 66)
        canvas.text(str(view.scores[seat]), right - 32, y, 30, theme.GOLD, align="right", heavy=True)
        canvas.centre(sprites.star(24, theme.GOLD), right - 19, y)


def _stars(canvas: Canvas, view: View, players: Sequence[ShownPlayer], words: Words) -> None:
    """The nine points of Solo and the Duel: stars, so that nothing beside the card looks like a figure."""
    step = 42
    for seat, player in enumerate(players):
        top = _FOOT + seat * _ROW
        y = top + _ROW // 2 - 2
        canvas.seat_panel(_LEFT, top, CARD_WIDTH, _ROW - 4, seat in view.winners)
        label = status(view, [player.name], words) if view.mode is Mode.SOLO else player.name
        canvas.text(label, _LEFT + 16, y, 30, width=CARD_WIDTH - TOKENS * step - 36)
        for point in range(TOKENS):
            star = sprites.star(36, theme.GOLD if point < view.scores[seat] else theme.SHADOW)
            canvas.centre(star, _RIGHT - 10 - step * (TOKENS - point - 0.5), y)


def _paint_cover(words: Words) -> Canvas:
    canvas = parts.cover(words(TITLE), words("Spot it first. Tap it fastest."))
    canvas.paste(sprites.rounded(728, 148, 26, theme.CREAM), 36, 124)
    for place, index in enumerate((0, 4, 8, 3, 7, 2, 6, 1, 5)):
        sprite = figure_sprite(
            FIGURES[index], 42 if place == 4 else 33, (place % 3 - 1) * 12, smiles=place == 4
        )
        canvas.centre(sprite, 88 + place * 78, 198 + (18 if place % 2 else -14))
    return canvas
