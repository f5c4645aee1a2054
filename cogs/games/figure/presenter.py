"""Figure on Discord."""

from dataclasses import replace

from cogs.games.figure.lessons import pages
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Scene, Setting
from cogs.screens.screen import Button, Row, rows
from cogs.screens.text import bold_name, countdown, counted, lines, listing, small, stopwatch
from engines.contract import Refusal, Seat
from engines.figure import puzzles
from engines.figure.components import COUNTS, DUEL_TIME, FIGURES, PASS, TOKENS, Answer, Figure, Mode, Options
from engines.figure.computer import PLAYERS
from engines.figure.rules import FigureRace, NotRacing, TokenGone, choices
from engines.figure.view import Phase, Result, Take, View
from render.figure.table import cover_picture, question, table_picture
from render.picture import Picture
from words import Words

_EMOJI: dict[Answer, str] = {
    **dict(zip(FIGURES, ("🔴", "🟡", "🔵", "🟥", "🟨", "🟦", "❤\ufe0f", "💛", "💙"), strict=True)),
    **{number: f"{number}\ufe0f\u20e3" if number < 10 else "🔟" for number in COUNTS},
    PASS: "🤷",
}
_MODE_NAMES = {Mode.BASIC: "Basic", Mode.EASY: "Easy", Mode.DUEL: "9 Figure Duel", Mode.SOLO: "Solo"}


class FigurePresenter(GamePresenter[View]):
    engine = FigureRace()
    computer_players = PLAYERS
    title = "Figure"
    tagline = "A race to spot figures on a card."
    minutes = 5
    practice = staticmethod(puzzles.practice)
    daily = staticmethod(puzzles.daily)
    credit = (
        "An unofficial adaptation of the game by Andrey Kolupaev and Natela Manushakian. "
        "The figures, the cards and the time limits are ours."
    )
    solo = (Options(mode=Mode.SOLO),)
    modes = Setting(
        "mode",
        "Basic, unless you choose. Solo is private and leaves the channel free.",
        tuple(Choice(name, mode) for mode, name in _MODE_NAMES.items()),
    )
    settings = (
        Setting(
            "mode",
            "Mode",
            (
                Choice(_MODE_NAMES[Mode.BASIC], Mode.BASIC, "Two questions a card; five cards win."),
                Choice(_MODE_NAMES[Mode.EASY], Mode.EASY, "Count one colour or one shape."),
                Choice(_MODE_NAMES[Mode.DUEL], Mode.DUEL, "Two players, two minutes, by buttons."),
            ),
        ),
        Setting("buttons", "Answer by", (Choice("reactions", False), Choice("buttons", True))),
    )

    def wants_reactions(self, options: Options) -> bool:
        return options.mode.has_rounds and not options.buttons

    def cover(self, words: Words) -> Picture:
        return cover_picture()

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages()

    def panel(self, scene: Scene[View]) -> Panel:
        view = scene.view
        picture = table_picture(view, scene.names)
        if view.card and view.phase is Phase.RACE:
            picture = replace(picture, words=lines(picture.alt, _card_in_emoji(view)))
        racing = view.phase is Phase.RACE
        if self.wants_reactions(scene.options) and scene.extras.may_react:
            reactions = () if view.phase is Phase.RESULT else tuple(_EMOJI[one] for one in choices(view.mode))
            return Panel(
                picture,
                _news(scene),
                _ask(scene),
                (),
                page=view.cards_dealt,
                reactions=reactions,
                race=racing,
            )
        return Panel(picture, _news(scene), _ask(scene), self._buttons(scene), race=racing)

    def read_reaction(self, scene: Scene[View], emoji: str) -> str | None:
        for answer in choices(scene.view.mode):
            if _EMOJI[answer].replace("\ufe0f", "") == emoji:
                return self.engine.write_action(answer)
        return None

    def explain(self, scene: Scene[View], refusal: Refusal) -> str | None:
        if isinstance(refusal, TokenGone):
            return f"{scene.name(refusal.taker)} took {_EMOJI[refusal.figure]} first. Take another!"
        if not isinstance(refusal, NotRacing):
            return None
        if scene.seat not in scene.view.racers:
            return "Only the two finalists play this card."
        if any(take.seat == scene.seat for take in scene.view.takes):
            return "You have answered this card, and an answer is final."
        return "Not yet! Wait until the card is up."

    def name_action(self, scene: Scene[View], action: Answer) -> str:
        return "Pass" if action == PASS else f"Tap {_EMOJI[action]}"

    def result_line(self, scene: Scene[View], seat: Seat) -> str:
        view = scene.view
        if view.mode is Mode.SOLO:
            return f"{counted(view.round, 'card')} in {stopwatch(view.time_spent)}"
        return counted(view.scores[seat], "card" if view.mode.has_rounds else "token")

    def headline(self, scene: Scene[View]) -> str | None:
        view = scene.view
        if view.mode is not Mode.SOLO:
            return "🤝 A draw!" if len(view.winners) > 1 else None
        if view.scores != (TOKENS,):
            return "No time is recorded."
        if scene.to_beat is None or view.time_spent < scene.to_beat:
            return "🏆 A new personal best!"
        return f"All nine! Your best is still {stopwatch(scene.to_beat)}."

    def _buttons(self, scene: Scene[View]) -> tuple[Row, ...]:
        """They are there in every phase, so that none moves just as a finger comes down."""
        view = scene.view
        gone = [take.answer for take in view.takes if isinstance(take.answer, Figure)]
        buttons = [
            Button(
                "" if isinstance(answer, Figure) else str(answer).title(),
                scene.move_id(self.engine.write_action(answer)),
                emoji=_EMOJI[answer] if isinstance(answer, Figure) else None,
                enabled=view.phase is Phase.RACE and answer not in gone,
            )
            for answer in choices(view.mode)
        ]
        return rows(buttons, 3)


