"""Scenes straight from an engine's states, for tests of a presenter."""

from cogs.screens.presenter import Extras, Scene
from engines.chance import Chance
from engines.contract import Setup
from render.kit.names import ShownPlayer
from words import ENGLISH

NAMES = ("Ann", "Bob", "Cy")


def scene_at(presenter, state, seat, options, seats=2, **extras):
    engine = presenter.engine
    return Scene(
        table_id="1",
        options=options,
        prompt=engine.prompt(state),
        view=engine.view(state, seat),
        seat=seat,
        legal=() if seat is None else engine.legal_actions(state, seat),
        players=tuple(map(ShownPlayer, NAMES[:seats])),
        words=ENGLISH,
        extras=Extras(**extras),
        clock_origin=0,
        to_beat=None,
        live=True,
    )


def random_states(engine, options, seats, games):
    """Each state in which somebody is to move, in games that are the same in every run."""
    for game in range(games):
        chance, state = Chance(str(game), "states"), engine.start(Setup(options, seats, str(game), 0))
        while waiting := engine.prompt(state).waiting:
            yield state
            state = engine.apply(state, waiting[0], chance.choice(engine.legal_actions(state, waiting[0])), 0)


def labels(panel):
    return [button.label or button.emoji for row in panel.controls for button in row]


def size_of(picture):
    return picture.paint(*picture.subject).image.size
