"""`/night`, and the clicks on a night's scoreboard and its host's panel."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.clicks.click import Click, Handlers
from cogs.delivery import permissions
from cogs.delivery.night import NightStage
from cogs.features.feature import SERVERS_ONLY, Feature
from cogs.screens.ids import Verb
from cogs.screens.night import Wish, confirm_end_screen, host_screen
from cogs.screens.refusals import MissingPermissions, UnknownControl
from cogs.screens.screen import screen
from cogs.venue import place_of, player_of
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
        venue = self._venue
        async with venue.reply(interaction) as reply:
            place, granted = place_of(interaction), interaction.app_permissions
            rules = await venue.houses.rules(place.guild_id)
            rules.require(place)
            if not permissions.TO_POST.isdisjoint(
                missing := permissions.missing(granted, interaction.channel)
            ):
                raise MissingPermissions(missing)
            if not (games := tuple(game for game in venue.faces if game not in rules.games_off)):
                raise refusals.GameOff
            if venue.nights.night_in(place.channel_id, place.parent_id):
                raise refusals.NightUnderWay
            venue.nights.require_room(place.guild_id)
            minutes = minutes or rules.round_minutes
            night = steps.create(
                place, player_of(interaction), venue.clock.now(), games, rounds, minutes, rules.turn_seconds
            )
            threadless = not permissions.may_make_threads(granted, interaction.channel)
            await venue.night_house.open(replace(night, threadless=threadless), reply)

    @night.command(description="Bring the night's scoreboard back down.")
    async def board(self, interaction: discord.Interaction) -> None:
        async with self._venue.reply(interaction) as reply:
            night = self._night_here(interaction)
            if night.place.channel_id != interaction.channel_id:
                await reply.note(f"The scoreboard is in <#{night.place.channel_id}>.")
                return
            scoreboard = self._venue.night_house.stage(night.id).scoreboard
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
        async with self._venue.reply(interaction) as reply:
            night = self._night_here(interaction)
            steps.lead(night, self._venue.clock.now(), _asker(interaction))
            await reply.private(confirm_end_screen(night))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for night in list(self._venue.nights.live.values()):
            if channel.id in (night.place.channel_id, night.place.parent_id):
                await self._venue.night_house.close_homeless(night)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.message_ids)

    def _deleted(self, message_ids: Collection[int]) -> None:
        for stage in self._venue.night_house.stages:
            if stage.scoreboard.message_id in message_ids:
                stage.scoreboard.lose()

    def _night_here(self, interaction: discord.Interaction) -> Night:
        place = place_of(interaction)
        night = self._venue.nights.night_in(place.channel_id) or self._venue.nights.night_in(place.parent_id)
        if night is None:
            raise refusals.NoNight
        return night

    async def _order(
        self, interaction: discord.Interaction, step: Callable[[Night, int, steps.Asker], Night], done: str
    ) -> None:
        async with self._venue.reply(interaction) as reply:
            await self._venue.nights.change(self._night_here(interaction).id, step, _asker(interaction))
            await reply.note(done, fleeting=True)

    async def _click(self, click: Click) -> None:
        stage = self._venue.night_house.stage(click.control.table)
        wish, _, detail = click.choice.partition("=")
        if wish in (Wish.VOTE, Wish.START, Wish.PICK) and click.control.prompt != len(stage.night.rounds):
            raise refusals.StalePrompt
        if wish in (Wish.HOST, Wish.ASK_END):
            night = await self._venue.nights.change(stage.id, steps.lead, _asker(click.interaction))
            panel = host_screen(night, self._venue.faces, stage.ends)
            await click.show(panel if wish == Wish.HOST else confirm_end_screen(night))
        elif click.is_private:
            await click.reply.update(screen(await self._grant(click, stage, wish, detail)))
        else:
            with stage.scoreboard.held():
                done = await self._grant(click, stage, wish, detail)
                message = click.interaction.message
                if message and message.id >= (stage.scoreboard.message_id or 0):
                    await stage.scoreboard.answer(click.reply)
            if wish == Wish.VOTE or (stage.night.matches and wish in (Wish.JOIN, Wish.LEAVE)):
                await click.reply.acknowledge()
                await click.reply.note(done, fleeting=wish != Wish.LEAVE)

    async def _grant(self, click: Click, stage: NightStage, wish: str, detail: str) -> str:
        """Do what is wished, and say what came of it."""
        venue, asker, night_id = self._venue, _asker(click.interaction), stage.id
        change = venue.nights.change
        match wish:
            case Wish.JOIN:
                await change(night_id, steps.join, player_of(click.interaction))
                return "You're in from the next round."
            case Wish.LEAVE:
                position = stage.night.find_guest(click.user_id)
                night = await change(night_id, steps.leave, click.user_id)
                still_at = [
                    f" To leave your open table too, type `/resign` in <#{match.channel_id}>."
                    for match in night.matches
                    if position in match.guests and match.points is None and match.channel_id
                ]
                return "You'll sit out the next rounds, and keep your points." + "".join(still_at)
            case Wish.VOTE:
                await change(night_id, steps.vote, player_of(click.interaction), detail)
                return f"Your vote: **{venue.faces[detail].title}**."
            case Wish.START | Wish.PICK:
                await change(night_id, steps.begin, asker, venue.director.seat_counts, detail or None)
                return "The round begins."
            case Wish.PAUSE:
                await change(night_id, steps.pause, asker)
                return "The night is paused. **Resume** is on the scoreboard."
            case Wish.RESUME:
                await change(night_id, steps.resume, asker)
                return "The night goes on."
            case Wish.END:
                await change(night_id, steps.end, asker)
                return "The night is over."
            case Wish.END_TABLE:
                night = await change(night_id, steps.lead, asker)
                if any(match.table_id == detail for match in night.matches):
                    with suppress(refusals.TableClosed):
                        await venue.hall.change(detail, play.call_time)
                return "That table has ended."
        raise UnknownControl
