"""The whole picture: the dice above the card, and the score below it."""

from collections.abc import Sequence
from dataclasses import replace

from engines.figure.components import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CARDS_TO_WIN,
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
from render.kit.names import ShownPlayer, drawable
from render.picture import Picture
from words import Words
from words.times import stopwatch

_LEFT, _RIGHT = theme.MARGIN, theme.WIDTH - theme.MARGIN
_DICE_TOP, _DIE_HEIGHT = 80, 92
_CARD_TOP = _DICE_TOP + _DIE_HEIGHT + 10
_FOOT = _CARD_TOP + CARD_HEIGHT + 10
_ROW = 56
_THUMBNAIL = 4
"""How many times smaller the previous card is shown."""


def table_picture(view: View, players: Sequence[ShownPlayer], words: Words, table_id: str = "") -> Picture:
    """The table's id only decides the order in which the picture's words list the card."""
    # Taps and times stay out, so the card is drawn once, ahead of its reveal, and not sent again.
    view = replace(view, takes=(), dealt_at=0)
    names = [player.name for player in players]
    in_words = describe(view, names, words, card_in_words(view, table_id, words))
    return Picture(_paint, (view, tuple(players), words), describe(view, names, words), in_words)


def cover_picture(words: Words) -> Picture:
    return Picture(
        _paint_cover, (words,), words("Figure: circles, squares and hearts in red, yellow and blue.")
    )


