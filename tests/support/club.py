"""The real bot on the simulated Discord and the test clock, in a server with eight people.

Each action returns once the bot is at rest. The clock has then moved by what its calls took.
"""

from contextlib import asynccontextmanager
from itertools import count

import discord

from cogs.client import Parlour
from simulator import clock as simulated_time
from simulator.in_process import in_process
from simulator.people import Person
from simulator.service import SimulatedDiscord
from tables.clock import SECOND
from tables.refusals import NoTable
from tests.support.clock import ManualClock
from tests.support.reading import buttons, controls, menus, text, verbs

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
_FIRST_ID = 1456074443980800022
"""The server's. The databases in `tests/db/released` name it, and the channels and people made after it."""


@asynccontextmanager
async def open_club(folder, names=NAMES, instant=False):
    env = ClubDiscord()
    if instant:
        env.network.round_trip, env.rate_limits.enforced = 0, False
    with env.clock.installed():
        async with in_process(env) as connector:
            club = Club(folder, env, connector)
            try:
                await club.start_bot()
                with club.fixed_ids():
                    club.furnish(names)
                await club.settle()
                yield club
            finally:
                await club.kill_bot()


class ClubDiscord(SimulatedDiscord):
    def __init__(self):
        super().__init__(simulated_time.ManualClock())
        self.calls = self.record_calls()
        self.settle = self.clock.settle

    def create_user(self, name, **details):
        return Member(self.state, super().create_user(name, **details).id)


class Member(Person):
    """A person with two more acts, which wait until the bot is at rest."""

    @property
    def user(self):
        return self

    async def send(self, channel, text):
        message = self.say(channel.id, text)
        await self.state.clock.settle()
        return message

    async def delete(self, message):
        self.remove(message.channel_id, message.id)
        await self.state.clock.settle()

    def available_commands(self, channel):
        return tuple(self.commands(channel.id))


def _typed(value):
    return str(getattr(value, "mention", value))


class Club:
    def __init__(self, folder, env, connector):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.env = env
        self.backend = env.state
        self.connector = connector
        self._ids = count(_FIRST_ID)

    def fixed_ids(self):
        return self.backend.ids_from(self._ids)

    def furnish(self, names):
        self.guild = self.env.create_guild("The Club")
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.guild.add_member(self.env.create_user(name)) for name in names]
        self.ann, self.bob, self.cy = self.people[:3]
        role = self.guild.create_role("Mods", discord.Permissions(manage_messages=True, manage_guild=True))
        self.moderator = self.guild.add_member(self.env.create_user("Mod"), roles=[role])

    # The bot

    async def start_bot(self, clock_wrong_by=0):
        self.clock = ManualClock(self.env.clock, clock_wrong_by)
        self.bot = Parlour(self.folder, self.clock)
        await self.run(self.connector.start(self.bot))
        await self.settle()

    async def kill_bot(self):
        await self.run(self.clock.stop())
        await self.run(self.connector.cut_off(self.bot))
        await self.bot.store.close()

    async def restart(self, down_for=0):
        """Drop the bot with no goodbye, and start another on the same folder."""
        await self.settle()
        await self.kill_bot()
        self.env.clock.advance(down_for)
        await self.start_bot()

    async def run(self, work):
        """Await something that calls Discord. Awaited directly, it would wait for the test clock for ever."""
        return await self.env.clock.run(work)

    async def settle(self):
        await self.env.clock.settle()

    async def until_heard(self):
        """Return as soon as the next event has reached the bot, which is still busy with it."""
        await self.run(self.bot.wait_for("socket_event_type"))

    # The world

    async def wait(self, seconds):
        """Let time pass, with each timer firing at its moment."""
        await self.env.clock.run_to(self.env.clock.milliseconds + round(seconds * SECOND))
        await self.settle()

    async def jump(self, seconds):
        """Let a long time pass at once; what fell due meanwhile fires at its end."""
        self.env.clock.advance(seconds)
        await self.settle()

    async def gateway(self, event):
        self.bot.dispatch(event)
        await self.settle()

    def thread(self):
        return self.channel.create_thread("side", self.ann)

    async def deny(self, **permissions):
        """Set what the bot may not do in the channel."""
        self.channel.deny(self.backend.bot_user, **permissions)
        await self.settle()

    def rename(self, person, nickname):
        self.backend.guilds[self.guild.id].members[person.id].nick = nickname

    def close_dms(self, person):
        person.close_dms()

    # What people do

    async def slash(self, person, name, channel=None, **options):
        await self.wait(0.5)
        typed = {option: _typed(value) for option, value in options.items()}
        return await self._answered(person.slash((channel or self.channel).id, name, typed))

    async def click(self, person, label, message=None):
        await self.wait(0.5)
        message = message or self.board()
        custom_id = buttons(message)[label]["custom_id"]
        return await self._answered(person.use(message, custom_id))

    async def pick(self, person, choice, message=None):
        """Click the button whose id ends in this choice."""
        await self.wait(0.5)
        message = message or self.board()
        [custom_id] = [control for control in controls(message) if control.split(":", 3)[3] == choice]
        return await self._answered(person.use(message, custom_id))

    async def choose(self, person, message, menu, value):
        await self.wait(0.5)
        custom_id = menus(message)[menu]["custom_id"]
        return await self._answered(person.use(message, custom_id, [_typed(value)]))

    async def react(self, person, emoji, message=None):
        """Put a reaction on, or take it off."""
        self.hasty(person).react(self.channel.id, (message or self.board()).id, emoji)
        await self.settle()

    async def resign(self, person):
        await self.slash(person, "resign")
        await self.click(person, "Yes, resign", self.private(person))

    async def move(self, person, table, text, message=None):
        """Make a move by its text, on the table's board or in the person's private view."""
        await self.wait(0.5)
        if table.place.private:
            message = self.private(person)
        message_id = (
            message.id
            if message
            else self.bot.services.messages.of_table(table.id).board.transport.message_id
        )
        self.hasty(person).click(
            table.place.channel_id, message_id, f"{table.id}:move:{table.prompt.number}:{text}"
        )
        await self.settle()

    def hasty(self, person):
        """The same person, but acting without waiting for the bot."""
        return Person(self.backend, person.id)

    def tap(self, person, message, custom_id):
        return self.hasty(person).click(message.channel_id, message.id, custom_id)

    async def _answered(self, interaction):
        await self.settle()
        return interaction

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

    async def start_with_computer(self, game="figure-it", level="easy", **typed):
        """In public, by way of the lobby."""
        await self.slash(self.ann, game, **typed)
        await self.choose(self.ann, self.board(), "Add computer", level)
        await self.click(self.ann, "Start")

    # What people see

    def messages(self, channel=None):
        return list(self.backend.messages.get((channel or self.channel).id, {}).values())

    def boards(self, channel=None):
        public = [message for message in self.messages(channel) if not message.is_ephemeral]
        return [message for message in public if verbs(message) & {"join", "more", "rematch", "replay"}]

    def board(self, channel=None):
        return self.boards(channel)[-1]

    def dms(self, person):
        return self.messages(person.dm_channel)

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
        return [f"{call.method} {call.path}" for call in self.env.calls[since:]]

    # What only a test sees

    def table(self, channel=None):
        """The channel's newest public table, or with none, its newest private one."""
        tables = self.bot.services.tables.in_channel((channel or self.channel).id)
        if not tables:
            raise NoTable
        return ([table for table in tables if not table.place.private] or tables)[-1]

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
        change = self.bot.services.tables.change(
            self.table().id, lambda table, now: table.with_game(state=state)
        )
        self.clock.spawn(change)
        await self.settle()
