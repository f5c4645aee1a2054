"""Every command and control, tried by people who lack the right to it.

Commands come from the bot's tree, and controls from `Verb` and the transcripts, so new ones are tried too.
"""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from discord import AppCommandOptionType, app_commands

from cogs.interactions import rights
from cogs.screens.ids import NO_TABLE, ControlId, Verb, control_id
from db.members import Restriction, RestrictionRow
from render.painter import PAINTER
from tables import lobby, play
from tables.clock import DAY
from tables.night import steps
from tables.refusals import TableClosed
from tables.rights import Right
from tables.schedule import steps as schedule_steps
from tests.support.club import open_club
from tests.support.reading import components, text
from tests.support.schedule import announcement, schedule, scheduled

TRANSCRIPTS = Path(__file__).parents[1] / "transcripts"
FOR_STAFF = (f":{Verb.SETTINGS}:", f":{Verb.SET_UP}:", f":{Verb.MODERATE}:")
_LOBBY, _GAME, _NIGHT, _PLAN = range(4)
_ALL_BUT_PLAN = (_LOBBY, _GAME, _NIGHT)
_OWNERS = {
    Verb.NIGHT: [_NIGHT],
    Verb.SCHEDULE: [_PLAN],
    Verb.SCHEDULE_ACCESS: [_PLAN],
    Verb.MOVE: [_GAME],
    Verb.PICK: [_GAME],
}
"""Only to save time: these controls mean nothing elsewhere."""
SOMEBODY = re.compile(r"\{\w+\}")
"""How a transcript writes a Discord id."""


def drawn_controls():
    """Whether it names no table, its verb, its choice, and the value of a menu's entry."""
    control = re.compile(r"\|(0:|[0-9a-f]{12}:)?([a-z-]+):[#\d]+:([^|\]]*)")
    for path in sorted(TRANSCRIPTS.glob("*.txt")):
        menu = None
        for line in map(str.strip, path.read_text().splitlines()):
            found = [(table == "0:", verb, choice) for table, verb, choice in control.findall(line)]
            if line.startswith("menu ["):
                menu = found[0] if found else None
                yield from ((*one, "{Bob}") for one in found)  # Discord fills some menus itself.
            elif menu and line.startswith(("- ", "* ")):
                yield (*menu, line.rpartition(" = ")[2])
            else:
                menu = None
                yield from ((*one, None) for one in found)


def kinds_of_control():
    """One of each verb and first word, with each verb among them."""
    kinds = {}
    for is_alone, verb, choice, value in drawn_controls():
        if verb in tuple(Verb):
            word = re.match("[a-zA-Z-]*", choice + (value or ""))[0]
            key = verb, "" if verb in (Verb.MOVE, Verb.PICK) else word, bool(SOMEBODY.match(value or ""))
            kinds.setdefault(key, (is_alone, Verb(verb), choice, value))
    drawn = {verb for verb, *_ in kinds}
    return [*kinds.values(), *((False, verb, "", None) for verb in Verb if verb not in drawn)]


