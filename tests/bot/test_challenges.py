"""Asking one person to one game, and all that keeps it from being a nuisance."""

import json

import pytest

from cogs.games.registry import GAMES
from db.members import Restriction, RestrictionRow
from tables.challenges import MOST_PINGS
from tests.support.installs import KINDS, go_to
from tests.support.reading import buttons, menus, text

DAY = 86400
REFUSED = "takes no challenges"


def asking(club, channel=None):
    return [message for message in club.messages(channel) if "Accept" in buttons(message)]


async def challenge(club, host, invited, game="primary"):
    await club.slash(host, "challenge", player=invited, game=game)
    return asking(club)[-1]


async def is_pinged(club, host, invited):
    message = await challenge(club, host, invited)
    pinged = list(message.ping_user_ids)
    await club.click(host, "Withdraw", message)
    assert pinged in ([], [invited.id])
    return bool(pinged)


async def my_data(club, person, *choices):
    await club.slash(person, "my-data")
    for choice in choices:
        await club.pick(person, choice, club.private(person))


@pytest.mark.parametrize("game", GAMES)
async def test_accepting_starts_the_game_also_after_a_restart(club, game):
    message = await challenge(club, club.ann, club.bob, game)
    assert list(message.ping_user_ids) == [club.bob.id]
    await club.restart()
    await club.click(club.bob, "Accept", *asking(club))
    assert club.table().running
    assert [player.id for player in club.table().players] == [club.ann.id, club.bob.id]
    assert asking(club) == []


async def test_the_context_menu_asks_for_the_game(club):
    club.ann.use_on(club.channel.id, "Challenge", "Bob")
    await club.settle()
    await club.click(club.ann, "Primary", club.private(club.ann))
    [message] = asking(club)
    assert f"**Ann** challenges {club.bob.mention}" in text(message)
    assert list(message.ping_user_ids) == [club.bob.id]


async def test_only_the_challenged_person_answers_and_only_the_challenger_withdraws(club):
    message = await challenge(club, club.ann, club.bob)
    before = club.table()
    for label in ("Accept", "Decline"):
        await club.click(club.cy, label, message)
        assert "only for those" in club.told(club.cy)
        await club.click(club.ann, label, message)
        assert "Wait for their answer" in club.told(club.ann)
    for person in (club.bob, club.cy):
        await club.click(person, "Withdraw", message)
    assert club.table() == before
    await club.click(club.ann, "Withdraw", message)
    assert club.free
    assert club.saying("was withdrawn")


async def test_a_member_who_was_barred_meanwhile_can_decline_but_not_accept(club):
    message = await challenge(club, club.ann, club.bob)
    bar = RestrictionRow(club.guild.id, club.bob.id, Restriction.BAR, club.clock.now() + DAY * 1000)
    await club.bot.services.members.restrict(bar)
    await club.click(club.bob, "Accept", message)
    assert club.table().game is None
    await club.click(club.bob, "Decline", message)
    await club.slash(club.bob, "challenge", player=club.ann, game="primary")
    assert club.free


async def test_it_expires_after_15_minutes(club):
    await challenge(club, club.ann, club.bob)
    await club.jump(14 * 60)
    assert asking(club)
    await club.wait(61)
    assert club.free
    assert club.saying("has expired")


async def test_in_a_busy_channel_it_pings_in_its_thread_and_games_leads_there(club):
    await club.start()
    await club.slash(club.cy, "challenge", player=club.bob, game="primary")
    [thread] = [one for one in club.backend.channels.values() if one.is_thread]
    [message] = asking(club, thread)
    assert list(message.ping_user_ids) == [club.bob.id]
    assert list(buttons(*club.saying("🧵"))) == ["Go to table"]
    for person, is_listed in ((club.bob, True), (club.ann, False)):
        await club.slash(person, "games")
        assert ("**Cy** challenges you" in club.told(person)) == is_listed


async def test_nobody_is_challenged_who_could_not_answer(club):
    for player in (club.ann, f"<@{club.backend.bot_user.id}>"):
        await club.slash(club.ann, "challenge", player=player)
        assert "Choose another person" in club.told(club.ann)
    club.channel.deny(club.bob, view_channel=True)
    for channel in (club.channel, club.ann.dm_channel):
        await club.slash(club.ann, "challenge", channel, player=club.bob, game="primary")
        assert "can't see this channel" in club.told(club.ann, channel)
    assert club.free


async def test_a_person_can_refuse_all_even_once_the_game_is_being_chosen(club):
    await club.slash(club.ann, "challenge", player=club.bob)
    await club.slash(club.bob, "preferences")
    await club.click(club.bob, "Challenges: on", club.private(club.bob))
    await club.click(club.ann, "Primary", club.private(club.ann))
    assert REFUSED in club.told(club.ann)
    assert club.free


