"""The real bot on simcord, in a server with eight people."""

from contextlib import asynccontextmanager

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType
from simcord.results import ResponseMessage

from cogs.client import Parlour
from playground.person import Person
from tables.clock import SECOND
from tests.support.clock import ManualClock
from tests.support.reading import buttons, controls, menus, text, verbs

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")


@asynccontextmanager
async def open_club(folder, names=NAMES):
    club = Club(folder)
    await club.env.start()
    try:
        club.furnish(names)
        await club.env.settle()
        yield club
    finally:
        await club.env.shutdown()
        await club.bot.store.close()
    club.env.raise_errors()


class Club:
    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        # The bot needs the simulation's clock, and the simulation needs a bot to begin with.
        self.env = simcord.Env(discord.Client(intents=discord.Intents.default()), settle_timeout=30)
        self.backend = self.env.backend
        self.env.bot = self._new_bot()

    def _new_bot(self):
        self.clock = ManualClock(self.backend.clock)
        return Parlour(self.folder, self.clock)

    def furnish(self, names):
        self.guild = self.env.create_guild("The Club")
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.guild.add_member(self.env.create_user(name)) for name in names]
        self.ann, self.bob, self.cy = self.people[:3]
        role = self.guild.create_role(
            "Mods", permissions=discord.Permissions(manage_messages=True, manage_guild=True)
        )
        self.moderator = self.guild.add_member(self.env.create_user("Mod"), roles=[role])

    @property
    def bot(self):
        return self.env.bot

    # The world

    async def wait(self, seconds):
        """Let time pass, with each timer firing at its moment."""
        end = self.clock.now() + round(seconds * SECOND)
        while (due := self.clock.next_due()) is not None and due <= end:
            self.clock.move_to(due)
            await self.env.settle()
        self.clock.move_to(end)

    async def jump(self, seconds):
        """Let a long time pass at once; what fell due meanwhile fires at its end."""
        self.clock.move_to(self.clock.now() + seconds * SECOND)
        await self.env.settle()

    async def restart(self, down_for=0):
        """Drop the bot with no goodbye, and start another on the same folder."""
        old = self.bot
        self.backend.advance_clock(down_for)
        await self.env.restart_bot(self._new_bot())
        await old.store.close()

    async def gateway(self, event):
        with self.env._bot_scope():
            self.bot.dispatch(event)
        await self.env.settle()

    def thread(self):
        return ChannelHandle(
            self.env, self.guild, self.backend.create_thread(self.channel.id, "side", self.ann.id)
        )

    async def deny(self, **permissions):
        """Set what the bot may not do in the channel."""
        denied = discord.Permissions(**permissions).value
        self.backend.set_overwrite(
            self.channel.id, Overwrite(self.backend.bot_user.id, OverwriteType.MEMBER, 0, denied)
        )
        await self.env.settle()

    def close_dms(self, person):
        path = f"/channels/{person.user.dm_channel.id}/messages*"
        self.env.inject_error("*", path, status=403, code=50007, times=None)

    # What people do

    async def slash(self, person, name, channel=None, **options):
        await self.wait(0.5)
        return await person.slash(channel or self.channel, name, **options)

    async def click(self, person, label, message=None):
        await self.wait(0.5)
        message = message or self.board()
        custom_id = buttons(message)[label]["custom_id"]
        return await self._actor(person, message).click(
            ResponseMessage(self.env, message), custom_id=custom_id
        )

    async def pick(self, person, choice, message=None):
        """Click the button whose id ends in this choice."""
        await self.wait(0.5)
        message = message or self.board()
        [custom_id] = [control for control in controls(message) if control.split(":", 3)[3] == choice]
        return await self._actor(person, message).click(
            ResponseMessage(self.env, message), custom_id=custom_id
        )

    async def choose(self, person, message, menu, value):
        custom_id = menus(message)[menu]["custom_id"]
        return await self._actor(person, message).select(
            ResponseMessage(self.env, message), [value], custom_id=custom_id
        )

    async def react(self, person, emoji, message=None):
        """Put a reaction on, or take it off."""
        self.hasty(person).react(self.channel.id, (message or self.board()).id, emoji)
        await self.env.settle()

    async def resign(self, person):
        await self.slash(person, "resign")
        await self.click(person, "Yes, resign", self.private(person))

    async def move(self, person, table, text, message=None):
        """Make a move by its text, on the table's board or in the person's private view."""
        await self.wait(0.2)
        if table.place.private:
            message = self.private(person)
        message_id = message.id if message else self.bot.services.messages.stage(table.id).board.message_id
        self.hasty(person).click(
            table.place.channel_id, message_id, f"{table.id}:move:{table.prompt.number}:{text}"
        )
        await self.env.settle()

    def hasty(self, person):
        """The same person, but acting without waiting for the bot."""
        return Person(self.backend, person.id)

    def tap(self, person, message, custom_id):
        return self.hasty(person).click(message.channel_id, message.id, custom_id)

    def _actor(self, person, message):
        return person if self.backend.get_channel(message.channel_id).guild_id else person.user

    async def lobby(self, game="figure-it", players=2, channel=None, **options):
        """`options` are the lobby's menus: a field's name, or `timer`."""
        await self.slash(self.ann, game, channel)
        if options:
            await self.click(self.ann, "Options", self.board(channel))
            panel = self.private(self.ann, channel)
            for field, value in options.items():
                [menu] = [
                    title
                    for title, menu in menus(panel).items()
                    if menu["custom_id"].endswith((f":{field}", f":{field}:0:"))
                ]
                await self.choose(self.ann, panel, menu, str(value))
        for person in self.people[1:players]:
            await self.click(person, "Join", self.board(channel))

    async def start(self, game="figure-it", players=2, channel=None, **options):
        await self.lobby(game, players, channel, **options)
        await self.click(self.ann, "Start", self.board(channel))

    # What people see

    def messages(self, channel=None):
        return list(self.backend.messages.get((channel or self.channel).id, {}).values())

    def boards(self, channel=None):
        public = [message for message in self.messages(channel) if not message.is_ephemeral]
        return [message for message in public if verbs(message) & {"join", "more", "rematch", "replay"}]

    def board(self, channel=None):
        return self.boards(channel)[-1]

    def dms(self, person):
        return self.messages(person.user.dm_channel)

    def private(self, person, channel=None):
        """The newest message that only this person sees."""
        return [m for m in self.messages(channel) if m.is_ephemeral and m.visible_to(person.id)][-1]

    def told(self, person, channel=None):
        return text(self.private(person, channel))

    def saying(self, words):
        return [message for message in self.messages() if words in text(message)]

    def png(self, message):
        [attachment] = message.attachments
        return self.backend.cdn.get(attachment["url"])

    def file(self, message):
        [attachment] = message.attachments
        return attachment["filename"], self.backend.cdn.get(attachment["url"])

    def calls(self, since=0):
        return [f"{call.method} {call.path}" for call in self.backend.http_requests[since:]]

    # What only a test sees

    def table(self, channel=None):
        return self.bot.services.tables.table_in((channel or self.channel).id)

    @property
    def free(self):
        return not self.bot.services.tables.all

    def mover(self, channel=None):
        table = self.table(channel)
        user_id = table.players[table.prompt.waiting[0]].id
        return next(person for person in self.people if person.id == user_id)

    def waiter(self):
        """A player who is not on turn."""
        seated = [person for person in self.people if self.table().find_seat(person.id) is not None]
        return next(person for person in seated if person is not self.mover())

    async def rig(self, state):
        """Put the table's game into a state of the test's choosing."""
        with self.env._bot_scope():
            self.clock.spawn(
                self.bot.services.tables.change(
                    self.table().id, lambda table, now: table.with_game(state=state)
                )
            )
        await self.env.settle()
