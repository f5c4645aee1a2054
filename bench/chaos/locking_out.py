"""A night whose host removes one guest and then locks it. That guest and a latecomer keep trying to join."""

from contextlib import suppress

from bench.chaos.guests import Guests
from bench.chaos.promises import BrokenPromise, Promise
from cogs.screens.access import AccessRequest
from cogs.screens.ids import Verb, control_id
from cogs.screens.night_ids import NightRequest
from simulator.people import CannotDo, Person
from tables.night.model import Night

KEPT_OUT = 2


class LockingOut(Guests):
    def _gather(self) -> None:
        if self._night and not self._is_closed(self._night):
            self._close(self._night)
        else:
            super()._gather()

    def _is_closed(self, night: Night) -> bool:
        return night.access.locked

    def _close(self, night: Night) -> None:
        """Take the next step towards keeping the last people out."""
        host, removed = self.people[0], self.people[-1]
        if absent := [one for one in self._invited() if night.find_guest(one.id) is None]:
            self._tap(absent[0], f"{NightRequest.JOIN}=")
        elif removed.id in night.access.removed:
            self._ask(host, Verb.NIGHT_ACCESS, f"{AccessRequest.LOCK}=")
        elif night.find_guest(removed.id) is None:
            self._tap(removed, f"{NightRequest.JOIN}=")
        else:
            self._ask(host, Verb.NIGHT_ACCESS, f"{AccessRequest.REMOVE}={removed.id}")

    def _invited(self) -> list[Person]:
        return self.people[:-KEPT_OUT]

    def _ask(self, person: Person, verb: Verb, choice: str) -> None:
        for board in self._scoreboards()[-1:]:
            person.click(self.channel_id, board.id, control_id(self._night_id, verb, choice))

    async def step(self) -> None:
        if (night := self._night) and self._is_closed(night):
            if {night.guests[at].player.id for at in night.present} - {one.id for one in self._invited()}:
                raise BrokenPromise(Promise.KEPT_OUT, f"{self} has such a guest.")
            with suppress(CannotDo):
                self._tap(self._chance.choice(self.people[-KEPT_OUT:]), f"{NightRequest.JOIN}=")
        await super().step()
