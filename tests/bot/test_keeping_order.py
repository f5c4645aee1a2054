"""What the host of a lobby or a night can do about who is there."""

import json

import discord
import pytest

from tables import lobby
from tables.access import Access
from tests.support import night as nights
from tests.support import schedule as schedules
from tests.support.privacy import erase, is_all_gone
from tests.support.reading import buttons, menus, text

INVITE = "Invite or uninvite a person"


class Lobby:
    def __init__(self, club):
        self.club = club

    async def open(self):
        await self.club.lobby(players=3)
        await self.club.click(self.club.ann, "Options")
        return self.club.private(self.club.ann)

    def message(self):
        return self.club.board()

    def has(self, person):
        return self.club.table().find_seat(person.id) is not None


class Night(Lobby):
    async def open(self):
        await nights.gather(self.club, 3)
        return await nights.host(self.club)

    def message(self):
        return nights.scoreboard(self.club)

    def has(self, person):
        night = nights.night(self.club)
        return night.find_guest(person.id) in night.present


@pytest.fixture(params=[Lobby, Night])
async def place(request, club):
    place = request.param(club)
    place.panel = await place.open()
    await club.click(club.ann, "Who may join", place.panel)
    return place


async def joins(place, person):
    await place.club.click(person, "Join", place.message())
    return place.has(person)


async def test_whoever_is_removed_stays_out_over_a_restart_until_invited(club, place):
    await club.choose(club.ann, place.panel, "Remove somebody", str(club.bob.id))
    assert not place.has(club.bob)
    await club.restart()
    assert not await joins(place, club.bob)
    assert "The host removed you" in club.told(club.bob)
    await club.slash(club.bob, "my-data")
    await club.click(club.bob, "Download it", club.private(club.bob))
    assert list(json.loads(club.file(club.private(club.bob))[1])["access"].values()) == ["removed"]
    await club.choose(club.ann, place.panel, INVITE, club.bob)
    assert await joins(place, club.bob)
    assert "🔒" not in text(place.message())


async def test_a_lock_keeps_out_even_a_tap_on_a_button_that_was_drawn_before_it(club, place):
    dee, join = club.people[3], buttons(place.message())["Join"]["custom_id"]
    await club.click(club.ann, "Lock", place.panel)
    assert "Locked" in text(place.message())
    club.tap(dee, place.message(), join)
    await club.settle()
    assert not place.has(dee)
    assert "locked" in club.told(dee)
    await club.click(club.ann, "Unlock", place.panel)
    assert await joins(place, dee)


async def test_a_role_or_an_invitation_lets_a_person_in(club, place):
    dee, eve = club.people[3:5]
    role = club.guild.create_role("Regulars", discord.Permissions.none())
    regular = club.guild.add_member(club.env.create_user("Reg"), roles=[role])
    await club.choose(club.ann, place.panel, "Only for a role", role.name)
    await club.choose(club.ann, place.panel, INVITE, dee)
    assert f"Only for <@&{role.id}> and invited people" in text(place.message())
    await club.click(club.cy, "Leave", place.message())
    assert [await joins(place, one) for one in (eve, dee, regular)] == [False, True, True]
    await club.click(dee, "Leave", place.message())
    await club.click(club.ann, "Open to all", place.panel)
    assert await joins(place, eve)


async def test_the_panel_is_of_no_use_to_a_former_host_however_long_the_new_one_is_quiet(club, place):
    await club.click(club.ann, "Leave", place.message())
    for _ in ("as a stranger", "as a guest"):
        await club.wait(121)
        await club.click(club.ann, "Lock", place.panel)
        await club.choose(club.ann, place.panel, "Remove somebody", str(club.cy.id))
        await club.choose(club.ann, place.panel, INVITE, club.ann)
        assert place.has(club.cy)
        assert "🔒" not in text(place.message())
        assert await joins(place, club.ann)


async def test_a_moderator_can_remove_the_host_but_not_once_they_have_ceased_to_be_one(club):
    await club.lobby(players=3)
    await club.click(club.moderator, "Options")
    panel = club.private(club.moderator)
    await club.choose(club.moderator, panel, "Remove somebody", str(club.ann.id))
    assert club.table().host_id == club.bob.id
    club.backend.guilds[club.guild.id].members[club.moderator.id].role_ids.clear()
    await club.click(club.moderator, "Lock", panel)
    assert not club.table().access.locked


async def test_whoever_stands_in_for_a_quiet_host_can_only_start(club):
    await club.lobby("graduation")
    before = club.table()
    await club.wait(121)
    await club.click(club.bob, "Options")
    assert not menus(club.private(club.bob))
    await club.pick(club.bob, "True")
    await club.choose(club.bob, club.board(), "Add computer", "hard")
    assert club.table() == before
    await club.click(club.bob, "Start")
    assert club.table().game


