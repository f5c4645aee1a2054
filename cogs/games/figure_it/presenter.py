"""Figure It on Discord."""

from discord import ButtonStyle

from cogs.games.figure_it import review
from cogs.games.figure_it.lessons import pages
from cogs.games.figure_it.text import ask, news
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Scene, Setting
from cogs.screens.screen import Button, rows
from engines.computer import Advice
from engines.contract import Seat
from engines.figure_it import puzzles
from engines.figure_it.components import NUMBERS
from engines.figure_it.computer import PLAYERS, Likely
from engines.figure_it.rating import rate
from engines.figure_it.rules import FigureIt
from engines.figure_it.view import View
from engines.puzzle import Goal
from engines.review import Reviewer
from render.figure_it.table import cover_picture, table_picture
from render.figure_it.wording import TITLE
from render.picture import Picture
from words import Words, mark


class FigureItPresenter(GamePresenter[View]):
    engine = FigureIt()
    computer_players = PLAYERS
    reviewer = Reviewer(rate, seconds=0.01, least_loss=0.08)
    title = TITLE
    tagline = mark("Guess your tiles. Only you can't see them.")
    minutes = 10
    practice = staticmethod(puzzles.practice)
    credit = mark("An unofficial adaptation of Alex Randolph's game. The art and the house rule are ours.")
    # Translators: a button that shows a player the other players' tiles.
    secret = mark("See tiles")
    settings = (
        Setting(
            "keep_guessing",
            mark("Guesses"),
            (
                # Translators: a choice of the setting "Guesses": as the rulebook says.
                Choice(mark("by the book"), False, mark("Two a turn at most with 2 or 3 players; else one.")),
                # Translators: a choice of the setting "Guesses".
                Choice(mark("go on while right"), True, mark("House rule: your turn lasts until you miss.")),
            ),
        ),
    )

    def cover(self, words: Words) -> Picture:
        return cover_picture(words)

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages(words)

    def panel(self, scene: Scene[View]) -> Panel:
        buttons = (_guess_button(scene, number) for number in NUMBERS)
        picture = table_picture(scene.view, scene.players, scene.words)
        return Panel(picture, news(scene), ask(scene), rows(buttons, 4))

    def name_action(self, scene: Scene[View], action: int) -> str:
        return scene.words("Guess {number}", number=action)

    def why(self, scene: Scene[View], advice: Advice[int]) -> str:
        assert isinstance(advice.why, Likely)
        percent = scene.words.percent(advice.why.probability)
        return scene.words(
            "By the tiles in sight and the others' guesses, it is about {percent} likely to be yours.",
            percent=percent,
        )

    def why_better(self, scene: Scene[View], made: int, better: int) -> str:
        return review.why_better(scene, made, better)

    def goal(self, scene: Scene[View], goal: Goal) -> str:
        return scene.words("One number must be yours. The bottom row tells which.")

    def tip(self, scene: Scene[View], goal: Goal) -> str:
        return scene.words(
            "A tile that you can't see is on your rack, or among the {count} out of play. "
            "So a number with more than {count} unseen must be on your rack.",
            count=scene.view.face_down,
        )

    def result_line(self, scene: Scene[View], seat: Seat) -> str:
        hidden = scene.view.racks[seat].hidden
        if hidden:
            return scene.words.plural("{n} tile left", "{n} tiles left", hidden)
        # Translators: follows the winner's name in the list of results.
        return scene.words("found all")


def _guess_button(scene: Scene[View], number: int) -> Button:
    """Grey marks a number that cannot be right. It still works, as a bluff."""
    view = scene.view
    if scene.seat is not None:
        possible = number in view.possible()
    else:
        possible = view.mover is not None and number not in view.racks[view.mover].misses
    style = ButtonStyle.primary if possible else ButtonStyle.secondary
    label = _spelled_label(number, possible, scene.words) if scene.as_text else str(number)
    return Button(label, scene.move_id(str(number)), style, enabled=scene.seat is None or scene.my_turn)


def _spelled_label(number: int, possible: bool, words: Words) -> str:
    if possible:
        return words("Guess {number}", number=number)
    return words("Guess {number} (can't be right)", number=number)
