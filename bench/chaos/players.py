"""The people at one table. They act on what their messages show, and try again when nothing happens."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from bench.bot_process import BotProcess
from bench.chaos.promises import BrokenPromise, Promise
from bench.chaos.stored_game import StoredGame
from bench.content import Content, bots_messages
from bench.positions import sensible_move
from cogs.games.registry import GAMES
from cogs.messages.reposting import BURIED_UNDER
from cogs.screens.challenge import Answer
from cogs.screens.game import board_screen, dm_screen, scene_of
from cogs.screens.ids import ControlId, Verb, control_id
from cogs.screens.screen import Screen
from engines.chance import Chance
from engines.contract import Seat
from simulator import reading
from simulator.cdn import checksum
from simulator.people import CannotDo, Person
from simulator.state import Message
from tables import take_backs
from tables.model import AnyTable
from tables.players import Computer, Team
from words import ENGLISH

_TIME_TO_LOOK = 0.45
"""The bot ignores a tap that follows a change sooner than a person's could."""
TRY_AGAIN_AFTER = 2.0
_PATIENT_SHARE = 0.7
_FAVOURITES_SHARE = 0.9
"""In a race seat 0 is mostly first, so that races end."""
_TAKE_BACK_SHARE = 0.1
_MOST_TAKE_BACKS = 2


@dataclass(frozen=True)
class Plan:
    game: str
    people: int
    typed: dict[str, str] = field(default_factory=dict)
    """The options of its slash command."""
    at_night: bool = False
    scheduled: bool = False
    """For a night: it is set for later, and starts with no host."""
    tables: int = 1
    """With more than one, the people split up and all ask for a table in the same channel."""
    threads: bool = True
    """Whether the bot may make one for the second table."""
    moderated: bool = False
    """Whether the second of two people bars the first, in place of a game."""
    quick: bool = False
    """Whether the host chooses the quick form of a long game."""
    by_install: bool = False
    """Whether it is played where the bot is not."""
    by_challenge: bool = False
    """Whether the first of two people challenges the second."""
    votes_out: bool = False
    locks_out: bool = False
    """For a night: its host removes the last of the people, and locks it before the one before them comes."""
    by_roles: bool = False
    """For a night: the server asks for one role and the host for another, and two people each lack one."""
    is_cup: bool = False
    """For a night: one round and a final, in a game without DMs."""