async def test_a_computer_takes_the_seat_of_whoever_is_removed_during_a_round(club):
    await nights.gather(club, 3)
    await nights.pick_game(club, "figure-it")
    panel = await nights.host(club)
    await club.click(club.ann, "Who may join", panel)
    await club.choose(club.ann, panel, "Remove somebody", str(club.bob.id))
    [table] = nights.tables(club)
    assert table.players[table.seat_of(club.bob.id)].computer
    await club.slash(club.bob, "resign", nights.room(table))
    assert "The host removed you" in club.told(club.bob, nights.room(table))


async def test_whoever_is_removed_during_a_round_can_erase_their_data_at_once(club):
    await nights.gather(club, 3)
    await nights.pick_game(club, "figure-it")
    panel = await nights.host(club)
    await club.click(club.ann, "Who may join", panel)
    await club.choose(club.ann, panel, "Remove somebody", str(club.bob.id))
    await erase(club, club.bob)
    [table] = nights.tables(club)
    assert "Bob" not in (await club.bot.store.table(table.id)).data


async def test_erasing_lifts_no_removal_and_the_id_goes_at_the_end(club, place):
    await club.choose(club.ann, place.panel, "Remove somebody", str(club.bob.id))
    assert "keeps only your id" in await erase(club, club.bob)
    await club.restart()
    assert not await joins(place, club.bob)
    for person in (club.cy, club.ann):
        await club.click(person, "Leave", place.message())
    assert await is_all_gone(club, club.bob)


@pytest.mark.parametrize("erased", ["a member", "the host, who plays alone"])
async def test_erasing_is_no_way_to_the_other_side(club, erased):
    await club.lobby(players=3)
    as_teams = (lobby.set_teams, club.ann.id, 2, erased != "a member")
    await club.run(club.bot.services.tables.change(club.table().id, *as_teams))
    await club.click(club.ann, "Start")
    await erase(club, club.ann)
    await club.restart()
    club.tap(club.ann, club.board(), f"{club.table().id}:team:0:1")
    await club.settle()
    assert "Nobody changes sides" in club.told(club.ann)
    await club.slash(club.moderator, "stop")
    assert await is_all_gone(club, club.ann)


async def test_each_rematch_keeps_a_removal_until_the_last_game_is_eight_days_old(club):
    place = Lobby(club)
    panel = await place.open()
    await club.click(club.ann, "Who may join", panel)
    await club.choose(club.ann, panel, "Remove somebody", str(club.bob.id))
    for _ in range(2):
        await club.click(club.ann, "Start")
        await club.slash(club.moderator, "stop")
        await erase(club, club.bob)
        await club.click(club.ann, "Rematch")
        assert not await joins(place, club.bob)
        assert "The host removed you" in club.told(club.bob)
    await club.jump(8 * 24 * 3600 + 60)
    assert await is_all_gone(club, club.bob)


async def test_a_guest_who_takes_a_break_can_be_removed(club):
    await nights.gather(club, 3)
    await nights.pick_game(club, "figure-it")
    await club.click(club.bob, "Leave", nights.scoreboard(club))
    panel = await nights.host(club)
    await club.click(club.ann, "Who may join", panel)
    await club.choose(club.ann, panel, "Remove somebody", str(club.bob.id))
    assert not await joins(Night(club), club.bob)


async def test_a_rematch_does_not_seat_somebody_who_blocks_its_host(club):
    await club.start(players=3)
    await club.slash(club.moderator, "stop")
    await club.bot.store.challengers.set_refused(club.ann.id, club.bob.id, True)
    await club.click(club.bob, "Rematch")
    assert [player.name for player in club.table().players] == ["Bob", "Cy"]


async def test_a_schedules_host_says_who_may_sign_up_and_its_nights_follow(club):
    dee, eve = club.people[3:5]
    role = club.guild.create_role("Regulars", discord.Permissions.none())
    for person in (club.bob, dee, eve):
        club.backend.add_member_role(club.guild.id, person.id, role.id)
    await schedules.schedule(club, repeat="weekly")
    await schedules.everybody(club, [club.bob, club.cy], "Sign up")
    await club.click(club.ann, "Host", schedules.announcement(club))
    panel = club.private(club.ann)
    await club.click(club.ann, "Who may join", panel)
    await club.choose(club.ann, panel, "Remove somebody", str(club.bob.id))
    await club.choose(club.ann, panel, "Only for a role", role.name)
    assert f"Only for <@&{role.id}>" in text(schedules.announcement(club))
    await erase(club, club.bob)
    await schedules.everybody(club, [club.bob, club.people[5], dee], "Sign up")
    club.tap(club.cy, schedules.announcement(club), buttons(panel)["Lock"]["custom_id"])
    await club.settle()
    assert not schedules.scheduled(club).access.locked
    await club.click(club.ann, "Lock", panel)
    await club.restart()
    await schedules.until(club, -1)
    await schedules.everybody(club, [club.bob, club.cy, dee, eve], "Check in")
    await schedules.until(club, 0.1)
    assert [guest.player.name for guest in nights.night(club).guests] == ["Cy", "Dee"]
    assert not await joins(Night(club), eve)
    assert schedules.scheduled(club).access == Access(removed=(club.bob.id,), role_id=role.id)
