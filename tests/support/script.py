"""What a script in `tests/transcripts` can do. It finds controls by id, so it plays in any language."""

from dataclasses import dataclass

from discord import ComponentType

from engines.chance import Chance
from tests.support.reading import components
from tests.support.transcript import Transcript

_EFFORT = 0.02


@dataclass(frozen=True)
class Control:
    """A button, or one entry of a menu."""

    message: object
    id: str
    value: str | None = None

    @property
    def table_id(self):
        return self.id.split(":")[0]

    @property
    def prompt(self):
        return int(self.id.split(":")[2])

    @property
    def name(self):
        """`verb` or `verb:choice`. An entry's value counts as the end of the choice."""
        _, verb, _, choice = self.id.split(":", 3)
        return f"{verb}:{choice.rstrip('~')}{self.value or ''}".removesuffix(":")


def controls_of(message):
    """Those that are enabled."""
    for part in components(message):
        if "custom_id" in part and not part.get("disabled"):
            if part["type"] == ComponentType.button.value:
                yield Control(message, part["custom_id"])
            for entry in part.get("options") or ():
                yield Control(message, part["custom_id"], entry["value"])


class Script:
    def __init__(self, club):
        self.club = club
        self.ann, self.bob, self.cy, self.dee = club.people[:4]
        self.transcript = Transcript(club)
        self.pictures = {}
        """The PNGs to compare with `tests/golden`, by name."""

    # What people do. Each is a step of the transcript.

    async def slash(self, person, name, channel=None, **options):
        await self.club.slash(person, name, channel, **options)
        typed = "".join(f" {option}:{value}" for option, value in options.items())
        self._step(person, f"types /{name}{typed}")

    async def tap(self, person, name, message=None):
        """Use the control of this name, on the newest message that has one."""
        messages = [message] if message else reversed(self.seen_by(person))
        found = [control for one in messages for control in controls_of(one) if control.name == name]
        assert found, f"There is no control {name}. The transcript ends:\n{str(self.transcript)[-3000:]}"
        await self.use(person, found[0])

    async def use(self, person, control):
        message, values = control.message, None if control.value is None else [control.value]
        where = self.transcript.reader(message)
        await self.club.wait(0.5)
        self.club.hasty(person).click(message.channel_id, message.id, control.id, values)
        await self.club.env.settle()
        self._step(person, f"taps {control.name} ({where})")

    async def react(self, person, emoji, message):
        await self.club.wait(0.5)
        await self.club.react(person, emoji, message)
        self._step(person, f"reacts with {emoji}")

    async def wait(self, seconds):
        await self.club.wait(seconds)
        self.transcript.step(f"{seconds} s pass")

    async def start(self, game, players=2, *options, **typed):
        """Ann opens a lobby, picks these entries under Options, and starts once the others have joined."""
        await self.slash(self.ann, game, **typed)
        if options:
            await self.tap(self.ann, "options")
        for option in options:
            await self.tap(self.ann, option)
        for person in self.club.people[1:players]:
            await self.tap(person, "join")
        await self.tap(self.ann, "start")

    def _step(self, person, what):
        self.transcript.step(f"{self.transcript.name(person.id)} {what}")

    # What people see

    def seen_by(self, person):
        """The oldest first."""
        backend, dms = self.club.backend, person.user.dm_channel.id
        return [
            message
            for message in self.transcript.messages()
            if message.visible_to(person.id)
            and (message.channel_id == dms or backend.get_channel(message.channel_id).guild_id)
        ]

    def keep(self, name, message):
        """Hold the message's picture to a golden one. Of several with one name, the first counts."""
        self.pictures.setdefault(name, self.club.png(message))

    # What only a test sees

    def table(self, message):
        """The table that a message's controls belong to."""
        table_id = next(control.table_id for control in controls_of(message) if control.table_id != "0")
        return self.find(table_id)

    def find(self, table_id):
        """`None` once the table has ended."""
        return next((table for table in self.club.bot.services.tables.all if table.id == table_id), None)

    def person_in(self, table, seat):
        return next(person for person in self.club.people if person.id == table.players[seat].id)

    def advice(self, table, seat, level):
        """The action that a computer of this level would choose."""
        legal = table.engine.legal_actions(table.game.state, seat)
        computer = self.club.bot.services.presenters[table.engine.key].computer_players[level]
        return computer(table.view(seat), legal, Chance("script", str(table.game.moves)), _EFFORT).action