async def test_a_block_holds_for_one_person_through_restart_time_and_their_erasure(club):
    await club.click(club.bob, "Decline", await challenge(club, club.ann, club.bob))
    assert club.saying("was declined")
    await club.click(club.bob, "Block their challenges", club.private(club.bob))
    await my_data(club, club.ann, "ask", "erase")
    await club.restart(down_for=2 * DAY)
    await club.slash(club.ann, "challenge", player=club.bob, game="primary")
    assert REFUSED in club.told(club.ann)
    assert await is_pinged(club, club.cy, club.bob)
    await club.slash(club.bob, "preferences")
    assert menus(club.private(club.bob))["Unblock somebody"]["options"][0]["label"] == "Former player"
    await club.choose(club.bob, club.private(club.bob), "Unblock somebody", club.ann.id)
    assert await is_pinged(club, club.ann, club.bob)


async def test_one_who_withdraws_before_any_answer_can_be_blocked_too(club):
    await is_pinged(club, club.ann, club.bob)
    await club.slash(club.bob, "preferences")
    await club.choose(club.bob, club.private(club.bob), "Block somebody's challenges", club.ann.id)
    await club.slash(club.ann, "challenge", player=club.bob)
    assert REFUSED in club.told(club.ann)


async def test_one_person_pings_another_once_a_day_until_they_accept(club):
    assert await is_pinged(club, club.ann, club.bob)
    await club.restart()
    assert not await is_pinged(club, club.ann, club.bob)
    assert "no ping" in club.told(club.ann)
    await club.jump(DAY)
    assert await is_pinged(club, club.ann, club.bob)
    await club.click(club.bob, "Accept", await challenge(club, club.ann, club.bob))
    await club.slash(club.moderator, "stop")
    assert await is_pinged(club, club.ann, club.bob)


@pytest.mark.parametrize("is_sender", [True, False])
async def test_neither_a_gang_nor_a_spammer_gets_more_than_a_few_pings(club, is_sender):
    pairs = [(club.ann, other) if is_sender else (other, club.ann) for other in club.people[1:7]]
    assert [await is_pinged(club, *pair) for pair in pairs] == [True] * MOST_PINGS + [False]


async def test_showing_it_anew_pings_nobody(club):
    first = await challenge(club, club.ann, club.bob)
    await club.slash(club.ann, "board")
    [second] = asking(club)
    await club.moderator.delete(second)
    [third] = asking(club)
    assert first.id < second.id < third.id
    assert [*second.ping_user_ids, *third.ping_user_ids] == []


async def test_challenges_are_exported_erased_and_forgotten(club):
    await challenge(club, club.ann, club.bob)
    exports = {}
    for person in (club.ann, club.bob):
        await my_data(club, person, "export")
        exports[person] = json.loads(club.file(club.private(person))[1])
    assert [one["name"] for one in exports[club.ann]["challenges_sent"]] == ["Ann"]
    assert [one["challenger_id"] for one in exports[club.bob]["challengers"]] == [club.ann.id]
    await my_data(club, club.bob, "ask", "erase")
    assert club.free
    assert await club.bot.store.challengers.sent_by(club.ann.id) == []
    await is_pinged(club, club.ann, club.cy)
    await club.jump(DAY + 3600)
    assert await club.bot.store.challengers.sent_by(club.ann.id) == []


@pytest.mark.parametrize("kind", KINDS)
async def test_it_works_by_tokens_alone_with_somebody_who_lacks_the_app(club, kind):
    await go_to(club, kind)
    club.ann.use_on(club.channel.id, "Challenge", "Bob")
    await club.settle()
    await club.click(club.ann, "Primary", club.private(club.ann))
    [first] = asking(club)
    assert list(first.ping_user_ids) == [club.bob.id]
    await club.slash(club.ann, "board")
    [second] = asking(club)
    assert (second.id > first.id, list(second.ping_user_ids)) == (True, [])
    await club.restart()
    await club.click(club.bob, "Accept", second)
    assert club.table().running
    assert [call.path for call in club.env.calls if call.path.startswith("/channels")] == []


async def test_by_tokens_alone_it_can_be_declined_blocked_and_left_to_expire(club):
    await go_to(club)
    await club.click(club.bob, "Decline", await challenge(club, club.ann, club.bob))
    await club.click(club.bob, "Block their challenges", club.private(club.bob))
    await club.slash(club.ann, "challenge", player=club.bob)
    assert REFUSED in club.told(club.ann)
    await challenge(club, club.ann, club.cy)
    await club.wait(16 * 60)
    for message in asking(club):  # Its token ran out before it did.
        await club.click(club.cy, "Accept", message)
    assert (club.free, asking(club)) == (True, [])


async def test_the_challenger_sets_the_options_but_cannot_give_the_seat_to_another(club):
    message = await challenge(club, club.ann, club.bob)
    await club.click(club.ann, "Options", message)
    assert buttons(club.private(club.ann)) == {}
    await club.choose(club.ann, club.private(club.ann), "Turn timer", 3600)
    assert "1 hour a turn" in text(message)
    club.hasty(club.ann).click(club.channel.id, message.id, f"{club.table().id}:computer:1:", ["easy"])
    await club.click(club.bob, "Accept", message)
    assert (len(club.table().people), len(club.table().players), club.table().turn_seconds) == (2, 2, 3600)
