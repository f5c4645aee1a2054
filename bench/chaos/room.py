"""The people of a crowd game. They answer each card, and hold what they are told to the store."""

import asyncio
import re
from contextlib import suppress
from random import Random

from bench.bot_process import BotProcess
from bench.chaos.players import TRY_AGAIN_AFTER, Plan
from bench.chaos.promises import BrokenPromise, Promise
from bench.content import Content, bots_messages
from cogs.games.registry import GAMES
from cogs.screens.crowd import CrowdRequest, board_screen, crowd_of
from cogs.screens.ids import Verb
from simulator.people import CannotDo, Person
from simulator.state import Message
from tables.crowd import steps
from tables.crowd.model import Crowd, Phase
from tables.crowd.storage import CrowdStorage

CARDS_PLAYED = 3
"""Then the host stops the game, since a whole one would outlast all the other tables."""


class Room:
    reactions = 0

    def __init__(
        self, bot: BotProcess, plan: Plan, channel_id: int, people: list[Person], chance: Random
    ) -> None:
        self._state = bot.discord.state
        self._storage = CrowdStorage(bot.store)
        self._plan = plan
        self._presenter = GAMES[plan.game]
        self._chance = chance
        self.channel_id = channel_id
        self.people = people
        self.moves = 0
        self._crowd_id = ""
        self._crowd: Crowd | None = None
        self._earned: dict[int, dict[int, int]] = {person.id: {} for person in people}
        """For each person and card, the points that their stored answer is worth."""

    @property
    def progress(self) -> object:
        return self._crowd and self._crowd.revision

    @property
    def has_played(self) -> bool:
        return self._crowd is not None and not self._crowd.live

    async def see(self, message: Message) -> None:
        content = Content.of_message(message)
        controls = content.offers(Verb.CROWD).values()
        self._crowd_id = self._crowd_id or next((control.table for control in controls), "")
        crowd = await self._catch_up()
        if any(crowd is None or control.prompt // len(Phase) > crowd.dealt for control in controls):
            raise BrokenPromise(Promise.NOT_LOST, f"{self} showed a card that is not stored.")
        if crowd and (taken := re.match(r"Card (\d+): you tapped", content.text)):
            reader, card = int((message.interaction_metadata or {})["user"]["id"]), int(taken[1])
            still_counts = crowd.dealt == crowd.card == card  # No outage has voided it.
            if still_counts and card not in self._earned[reader]:
                raise BrokenPromise(Promise.NOT_LOST, f"{self} confirmed an answer that is not stored.")

    async def step(self) -> None:
        crowd = await self._catch_up()
        with suppress(CannotDo):
            if crowd is None:
                self.people[0].slash(self.channel_id, self._plan.game, self._plan.typed)
            elif crowd.scored >= CARDS_PLAYED:
                self.people[0].slash(self.channel_id, "stop")
            elif boards := self._boards():
                self._answer(crowd, boards[-1])
        await asyncio.sleep(TRY_AGAIN_AFTER / (2 if crowd else 1))

    def _answer(self, crowd: Crowd, board: Message) -> None:
        """Now and then somebody taps though they have answered, which must change nothing."""
        offers = Content.of_message(board).offers(Verb.CROWD)
        answers = [text for text, control in offers.items() if control.choice.startswith(CrowdRequest.ANSWER)]
        for person in self.people if answers else ():
            if self._chance.random() < (0.05 if crowd.card in self._earned[person.id] else 0.6):
                person.click(self.channel_id, board.id, self._chance.choice(answers))
                self.moves += 1

    async def _catch_up(self) -> Crowd | None:
        """It sees each card after its close too, since the result stays for longer than a step takes."""
        crowd = await self._storage.load(self._crowd_id)
        if crowd and (self._crowd is None or crowd.revision > self._crowd.revision):
            self._crowd, quiz = crowd, crowd_of(self._presenter).quiz
            for one in crowd.entrants if crowd.phase in (Phase.CARD, Phase.RESULT) else ():
                self._earned[one.id].pop(crowd.card, None)
                if one.latest and one.latest.card == crowd.card:
                    is_right = one.latest.choice == quiz.answer(quiz.card(crowd.seed, crowd.dealt - 1))
                    self._earned[one.id][crowd.card] = steps.points_for(is_right, one.latest.second)
        return self._crowd

    def _boards(self) -> list[Message]:
        pictured = bots_messages(self._state.messages.get(self.channel_id, {}), self._state.bot_user.id)
        ours = (one for one in pictured if not one.is_ephemeral)
        return [
            one
            for one in ours
            if any(text.startswith(self._crowd_id) for text in Content.of_message(one).controls)
        ]

    async def difference_from_store(self) -> str | None:
        """Of a game that is over: each total is the sum of its answers, and its one board is the podium."""
        assert self._crowd
        for one in self._crowd.entrants:
            earned = sum(
                points for card, points in self._earned[one.id].items() if card <= self._crowd.scored
            )
            if earned != (one.total or 0):
                raise BrokenPromise(
                    Promise.NOT_DOUBLED, f"{self} gave {one.total} for answers worth {earned}."
                )
        if len(boards := self._boards()) != 1:
            return f"{self} has {len(boards)} boards."
        content = Content.of_message(boards[0])
        is_equal = content == Content.of_screen(board_screen(self._crowd, self._presenter))
        return None if is_equal else f"{self} says {content.text!r}."

    def __str__(self) -> str:
        return f"Crowd game {self._crowd_id or 'unknown'}, after {self.moves} taps"
