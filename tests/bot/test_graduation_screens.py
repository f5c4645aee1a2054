"""What every Graduation turn shows and offers, in whole games and without a bot."""

import re
from dataclasses import replace

import pytest

from bench.graduation_taps import SECONDS_A_TAP, taps_a_game
from cogs.games.graduation.presenter import GraduationPresenter
from cogs.screens.ids import ControlId, Verb
from cogs.screens.presenter import Extras, Play, Scene
from cogs.screens.screen import Menu
from engines.chance import Chance
from engines.contract import Setup
from engines.graduation.actions import PlayGreen, PlayPurple, Stand, Walk
from engines.graduation.components import Card, Options
from render.kit.names import ShownPlayer
from tests.engines.test_graduation import ENGINE, play, position
from words import ENGLISH

PRESENTER = GraduationPresenter()
NAMES = ("Ann", "Bob", "Cy", "Dee")


def scene_at(state, seat, engine=ENGINE, **extras):
    legal = () if seat is None else engine.legal_actions(state, seat)
    players = tuple(map(ShownPlayer, NAMES[: len(state.hands)]))
    view, prompt = engine.view(state, seat), engine.prompt(state)
    return Scene("0", Options(), prompt, view, seat, legal, players, ENGLISH, Extras(**extras), 0, None, True)


def states(players):
    engine, chance = PRESENTER.engine, Chance("any", "players")
    state = engine.start(Setup(Options(short_road=True), players, "seed", 0))
    while state.chooser is not None:
        yield state
        state = engine.apply(
            state, state.chooser, chance.choice(engine.legal_actions(state, state.chooser)), 0
        )


def taps(panel):
    """The label and id of each button that is enabled, and of each menu entry."""
    for block in (*panel.controls, panel.beside_more):
        if isinstance(block, Menu):
            yield from ((entry.label, block.id + entry.value) for entry in block.entries)
        else:
            yield from ((button.label, button.id) for button in block if button.enabled)


def explore(scene):
    """Each panel that the reader's taps lead to, and the actions that they can play."""
    panels, played, waiting = {}, set(), [""]
    while waiting:
        draft = waiting.pop()
        panels[draft] = PRESENTER.panel(replace(scene, extras=replace(scene.extras, draft=draft)))
        for control in (ControlId.parse(custom_id) for _, custom_id in taps(panels[draft])):
            to = Play(control.choice) if control.verb is Verb.MOVE else PRESENTER.pick(scene, control.choice)
            if isinstance(to, Play):
                played.add(to.action_text)
            elif to.text not in (*panels, *waiting):
                waiting.append(to.text)
    return panels.values(), played


@pytest.mark.parametrize("players", [2, 4])
def test_every_action_is_reached_through_two_rows_and_a_few_buttons(players):
    engine = PRESENTER.engine
    for state in states(players):
        scene = scene_at(state, state.chooser, engine)
        panels, played = explore(scene)
        assert played == set(map(engine.write_action, scene.legal))
        others = (PRESENTER.panel(scene_at(state, seat, engine)) for seat in (None, *state.seats))
        for panel in (*panels, *others):
            assert len(panel.controls) == 2
            assert sum(len(row) for row in panel.controls if not isinstance(row, Menu)) <= 6
            assert (panel.news.count("\n") <= 1, "\n" in panel.ask) == (True, False)


def test_for_a_reader_of_text_every_action_has_a_label_in_words():
    for state in states(3):
        scene = scene_at(state, state.chooser, PRESENTER.engine, as_text=True)
        panels, played = explore(scene)
        assert played == set(map(PRESENTER.engine.write_action, scene.legal))
        for panel in panels:
            labels = [label for label, _ in taps(panel)]
            assert all(label.isascii() and re.search(r"[A-Za-z]{3}.* ", label) for label in labels), labels


def test_a_players_picture_keeps_its_height_whatever_they_hold():
    road, photo = position("", "", track=((1, 2), (3,))), position(" ".join(Card), "", photo="01")
    assert len({PRESENTER.panel(scene_at(state, 0)).picture.png()[16:24] for state in (road, photo)}) == 1


def test_three_long_moves_side_by_side_get_a_narrow_arrow():
    state = position("", "", track=((11, 15, 20), ()), green=(Card.POSE,))
    one, two = PRESENTER.panel(scene_at(state, 0)).controls
    assert (one[0].label, two[0].label) == ("11→12", "11\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}13📷")


def once_round_a_table_of_four():
    state = position("", "p3", "", "p1", track=((5, 9), (1, 4), (2, 6), (14, 18)))
    return play(
        state,
        Walk(5, 1),
        *(Walk(1, 1), PlayPurple(Card.P3, 0, 11)),
        Walk(2, 1),
        *(Walk(14, 1), PlayPurple(Card.P1, 0, 6)),
    )


def test_all_that_was_done_to_a_player_is_still_told_on_their_turn():
    state = once_round_a_table_of_four()
    own, board = (PRESENTER.panel(scene_at(state, seat)) for seat in (0, None))
    assert own.news == "💥 🔵🟣 sent you 4 back\nSteps: 🔵+3 🟡+3 🟣+3"
    assert board.news == "💥 🔵🟣 sent 🔴 4 back\nSteps: 🔵+3 🟡+3 🟣+3"
    assert own.picture.words.splitlines()[1:4] == [
        "Bob moved from 1 to 2. Bob moved from 4 to 6. Bob played 3 steps back. Ann went back from 11 to 8.",
        "Cy moved from 2 to 3. Cy moved from 6 to 8.",
        "Dee moved from 14 to 15. Dee moved from 18 to 20. Dee played 1 step back. "
        "Ann went back from 6 to 5.",
    ]


def test_a_turn_that_played_itself_does_not_end_a_players_news():
    # Bob blocks space 10 in his first turn, which leaves Ann no move, and opens it in his second.
    state = play(position("", "", track=((8,), (8, 9, 10))), Walk(8, 1), Walk(8, 2), Walk(9, 1))
    assert (state.track, state.chooser) == (((9,), (10, 10, 10)), 1)
    state = play(state, Walk(10, 1))
    assert [turn.mover for turn in ENGINE.view(state, 0).news] == [1, 0, 1, 0]


def test_a_pawn_that_another_player_moved_in_the_photo_is_told_two_turns_later():
    state = position("pose pose", "back1 pose", "pose pose", photo="012")
    state = play(state, PlayGreen(Card.POSE), PlayGreen(Card.BACK_ONE, (0,)), Stand(4), PlayGreen(Card.POSE))
    assert PRESENTER.panel(scene_at(state, 0)).news == "💥 **Bob** moved you\n🔵 Back one · 🟡 Pose"


def test_a_game_of_four_on_the_short_road_takes_13_minutes_at_most():
    assert PRESENTER.quick.options == Options(short_road=True)
    assert taps_a_game(players=4, games=5, seed=0, short_road=True)["taps a game"] * SECONDS_A_TAP <= 13 * 60
