"""`/night`, and the clicks on a night's scoreboard and its host's panel."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.feature import SERVERS_ONLY, Feature
from cogs.interactions.click import Click, Handlers
from cogs.messages import permissions
from cogs.messages.night import NightStage
from cogs.screens.ids import Verb
from cogs.screens.night import NightRequest, confirm_end_screen, host_screen
from cogs.screens.refusals import MissingPermissions, UnknownControl
from cogs.screens.screen import screen
from cogs.services import channel_of, player_of
from tables import play, refusals
from tables.night import steps
from tables.night.model import Night


def _asker(interaction: discord.Interaction) -> steps.Asker:
    return steps.Asker(interaction.user.id, permissions.is_moderator(interaction))


class GameNight(Feature):
    night = app_commands.Group(
        name="night", description="A whole evening of games.", allowed_contexts=SERVERS_ONLY
    )

    @property
    def handlers(self) -> Handlers:
        return {Verb.NIGHT: self._click}

    @night.command(description="Gather up to 30 people for rounds of games, with one scoreboard.")
    @app_commands.describe(rounds="3, unless you choose.", minutes="The longest that a round may take.")
    async def start(
        self,
        interaction: discord.Interaction,
        rounds: app_commands.Range[int, 1, 12] = 3,
        minutes: app_commands.Range[int, 2, 60] | None = None,
    ) -> None:
        services = self._services
        async with services.reply(interaction) as reply:
            place, granted = channel_of(interaction), interaction.app_permissions
            rules = await services.settings.rules(place.guild_id)
            rules.require(place)
            if not permissions.TO_POST.isdisjoint(
                missing := permissions.missing(granted, interaction.channel)
            ):
                raise MissingPermissions(missing)
            if not (games := tuple(game for game in services.presenters if game not in rules.games_off)):
                raise refusals.GameOff
            if services.nights.night_in(place.channel_id, place.parent_id):
                raise refusals.NightUnderWay
            services.nights.require_room(place.guild_id)
            minutes = minutes or rules.round_minutes
            night = steps.create(
                place,
                player_of(interaction),
                services.clock.now(),
                games,
                rounds,
                minutes,
                rules.turn_seconds,
            )
            threadless = not permissions.may_make_threads(granted, interaction.channel)
            await services.night_house.open(replace(night, threadless=threadless), reply)

    @night.command(description="Bring the night's scoreboard back down.")
    async def board(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            night = self._night_here(interaction)
            if night.place.channel_id != interaction.channel_id:
                await reply.note(f"The scoreboard is in <#{night.place.channel_id}>.")
                return
            scoreboard = self._services.night_house.stage(night.id).scoreboard
            with scoreboard.held():
                await scoreboard.post_as_answer(reply)

    @night.command(description="For the host: freeze the night and all of its tables.")
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._order(interaction, steps.pause, "The night is paused. `/night resume` goes on.")

    @night.command(description="For the host: go on with a paused night.")
    async def resume(self, interaction: discord.Interaction) -> None:
        await self._order(interaction, steps.resume, "The night goes on.")

    @night.command(description="For the host: end the night now, with its podium.")
    async def end(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            night = self._night_here(interaction)
            steps.lead(night, self._services.clock.now(), _asker(interaction))
            await reply.private(confirm_end_screen(night))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for night in list(self._services.nights.live.values()):
            if channel.id in (night.place.channel_id, night.place.parent_id):
                await self._services.night_house.close_homeless(night)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.message_ids)

    def _deleted(self, message_ids: Collection[int]) -> None:
        for stage in self._services.night_house.stages:
            if stage.scoreboard.message_id in message_ids:
                stage.scoreboard.lose()

    def _night_here(self, interaction: discord.Interaction) -> Night:
        place = channel_of(interaction)
        night = self._services.nights.night_in(place.channel_id) or self._services.nights.night_in(
            place.parent_id
        )
        if night is None:
            raise refusals.NoNight
        return night

    async def _order(
        self, interaction: discord.Interaction, step: Callable[[Night, int, steps.Asker], Night], done: str
    ) -> None:
        async with self._services.reply(interaction) as reply:
            await self._services.nights.change(self._night_here(interaction).id, step, _asker(interaction))
            await reply.note(done, fleeting=True)

    async def _click(self, click: Click) -> None:
        stage = self._services.night_house.stage(click.control.table)
        request, _, detail = click.choice.partition("=")
        if request in (
            NightRequest.VOTE,
            NightRequest.START,
            NightRequest.PICK,
        ) and click.control.prompt != len(stage.night.rounds):
            raise refusals.StalePrompt
        if request in (NightRequest.HOST, NightRequest.ASK_END):
            night = await self._services.nights.change(stage.id, steps.lead, _asker(click.interaction))
            panel = host_screen(night, self._services.presenters, stage.ends)
            await click.show(panel if request == NightRequest.HOST else confirm_end_screen(night))
        elif click.is_private:
            await click.reply.update(screen(await self._grant(click, stage, request, detail)))
        else:
            with stage.scoreboard.held():
                done = await self._grant(click, stage, request, detail)
                message = click.interaction.message
                if message and message.id >= (stage.scoreboard.message_id or 0):
                    await stage.scoreboard.answer(click.reply)
            if request == NightRequest.VOTE or (
                stage.night.matches and request in (NightRequest.JOIN, NightRequest.LEAVE)
            ):
                await click.reply.acknowledge()
                await click.reply.note(done, fleeting=request != NightRequest.LEAVE)

    async def _grant(self, click: Click, stage: NightStage, request: str, detail: str) -> str:
        """Do what is wished, and say what came of it."""
        services, asker, night_id = self._services, _asker(click.interaction), stage.id
        change = services.nights.change
        match request:
            case NightRequest.JOIN:
                await change(night_id, steps.join, player_of(click.interaction))
                return "You're in from the next round."
            case NightRequest.LEAVE:
                position = stage.night.find_guest(click.user_id)
                night = await change(night_id, steps.leave, click.user_id)
                still_at = [
                    f" To leave your open table too, type `/resign` in <#{match.channel_id}>."
                    for match in night.matches
                    if position in match.guests and match.points is None and match.channel_id
                ]
                return "You'll sit out the next rounds, and keep your points." + "".join(still_at)
            case NightRequest.VOTE:
                await change(night_id, steps.vote, player_of(click.interaction), detail)
                return f"Your vote: **{services.presenters[detail].title}**."
            case NightRequest.START | NightRequest.PICK:
                await change(night_id, steps.begin, asker, services.night_runner.seat_counts, detail or None)
                return "The round begins."
            case NightRequest.PAUSE:
                await change(night_id, steps.pause, asker)
                return "The night is paused. **Resume** is on the scoreboard."
            case NightRequest.RESUME:
                await change(night_id, steps.resume, asker)
                return "The night goes on."
            case NightRequest.END:
                await change(night_id, steps.end, asker)
                return "The night is over."
            case NightRequest.END_TABLE:
                night = await change(night_id, steps.lead, asker)
                if any(match.table_id == detail for match in night.matches):
                    with suppress(refusals.TableClosed):
                        await services.tables.change(detail, play.end_at_time_cap)
                return "That table has ended."
        raise UnknownControl
