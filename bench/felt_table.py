"""One table as its people have it: they wait for their messages, and tap only what those offer.

The store tells them whose turn it is and what a good move would be. Times are by `time.monotonic`.
"""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from bench.bot_process import BotProcess
from bench.positions import sensible_move
from cogs.games.registry import GAMES
from cogs.messages.payload import ALT_TEXT_LIMIT
from cogs.screens.game import scene_of
from cogs.screens.ids import ControlId, Verb
from engines.chance import Chance
from engines.computer import Level
from engines.contract import Seat
from simulator import reading
from simulator.calls import Call
from simulator.people import CannotDo, Person
from simulator.state import Message
from tables.model import AnyTable

_T = TypeVar("_T")

TIME_TO_SEE = 0.5
"""Seconds from a control's appearing to the earliest tap on it."""
_LOOK_AGAIN_AFTER = 0.1
_TAP_AGAIN_AFTER = 2
_GIVE_UP_AFTER = 60


class Stuck(Exception):
    """The people at a table have waited in vain. The text says for what."""


class Where(Enum):
    """The message that a person plays on."""

    CHANNEL = auto()
    """The board, or their private view when the board does not offer the move."""
    DM = auto()


@dataclass(frozen=True)
class Control:
    """A button, or one entry of a menu."""

    message: Message
    custom_id: str
    parsed: ControlId
    value: str | None = None

    @property
    def choice(self) -> str:
        return self.parsed.choice + (self.value or "")

    def use_as(self, person: Person) -> None:
        person.use(self.message, self.custom_id, [self.value] if self.value else None)


@dataclass(frozen=True)
class Write:
    at: float
    channel_id: int
    alts: list[str]


