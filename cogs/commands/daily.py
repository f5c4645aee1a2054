"""The daily puzzle."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.commands.server_posts import DailyPosts
from cogs.commands.where import ANYWHERE
from cogs.interactions.asker import person_of, place_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.opening import admit, open_practice, open_table
from cogs.interactions.token_chats import require_public_answers
from cogs.messages import payload
from cogs.messages.reply import Reply
from cogs.screens.daily import DailyRequest, daily_game, today_in_server
from cogs.screens.ending import DESERTED
from cogs.screens.ids import Verb
from cogs.screens.presenter import AnyPresenter
from cogs.screens.puzzles import DailyTry, daily_result, share_line
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.screen import GOLD, GREY, screen
from cogs.screens.text import bold_name, lines, shown_name, small
from cogs.services import Services
from db.dailies import DailyRow
from db.store import Conflict
from engines.puzzle import Puzzle
from tables import lobby, puzzles
from tables.clock import DAY
from tables.model import ServerDay
from tables.places import ServerChannel
from tables.refusals import TableClosed
from words import mark, words_for


class DailyCommands(CommandCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.timed_posts.kinds.append(DailyPosts(services))
        self._making = asyncio.Lock()
        self._made: dict[int, tuple[AnyPresenter, Puzzle[Any, Any]]] = {}

    @property
    def handlers(self) -> Handlers:
        return {Verb.SHARE: self._share, Verb.RETRY: self._retry, Verb.DAILY: self._on_post}

    @app_commands.command(
        description=mark("Today's puzzle, the same for everybody. One try counts."), extras=ANYWHERE
    )
    async def daily(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            await self._today(reply)

    async def _on_post(self, click: Click) -> None:
        """The buttons of any day's post are about today."""
        match click.choice:
            case DailyRequest.PLAY:
                await self._today(click.reply)
            case DailyRequest.SERVER if tally := await self._server_day(click.reply):
                await click.reply.private(screen(today_in_server(tally, click.words), accent=GOLD))
            case _:
                raise UnknownControl

    async def _server_day(self, reply: Reply) -> ServerDay | None:
        place, day = place_of(reply.interaction), puzzles.day_of(self._services.clock.now())
        if not isinstance(place, ServerChannel):
            return None
        return puzzles.server_day(
            await self._services.store.dailies.in_server(place.guild_id, day), reply.user_id
        )

    async def _today(self, reply: Reply) -> None:
        services = self._services
        day, place = puzzles.day_of(services.clock.now()), place_of(reply.interaction)
        tried = await services.store.dailies.of(reply.user_id, day)
        if isinstance(place, ServerChannel):
            await services.store.dailies.note_server(reply.user_id, day, place.guild_id)
        if tried is None:
            await admit(services, reply)
            presenter, puzzle = await self._puzzle(day)
            table = puzzles.create(
                presenter.engine, puzzle, place, person_of(reply.interaction), services.clock.now(), day
            )
            try:
                await open_table(self._services, table, reply)
            except Conflict:
                raise Explained(
                    reply.words("You have begun today's puzzle already. `/daily` shows it.")
                ) from None
        elif tried.time is None:
            try:
                await services.messages.of_table(tried.table_id).bring_down(reply)
            except TableClosed:
                raise Explained(
                    reply.words("You began today's puzzle somewhere else. Type `/daily` there.")
                ) from None
        else:
            why = reply.words(DESERTED) if tried.deserted else ""
            result = daily_result(
                await self._with_streak(tried), reply.words, why, server=await self._server_day(reply)
            )
            await reply.private(screen(*result, accent=GOLD if tried.solved else GREY))

    async def _retry(self, click: Click) -> None:
        day = puzzles.day_of(self._services.clock.now())
        tried = await self._services.store.dailies.of(click.user_id, day)
        if tried is None or tried.time is None:
            raise Explained(
                click.words("Today's puzzle is a new one, and your try at it counts. `/daily` opens it.")
            )
        await open_practice(self._services, *await self._puzzle(day), click.reply)

    async def _share(self, click: Click) -> None:
        tried = await self._services.store.dailies.of(click.user_id, click.control.prompt)
        if tried is None or tried.time is None:
            raise UnknownControl
        require_public_answers(click.reply)
        words = words_for(self._services.public_language(click.reply))
        name = shown_name(person_of(click.interaction).name, words)
        line = f"{bold_name(name)} · {share_line(await self._with_streak(tried), words)}"
        shown = screen(lines(line, small(words("`/daily` gives you the same puzzle."))))
        dailies = self._services.store.dailies
        if not await dailies.set_shared(tried.user_id, tried.day, True):
            raise Explained(click.words("You have shared this result already."))
        if not await click.reply.public_with(await payload.build(shown)):
            await dailies.set_shared(tried.user_id, tried.day, False)
            raise Explained(click.words("That did not reach the channel. Tap **Share it here** again."))

    async def _with_streak(self, tried: DailyRow) -> DailyTry:
        streak = puzzles.streak(await self._services.store.dailies.solved_days(tried.user_id), tried.day)
        presenter = self._services.presenters[tried.game]
        return DailyTry(tried.day, presenter, tried.solved, tried.time or 0, tried.by_text, streak)

    async def _puzzle(self, day: int) -> tuple[AnyPresenter, Puzzle[Any, Any]]:
        async with self._making:
            if day not in self._made:
                presenter = daily_game(self._services.presenters.values(), day)
                assert presenter.daily is not None
                # With the date alone for a seed, anybody could look tomorrow's up in their own Parlour.
                secret = await self._services.store.settle_setting("daily seed", lobby.new_seed())
                self._made = {
                    day: (presenter, await self._services.slow_jobs.run(presenter.daily, f"{secret}/{day}"))
                }
                # Proving one takes seconds, so the next is begun before anybody asks.
                clock = self._services.clock
                clock.later(
                    (day + 1) * DAY - clock.now(),
                    lambda: self._puzzle(max(day + 1, puzzles.day_of(clock.now()))),
                )
            return self._made[day]
