"""Each rule of docs/discord.md that is no rate limit."""

import discord
import pytest

from simulator.people import CannotDo
from simulator.state import Install
from tests.simulator.conftest import messages

PRIVATE = discord.MessageFlags.ephemeral.flag
EDIT = {"content": "New"}


async def interaction_in(lab, bot, chat):
    """As discord.py hands it to a bot."""
    heard = bot.wait_for("interaction")
    lab.click(chat)
    return await lab.clock.run(heard)


def channel_of_a_server(lab, install):
    server = lab.discord.create_guild("Elsewhere", install)
    server.add_member(lab.ann)
    return server.create_text_channel("games")


# Interactions


@pytest.mark.parametrize(("delay", "code"), [(2.9, None), (2.96, 10062)])
async def test_the_first_answer_must_arrive_within_three_seconds(lab, delay, code):
    click = lab.click()
    lab.clock.advance(delay)
    assert (await lab.answer(click)).code == code


async def test_a_token_works_from_its_one_first_answer_for_fifteen_minutes(lab):
    click = lab.click()
    assert (await lab.by_token("POST", click)).code == 10015
    assert [(await lab.answer(click)).code for _ in range(2)] == [None, 40060]
    lab.clock.advance(899)
    assert (await lab.by_token("PATCH", click, "@original")).status == 200
    lab.clock.advance(1)
    late = await lab.by_token("PATCH", click, "@original")
    assert (late.status, late.code) == (401, 50027)


@pytest.mark.parametrize(("install", "sixth"), [(Install.WITH_BOT, None), (Install.NONE, 40094)])
async def test_a_user_install_alone_allows_five_follow_ups(lab, install, sixth):
    lab.ann.install_app()
    click = lab.click(channel_of_a_server(lab, install))
    await lab.answer(click)
    codes = []
    for _ in range(6):
        lab.clock.advance(1)
        codes.append((await lab.by_token("POST", click)).code)
    assert codes == [None] * 5 + [sixth]


async def test_a_private_original_is_reached_only_as_the_tokens_original(lab):
    click = lab.click()
    await lab.answer(click, flags=PRIVATE)
    assert (await lab.call("PATCH", f"{messages(lab.channel)}/{click.message_id}", EDIT)).code == 10008
    assert (await lab.by_token("PATCH", click, click.message_id)).code == 10008
    assert (await lab.by_token("PATCH", click, "@original")).status == 200
    follow_up = (await lab.by_token("POST", click)).body
    assert (await lab.by_token("PATCH", click, follow_up["id"])).status == 200


# Messages


async def test_a_nonce_gives_the_first_message_back_and_10008_once_that_is_deleted(lab):
    async def send(nonce):
        return await lab.post(nonce=nonce, enforce_nonce=True)

    first = (await send("a")).body["id"]
    assert (await send("a")).body["id"] == first
    lab.state.delete_message(lab.channel.id, int(first))
    assert ((await send("a")).code, lab.channel.messages) == (10008, [])
    assert (await send("b")).status == 200
    lab.clock.advance(180)
    assert (await send("a")).status == 200


async def test_a_message_holds_twenty_different_reactions(lab):
    message = lab.bots_message()
    for number in range(20):
        lab.ann.react(lab.channel.id, message.id, chr(ord("😀") + number))
    path = f"{messages(lab.channel)}/{message.id}/reactions"
    assert (await lab.call("PUT", f"{path}/🔴/@me")).code == 30010
    lab.clock.advance(1)
    assert (await lab.call("PUT", f"{path}/😀/@me")).status == 204


async def test_a_dm_needs_open_dms_and_a_shared_server_or_a_user_install(lab):
    stranger = lab.discord.create_user("Stranger")
    assert (await lab.post(stranger.dm_channel)).code == 50278
    stranger.install_app()
    assert (await lab.post(stranger.dm_channel)).status == (await lab.post(lab.ann.dm_channel)).status == 200
    lab.ann.close_dms()
    assert (await lab.post(lab.ann.dm_channel)).code == 50007


# Files


