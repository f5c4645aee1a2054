"""A finished game, step by step, with its secrets shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter, Extras, Scene
from cogs.screens.screen import GREEN, Button, Screen, screen
from cogs.screens.text import lines, name_key, shown_names, small
from engines.contract import AnyEngine
from render.kit.names import ShownPlayer
from render.picture import Picture
from tables.game_record import GameRecord, setup_of, states_of
from words import Words

_LEAP = 10
"""The steps that a button skips."""


@dataclass(frozen=True)
class Frame:
    news: str
    picture: Picture


def frames_of(
    record: GameRecord, presenter: AnyPresenter, engine: AnyEngine, words: Words, as_text: bool = False
) -> list[Frame]:
    """One for each move that changes what there is to see. Raises `BadRecord`."""
    options, frames = setup_of(record, engine).options, list[Frame]()
    players = tuple(map(ShownPlayer, shown_names(record.players, words), record.levels()))
    extras = Extras(as_text=as_text)
    for move, state in states_of(record, engine):
        live = engine.outcome(state) is None
        view = engine.unveil(state) if live else engine.reveal(state)
        scene = Scene(
            NO_TABLE, options, engine.prompt(state), view, None, (), players, words, extras, 0, None, live
        )
        panel = presenter.panel(scene)
        news = panel.news
        if move and move.seat is not None and move.is_resignation:
            name = scene.named(move.seat)
            if move.by_timer:
                news = words("{name} made no move for a day, and is out.", name=name)
            else:
                news = words("{name} resigned.", name=name)
        elif move and move.seat is not None and move.is_take_back:
            news = words("↩️ {name} took a move back.", name=scene.named(move.seat))
        frame = Frame(news, panel.without_controls or panel.picture)
        if frame not in frames[-1:]:
            frames.append(frame)
    return frames


def replay_screen(
    table_id: str,
    presenter: AnyPresenter,
    record: GameRecord,
    frames: Sequence[Frame],
    step: int,
    words: Words,
    as_text: bool,
) -> Screen:
    last = len(frames) - 1
    step = min(step, last)

    def go(name: str, label: str, to: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        """`name` keeps the ids of two buttons apart when they lead to the same step."""
        to = max(0, min(to, last))
        return Button(label, control_id(table_id, Verb.REPLAY, name, to), style, enabled=to != step)

    progress = words(
        "Replay of {game} · step {step} of {last}", game=words(presenter.title), step=step, last=last
    )
    # Translators: The seed is the random text from which a game's cards and dice follow.
    seed = words(
        "🔓 Seed `{seed}`, hash `{hash}`. More showed the hash during the game.",
        seed=record.seed,
        hash=record.seed_hash,
    )
    leap_back, leap_on = f"-{_LEAP}", f"+{_LEAP}"
    back_label = words.plural("{n} step back", "{n} steps back", _LEAP) if as_text else leap_back
    on_label = words.plural("{n} step forward", "{n} steps forward", _LEAP) if as_text else leap_on
    return screen(
        small(progress),
        frames[step].picture,
        # The buttons come before the news, whose length varies, so that they stay under the finger.
        (go("Back", words("Back"), step - 1), go("Next", words("Next"), step + 1, ButtonStyle.primary)),
        (
            go("Start", words.in_context("go to a replay's first step", "Start"), 0),
            go(leap_back, back_label, step - _LEAP),
            go(leap_on, on_label, step + _LEAP),
            go("End", words.in_context("go to a replay's last step", "End"), last),
        ),
        lines(
            frames[step].news,
            small(seed if step == 0 else ""),
            small(name_key(shown_names(record.players, words), words)),
        ),
        (
            Button(words("Post as GIF"), control_id(table_id, Verb.GIF)),
            Button(words("Download"), control_id(table_id, Verb.DOWNLOAD)),
        ),
        accent=GREEN,
    )
