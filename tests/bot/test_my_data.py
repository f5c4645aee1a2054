"""`/my-data` at the moments and in the places where a trace is most easily left."""

import json
from dataclasses import replace

from db.standings import Outcome, ResultKind, ResultRow
from db.store import Store, TableRow
from tables.personal_data import PersonalData
from tests.bot.test_challenges import challenge
from tests.bot.test_hosts_and_privacy import DAY, my_data
from tests.bot.test_teams import sides, start
from tests.support import night as nights
from tests.support import schedule as schedules
from tests.support.privacy import erase, is_all_gone
from tests.support.reading import buttons, text


def personal_data(club):
    services = club.bot.services
    return PersonalData(services.store, services.tables, services.nights, services.crowds, services.schedules)


async def slots_naming(club, person):
    return [row.slot for row in await club.bot.store.messages() if str(person.id) in row.slot]


async def export(club, person):
    return json.loads(club.file(await my_data(club, person, "Download it"))[1])


async def test_a_team_members_private_view_and_half_made_move_are_erased(club):
    await start(club, "primary", people=4)
    (member, _), _ = sides(club)
    await club.click(member, next(iter(buttons(club.board()))))
    view = club.private(member)
    assert len(await slots_naming(club, member)) == 2
    await erase(club, member)
    await club.wait(3)
    assert (await slots_naming(club, member), "You have left" in text(view)) == ([], True)


async def test_the_export_has_how_often_a_member_voted(club):
    await start(club, people=4)
    (member, _), _ = sides(club)
    await club.click(member, "5")
    await club.wait(11)
    [table] = (await export(club, member))["tables"]
    assert table["votes_cast"] == 1


async def test_the_export_has_a_night_whose_host_is_no_guest(club):
    await schedules.schedule(club)
    for person in club.people[1:3]:
        await club.click(person, "Sign up", schedules.announcement(club))
    await schedules.until(club, -1)
    for person in club.people[1:3]:
        await club.click(person, "Check in", schedules.announcement(club))
    await schedules.until(club, 0.1)
    assert (await export(club, club.ann))["nights_hosted"] == [nights.night(club).id]
    assert (await export(club, club.bob))["nights_hosted"] == []


async def test_the_export_does_not_tell_a_challenger_that_they_are_blocked(club):
    await club.click(club.bob, "Decline", await challenge(club, club.ann, club.bob))
    await club.click(club.bob, "Block their challenges", club.private(club.bob))
    assert len((await export(club, club.ann))["challenges_sent"]) == 1
    await club.jump(DAY + 3600)
    assert (await export(club, club.ann))["challenges_sent"] == []


async def test_a_table_that_ends_while_a_persons_tables_are_read_is_among_them(any_database, monkeypatch):
    store = Store(database := any_database())
    await store.open()
    live, read = TableRow("a", "primary", 1, 1, 1, False, True, 1, '{"id": 77}'), database.read

    async def read_and_end_it(*query):
        rows = await read(*query)
        monkeypatch.setattr(database, "read", read)
        outcome = Outcome(0, [ResultRow(0, 77, "Ann", 1, ResultKind.HINTS)])
        await store.save_table(replace(live, live=False, revision=2), (), outcome)
        return rows

    try:
        await store.save_table(live)
        monkeypatch.setattr(database, "read", read_and_end_it)
        for _ in range(2):
            assert [row.id for row in await store.tables_naming(77)] == ["a"]
    finally:
        await store.close()


async def test_a_table_is_erased_whose_end_is_stored_and_not_yet_known(club, monkeypatch):
    await club.start()
    storage = club.bot.services.tables.storage
    save = storage.save

    async def save_and_erase(table, tell_owner):
        saved = await save(table, tell_owner)
        await personal_data(club).erase(club.bob.id)
        return saved

    monkeypatch.setattr(storage, "save", save_and_erase)
    await club.slash(club.moderator, "stop")
    assert (club.free, await is_all_gone(club, club.bob)) == (True, True)


async def test_a_night_seats_nobody_who_was_erased_while_it_asked_discord_for_a_thread(club, monkeypatch):
    await nights.gather(club, 3)
    threads = club.bot.services.threads
    is_free = threads.is_free

    async def erase_and_ask(thread_id):
        await personal_data(club).erase(club.bob.id)
        return await is_free(thread_id)

    monkeypatch.setattr(threads, "is_free", erase_and_ask)
    await nights.pick_game(club, "figure-it")
    assert (len(nights.tables(club)), await is_all_gone(club, club.bob)) == (1, True)
