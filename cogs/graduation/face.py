"""The names that a released `docs/graduation.md` showed, which must keep working."""

from cogs.games.graduation.presenter import GraduationPresenter


class GraduationFace(GraduationPresenter):
    minds = GraduationPresenter.computer_players
