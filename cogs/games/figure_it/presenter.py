"""Figure It on Discord."""

from discord import ButtonStyle

from cogs.games.figure_it.lessons import pages
from cogs.screens.presenter import Choice, GamePresenter, Page, Panel, Scene, Setting
from cogs.screens.screen import Button, rows
from cogs.screens.text import counted
from engines.contract import Seat
from engines.figure_it import puzzles
from engines.figure_it.components import NUMBERS
from engines.figure_it.computer import PLAYERS
from engines.figure_it.rules import FigureIt
from engines.figure_it.view import View
from render.figure_it.table import cover_picture, table_picture
from render.picture import Picture
from words import Words


class FigureItPresenter(GamePresenter[View]):
    engine = FigureIt()
    computer_players = PLAYERS
    title = "Figure It"
    tagline = "Work out the tiles that everybody sees but you."
    minutes = 10
    practice = staticmethod(puzzles.practice)
    credit = "An unofficial adaptation of Alex Randolph's game. The art and the house rule are ours."
    secret = "See tiles"
    settings = (
        Setting(
            "keep_guessing",
            "Guesses",
            (
                Choice("by the book", False, "Two a turn at most with 2 or 3 players; else one."),
                Choice("go on while right", True, "House rule: your turn lasts until you miss."),
            ),
        ),
    )

    def cover(self, words: Words) -> Picture:
        return cover_picture()

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages()

    def panel(self, scene: Scene[View]) -> Panel:
        buttons = (_guess_button(scene, number) for number in NUMBERS)
        return Panel(table_picture(scene.view, scene.names), _news(scene), _ask(scene), rows(buttons, 4))

    def name_action(self, scene: Scene[View], action: int) -> str:
        return f"Guess {action}"

    def result_line(self, scene: Scene[View], seat: Seat) -> str:
        hidden = scene.view.racks[seat].hidden
        return f"{counted(hidden, 'tile')} left" if hidden else "found every tile"


def _guess_button(scene: Scene[View], number: int) -> Button:
    """Grey marks a number that cannot be right. It still works, as a bluff."""
    view = scene.view
    if scene.seat is not None:
        possible = number in view.possible()
    else:
        possible = view.mover is not None and number not in view.racks[view.mover].misses
    style = ButtonStyle.primary if possible else ButtonStyle.secondary
    return Button(str(number), scene.move_id(str(number)), style, enabled=scene.seat is None or scene.my_turn)


def _news(scene: Scene[View]) -> str:
    """The last player's guesses, all of them: a turn can have several."""
    guesses = scene.view.guesses
    if not guesses:
        return "The tiles are dealt."
    seat, run = guesses[-1].seat, [guesses[-1]]
    for earlier in reversed(guesses[:-1]):
        if earlier.seat != seat or not earlier.right:
            break
        run.insert(0, earlier)
    told = ", then ".join(f"**{guess.number}** {'✅' if guess.right else '❌'}" for guess in run)
    return f"{scene.name(seat)} guessed {told}."


def _ask(scene: Scene[View]) -> str:
    view = scene.view
    if view.mover is None:
        return ""
    if scene.my_turn:
        return "**Guess again!**" if view.extra_guess else "**Your turn.** Which number is on your rack?"
    if scene.seat is not None:
        return f"Waiting for {scene.name(view.mover)}."
    ask = (
        "guess again!"
        if view.extra_guess
        else "name one of your hidden tiles. **See tiles** shows the others'."
    )
    return f"{scene.name(view.mover)}, {ask}"
