"""The people at a table of teams. The host removes one in the lobby, and another comes late."""

import asyncio
from dataclasses import replace

from bench.chaos.players import TRY_AGAIN_AFTER, Players
from bench.chaos.promises import BrokenPromise, Promise
from bench.chaos.stored_game import StoredGame
from bench.positions import sensible_move
from cogs.screens.access import AccessRequest
from cogs.screens.ids import Verb, control_id
from engines.chance import Chance
from simulator.people import Person
from tables.model import AnyTable
from tables.players import Person as Seated

_DISSENT = 0.05


class TeamPlayers(Players):
    _stored: AnyTable | None = None

    @property
    def _unwanted(self) -> Person:
        return self.people[-1]

    @property
    def _latecomer(self) -> Person:
        return self.people[-2]

    async def step(self) -> None:
        self._stored = await self._bot.storage.load(self._table_id)
        await super().step()

    def _replay(self, stored: AnyTable) -> StoredGame:
        """The log holds no votes, so each team is replayed as one person, without the line of the timer."""
        players = tuple(Seated(player.id, player.name) for player in stored.players)
        return StoredGame(self._bot.store, replace(stored, players=players, turn_seconds=None))

    async def _seat_holder(self, user_id: int | None) -> int | None:
        stored = await self._bot.storage.load(self._table_id)
        team = stored.team_of(user_id) if stored and user_id else None
        return team.id if team else None

    def _gather(self) -> None:
        host, stored, boards = self.people[0], self._stored, self._boards()
        if not boards:
            host.slash(self.channel_id, self._plan.game, self._plan.typed)
        elif stored and not stored.game:
            self._joined = stored.revision
            early = (
                one for one in self.people if one != self._latecomer and one.id not in stored.access.removed
            )
            if absent := [one for one in early if stored.find_seat(one.id) is None]:
                person, control = absent[0], control_id(stored.id, Verb.JOIN)
            elif not stored.access.removed:
                person = host
                control = control_id(stored.id, Verb.ACCESS, f"{AccessRequest.REMOVE}={self._unwanted.id}")
            else:
                person, control = host, control_id(stored.id, Verb.START)
            person.click(self.channel_id, boards[-1].id, control)

    def _play(self, game: StoredGame) -> None:
        stored, table, chance = self._stored, game.table, self._chance
        if stored is None or not (table.live and table.prompt.waiting):
            return
        seat, now = table.prompt.waiting[0], asyncio.get_running_loop().time()
        moves, at = self._tapped.get(seat, (-1, 0))
        if moves == self.moves and now < at + TRY_AGAIN_AFTER:
            return
        self._tapped[seat] = self.moves, now
        for outsider in (self._latecomer, self._unwanted):
            if stored.find_seat(outsider.id) is None:
                for board in self._boards()[-1:]:
                    outsider.click(self.channel_id, board.id, control_id(stored.id, Verb.TEAM, str(seat)))
        for member in (one for one in self.people if stored.find_seat(one.id) == seat):
            mind = chance.random() if chance.random() < _DISSENT else self.moves
            self._click(game, member, seat, sensible_move(table, seat, Chance(str(mind), "team")))

    async def difference_from_store(self) -> str | None:
        stored = await self._bot.storage.load(self._table_id)
        if stored and sorted(one.id for one in stored.people) != sorted(one.id for one in self.people[:-1]):
            raise BrokenPromise(Promise.NOT_LOST, f"{self}: its teams are not the people who were let in.")
        return await super().difference_from_store()