class Scene:
    """Ann hosts a lobby, a game, a night and a scheduled night, each in its own channel. Bob is in all."""

    def __init__(self, club):
        self.club = club
        self.services = club.bot.services

    async def lay(self):
        club = self.club
        for command in club.backend.commands[None].values():  # As if the server offered all to everybody.
            command["default_member_permissions"] = None
        self.channels = [club.guild.create_text_channel(name) for name in ("lobby", "game", "night", "plan")]
        await club.settle()
        await club.lobby("figure-it", 2, self.channels[0])
        await club.start("primary", 2, self.channels[1], timer="none")
        await club.slash(club.ann, "night start", self.channels[2])
        await club.click(club.bob, "Join", self.channels[2].messages[-1])
        await schedule(club, channel=self.channels[3])
        club.tap(
            club.bob,
            announcement(club, self.channels[3]),
            f"{scheduled(club).id}:plan:0:in={scheduled(club).coming.night_id}",
        )
        await club.slash(club.moderator, "moderate hide-name", member=club.bob)
        self.ids = [
            club.table(self.channels[0]).id,
            club.table(self.channels[1]).id,
            self.services.nights.all[0].id,
            scheduled(club).id,
        ]
        self.night_id = scheduled(club).coming.night_id
        return self

    def state(self):
        live = {one.id: one for one in self.services.all_live()}
        guild_id = self.club.guild.id
        server = self.services.settings.of_own(guild_id), self.services.members.restrictions_in(guild_id)
        return {"server": server, **live}

    def attempts(self, person, in_dm=False):
        """Each with its name and the right that it is listed under."""
        for is_alone, verb, choice, value in kinds_of_control():
            aimed = SOMEBODY.sub(str(self.club.bob.id), choice)
            values = None if value is None else [SOMEBODY.sub(str(self.club.bob.id), value)]
            right = rights.right_to_click(ControlId(NO_TABLE, verb, 0, aimed), "".join(values or ()))
            for position, table_id in enumerate([NO_TABLE] if is_alone else self.ids):
                if not is_alone and position not in ([_GAME] if in_dm else _OWNERS.get(verb, _ALL_BUT_PLAN)):
                    continue
                if verb is Verb.SCHEDULE:
                    aimed = re.sub("[0-9a-f]{12}", self.night_id, aimed)
                prompt = self.services.tables.current(table_id).prompt.number if position == _GAME else 0
                custom_id = control_id(table_id, verb, aimed, prompt)
                channel = person.dm_channel if in_dm else self.channels[position]
                yield f"{custom_id}{value or ''}", right, (self._click, person, channel, custom_id, values)
        tree = self.club.bot.tree
        for command in () if in_dm else tree.walk_commands():
            if isinstance(command, app_commands.Command):
                typed = {one.display_name: self._typed(one) for one in command.parameters if one.required}
                name = command.qualified_name
                for channel in self.channels[:1] if name in self.services.presenters else self.channels:
                    yield (
                        f"/{name} in {channel.name}",
                        rights.right_to_command(name),
                        (person.slash, channel.id, name, typed),
                    )
        for menu in () if in_dm else tree.get_commands():
            if isinstance(menu, app_commands.ContextMenu):
                act = person.use_on, self.channels[0].id, menu.name, self.club.bob.mention
                yield menu.name, rights.right_to_command(menu.name), act

    def _click(self, person, channel, custom_id, values):
        message = next(one for one in channel.messages if one.visible_to(person.id))
        person.click(channel.id, message.id, custom_id, values)

    def _typed(self, option):
        if option.choices:
            return str(option.choices[0].value)
        if option.name in ("day", "time"):
            return {"day": "Saturday", "time": "19:00"}[option.name]
        if option.type is AppCommandOptionType.user:
            return self.club.bob.mention
        return str(option.min_value or 1)

    async def answer_to(self, act):
        """The messages that it brought up."""
        await self.club.wait(0.13)
        known = {key for messages in self.club.backend.messages.values() for key in messages}
        act[0](*act[1:])
        await self.club.settle()
        return [
            one
            for messages in self.club.backend.messages.values()
            for key, one in messages.items()
            if key not in known
        ]

    async def try_as_outsider(self, person, attempts):
        """They may join, and open things of their own. All else must stay as it is."""
        for name, _, act in attempts:
            before = self.state()
            answers = await self.answer_to(act)
            after = self.state()
            shown = [*answers, *(channel.messages[0] for channel in self.channels)]
            offered = [part.get("custom_id", "") for one in shown for part in components(one)]
            assert not [one for one in offered if any(verb in one for verb in FOR_STAFF)], name
            for key in before.keys() & {"server", *self.ids}:
                assert key in after, name
                assert after[key] == before[key] or has_only_joined(person, before[key], after[key]), name
            await self._take_out(person)

    async def _take_out(self, person):
        for table in self.services.tables.all:
            if table.id not in self.ids:
                with suppress(TableClosed):
                    await self.club.run(self.services.tables.change(table.id, play.stop, person.id, True))
            elif table.find_seat(person.id) is not None:
                await self.club.run(self.services.tables.change(table.id, lobby.leave, person.id))
        for night in self.services.nights.all:
            if night.find_guest(person.id) is not None:
                await self.club.run(self.services.nights.change(night.id, steps.leave, person.id))
        for plan in self.services.schedules.all:
            step = (
                (schedule_steps.without_person, person.id)
                if plan.id in self.ids
                else (schedule_steps.end_without_channel,)
            )
            if plan.id not in self.ids or plan.coming.find(person.id) is not None:
                await self.club.run(self.services.schedules.change(plan.id, *step))
        await self.club.settle()


