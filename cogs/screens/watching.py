"""What the channel sees of a private game whose player shows it."""

from cogs.screens import status
from cogs.screens.ending import ending_text, look_back_buttons
from cogs.screens.game import scene_of
from cogs.screens.presenter import AnyPresenter, Extras
from cogs.screens.screen import GREEN, GREY, Screen, screen
from cogs.screens.text import lines, small
from tables.model import AnyTable


def watched_screen(table: AnyTable, presenter: AnyPresenter, extras: Extras) -> Screen:
    """The public view, with nothing to tap while the game lasts."""
    scene = scene_of(table, None, extras)
    panel, words = presenter.panel(scene), scene.words
    who = words("👀 {name} plays **{game}**.", name=scene.named(0), game=words(presenter.title))
    top = lines(small(who), status.table_news(table, scene) or panel.news)
    picture = panel.without_controls or panel.picture
    if table.live:
        paused = "" if table.running else words("⏸️ Paused")
        return screen(top, picture, paused, accent=GREEN if table.running else GREY)
    result = ending_text(table, presenter, scene)
    return screen(top, picture, result, look_back_buttons(table, words), accent=GREY)
