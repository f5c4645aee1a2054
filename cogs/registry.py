"""The games. A new one is a line here."""

from cogs.figure import FigureCog
from cogs.figure_it import FigureItCog
from cogs.game import GameCog
from cogs.graduation import GraduationCog
from cogs.make_the_shape import MakeTheShapeCog
from cogs.primary import PrimaryCog

GAMES: tuple[type[GameCog], ...] = (
    FigureCog,
    FigureItCog,
    GraduationCog,
    MakeTheShapeCog,
    PrimaryCog,
)

ENGINES = tuple(engine for cog in GAMES for engine in (cog.face.engine, *cog.face.older_engines))
