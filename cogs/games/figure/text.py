"""The text around Figure's picture. Each part keeps its number of lines, and none wraps on a phone."""

from cogs.games.figure.emoji import EMOJI
from cogs.screens.presenter import RefusedReaction, Scene
from cogs.screens.text import countdown, lines, padded, small
from engines.figure.components import DUEL_TIME, PASS, Answer, Mode, Pace
from engines.figure.rules import read_answer
from engines.figure.view import Break, Phase, Result, View
from render.figure.wording import die_name, short_question
from words import Words, mark
from words.times import stopwatch

_BREAKS = {
    Break.OUTAGE: mark("A new card: I was offline."),
    Break.PAUSE: mark("A new card, after the pause."),
    Break.PAUSE_AFTER_ANSWER: mark("Same card: its answers count."),
}
_NAMES_IN_A_LINE = 2


def news(scene: Scene[View]) -> str:
    """Two lines at most: the last card's result, or in a round's race its questions."""
    view, words = scene.view, scene.words
    if not view.mode.has_rounds:
        usual = _card_result(scene, view.last) if view.last else _how_to_score(view.mode, words)
        return _break(view, words) or usual
    if not scene.live:
        return ""  # The closing picture tells it, and eight results need the room.
    if view.result:
        return lines(_who_scored(scene, view.result), _answers(view.result, words))
    return _questions(view, words)


def ask(scene: Scene[View], by_reactions: bool) -> str:
    """A line, and under it a small one. Reactions need a second, since a refused one gets no other reply."""
    room = 2 if by_reactions else 1
    if scene.view.mode.has_rounds:
        first, notes = _call(scene.view, scene.words), _round_notes(scene, by_reactions, room)
    else:
        first, notes = _questions(scene.view, scene.words), [_clock(scene)]
    shown = padded(lines(*[note for note in notes if note][:room]), room)
    return lines(first, *map(small, shown.splitlines()))


def _break(view: View, words: Words) -> str:
    return words(_BREAKS[view.after_break]) if view.after_break and view.phase is not Phase.RESULT else ""


def _questions(view: View, words: Words) -> str:
    return lines(*(short_question(die, words) for die in dict.fromkeys(view.dice)))


def _answers(result: Result, words: Words) -> str:
    return " · ".join(
        # Translators: a die and its right answer: "Missing: 🔴"
        words("**{die}:** {answer}", die=die_name(die, words), answer=EMOJI[result.card.answer(die)])
        for die in dict.fromkeys(result.dice)
    )


# Solo and the Duel, where the first answer settles a card


def _how_to_score(mode: Mode, words: Words) -> str:
    if mode is Mode.SOLO:
        return words("Right wins a point ⭐.\nWrong loses one. Get 9!")
    return words("Right takes a point ⭐.\nWrong gives one away. Get 9!")


def _card_result(scene: Scene[View], result: Result) -> str:
    words = scene.words
    if not result.takes:
        return lines(words("⌛ Time ran out."), _answers(result, words))
    [take] = result.takes
    # Translators: an answer and how long it took: "You 🔴 in 2.4 s"
    own = mark("You {answer} in {time}")
    # Translators: an answer and how long it took: "Mia 🔴 in 2.4 s"
    other = mark("{name} {answer} in {time}")
    answered = words(
        own if scene.is_reader(take.seat) else other,
        name=scene.briefly(take.seat),
        answer=EMOJI[take.answer],
        time=stopwatch(take.time, words, places=1),
    )
    if result.scorers:
        return f"✅ {answered}"
    right = EMOJI[result.card.answer(result.dice[0])]
    return lines(f"❌ {answered}", words("The right answer was {answer}.", answer=right))


