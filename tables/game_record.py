"""A finished game as a document that anybody can check: `parlour replay` reads it."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from db.store import ActionRow
from engines.computer import COMPUTER_NAMES, Level
from engines.contract import AnyEngine, Cue, Refusal, Setup
from engines.log import Move, Reversible, follow
from tables.clock import DAY
from tables.model import AnyTable, Ending, ranks_so_far
from tables.players import Computer

FORMAT = 1
MOST_BYTES = 4 * 1024 * 1024
MOST_MOVES = 20_000
MOST_NESTING = 8
_HASH_DIGITS = 32
_MOST_SEATS = _MOST_OPTIONS = 100
_LONGEST_GAME = 36_500 * DAY
_LONGEST_STEP_BACK = DAY
"""A move's time can be earlier than the one before it, since a host's clock can be set back."""
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]', re.DOTALL)
"""A string, a bracket or a comma."""
_MOST_TOKENS = 12 * MOST_MOVES
"""A move has 11."""


class BadRecord(Exception):
    """The text names the cause."""


def seed_hash(seed: str) -> str:
    """The first half of the SHA-256 of the seed's text."""
    return hashlib.sha256(seed.encode()).hexdigest()[:_HASH_DIGITS]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, hide_input_in_errors=True)


class RecordedMove(_Part):
    seat: int | None = Field(ge=0)
    text: str = Field(max_length=100)
    at: int = Field(ge=0, le=_LONGEST_GAME)
    by_timer: bool = False


class GameRecord(_Part):
    """These fields are a released format: add with a default, never rename.

    Each collection needs `fail_fast`, or pydantic builds an error for every wrong item.
    """

    format: Literal[1]
    game: str = Field(max_length=32)
    rules_version: int
    options: dict[str, bool | int | str] = Field(max_length=_MOST_OPTIONS, fail_fast=True)
    players: tuple[Annotated[str, Field(min_length=1, max_length=100)], ...] = Field(
        max_length=_MOST_SEATS, fail_fast=True
    )
    first: int = Field(ge=0)
    seed: str = Field(pattern="^[0-9a-f]{32}$")
    seed_hash: str
    ending: Ending
    ranks: Annotated[tuple[int, ...], Field(max_length=_MOST_SEATS, fail_fast=True)] | None
    moves: tuple[RecordedMove, ...] = Field(max_length=MOST_MOVES, fail_fast=True)
    computers: Annotated[tuple[Level | None, ...], Field(max_length=_MOST_SEATS, fail_fast=True)] | None = (
        None
    )
    """For each seat, the level of the computer that held it."""

    def levels(self) -> tuple[Level | None, ...]:
        """A record without `computers` knows them by their names, which begin with an emoji."""
        if self.computers is not None and len(self.computers) == len(self.players):
            return self.computers
        by_name = {name: level for level, names in COMPUTER_NAMES.items() for name in names}
        return tuple(map(by_name.get, self.players))

    def steps_back(self) -> list[tuple[int, int]]:
        """Each move whose time is earlier than that of the move before: its number, and by how much."""
        return [
            (number, before.at - move.at)
            for number, (before, move) in enumerate(pairwise(self.moves), start=2)
            if move.at < before.at
        ]

    def json_bytes(self) -> bytes:
        return self.model_dump_json().encode()


def record_of(table: AnyTable, actions: Sequence[ActionRow]) -> GameRecord:
    assert table.ending is not None, "a live game's record would give its secrets away"
    game = table.started
    # A clock that was set back can have stored times before the deal. Engines use only their differences.
    zero = min([0, *(action.at for action in actions)])
    return GameRecord.model_construct(
        format=FORMAT,
        game=table.engine.key,
        rules_version=table.engine.version,
        options=table.options.model_dump(mode="json"),
        players=tuple(player.name for player in table.players),
        computers=tuple(one.level if isinstance(one, Computer) else None for one in table.players),
        first=game.first,
        seed=game.seed,
        seed_hash=seed_hash(game.seed),
        ending=table.ending,
        ranks=table.ranks,
        moves=tuple(
            RecordedMove(seat=a.seat, text=a.text, at=a.at - zero, by_timer=a.by_timer) for a in actions
        ),
    )


