"""How many taps a game of Graduation Photo Finish takes, counted on the controls of each player's DM."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean
from typing import Any

from cogs.games.graduation.presenter import GraduationPresenter
from cogs.screens.ids import ControlId, Verb
from cogs.screens.presenter import Extras, Play, Scene
from cogs.screens.screen import Menu
from engines.chance import Chance
from engines.contract import Seat, Setup
from engines.graduation.components import Options
from render.kit.names import ShownPlayer
from words import ENGLISH

USUAL_TAPS = 3
SECONDS_A_TAP = 8

_PRESENTER = GraduationPresenter()


def taps_a_game(players: int, games: int, seed: int, short_road: bool = False) -> dict[str, float]:
    """Means over games between players who choose at random and never change their minds.

    A pick from a menu is one tap. A turn's taps are those of the player who taps most in it.
    """
    totals: list[int] = []
    turns: list[int] = []
    for game in range(games):
        taps = _play(players, f"{seed}/{game}", Options(short_road=short_road))
        totals.append(taps.total())
        for turn in {turn for turn, _ in taps}:
            turns.append(max(taps[turn, seat] for seat in range(players)))
    return {
        "taps a game": mean(totals),
        f"minutes at {SECONDS_A_TAP} s a tap": mean(totals) * SECONDS_A_TAP / 60,
        "taps a player": mean(totals) / players,
        "taps a turn": mean(turns),
        "share of turns within three taps": mean(taps <= USUAL_TAPS for taps in turns),
    }


def _play(players: int, seed: str, options: Options) -> Counter[tuple[int, Seat]]:
    """The taps of each turn and seat."""
    engine, chance = _PRESENTER.engine, Chance(seed, "players")
    names = tuple(f"Player {seat + 1}" for seat in range(players))
    state = engine.start(Setup(options, players, seed, first=0))
    taps: Counter[tuple[int, Seat]] = Counter()
    draft = ""
    while (prompt := engine.prompt(state)).waiting:
        [seat] = prompt.waiting
        view, legal = engine.view(state, seat), engine.legal_actions(state, seat)
        scene = Scene(
            "0",
            options,
            prompt,
            view,
            seat,
            legal,
            tuple(map(ShownPlayer, names)),
            ENGLISH,
            Extras(draft=draft),
            0,
            None,
            live=True,
        )
        picked = chance.choice(_ways_on(scene))
        taps[prompt.turn, seat] += 1
        if isinstance(picked, Play):
            state, draft = engine.apply(state, seat, engine.read_action(picked.action_text), at=0), ""
        else:
            draft = picked
    return taps


def _ways_on(scene: Scene[Any]) -> list[Play | str]:
    """The taps that do not take back a half-made move."""
    drafted = {_PRESENTER.engine.write_action(action) for action in _PRESENTER.drafted(scene)}

    def goes_on(to: Play | str) -> bool:
        return to.action_text in drafted if isinstance(to, Play) else to.startswith(f"{scene.draft}/")

    return [to for to in _taps(scene) if not scene.draft or goes_on(to)]


def _taps(scene: Scene[Any]) -> Iterator[Play | str]:
    """What each button and menu entry does: a move, or a draft."""
    panel = _PRESENTER.panel(scene)
    for block in (*panel.controls, panel.beside_more):
        if isinstance(block, Menu):
            ids = [block.id + entry.value for entry in block.entries]
        else:
            ids = [button.id for button in block if button.id and button.enabled]
        for control in filter(None, map(ControlId.parse, ids)):
            picked = (
                Play(control.choice) if control.verb is Verb.MOVE else _PRESENTER.pick(scene, control.choice)
            )
            yield picked if isinstance(picked, Play) else picked.text
