"""The one check that every command, click, menu and reaction passes before its handler runs.

Whatever is not listed here takes the right to play, so a new control is closed to a barred member.
"""

from dataclasses import replace

import discord

from cogs.interactions.asker import note_member
from cogs.member_facts import facts_of
from cogs.screens.challenge import Answer
from cogs.screens.daily import DailyRequest
from cogs.screens.ids import ControlId, Verb
from cogs.screens.more import TableRequest
from cogs.screens.night_ids import NightRequest
from cogs.screens.schedule import ScheduleRequest
from cogs.services import Services
from tables.rights import Authority, Member, MustWait, NotAllowed, Right, refusal_of

_COMMANDS = {
    "games": Right.LOOK,
    "help": Right.LOOK,
    "leaderboard": Right.LOOK,
    "my-data": Right.LOOK,
    "parlour check": Right.LOOK,
    "pings": Right.LOOK,
    "preferences": Right.LOOK,
    "profile": Right.LOOK,
    "resign": Right.LOOK,
    "rules": Right.LOOK,
    "text": Right.LOOK,
    "night change": Right.HOST,
    "night schedule": Right.HOST,
    "night start": Right.HOST,
    "moderate": Right.MODERATE,
    "parlour": Right.MANAGE,
}
"""By a command's full name, or else its group's."""

_VERBS = {
    Verb.ASK: Right.LOOK,
    Verb.BEST_TIMES: Right.LOOK,
    Verb.DOWNLOAD: Right.LOOK,
    Verb.HELP: Right.LOOK,
    Verb.LEADERBOARD: Right.LOOK,
    Verb.LEAVE: Right.LOOK,
    Verb.MORE: Right.LOOK,
    Verb.MY_DATA: Right.LOOK,
    Verb.MY_GAMES: Right.LOOK,
    Verb.PREFERENCES: Right.LOOK,
    Verb.PROFILE: Right.LOOK,
    Verb.QUIET: Right.LOOK,
    Verb.REPLAY: Right.LOOK,
    Verb.REVIEW: Right.LOOK,
    Verb.RULES: Right.LOOK,
    Verb.TEXT: Right.LOOK,
    Verb.JOIN: Right.JOIN,
    Verb.JOIN_FROM_AFAR: Right.JOIN,
    Verb.TEAM: Right.JOIN,
    Verb.MODERATE: Right.MODERATE,
    Verb.SETTINGS: Right.MANAGE,
    Verb.SET_UP: Right.MANAGE,
}
_CHOICES: dict[tuple[Verb, str], Right] = {
    (Verb.CHALLENGE, Answer.ACCEPT): Right.JOIN,
    (Verb.CHALLENGE, Answer.DECLINE): Right.LOOK,
    (Verb.NIGHT, NightRequest.JOIN): Right.JOIN,
    (Verb.DAILY, DailyRequest.SERVER): Right.LOOK,
    (Verb.NIGHT, NightRequest.LEAVE): Right.LOOK,
    (Verb.NIGHT, NightRequest.MY_PLACE): Right.LOOK,
    (Verb.NIGHT, NightRequest.TABLES): Right.LOOK,
    (Verb.REQUEST, TableRequest.HAND_OVER): Right.LOOK,
    (Verb.REQUEST, TableRequest.RESIGN): Right.LOOK,
    (Verb.SCHEDULE, ScheduleRequest.SIGN_UP): Right.JOIN,
    (Verb.SCHEDULE, ScheduleRequest.WHO): Right.LOOK,
    (Verb.SCHEDULE, ScheduleRequest.WITHDRAW): Right.LOOK,
    (Verb.WHICH_TABLE, TableRequest.RESIGN): Right.LOOK,
}
"""By a verb and the first word of its choice."""


def right_to_command(full_name: str) -> Right:
    return _COMMANDS.get(full_name) or _COMMANDS.get(full_name.partition(" ")[0], Right.PLAY)


def right_to_click(control: ControlId, value: str = "") -> Right:
    first_word = (control.choice + value).replace("=", " ").partition(" ")[0]
    return _CHOICES.get((control.verb, first_word)) or _VERBS.get(control.verb, Right.PLAY)


async def require(
    services: Services, interaction: discord.Interaction, right: Right, guild_id: int | None = None
) -> Member:
    """Raises a refusal if the person lacks the right. From here on, `member_of` gives their facts.

    `guild_id` is the server that a tap in a DM is about.
    """
    if interaction.guild_id:
        member = see(services, interaction, plays=right in (Right.PLAY, Right.JOIN, Right.HOST))
    else:
        if guild_id and right is not Right.LOOK:
            await services.stale_members.refresh_now(guild_id, interaction.user.id)
        member = await services.members.last_seen(guild_id, interaction.user.id)
        note_member(interaction, member)
        if right in (Right.MODERATE, Right.MANAGE):  # Authority that was only last seen may be gone.
            member = replace(member, authority=Authority.NONE)
    await require_of(services, member, right)
    return member


async def require_of(services: Services, member: Member, right: Right) -> None:
    settings = await services.settings.of(member.guild_id)
    if refusal := refusal_of(member, right, settings, services.clock.now()):
        raise refusal
    may_have_to_wait = right in (Right.JOIN, Right.HOST) and settings.deserters_wait
    if (
        may_have_to_wait
        and member.guild_id
        and (wait := await services.desertions.wait_of(member.guild_id, member.id))
    ):
        raise MustWait(wait.desertions, wait.until)


async def may_play(services: Services, guild_id: int | None, user_id: int) -> bool:
    """For somebody who is seated without a tap of their own."""
    try:
        await require_of(services, await services.members.last_seen(guild_id, user_id), Right.JOIN)
    except NotAllowed:
        return False
    return True


def see(services: Services, interaction: discord.Interaction, plays: bool = False) -> Member:
    """The person behind an interaction in a server. Nothing is kept of a server that lacks the bot."""
    has_bot = services.client.get_guild(interaction.guild_id or 0) is not None
    member = services.members.see(facts_of(interaction.user, interaction.permissions), plays and has_bot)
    if plays and member.guild_id:
        services.stale_members.note_seen(member.guild_id, member.id)
    note_member(interaction, member)
    return member


async def require_to_react(services: Services, event: discord.RawReactionActionEvent) -> None:
    """Discord tells of the member only when a reaction is put on. Taking one off plays nothing."""
    if event.member:
        await require_of(services, services.members.see(facts_of(event.member), plays=True), Right.PLAY)
