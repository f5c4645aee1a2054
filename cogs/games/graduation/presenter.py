"""The game's part of each message."""

from collections.abc import Iterable
from typing import cast

from cogs.games.graduation import controls, hints, lessons, news, picks, questions, review
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Pick, QuickForm, Scene, Setting
from engines.computer import Advice
from engines.contract import Seat
from engines.graduation import puzzles
from engines.graduation.actions import Action
from engines.graduation.components import FIRST_EDITION, SECOND_EDITION, Options
from engines.graduation.computer import PLAYERS, rate
from engines.graduation.reasons import Reason
from engines.graduation.rules import Graduation
from engines.graduation.view import View
from engines.puzzle import Goal
from engines.review import Reviewer
from render.graduation import labels
from render.graduation.pictures import cover_picture, table_picture
from render.picture import Picture
from words import Words, mark


class GraduationPresenter(GamePresenter[View]):
    engine = Graduation(SECOND_EDITION, version=2)
    older_engines = (Graduation(FIRST_EDITION, version=1),)
    computer_players = PLAYERS
    reviewer = Reviewer(rate, seconds=0.15, least_loss=0.1)
    title = labels.TITLE
    tagline = mark("Race to school, then push to the front row of the class photo.")
    minutes = 21
    quick = QuickForm(Options(short_road=True), minutes=11)
    settings = (
        Setting(
            "short_road",
            # Translators: The way to school. Its length follows.
            mark("Road"),
            (Choice(mark("24 spaces"), False), Choice(mark("12 spaces (quick)"), True)),
        ),
    )
    practice = staticmethod(puzzles.practice)
    credit = mark(
        "An unofficial version; the rulebook names no author. Board, cards, jokes and art are ours."
    )
    secret = mark("See cards")
    uses_avatars = True

    def cover(self, words: Words) -> Picture:
        return cover_picture(words)

    def pages(self, words: Words) -> tuple[Page, ...]:
        return lessons.pages(self.engine, words)

    def panel(self, scene: Scene[View]) -> Panel:
        picture = table_picture(scene.view, scene.players, scene.words, scene.extras.avatars)
        return Panel(
            picture,
            news.recent(scene),
            questions.question(scene),
            controls.offered(scene),
            controls.beside_more(scene),
        )

    def picks(self, scene: Scene[View], action: Action) -> Iterable[Pick]:
        return picks.leading_to(action)

    def name_action(self, scene: Scene[View], action: Action) -> str:
        return hints.instruction(scene, action)

    def why(self, scene: Scene[View], advice: Advice[Action]) -> str:
        return hints.explanation(cast(Reason, advice.why), scene.words)

    def why_better(self, scene: Scene[View], made: Action, better: Action) -> str:
        return review.why_better(scene, made, better)

    def goal(self, scene: Scene[View], goal: Goal) -> str:
        return scene.words("Get a pawn to school, and into row 1.")

    def tip(self, scene: Scene[View], goal: Goal) -> str:
        return scene.words(
            "Move the pawn that is nearest to school by 5. Then pick a place in row 1, which costs nothing."
        )

    def result_line(self, scene: Scene[View], seat: Seat) -> str:
        totals = [scene.view.score(one).total for one in range(len(scene.players))]
        if totals[seat] == min(totals):
            return scene.words.plural("**{n} point**, the fewest", "**{n} points**, the fewest", totals[seat])
        return scene.words.plural("**{n} point**", "**{n} points**", totals[seat])
