"""What Pebbles adds to the shared messages."""

from discord import ButtonStyle

from cogs.games.pebbles.lessons import pages
from cogs.screens.presenter import GamePresenter, Page, Panel, Scene
from cogs.screens.screen import Button
from engines.computer import Advice
from engines.contract import Seat
from engines.pebbles.computer import PLAYERS, Reason
from engines.pebbles.rules import Pebbles
from engines.pebbles.view import MOST_A_TURN, View
from render.pebbles.table import cover_picture, table_picture
from render.pebbles.wording import TAGLINE, TITLE, last_move
from render.picture import Picture
from words import Words, mark


class PebblesPresenter(GamePresenter[View]):
    engine = Pebbles()
    computer_players = PLAYERS
    title = TITLE
    tagline = TAGLINE
    minutes = 2
    credit = mark("A folk game. The art is ours.")

    def cover(self, words: Words) -> Picture:
        return cover_picture(words)

    def pages(self, words: Words) -> tuple[Page, ...]:
        return pages(words)

    def panel(self, scene: Scene[View]) -> Panel:
        names = [scene.named(seat) for seat in range(len(scene.players))]
        return Panel(
            picture=table_picture(scene.view, scene.players, scene.words),
            news=last_move(scene.view, scene.seat, names, scene.words),
            ask=_ask(scene),
            controls=(tuple(self._button(scene, count) for count in range(1, MOST_A_TURN + 1)),),
        )

    def _button(self, scene: Scene[View], count: int) -> Button:
        # The channel's board has no seat, and serves whoever is on turn.
        enabled = count <= scene.view.heap and (scene.seat is None or scene.my_turn)
        control = scene.move_id(self.engine.write_action(count))
        return Button(self.name_action(scene, count), control, ButtonStyle.primary, enabled=enabled)

    def name_action(self, scene: Scene[View], action: int) -> str:
        return scene.words("Take {count}", count=action)

    def why(self, scene: Scene[View], advice: Advice[int]) -> str:
        assert isinstance(advice.why, Reason)
        if advice.why.wins:
            return scene.words("Always leave a multiple of four, and the last pebble is yours.")
        return scene.words("No move is sure to win, so make the game last.")

    def result_line(self, scene: Scene[View], seat: Seat) -> str:
        taken = sum(take.count for take in scene.view.takes if take.seat == seat)
        return scene.words.plural("{n} pebble", "{n} pebbles", taken)


def _ask(scene: Scene[View]) -> str:
    if scene.view.mover is None:
        return ""
    return scene.about(
        scene.view.mover, mark("**Your turn.** How many do you take?"), mark("{name}, how many do you take?")
    )
