"""Figure's words for its dice, figures and state, which pictures, alt text and messages share."""

from collections.abc import Sequence

from engines.figure.components import DUEL_TIME, TOKENS, Colour, Die, Figure, Mode, Question, Shape
from engines.figure.view import View
from words import Words, mark
from words.results import win_headline
from words.times import stopwatch

# Translators: the name of a game.
TITLE = mark("Figure")

_QUESTIONS: dict[Die, str] = {
    Question.ONCE: mark("Which figure is there just once?"),
    Question.MISSING: mark("Which figure is missing?"),
    Question.MOST: mark("Which figure has the most common colour and the most common shape?"),
    Colour.RED: mark("How many are red?"),
    Colour.YELLOW: mark("How many are yellow?"),
    Colour.BLUE: mark("How many are blue?"),
    Shape.CIRCLE: mark("How many circles?"),
    Shape.SQUARE: mark("How many squares?"),
    Shape.HEART: mark("How many hearts?"),
}
_SHORT_QUESTIONS: dict[Die, str] = {
    # Translators: one line on a phone, of about 30 letters.
    Question.ONCE: mark("Which is there just once?"),
    # Translators: one line on a phone, of about 30 letters.
    Question.MISSING: mark("Which one is missing?"),
    # Translators: one line on a phone, of about 30 letters.
    Question.MOST: mark("Most common colour + shape?"),
}
_MEANINGS = {
    # Translators: under "Once" on a die. About 22 letters fit.
    Question.ONCE: mark("just one of its kind"),
    # Translators: under "Missing" on a die. About 22 letters fit.
    Question.MISSING: mark("not on the card"),
    # Translators: under "Most" on a die: the commonest colour and shape. About 22 letters fit.
    Question.MOST: mark("common colour + shape"),
}
_FIGURE_NAMES = {
    Figure(Colour.RED, Shape.CIRCLE): mark("Red Circle"),
    Figure(Colour.YELLOW, Shape.CIRCLE): mark("Yellow Circle"),
    Figure(Colour.BLUE, Shape.CIRCLE): mark("Blue Circle"),
    Figure(Colour.RED, Shape.SQUARE): mark("Red Square"),
    Figure(Colour.YELLOW, Shape.SQUARE): mark("Yellow Square"),
    Figure(Colour.BLUE, Shape.SQUARE): mark("Blue Square"),
    Figure(Colour.RED, Shape.HEART): mark("Red Heart"),
    Figure(Colour.YELLOW, Shape.HEART): mark("Yellow Heart"),
    Figure(Colour.BLUE, Shape.HEART): mark("Blue Heart"),
}


def question(die: Die, words: Words) -> str:
    return words(_QUESTIONS[die])


def short_question(die: Die, words: Words) -> str:
    return words(_SHORT_QUESTIONS.get(die) or _QUESTIONS[die])


def die_name(die: Die, words: Words) -> str:
    names: dict[Die, str] = {
        Question.ONCE: words.in_context("face of a die", "Once"),
        Question.MISSING: words.in_context("face of a die", "Missing"),
        Question.MOST: words.in_context("face of a die", "Most"),
        Colour.RED: words.in_context("face of a die", "Red"),
        Colour.YELLOW: words.in_context("face of a die", "Yellow"),
        Colour.BLUE: words.in_context("face of a die", "Blue"),
        Shape.CIRCLE: words.in_context("face of a die", "Circle"),
        Shape.SQUARE: words.in_context("face of a die", "Square"),
        Shape.HEART: words.in_context("face of a die", "Heart"),
    }
    return names[die]


def die_meaning(die: Question, words: Words) -> str:
    return words(_MEANINGS[die])


def ring_label(die: Question, words: Words) -> str:
    """The tag under a figure that answers the die."""
    return {
        Question.ONCE: words.in_context("tag on a figure that answers this die", "once"),
        Question.MISSING: words.in_context("tag on a figure that answers this die", "missing"),
        Question.MOST: words.in_context("tag on a figure that answers this die", "most"),
    }[die]


def answer_name(answer: Figure | int, words: Words) -> str:
    return words(_FIGURE_NAMES[answer]) if isinstance(answer, Figure) else str(answer)


def status(view: View, names: Sequence[str], words: Words) -> str:
    """Where the game stands, or who has just scored: the title of the alt text."""
    if view.mode is Mode.SOLO:
        time = stopwatch(view.time_spent, words)
        if view.scores == (TOKENS,):
            # Translators: the player has all nine points.
            return words("All nine in {time}!", time=time)
        return words("Card {number} · {time}", number=view.round, time=time)
    if len(view.winners) > 1:
        return words("A draw!")
    if view.winners:
        return win_headline([names[view.winners[0]]], words)
    if view.mode is Mode.DUEL:
        minutes, seconds = divmod(-((view.time_spent - DUEL_TIME) // 1000), 60)
        time = f"{minutes}:{seconds:02}"
        return words("Card {number} · {time} left", number=view.round, time=time)
    if view.result:
        return _who_scored([names[seat] for seat in view.result.scorers], words)
    return words("The final!") if view.final else words("Round {number}", number=view.round)


def _who_scored(scorers: Sequence[str], words: Words) -> str:
    if not scorers:
        return words("Nobody scores")
    if len(scorers) == 1:
        return words("{name} scores!", name=scorers[0])
    return words("{names} score!", names=words.all_of(scorers))
