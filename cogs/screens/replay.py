"""A finished game, step by step, with its secrets shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter, Extras, Scene
from cogs.screens.screen import GREEN, Button, Screen, screen
from cogs.screens.text import lines, name_key, small
from engines.contract import AnyEngine
from render.kit.names import ShownPlayer
from render.picture import Picture
from tables.game_record import GameRecord, setup_of, states_of
from words import ENGLISH

_LEAP = 10


@dataclass(frozen=True)
class Frame:
    news: str
    picture: Picture


def frames_of(record: GameRecord, presenter: AnyPresenter, engine: AnyEngine) -> list[Frame]:
    """One for each move that changes what there is to see. Raises `BadRecord`."""
    options, frames = setup_of(record, engine).options, list[Frame]()
    players = tuple(map(ShownPlayer, record.players, record.levels()))
    for move, state in states_of(record, engine):
        live = engine.outcome(state) is None
        view = engine.unveil(state) if live else engine.reveal(state)
        scene = Scene(
            NO_TABLE, options, engine.prompt(state), view, None, (), players, ENGLISH, Extras(), 0, None, live
        )
        panel = presenter.panel(scene)
        resigned = move and move.seat is not None and move.is_resignation and scene.name(move.seat)
        frame = Frame(f"{resigned} resigned." if resigned else panel.news, panel.picture)
        if frame not in frames[-1:]:
            frames.append(frame)
    return frames


def replay_screen(
    table_id: str, presenter: AnyPresenter, record: GameRecord, frames: Sequence[Frame], step: int
) -> Screen:
    last = len(frames) - 1
    step = min(step, last)

    def go(label: str, to: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        to = max(0, min(to, last))
        return Button(label, control_id(table_id, Verb.REPLAY, label, to), style, enabled=to != step)

    return screen(
        small(f"Replay of {presenter.title} · step {step} of {last}"),
        frames[step].picture,
        # Above the news, whose length varies, so that the buttons stay under the finger.
        (go("Back", step - 1), go("Next", step + 1, ButtonStyle.primary)),
        (go("Start", 0), go(f"-{_LEAP}", step - _LEAP), go(f"+{_LEAP}", step + _LEAP), go("End", last)),
        lines(frames[step].news, small(name_key(record.players))),
        (
            Button("Post as GIF", control_id(table_id, Verb.GIF)),
            Button("Download", control_id(table_id, Verb.DOWNLOAD)),
        ),
        accent=GREEN,
    )
