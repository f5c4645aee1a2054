"""A small server with people in it, for the playground and for trying a bot's process."""

from collections.abc import Sequence

import discord

from simulator.service import SimulatedDiscord

NAMES = ("Mia", "Ben", "Zoë", "Kofi", "Yuki")


class SampleServer:
    def __init__(self, simulated: SimulatedDiscord, names: Sequence[str] = NAMES) -> None:
        self.people = [simulated.create_user(name) for name in names]
        # The last of them owns the server, so that somebody is a moderator and the first is not.
        *members, self.owner = self.people
        self.guild = simulated.create_guild("Playground", owner=self.owner)
        regulars = self.guild.create_role("Regulars", discord.Permissions.none())
        for position, person in enumerate(members):
            self.guild.add_member(person, roles=[] if position % 2 else [regulars])
        for person in self.people:
            simulated.state.get_dm_channel(person.id)
        self.games = self.guild.create_text_channel("games")
        self.guild.create_text_channel("lounge")
        self.guild.create_channel("voice-chat", discord.ChannelType.voice)
        self.guild.create_channel("forum", discord.ChannelType.forum).create_thread("a-post", self.people[0])
        self.games.create_thread("side-table", self.people[0])
        simulated.state.messages[self.games.id].clear()  # Discord's own line about the thread.
