"""The picture as plain text: for its alt text, and for a reader who gets no picture."""

from collections.abc import Sequence

from engines.chance import Chance
from engines.figure.components import FIGURES, PASS, Card
from engines.figure.view import Phase, Result, Take, View
from render.figure.wording import TITLE, answer_name, question, status
from render.kit import parts
from words import Words
from words.times import stopwatch


def describe(view: View, names: Sequence[str], words: Words, card: str = "") -> str:
    """`card` tells what is on the card. An alt text has none, or every player could search it."""
    lines = [parts.heading_alt(words(TITLE), status(view, names, words), words)]
    if view.phase is not Phase.RESULT:
        lines += [question(die, words) for die in dict.fromkeys(view.dice)]
        side = words("The card is face up.") if view.card else words("The card is face down.")
        lines.append(card or side)
    elif card:
        lines.append(card)
    if result := view.result if view.mode.has_rounds else view.last:
        lines += _result_lines(result, names, words)
    scores = words.listed(f"{name} {score}" for name, score in zip(names, view.scores, strict=True))
    # Translators: {scores} is "Mia 3, Ben 1".
    return "\n".join([*lines, words("Points: {scores}.", scores=scores)])


def card_in_words(view: View, table_id: str, words: Words) -> str:
    return list_card(view.card, Chance(table_id, f"list {view.cards_dealt}"), words) if view.card else ""


def list_card(card: Card, chance: Chance, words: Words) -> str:
    """The figures are sorted before the shuffle, so their order holds nothing of how the card was made."""
    shuffled = chance.shuffled(sorted((placed.figure for placed in card.placed), key=FIGURES.index))
    listed = words.listed(answer_name(figure, words) for figure in shuffled)
    return words("On the card: {figures}.", figures=listed)


def _result_lines(result: Result, names: Sequence[str], words: Words) -> list[str]:
    answers = [
        # Translators: "Last card: Which figure is missing? Red Circle."
        words(
            "Last card: {question} {answer}.",
            question=question(die, words),
            answer=answer_name(result.card.answer(die), words),
        )
        for die in dict.fromkeys(result.dice)
    ]
    return answers + [_take_line(result, take, names[take.seat], words) for take in result.takes]


def _take_line(result: Result, take: Take, name: str, words: Words) -> str:
    if take.answer == PASS:
        return words("{name} passed.", name=name)
    answer, time = answer_name(take.answer, words), stopwatch(take.time, words)
    if take.answer in map(result.card.answer, result.dice):
        return words("{name}: {answer} in {time}, right.", name=name, answer=answer, time=time)
    return words("{name}: {answer} in {time}, wrong.", name=name, answer=answer, time=time)
