"""What people do and see in a crowd game. Ann opens it."""

from tables.crowd.model import Phase
from tests.support.reading import controls, verbs


def crowd(club):
    [only] = club.bot.services.crowds.all
    return only


def board(club):
    [message] = [m for m in club.messages() if not m.is_ephemeral and "crowd" in verbs(m)]
    return message


def right(club):
    quiz, game = club.bot.services.crowds.quizzes["figure"], crowd(club)
    return quiz.answer(quiz.card(game.seed, game.dealt - 1))


def wrong(club):
    return next(one for one in club.bot.services.crowds.quizzes["figure"].choices if one != right(club))


def tap(club, person, choice, message=None):
    """Without waiting for the bot."""
    message = message or board(club)
    [control] = [one for one in controls(message) if one.endswith(f"answer={choice}")]
    return club.tap(person, message, control)


async def answer(club, person, choice, message=None):
    tap(club, person, choice, message)
    await club.settle()


async def until(club, phase):
    """To within half a second of its being shown."""
    for _ in range(60):
        await club.wait(0.5)
        live = club.bot.services.crowds.all
        if (live[0].phase is phase and live[0].shown_at) if live else phase is Phase.OVER:
            return
    raise AssertionError(f"The game never came to {phase!r}.")


async def first_card(club):
    await club.slash(club.ann, "figure", mode="crowd")
    await until(club, Phase.CARD)
