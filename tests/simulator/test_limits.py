"""Latency and rate limits, as a bare caller and as discord.py meet them."""

import asyncio
from dataclasses import replace

import pytest

from tests.simulator.conftest import messages


async def test_a_call_takes_effect_after_50_ms_and_is_answered_after_100(lab):
    began, calls = lab.clock.seconds(), lab.discord.record_calls()
    await lab.post()
    assert (calls[0].arrived - began, lab.clock.seconds() - began) == pytest.approx((0.05, 0.1))


async def test_an_event_takes_50_ms(lab):
    bot = await lab.bot()
    began = lab.clock.milliseconds
    lab.ann.say(lab.channel.id, "Hello")
    await lab.clock.until(lambda: "MESSAGE_CREATE" in bot.heard)
    assert lab.clock.milliseconds - began == 50


async def test_a_channel_takes_five_posts_in_five_seconds_and_its_headers_say_so(lab):
    answers = [await lab.post() for _ in range(6)]
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")
    assert answers[0].headers["X-RateLimit-Reset-After"] == "5.000"
    assert (answers[5].body["retry_after"], answers[5].headers["X-RateLimit-Scope"]) == (4.5, "user")
    assert len(lab.channel.messages) == 5
    assert (await lab.post(lab.server.create_text_channel("other"))).status == 200
    lab.clock.advance(4.3)
    assert (await lab.post()).status == 200
    assert (lab.discord.api.counted_calls, lab.discord.api.rate_limited_calls) == (8, 1)


async def test_edits_share_one_limit_in_a_channel(lab):
    paths = [f"{messages(lab.channel)}/{lab.bots_message().id}" for _ in range(6)]
    assert [(await lab.call("PATCH", path, {"content": "New"})).status for path in paths] == [200] * 5 + [429]


async def test_adding_and_removing_reactions_share_one_call_in_a_quarter_second(lab):
    path = f"{messages(lab.channel)}/{lab.bots_message().id}/reactions/🔴/@me"
    assert [(await lab.call(method, path)).status for method in ("PUT", "DELETE", "DELETE", "DELETE")] == [
        204,
        429,
        429,
        204,
    ]


async def test_the_51st_call_of_a_second_is_refused_unless_it_is_an_interactions(lab):
    chats = [lab.server.create_text_channel(f"c{number}") for number in range(51)]
    click = lab.click()
    posts = [lab.call_unattended("POST", messages(chat), {"content": "Hello"}) for chat in chats]
    [refused] = [answer for answer in await lab.clock.run(asyncio.gather(*posts)) if answer.status != 200]
    assert (refused.status, refused.body["global"], refused.headers["X-RateLimit-Global"]) == (
        429,
        True,
        "true",
    )
    assert (await lab.answer(click)).status == (await lab.by_token("PATCH", click, "@original")).status == 200
    assert lab.discord.api.counted_calls == 51


async def test_a_token_takes_five_calls_in_two_seconds(lab):
    click, other = lab.click(), lab.click()
    await lab.answer(click)
    await lab.answer(other)
    assert [(await lab.by_token("PATCH", click, "@original")).status for _ in range(6)] == [200] * 5 + [429]
    assert (await lab.by_token("PATCH", other, "@original")).status == 200
    lab.clock.advance(1.3)
    assert (await lab.by_token("PATCH", click, "@original")).status == 200


@pytest.mark.parametrize(("age", "fourth"), [(3590, (200, None)), (3601, (429, 30046))])
async def test_a_message_over_an_hour_old_takes_three_edits_in_six_seconds(lab, age, fourth):
    path = f"{messages(lab.channel)}/{lab.bots_message().id}"
    lab.clock.advance(age)
    answers = [await lab.call("PATCH", path, {"content": "New"}) for _ in range(4)]
    assert [(answer.status, answer.code) for answer in answers] == [(200, None)] * 3 + [fourth]


async def test_a_thread_takes_two_new_names_in_ten_minutes(lab):
    path = f"/channels/{lab.channel.create_thread('side', lab.state.bot_user).id}"
    assert [(await lab.call("PATCH", path, {"name": name})).status for name in "abc"] == [200, 200, 429]


async def test_a_server_gets_only_so_many_new_threads_and_then_waits_for_minutes(lab):
    lab.discord.rate_limits.threads = replace(lab.discord.rate_limits.threads, calls=2)
    path = f"/channels/{lab.channel.id}/threads"
    answers = [await lab.call("POST", path, {"name": name, "type": 11}) for name in "abc"]
    assert [answer.status for answer in answers] == [200, 200, 429]
    assert answers[-1].body["retry_after"] > 290


async def test_discord_py_paces_itself_by_the_headers_on_the_test_clock(lab):
    channel = (await lab.bot()).get_channel(lab.channel.id)
    calls = lab.discord.record_calls()
    await lab.clock.run(asyncio.gather(*(channel.send("Hello") for _ in range(6))))
    assert [call.answer.status for call in calls] == [200] * 6
    assert 5 <= calls[5].arrived - calls[0].arrived < 5.5


@pytest.mark.parametrize("status", [429, 500])
async def test_discord_py_tries_again_by_itself(lab, status):
    channel = (await lab.bot()).get_channel(lab.channel.id)
    calls = lab.discord.record_calls()
    lab.discord.inject_error("POST", "/channels/*", status=status)
    await lab.clock.run(channel.send("Hello"))
    assert [call.answer.status for call in calls] == [status, 200]
    assert calls[1].arrived - calls[0].arrived == pytest.approx(1.1)


@pytest.mark.parametrize(("max_concurrency", "refused"), [(1, 1), (2, 0)])
async def test_shards_that_identify_out_of_turn_get_an_invalid_session(lab, max_concurrency, refused):
    lab.discord.gateway.max_concurrency = max_concurrency
    described = await lab.call("GET", "/gateway/bot")
    assert described.body["session_start_limit"]["max_concurrency"] == max_concurrency
    for shard in range(2):
        await lab.bot(shard_id=shard, shard_count=2)
    assert lab.discord.gateway.refused_identifies == refused
