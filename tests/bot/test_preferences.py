"""A person's own settings, and the DMs that tell them of their turns."""

import pytest

from tests.support.reading import buttons, text

HOUR = 3600


async def switch(club, person, label):
    await club.slash(person, "preferences")
    await club.click(person, label, club.private(person))


def turn_dms(club, person):
    return [message for message in club.dms(person) if "It's your move in" in text(message)]


async def start_with_turn_dms(club, timer):
    for person in (club.ann, club.bob):
        await switch(club, person, "Turn DMs: off")
    await club.start(timer=timer)


async def test_each_switch_is_its_persons_own_and_outlives_a_restart(club):
    at_first = ["Text view: off", "Pings: on", "Turn DMs: off", "Challenges: on"]
    for label in at_first:
        await switch(club, club.ann, label)
    await club.restart()
    for person in (club.ann, club.bob):
        await club.slash(person, "preferences")
    switched = ["Text view: on", "Pings: off", "Turn DMs: on", "Challenges: off"]
    assert list(buttons(club.private(club.ann))) == switched
    assert list(buttons(club.private(club.bob))) == at_first
    await club.slash(club.ann, "text")
    assert "Text is on" in club.told(club.ann)
    await club.slash(club.ann, "pings")
    assert "I won't mention you" in club.told(club.ann)


@pytest.mark.parametrize(("timer", "hours_to_reminder"), [(24 * HOUR, 16), (HOUR, 2 / 3), ("none", 16)])
async def test_a_turn_brings_one_dm_and_one_reminder_also_across_restarts(club, timer, hours_to_reminder):
    await start_with_turn_dms(club, timer)
    mover, waiter = club.mover(), club.waiter()
    [first] = turn_dms(club, mover)
    assert buttons(first)["Go to table"]["url"].endswith(f"/{club.board().id}")
    await club.restart()
    await club.jump(hours_to_reminder * HOUR - 60)
    assert [one.id for one in turn_dms(club, mover)] == [first.id]
    await club.wait(61)
    [reminder] = turn_dms(club, mover)
    assert reminder.id != first.id
    await club.restart()
    await club.jump(hours_to_reminder * HOUR / 2 - 60)
    assert ([one.id for one in turn_dms(club, mover)], turn_dms(club, waiter)) == ([reminder.id], [])


async def test_the_dm_goes_with_the_turn_and_can_be_turned_off_from_itself(club):
    await start_with_turn_dms(club, HOUR)
    mover, waiter = club.mover(), club.waiter()
    await club.jump(HOUR)
    assert turn_dms(club, mover) == []
    await club.click(waiter, "Stop these DMs", *turn_dms(club, waiter))
    await club.jump(HOUR - 60)
    assert turn_dms(club, waiter) == []


async def test_a_quick_game_sends_none_and_nor_does_a_slow_one_unasked(club):
    await start_with_turn_dms(club, 300)
    await club.jump(299)
    assert turn_dms(club, club.mover()) == []
    await club.slash(club.moderator, "stop")
    await switch(club, club.ann, "Turn DMs: on")
    await switch(club, club.bob, "Turn DMs: on")
    await club.start(timer=HOUR)
    assert turn_dms(club, club.mover()) == []


async def test_a_rival_cannot_cause_more_dms_by_pausing_or_moving_the_board(club):
    await start_with_turn_dms(club, HOUR)
    mover, waiter = club.mover(), club.waiter()
    [first] = turn_dms(club, mover)
    for command in ("pause", "board", "resume", "board"):
        await club.slash(waiter, command)
    assert [one.id for one in turn_dms(club, mover)] == [first.id]


async def test_closed_dms_are_tried_once_and_the_channel_still_pings(club):
    for person in (club.ann, club.bob):
        await switch(club, person, "Turn DMs: off")
        club.close_dms(person)
    await club.start("primary", timer=HOUR)
    mover = club.mover()
    await club.jump(HOUR - 60)
    assert club.calls().count(f"POST /channels/{mover.dm_channel.id}/messages") == 1
    assert [list(one.ping_user_ids) for one in club.saying("⏰")] == [[mover.id]]
