"""Figure for a crowd, on Discord."""

from cogs.games.figure.emoji import EMOJI
from cogs.screens.crowd_presenter import CrowdPresenter
from engines.figure.components import FIGURES
from engines.figure.quiz import Asked, FigureQuiz
from render.figure import crowd
from render.figure.wording import answer_name, short_question
from words import Words

_FIGURES = dict(zip(FigureQuiz.choices, FIGURES, strict=True))


class FigureCrowd(CrowdPresenter[Asked]):
    quiz = FigureQuiz()
    welcome_picture = staticmethod(crowd.welcome_picture)
    card_picture = staticmethod(crowd.card_picture)
    result_picture = staticmethod(crowd.result_picture)

    def emoji(self, choice: str) -> str:
        return EMOJI[_FIGURES[choice]]

    def name(self, choice: str, words: Words) -> str:
        return answer_name(_FIGURES[choice], words)

    def ask(self, card: Asked, words: Words) -> str:
        return short_question(card.die, words)
