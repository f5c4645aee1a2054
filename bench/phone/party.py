"""People who use the playground's bot on a clock that moves at once, and each message that they are shown."""

import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

from cogs.client import Parlour
from cogs.screens.ids import ControlId, Verb
from playground.session import Session, open_session
from playground.snapshot import message_data
from simulator import reading
from simulator.calls import Call
from simulator.clock import ManualClock
from simulator.people import Person
from simulator.service import SimulatedDiscord
from simulator.state import Message
from tables.clock import SECOND, Clock, Timer

# Long, but nothing unusual.
NAMES = (
    *("Alexandria", "Christopher", "Maximilian", "Mary Elizabeth", "Oluwaseun", "Guadalupe"),
    *("Muhammad Ali", "Anastasia", "Bartholomew", "Wilhelmina", "Jean-Baptiste", "Konstantin"),
    *("Evangeline", "Sebastian", "Francesca", "Ravindranath", "Gwendolyn", "Montgomery"),
    *("Penelope", "Nathaniel", "Rosalinda", "Theodore", "Valentina", "Zachariah"),
    *("Isabella", "Leonardo", "Henrietta", "Demetrius", "Xiomara", "Yevgeniya"),
)
_SECONDS_BETWEEN_TAPS = 0.5
"""The bot ignores taps that come faster than a person could mean them."""


class Stuck(Exception):
    """The benchmark cannot go on from a screen. The text says which."""


@dataclass(frozen=True)
class Control:
    """A button, or one entry of a menu."""

    message: Message
    custom_id: str
    id: ControlId
    value: str | None = None

    @property
    def choice(self) -> str:
        return self.id.choice + (self.value or "")


def controls_of(message: Message) -> Iterator[Control]:
    """Those that are enabled."""
    for part in reading.components(message):
        parsed = ControlId.parse(part.get("custom_id", ""))
        if parsed and not part.get("disabled"):
            for entry in part.get("options") or [{"value": None}]:
                yield Control(message, part["custom_id"], parsed, entry["value"])


@dataclass(frozen=True)
class Shown:
    """One state of one message."""

    kind: str
    setting: str
    """What was being played, such as "easy, 4 players"."""
    message: dict[str, Any]
    """As the playground's page gets it."""
    now: int


class Party:
    def __init__(
        self, session: Session, simulated: SimulatedDiscord, clock: ManualClock, bot: Parlour
    ) -> None:
        self.session = session
        self.services = bot.services
        self.people = session.server.people
        self.channel_id = session.server.games.id
        self.shown: list[Shown] = []
        self.setting = ""
        self.kind_of: Callable[[Message], str | None] = lambda message: None
        """Names the kind of each message that the bot writes. One that gets no name is not measured."""
        self._clock = clock
        self._written: dict[int, Message] = {}
        """By id, the last written last."""
        self._last_shown: dict[int, dict[str, Any]] = {}
        simulated.api.listeners.append(self._note)

    def expect(self, kind: str) -> None:
        """All that the bot writes from now on is of this kind."""
        self.kind_of = lambda message: kind

    def move_to_new_channel(self) -> None:
        self.channel_id = self.session.server.guild.create_text_channel("party-games").id
        self._written.clear()

    async def wait(self, seconds: float) -> None:
        await self._clock.run_to(self._clock.milliseconds + round(seconds * SECOND))
        await self._clock.settle()

    async def jump(self, seconds: float) -> None:
        """Let a long time pass at once."""
        self._clock.advance(seconds)
        await self.rest()

    async def rest(self) -> None:
        """Let the bot answer what was just done."""
        await self.wait(_SECONDS_BETWEEN_TAPS)

    async def slash(self, person: Person, command: str, **options: str) -> None:
        await self.rest()
        person.slash(self.channel_id, command, options)
        await self.rest()

    async def use(self, person: Person, control: Control) -> None:
        values = None if control.value is None else [control.value]
        person.click(control.message.channel_id, control.message.id, control.custom_id, values)
        await self.rest()

    async def tap(self, person: Person, verb: Verb, choice: str | None = None) -> None:
        control = self.find(person, verb, choice)
        if control is None:
            raise Stuck(f"{person.name} has no control {verb}:{choice or ''} ({self.setting}).")
        await self.use(person, control)

    def find(self, person: Person, verb: Verb, choice: str | None = None) -> Control | None:
        offered = (control for message in self.seen_by(person) for control in controls_of(message))
        return next((one for one in offered if one.id.verb is verb and choice in (None, one.choice)), None)

    def seen_by(self, person: Person) -> Iterator[Message]:
        """The bot's messages, the last written first."""
        state = self.session.state
        for message in reversed(list(self._written.values())):
            if message.id not in state.messages.get(message.channel_id, {}):
                del self._written[message.id]
            elif message.visible_to(person.id) and state.can_see(
                state.channels[message.channel_id], person.id
            ):
                yield message

    def is_dm(self, message: Message) -> bool:
        return self.session.state.channels[message.channel_id].guild_id is None

    async def _note(self, call: Call) -> None:
        message = call.written
        if message is None and "emoji" in call.args:
            message = self._written.get(int(call.args["message_id"]))
        if message is None:
            return
        self._written.pop(message.id, None)
        self._written[message.id] = message
        data = message_data(self.people[0], message)
        if data != self._last_shown.get(message.id) and (kind := self.kind_of(message)):
            self._last_shown[message.id] = data
            self.shown.append(Shown(kind, self.setting, data, self._clock.milliseconds))


class _BotClock(Clock):
    """Shares its time and its timers with the simulated Discord."""

    def __init__(self, simulated: ManualClock) -> None:
        super().__init__(simulated.now, simulated.seconds)
        self._simulated = simulated

    def watch(self) -> None:
        """Time passes at once here, which is no freeze."""

    def _call_later(self, delay: int, callback: Callable[[], None]) -> Timer:
        return self._simulated.call_later(delay, callback)


@asynccontextmanager
async def open_party() -> AsyncIterator[Party]:
    """The deals are the same in every run."""
    clock, deals = ManualClock(), count()
    simulated = SimulatedDiscord(clock, round_trip=0)
    simulated.rate_limits.enforced = False
    with (
        tempfile.TemporaryDirectory() as folder,
        clock.installed(),
        patch("tables.lobby.new_seed", lambda: f"{next(deals):032x}"),
        # A hasty review has the same screens. At its own priority, it would wait for other languages' runs.
        patch.multiple("engines.review", _FIRST_LOOK_SECONDS=0.3, _SECOND_LOOK_SECONDS=0.3),
        patch.multiple("tables.reviews", _NICENESS=0, _WORKERS=1),
    ):
        bot = Parlour(Path(folder), _BotClock(clock))
        opening = open_session(lambda: bot, simulated, NAMES)
        session = await clock.run(opening.__aenter__())
        try:
            yield Party(session, simulated, clock, bot)
        finally:
            await clock.run(opening.__aexit__(None, None, None))
