"""The welcome in a new server, and Set up."""

import pytest

from simulator.state import Install
from tests.support.reading import buttons, menus, text


@pytest.fixture
def server(club):
    """Ann owns it, and it lacks the bot so far."""
    server = club.env.create_guild("New", Install.NONE, owner=club.ann)
    server.add_member(club.bob)
    return server


async def add_bot(club, server):
    server.add_bot()
    await club.settle()


async def test_the_welcome_comes_once_in_the_first_channel_that_is_open_to_all_and_to_the_bot(club, server):
    staff, shut, general, other = map(server.create_text_channel, ("staff", "shut", "general", "other"))
    staff.hide(but_from=[club.backend.bot_user])
    shut.deny(club.backend.bot_user, send_messages=True)
    await add_bot(club, server)
    await club.restart()
    club.bot.dispatch("guild_join", club.bot.get_guild(server.id))
    await club.settle()
    assert [len(channel.messages) for channel in (staff, shut, general, other)] == [0, 0, 1, 0]
    assert list(buttons(general.messages[0])) == ["Play", "Set up"]


@pytest.mark.parametrize(
    ("days_ago", "is_known", "welcomes"), [(6, False, 1), (8, False, 0), (1, True, 0)], ids=str
)
async def test_a_server_that_added_the_offline_bot_is_welcomed_if_it_is_new(
    club, server, days_ago, is_known, welcomes
):
    general = server.create_text_channel("general")
    if is_known:  # As a release without the welcome left it.
        await club.bot.store.servers.note([server.id], None)
    await club.kill_bot()
    server.add_bot()
    club.env.clock.advance(days_ago * 24 * 3600)
    await club.start_bot()
    await club.restart()
    assert (len(general.messages), club.messages()) == (welcomes, [])


async def test_the_system_channel_comes_first(club, server):
    general, greetings = map(server.create_text_channel, ("general", "greetings"))
    club.backend.guilds[server.id].system_channel_id = greetings.id
    await add_bot(club, server)
    assert (len(general.messages), len(greetings.messages)) == (0, 1)


async def test_where_it_may_not_post_the_bot_makes_no_call(club, server):
    server.create_text_channel("general").deny(club.backend.bot_user, send_messages=True)
    before = len(club.env.calls)
    await add_bot(club, server)
    assert club.bot.get_guild(server.id)
    assert club.calls(before) == []


async def test_play_leads_to_a_lobby_and_set_up_is_for_managers(club, server):
    general = server.create_text_channel("general")
    await add_bot(club, server)
    [welcome] = general.messages
    await club.click(club.bob, "Set up", welcome)
    assert "Manage Server" in club.told(club.bob, general)
    await club.click(club.bob, "Play", welcome)
    await club.click(club.bob, "Primary", club.private(club.bob, general))
    assert club.table(general).host_id == club.bob.id
    assert "Hello" in text(welcome)


async def test_set_up_goes_through_channels_and_permissions_and_survives_a_restart(club, server):
    general, games, quiet = map(server.create_text_channel, ("general", "games", "quiet"))
    games.deny(club.backend.bot_user, attach_files=True)
    quiet.deny(club.backend.bot_user, add_reactions=True)
    await add_bot(club, server)
    await club.click(club.ann, "Set up", general.messages[0])
    panel = club.private(club.ann, general)
    for channel in (games, quiet):
        await club.choose(club.ann, panel, "Add or remove a channel", channel)
    await club.restart()
    await club.click(club.ann, "Next", panel)
    for channel, lacking in ((games, "Attach Files"), (quiet, "Add Reactions")):
        assert f"In {channel.mention} I lack:\n- **{lacking}" in text(panel)
        channel.deny(club.backend.bot_user)
        await club.click(club.ann, "Check again", panel)
    assert "✅" in text(panel)
    await club.click(club.ann, "Next", panel)
    await club.choose(
        club.ann, panel, "Language", language := menus(panel)["Language"]["options"][-1]["value"]
    )
    await club.click(club.ann, "Next", panel)
    await club.choose(club.ann, panel, "Choose a channel for the log", quiet)
    await club.click(club.ann, "Next", panel)
    assert list(buttons(panel)) == ["More settings"]
    settings = club.bot.services.settings.of_own(server.id)
    assert (settings.channels, settings.log_channel) == ((games.id, quiet.id), quiet.id)
    assert settings.language == language
