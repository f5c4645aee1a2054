"""Figure on Discord."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.games.figure.crowd import FigureCrowd
from cogs.games.figure.emoji import EMOJI
from cogs.games.figure.lessons import pages
from cogs.games.figure.text import ask, news
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Scene, Setting
from cogs.screens.screen import Button, Row, rows
from cogs.screens.text import lines
from engines.computer import Advice
from engines.contract import Refusal, Seat
from engines.figure import puzzles
from engines.figure.components import DUEL_TIME, PASS, TOKENS, Answer, Card, Figure, Mode, Options
from engines.figure.computer import PLAYERS, Reason
from engines.figure.rules import FigureRace, NotRacing, TokenGone, choices
from engines.figure.view import Phase, View
from engines.puzzle import Goal
from render.figure.table import closing_picture, cover_picture, table_picture
from render.figure.tally import tally_picture
from render.figure.wording import TITLE, answer_name
from render.kit.names import ShownPlayer
from render.picture import Picture
from words import Words, mark
from words.times import stopwatch

_MODE_NAMES = {
    # Translators: a mode of Figure, the usual one.
    Mode.BASIC: mark("Basic"),
    # Translators: a mode of Figure, in which players count.
    Mode.EASY: mark("Easy"),
    # Translators: a mode of Figure, for two players and nine points.
    Mode.DUEL: mark("9 Figure Duel"),
    # Translators: a mode of Figure, for one player.
    Mode.SOLO: mark("Solo"),
}
_REASONS = {
    Reason.ONCE: mark("It is on the card just once."),
    Reason.MISSING: mark("It is nowhere on the card."),
    Reason.MOST: mark("Its colour is the most common, and so is its shape."),
    Reason.COUNTED: mark("That is how many there are."),
    Reason.RIGHT_FIGURE_TAKEN: mark("The right figure has been taken."),
    Reason.LOOKS_RIGHT: mark("It looks right at a glance."),
}


class FigurePresenter(GamePresenter[View]):
    engine = FigureRace()
    older_engines = (FigureRace(version=1),)
    computer_players = PLAYERS
    title = TITLE
    tagline = mark("A race to spot figures on a card.")
    minutes = 5
    practice = staticmethod(puzzles.practice)
    daily = staticmethod(puzzles.daily)
    credit = mark(
        "An unofficial adaptation of the game by Andrey Kolupaev and Natela Manushakian. "
        "The figures, the cards and the time limits are ours."
    )
    crowd = FigureCrowd()
    solo = (Options(mode=Mode.SOLO),)
    modes = Setting(
        "mode",
        mark("Basic, unless you choose. Solo is private. Crowd is for the whole channel."),
        tuple(Choice(name, mode) for mode, name in _MODE_NAMES.items()),
    )
    settings = (
        Setting(
            "mode",
            mark("Mode"),
            (
                Choice(_MODE_NAMES[Mode.BASIC], Mode.BASIC, mark("Two questions a card; five points win.")),
                Choice(_MODE_NAMES[Mode.EASY], Mode.EASY, mark("Count one colour or one shape.")),
                Choice(_MODE_NAMES[Mode.DUEL], Mode.DUEL, mark("Two players, two minutes, by buttons.")),
            ),
        ),
        Setting(
            "buttons",
            # Translators: a setting and its two choices, shown as "Answer by: reactions".
            mark("Answer by"),
            (Choice(mark("reactions"), False), Choice(mark("buttons"), True)),
            needs_bot=True,
        ),
        Setting(
            "relaxed",
            mark("Pace"),
            (
                # Translators: a choice of the setting "Pace".
                Choice(mark("quick"), False, mark("A round ends 5 seconds after the first right answer.")),
                # Translators: a choice of the setting "Pace".
                Choice(mark("relaxed"), True, mark("Everybody has 20 seconds for each card.")),
            ),
        ),
    )

    def wants_reactions(self, options: Options) -> bool:
        return options.mode.has_rounds and not options.buttons

    def cover(self, words: Words) -> Picture:
        return cover_picture(words)

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages(words)

    def panel(self, scene: Scene[View]) -> Panel:
        # A pause must not be a way to study the card.
        view = replace(scene.view, card=None) if scene.paused else scene.view
        picture = table_picture(view, scene.players, scene.words, scene.table_id)
        if view.card and view.phase is Phase.RACE and not scene.as_text:
            picture = replace(picture, words=lines(picture.alt, _card_in_emoji(view.card)))
        if view.mode.has_rounds and not scene.live:
            picture = closing_picture(view, scene.players, scene.words)
        racing = view.phase is Phase.RACE
        if self.wants_reactions(scene.options) and scene.extras.may_react and not scene.as_text:
            reactions = () if view.phase is Phase.RESULT else tuple(EMOJI[one] for one in choices(view.mode))
            return Panel(
                picture,
                news(scene),
                ask(scene, by_reactions=True),
                (),
                page=view.cards_dealt,
                reactions=reactions,
                race=racing,
            )
        return Panel(picture, news(scene), ask(scene, by_reactions=False), self._buttons(scene), race=racing)

    def read_reaction(self, scene: Scene[View], emoji: str) -> str | None:
        for answer in choices(scene.view.mode):
            if EMOJI[answer].replace("\ufe0f", "") == emoji:
                return self.engine.write_action(answer)
        return None

    def explain(self, scene: Scene[View], refusal: Refusal) -> str | None:
        words = scene.words
        if isinstance(refusal, TokenGone):
            name, figure = scene.named(refusal.taker), EMOJI[refusal.figure]
            return words("{name} took {figure} first. Take another!", name=name, figure=figure)
        if not isinstance(refusal, NotRacing):
            return None
        if scene.seat not in scene.view.racers:
            return words("Only the two finalists play this card.")
        if any(take.seat == scene.seat for take in scene.view.takes):
            return words("You have answered this card, and an answer is final.")
        return words("Not yet! Wait until the card is up.")

    def name_action(self, scene: Scene[View], action: Answer) -> str:
        if action == PASS:
            return _pass_label(scene.words)
        return scene.words("Tap {answer}", answer=EMOJI[action])

    def why(self, scene: Scene[View], advice: Advice[Answer]) -> str:
        assert isinstance(advice.why, Reason)
        return scene.words(_REASONS[advice.why])

    def summary(self, views: Sequence[View], players: Sequence[ShownPlayer], words: Words) -> Picture | None:
        return tally_picture(views, players, words)

    def goal(self, scene: Scene[View], goal: Goal) -> str:
        if goal.score is None:
            return scene.words("Get 9 points, fast.")
        return scene.words("Tap the figure that the die asks for. Get 2 right.")

    def result_line(self, scene: Scene[View], seat: Seat) -> str:
        view, words = scene.view, scene.words
        if view.mode is Mode.SOLO:
            time = stopwatch(view.time_spent, words)
            return words.plural("{n} card in {time}", "{n} cards in {time}", view.round, time=time)
        return words.plural("{n} point", "{n} points", view.scores[seat])

    def why_it_ended(self, scene: Scene[View]) -> str:
        view = scene.view
        if view.mode is Mode.DUEL and view.time_spent >= DUEL_TIME:
            return scene.words("⏰ Time's up, so the points decide.")
        if view.final and view.last and view.last.scorers == view.winners:
            return scene.words("A final broke the tie.")
        return ""

    def headline(self, scene: Scene[View]) -> str | None:
        view, words = scene.view, scene.words
        if view.mode is not Mode.SOLO:
            return "🤝 " + words("A draw!") if len(view.winners) > 1 else None
        if view.scores != (TOKENS,):
            return words("No time is recorded.")
        if scene.to_beat is None or view.time_spent < scene.to_beat:
            return words("🏆 A new personal best!")
        return words("All nine! Your best is still {time}.", time=stopwatch(scene.to_beat, words))

    def _buttons(self, scene: Scene[View]) -> tuple[Row, ...]:
        """Every answer's button, in every phase, so that none moves just as a finger comes down."""
        return rows([self._button(scene, answer) for answer in choices(scene.view.mode)])

    def _button(self, scene: Scene[View], answer: Answer) -> Button:
        move_id = scene.move_id(self.engine.write_action(answer))
        racing = scene.view.phase is Phase.RACE
        if answer == PASS:
            return Button(_pass_label(scene.words), move_id, enabled=racing)
        taken = isinstance(answer, Figure) and any(take.answer == answer for take in scene.view.takes)
        button = Button(str(answer), move_id, enabled=racing and not taken)
        if scene.as_text:
            # Translators: a button: "Answer Red Circle", or "Answer 5".
            label = scene.words("Answer {answer}", answer=answer_name(answer, scene.words))
            return button._replace(label=label)
        return button._replace(label="", emoji=EMOJI[answer]) if isinstance(answer, Figure) else button


def _pass_label(words: Words) -> str:
    return words.in_context("give no answer to this card", "Pass")


def _card_in_emoji(card: Card) -> str:
    """The card for a channel where the bot may not send pictures."""
    figures = [EMOJI[placed.figure] for placed in sorted(card.placed, key=lambda placed: placed.x)]
    return lines(*(" ".join(figures[start : start + 6]) for start in range(0, len(figures), 6)))
