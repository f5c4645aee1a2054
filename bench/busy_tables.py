"""Many tables in mid-game, in the store and on Discord, and the people who click at them."""

import asyncio
import math
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from bench.bot_process import BotProcess, make_channels
from bench.content import Content
from bench.positions import dealt, played_out, sensible_move, smallest_table
from cogs.games.registry import GAMES
from cogs.interactions.repeats import TIME_TO_SEE
from cogs.messages.table import DM_SLOT
from cogs.screens.game import board_screen, scene_of
from cogs.screens.ids import Verb, control_id
from db.store import MessageRow
from engines.chance import Chance
from engines.computer import COMPUTER_NAMES, Level
from simulator.calls import Call
from simulator.people import CannotDo, Person
from simulator.state import Message
from tables import lobby
from tables.clock import SECOND
from tables.model import AnyTable
from tables.places import ServerChannel
from tables.players import Computer, Player
from tables.players import Person as SeatedPerson

_TIME_TO_LOOK = 2 * TIME_TO_SEE
"""The bot ignores a tap that follows a change sooner than a person's could."""
_COMPONENTS_V2 = 1 << 15
_POSITIONS_A_GAME = 20


@dataclass
class Click:
    """Times are by `time.monotonic`."""

    sent: float
    answered: float | None = None
    shown: float | None = None
    """When its new picture had arrived."""
    calls: int = 0
    """Those that it waited for."""
    refused: bool = False