def _news(scene: Scene[View]) -> str:
    view = scene.view
    if not view.mode.has_rounds:
        return _verdict(scene, view.last) if view.last else "Answer each card as fast as you can."
    if view.phase is Phase.RESULT and view.last:
        return _round_result(scene, view.last)
    if view.final:
        return f"**The final:** {listing(map(scene.name, view.racers))}. The right figure wins!"
    return f"**Round {view.round}.** {scene.name(view.roller)} rolled."


def _round_result(scene: Scene[View], result: Result) -> str:
    def line(take: Take) -> str:
        if take.answer == PASS:
            return f"🤷 {scene.name(take.seat)} passed"
        right = take.answer in map(result.card.answer, result.dice)
        mark = "✅" if take.seat in result.scorers else "☑️" if right else "❌"
        return f"{mark} {scene.name(take.seat)} {_EMOJI[take.answer]} in {stopwatch(take.time)}"

    return lines(_answers(result), *map(line, result.takes), "" if result.takes else "Nobody answered.")


def _answers(result: Result) -> str:
    dice = dict.fromkeys(result.dice)
    return " · ".join(f"**{die.title()}:** {_EMOJI[result.card.answer(die)]}" for die in dice)


def _verdict(scene: Scene[View], result: Result) -> str:
    if not result.takes:
        return f"⌛ Time ran out. {_answers(result)}"
    [take] = result.takes
    tapped = f"{scene.name(take.seat)} took {_EMOJI[take.answer]} in {stopwatch(take.time)}."
    return f"✅ {tapped}" if result.scorers else f"❌ {tapped} {_answers(result)}"


def _ask(scene: Scene[View]) -> str:
    view = scene.view
    if view.phase is Phase.RESULT:
        return (
            f"{listing(map(scene.name, view.racers))} play a final!"
            if view.final
            else "The next card is coming…"
        )
    asked = "\n**or** ".join(map(question, dict.fromkeys(view.dice)))
    if view.phase is Phase.COUNT:
        return lines(asked, small("Wait for the card…"))
    if view.mode is Mode.DUEL:
        ends = scene.clock_origin + view.dealt_at + DUEL_TIME - view.time_spent
        return lines(asked, small(f"⏳ The duel ends {countdown(ends)}"))
    if view.mode is Mode.SOLO:
        return lines(
            asked, small(f"Your best: {stopwatch(scene.to_beat)}" if scene.to_beat is not None else "")
        )
    answered = [take.seat for take in view.takes]
    to_come = [bold_name(scene.names[seat]) for seat in view.racers if seat not in answered]
    if not answered or not to_come:
        return lines(asked, "**Go!** Tap one answer below, within 20 seconds.")
    too_late = " If your figure was gone, take another or pass." if view.mode is Mode.BASIC else ""
    return lines(
        asked, small(f"In: {listing(map(scene.name, answered))}. Waiting for {listing(to_come)}.{too_late}")
    )


def _card_in_emoji(view: View) -> str:
    """The card for a channel where the bot may not send pictures."""
    assert view.card is not None
    figures = [_EMOJI[placed.figure] for placed in sorted(view.card.placed, key=lambda placed: placed.x)]
    return lines(*(" ".join(figures[start : start + 6]) for start in range(0, len(figures), 6)))
