"""The bot's long-lived parts, and who listens to whom."""

from collections.abc import Mapping
from functools import partial

import discord

from cogs.member_facts import StaleMembers
from cogs.messages.delivery import Delivery
from cogs.messages.moderation_log import ModerationLog
from cogs.messages.outbox import Outbox
from cogs.messages.reply import Reply
from cogs.messages.sync import MessageSync
from cogs.messages.timed_posts import TimedPosts
from cogs.messages.uploads import UploadBans
from cogs.night_events import NightEvents
from cogs.reports import ReportHandler
from cogs.screens.presenter import AnyPresenter
from cogs.text_views import TextViews
from cogs.threads import Threads
from db.store import Store
from tables import open_lobbies
from tables.clock import Clock
from tables.computers import Computers
from tables.crowd.live_crowds import LiveCrowds
from tables.crowd.model import Crowd
from tables.desertions import Desertions
from tables.live_tables import LiveTables
from tables.members import Members
from tables.model import AnyTable
from tables.night.live_nights import LiveNights
from tables.night.model import Night
from tables.night.runner import NightRunner
from tables.outages import Outages
from tables.preferences import Preferences
from tables.schedule.live_schedules import LiveSchedules
from tables.schedule.model import Schedule
from tables.schedule.runner import ScheduleRunner
from tables.server_settings import SettingsStore
from tables.shard import Shard
from tables.slow_jobs import SlowJobs
from tables.stored_jobs import StoredJobs
from tables.write_watch import WriteWatch


class Services:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        clock: Clock,
        presenters: Mapping[str, AnyPresenter],
        shard: Shard,
    ) -> None:
        self.client = client
        self.store = store
        self.clock = clock
        self.presenters = presenters
        self.shard = shard
        self.settings = SettingsStore(store, shard)
        self.members = Members(store, clock, shard)
        self.desertions = Desertions(store, clock, shard)
        self.preferences = Preferences(store)
        self.slow_jobs = SlowJobs()
        self.outages = Outages(clock)
        self.write_watch = WriteWatch(store, clock, self.outages)
        self.stored_jobs = StoredJobs(store.database, clock, self.outages, shard)

        engines = [engine for game in presenters.values() for engine in (game.engine, *game.older_engines)]
        self.tables = LiveTables(store, clock, engines, self.outages, shard)
        self.nights = LiveNights(store, clock, self.outages, shard)
        self.schedules = LiveSchedules(store, clock, shard)
        quizzes = {key: game.crowd.quiz for key, game in presenters.items() if game.crowd}
        self.crowds = LiveCrowds(store, clock, quizzes, self.outages, shard)
        players = {key: game.computer_players for key, game in presenters.items()}
        self.computers = Computers(self.tables, self.outages, clock, players)

        self.reports = ReportHandler(self.tables, self.nights, self.crowds, self.schedules, store)
        outbox = Outbox(clock, shard.count)
        self.delivery = Delivery(client, store, clock, outbox, UploadBans(clock), self.reports.handle)
        self.stale_members = StaleMembers(client, store, clock, shard, outbox, self.members)
        self.moderation_log = ModerationLog(client, outbox)
        self.messages = MessageSync(self.delivery, presenters, self.preferences)
        self.tables.listeners.append(lambda table: self.messages.show_table(table, self.outages.recovering))
        self.tables.listeners.append(self.desertions.note_table)
        self.tables.opening_checks.append(
            partial(open_lobbies.require_within_limit, self.tables, self.settings)
        )
        self.settings.listeners.append(partial(open_lobbies.apply_settings, self.tables))
        self.settings.listeners.append(self.messages.show_settings)
        self.nights.listeners.append(self.messages.show_night)
        self.crowds.listeners.append(self.messages.show_crowd)
        self.text_views = TextViews(self.preferences, self.tables, self.messages, store.standings)
        self.preferences.text_listeners.append(self.text_views.follow_switch)
        self.outages.on_end.append(self.messages.redraw_the_rest)
        self.timed_posts = TimedPosts(self.delivery, self.outages)
        self.settings.listeners.append(lambda guild_id, settings: self.timed_posts.look_soon())

        at_night = {
            key: (game.engine, game.quick.options if game.quick else game.engine.options_type())
            for key, game in presenters.items()
        }
        self.threads = Threads(client, clock, outbox, self.tables, self.nights)
        self.night_runner = NightRunner(
            self.nights, self.tables, self.crowds, self.settings, self.outages, clock, self.threads, at_night
        )
        self.schedules.listeners.append(self.messages.schedules.show)
        self.outages.on_end.append(self.messages.schedules.redraw)
        events = NightEvents(client, clock, outbox, self.settings)
        self.schedule_runner = ScheduleRunner(
            self.schedules,
            self.nights,
            self.night_runner,
            self.settings,
            self.outages,
            clock,
            events,
        )

    async def restore(self) -> None:
        """Load what is live, and what has ended but whose messages may not say so yet."""
        servers = await self.settings.load()
        await self.members.load_seen()
        await self.members.load_restrictions()
        await self.desertions.load()
        await self.preferences.load()
        await self.tables.restore()
        unshown = await self.tables.storage.unshown(self.shard)
        nights = await self.nights.restore()
        await self.messages.schedules.restore(await self.schedules.restore())
        await self.messages.restore(
            [*self.tables.all, *unshown], nights, await self.crowds.restore(), servers
        )

    def all_live(self) -> list[AnyTable | Schedule | Night | Crowd]:
        """Nights come first, since one that is closed ends its own tables."""
        return [*self.schedules.all, *self.nights.all, *self.tables.all, *self.crowds.all]

    def public_language(self, reply: Reply) -> str:
        """For what a person has the bot post where they are."""
        return self.settings.of_own(reply.interaction.guild_id).language or reply.language

    def reply(self, interaction: discord.Interaction) -> Reply:
        as_text = interaction.user.id in self.preferences.text_readers
        return Reply(
            interaction,
            self.clock,
            self.delivery.upload_bans,
            as_text,
            self.preferences.languages.get(interaction.user.id),
        )
