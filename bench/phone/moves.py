"""Playing a table to its end as people do: tap by tap, on the board, in private and by DM."""

from collections.abc import Awaitable, Callable

from bench.phone.party import Control, Party, Stuck, controls_of
from bench.positions import sensible_move
from cogs.screens.game import scene_of
from cogs.screens.ids import Verb, control_id
from engines.chance import Chance
from engines.contract import Seat
from simulator.people import Person
from simulator.state import Message
from tables.model import AnyTable

BOARD, DM, PRIVATE_VIEW, HALF_MADE_MOVE = "board", "DM", "private view", "half-made move"
_MOST_STEPS = 3000


class TablePlay:
    def __init__(self, party: Party, table: AnyTable, kind: str | None = None) -> None:
        """With a `kind`, all of the table's messages count as that."""
        self._party = party
        self._id = table.id
        self._presenter = party.services.presenters[table.engine.key]
        self._chance = Chance(table.started.seed, "phone")
        self._is_picking = False
        self.kind = kind
        party.kind_of = self._kind_of

    @property
    def table(self) -> AnyTable | None:
        """`None` once it has ended."""
        return next((table for table in self._party.services.tables.all if table.id == self._id), None)

    def _kind_of(self, message: Message) -> str | None:
        if not any(control.id.table == self._id for control in controls_of(message)):
            return None
        if self.table is None:
            place = "ending"
        elif self._is_picking:
            place = HALF_MADE_MOVE
        else:
            place = DM if self._party.is_dm(message) else PRIVATE_VIEW if message.is_ephemeral else BOARD
        return f"{self._presenter.engine.key} {self.kind or place}"

    async def play(self, before_move: Callable[[AnyTable], Awaitable[None]] | None = None) -> None:
        for _ in range(_MOST_STEPS):
            if before_move and (table := self.table) and table.people_waited_for:
                await before_move(table)
            if (table := self.table) is None:
                await self._party.wait(2)
                return
            if table.people_waited_for:
                await self._move(table, table.people_waited_for[0])
            else:
                await self._party.wait(1)
        raise Stuck(f"{self._presenter.title} ({self._party.setting}) does not end.")

    async def _move(self, table: AnyTable, seat: Seat) -> None:
        party = self._party
        person = next(one for one in party.people if one.id == table.players[seat].id)
        line = table.puzzle.goal.line if table.puzzle else ()
        text = line[table.started.moves] if line else sensible_move(table, seat, self._chance)
        picks = list(self._presenter.picks(scene_of(table, seat), table.engine.read_action(text)))
        steps = {pick.text for pick in picks if not pick.final}
        while True:
            offered = self._offered(person, table, prefers_dm=seat % 2 == 1)
            step = next((one for one in offered if one.id.verb is Verb.PICK and one.choice in steps), None)
            if step is None:
                break
            steps.remove(step.choice)
            self._is_picking = True
            await party.use(person, step)
            self._is_picking = False
        if not await self._react(person, table, text):
            # The id of a move holds all of it, so it stands for whichever control would be the last.
            message = offered[0].message if offered else self._newest(person)
            move = control_id(table.id, Verb.MOVE, text, table.prompt.number)
            person.click(message.channel_id, message.id, move)
            await party.rest()

    def _offered(self, person: Person, table: AnyTable, prefers_dm: bool) -> list[Control]:
        offered = [
            control
            for message in self._party.seen_by(person)
            for control in controls_of(message)
            if control.id.verb in (Verb.MOVE, Verb.PICK)
            and (control.id.table, control.id.prompt) == (table.id, table.prompt.number)
        ]
        return [one for one in offered if self._party.is_dm(one.message) == prefers_dm] or offered

    def _newest(self, person: Person) -> Message:
        for message in self._party.seen_by(person):
            if any(control.id.table == self._id for control in controls_of(message)):
                return message
        raise Stuck(f"{person.name} sees no message of {self._presenter.title} ({self._party.setting}).")

    async def _react(self, person: Person, table: AnyTable, text: str) -> bool:
        """Gives whether a reaction stands for the move."""
        board = self._newest(person)
        for emoji in (reaction.emoji for reaction in board.reactions):
            if self._presenter.read_reaction(scene_of(table, None), emoji.replace("\ufe0f", "")) == text:
                person.react(board.channel_id, board.id, emoji)
                await self._party.rest()
                return True
        return False
