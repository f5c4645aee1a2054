"""Each check, against a Figure It that is broken in just that way."""

import itertools
from dataclasses import replace

import pytest

from cogs.figure_it import FigureItFace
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


class TalksTooMuch(FigureItFace):
    def panel(self, scene):
        return replace(super().panel(scene), news="x" * 4001)


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize(
    ("face", "engine", "check"),
    [
        (FigureItFace, ShowsOwnRack, checks.check_secrets),
        (FigureItFace, OffersOnlyRightGuesses, checks.check_secrets),
        (FigureItFace, OffersOnlyRightGuesses, checks.check_actions),
        (FigureItFace, OffersOnlyRightGuesses, checks.check_controls),
        (FigureItFace, ShowsOwnRack, checks.check_computers),
        (FigureItFace, LosesATile, checks.check_pieces),
        (FigureItFace, DealsByItsOwnChance, checks.check_replay),
        (FigureItFace, StoresAList, checks.check_storage),
        (FigureItFace, NeverRenumbers, checks.check_prompts),
        (FigureItFace, HasNoWinner, checks.check_ending),
        (TalksTooMuch, FigureIt, checks.check_discord_limits),
    ],
)
def test_a_broken_game_is_caught(face, engine, check):
    variant = checks.Variant(face(), engine(), Options(), 2)
    tables = checks.playthrough(variant, 0)
    with pytest.raises((AssertionError, pytest.fail.Exception)):
        check(variant, tables)
