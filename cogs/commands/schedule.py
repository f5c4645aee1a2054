"""`/night schedule` and `/night change`, and the clicks on an announcement and its host's panel."""

from datetime import date
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from cogs.commands import time_options
from cogs.commands.base import BESIDE_GAMES, choice
from cogs.commands.night import CROWD_CHOICES, ROUND_OPTIONS, NightCommands
from cogs.interactions.asker import asker_of, channel_of, member_of, person_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.night_places import NO_THREADS_HERE, is_threadless, tables_channel
from cogs.interactions.opening import admit, require_posting
from cogs.messages.reply import Reply
from cogs.screens.ids import Verb
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.schedule import ScheduleRequest, confirm_cancel_screen, host_screen, own_status, who_screen
from cogs.screens.text import lines
from tables.night.cup import TO_SUIT_THE_FIELD, Cup
from tables.night.party import Party
from tables.schedule import refusals, steps
from tables.schedule.model import Plan, Schedule
from tables.schedule.zones import wall_clock
from words import dates, mark

_LONGEST_TYPED = 100
_FURTHEST_WEST = "Etc/GMT+12"
_PLAN_OPTIONS = {
    **ROUND_OPTIONS,
    "day": mark("A weekday or a date."),
    "time": mark("When it starts, such as 20:30 or 8:30 pm."),
    "zone": mark("Your time zone. Type a large city near you."),
    "repeat": mark("Once, or every week."),
    "seats": mark("100, unless you choose. More people go on a waiting list."),
    "fewest": mark("It is called off if fewer check in. 2, unless you choose."),
    "role": mark("A role to remind, besides those who sign up."),
}
_WEEKLY, _ONCE = "weekly", "once"
_EVERY_WEEK = choice(mark("every week"), _WEEKLY)
_REPEATS = [choice(mark("once"), _ONCE), _EVERY_WEEK]
_NO_CUP = "none"


