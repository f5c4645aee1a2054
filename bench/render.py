"""CPU time from a view to a PNG, for each kind of picture, in turn with the peer's renderers."""

import io
import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count, islice, repeat
from typing import Any, TypeAlias, TypedDict

from PIL import Image

from bench.peer import BATTLESHIP, Frame, peer_frames
from bench.positions import dealt, played_out, seats_near
from bench.samples import percentile
from cogs.games.registry import GAMES
from cogs.screens.game import scene_of
from cogs.screens.presenter import Extras, Scene
from engines.contract import GameOptions
from engines.figure.components import Mode, Options
from engines.figure.view import Phase
from engines.make_the_shape.actions import Move, write
from tables.model import AnyTable
from tables.places import ServerChannel
from tables.players import Person

_NAMES = ("Mia", "Ben", "Zoë", "Kofi")
_WARM_UP = 30
_GAMES_WITHOUT_NEWS = 20
_OPENING = 4
"""The first steps of a game are left out: its board is emptier then."""

Scenes: TypeAlias = Callable[[AnyTable], Iterable[Scene[Any]]]


class Row(TypedDict):
    median_cpu_ms: float
    p95_cpu_ms: float
    cpu_ms_per_megapixel: float
    width: int
    height: int
    mode: str
    bytes: int


@dataclass(frozen=True)
class Kind:
    game: str
    seats: int
    scenes: Scenes
    options: GameOptions | None = None


def _public(wanted: Callable[[Any], object] = lambda view: True) -> Scenes:
    return lambda table: [scene_of(table, None)] if table.live and wanted(table.view(None)) else []


def _movers(table: AnyTable) -> list[Scene[Any]]:
    return [scene_of(table, seat) for seat in table.prompt.waiting[:1]]


def _previews(table: AnyTable) -> Iterator[Scene[Any]]:
    for scene in _movers(table):
        position = scene.view.position
        for piece in position.pieces_of(position.mover)[:1]:
            if position.steps(piece):
                yield replace(scene, extras=Extras(draft=str(piece.number)))


def _claims(table: AnyTable) -> Iterator[Scene[Any]]:
    for scene in _movers(table):
        for move in [move for move in scene.legal if isinstance(move, Move) and move.claim][:1]:
            yield replace(scene, extras=Extras(draft=write(Move(move.source, move.target))))


# These games show more than a board and a private view, and scripts know their rows by these names.
_NAMED_KINDS = {
    "figure-card": Kind("figure", 4, _public(lambda view: view.phase is Phase.RACE)),
    "figure-countdown": Kind("figure", 4, _public(lambda view: view.phase is Phase.COUNT)),
    "figure-result": Kind("figure", 4, _public(lambda view: view.result is not None)),
    "figure-duel": Kind("figure", 2, _public(), Options(mode=Mode.DUEL)),
    "graduation-road": Kind("graduation", 4, _public(lambda view: view.stage == 1 and not view.lifted)),
    "graduation-benches": Kind("graduation", 4, _public(lambda view: view.stage == 2)),
    "graduation-own": Kind("graduation", 4, _movers),
    "graduation-photo": Kind("graduation", 4, lambda table: [] if table.live else [scene_of(table, None)]),
    "make-the-shape-board": Kind("make-the-shape", 2, _public()),
    "make-the-shape-own": Kind("make-the-shape", 2, _movers),
    "make-the-shape-claims": Kind("make-the-shape", 2, _claims),
    "primary-board": Kind("primary", 2, _public()),
    "primary-preview": Kind("primary", 2, _previews),
}


def all_kinds() -> dict[str, Kind]:
    """A game without named kinds is measured by its board and by the view of whoever is on turn."""
    kinds: dict[str, Kind] = {}
    for game, presenter in GAMES.items():
        seats = seats_near(game, presenter.engine.options_type(), len(_NAMES))
        usual = {f"{game}-board": Kind(game, seats, _public()), f"{game}-own": Kind(game, seats, _movers)}
        kinds |= {name: kind for name, kind in _NAMED_KINDS.items() if kind.game == game} or usual
    return kinds


def frames(kind: Kind) -> Iterator[Frame]:
    """Game after game. A picture comes twice only if the game has run out of new ones."""
    presenter = GAMES[kind.game]
    seen: set[object] = set()
    players = [Person(seat + 1, _NAMES[seat % len(_NAMES)]) for seat in range(kind.seats)]
    last_news = 0
    for game in count():
        if game - last_news > _GAMES_WITHOUT_NEWS:
            if not seen:
                raise LookupError(f"No game of {kind.game} shows this kind of picture.")
            seen, last_news = set(), game
        start = dealt(kind.game, ServerChannel(1, 1, "Club"), players, f"render {game}", options=kind.options)
        steps = list(played_out(start))
        for table in steps[min(_OPENING, len(steps) // 4) :]:
            for scene in kind.scenes(table):
                if (picture := presenter.panel(scene).picture) not in seen:
                    seen.add(picture)
                    last_news = game
                    yield _frame(kind, scene)


def _frame(kind: Kind, scene: Scene[Any]) -> Frame:
    def draw() -> bytes:
        picture = GAMES[kind.game].panel(scene).picture
        return picture.png()

    return draw


def compare(runs: int) -> dict[str, dict[str, Row]]:
    length = _WARM_UP + runs
    sides = {"peer": {name: list(repeat(frame, length)) for name, frame in peer_frames().items()}}
    sides["parlour"] = {name: list(islice(frames(kind), length)) for name, kind in all_kinds().items()}
    samples: dict[str, dict[str, list[tuple[float, bytes]]]] = {"parlour": {}, "peer": {}}
    for turn in range(length):
        for side, kinds in sides.items():
            for name, sequence in kinds.items():
                samples[side].setdefault(name, []).append(timed(sequence[turn]))
    return {
        side: {name: _row(taken[_WARM_UP:]) for name, taken in kinds.items()}
        for side, kinds in samples.items()
    }


def peer_frame_time() -> float:
    """The unit of the goals for clicks: milliseconds of CPU for the peer's Battleship board."""
    frame = peer_frames()[BATTLESHIP]
    return statistics.median(timed(frame)[0] for _ in range(100))


def timed(frame: Frame) -> tuple[float, bytes]:
    """Milliseconds of CPU, and the picture."""
    start = time.process_time()
    png = frame()
    return 1000 * (time.process_time() - start), png


def _row(samples: list[tuple[float, bytes]]) -> Row:
    """Pictures of one kind differ in height. The size given is that of the largest file."""
    times = [cpu for cpu, _ in samples]
    images = [Image.open(io.BytesIO(png)) for _, png in samples]
    rates = [cpu * 1e6 / (image.width * image.height) for cpu, image in zip(times, images, strict=True)]
    largest = max(range(len(samples)), key=lambda index: len(samples[index][1]))
    return Row(
        median_cpu_ms=round(statistics.median(times), 2),
        p95_cpu_ms=round(percentile(times, 0.95), 2),
        cpu_ms_per_megapixel=round(statistics.median(rates), 1),
        width=images[largest].width,
        height=images[largest].height,
        mode=images[largest].mode,
        bytes=len(samples[largest][1]),
    )
