"""Figure for a crowd: the welcome, a card, and its result, all of one height."""

from engines.chance import Chance
from engines.figure.components import CARD_HEIGHT, CARD_WIDTH, FIGURES, Question
from engines.figure.quiz import Asked
from render.crowd import Outcome, Scoring, draw_leaders, draw_scoring, draw_votes
from render.figure.card import draw_answers, draw_card
from render.figure.description import list_card
from render.figure.figures import figure_sprite
from render.figure.table import CARD_TOP, EDGE, GAP, die_face, draw_dice
from render.figure.wording import TITLE, answer_name, die_meaning, die_name, question
from render.kit import theme
from render.kit.canvas import Canvas
from render.picture import Picture
from words import Words

_HEIGHT = CARD_TOP + CARD_HEIGHT + EDGE + 4
_LEFT = theme.MARGIN


def welcome_picture(scoring: Scoring, words: Words) -> Picture:
    alt = "\n".join([words("Each card asks one of these:"), *(question(die, words) for die in Question)])
    return Picture(_paint_welcome, (scoring, words), alt)


def card_picture(card: Asked, shuffle: str, words: Words) -> Picture:
    """The alt text does not hold the card, or every player could search it."""
    ask = question(card.die, words)
    listed = list_card(card.card, Chance(shuffle, "list"), words)
    side = words("The card is face up.")
    return Picture(_paint_card, (card, words), f"{ask}\n{side}", f"{ask}\n{listed}")


def result_picture(card: Asked, outcome: Outcome, words: Words) -> Picture:
    names = [answer_name(figure, words) for figure in FIGURES]
    ask = question(card.die, words)
    answer = words("Last card: {question} {answer}.", question=ask, answer=names[outcome.right])
    return Picture(_paint_result, (card, outcome, words), f"{answer}\n{outcome.describe(names, words)}")


def _paint_welcome(scoring: Scoring, words: Words) -> Canvas:
    canvas, middle = Canvas.table(_HEIGHT), theme.WIDTH / 2
    canvas.text(words(TITLE), middle, 70, 76, theme.GOLD, align="centre", width=CARD_WIDTH, heavy=True)
    canvas.text(words("Each card asks one of these:"), middle, 146, 36, align="centre", width=CARD_WIDTH)
    for place, die in enumerate(Question):
        top = 186 + place * 112
        canvas.panel(_LEFT, top, CARD_WIDTH, 104, theme.SHADOW)
        die_face(canvas, die, _LEFT + 60, top + 52)
        x, room = _LEFT + 120, CARD_WIDTH - 140
        canvas.text(die_name(die, words), x, top + 32, 42, theme.GOLD, width=room, heavy=True)
        canvas.text(die_meaning(die, words), x, top + 74, 34, width=room)
    draw_scoring(canvas, scoring, _LEFT, 536, CARD_WIDTH, words)
    return canvas


def _paint_card(asked: Asked, words: Words) -> Canvas:
    canvas = Canvas.table(_HEIGHT)
    draw_dice(canvas, (asked.die,), None, words)
    draw_card(canvas, asked.card, _LEFT, CARD_TOP)
    return canvas


def _paint_result(asked: Asked, outcome: Outcome, words: Words) -> Canvas:
    canvas, across, down = Canvas.table(_HEIGHT), CARD_WIDTH // 2, CARD_HEIGHT // 2
    draw_dice(canvas, (asked.die,), asked.card, words)
    draw_answers(canvas, asked.card, (asked.die,), _LEFT, CARD_TOP, words, shrink=2)
    draw_leaders(canvas, outcome.leaders, _LEFT + across + GAP, CARD_TOP, across - GAP, down, words)
    symbols = [figure_sprite(figure, 22) for figure in FIGURES]
    draw_votes(canvas, outcome, symbols, _LEFT, CARD_TOP + down + GAP, CARD_WIDTH, down - GAP)
    return canvas