class FeltTable:
    def __init__(
        self, bot: BotProcess, game: str, channel_id: int, people: Sequence[Person], between_taps: float
    ) -> None:
        self._bot = bot
        self._state = bot.discord.state
        self._game = game
        self._between_taps = between_taps
        self._chance = Chance(str(channel_id), "felt")
        self._table_id = ""
        self._table: AnyTable | None = None
        self._news = asyncio.Event()
        self._offered_at: dict[tuple[int, str], float] = {}
        """By message and control, when it could first be used."""
        self.presenter = GAMES[game]
        self.channel_id = channel_id
        self.people = people
        self.channels = {channel_id, *(person.dm_channel.id for person in people)}
        self.writes: list[Write] = []
        """Of the board and the DMs."""
        self.taps: list[float] = []
        self.repeated_taps = 0
        self.tapped_channels: set[int] = set()
        bot.discord.api.listeners.append(self._watch)

    @property
    def table(self) -> AnyTable:
        """As it was stored when they last looked."""
        assert self._table is not None
        return self._table

    def person_at(self, seat: Seat) -> Person:
        return Person(self._state, self.table.players[seat].id)

    # What they see

    async def _watch(self, call: Call) -> None:
        message = call.written
        if message and message.channel_id in self.channels:
            for custom_id in reading.usable_ids(message):
                self._offered_at.setdefault((message.id, custom_id), call.arrived)
            if not message.is_ephemeral:
                self.writes.append(Write(call.arrived, message.channel_id, reading.alts(message)))
            self._news.set()
        elif int(call.args.get("channel_id", 0)) in self.channels:
            self._news.set()

    async def until(self, what: str, look: Callable[[], _T | None]) -> _T:
        """Gives the first thing that `look` finds. It looks whenever the bot has called Discord."""
        deadline = time.monotonic() + _GIVE_UP_AFTER
        while time.monotonic() < deadline:
            self._news.clear()
            self._bot.require_alive()
            if self._table_id:
                self._table = await self._bot.storage.load(self._table_id)
            if found := look():
                return found
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), _LOOK_AGAIN_AFTER)
        waited = f"At {self.presenter.title} the players waited {_GIVE_UP_AFTER} s for {what}."
        raise Stuck("\n".join([f"{waited} The end of the bot's log:", *list(self._bot.log)[-20:]]))

    def alt_for(self, seat: Seat | None) -> str:
        """The alt text by which a seat's message, or the board, shows the stored position."""
        return self.presenter.panel(scene_of(self.table, seat)).picture.alt[:ALT_TEXT_LIMIT]

    def messages(self, person: Person, where: Where = Where.CHANNEL) -> list[Message]:
        """Those that the person sees there: public before private, and newest first."""
        channel_id = person.dm_channel.id if where is Where.DM else self.channel_id
        seen = [one for one in self._state.messages.get(channel_id, {}).values() if one.visible_to(person.id)]
        return sorted(seen, key=lambda message: (message.is_ephemeral, -message.id))

    def controls(self, person: Person, where: Where, *verbs: Verb) -> list[Control]:
        found = (control for message in self.messages(person, where) for control in _controls_of(message))
        return [control for control in found if control.parsed.verb in verbs]

    def moves_offered(self, seat: Seat, where: Where) -> list[Control]:
        """The controls of the present prompt, if it waits for this seat."""
        prompt = self.table.prompt
        if seat not in prompt.waiting:
            return []
        controls = self.controls(self.person_at(seat), where, Verb.MOVE, Verb.PICK)
        return [control for control in controls if control.parsed.prompt == prompt.number]

    # What they do

    async def start(self, typed: Mapping[str, str] | None = None, computers: Sequence[Level] = ()) -> float:
        """Go through the lobby. Gives the time of the tap on Start."""
        host, *guests = self.people
        host.slash(self.channel_id, self._game, typed)
        lobby = await self.until("the lobby", lambda: self.controls(host, Where.CHANNEL, Verb.JOIN))
        self._table_id = lobby[0].parsed.table
        for guest in guests:
            await self.use(guest, Verb.JOIN)
        for level in computers:
            await self.use(host, Verb.COMPUTER, level.value)
        await self.until("everybody's seat", lambda: len(self.table.players) > len(guests) + len(computers))
        started = await self.use(host, Verb.START)
        await self.until("the deal", lambda: self.table.game)
        return started

    async def use(self, person: Person, verb: Verb, value: str | None = None) -> float:
        def find() -> Control | None:
            controls = self.controls(person, Where.CHANNEL, verb)
            return next((control for control in controls if control.value == value), None)

        await self._tap(person, f"the control {verb}", find)
        return self.taps[-1]

    async def next_mover(self) -> Seat | None:
        """Waits until it is a person's turn. `None` once the game is over."""
        await self.until("a person's turn", lambda: not self.table.live or self.table.people_waited_for)
        return self._chance.choice(self.table.people_waited_for) if self.table.live else None

    def choose_move(self, seat: Seat) -> str:
        return sensible_move(self.table, seat, self._chance, effort=0)  # It thinks on the bot's cores.

    def picks_towards(self, seat: Seat, move: str) -> list[str]:
        action = self.table.engine.read_action(move)
        return [pick.text for pick in self.presenter.picks(scene_of(self.table, seat), action)]

    async def play(self, seat: Seat, move: str, where: Where) -> bool:
        """Make the move, tap by tap. `False` if the game went on before the last of them."""
        before, picks = self.table.started.moves, self.picks_towards(seat, move)

        def went_on() -> bool:
            return self.table.started.moves > before or not self.table.live

        def next_control() -> Control | None:
            offered = self.moves_offered(seat, where)
            for verb, choice in [(Verb.MOVE, move), *((Verb.PICK, pick) for pick in reversed(picks))]:
                for control in offered:
                    if (control.parsed.verb, control.choice) == (verb, choice):
                        return control
            return None

        person = self.person_at(seat)
        while tapped := await self._tap(person, f"a way to {move!r}", next_control, went_on):
            if tapped.parsed.verb is Verb.MOVE:
                await self._until_taken(person, tapped, went_on)
            else:
                del picks[: picks.index(tapped.choice) + 1]
                await self._until_taken(person, tapped, lambda: went_on() or next_control())
            if went_on():
                return True
        return False

    async def _until_taken(self, person: Person, control: Control, is_taken: Callable[[], object]) -> None:
        """They tap again if nothing happens, as after a hasty tap. Waits count from the first."""
        again_at = time.monotonic() + _TAP_AGAIN_AFTER

        def look() -> bool:
            nonlocal again_at
            if is_taken():
                return True
            if time.monotonic() > again_at:
                again_at = time.monotonic() + _TAP_AGAIN_AFTER
                with suppress(CannotDo):
                    control.use_as(person)
                    self.repeated_taps += 1
            return False

        await self.until(f"an answer to the tap on {control.choice!r}", look)

    async def _tap(
        self,
        person: Person,
        what: str,
        find: Callable[[], Control | None],
        too_late: Callable[[], bool] = lambda: False,
    ) -> Control | None:
        """Tap a control once it is there, they have seen it, and the table's last tap is long enough ago."""
        while True:
            await self.until(what, lambda: too_late() or find())
            control = find()
            if control is None or too_late():
                return None
            seen = self._offered_at[control.message.id, control.custom_id] + TIME_TO_SEE
            due = max(seen, self.taps[-1] + self._between_taps if self.taps else 0)
            if due <= time.monotonic():
                control.use_as(person)
                self.taps.append(time.monotonic())
                self.tapped_channels.add(control.message.channel_id)
                return control
            await asyncio.sleep(due - time.monotonic())


def _controls_of(message: Message) -> Iterator[Control]:
    for part in reading.components(message):
        if not part.get("disabled") and (parsed := ControlId.parse(part.get("custom_id", ""))):
            for value in [option["value"] for option in part.get("options", ())] or [None]:
                yield Control(message, part["custom_id"], parsed, value)
