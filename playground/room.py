"""Simulated people who fill the server. They know no rules: they tap what a message newly offers."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import product
from random import Random

from simulator import reading
from simulator.calls import Call
from simulator.people import CannotDo, Person
from simulator.places import Server
from simulator.service import SimulatedDiscord
from simulator.state import Message

_FIRST_NAMES = (
    *("Ada", "Bao", "Cleo", "Dev", "Esme", "Finn", "Gita", "Hugo", "Ida", "Juno"),
    *("Kai", "Lola", "Milo", "Nia", "Otto", "Pia", "Quin", "Rosa", "Suki", "Teo"),
)
_NAMES = tuple(f"{name} {initial}." for initial, name in product("ABCDEFGHJK", _FIRST_NAMES))
MOST_PEOPLE = len(_NAMES)
_SECONDS_TO_TAP = (1, 7)
_LEAST_WEIGHT = 1
"""Shared among the choices. With less, a whole room could join one of two teams."""


class Room:
    def __init__(
        self,
        simulated: SimulatedDiscord,
        server: Server,
        patterns: Sequence[str],
        in_private: Sequence[str] = (),
    ) -> None:
        """They tap only buttons whose ids match one of the `patterns`, in which `*` is any text.

        On a message that only they see, they tap those of `in_private` too.
        """
        self._simulated = simulated
        self._server = server
        self._patterns = patterns
        self._in_private = in_private
        self._chance = Random()
        self._members: list[Person] = []
        self.people: list[Person] = []
        """Those who are in the room now."""
        self._offered: defaultdict[int, set[str]] = defaultdict(set)
        """By message, what it offered when they last looked."""
        self._waiting: set[asyncio.Task[None]] = set()
        simulated.api.listeners.append(self._note_call)

    def fill(self, size: int) -> None:
        """Newcomers tap what is on offer already. With 0 everybody leaves."""
        for name in _NAMES[len(self._members) : size]:
            self._members.append(self._server.add_member(self._simulated.create_user(name)))
        newcomers, self.people = self._members[len(self.people) : size], self._members[:size]
        for messages in self._simulated.state.messages.values():
            for message in messages.values():
                self._have_tap(newcomers, message)

    def could_tap(self, message: Message) -> bool:
        """Now, or once its buttons are enabled."""
        return any(map(self._is_for_them, reading.buttons_by_id(message)))

    def close(self) -> None:
        for task in self._waiting:
            task.cancel()

    def _is_for_them(self, custom_id: str, is_private: bool = False) -> bool:
        patterns = (*self._patterns, *(self._in_private if is_private else ()))
        return any(fnmatchcase(custom_id, pattern) for pattern in patterns)

    def _offers(self, message: Message) -> list[str]:
        buttons = reading.buttons_by_id(message)
        return [
            one
            for one, button in buttons.items()
            if not button.get("disabled") and self._is_for_them(one, message.is_ephemeral)
        ]

    async def _note_call(self, call: Call) -> None:
        if (message := call.written) and (offers := set(self._offers(message))):
            is_new, self._offered[message.id] = not offers <= self._offered[message.id], offers
            if is_new:
                self._have_tap(self.people, message)

    def _have_tap(self, people: Sequence[Person], message: Message) -> None:
        """A real room leans towards a few of the choices, and so does this one."""
        if offers := self._offers(message):
            weights = [self._chance.random() ** 3 + _LEAST_WEIGHT / len(offers) for _ in offers]
            for person in people:
                if message.visible_to(person.id):
                    task = asyncio.create_task(
                        self._tap(person, message, *self._chance.choices(offers, weights))
                    )
                    self._waiting.add(task)
                    task.add_done_callback(self._waiting.discard)

    async def _tap(self, person: Person, message: Message, custom_id: str) -> None:
        await self._simulated.clock.sleep(self._chance.uniform(*_SECONDS_TO_TAP))
        if person in self.people:
            with suppress(CannotDo):  # The message has moved on, or is gone.
                person.use(message, custom_id)
