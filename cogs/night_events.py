"""The Discord event of a scheduled night.

Its id is not stored. It is known by its maker, its location and its start, so a crash never doubles it.
"""

import logging

import discord

from cogs.messages import failures
from cogs.messages.outbox import Outbox
from cogs.screens.text import channel_link, channel_mention
from tables.clock import MINUTE, SECOND, Clock, as_datetime
from tables.night.cup import FEWEST_USUAL_ROUNDS
from tables.rechecks import TryLater
from tables.schedule.model import Schedule
from tables.server_settings import SettingsStore
from words import words_for

log = logging.getLogger(__name__)

_BETWEEN_ROUNDS = 2 * MINUTE


class NightEvents:
    def __init__(self, client: discord.Client, clock: Clock, outbox: Outbox, settings: SettingsStore) -> None:
        self._client = client
        self._clock = clock
        self._outbox = outbox
        self._settings = settings

    async def bring_up_to_date(self, schedule: Schedule, starts_at: int | None) -> int | None:
        guild = self._client.get_guild(schedule.place.guild_id)
        if guild is None or not guild.me.guild_permissions.create_events:
            return None
        channel = guild.get_channel_or_thread(schedule.place.channel_id)
        is_wanted = starts_at is not None and starts_at > self._clock.now() and _is_open_to_all(channel)
        try:
            await self._replace(guild, schedule, starts_at if is_wanted else None)
            if is_wanted:  # discord.py repeats a call that fails, which may have made a second event.
                await self._replace(guild, schedule, starts_at)
        except failures.CALL_FAILED as error:
            if failures.may_pass(error):
                raise TryLater(failures.describe(error)) from None
            log.warning("Schedule %s goes without its event: %s", schedule.id, failures.describe(error))
        return starts_at

    async def _replace(self, guild: discord.Guild, schedule: Schedule, starts_at: int | None) -> None:
        """An event that has not begun is moved, so that those who are interested in it stay so."""
        location = channel_link(guild.id, schedule.place.channel_id)
        self._outbox.note_call()
        own = [
            event
            for event in await guild.fetch_scheduled_events(with_counts=False)
            if (event.creator_id, event.location) == (guild.me.id, location)
            and _start_of(event) in (schedule.event_at, starts_at)
        ]
        is_moved = starts_at is not None and schedule.coming and schedule.coming.sign_ups
        kept = next((one for one in own if _start_of(one) == starts_at), None) or next(
            (one for one in own if is_moved and _start_of(one) > self._clock.now()), None
        )
        for event in own:
            if event is not kept:
                self._outbox.note_call()
                await event.delete()
        if starts_at is None or (kept and _start_of(kept) == starts_at):
            return
        start, end = as_datetime(starts_at), as_datetime(starts_at + await self._length(schedule))
        words = words_for(schedule.language)
        self._outbox.note_call()
        if kept:
            await kept.edit(start_time=start, end_time=end)
            return
        # An external event starts and ends by itself, which one in a voice channel does not.
        await guild.create_scheduled_event(
            name=words("🌙 Game night"),
            description=words(
                "To get a seat, tap **Sign up** in {channel}. Marking this event does not sign you up.",
                channel=channel_mention(schedule.place.channel_id),
            ),
            start_time=start,
            end_time=end,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=location,
        )

    async def _length(self, schedule: Schedule) -> int:
        assert schedule.coming is not None
        plan, settings = schedule.coming.plan, await self._settings.of(schedule.place.guild_id)
        rounds = (
            (plan.rounds or FEWEST_USUAL_ROUNDS) + 1 if plan.format.game else plan.rounds
        )  # A cup's final.
        return rounds * ((plan.minutes or settings.round_minutes) * MINUTE + _BETWEEN_ROUNDS)


def _is_open_to_all(channel: discord.abc.GuildChannel | discord.Thread | None) -> bool:
    """The whole server sees an event, so one for a hidden channel would give that night away."""
    if isinstance(channel, discord.Thread):
        return not channel.is_private() and _is_open_to_all(channel.parent)
    return (
        channel is not None and channel.overwrites_for(channel.guild.default_role).view_channel is not False
    )


def _start_of(event: discord.ScheduledEvent) -> int:
    return round(event.start_time.timestamp()) * SECOND
