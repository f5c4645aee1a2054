"""A table of three, where the last leaves their seat to a computer and the others vote them out."""

from collections.abc import Iterator
from dataclasses import replace

from bench.chaos.players import Players
from bench.chaos.promises import BrokenPromise, Promise
from bench.chaos.stored_game import StoredGame
from bench.content import Content
from cogs.screens.ids import Verb, control_id
from cogs.screens.more import TableRequest
from cogs.screens.votes import vote_id
from db.store import ActionRow
from engines.contract import Seat
from simulator.people import Person
from tables import votes
from tables.model import AnyTable, Motion, MotionKind

_SEAT = 2
_MOTION = Motion(MotionKind.VOTE_OUT, _SEAT)


class _GameWithComputer(StoredGame):
    """The log does not say who held a seat, so only the others' pictures and controls are checked."""

    def _account_for(self, row: ActionRow) -> None:
        if row.seat != _SEAT:
            super()._account_for(row)

    async def check_shown(self, content: Content, user_id: int | None) -> None:
        if user_id != self.table.players[_SEAT].id:
            await super().check_shown(content, user_id)

    def _views(self, table: AnyTable, viewer: Seat | None) -> Iterator[Content]:
        return (replace(view, text="") for view in super()._views(table, viewer))


class VotingOut(Players):
    _stored: AnyTable | None = None

    async def step(self) -> None:
        self._stored = await self._bot.storage.load(self._table_id)
        await super().step()

    def _replay(self, stored: AnyTable) -> StoredGame:
        return _GameWithComputer(self._bot.store, stored)

    def _play(self, game: StoredGame) -> None:
        if not (stored := self._stored) or not stored.game:
            return
        if stored.players[_SEAT].voted_out:
            if _SEAT not in game.table.prompt.waiting:
                super()._play(game)
            return
        for person in self.people:
            is_leaver = stored.seat_of(person.id) == _SEAT
            for board in self._boards()[-1:]:
                if is_leaver and not stored.players[_SEAT].away:
                    self._hand_over(person, board.id)
                elif (
                    not is_leaver
                    and stored.players[_SEAT].away
                    and not votes.has_voted(stored, person.id, _MOTION)
                ):
                    person.click(self.channel_id, board.id, vote_id(stored, _MOTION))

    def _hand_over(self, person: Person, board_id: int) -> None:
        """From More, which is opened first."""
        own = [
            one
            for one in self._state.messages[self.channel_id].values()
            if one.is_ephemeral and one.visible_to(person.id)
        ]
        if own:
            person.click(
                self.channel_id, own[-1].id, control_id(self._table_id, Verb.REQUEST, TableRequest.HAND_OVER)
            )
        else:
            person.click(self.channel_id, board_id, control_id(self._table_id, Verb.MORE))

    async def difference_from_store(self) -> str | None:
        stored = await self._bot.storage.load(self._table_id)
        if stored and not stored.players[_SEAT].voted_out:
            raise BrokenPromise(Promise.NOT_LOST, f"{self}: whoever was voted out is back.")
        return await super().difference_from_store()