async def test_an_interaction_gives_the_upload_limit_and_a_larger_file_is_refused(lab):
    bot = await lab.bot()
    assert (await interaction_in(lab, bot, lab.channel)).filesize_limit == 10 << 20
    lab.server.set_upload_limit(100)
    assert (await interaction_in(lab, bot, lab.channel)).filesize_limit == 100
    assert [(await lab.post(file=bytes(size))).code for size in (100, 101)] == [None, 40005]


async def test_a_server_with_limited_uploads_refuses_files_by_any_route_and_takes_text(lab):
    lab.server.refuse_uploads()
    await lab.answer(click := lab.click())
    for refused in (await lab.post(file=b"x"), await lab.by_token("PATCH", click, "@original", b"x")):
        assert (refused.status, refused.code) == (403, 400001)
    assert (await lab.post()).status == (await lab.post(lab.ann.dm_channel, b"x")).status == 200


async def test_a_file_needs_attach_files_except_through_a_token(lab):
    lab.channel.deny(lab.state.bot_user, attach_files=True)
    await lab.answer(click := lab.click())
    assert (await lab.post(file=b"x")).code == 50013
    assert (await lab.by_token("POST", click, file=b"x")).status == 200


async def test_an_avatar_is_read_through_discord_py(lab):
    lab.ann.set_avatar(b"a picture")
    user = (await interaction_in(lab, await lab.bot(), lab.channel)).user
    assert await lab.clock.run(user.avatar.replace(size=128, format="png").read()) == b"a picture"


# Threads and voice chats


async def test_a_private_thread_is_hidden_from_the_bot_until_it_is_added(lab):
    bot = await lab.bot()
    thread = lab.channel.create_thread("secret", lab.ann, private=True)
    lab.ann.say(thread.id, "Hello")
    assert (await lab.post(thread)).code == 50001
    assert (await lab.answer(lab.click(thread))).status == 200
    assert (bot.get_channel(thread.id), "MESSAGE_CREATE" in bot.heard) == (None, False)
    assert (await lab.bot()).get_channel(thread.id) is None
    thread.add_to_thread(lab.state.bot_user)
    assert (await lab.post(thread)).status == 200
    assert lab.bots[-1].get_channel(thread.id).name == "secret"


async def test_manage_threads_opens_a_private_thread_and_other_people_stay_out(lab):
    thread = lab.channel.create_thread("secret", lab.ann, private=True)
    with pytest.raises(CannotDo):
        lab.server.add_member(lab.discord.create_user("Bob")).say(thread.id, "Hello")
    lab.server.set_bot_permissions(manage_threads=True)
    assert (await lab.post(thread)).status == 200


async def test_an_archived_thread_refuses_edits_reactions_and_commands_until_a_post_opens_it(lab):
    thread = lab.channel.create_thread("side", lab.ann)
    path, spare = (f"{messages(thread)}/{lab.bots_message(thread).id}" for _ in range(2))
    thread.set_thread(archived=True)
    assert (await lab.bot()).get_channel(thread.id) is None
    assert (await lab.call("PATCH", path, EDIT)).code == 50083
    assert (await lab.call("PUT", f"{path}/reactions/🔴/@me")).code == 50083
    with pytest.raises(CannotDo, match="archived"):
        lab.ann.slash(thread.id, "play")
    assert (await lab.call("DELETE", spare)).status == 204
    assert (await lab.post(thread)).status == (await lab.call("PATCH", path, EDIT)).status == 200


async def test_a_locked_thread_takes_posts_and_edits_only_with_manage_threads(lab):
    thread = lab.channel.create_thread("side", lab.ann)
    path = f"{messages(thread)}/{lab.bots_message(thread).id}"
    thread.set_thread(locked=True)
    assert (await lab.post(thread)).code == (await lab.call("PATCH", path, EDIT)).code == 160005
    with pytest.raises(CannotDo, match="locked"):
        lab.ann.say(thread.id, "Hello")
    lab.server.set_bot_permissions(manage_threads=True)
    assert (await lab.post(thread)).status == 200