class ScheduleCommands(NightCommands):
    """It extends the night's cog, since discord.py gives all of a group's commands to one cog."""

    @property
    def handlers(self) -> Handlers:
        return {**super().handlers, Verb.SCHEDULE: self._schedule_click}

    @NightCommands.night.command(description=mark("Set a game night that runs itself, once or every week."))
    @app_commands.describe(**_PLAN_OPTIONS)
    @app_commands.choices(repeat=_REPEATS, crowd=CROWD_CHOICES)
    async def schedule(
        self,
        interaction: discord.Interaction,
        day: Range[str, 1, _LONGEST_TYPED],
        time: Range[str, 1, _LONGEST_TYPED],
        zone: Range[str, 1, _LONGEST_TYPED],
        repeat: str = _ONCE,
        rounds: Range[int, 1, 12] | None = None,
        minutes: Range[int, 2, 60] | None = None,
        seats: Range[int, 2, 100] | None = None,
        fewest: Range[int, 2, 100] | None = None,
        role: discord.Role | None = None,
        tables: discord.TextChannel | None = None,
        cup: str | None = None,
        crowd: str | None = None,
    ) -> None:
        services = self._services
        async with services.reply(interaction) as reply:
            settings = await admit(services, reply)
            require_posting(reply)
            now, known_zone = services.clock.now(), time_options.read_zone(reply, zone)
            when = time_options.read_when(reply, day, time, known_zone, now)
            numbers = _given(rounds=rounds, minutes=minutes, seats=seats, fewest=fewest)
            plan = Plan(**await self._plan(reply, role, tables, cup, crowd) | numbers)
            place, host = channel_of(interaction), person_of(interaction)
            schedule = steps.create(place, host, now, known_zone, when, plan, repeat == _WEEKLY)
            schedule = steps.follow_language(schedule, now, settings.language)
            services.schedules.require_share(place.guild_id, asker_of(interaction))
            with services.messages.schedules.opening(schedule) as messages:
                await services.schedules.open(schedule)
                await messages.bring_down(reply)
            if shortcomings := _shortcomings(reply, plan):
                await reply.note(shortcomings)

    @NightCommands.night.command(
        description=mark("For the host: change, skip or cancel the scheduled night."),
        # Translators: A choice that turns a cup, which is a tournament, back into a plain game night.
        extras={BESIDE_GAMES: [choice(mark("no cup"), _NO_CUP)]},
    )
    @app_commands.describe(weeks=mark("The next night only, unless you choose."), **_PLAN_OPTIONS)
    @app_commands.choices(
        weeks=[choice(mark("the next night only"), _ONCE), _EVERY_WEEK],
        repeat=_REPEATS,
        crowd=CROWD_CHOICES,
    )
    async def change(
        self,
        interaction: discord.Interaction,
        day: Range[str, 1, _LONGEST_TYPED] | None = None,
        time: Range[str, 1, _LONGEST_TYPED] | None = None,
        weeks: str = _ONCE,
        zone: Range[str, 1, _LONGEST_TYPED] | None = None,
        repeat: str | None = None,
        rounds: Range[int, 1, 12] | None = None,
        minutes: Range[int, 2, 60] | None = None,
        seats: Range[int, 2, 100] | None = None,
        fewest: Range[int, 2, 100] | None = None,
        role: discord.Role | None = None,
        tables: discord.TextChannel | None = None,
        cup: str | None = None,
        crowd: str | None = None,
    ) -> None:
        services, asker = self._services, asker_of(interaction)
        async with services.reply(interaction) as reply:
            schedule, now = self._schedule_here(interaction), services.clock.now()
            steps.require_host(schedule, asker)
            new_zone = None if zone is None else time_options.read_zone(reply, zone)
            when = time_options.read_when(reply, day, time, new_zone or schedule.zone, now)
            numbers = _given(rounds=rounds, minutes=minutes, seats=seats, fewest=fewest)
            plan = await self._plan(reply, role, tables, cup, crowd) | numbers
            repeats = None if repeat is None else repeat == _WEEKLY
            wanted = steps.Change(when, plan, _WEEKLY in (weeks, repeat), new_zone, repeats)
            schedule = await services.schedules.change(schedule.id, steps.change, asker, wanted)
            await reply.private(host_screen(schedule, now, reply.words))

    @schedule.autocomplete("zone")
    @change.autocomplete("zone")
    async def _suggest_zones(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        locale = dates.locale_of(interaction.locale.value)
        return time_options.suggest_zones(typed, locale, self._services.clock.now())

    @schedule.autocomplete("day")
    @change.autocomplete("day")
    async def _suggest_days(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        """With no zone yet, the list begins at the earliest date that it is anywhere."""
        locale = dates.locale_of(interaction.locale.value)
        here = self._services.schedules.claiming(interaction.channel_id)
        typed_zone = time_options.find_zone(interaction.namespace.zone or "", locale)
        zone = typed_zone or (here.zone if here else _FURTHEST_WEST)
        return time_options.suggest_days(typed, locale, wall_clock(self._services.clock.now(), zone).date())

    def _schedule_here(self, interaction: discord.Interaction) -> Schedule:
        schedule = self._services.schedules.claiming(interaction.channel_id)
        if schedule is None or schedule.coming is None:
            raise refusals.NoSchedule
        return schedule

    async def _plan(
        self,
        reply: Reply,
        role: discord.Role | None,
        tables: discord.TextChannel | None,
        cup: str | None,
        crowd: str | None,
    ) -> dict[str, Any]:
        """The fields of a plan that the host has chosen, but for its numbers."""
        chosen: dict[str, Any] = {}
        if cup == _NO_CUP:
            chosen = {"format": Party()}
        elif cup:
            await admit(self._services, reply, cup)
            chosen = {"format": Cup(cup), "rounds": TO_SUIT_THE_FIELD}
        if role:
            chosen["role_id"] = _role_to_remind(reply, role)
        if crowd:
            chosen["crowd_plan"] = self._crowd_plan(crowd)
        if tables:
            chosen["tables_in"] = await tables_channel(self._services, reply, tables)
        return chosen

    async def _schedule_click(self, click: Click) -> None:
        request, _, detail = click.choice.partition("=")
        schedule = self._services.schedules.current(click.control.table)
        if request in (ScheduleRequest.SIGN_UP, ScheduleRequest.WITHDRAW):
            await self._come_or_not(click, schedule, request == ScheduleRequest.SIGN_UP, detail)
        elif request == ScheduleRequest.WHO:
            await click.reply.private(who_screen(steps.coming_of(schedule), click.user_id, click.words))
        else:
            await self._host_click(click, schedule, request, detail)

    async def _come_or_not(self, click: Click, schedule: Schedule, comes: bool, night_id: str) -> None:
        services, reply = self._services, click.reply
        board = services.messages.schedules.by_id[schedule.id].board
        with board.held():
            if comes:
                await admit(services, reply)
                joining = person_of(click.interaction), member_of(click.interaction).roles
                schedule = await services.schedules.change(schedule.id, steps.sign_up, night_id, *joining)
            else:
                schedule = await services.schedules.change(
                    schedule.id, steps.withdraw, night_id, click.user_id
                )
            await board.answer_in_place(reply)
        await reply.acknowledge()
        await reply.note(own_status(steps.coming_of(schedule), click.user_id, click.words))

    async def _host_click(self, click: Click, schedule: Schedule, request: str, detail: str) -> None:
        services, asker = self._services, asker_of(click.interaction)
        steps.require_host(schedule, asker)
        match request:
            case ScheduleRequest.ASK_CANCEL:
                await click.show(confirm_cancel_screen(schedule, click.words))
                return
            case ScheduleRequest.SKIP | ScheduleRequest.HOLD:
                day, is_skipped = _day_in(detail), request == ScheduleRequest.SKIP
                schedule = await services.schedules.change(schedule.id, steps.skip, asker, day, is_skipped)
            case ScheduleRequest.CANCEL:
                schedule = await services.schedules.change(schedule.id, steps.cancel, asker)
            case _ if request != ScheduleRequest.HOST:
                raise UnknownControl
        await click.show(host_screen(schedule, services.clock.now(), click.words))


def _given(**numbers: int | None) -> dict[str, Any]:
    return {name: number for name, number in numbers.items() if number is not None}


def _day_in(detail: str) -> date:
    try:
        return date.fromisoformat(detail)
    except ValueError:
        raise UnknownControl from None


def _role_to_remind(reply: Reply, role: discord.Role) -> int | None:
    """@everyone stands for none. Nobody pings a role through the bot that they could not themselves."""
    interaction = reply.interaction
    if role.is_default():
        return None
    if role.mentionable or (
        interaction.permissions.mention_everyone and interaction.app_permissions.mention_everyone
    ):
        return role.id
    raise Explained(
        reply.words(
            "I can't ping {role}. In the role's settings, allow anyone to mention it, or choose another.",
            role=role.mention,
        )
    )


def _shortcomings(reply: Reply, plan: Plan) -> str:
    guild, words = reply.interaction.guild, reply.words
    lacks_events = guild is not None and not guild.me.guild_permissions.create_events
    return lines(
        words(NO_THREADS_HERE) if is_threadless(reply, plan.tables_in) else "",
        words("The night has no Discord event, since I lack **Create Events**.") if lacks_events else "",
    )