def _paint(view: View, players: Sequence[ShownPlayer], words: Words) -> Canvas:
    players = drawable(players, words)
    result = view.last if view.phase is Phase.RESULT else None
    if not view.mode.has_rounds:
        foot = CARD_HEIGHT // _THUMBNAIL + 8
    else:
        foot = _ROW * (len(players) if result and len(players) <= 4 else (len(players) + 1) // 2)
    canvas = Canvas.table(_FOOT + foot + 16)
    title = status(view, [parts.short(player.name) for player in players], words)
    parts.heading(canvas, words(TITLE), title, "", theme.GOLD if view.winners else theme.CREAM)
    _dice(canvas, view.dice, result.card if result else None, words)
    if result:
        draw_answers(canvas, result.card, result.dice, _LEFT, _CARD_TOP, words)
    elif view.result:
        _last_card(canvas, view.result, words)
    elif view.card:
        draw_card(canvas, view.card, _LEFT, _CARD_TOP)
    else:
        canvas.paste(card_back(words), _LEFT, _CARD_TOP)
    if view.mode.has_rounds:
        _scores(canvas, view, players, view.result, words)
    else:
        _tokens(canvas, view, players, words)
    return canvas


def _last_card(canvas: Canvas, result: Result, words: Words) -> None:
    """With its answers, and at half size, so that nobody takes it for the card that the dice ask about."""
    left, top, width = _LEFT + 16, _CARD_TOP + 196, CARD_WIDTH - 32
    canvas.panel(_LEFT, _CARD_TOP, CARD_WIDTH, 180, theme.RED)
    middle = _LEFT + CARD_WIDTH / 2
    canvas.text(words("Get ready!"), middle, _CARD_TOP + 62, 68, align="centre", width=width, heavy=True)
    canvas.text(
        words("The card turns up in 3, 2, 1…"), middle, _CARD_TOP + 132, 32, align="centre", width=width
    )
    canvas.text(words("The last card"), left, top + 40, 36, theme.MIST, width=width, heavy=True)
    draw_answers(canvas, result.card, result.dice, _LEFT, top + 84, words, shrink=2)
    for place, die in enumerate(dict.fromkeys(result.dice)):
        x, y = _LEFT + CARD_WIDTH // 2 + 84, top + 152 + 150 * place
        canvas.centre(sprites.disc(124, theme.CREAM, RINGS[place], 9), x, y)
        _answer(canvas, result.card.answer(die), x, y, 40, theme.INK)
        canvas.text(die_name(die, words), x + 78, y, 40, width=_RIGHT - x - 78, heavy=True)


def _dice(canvas: Canvas, dice: tuple[Die, ...], answered: Card | None, words: Words) -> None:
    """A panel for each different die, with its answer in place of its face once the card is `answered`."""
    different = tuple(dict.fromkeys(dice))
    width = (CARD_WIDTH + 10) // len(different) - 10
    for place, die in enumerate(different):
        left, middle = _LEFT + place * (width + 10), _DICE_TOP + _DIE_HEIGHT // 2
        canvas.panel(left, _DICE_TOP, width, _DIE_HEIGHT, theme.SHADOW)
        if answered:
            canvas.centre(sprites.disc(84, theme.CREAM, RINGS[place], 7), left + 50, middle)
            _answer(canvas, answered.answer(die), left + 50, middle, 27, theme.INK)
        else:
            _die_face(canvas, die, left + 50, middle)
        if isinstance(die, Question):
            canvas.text(
                die_name(die, words), left + 100, middle - 17, 40, theme.GOLD, width=width - 108, heavy=True
            )
            canvas.text(die_meaning(die, words), left + 100, middle + 22, 26, width=width - 108)
        else:
            canvas.text(
                question(die, words), left + 104, middle, 46, theme.GOLD, width=width - 112, heavy=True
            )


def _die_face(canvas: Canvas, die: Die, x: int, y: int) -> None:
    canvas.centre(sprites.slab(72, 76, theme.CREAM, theme.SAND), x, y)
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


def _scores(
    canvas: Canvas, view: View, players: Sequence[ShownPlayer], result: Result | None, words: Words
) -> None:
    columns = 1 if view.phase is Phase.RESULT and len(players) <= 4 else 2
    width = (CARD_WIDTH + 8) // columns - 8
    takes = {take.seat: take for take in result.takes} if result else {}
    for seat, player in enumerate(players):
        left, top = _LEFT + seat % columns * (width + 8), _FOOT + seat // columns * _ROW
        y, right = top + 25, left + width - 12
        scored = bool(result and seat in result.scorers)
        canvas.seat_panel(left, top, width, _ROW - 6, scored)
        canvas.centre(
            sprites.crown(38) if seat in view.winners else parts.player_badge(seat, player, 36), left + 27, y
        )
        step = 26 if columns == 1 or not result else 15
        for card in range(CARDS_TO_WIN):
            pip = sprites.rounded(step - 4, 28, 4, theme.GOLD if card < view.scores[seat] else theme.SHADOW)
            canvas.centre(pip, right - step * (CARDS_TO_WIN - card - 0.5), y)
        right -= step * CARDS_TO_WIN + 8
        if take := takes.get(seat):
            time = stopwatch(take.time, words, places=1)
            right -= canvas.text(time, right, y, 24, theme.MIST, align="right") + 26
            canvas.centre(sprites.disc(42, theme.CREAM), right, y)
            _answer(canvas, take.answer, right, y, 15, theme.INK)
            right -= 24
        ink = theme.CREAM if seat in view.racers else theme.MIST
        canvas.text(player.name, left + 52, y, 28, ink, width=right - left - 54)


def _tokens(canvas: Canvas, view: View, players: Sequence[ShownPlayer], words: Words) -> None:
    """Each player's tokens, and the previous card's answer, since Solo and the Duel never stop to show it."""
    card_width, height = CARD_WIDTH // _THUMBNAIL, CARD_HEIGHT // _THUMBNAIL
    left = _LEFT
    if view.last and view.phase is not Phase.RESULT:
        draw_answers(canvas, view.last.card, view.last.dice, left, _FOOT, words, _THUMBNAIL)
        canvas.centre(sprites.disc(60, theme.CREAM, RINGS[0], 5), left + card_width - 20, _FOOT + height - 26)
        answer = view.last.card.answer(view.last.dice[0])
        _answer(canvas, answer, left + card_width - 20, _FOOT + height - 26, 19, theme.INK)
        left += card_width + 20
    row = (height + 6) // len(players)
    for seat, player in enumerate(players):
        top, solo = _FOOT + seat * row, view.mode is Mode.SOLO
        canvas.panel(left, top, _RIGHT - left, row - 6)
        y = top + (row - 6) // 2
        if solo:
            progress = words("{number} of {total} tokens up", number=view.scores[seat], total=TOKENS)
            canvas.text(progress, left + 18, top + 34, 32, width=_RIGHT - left - 36, heavy=True)
        else:
            canvas.centre(
                sprites.crown(42) if seat in view.winners else parts.player_badge(seat, player, 40),
                left + 30,
                y,
            )
            canvas.text(player.name, left + 58, y, 28, width=_RIGHT - left - 380)
        step = (_RIGHT - left - 20) / TOKENS if solo else 34
        for token in range(TOKENS):
            # Stars, so that nothing beside the card looks like one of its figures.
            star = sprites.star(54 if solo else 34, theme.GOLD if token < view.scores[seat] else theme.SHADOW)
            canvas.centre(star, _RIGHT - 10 - step * (TOKENS - token - 0.5), y + 24 * solo)


def _paint_cover(words: Words) -> Canvas:
    canvas = parts.cover(words(TITLE), words("Spot it first. Tap it fastest."))
    canvas.paste(sprites.rounded(728, 148, 26, theme.CREAM), 36, 124)
    for place, index in enumerate((0, 4, 8, 3, 7, 2, 6, 1, 5)):
        sprite = figure_sprite(
            FIGURES[index], 42 if place == 4 else 33, (place % 3 - 1) * 12, smiles=place == 4
        )
        canvas.centre(sprite, 88 + place * 78, 198 + (18 if place % 2 else -14))
    return canvas
