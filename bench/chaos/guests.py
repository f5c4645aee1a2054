"""The guests of a game night or cup of one round. They gather, vote, and play at its tables."""

import asyncio
from contextlib import suppress
from random import Random

from bench.bot_process import BotProcess
from bench.chaos.players import TRY_AGAIN_AFTER, Plan, Players
from bench.chaos.promises import BrokenPromise, Promise
from bench.content import Content, bots_messages
from cogs.screens.ids import Verb
from cogs.screens.night_ids import NightRequest
from simulator.people import CannotDo, Person
from simulator.state import Message
from tables.night import swiss
from tables.night.model import Night, Phase
from tables.night.rounds import Match
from tables.night.storage import NightStorage

OPTIONS = {"rounds": "1", "minutes": "60"}


class Guests:
    def __init__(
        self, bot: BotProcess, plan: Plan, channel_id: int, people: list[Person], chance: Random
    ) -> None:
        self._bot = bot
        self._state = bot.discord.state
        self._storage = NightStorage(bot.store)
        self._plan = plan
        self._chance = chance
        self.channel_id = channel_id
        self.people = people
        self._night_id = ""
        self._night: Night | None = None
        self._tables: dict[str, Players] = {}

    @property
    def moves(self) -> int:
        return sum(table.moves for table in self._tables.values())

    @property
    def reactions(self) -> int:
        return sum(table.reactions for table in self._tables.values())

    @property
    def progress(self) -> object:
        night = self._night
        return night and (night.phase, night.guests), [table.progress for table in self._tables.values()]

    @property
    def has_played(self) -> bool:
        return self._night is not None and not self._night.live

    async def see(self, message: Message) -> None:
        """The bot has written this, in the night's channel, in one of its threads or to a guest."""
        if message.channel_id == self.channel_id:
            for control in Content.of_message(message).offers(Verb.NIGHT).values():
                self._night_id = self._night_id or control.table
            return
        await self._catch_up()
        readers = self._state.channels[message.channel_id].recipient_ids
        named = {control.table for control in Content.of_message(message).offers(*Verb).values()}
        known = named & self._tables.keys()  # A later round's table takes over an earlier one's thread.
        for table in [self._tables[key] for key in known or self._tables]:
            if table.channel_id == message.channel_id or any(one.id in readers for one in table.people):
                await table.see(message)

    async def step(self) -> None:
        await self._catch_up()
        if playing := [table for table in self._tables.values() if table.game and not table.has_played]:
            await asyncio.gather(*(table.step() for table in playing))
            return
        with suppress(CannotDo):
            self._gather()
        await asyncio.sleep(TRY_AGAIN_AFTER / 2)

    async def _catch_up(self) -> None:
        night = await self._storage.load(self._night_id)
        if night is None or (self._night and night.revision <= self._night.revision):
            return
        self._night = night
        for match in self._matches():
            if match.channel_id and match.table_id not in self._tables:
                seated = {night.guests[position].player.id for position in match.guests}
                people = [one for one in self.people if one.id in seated]
                self._tables[match.table_id] = Players(
                    self._bot, self._plan, match.channel_id, people, self._chance
                )

    def _matches(self) -> list[Match]:
        return [match for one in (self._night.rounds if self._night else ()) for match in one.matches]

    def _gather(self) -> None:
        night, host = self._night, self.people[0]
        if night is None:
            self._start()
        elif night.phase is Phase.VOTING:
            voted = {guest.player.id for guest in night.guests if guest.vote}
            for person in self._invited():
                if person.id not in voted:
                    self._tap(person, f"{NightRequest.VOTE}={self._plan.game}")
        elif night.phase is Phase.GATHERING:
            absent = [one for one in self._invited() if night.find_guest(one.id) is None]
            for person in absent or [host]:
                self._tap(person, f"{NightRequest.JOIN if absent else NightRequest.START}=")

    def _invited(self) -> list[Person]:
        return self.people

    def _start(self) -> None:
        cup = {"cup": self._plan.game} if self._plan.is_cup else {}
        self.people[0].slash(self.channel_id, "night start", OPTIONS | cup)

    def _tap(self, person: Person, choice: str) -> None:
        for board in self._scoreboards()[-1:]:
            for custom_id, control in Content.of_message(board).offers(Verb.NIGHT).items():
                if control.choice == choice:
                    person.click(self.channel_id, board.id, custom_id)

    def _scoreboards(self) -> list[Message]:
        pictured = bots_messages(self._state.messages.get(self.channel_id, {}), self._state.bot_user.id)
        return [one for one in pictured if not one.is_ephemeral]

    async def difference_from_store(self) -> str | None:
        """Of a night that is over: its points follow from its games, and its one scoreboard has ended."""
        assert self._night
        if len(self._night.rounds) != 1 + self._plan.is_cup:
            raise BrokenPromise(Promise.SCORED, f"{self} ended after {len(self._night.rounds)} rounds.")
        points_for = self._night.rules.points
        for match in self._matches():
            if self._plan.is_cup and (len(match.guests), match.points) == (1, (swiss.WIN,)):
                continue  # A bye.
            table = await self._bot.storage.load(match.table_id)
            if not (table and table.ranks) or match.points != points_for(table.ranks)[: len(match.guests)]:
                raise BrokenPromise(Promise.SCORED, f"{self} gave {match.points} for table {match.table_id}.")
            if difference := await self._tables[match.table_id].difference_from_store():
                return difference
        if len(boards := self._scoreboards()) != 1:
            return f"{self} has {len(boards)} scoreboards."
        content = Content.of_message(boards[0])
        return f"{self} says {content.text!r}." if content.offers(Verb.NIGHT) else None

    def __str__(self) -> str:
        return f"Night {self._night_id or 'unknown'} of {self._plan.game}, after {self.moves} moves"
