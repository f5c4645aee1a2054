"""The daily puzzle."""

import asyncio
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from cogs.clicks.click import Click, Handlers
from cogs.features.feature import Feature
from cogs.screens.face import AnyFace
from cogs.screens.ids import Verb
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.screen import GOLD, GREY, screen
from cogs.screens.tasks import daily_result, share_line
from cogs.screens.text import bold_name, lines, small
from cogs.venue import Venue, place_of, player_of
from db.dailies import DailyRow
from db.store import Conflict
from engines.puzzle import Puzzle
from tables import lobby, tasks
from tables.clock import DAY
from tables.model import Task
from tables.refusals import TableClosed


class Daily(Feature):
    def __init__(self, venue: Venue) -> None:
        super().__init__(venue)
        self._faces = [face for face in venue.faces.values() if face.daily]
        self._making = asyncio.Lock()
        self._made: dict[int, tuple[AnyFace, Puzzle[Any, Any]]] = {}

    @property
    def handlers(self) -> Handlers:
        return {Verb.SHARE: self._share, Verb.RETRY: self._retry}

    @app_commands.command(description="Today's puzzle, the same for everybody. One try counts.")
    async def daily(self, interaction: discord.Interaction) -> None:
        venue = self._venue
        async with venue.reply(interaction) as reply:
            day, place = tasks.day_of(venue.clock.now()), place_of(interaction)
            tried = await venue.store.dailies.of(reply.user_id, day)
            if tried is None:
                (await venue.houses.rules(place.guild_id)).require(place)
                face, puzzle = await self._puzzle(day)
                table = tasks.create(face.engine, puzzle, place, player_of(interaction), venue.clock.now())
                task = Task(puzzle.goal, day, await self._streak(reply.user_id, day - 1))
                try:
                    await venue.open_table(replace(table, task=task), reply)
                except Conflict:
                    raise Explained("You have begun today's puzzle already. `/daily` shows it.") from None
            elif tried.time is None:
                try:
                    await venue.projector.stage(tried.table_id).bring_down(reply)
                except TableClosed:
                    raise Explained("You began today's puzzle somewhere else. Type `/daily` there.") from None
            else:
                result = daily_result(*await self._facts(tried))
                await reply.private(screen(*result, accent=GOLD if tried.solved else GREY))

    async def _retry(self, click: Click) -> None:
        day = tasks.day_of(self._venue.clock.now())
        tried = await self._venue.store.dailies.of(click.user_id, day)
        if tried is None or tried.time is None:
            raise Explained("Today's puzzle is a new one, and your try at it counts. `/daily` opens it.")
        await self._venue.open_practice(*await self._puzzle(day), click.reply)

    async def _share(self, click: Click) -> None:
        tried = await self._venue.store.dailies.of(click.user_id, click.control.prompt)
        if tried is None or tried.time is None:
            raise UnknownControl
        line = f"{bold_name(click.interaction.user.display_name)} · {share_line(*await self._facts(tried))}"
        await self._venue.publish(
            click.reply, screen(lines(line, small("`/daily` gives you the same puzzle.")))
        )

    async def _facts(self, tried: DailyRow) -> tuple[int, AnyFace, bool, int, int]:
        streak = await self._streak(tried.user_id, tried.day)
        return tried.day, self._venue.faces[tried.game], tried.solved, tried.time or 0, streak

    async def _streak(self, user_id: int, day: int) -> int:
        return tasks.streak(await self._venue.store.dailies.solved_days(user_id), day)

    async def _puzzle(self, day: int) -> tuple[AnyFace, Puzzle[Any, Any]]:
        async with self._making:
            if day not in self._made:
                face = self._faces[day % len(self._faces)]
                assert face.daily is not None
                # With the date alone for a seed, anybody could look tomorrow's up in their own Parlour.
                secret = await self._venue.store.settle_setting("daily seed", lobby.new_seed())
                self._made = {day: (face, await self._venue.chores.run(face.daily, f"{secret}/{day}"))}
                # Proving one takes seconds, so the next is begun before anybody asks.
                clock = self._venue.clock
                clock.later(
                    (day + 1) * DAY - clock.now(),
                    lambda: self._puzzle(max(day + 1, tasks.day_of(clock.now()))),
                )
            return self._made[day]