async def test_the_maker_of_a_thread_may_archive_it_but_not_delete_it(lab):
    own, other = (
        f"/channels/{lab.channel.create_thread('side', one).id}" for one in (lab.state.bot_user, lab.ann)
    )
    assert (await lab.call("PATCH", other, {"archived": True})).code == 50013
    assert (await lab.call("PATCH", own, {"archived": True})).body["thread_metadata"]["archived"]
    assert (await lab.call("DELETE", own)).code == 50013


@pytest.mark.parametrize("kind", [discord.ChannelType.voice, discord.ChannelType.stage_voice])
async def test_the_chat_of_a_voice_channel_needs_connect(lab, kind):
    chat = lab.server.create_channel("talk", kind)
    assert (await lab.post(chat)).status == 200
    chat.deny(lab.state.bot_user, connect=True)
    assert (await lab.post(chat)).code == 50001
    granted = (await interaction_in(lab, await lab.bot(), chat)).app_permissions
    assert (granted.send_messages, granted.connect) == (True, False)


# Installs and commands


async def test_without_its_bot_user_the_app_gets_interactions_and_nothing_else(lab):
    bot = await lab.bot()
    bot.heard.clear()
    chat = channel_of_a_server(lab, Install.COMMANDS_ONLY)
    interaction = await interaction_in(lab, bot, chat)
    assert (bot.heard, bot.get_guild(interaction.guild_id)) == (["INTERACTION_CREATE"], None)
    assert interaction.is_guild_integration()
    assert interaction.app_permissions.send_messages
    await lab.clock.run(interaction.response.send_message("An answer"))
    assert (await lab.post(chat)).code == 50001


async def test_where_a_server_lacks_the_app_only_installers_have_commands_and_a_ban_makes_answers_private(
    lab,
):
    commands = [
        {"name": "anywhere", "description": "-", "integration_types": [0, 1]},
        {"name": "servers", "description": "-", "integration_types": [0]},
    ]
    path = f"/applications/{lab.state.application_id}/commands"
    assert (await lab.call("PUT", path, commands)).code == 50035
    lab.state.allows_user_installs = True
    await lab.call("PUT", path, commands)
    chat = channel_of_a_server(lab, Install.NONE)
    assert list(lab.ann.commands(chat.id)) == []
    lab.ann.install_app()
    assert list(lab.ann.commands(chat.id)) == ["anywhere"]
    await lab.answer(lab.ann.slash(chat.id, "anywhere"))
    chat.deny(lab.ann, use_external_apps=True)
    await lab.answer(lab.ann.slash(chat.id, "anywhere"))
    assert [message.is_ephemeral for message in chat.messages] == [False, True]


async def test_a_chat_between_people_offers_only_commands_of_its_context_and_is_closed_to_the_bot(lab):
    lab.state.allows_user_installs = True
    commands = [
        {"name": "anywhere", "description": "-", "integration_types": [0, 1], "contexts": [0, 1, 2]},
        {"name": "with-the-bot", "description": "-", "integration_types": [0, 1], "contexts": [0, 1]},
    ]
    await lab.call("PUT", f"/applications/{lab.state.application_id}/commands", commands)
    friend = lab.discord.create_user("Friend")
    chat = lab.discord.create_dm([lab.ann, friend])
    lab.ann.install_app()
    assert (list(lab.ann.commands(chat.id)), list(friend.commands(chat.id))) == (["anywhere"], [])
    assert (await lab.call("POST", f"/channels/{chat.id}/messages", {"content": "Hi"})).code == 50001


async def test_a_bulk_sync_fails_whole_unless_it_keeps_an_activitys_entry_point(lab):
    lab.discord.enable_activity()
    path, play = f"/applications/{lab.state.application_id}/commands", {"name": "play", "description": "-"}
    assert (await lab.call("PUT", path, [play])).code == 50240
    [entry_point] = (await lab.call("GET", path)).body
    assert {one["name"] for one in (await lab.call("PUT", path, [play, entry_point])).body} == {
        "play",
        "launch",
    }
