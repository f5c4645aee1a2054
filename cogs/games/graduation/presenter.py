"""The game's part of each message."""

from collections.abc import Iterable
from typing import cast

from cogs.games.graduation import controls, hints, lessons, news, questions
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Pick, QuickForm, Scene, Setting
from engines.computer import Advice
from engines.contract import Seat
from engines.graduation import puzzles
from engines.graduation.actions import Action
from engines.graduation.components import FIRST_EDITION, SECOND_EDITION, Deck, Options
from engines.graduation.computer import PLAYERS
from engines.graduation.reasons import Reason
from engines.graduation.rules import Graduation
from engines.graduation.view import View
from engines.puzzle import Goal
from render.graduation import labels
from render.graduation.pictures import cover_picture, table_picture
from render.picture import Picture
from words import Words, mark

_POINTS_IN_HAND = {
    # Translators: A term of a player's score: the points of the green cards left in hand, and their names.
    Deck.GREEN: mark("green {points} ({cards})"),
    # Translators: A term of a player's score: the points of the purple cards left in hand, and their names.
    Deck.PURPLE: mark("purple {points} ({cards})"),
}


class GraduationPresenter(GamePresenter[View]):
    engine = Graduation(SECOND_EDITION, version=2)
    older_engines = (Graduation(FIRST_EDITION, version=1),)
    computer_players = PLAYERS
    title = labels.TITLE
    tagline = mark("Race to school, then scramble for the front row of the class photo.")
    minutes = 20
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
        "An unofficial adaptation; the rulebook names no author. Board, card mix, captions and art are ours."
    )
    secret = mark("See cards")
    uses_avatars = True

    def cover(self, words: Words) -> Picture:
        return cover_picture(words)

    def pages(self, words: Words) -> tuple[Page, ...]:
        return lessons.pages(self.engine, words)

    def panel(self, scene: Scene[View]) -> Panel:
        picture = table_picture(scene.view, scene.players, scene.words, scene.extras.avatars)
        return Panel(picture, news.recent(scene), questions.question(scene), controls.offered(scene))

    def picks(self, scene: Scene[View], action: Action) -> Iterable[Pick]:
        return controls.picks(action)

    def name_action(self, scene: Scene[View], action: Action) -> str:
        return hints.instruction(scene, action)

    def why(self, scene: Scene[View], advice: Advice[Action]) -> str:
        return hints.explanation(cast(Reason, advice.why), scene.words)

    def goal(self, scene: Scene[View], goal: Goal) -> str:
        return scene.words("Get a pawn to school, and into the front row.")

    def tip(self, scene: Scene[View], goal: Goal) -> str:
        return scene.words(
            "Give the 5 to the pawn that is nearest to school. "
            "Then pick a place in row 1, which costs nothing."
        )

    def result_line(self, scene: Scene[View], seat: Seat) -> str:
        view, words = scene.view, scene.words
        score, hand = view.score(seat), view.hands[seat].cards or ()
        # Translators: A term of a player's score: the points that their pawns' places cost.
        terms = [words("photo {points}", points=sum(score.photo))]
        for deck, points in ((Deck.GREEN, score.green), (Deck.PURPLE, score.purple)):
            if points:
                cards = labels.cards(view.components.of_deck(deck, hand), words)
                terms.append(words(_POINTS_IN_HAND[deck], points=sum(points), cards=cards))
        # Translators: {terms} reads "photo 2 + green 1 (Pose)".
        line = words.plural(
            "**{n} point**: {terms}", "**{n} points**: {terms}", score.total, terms=" + ".join(terms)
        )
        if view.won_tie_break(seat):
            return f"{line} · " + words("ahead on the tie-break, with fewer points from the photo")
        return line
