"""The whole picture: the dice above the card, and the score below it."""

from dataclasses import replace

from engines.figure.components import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CARDS_TO_WIN,
    DUEL_TIME,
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
from render.figure.figures import PAINTS, figure_sprite
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import picture_names
from render.picture import Picture

_LEFT, _RIGHT = theme.MARGIN, theme.WIDTH - theme.MARGIN
_DICE_TOP, _DIE_HEIGHT = 80, 92
_CARD_TOP = _DICE_TOP + _DIE_HEIGHT + 10
_FOOT = _CARD_TOP + CARD_HEIGHT + 10
_ROW = 56
_GLIMPSE = 4
"""How many times smaller the previous card is shown."""

_QUESTIONS = {
    Question.ONCE: ("Once", "just one of its kind"),
    Question.MISSING: ("Missing", "not on the card"),
    Question.MOST: ("Most", "top colour + top shape"),
}


def table_picture(view: View, names: tuple[str, ...]) -> Picture:
    # Taps and times stay out, so the card is drawn once, ahead of its reveal, and not sent again.
    view = replace(view, takes=(), dealt_at=0)
    return Picture(_paint, (view, names), _describe(view, names))


def cover_picture() -> Picture:
    return Picture(_paint_cover, (), "Figure: circles, squares and hearts in red, yellow and blue.")


def question(die: Die) -> str:
    if isinstance(die, Question):
        return {
            Question.ONCE: "Which figure is there just once?",
            Question.MISSING: "Which figure is missing?",
            Question.MOST: "Which figure has the commonest colour and the commonest shape?",
        }[die]
    return f"How many are {die}?" if isinstance(die, Colour) else f"How many {die}s?"


