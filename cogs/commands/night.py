"""`/night`, and the clicks on a night's scoreboard and its host's panel."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from cogs.commands.base import CommandCog, choice
from cogs.interactions import rights
from cogs.interactions.asker import asker_of, channel_of, member_of, person_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.night_places import NO_THREADS_HERE, is_threadless, tables_channel
from cogs.interactions.opening import admit, require_posting
from cogs.screens import cup as cup_screens
from cogs.screens.answers import left_night_note
from cogs.screens.ids import Verb
from cogs.screens.night_host import confirm_end_screen, host_screen
from cogs.screens.night_ids import NightRequest
from cogs.screens.night_lists import place_screen, tables_screen
from cogs.screens.refusals import UnknownControl
from cogs.screens.screen import screen
from cogs.screens.text import channel_mention
from tables import play, refusals
from tables.night import steps
from tables.night.cup import TO_SUIT_THE_FIELD, Cup
from tables.night.model import Night
from tables.night.rounds import CrowdPlan
from tables.rights import Asker, Right
from tables.schedule.model import Stage
from tables.schedule.refusals import AboutToStart
from words import mark

_USUAL_ROUNDS = 3
_FOR_ONE_ROUND = (NightRequest.VOTE, NightRequest.START, NightRequest.PICK)
_WAYS_IN = (NightRequest.JOIN, *_FOR_ONE_ROUND)
ROUND_OPTIONS = {
    "rounds": mark("3, unless you choose. A cup has as many as its players need, and then a final."),
    "cup": mark("Make it a cup in this game: one against one, and the best two play a final."),
    "minutes": mark("The longest that a round may take."),
    "tables": mark("A text channel for the tables, if not this one. Use it in a voice channel's chat."),
    "crowd": mark("A short game that everybody plays at once. None, unless you choose."),
}
_FIRST, _LAST, _BOTH, _NONE = "first", "last", "both", "none"
CROWD_CHOICES = [
    choice(mark("at the start"), _FIRST),
    choice(mark("at the end"), _LAST),
    choice(mark("at the start and the end"), _BOTH),
    choice(mark("no crowd round"), _NONE),
]


class NightCommands(CommandCog):
    night = app_commands.Group(name="night", description=mark("A whole evening of games."))

    @property
    def handlers(self) -> Handlers:
        return {Verb.NIGHT: self._click}

    @night.command(description=mark("Gather up to 100 people for rounds of games, with one scoreboard."))
    @app_commands.describe(**ROUND_OPTIONS)
    @app_commands.choices(crowd=CROWD_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        rounds: app_commands.Range[int, 1, 12] | None = None,
        minutes: app_commands.Range[int, 2, 60] | None = None,
        tables: discord.TextChannel | None = None,
        cup: str | None = None,
        crowd: str = _NONE,
    ) -> None:
        services = self._services
        async with services.reply(interaction) as reply:
            place = channel_of(interaction)
            settings = await admit(services, reply, cup)
            require_posting(reply)
            if not settings.games_on(services.presenters):
                raise refusals.GameOff
            tables_in = await tables_channel(services, reply, tables)
            if services.nights.night_in(place.channel_id, place.parent_id, tables_in):
                raise refusals.NightUnderWay
            schedule = services.schedules.claiming(place.channel_id)
            if schedule and schedule.coming and schedule.coming.stage is Stage.CHECK_IN:
                raise AboutToStart
            now = services.clock.now()
            rounds = rounds or (TO_SUIT_THE_FIELD if cup else _USUAL_ROUNDS)
            night = steps.create(place, person_of(interaction), now, rounds, minutes)
            night = replace(night, format=Cup(cup)) if cup else night
            night = replace(
                steps.follow_settings(night, now, settings, services.presenters),
                threadless=is_threadless(reply, tables_in),
                tables_in=tables_in,
                crowd_plan=self._crowd_plan(crowd),
            )
            with services.messages.opening_night(night) as messages:
                await services.nights.open(night)
                await messages.bring_down(reply)
            if night.threadless and isinstance(interaction.channel, discord.VoiceChannel):
                await reply.note(reply.words(NO_THREADS_HERE))

    @night.command(description=mark("Bring the night's scoreboard back down."))
    async def board(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            schedule = self._services.schedules.claiming(interaction.channel_id)
            if schedule and schedule.announced and not self._services.nights.claiming(interaction.channel_id):
                announcement = self._services.messages.schedules.by_id[schedule.id]
                announcement.channel.forget_refusals()
                await announcement.bring_down(reply)
                return
            night = self._night_here(interaction)
            if night.place.channel_id == interaction.channel_id:
                messages = self._services.messages.of_night(night.id)
                messages.channel.forget_refusals()
                await messages.bring_down(reply)
            else:
                home = channel_mention(night.place.channel_id)
                await reply.note(reply.words("The scoreboard is in {channel}.", channel=home))

    @night.command(description=mark("For the host: pause the night and all of its tables."))
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._change(interaction, steps.pause, mark("The night is paused. `/night resume` goes on."))

    @night.command(description=mark("For the host: go on with a paused night."))
    async def resume(self, interaction: discord.Interaction) -> None:
        await self._change(interaction, steps.resume, mark("The night goes on."))

    @night.command(description=mark("For the host: end the night now, with its podium."))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            night = self._night_here(interaction)
            steps.lead(night, self._services.clock.now(), asker_of(interaction))
            await reply.private(confirm_end_screen(night, reply.words))

    def _crowd_plan(self, when: str) -> CrowdPlan | None:
        game = next(iter(self._services.crowds.quizzes))
        return None if when == _NONE else CrowdPlan(game, first=when != _LAST, last=when != _FIRST)

    def _night_here(self, interaction: discord.Interaction) -> Night:
        place = channel_of(interaction)
        if night := self._services.nights.night_in(place.channel_id, place.parent_id):
            return night
        raise refusals.NoNight

    async def _change(
        self, interaction: discord.Interaction, step: Callable[[Night, int, Asker], Night], done: str
    ) -> None:
        async with self._services.reply(interaction) as reply:
            await self._services.nights.change(self._night_here(interaction).id, step, asker_of(interaction))
            await reply.note(reply.words(done), fleeting=True)

    async def _click(self, click: Click) -> None:
        services, reply = self._services, click.reply
        request, _, detail = click.choice.partition("=")
        if request in (NightRequest.TABLES, NightRequest.MY_PLACE):
            await self._look(click, request, detail)
            return
        messages = services.messages.of_night(click.control.table)
        if (
            request == NightRequest.VOTE
            and messages.night.find_guest(click.user_id) not in messages.night.present
        ):
            await rights.require(services, click.interaction, Right.JOIN)  # Voting is joining too.
        if request in _WAYS_IN:
            await admit(services, reply, detail or None)
        if request in _FOR_ONE_ROUND and click.control.prompt != len(messages.night.rounds):
            raise refusals.StalePrompt
        if request in (NightRequest.HOST, NightRequest.ASK_END):
            night = await services.nights.change(messages.night.id, steps.lead, asker_of(click.interaction))
            panel = host_screen(night, services.presenters, messages.ends, click.words)
            await click.show(
                panel if request == NightRequest.HOST else confirm_end_screen(night, click.words)
            )
        elif click.is_private:
            await reply.update(screen(await self._carry_out(click, messages.night, request, detail)))
        else:
            with messages.board.held():
                outcome = await self._carry_out(click, messages.night, request, detail)
                await messages.board.answer_in_place(reply)
            # The scoreboard shows neither whose vote it was, nor a change that begins with the next round.
            comes_or_goes = request in (NightRequest.JOIN, NightRequest.LEAVE)
            if request == NightRequest.VOTE or (messages.night.matches and comes_or_goes):
                await reply.acknowledge()
                await reply.note(outcome, fleeting=request != NightRequest.LEAVE)

    async def _look(self, click: Click, request: str, page: str) -> None:
        """Also at a night that is over, and from a DM, at one that another process owns."""
        night = await self._services.nights.find(click.control.table)
        if request == NightRequest.MY_PLACE:
            await click.reply.private(
                cup_screens.place_screen(night, click.user_id, click.words)
                or place_screen(night, click.user_id, click.words)
            )
            return
        messages = self._services.messages.nights.get(night.id)
        opened = (
            messages.ends.keys() if messages else {one.table_id for one in night.matches if one.channel_id}
        )
        number = int(page) if page.isascii() and page.isdecimal() else 0
        shown = tables_screen(night, opened, click.user_id, number, click.words)
        await (click.reply.update if page and click.is_private else click.reply.private)(shown)

    async def _carry_out(self, click: Click, night: Night, request: str, detail: str) -> str:
        """Gives a sentence that says what came of it."""
        services, asker, words = self._services, asker_of(click.interaction), click.words
        change, role_ids = services.nights.change, member_of(click.interaction).roles
        match request:
            case NightRequest.JOIN:
                await change(night.id, steps.join, person_of(click.interaction), role_ids)
                return words("You're in from the next round.")
            case NightRequest.LEAVE:
                position = night.find_guest(click.user_id)
                return left_night_note(await change(night.id, steps.leave, click.user_id), position, words)
            case NightRequest.VOTE:
                await change(night.id, steps.vote, person_of(click.interaction), detail, role_ids)
                if cup_screens.cup_of(night):
                    return words("You're ready.")
                return words("Your vote: **{game}**.", game=words(services.presenters[detail].title))
            case NightRequest.START | NightRequest.PICK:
                await change(night.id, steps.begin, asker, services.night_runner.seat_counts, detail or None)
                return words("The round begins.")
            case NightRequest.PAUSE:
                await change(night.id, steps.pause, asker)
                return words("The night is paused. **Resume** is on the scoreboard.")
            case NightRequest.RESUME:
                await change(night.id, steps.resume, asker)
                return words("The night goes on.")
            case NightRequest.END:
                await change(night.id, steps.end, asker)
                return words("The night is over.")
            case NightRequest.END_TABLE:
                night = await change(night.id, steps.lead, asker)
                if any(match.table_id == detail for match in night.matches):
                    with suppress(refusals.TableClosed):
                        await services.tables.change(detail, play.end_at_time_cap)
                return words("That table has ended.")
        raise UnknownControl
