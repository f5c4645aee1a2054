"""Each check, against a Figure It that is broken in just that way."""

import itertools
from dataclasses import replace

import pytest

from cogs.games.figure_it.presenter import FigureItPresenter
from engines.figure_it.components import Options
from engines.figure_it.rules import FigureIt
from tests.conformance import checks


class ShowsOwnRack(FigureIt):
    def view(self, state, seat):
        return replace(super().view(state, seat), racks=self.reveal(state).racks)


class OffersOnlyRightGuesses(FigureIt):
    def legal_actions(self, state, seat):
        return tuple(number for number in super().legal_actions(state, seat) if number in state.racks[seat])


class LosesATile(FigureIt):
    def apply(self, state, seat, action, at):
        return replace(super().apply(state, seat, action, at), face_down=state.face_down[1:])


class DealsByItsOwnChance(FigureIt):
    deals = itertools.count()

    def start(self, setup):
        return replace(super().start(setup), turn=next(self.deals))


class StoresAList(FigureIt):
    def start(self, setup):
        state = super().start(setup)
        return replace(state, face_up=list(state.face_up))


class NeverRenumbers(FigureIt):
    def prompt(self, state):
        return replace(super().prompt(state), number=0)


class HasNoWinner(FigureIt):
    def outcome(self, state):
        return super().outcome(state) and (2, 2)


class TalksTooMuch(FigureItPresenter):
    def panel(self, scene):
        return replace(super().panel(scene), news="x" * 4001)


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize(
    ("presenter", "engine", "check"),
    [
        (FigureItPresenter, ShowsOwnRack, checks.check_secrets),
        (FigureItPresenter, OffersOnlyRightGuesses, checks.check_secrets),
        (FigureItPresenter, OffersOnlyRightGuesses, checks.check_actions),
        (FigureItPresenter, OffersOnlyRightGuesses, checks.check_controls),
        (FigureItPresenter, ShowsOwnRack, checks.check_computers),
        (FigureItPresenter, LosesATile, checks.check_pieces),
        (FigureItPresenter, DealsByItsOwnChance, checks.check_replay),
        (FigureItPresenter, StoresAList, checks.check_storage),
        (FigureItPresenter, NeverRenumbers, checks.check_prompts),
        (FigureItPresenter, HasNoWinner, checks.check_ending),
        (TalksTooMuch, FigureIt, checks.check_discord_limits),
    ],
)
def test_a_broken_game_is_caught(presenter, engine, check):
    variant = checks.Variant(presenter(), engine(), Options(), 2)
    tables = checks.playthrough(variant, 0)
    with pytest.raises((AssertionError, pytest.fail.Exception)):
        check(variant, tables)
