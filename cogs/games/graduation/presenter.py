"""The game's part of each message."""

from cogs.games.graduation import controls, wording
from cogs.games.graduation.lessons import pages
from cogs.screens.presenter import Draft, GamePresenter, Page, Panel, Play, Scene
from cogs.screens.text import counted
from engines.contract import Seat
from engines.graduation import puzzles
from engines.graduation.actions import Action
from engines.graduation.components import FIRST_EDITION, SECOND_EDITION, Deck
from engines.graduation.computer import PLAYERS
from engines.graduation.rules import Graduation
from engines.graduation.view import View
from render.graduation import words
from render.graduation.pictures import cover_picture, table_picture
from render.picture import Picture
from words import Words


class GraduationPresenter(GamePresenter[View]):
    engine = Graduation(SECOND_EDITION, version=2)
    older_engines = (Graduation(FIRST_EDITION, version=1),)
    computer_players = PLAYERS
    title = words.TITLE
    tagline = "Race to school, then scramble for the front row of the class photo."
    minutes = 20
    practice = staticmethod(puzzles.practice)
    credit = (
        "An unofficial adaptation; the rulebook names no author. Board, card mix, captions and art are ours."
    )
    secret = "See cards"
    uses_avatars = True

    def cover(self, words: Words) -> Picture:
        return cover_picture()

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages(self.engine)

    def panel(self, scene: Scene[View]) -> Panel:
        picture = table_picture(scene.view, scene.names, scene.extras.avatars)
        return Panel(picture, wording.news(scene), wording.call(scene), controls.offered(scene))

    def pick(self, scene: Scene[View], choice: str) -> Play | Draft:
        return controls.read_pick(choice)

    def name_action(self, scene: Scene[View], action: Action) -> str:
        return controls.instruction(scene, action)

    def result_line(self, scene: Scene[View], seat: Seat) -> str:
        view = scene.view
        components, score, hand = view.components, view.score(seat), view.hands[seat].cards or ()
        parts = [f"photo {sum(score.photo)}"]
        for deck, points in ((Deck.GREEN, score.green), (Deck.PURPLE, score.purple)):
            if points:
                parts.append(
                    f"{deck} {sum(points)} ({words.cards(components, components.of_deck(deck, hand))})"
                )
        return f"**{counted(score.total, 'point')}**: {' + '.join(parts)}"