def read_record(data: bytes) -> GameRecord:
    _check_size(data)
    try:
        return GameRecord.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["loc"] == ("format",) and problem["type"] == "literal_error":
            raise BadRecord(f"its format is not {FORMAT}, so a newer Parlour may be needed") from None
        where = ".".join(str(part)[:32] for part in problem["loc"])
        raise BadRecord(f"{where!r}: {problem['msg']}" if where else problem["msg"]) from None


def _check_size(data: bytes) -> None:
    """Before parsing, which takes time and memory for every value."""
    if len(data) > MOST_BYTES:
        raise BadRecord(f"it is larger than {MOST_BYTES // 2**20} MiB, which no record is")
    depth = 0
    for count, token in enumerate(_TOKEN.finditer(data)):
        if token[0] in (b"[", b"{"):
            depth += 1
        elif token[0] in (b"]", b"}"):
            depth -= 1
        if depth > MOST_NESTING:
            raise BadRecord(f"it is nested more than {MOST_NESTING} deep, which no record is")
        if count > _MOST_TOKENS:
            raise BadRecord(f"it holds more values than a record of {MOST_MOVES:,} moves")


def setup_of(record: GameRecord, engine: AnyEngine) -> Setup[Any]:
    try:
        options = engine.options_type.model_validate(record.options)
    except ValidationError:
        raise BadRecord(f"its options are not those of {record.game}") from None
    seats = len(record.players)
    if seats not in engine.seat_counts(options) or record.first >= seats:
        raise BadRecord(f"{record.game} cannot be dealt to {seats} players, from seat {record.first}")
    return Setup(options, seats, record.seed, record.first)


def states_of(record: GameRecord, engine: AnyEngine) -> Iterator[tuple[Move | None, Any]]:
    """The deal, then each move with the state after it. Raises `BadRecord` at whatever does not hold."""
    if seed_hash(record.seed) != record.seed_hash:
        raise BadRecord("its seed does not have its hash")
    for number, step in record.steps_back():
        if step > _LONGEST_STEP_BACK:
            raise BadRecord(f"move {number} is dated more than a day before move {number - 1}")
    state, reversible, resigned = engine.start(setup_of(record, engine)), None, []
    yield None, state
    for number, recorded in enumerate(record.moves, start=1):
        move = Move(recorded.seat, recorded.text, recorded.at, recorded.by_timer)
        try:
            state, reversible = _follow_strictly(engine, state, reversible, move, len(record.players))
        except (Refusal, ValueError):  # ValueError: no such cue.
            raise BadRecord(f"move {number} ({move.text!r}) is against the rules") from None
        resigned += [move.seat] if move.is_resignation else []
        yield move, state
    ranks = engine.outcome(state)
    if (ranks is not None) != (record.ending is Ending.FINISHED):
        raise BadRecord("its moves do not end the game as it says")
    if record.ending is Ending.TIME_UP:
        ranks = ranks_so_far(engine, state, [seat in resigned for seat in range(len(record.players))])
    if ranks != record.ranks:
        raise BadRecord("its moves lead to another result than it gives")


def _follow_strictly(
    engine: AnyEngine, state: Any, reversible: Reversible[Any] | None, move: Move, seats: int
) -> tuple[Any, Reversible[Any] | None]:
    """Also refuses what an engine lets pass because no table would ask it."""
    if (move.seat or 0) >= seats:
        raise Refusal
    after, reversible = follow(engine, state, reversible, move)
    if move.seat is None:
        deadline = engine.deadline(state)
        is_early = move.text == Cue.DEADLINE and deadline is not None and move.at < deadline
        # A cue that changes nothing is never logged.
        if is_early or move.by_timer or after == state:
            raise Refusal
    return after, reversible
