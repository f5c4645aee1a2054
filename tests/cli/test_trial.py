"""`parlour doctor --channel`, against a simulated Discord that does as we assume and ones that differ."""

import asyncio
import signal
import sys
from dataclasses import replace

import discord
import pytest

import cli
from cli.problem import Problem
from cli.trial.run import try_channel
from simulator import rate_limits, routes, rules
from simulator.clock import ManualClock
from simulator.in_process import in_process
from simulator.service import TOKEN, SimulatedDiscord
from simulator.state import Install
from tests.support.wire import open_wire

POST, MESSAGE = "/channels/*/messages", "/channels/*/messages/*"


class Host:
    def __init__(self, env, connector, capsys):
        self.env, self.connector, self.capsys = env, connector, capsys
        self.guild = env.create_guild("The Club")
        self.channel = self.guild.create_text_channel("games")
        self.ann = self.guild.add_member(env.create_user("Ann"))

    def trial(self, channel_id=None):
        connector = self.connector.http_connector()
        return try_channel(TOKEN, channel_id or self.channel.id, self.env.clock.seconds, connector)

    async def report(self):
        await self.env.clock.run(self.trial())
        return self.capsys.readouterr().out

    async def problem(self, channel_id=None):
        with pytest.raises(Problem) as raised:
            await self.env.clock.run(self.trial(channel_id))
        return self.capsys.readouterr().out + str(raised.value)

    @property
    def posts(self):
        """The bot's, without Discord's own lines about threads."""
        chats = self.env.state.messages.values()
        return [message for chat in chats for message in chat.values() if message.components]

    @property
    def threads(self):
        return [channel for channel in self.env.state.channels.values() if channel.is_thread]


@pytest.fixture
async def host(capsys):
    env = SimulatedDiscord(ManualClock())
    with env.clock.installed():
        async with in_process(env) as connector:
            yield Host(env, connector, capsys)


def marked(report, verdict):
    return [line[9:] for line in report.splitlines() if line.startswith(verdict)]


async def test_a_discord_that_does_as_we_assume_gets_a_timed_report_without_secrets(host):
    host.guild.set_bot_permissions(manage_threads=True)
    report = await host.report()
    *findings, summary = report.splitlines()
    assert len(marked(report, "ok")) == len(findings) == 17
    assert {"Limit on posts: 5 in 5 s", "Limit on reactions: 1 in 0.25 s"} <= set(marked(report, "ok"))
    assert "Make a thread: 100 ms" in report
    assert "Round trip: median 100 ms" in report
    assert "did as Parlour assumes" in summary
    assert not any(secret in report for secret in (TOKEN, "The Club", "games", str(host.channel.id)))
    assert host.posts == host.threads == []


async def test_without_manage_threads_the_thread_is_left_empty_and_archived_and_is_linked(host):
    [left] = marked(await host.report(), "LEFT")
    [thread] = host.threads
    assert "Manage Threads" in left
    assert left.endswith(f"/{host.guild.id}/{thread.id}")
    assert thread.thread_metadata.archived
    assert host.posts == []


def _slow(host, patch):
    host.env.network.round_trip = 0.4


def _no_headers(host, patch):
    host.env.rate_limits.enforced = False


def _limit(method, route, **changes):
    def change(host, patch):
        patch.setitem(
            rate_limits._BY_ROUTE, (method, route), replace(rate_limits._BY_ROUTE[method, route], **changes)
        )

    return change


def _ignores_nonces(host, patch):
    patch.setattr(routes, "_enforces_nonce", lambda call: False)


def _edits_archived_threads(host, patch):
    patch.setattr(rules, "_check_thread", lambda *_: None)


def _refuses_an_edit_without_files(host, patch):
    host.env.inject_error("PATCH", MESSAGE, status=400, code=50035)


def _drops_the_picture(host, patch):
    edit = routes._HANDLERS["PATCH", routes.MESSAGE]

    def dropping(context):
        if "attachments" not in context.json:
            del context.json["components"][0]["components"][1:]
        return edit(context)

    patch.setitem(routes._HANDLERS, ("PATCH", routes.MESSAGE), dropping)


def _says_429(host, patch):
    host.env.inject_error("PUT", "*/reactions/*", status=429)


@pytest.mark.parametrize(
    ("differ", "told"),
    [
        (_slow, ["median 400 ms"]),
        (_no_headers, ["the headers give none"] * 4),
        (_limit("POST", routes.POST_MESSAGE, calls=10), ["posts: 10 in 5 s; we assume 5 in 5 s"]),
        (_limit("PATCH", routes.MESSAGE, seconds=1), ["edits: 5 in 1 s; we assume 5 in 5 s"]),
        (_limit("PATCH", routes.MESSAGE, bucket="posts"), ["Posts and edits: they share a limit"]),
        (_ignores_nonces, ["it made a second message", "Discord took it; we assume that it is refused"]),
        (_edits_archived_threads, ["refused with code 50083"]),
        (_refuses_an_edit_without_files, ["Parlour will upload the picture with each edit"]),
        (_drops_the_picture, ["the picture is gone"]),
        (_says_429, ["1 got 429"]),
    ],
)
async def test_each_difference_is_named_and_nothing_else(host, monkeypatch, differ, told):
    differ(host, monkeypatch)
    report = await host.report()
    for words, line in zip(told, marked(report, "DIFFERS"), strict=True):
        assert words in line
    assert f"Differences from what Parlour assumes: {len(told)}." in report
    assert host.posts == []


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("games", "Copy Channel ID"),
        ("", "Copy Channel ID"),
        ("9" * 30, "Copy Channel ID"),
        ("²" * 18, "Copy Channel ID"),
        (TOKEN, "Copy Channel ID"),
        (f"https://discord.com/channels/{'1' * 18}/{'2' * 18}/{'3' * 18}", f"--channel {'2' * 18}`"),
        (f"<#{'2' * 18}>", f"--channel {'2' * 18}`"),
    ],
)
def test_what_is_no_id_is_refused_before_anything_is_tried(capsys, typed, told):
    assert cli.main(["doctor", "--channel", typed]) == 1
    out, err = capsys.readouterr()
    assert (out, told in err, TOKEN in err) == ("", True, False)


