"""The screens of moderators and managers, at their fullest."""

import discord

from bench.phone.party import Party
from cogs.screens.ids import Verb
from cogs.screens.settings import PAGES, Field
from cogs.screens.welcome import Step

_CASES = 7


async def tour_order(party: Party) -> None:
    """It leaves a server that limits who plays, so it comes last."""
    moderator, guild, state = party.people[-1], party.session.server.guild, party.session.state
    party.move_to_new_channel()
    party.expect("moderation")
    for person in party.people[:_CASES]:
        await party.slash(moderator, "moderate bar", member=person.mention)
    await party.slash(moderator, "moderate hide-name", member=party.people[0].mention)
    await party.slash(moderator, "moderate list")
    await party.tap(moderator, Verb.MODERATE)

    async def pick(verb: Verb, choice: str, value: int) -> None:
        control = party.find(moderator, verb, choice)
        assert control
        moderator.click(party.channel_id, control.message.id, control.custom_id, [str(value)])
        await party.rest()

    party.expect("set up")
    await party.slash(moderator, "parlour setup")
    for name in ("board-games", "game-night", "general"):
        channel = guild.create_text_channel(name)
        channel.deny(state.bot_user, attach_files=True, add_reactions=True, create_public_threads=True)
        await pick(Verb.SET_UP, f"{Step.CHANNELS} {Field.CHANNEL}=", channel.id)
    for step in (Step.PERMISSIONS, Step.LANGUAGE, Step.LOG):
        await party.tap(moderator, Verb.SET_UP, str(step))
    await pick(Verb.SET_UP, f"{Step.LOG} {Field.LOG}=", channel.id)
    await party.tap(moderator, Verb.SET_UP, str(Step.DONE))
    party.expect("settings")
    await party.slash(moderator, "parlour settings")
    for page in (*PAGES, "roles"):
        await party.tap(moderator, Verb.SETTINGS, f"{Field.PAGE}={page}")
    for name in ("Game night regulars", "Verified members"):
        role = guild.create_role(name, discord.Permissions.none())
        for field in (Field.PLAY_ROLE, Field.HOST_ROLE):
            await pick(Verb.SETTINGS, f"{field}=", role.id)
    party.expect("welcome")
    party.session.add_bot_to_new_server()
    await party.rest()
