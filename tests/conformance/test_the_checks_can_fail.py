"""Each check, against a Figure It that is broken in just that way."""

import itertools
from dataclasses import replace

import pytest

from cogs.games.figure_it.presenter import FigureItPresenter
from cogs.games.registry import GAMES
from engines.figure_it.components import Options
from engines.figure_it.rules import FigureIt
from engines.graduation.components import SECOND_EDITION
from engines.graduation.rules import Graduation
from engines.make_the_shape.rules import MakeTheShape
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


class ForgetsToEscape(FigureItPresenter):
    def panel(self, scene):
        return replace(super().panel(scene), news=" ".join(scene.names))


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
        (ForgetsToEscape, FigureIt, checks.check_names_stay_text),
        (TalksTooMuch, FigureIt, checks.check_discord_limits),
    ],
)
def test_a_broken_game_is_caught(presenter, engine, check):
    variant = checks.Variant(presenter(), engine(), Options(), 2)
    tables = checks.playthrough(variant, 0)
    with pytest.raises((AssertionError, pytest.fail.Exception)):
        check(variant, tables)


class ForgetsTheDice(Graduation):
    def draws_or_shows(self, before, after):
        return (after.purple, after.green, after.played) != (before.purple, before.green, before.played)


class ForgetsDrawnCards(Graduation):
    def draws_or_shows(self, before, after):
        return super().draws_or_shows(replace(before, purple=after.purple, green=after.green), after)


class ForgetsPlayedCards(Graduation):
    def draws_or_shows(self, before, after):
        return super().draws_or_shows(replace(before, played=after.played), after)


class ForgetsNewCards(MakeTheShape):
    def draws_or_shows(self, before, after):
        return before.mover is None


class ShufflesAtEachMove(MakeTheShape):
    shuffles = itertools.count()

    def apply(self, state, seat, action, at):
        return replace(super().apply(state, seat, action, at), seed=str(next(self.shuffles)))


@pytest.mark.parametrize(
    ("engine", "check"),
    [
        (ForgetsTheDice(SECOND_EDITION, 2), checks.check_take_backs_keep_secrets),
        (ForgetsDrawnCards(SECOND_EDITION, 2), checks.check_take_backs_keep_secrets),
        (ForgetsPlayedCards(SECOND_EDITION, 2), checks.check_take_backs_keep_secrets),
        (ForgetsNewCards(), checks.check_take_backs_keep_secrets),
        (ShufflesAtEachMove(), checks.check_take_backs),
    ],
    ids=lambda value: type(value).__name__,
)
def test_an_unfair_take_back_is_caught(engine, check):
    variant = checks.Variant(GAMES[engine.key], engine, engine.options_type(), 2)
    tables = checks.playthrough(variant, 0)
    with pytest.raises(AssertionError):
        check(variant, tables)