class BusyTables:
    def __init__(self, bot: BotProcess) -> None:
        self._bot = bot
        self._state = bot.discord.state
        self._chance = Chance("crowd", "moves")
        self._table_in: dict[int, str] = {}
        self._newest: dict[int, int] = {}
        """For a channel or DM, the message that shows its table."""
        self._shown_in: dict[int, str] = {}
        """And that message's table: after a rematch a DM shows the old one for a while."""
        self._unanswered: dict[str, tuple[Click, int]] = {}
        self._unshown: dict[int, Click] = {}
        self._board_behind_since: dict[int, float] = {}
        self.board_lags: list[float] = []
        """Seconds from a move by DM to the next picture on its channel's board."""
        self.clicks: list[Click] = []
        """Only moves."""
        self.calls: list[float] = []
        """When each call came that counts against Discord's global limit."""
        bot.discord.api.listeners.append(self._watch)

    @property
    def channels(self) -> list[int]:
        return list(self._table_in)

    async def seat(self, tables: int, games: Sequence[str], every_against_hard: int = 0) -> None:
        """Before the bot starts, which then finds them as it would after a restart."""
        positions = {
            game: _positions(game, min(_POSITIONS_A_GAME, math.ceil(tables / len(games)))) for game in games
        }
        saves = []
        sizes = [len(positions[games[number % len(games)]][0].players) for number in range(tables)]
        for number, (channel_id, people) in enumerate(make_channels(self._bot.discord, sizes)):
            lap, game = divmod(number, len(games))
            players: list[Player] = [SeatedPerson(one.id, one.name) for one in people]
            if every_against_hard and lap % every_against_hard == 0:
                players[1] = Computer(-1, COMPUTER_NAMES[Level.HARD][0], Level.HARD)
            choice = positions[games[game]]
            saves.append(self._save(self._placed(choice[lap % len(choice)], channel_id, players)))
        await asyncio.gather(*saves)

    def _placed(self, position: AnyTable, channel_id: int, players: list[Player]) -> AnyTable:
        guild = self._state.guilds[self._state.channels[channel_id].guild_id or 0]
        now = round(time.time() * 1000)
        return replace(
            position.with_game(origin=now - position.started.asked_at),
            id=lobby.new_table_id(),
            place=ServerChannel(guild.id, channel_id, guild.name),
            players=tuple(players),
            host_id=players[0].id,
            touched_at=now,
            saved_at=now,
            revision=1,
        )

    async def _save(self, table: AnyTable) -> None:
        await self._bot.storage.save(table, tell_owner=False)
        self._table_in[table.place.channel_id] = table.id
        presenter = GAMES[table.engine.key]
        places = {"board": (table.place.channel_id, board_screen(table, presenter).page)}
        for seat, player in enumerate(table.players):
            if presenter.secret and isinstance(player, SeatedPerson):
                page = presenter.panel(scene_of(table, seat)).page
                places[f"{DM_SLOT}{seat}"] = self._state.get_dm_channel(player.id).id, page
        for slot, (channel_id, page) in places.items():
            text = [{"type": 10, "content": "From before the start"}]
            message = self._state.create_message(
                channel_id, self._state.bot_user.id, None, components=text, flags=_COMPONENTS_V2
            )
            self._newest[channel_id], self._shown_in[channel_id] = message.id, table.id
            await self._bot.store.save_message(MessageRow(table.id, slot, channel_id, message.id, page))

    async def act(self, channel_id: int) -> Click | None:
        """Make a move there if one is due. A finished game gets a rematch."""
        table = await self._bot.storage.load(self._table_in[channel_id])
        assert table is not None
        with suppress(CannotDo):
            if table.running:
                has_looked = time.time() * SECOND - table.saved_at > _TIME_TO_LOOK
                return self._move(table) if table.people_waited_for and has_looked else None
            verb = Verb.REMATCH if not table.live else Verb.RESUME if table.game else Verb.START
            Person(self._state, table.host_id).click(
                channel_id, self._newest[channel_id], control_id(table.id, verb)
            )
        return None

    def _move(self, table: AnyTable) -> Click:
        seat = self._chance.choice(table.people_waited_for)
        person, channel_id = Person(self._state, table.players[seat].id), table.place.channel_id
        # Every other move is made by DM, in the games that send them.
        by_dm = self._state.dm_channels.get(person.id, 0)
        if self._shown_in.get(by_dm) == table.id and self._chance.below(2):
            self._board_behind_since.setdefault(channel_id, time.monotonic())
            channel_id = by_dm
        text = sensible_move(table, seat, self._chance, effort=0)  # It thinks on the bot's cores.
        move = control_id(table.id, Verb.MOVE, text, table.prompt.number)
        interaction = person.click(channel_id, self._newest[channel_id], move)
        click = Click(time.monotonic())
        self.clicks.append(click)
        self._unanswered[interaction.token] = click, channel_id
        return click

    async def _watch(self, call: Call) -> None:
        if call.counts_against_global_limit:
            self.calls.append(call.arrived)
        if call.path.endswith("/callback") and (
            waiting := self._unanswered.pop(call.path.split("/")[3], None)
        ):
            click, channel_id = waiting
            click.answered, click.calls = call.arrived, 1
            if call.written:  # The move, or else a note that it came too late.
                click.shown, click.refused = call.arrived, call.written.is_ephemeral
            else:
                self._unshown[channel_id] = click
        if (message := call.written) and message.attachments and not message.is_ephemeral:
            if message.id > self._newest.get(message.channel_id, 0):
                self._note_new(message)
            if since := self._board_behind_since.pop(message.channel_id, None):
                self.board_lags.append(call.arrived - since)
            if acknowledged := self._unshown.pop(message.channel_id, None):
                acknowledged.shown, acknowledged.calls = call.arrived, 2

    def _note_new(self, message: Message) -> None:
        self._newest[message.channel_id] = message.id
        for control in Content.of_message(message).offers(Verb.START, Verb.MORE).values():
            self._shown_in[message.channel_id] = control.table
            if control.verb is Verb.START:
                self._table_in[message.channel_id] = control.table


def _positions(game: str, count: int) -> list[AnyTable]:
    """From the start of a game to near its end, so that the tables do not all end at once."""
    options, seats = smallest_table(game)
    players, positions = [SeatedPerson(seat + 1, f"Player {seat}") for seat in range(seats)], []
    for number in range(count):
        start = dealt(game, ServerChannel(1, 1, ""), players, f"crowd {number}", options=options)
        steps = [start, *islice(played_out(start), 200)][:-1]
        positions.append(replace(steps[len(steps) * number // (count + 2)], unsaved_moves=()))
    return positions