def _denied(**permissions):
    def place(host):
        host.channel.deny(host.env.state.bot_user, **permissions)
        return host.channel

    return place


@pytest.mark.parametrize(
    ("place", "told"),
    [
        (lambda host: host.guild, "No channel has the id"),
        (lambda host: host.channel.create_thread("side", host.ann), "That is a thread"),
        (lambda host: host.guild.create_channel("ideas", discord.ChannelType.forum), "That is a forum"),
        (lambda host: host.guild.create_channel("talk", discord.ChannelType.voice), "a voice channel"),
        (lambda host: host.ann.dm_channel, "That is a DM"),
        (
            lambda host: host.env.create_guild("Other", Install.COMMANDS_ONLY).create_text_channel("games"),
            "invite it with https://discord.com/oauth2/authorize",
        ),
        (_denied(view_channel=True), "View Channel"),
        (
            _denied(attach_files=True, create_public_threads=True, create_events=True),
            "lacks Attach Files, Create Public Threads in",
        ),
    ],
)
async def test_a_channel_that_will_not_do_gets_the_cause_and_nothing_is_posted(host, place, told):
    channel_id, calls = place(host).id, host.env.record_calls()
    assert told in await host.problem(channel_id)
    assert {call.method for call in calls} == {"GET"}


@pytest.mark.parametrize(
    ("fail", "told"),
    [
        (lambda host: host.guild.refuse_uploads(), "limited uploads"),
        (lambda host: host.env.lose_answer("POST", POST), "Post with a picture: Discord is busy or down"),
        (lambda host: host.env.lose_answer("POST", "*/threads"), "Make a thread: Discord is busy or down"),
        (lambda host: host.env.inject_error("POST", "*/threads", status=400, code=160006), "code 160006"),
        (lambda host: host.env.inject_error("PUT", "*", status=403, code=50013), "`/parlour check`"),
    ],
)
async def test_after_a_failed_step_all_is_removed_and_other_messages_stay(host, fail, told):
    host.guild.set_bot_permissions(manage_threads=True)
    game = host.env.state.create_message(host.channel.id, host.env.state.bot_user.id, "A running game")
    fail(host)
    report = await host.problem()
    [problem] = marked(report, "PROBLEM")
    assert told in problem
    assert marked(report, "LEFT") == host.posts == host.threads == []
    assert game in host.channel.messages


async def test_a_long_wait_for_a_thread_ends_the_trial(host):
    host.env.inject_error("POST", "*/threads")
    host.env.api.planned_errors[0].answer = rate_limits.too_many(280, "shared")
    assert "a wait of 280 s" in await host.problem()
    assert host.posts == []


async def test_each_message_that_cannot_be_deleted_is_linked(host):
    host.env.inject_error("DELETE", "/channels/*/messages/" + "[0-9]" * len(str(host.channel.id)), times=None)
    left = "\n".join(marked(await host.problem(), "LEFT"))
    assert [f"/{post.channel_id}/{post.id}" in left for post in host.posts] == [True, True]


@pytest.mark.parametrize(
    ("method", "path"), [("POST", POST), ("POST", "*/threads"), ("DELETE", "/channels/*")]
)
async def test_cancelled_during_a_call_it_waits_for_the_answer_and_cleans_up(host, method, path):
    host.guild.set_bot_permissions(manage_threads=True)
    hold, trial = host.env.hold(method, path), asyncio.create_task(host.trial())
    await host.env.clock.until(lambda: hold.reached)
    trial.cancel()
    hold.release()
    await host.env.clock.until(trial.done)
    await host.env.clock.settle()
    assert trial.cancelled()
    assert host.posts == host.threads == []
    assert "deleted post's nonce" not in host.capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="It has no SIGINT for one process.")
async def test_the_command_cleans_up_after_ctrl_c(tmp_path):
    async with open_wire() as wire:
        channel, hold = wire.server.games, wire.hold("PATCH", MESSAGE)
        process = await wire.launch(tmp_path, f"doctor --channel {channel.id}", DISCORD_TOKEN=TOKEN)

        async def read_until(words):
            while words not in (line := await process.stdout.readline()):
                assert line

        await read_until(b"same nonce")
        assert len(channel.messages) == 1
        process.send_signal(signal.SIGINT)
        await read_until(b"Stopping")
        hold.release()
        rest = (await process.communicate())[0].decode()
        assert ("Clean up" in rest, "Traceback" in rest, channel.messages) == (True, False, [])
