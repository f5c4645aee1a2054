"""The text above and below Figure's picture: what just happened, and what is asked."""

from collections.abc import Iterable

from cogs.games.figure.emoji import EMOJI
from cogs.screens.presenter import Scene
from cogs.screens.text import countdown, lines, small
from engines.contract import Seat
from engines.figure.components import DUEL_TIME, PASS, Mode
from engines.figure.view import Phase, Result, Take, View
from render.figure.wording import die_name, question
from words import Words, mark
from words.times import stopwatch


def news(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if not view.mode.has_rounds:
        return _card_result(scene, view.last) if view.last else words("Answer each card as fast as you can.")
    if view.phase is Phase.RESULT and view.last:
        return _round_result(scene, view.last)
    if view.final:
        return words("**The final:** {names}. The right figure wins!", names=_names(scene, view.racers))
    return scene.about(
        view.roller,
        mark("**Round {number}.** You rolled."),
        mark("**Round {number}.** {name} rolled."),
        number=view.round,
    )


def ask(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if view.phase is Phase.RESULT and view.final:
        return words("{names} play a final!", names=_names(scene, view.racers))
    if view.phase is Phase.RESULT:
        return words("The next card is coming…")
    first, *others = (question(die, words) for die in dict.fromkeys(view.dice))
    # Translators: the second die's question, on the line below the first die's.
    alternatives = (words("**or** {question}", question=other) for other in others)
    return lines(first, *alternatives, _under_the_questions(scene))


def _round_result(scene: Scene[View], result: Result) -> str:
    """For Basic and Easy, where everybody answers a card."""
    takes = [_take_line(scene, result, take) for take in result.takes]
    return lines(_answers(result, scene.words), *takes or [scene.words("Nobody answered.")])


def _take_line(scene: Scene[View], result: Result, take: Take) -> str:
    if take.answer == PASS:
        passed = scene.about(take.seat, mark("You passed"), mark("{name} passed"))
        return f"{EMOJI[PASS]} {passed}"
    right = take.answer in map(result.card.answer, result.dice)
    verdict = "✅" if take.seat in result.scorers else "☑️" if right else "❌"
    line = scene.about(
        take.seat,
        # Translators: a line in the list of a card's answers: "You 🔴 in 2.40 s"
        mark("You {answer} in {time}"),
        # Translators: a line in the list of a card's answers: "Mia 🔴 in 2.40 s"
        mark("{name} {answer} in {time}"),
        answer=EMOJI[take.answer],
        time=stopwatch(take.time, scene.words),
    )
    return f"{verdict} {line}"


def _card_result(scene: Scene[View], result: Result) -> str:
    """For Solo and the Duel, where the first answer settles a card."""
    words = scene.words
    if not result.takes:
        return " ".join(("⌛", words("Time ran out."), _answers(result, words)))
    [take] = result.takes
    took = scene.about(
        take.seat,
        mark("You took {figure} in {time}."),
        mark("{name} took {figure} in {time}."),
        figure=EMOJI[take.answer],
        time=stopwatch(take.time, words),
    )
    return f"✅ {took}" if result.scorers else f"❌ {took} {_answers(result, words)}"


def _answers(result: Result, words: Words) -> str:
    return " · ".join(
        # Translators: a die and its right answer: "Missing: 🔴"
        words("**{die}:** {answer}", die=die_name(die, words), answer=EMOJI[result.card.answer(die)])
        for die in dict.fromkeys(result.dice)
    )


def _under_the_questions(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if view.phase is Phase.COUNT:
        return small(words("Wait for the card…"))
    if view.mode is Mode.DUEL:
        ends = scene.clock_origin + view.dealt_at + DUEL_TIME - view.time_spent
        # Translators: Discord fills in a countdown, such as "in 2 minutes".
        return small(words("⏳ The duel ends {when}", when=countdown(ends)))
    if view.mode is not Mode.SOLO:
        return _who_has_answered(scene)
    if scene.to_beat is None:
        return ""
    return small(words("Your best: {time}", time=stopwatch(scene.to_beat, words)))


def _who_has_answered(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    answered = [take.seat for take in view.takes]
    waiting = [seat for seat in view.racers if seat not in answered]
    if not answered or not waiting:
        return words("**Go!** Tap one answer below, within 20 seconds.")
    # Translators: "In" lists the players whose answers have come in.
    progress = words(
        "In: {answered}. Waiting for {waiting}.",
        answered=_names(scene, answered),
        waiting=_names(scene, waiting),
    )
    if view.mode is Mode.EASY:
        return small(progress)
    return small(" ".join((progress, words("If your figure was gone, take another or pass."))))


def _names(scene: Scene[View], seats: Iterable[Seat]) -> str:
    return scene.words.all_of(map(scene.named, seats))
