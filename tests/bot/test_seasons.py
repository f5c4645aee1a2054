"""Monthly seasons, and the one announcement of each champion."""

import json

import pytest

from bench.results import store_ranking
from tests.bot.test_moderation import moderate
from tests.support.figure_it import play_to_win
from tests.support.reading import alt, text
from tests.support.seasons import seconds_left

DAY = 86400


def announcements(club, channel=None):
    return [one for one in club.messages(channel) if "wins the season" in text(one)]


async def win(club, winner):
    await club.start()
    await play_to_win(club, winner)


async def season(club, person):
    await club.slash(person, "leaderboard")
    await club.click(person, "This season", club.messages()[-1])
    return club.messages()[-1]


async def profile(club, person):
    await club.slash(club.cy, "profile", player=person)
    return club.told(club.cy)


async def set_champion_post(club, choice, channel=None):
    await club.slash(club.moderator, "parlour settings", channel)
    await club.choose(club.moderator, club.private(club.moderator, channel), "More settings", "posts")
    await club.pick(club.moderator, f"champion={choice}", club.private(club.moderator, channel))


async def test_a_month_ends_with_one_announcement_a_title_and_a_fresh_table(club):
    await win(club, club.bob)
    assert alt(await season(club, club.ann)).splitlines()[1:] == ["1. Bob: 1 point.", "2. Ann: 0 points."]
    assert "This season: #1, with 1 point" in await profile(club, club.bob)
    ratings = await club.bot.store.standings.top(club.guild.id, "figure-it", 10)
    await club.jump(seconds_left(club) - 5)
    assert announcements(club) == []
    await club.wait(10)
    [post] = announcements(club)
    assert ("January 2026" in text(post), list(post.ping_user_ids)) == (True, [club.bob.id])

    await club.moderator.delete(post)
    await club.restart(down_for=DAY)
    await club.jump(seconds_left(club))
    assert announcements(club) == []
    shown = await season(club, club.ann)
    assert ("No rated game" in alt(shown), "**Bob** (Jan 2026)" in text(shown)) == (True, True)
    assert "Champion of 1 season: Jan 2026" in await profile(club, club.bob)
    assert "Champion" not in await profile(club, club.ann)
    assert await club.bot.store.standings.top(club.guild.id, "figure-it", 10) == ratings


async def test_an_outage_of_months_loses_no_title(club):
    await win(club, club.bob)
    await store_ranking(club.bot.store, club.guild.id, club.clock.now() + 40 * DAY * 1000, club.ann, club.bob)
    await club.restart(down_for=70 * DAY)
    [post] = announcements(club)
    assert list(post.ping_user_ids) == [club.ann.id]
    assert "Jan 2026" in await profile(club, club.bob)


async def test_months_before_the_first_season_get_no_champion(club):
    await store_ranking(club.bot.store, club.guild.id, club.clock.now() - DAY * 1000, club.ann, club.bob)
    await set_champion_post(club, True)
    await club.restart()
    assert (announcements(club), await club.bot.store.seasons.titles(club.guild.id)) == ([], [])


@pytest.mark.parametrize(
    ("arrives", "down_for", "may_read", "posts"),
    [
        (True, 3600, True, 1),
        (False, 3600, True, 1),
        (True, 10, False, 1),
        (False, 10, False, 1),
        (True, 3600, False, 1),
        (False, 3600, False, 0),
    ],
)
async def test_a_crash_in_the_post_never_doubles_it(club, monkeypatch, arrives, down_for, may_read, posts):
    await store_ranking(club.bot.store, club.guild.id, club.clock.now(), club.ann, club.bob)
    await set_champion_post(club, True)
    await club.deny(read_message_history=not may_read)
    timed_posts = club.bot.services.timed_posts
    send = timed_posts._send

    async def cut_off(*args):
        if arrives:
            await send(*args)
        raise OSError

    monkeypatch.setattr(timed_posts, "_send", cut_off)
    await club.jump(seconds_left(club))
    assert len(announcements(club)) == arrives
    await club.restart(down_for)
    await club.restart(down_for)
    assert len(announcements(club)) == posts


async def test_it_waits_for_a_channel_and_goes_where_a_manager_chooses(club):
    await win(club, club.bob)
    await club.deny(send_messages=True)
    await club.jump(seconds_left(club))
    assert announcements(club) == []
    news = club.guild.create_text_channel("news")
    await set_champion_post(club, True, news)
    assert len(announcements(club, news)) == 1


async def test_without_announcements_there_is_still_a_title_which_is_exported_and_erased(club):
    await win(club, club.bob)
    await set_champion_post(club, False)
    await club.jump(seconds_left(club))
    assert (announcements(club), "Champion" in await profile(club, club.bob)) == ([], True)
    await club.slash(club.bob, "my-data")
    await club.pick(club.bob, "export", club.private(club.bob))
    assert [one["points"] for one in json.loads(club.file(club.private(club.bob))[1])["champions"]] == [1]
    await club.slash(club.bob, "my-data")
    for choice in ("ask", "erase"):
        await club.pick(club.bob, choice, club.private(club.bob))
    await club.jump(seconds_left(club))
    assert "Past champions" not in text(await season(club, club.ann))


async def test_a_void_takes_points_and_titles_and_gives_the_cheats_rivals_their_point(club):
    await win(club, club.bob)
    await club.jump(seconds_left(club))
    await win(club, club.bob)
    await moderate(club, "void", "Yes, void", member=club.bob, game="figure-it")
    shown = await season(club, club.ann)
    assert (alt(shown).splitlines()[1:], "Past champions" in text(shown)) == (["1. Ann: 1 point."], False)
    assert "Champion" not in await profile(club, club.bob)


async def test_a_hidden_name_is_neither_drawn_nor_mentioned(club):
    await win(club, club.bob)
    await moderate(club, "hide-name", member=club.bob)
    seen = [alt(await season(club, club.ann))]
    await club.jump(seconds_left(club))
    [post] = announcements(club)
    seen += [text(post), alt(post), text(await season(club, club.ann))]
    assert [one for one in seen if "Bob" in one or str(club.bob.id) in one] == []
    assert ("Past champions" in seen[-1], list(post.ping_user_ids)) == (True, [])


async def test_without_attach_files_the_announcement_is_in_words(club):
    await win(club, club.bob)
    await club.deny(attach_files=True)
    await club.jump(seconds_left(club))
    [post] = announcements(club)
    assert ("Bob\\: 1 point" in text(post), post.attachments) == (True, [])