class Players:
    def __init__(
        self, bot: BotProcess, plan: Plan, channel_id: int, people: list[Person], chance: Random
    ) -> None:
        self._bot = bot
        self._state = bot.discord.state
        self._plan = plan
        self._presenter = GAMES[plan.game]
        self._chance = chance
        self.channel_id = channel_id
        self.people = people
        self.game: StoredGame | None = None
        self._table_id = ""
        self._joined = 0
        self.reactions = 0
        self._asked_from: set[int] = set()
        """The messages on which Take back has been tapped."""
        self._news = asyncio.Event()
        self._tapped: dict[Seat, tuple[int, float]] = {}
        """For each seat, how many moves had been stored at its last tap, and when that was."""

    @property
    def moves(self) -> int:
        return len(self.game.tables) - 1 if self.game else 0

    @property
    def take_backs(self) -> int:
        return self.game.table.started.take_backs if self.game else 0

    @property
    def progress(self) -> object:
        """Changes with each step of the lobby or the game."""
        return self._table_id, self._joined, self.game and len(self.game.tables)

    @property
    def has_played(self) -> bool:
        return self.game is not None and not self.game.table.live

    async def see(self, message: Message) -> None:
        """The bot has written this, in the table's channel or to one of its people."""
        content = Content.of_message(message)
        for control in content.offers(Verb.JOIN, Verb.CHALLENGE, Verb.MORE).values():
            self._table_id = self._table_id or control.table
            if self._reader_of(message) is None:  # The table may have opened in a thread.
                self.channel_id = message.channel_id
        if content.alts and content.alts != (self._presenter.cover(ENGLISH).alt,):
            if self.game is None:
                stored = await self._bot.storage.load(self._table_id)
                if stored is None or stored.game is None:
                    raise BrokenPromise(Promise.NOT_LOST, f"{self} was shown before its deal was stored.")
                self.game = self.game or self._replay(stored)
            await self.game.check_shown(content, await self._seat_holder(self._reader_of(message)))
        self._news.set()

    def _replay(self, stored: AnyTable) -> StoredGame:
        return StoredGame(self._bot.store, stored)

    async def _seat_holder(self, user_id: int | None) -> int | None:
        """The id under which the replay knows a reader."""
        return user_id

    def _reader_of(self, message: Message) -> int | None:
        if message.is_ephemeral:
            return int((message.interaction_metadata or {})["user"]["id"])
        channel = self._state.channels[message.channel_id]
        return None if self._state.is_between_people(channel) else next(iter(channel.recipient_ids), None)

    async def step(self) -> None:
        """Do the next thing, wait a moment or until something is shown, and look at it."""
        self._news.clear()
        with suppress(CannotDo):
            if self.game is None:
                self._gather()
            else:
                await self.game.catch_up()
                self._play(self.game)
        with suppress(TimeoutError):
            async with asyncio.timeout(TRY_AGAIN_AFTER if self.game is None else TRY_AGAIN_AFTER / 2):
                await self._news.wait()
        await asyncio.sleep(_TIME_TO_LOOK)

    def _gather(self) -> None:
        boards = self._boards()
        if self._plan.by_challenge:
            self._challenge(boards)
            return
        if not boards:
            self.people[0].slash(self.channel_id, self._plan.game, self._plan.typed)
            return
        lobby = Content.of_message(boards[-1])
        absent = [one for one in self.people if one.name not in lobby.text]
        self._joined = max(self._joined, len(self.people) - len(absent))
        if self._plan.quick and not any(label.startswith("✓ Quick") for label in reading.buttons(boards[-1])):
            quick = control_id(self._table_id, Verb.SET_QUICK, str(True))
            self.people[0].click(self.channel_id, boards[-1].id, quick)
            return
        person, verb = (absent[0], Verb.JOIN) if absent else (self.people[0], Verb.START)
        for control in lobby.offers(verb):
            person.click(self.channel_id, boards[-1].id, control)

    def _challenge(self, boards: list[Message]) -> None:
        host, invited = self.people
        if boards:
            invited.click(
                self.channel_id, boards[-1].id, control_id(self._table_id, Verb.CHALLENGE, Answer.ACCEPT)
            )
        else:
            host.slash(self.channel_id, "challenge", {"player": invited.mention, "game": self._plan.game})

    def _play(self, game: StoredGame) -> None:
        table, chance, now = game.table, self._chance, asyncio.get_running_loop().time()
        if not table.live or not table.people_waited_for:
            return
        waiting = table.people_waited_for
        seat = waiting[0] if chance.random() < _FAVOURITES_SHARE else chance.choice(waiting)
        person = next(one for one in self.people if one.id == table.players[seat].id)
        moves, at = self._tapped.get(seat, (-1, 0))
        if moves == self.moves and now < at + TRY_AGAIN_AFTER:
            return
        if self._work_on_take_back(game, person, seat):
            return
        if self._plan.by_install:  # A jump of the clock may have ended the board's token.
            self._tap_board(person, Verb.RESUME)
        self._do_something_else(person)
        text = sensible_move(table, seat, Chance(str(chance.random()), "player"))
        if self._react(game, person, seat, text) or self._click(game, person, seat, text):
            self._tapped[seat] = self.moves, now

    def _work_on_take_back(self, game: StoredGame, person: Person, seat: Seat) -> bool:
        """Open More, ask from there, or have the others agree. Now and then somebody moves instead."""
        table, shown = game.table, self._messages_for(person)[:1]
        if not take_backs.has_move_to_take_back(table, seat) or self._chance.random() < _TAKE_BACK_SHARE:
            return False
        for board in shown:
            for yes in Content.of_message(board).offers(Verb.VOTE):
                for other in self.people:
                    if other is not person:
                        self._tap(game, other, table.seat_of(other.id), board, yes)
                return True
        for message in list(self._state.messages.get(self.channel_id, {}).values()):
            if message.is_ephemeral and message.visible_to(person.id) and self.take_backs < _MOST_TAKE_BACKS:
                for ask, control in Content.of_message(message).offers(Verb.TAKE_BACK).items():
                    if control.table == table.id and message.id not in self._asked_from:
                        self._asked_from.add(message.id)
                        self._tap(game, person, seat, message, ask)
                        return True
        if shown and self.take_backs < _MOST_TAKE_BACKS and self._chance.random() < _TAKE_BACK_SHARE:
            self._tap(game, person, seat, shown[0], control_id(table.id, Verb.MORE))
            return True
        return False

    def _do_something_else(self, person: Person) -> None:
        roll = self._chance.random()
        if roll < 0.02:
            for _ in range(BURIED_UNDER):
                person.say(self.channel_id, "Good luck!")
        elif roll < 0.03:
            person.slash(self.channel_id, "board")
        elif roll < 0.035:
            self._tap_board(person, Verb.LOOK)

    def _tap_board(self, person: Person, verb: Verb) -> None:
        """If it has such a button."""
        for board in self._boards()[-1:]:
            for control in Content.of_message(board).offers(verb):
                person.click(self.channel_id, board.id, control)

    def _react(self, game: StoredGame, person: Person, seat: Seat, text: str) -> bool:
        scene = scene_of(game.table, None)
        for board in self._boards()[-1:]:
            for reaction in board.reactions:
                if self._presenter.read_reaction(scene, reaction.emoji.replace("\ufe0f", "")) == text:
                    game.note_tap(seat, ControlId(scene.table_id, Verb.MOVE, scene.prompt.number, text))
                    person.react(self.channel_id, board.id, reaction.emoji)
                    self.reactions += 1
                    return True
        return False

    def _click(self, game: StoredGame, person: Person, seat: Seat, text: str) -> bool:
        """Gives whether it was a whole move."""
        table, chance = game.table, self._chance
        messages = [(one, Content.of_message(one)) for one in self._messages_for(person)]
        offers = [(one, content.offers(Verb.MOVE, Verb.PICK)) for one, content in messages]
        current = [
            (message, controls)
            for message, controls in offers
            if any(control.prompt == table.prompt.number for control in controls.values())
        ]
        if not current:
            # Each is behind, or needs opening. A tap on an old button must do no harm.
            if chance.random() < _PATIENT_SHARE:
                return False
            for message, content in messages[:1]:
                if controls := content.offers(Verb.LOOK) or content.offers(
                    Verb.MOVE, Verb.PICK, Verb.REFRESH
                ):
                    self._tap(game, person, seat, message, chance.choice(list(controls)))
            return True
        message, controls = chance.choice(current)
        picks = [text for text, control in controls.items() if control.verb is Verb.PICK]
        if picks and chance.random() < 0.1:
            self._tap(game, person, seat, message, chance.choice(picks))
            return False
        # The last tap of a move of several: its id holds all of the move.
        move = control_id(table.id, Verb.MOVE, text, table.prompt.number)
        for _ in range(2 if chance.random() < 0.03 else 1):
            self._tap(game, person, seat, message, move)
        return True

    def _tap(self, game: StoredGame, person: Person, seat: Seat, message: Message, custom_id: str) -> None:
        control = ControlId.parse(custom_id)
        if control and control.verb in (Verb.MOVE, Verb.PICK, Verb.TAKE_BACK, Verb.VOTE):
            game.note_tap(seat, control)
        person.click(message.channel_id, message.id, custom_id)

    def _pictured(self, channel_id: int | None) -> list[Message]:
        return bots_messages(self._state.messages.get(channel_id or 0, {}), self._state.bot_user.id)

    def _boards(self) -> list[Message]:
        return [
            one
            for one in self._pictured(self.channel_id)
            if not one.is_ephemeral
            and any(
                control.table == self._table_id for control in Content.of_message(one).offers(*Verb).values()
            )
        ]

    def _dms(self, user_id: int) -> list[Message]:
        return self._pictured(self._state.dm_channels.get(user_id))

    def _messages_for(self, person: Person) -> list[Message]:
        """The newest board, private view and DM."""
        in_channel = self._pictured(self.channel_id)
        private = [one for one in in_channel if one.is_ephemeral and one.visible_to(person.id)]
        return [*self._boards()[-1:], *private[-1:], *self._dms(person.id)[-1:]]

    async def difference_from_store(self) -> str | None:
        """Of a finished game: its one board and each player's one DM must be what the store makes of it."""
        assert self.game
        await self.game.catch_up()
        stored = await self._bot.storage.load(self._table_id)
        if stored is None or stored.started.state != self.game.table.started.state:
            raise BrokenPromise(
                Promise.NOT_LOST, f"{self}: the stored position does not follow from the stored moves."
            )
        if stored.place.private:
            shown = [*self._boards(), *self._dms(stored.host_id)]
            return f"{self} is private, and has {len(shown)} other messages." if shown else None
        if not stored.place.has_bot:
            # A kill can lose a board's only token. Then the promise is that a tap brings it up to date.
            if _shows(self._boards()[-1], board_screen(stored, self._presenter)):
                return None
            self._tap_board(self.people[0], Verb.MORE)
            return f"{self}: the chat says {Content.of_message(self._boards()[-1]).text!r}."
        wanted = {"the channel": (self._boards(), board_screen(stored, self._presenter))}
        for seat, player in enumerate(stored.players):
            if self._presenter.secret and not isinstance(player, Computer | Team):
                wanted[f"the DM of seat {seat}"] = (
                    self._dms(player.id),
                    dm_screen(stored, self._presenter, seat),
                )
        for where, (messages, screen) in wanted.items():
            if len(messages) != 1:
                return f"{self}: {where} has {len(messages)} boards."
            if not _shows(messages[0], screen):
                return f"{self}: {where} says {Content.of_message(messages[0]).text!r}."
        return None

    def __str__(self) -> str:
        return f"{self._presenter.title} at table {self._table_id or 'unknown'}, after {self.moves} moves"


def _shows(message: Message, screen: Screen) -> bool:
    return Content.of_message(message) == Content.of_screen(screen) and [
        attachment["placeholder"] for attachment in message.attachments
    ] == [checksum(picture.png()) for picture in screen.pictures]