def _clock(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if view.phase is Phase.COUNT:
        return words("Wait for the card…")
    if view.mode is Mode.DUEL:
        ends = scene.clock_origin + view.dealt_at + DUEL_TIME - view.time_spent
        # Translators: Discord fills in a countdown, such as "in 2 minutes".
        return words("⏳ The duel ends {when}", when=countdown(ends))
    return "" if scene.to_beat is None else words("Your best: {time}", time=stopwatch(scene.to_beat, words))


# Basic and Easy, where everybody answers a card


def _who_scored(scene: Scene[View], result: Result) -> str:
    """The picture lists everybody's answer."""
    if not result.scorers:
        return scene.words("Nobody got a point.")
    # Translators: who got a point: "+1⭐ Mia, Ben". Two names fill the line.
    scorers = scene.words.listed(map(scene.briefly, result.scorers))
    return scene.words("+1⭐ {names}", names=scorers)


def _call(view: View, words: Words) -> str:
    if view.phase is Phase.RESULT:
        return words("The next card is coming…")
    if view.phase is Phase.COUNT:
        return words("**Round {number}.** Get ready…", number=view.round)
    if len(set(view.dice)) > 1:
        return words("**Round {number}.** Answer one of them!", number=view.round)
    return words("**Round {number}.** Tap the answer!", number=view.round)


def _round_notes(scene: Scene[View], by_reactions: bool, room: int) -> list[str]:
    """The most urgent first, since only `room` of them show."""
    view, words = scene.view, scene.words
    finalists = words.all_of(map(scene.briefly, view.racers))
    final = words("Final: {names}", names=finalists) if view.final else ""
    if view.phase is not Phase.RACE:
        too_early = words("Tapped too early? Tap again to undo.") if by_reactions else ""
        return [_break(view, words) or final or words("The first to 5 points ⭐ wins."), too_early]
    answers = _answers_so_far(scene, by_reactions)
    refused = _refused_reactions(scene, room - bool(answers))
    return [*refused, answers, _break(view, words), final, _time_rule(view, words)]


def _time_rule(view: View, words: Words) -> str:
    """It never changes during a round: a timer that jumped would tell that an answer was right."""
    if view.pace is Pace.QUICK and view.mode is Mode.BASIC and len(set(view.dice)) > 1:
        return words("Ends 5 seconds after a right answer.")
    return words("You have 20 seconds.")


def _answers_so_far(scene: Scene[View], by_reactions: bool) -> str:
    """Those that no reaction shows. To list the others too would cost an edit for each."""
    view = scene.view
    lists_all = not by_reactions or view.after_break is Break.PAUSE_AFTER_ANSWER
    takes = [take for take in view.takes if lists_all or take.seat in scene.computer_seats]
    if len(takes) > _NAMES_IN_A_LINE and not scene.as_text:
        return scene.words("Answers: {answers}", answers=" ".join(EMOJI[take.answer] for take in takes))
    return " · ".join(f"{scene.briefly(take.seat)} {_shown(take.answer, scene.words)}" for take in takes)


def _shown(answer: Answer, words: Words) -> str:
    # Translators: follows a name: "Mia passed"
    return words("passed") if answer == PASS else EMOJI[answer]


def _refused_reactions(scene: Scene[View], room: int) -> list[str]:
    """Each player's newest, since it stays under the message and looks like an answer."""
    given = {take.seat: take.answer for take in scene.view.takes}
    newest = {
        reaction.seat: reaction
        for reaction in scene.extras.refused_reactions
        if read_answer(reaction.action_text) != given.get(reaction.seat)
    }
    if len(newest) > room:
        emoji = " ".join(dict.fromkeys(EMOJI[read_answer(one.action_text)] for one in newest.values()))
        return [scene.words("⚠️ Not counted: {answers}", answers=emoji)]
    return [_why_refused(scene, reaction, given.get(seat)) for seat, reaction in newest.items()]


def _why_refused(scene: Scene[View], reaction: RefusedReaction, given: Answer | None) -> str:
    words, name, emoji = scene.words, scene.briefly(reaction.seat), EMOJI[read_answer(reaction.action_text)]
    if reaction.seat not in scene.view.racers:
        return words("⚠️ {name}, not in this final.", name=name)
    if given is not None:
        return words("⚠️ {name}, only {given} counts.", name=name, given=EMOJI[given])
    if reaction.too_early:
        return words("⚠️ {name}, too early! Undo {emoji}", name=name, emoji=emoji)
    return words("⚠️ {name}, {emoji} was taken.", name=name, emoji=emoji)
