"""The games. A new one is a line here."""

from cogs.figure import FigureCog
from cogs.figure_it import FigureItCog
from cogs.game import GameCog

GAMES: tuple[type[GameCog], ...] = (
    FigureCog,
    FigureItCog,
)
