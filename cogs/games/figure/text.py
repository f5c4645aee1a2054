"""The text above and below Figure's picture: what just happened, and what is asked."""

from collections.abc import Iterable

from cogs.games.figure.emoji import EMOJI
from cogs.screens.presenter import RefusedReaction, Scene
from cogs.screens.text import countdown, lines, small
from engines.contract import Seat
from engines.figure.components import DUEL_TIME, PASS, Answer, Mode, Pace
from engines.figure.rules import read_answer
from engines.figure.view import Break, Phase, Result, Take, View
from render.figure.wording import die_name, question
from words import Words, mark
from words.times import stopwatch

_BREAKS = {
    Break.OUTAGE: mark("I was offline for a moment, so this is a new card."),
    Break.PAUSE: mark("The game was paused, so this is a new card."),
    Break.PAUSE_AFTER_ANSWER: mark("This is the card from before the pause. Its answers still count."),
}


def news(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    why = words(_BREAKS[view.after_break]) if view.after_break and view.phase is not Phase.RESULT else ""
    if not view.mode.has_rounds:
        return why or (
            _card_result(scene, view.last) if view.last else words("Answer each card as fast as you can.")
        )
    result = _round_result(scene, view.result) if view.result else ""
    return result if view.phase is Phase.RESULT else lines(result, _round_line(scene), why)


def ask(scene: Scene[View], by_reactions: bool) -> str:
    view, words = scene.view, scene.words
    if view.phase is Phase.RESULT and view.final:
        return words("{names} play a final!", names=_names(scene, view.racers))
    if view.phase is Phase.RESULT:
        return words("The next card is coming…")
    first, *others = (question(die, words) for die in dict.fromkeys(view.dice))
    # Translators: the second die's question, on the line below the first die's.
    alternatives = (words("**or** {question}", question=other) for other in others)
    return lines(first, *alternatives, _under_the_questions(scene, by_reactions))


def _round_line(scene: Scene[View]) -> str:
    view = scene.view
    if view.final:
        return scene.words("**The final:** {names}. The right figure wins!", names=_names(scene, view.racers))
    return scene.about(
        view.roller,
        mark("**Round {number}.** You rolled."),
        mark("**Round {number}.** {name} rolled."),
        number=view.round,
    )


def _round_result(scene: Scene[View], result: Result) -> str:
    """For Basic and Easy, where everybody answers a card."""
    takes = [_take_line(scene, result, take) for take in result.takes]
    answers = _answers(result, scene.words)
    if scene.view.counts_with_result:
        # Translators: {answers} is each die with its right answer: "Missing: 🔴"
        answers = scene.words("The last card · {answers}", answers=answers)
    return lines(answers, " · ".join(takes) or scene.words("Nobody answered."))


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


def _under_the_questions(scene: Scene[View], by_reactions: bool) -> str:
    view, words = scene.view, scene.words
    if view.phase is Phase.COUNT and by_reactions:
        return small(words("Wait for the card… Tapped too early? Tap it again to take it off."))
    if view.phase is Phase.COUNT:
        return small(words("Wait for the card…"))
    if view.mode is Mode.DUEL:
        ends = scene.clock_origin + view.dealt_at + DUEL_TIME - view.time_spent
        # Translators: Discord fills in a countdown, such as "in 2 minutes".
        return small(words("⏳ The duel ends {when}", when=countdown(ends)))
    if view.mode is not Mode.SOLO:
        return lines(_go(view, words), _answers_so_far(scene, by_reactions), _refused_reactions(scene))
    if scene.to_beat is None:
        return ""
    return small(words("Your best: {time}", time=stopwatch(scene.to_beat, words)))


def _go(view: View, words: Words) -> str:
    """It never changes during a round: a timer that jumped would tell that an answer was right."""
    if view.pace is Pace.QUICK and view.mode is Mode.BASIC and len(set(view.dice)) > 1:
        return words("**Go!** Tap one answer. After the first right one, 5 seconds are left.")
    return words("**Go!** Tap one answer below, within 20 seconds.")


def _answers_so_far(scene: Scene[View], by_reactions: bool) -> str:
    """Those that no reaction shows. To list the others too would cost an edit for each."""
    view = scene.view
    lists_all = not by_reactions or view.after_break is Break.PAUSE_AFTER_ANSWER
    return " · ".join(
        f"{scene.named(take.seat)} {EMOJI[take.answer]}"
        for take in view.takes
        if lists_all or take.seat in scene.computer_seats
    )


def _refused_reactions(scene: Scene[View]) -> str:
    """A line for each player's newest, since it stays under the message and looks like an answer."""
    answers = {take.seat: take.answer for take in scene.view.takes}
    newest = {}
    for reaction in scene.extras.refused_reactions:
        if (answer := read_answer(reaction.action_text)) != answers.get(reaction.seat):
            newest[reaction.seat] = _why_refused(scene, reaction, answer, answers.get(reaction.seat))
    return lines(*newest.values())


def _why_refused(scene: Scene[View], reaction: RefusedReaction, answer: Answer, given: Answer | None) -> str:
    words, name, emoji = scene.words, scene.named(reaction.seat), EMOJI[answer]
    if reaction.seat not in scene.view.racers:
        return words("⚠️ {name}, only the two finalists play this card.", name=name)
    if given is not None:
        return words(
            "⚠️ {name}, only your {given} counts, not {emoji}.", name=name, given=EMOJI[given], emoji=emoji
        )
    if reaction.too_early:
        return words(
            "⚠️ {name}, your {emoji} was too early. Take it off, then answer.", name=name, emoji=emoji
        )
    return words("⚠️ {name}, {emoji} was taken. Tap another.", name=name, emoji=emoji)


def _names(scene: Scene[View], seats: Iterable[Seat]) -> str:
    return scene.words.all_of(map(scene.named, seats))
