"""`parlour replay`: check a game's record against the rules, and draw it."""

import argparse
from collections.abc import Callable
from pathlib import Path

from cli.problem import Problem
from cogs.games.registry import GAMES, all_engines
from cogs.screens.replay import frames_of
from engines.contract import Cue
from render.gif import make_gif
from tables.game_record import MOST_BYTES, BadRecord, GameRecord, read_record, states_of
from words import ENGLISH


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("replay", help="check a downloaded game record, and draw it as a GIF")
    parser.add_argument("file", type=Path)
    parser.add_argument("--out", type=Path, help="the default is the record's name, ending in .gif")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    try:
        with options.file.open("rb") as file:
            record = read_record(file.read(MOST_BYTES + 1))
        engines = {(engine.key, engine.version): engine for engine in all_engines()}
        if (engine := engines.get((record.game, record.rules_version))) is None:
            raise BadRecord(f"this Parlour lacks version {record.rules_version} of {record.game!r}")
        for _ in states_of(record, engine):
            pass  # Before anything is drawn, so that a bad record is refused quickly.
    except OSError as error:
        raise Problem(f"Cannot read {options.file} ({error.strerror}): give a record's file.") from None
    except BadRecord as error:
        raise Problem(
            f"{options.file} does not check out ({error}): download it again from Replay."
        ) from None
    presenter = GAMES[record.game]
    moves = ENGLISH.plural("{n} move", "{n} moves", len(record.moves))
    print(f"{presenter.title}: {moves}, all by the rules. {_result(record)}")
    print(
        f"The seed {record.seed} has the hash {record.seed_hash}: compare it with the one shown at the start."
    )
    print(
        "The hash proves the deal alone. Anybody who has the file can forge names, moves, times "
        "or a resignation."
    )
    # A card is dated when it arrived, which can be before a move that was stored first.
    if early := [number for number, _ in record.steps_back() if record.moves[number - 1].text != Cue.SHOWN]:
        print(
            f"Move {early[0]} is dated before move {early[0] - 1}: "
            "either the host's clock was set back, or the file was changed."
        )
    out = options.out or options.file.with_name(f"{options.file.name.removesuffix('.json')}.gif")
    if options.out is None and out.is_file():
        print(f"{out} exists already, and is kept. To draw it anew, name it with --out.")
        return
    if out.exists() and out.samefile(options.file):
        raise Problem(f"{out} is the record itself: name another file with --out.")
    frames = frames_of(record, presenter, engine, ENGLISH)
    try:
        out.write_bytes(make_gif([frame.picture for frame in frames]) or b"")
    except OSError as error:
        raise Problem(f"Cannot write {out} ({error.strerror}): name another file with --out.") from None
    print(f"Drawn to {out}.")


def _result(record: GameRecord) -> str:
    if record.ranks is None:
        return "It ended with no winner."
    # A name is somebody's text, and could hold a terminal's control codes.
    names = ["".join(c for c in name if c.isprintable()) for name in record.players]
    return "Result: " + ", ".join(
        f"{rank}. {name}" for rank, name in sorted(zip(record.ranks, names, strict=True))
    )