def _paint(view: View, real_names: tuple[str, ...]) -> Canvas:
    names = picture_names(real_names)
    result = view.last if view.phase is Phase.RESULT else None
    if not view.mode.has_rounds:
        foot = CARD_HEIGHT // _GLIMPSE + 8
    else:
        foot = _ROW * (len(names) if result and len(names) <= 4 else (len(names) + 1) // 2)
    canvas = Canvas.table(_FOOT + foot + 16)
    title = _title(view, tuple(map(parts.short, names)))
    parts.heading(canvas, "Figure", title, "", theme.GOLD if view.winners else theme.CREAM)
    _dice(canvas, view.dice, result.card if result else None)
    if result:
        draw_answers(canvas, result.card, result.dice, _LEFT, _CARD_TOP)
    elif view.card:
        draw_card(canvas, view.card, _LEFT, _CARD_TOP)
    else:
        canvas.paste(card_back(), _LEFT, _CARD_TOP)
    if view.mode.has_rounds:
        _scores(canvas, view, names, result)
    else:
        _tokens(canvas, view, names)
    return canvas


def _title(view: View, names: tuple[str, ...]) -> str:
    if view.mode is Mode.SOLO:
        time = f"{view.time_spent / 1000:.2f} s"
        return f"All nine in {time}!" if view.scores == (TOKENS,) else f"Card {view.round} · {time}"
    if view.winners:
        return f"{names[view.winners[0]]} wins!" if len(view.winners) == 1 else "A draw!"
    if view.mode is Mode.DUEL:
        minutes, seconds = divmod(-((view.time_spent - DUEL_TIME) // 1000), 60)
        return f"Card {view.round} · {minutes}:{seconds:02} left"
    if view.phase is Phase.RESULT and view.last:
        scorers = " and ".join(names[seat] for seat in view.last.scorers)
        return f"{scorers} score{'s' * (len(view.last.scorers) == 1)}!" if scorers else "Nobody scores"
    return "The final!" if view.final else f"Round {view.round}"


def _dice(canvas: Canvas, dice: tuple[Die, ...], answered: Card | None) -> None:
    """Equal dice ask one question, so they share a panel."""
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
            name, meaning = _QUESTIONS[die]
            canvas.text(name, left + 100, middle - 17, 40, theme.GOLD, heavy=True)
            canvas.text(meaning, left + 100, middle + 22, 26, width=width - 108)
        else:
            canvas.text(question(die), left + 104, middle, 46, theme.GOLD, heavy=True)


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


def _scores(canvas: Canvas, view: View, names: tuple[str, ...], result: Result | None) -> None:
    columns = 1 if result and len(names) <= 4 else 2
    width = (CARD_WIDTH + 8) // columns - 8
    takes = {take.seat: take for take in result.takes} if result else {}
    for seat, name in enumerate(names):
        left, top = _LEFT + seat % columns * (width + 8), _FOOT + seat // columns * _ROW
        y, right = top + 25, left + width - 12
        scored = bool(result and seat in result.scorers)
        canvas.seat_panel(left, top, width, _ROW - 6, scored)
        canvas.centre(
            sprites.crown(38) if seat in view.winners else parts.badge(seat, name, 36), left + 27, y
        )
        step = 26 if columns == 1 or not result else 15
        for card in range(CARDS_TO_WIN):
            pip = sprites.rounded(step - 4, 28, 4, theme.GOLD if card < view.scores[seat] else theme.SHADOW)
            canvas.centre(pip, right - step * (CARDS_TO_WIN - card - 0.5), y)
        right -= step * CARDS_TO_WIN + 8
        if take := takes.get(seat):
            right -= canvas.text(f"{take.time / 1000:.1f} s", right, y, 24, theme.MIST, align="right") + 26
            canvas.centre(sprites.disc(42, theme.CREAM), right, y)
            _answer(canvas, take.answer, right, y, 15, theme.INK)
            right -= 24
        ink = theme.CREAM if seat in view.racers else theme.MIST
        canvas.text(name, left + 52, y, 28, ink, width=right - left - 54)


def _tokens(canvas: Canvas, view: View, names: tuple[str, ...]) -> None:
    """Solo and the Duel never stop for a result, so the card before stays in a corner."""
    glimpse_width, height = CARD_WIDTH // _GLIMPSE, CARD_HEIGHT // _GLIMPSE
    left = _LEFT
    if view.last and view.phase is not Phase.RESULT:
        draw_answers(canvas, view.last.card, view.last.dice, left, _FOOT, _GLIMPSE)
        canvas.centre(
            sprites.disc(60, theme.CREAM, RINGS[0], 5), left + glimpse_width - 20, _FOOT + height - 26
        )
        answer = view.last.card.answer(view.last.dice[0])
        _answer(canvas, answer, left + glimpse_width - 20, _FOOT + height - 26, 19, theme.INK)
        left += glimpse_width + 20
    row = (height + 6) // len(names)
    for seat, name in enumerate(names):
        top, solo = _FOOT + seat * row, view.mode is Mode.SOLO
        canvas.panel(left, top, _RIGHT - left, row - 6)
        y = top + (row - 6) // 2
        if solo:
            canvas.text(f"{view.scores[seat]} of {TOKENS} tokens up", left + 18, top + 34, 32, heavy=True)
        else:
            canvas.centre(
                sprites.crown(42) if seat in view.winners else parts.badge(seat, name, 40), left + 30, y
            )
            canvas.text(name, left + 58, y, 28, width=_RIGHT - left - 380)
        step = (_RIGHT - left - 20) / TOKENS if solo else 34
        for token in range(TOKENS):
            # Stars, so that nothing beside the card looks like one of its figures.
            star = sprites.star(54 if solo else 34, theme.GOLD if token < view.scores[seat] else theme.SHADOW)
            canvas.centre(star, _RIGHT - 10 - step * (TOKENS - token - 0.5), y + 24 * solo)


def _paint_cover() -> Canvas:
    canvas = parts.cover("Figure", "Spot it first. Tap it fastest.")
    canvas.paste(sprites.rounded(728, 148, 26, theme.CREAM), 36, 124)
    for place, index in enumerate((0, 4, 8, 3, 7, 2, 6, 1, 5)):
        sprite = figure_sprite(
            FIGURES[index], 42 if place == 4 else 33, (place % 3 - 1) * 12, smiles=place == 4
        )
        canvas.centre(sprite, 88 + place * 78, 198 + (18 if place % 2 else -14))
    return canvas


def _describe(view: View, names: tuple[str, ...]) -> str:
    """Of an open card it says nothing, since that would give the answers away."""
    lines = [f"Figure. {_title(view, names).rstrip('!')}."]
    for die in dict.fromkeys(view.dice):
        answer = f" {view.card.answer(die)}." if view.card and view.phase is Phase.RESULT else ""
        lines.append(question(die) + answer.title())
    if view.phase is not Phase.RESULT:
        lines.append("The card is face up." if view.card else "The card is face down.")
    lines.append(", ".join(f"{name} {score}" for name, score in zip(names, view.scores, strict=True)) + ".")
    return "\n".join(lines)
