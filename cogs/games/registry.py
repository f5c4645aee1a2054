"""The games. A new one is a line here."""

from cogs.games.figure.presenter import FigurePresenter
from cogs.games.figure_it.presenter import FigureItPresenter
from cogs.games.graduation.presenter import GraduationPresenter
from cogs.games.make_the_shape.presenter import MakeTheShapePresenter
from cogs.games.primary.presenter import PrimaryPresenter
from cogs.screens.presenter import AnyPresenter
from engines.contract import AnyEngine

GAMES: dict[str, AnyPresenter] = {
    presenter.engine.key: presenter
    for presenter in (
        FigurePresenter(),
        FigureItPresenter(),
        GraduationPresenter(),
        MakeTheShapePresenter(),
        PrimaryPresenter(),
    )
}


def all_engines() -> list[AnyEngine]:
    """Every version of every game's rules."""
    return [engine for game in GAMES.values() for engine in (game.engine, *game.older_engines)]
