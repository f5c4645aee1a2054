"""`/moderate`. Who may use it is checked in `cogs.interactions.rights`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from cogs.commands.base import CommandCog, choice
from cogs.interactions.asker import channel_of, name_of
from cogs.interactions.click import Click, Handlers
from cogs.member_facts import facts_of
from cogs.messages import failures
from cogs.messages.reply import Reply
from cogs.screens import moderation as screens
from cogs.screens.ids import Verb, read_id
from cogs.screens.moderation import Case, Measure, ModeratorRequest
from cogs.screens.permissions import cannot_post_in
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.text import lines
from cogs.services import Services
from db.members import Restriction
from tables.clock import HOUR
from tables.moderation import Moderation
from words import Words, mark, words_for

_HOURS = [
    choice(mark("1 hour"), 1),
    choice(mark("1 day"), 24),
    choice(mark("1 week"), 7 * 24),
    choice(mark("30 days"), 30 * 24),
    choice(mark("1 year"), 365 * 24),
]
_MEASURES = {Restriction.BAR: Measure.BAR, Restriction.HIDDEN_NAME: Measure.HIDDEN_NAME}


class ModerateCommands(CommandCog):
    moderate = app_commands.Group(
        name="moderate",
        description=mark("Keep order in this server's games."),
        # This only keeps the group out of players' lists. A server can offer it to other roles.
        default_permissions=discord.Permissions(manage_messages=True),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._moderation = Moderation(
            services.store,
            services.members,
            services.tables,
            services.nights,
            services.crowds,
            services.schedules,
            services.stored_jobs,
        )

    @property
    def handlers(self) -> Handlers:
        return {Verb.MODERATE: self._click}

    @moderate.command(description=mark("Bar a member from this server's games for a time."))
    @app_commands.describe(
        member=mark("They leave their lobbies, and a computer takes their seats."),
        time=mark("1 day, unless you choose."),
        reason=mark("For the moderators' log."),
    )
    @app_commands.choices(time=_HOURS)
    async def bar(
        self,
        interaction: discord.Interaction,
        member: discord.User,
        time: int = 24,
        reason: app_commands.Range[str, 1, 200] | None = None,
    ) -> None:
        async with self._services.reply(interaction) as reply:
            _require_person(member, reply.words)
            if facts_of(member).authority:
                raise Explained(reply.words("A moderator can't be barred. Take their role away first."))
            case = Case(member.id, Measure.BAR, self._services.clock.now() + time * HOUR)
            await self._moderation.bar(_server(reply), member.id, case.until)
            line = partial(screens.barred_line, reply.user_id, case, reason or "")
            await reply.private(screens.done_screen(self._logged(reply, line), case, reply.words))

    @moderate.command(name="hide-name", description=mark("Hide a member's name from pictures and standings."))
    @app_commands.describe(member=mark("They can still play."))
    async def hide_name(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self._services.reply(interaction) as reply:
            _require_person(member, reply.words)
            await self._moderation.hide_name(_server(reply), member.id)
            told = self._logged(reply, partial(screens.hidden_line, reply.user_id, member.id))
            await reply.private(screens.done_screen(told, Case(member.id, Measure.HIDDEN_NAME), reply.words))

    @moderate.command(description=mark("Void a cheat's results, rating and best times in this server."))
    @app_commands.describe(
        member=mark("You are asked to confirm."), game=mark("Leave this out for all games.")
    )
    async def void(
        self, interaction: discord.Interaction, member: discord.User, game: str | None = None
    ) -> None:
        async with self._services.reply(interaction) as reply:
            count = await self._services.store.moderation.results_to_void(_server(reply), member.id, game)
            if not count:
                raise _nothing_to_void(reply.words)
            await reply.private(
                screens.confirm_void_screen(member.id, count, game, self._title(game), reply.words)
            )

    @moderate.command(name="list", description=mark("See bars, hidden names and waits, and undo them."))
    @app_commands.describe(member=mark("Leave this out for everybody."))
    async def show_list(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async with self._services.reply(interaction) as reply:
            cases = [one for one in self._cases(_server(reply)) if member is None or one.user_id == member.id]
            await reply.private(screens.cases_screen(cases, 0, reply.words))

    async def _click(self, click: Click) -> None:
        request, _, detail = click.choice.partition("=")
        whom, _, what = detail.partition(" ")
        user_id, news = read_id(whom), ""
        if request == ModeratorRequest.VOID and user_id and (not what or what in self._services.presenters):
            await self._void(click, user_id, what or None)
            return
        if request == ModeratorRequest.UNDO and user_id and what in tuple(Measure):
            news = await self._undo(click.reply, user_id, Measure(what))
        elif request != ModeratorRequest.LIST:
            raise UnknownControl
        await click.show(
            screens.cases_screen(self._cases(_server(click.reply)), click.control.prompt, click.words, news)
        )

    async def _void(self, click: Click, user_id: int, game: str | None) -> None:
        count = await self._services.store.moderation.void(_server(click.reply), user_id, game)
        if not count:
            raise _nothing_to_void(click.words)
        line = partial(screens.voided_line, click.user_id, user_id, count, self._title(game))
        await click.show(screens.done_screen(self._logged(click.reply, line), None, click.words))

    async def _undo(self, reply: Reply, user_id: int, measure: Measure) -> str:
        """Gives a sentence that says what came of it."""
        services, guild_id = self._services, _server(reply)
        if not any((one.user_id, one.measure) == (user_id, measure) for one in self._cases(guild_id)):
            return reply.words("That had ended already.")
        match measure:
            case Measure.BAR:
                await services.members.lift(guild_id, user_id, Restriction.BAR)
            case Measure.HIDDEN_NAME:
                await self._moderation.show_name(guild_id, user_id, await _name_today(reply, user_id))
            case Measure.WAIT:
                await services.desertions.pardon(guild_id, user_id)
        return self._logged(reply, partial(screens.undone_line, reply.user_id, Case(user_id, measure)))

    def _cases(self, guild_id: int) -> list[Case]:
        services = self._services
        cases = [
            Case(row.user_id, _MEASURES[row.kind], row.ends_at)
            for row in services.members.restrictions_in(guild_id)
        ]
        if services.settings.of_own(guild_id).deserters_wait:
            waits = services.desertions.waits_in(guild_id)
            cases += [Case(user_id, Measure.WAIT, wait.until) for user_id, wait in waits.items()]
        return cases

    def _logged(self, reply: Reply, line: Callable[[Words], str]) -> str:
        """Posts the line in the log. Gives it for the moderator, with a warning if the bot may not."""
        guild_id, log = _server(reply), self._services.moderation_log
        settings = self._services.settings.of_own(guild_id)
        log.post(guild_id, settings.log_channel, line(words_for(settings.language or settings.log_language)))
        if settings.log_channel and not log.may_post(guild_id, settings.log_channel):
            return lines(line(reply.words), cannot_post_in(settings.log_channel, reply.words))
        return line(reply.words)

    def _title(self, game: str | None) -> str | None:
        return self._services.presenters[game].title if game else None


def _server(reply: Reply) -> int:
    return channel_of(reply.interaction).guild_id


def _require_person(user: discord.User, words: Words) -> None:
    if user.bot:
        raise Explained(words("That is a bot, and bots don't play. Choose a person."))


def _nothing_to_void(words: Words) -> Explained:
    return Explained(words("There are no such results to void. `/profile` shows a member's games."))


async def _name_today(reply: Reply, user_id: int) -> str | None:
    if guild := reply.interaction.guild:
        with suppress(*failures.CALL_FAILED):  # Then their next game brings the name back.
            return name_of(await guild.fetch_member(user_id))
    return None