def people_in(value):
    if hasattr(value, "coming"):
        return [one.person for one in value.coming.sign_ups]
    return [guest.player for guest in value.guests] if hasattr(value, "guests") else list(value.players)


def has_only_joined(person, before, after):
    if isinstance(before, tuple) or [one.id for one in people_in(after)[len(people_in(before)) :]] != [
        person.id
    ]:
        return False
    if hasattr(after, "coming"):
        after = replace(after, coming=replace(after.coming, sign_ups=before.coming.sign_ups))
    changing = {"players", "guests", "touched_at", "waiting_since", "saved_at", "revision"} & vars(
        before
    ).keys()
    return replace(after, **{name: getattr(before, name) for name in changing}) == before


def is_out_of(person, value):
    return value is None or not any(one.id == person.id and one.present for one in people_in(value))


@pytest.fixture
async def scene(tmp_path, monkeypatch):
    async def draw_nothing(_):
        return b"picture"

    monkeypatch.setattr(PAINTER, "draw", draw_nothing)
    async with open_club(tmp_path, instant=True) as club:
        yield await Scene(club).lay()


def test_the_controls_of_all_screens_are_found():
    found = {(verb, choice + (value or "")) for _, verb, choice, value in kinds_of_control()}
    assert {(Verb.SETTINGS, "longest=0"), (Verb.NIGHT, "end="), (Verb.REQUEST, "resign")} <= found


async def test_a_stranger_changes_nothing_of_other_peoples(scene):
    stranger = scene.club.people[-1]
    await scene.try_as_outsider(stranger, scene.attempts(stranger))


async def test_a_former_moderator_is_a_stranger_in_the_server_and_in_a_dm(scene):
    club, former = scene.club, scene.club.moderator
    await club.slash(former, "play")  # So they were last seen as a manager.
    await club.slash(former, "help", former.dm_channel)
    club.backend.guilds[club.guild.id].members[former.id].role_ids.clear()
    # Reading needs no authority, and the stranger has tried it.
    for attempts in (scene.attempts(former, in_dm=True), scene.attempts(former)):
        await scene.try_as_outsider(former, [one for one in attempts if one[1] is not Right.LOOK])


async def test_a_barred_host_can_only_read_and_leave(scene):
    club, barred = scene.club, scene.club.ann
    await club.slash(barred, "help", barred.dm_channel)
    # Put on by hand, so that they keep their seats and have the most to misuse.
    bar = RestrictionRow(club.guild.id, barred.id, Restriction.BAR, club.clock.now() + DAY)
    await club.run(scene.services.members.restrict(bar))
    in_dm = [one for one in scene.attempts(barred, in_dm=True) if one[0].startswith(tuple(scene.ids))]
    for name, right, act in sorted([*in_dm, *scene.attempts(barred)], key=lambda one: one[1] is Right.LOOK):
        before = scene.state()
        told = " ".join(map(text, await scene.answer_to(act)))
        changed = {key for key in before | scene.state() if before.get(key) != scene.state().get(key)}
        if right is Right.LOOK:
            assert changed <= set(scene.ids), name
            assert all(is_out_of(barred, scene.state().get(key)) for key in changed), name
        else:
            assert not changed, name
            assert re.search("has barred you|moderators|Manage Server", told), name


@pytest.mark.parametrize("verb", [Verb.SETTINGS, Verb.MODERATE])
async def test_a_control_that_is_left_open_is_caught(scene, monkeypatch, verb):
    monkeypatch.delitem(rights._VERBS, verb)
    stranger = scene.club.people[-1]
    with pytest.raises(AssertionError, match=f":{verb}:"):
        await scene.try_as_outsider(
            stranger, [one for one in scene.attempts(stranger) if f":{verb}:" in one[0]]
        )
