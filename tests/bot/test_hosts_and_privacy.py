import json
import sqlite3
from contextlib import closing

import pytest

from tables import limits
from tests.support.figure_it import hit, miss, play_to_win
from tests.support.reading import alt, buttons, text

DAY = 24 * 3600
CHANNELS = "Add or remove a channel"


async def settings(club):
    await club.slash(club.moderator, "parlour settings")
    return club.private(club.moderator)


def dump(club):
    with closing(sqlite3.connect(club.folder / "parlour.db")) as database:
        return "\n".join(database.iterdump())


async def my_data(club, person, *labels):
    await club.slash(person, "my-data")
    for label in labels:
        await club.click(person, label, club.private(person))
    return club.private(person)


async def test_only_managers_have_the_settings(club):
    await club.slash(club.ann, "parlour settings")
    assert "Manage Server" in club.told(club.ann)
    await club.lobby()
    club.tap(club.bob, club.board(), "0:house:0:off=primary")
    await club.env.settle()
    assert "Manage Server" in club.told(club.bob)


async def test_games_keep_to_the_listed_channels_and_their_threads(club):
    panel, other = await settings(club), club.guild.create_text_channel("serious")
    await club.choose(club.moderator, panel, CHANNELS, club.channel)
    await club.restart()
    for command in ("primary", "play", "night start", "daily"):
        await club.slash(club.ann, command, other)
        assert f"Try <#{club.channel.id}>" in club.told(club.ann, other)
    await club.slash(club.ann, "primary", thread := club.thread())
    assert club.table(thread).live
    await club.click(club.moderator, "Allow all channels", panel)
    await club.slash(club.ann, "primary", other)
    assert club.table(other).live


async def test_a_game_that_is_off_is_offered_nowhere_and_default_timers_apply(club):
    await club.start("primary")
    await club.slash(club.moderator, "stop")
    panel = await settings(club)
    await club.click(club.moderator, "Primary: on", panel)
    await club.choose(club.moderator, panel, "More settings", "timers")
    await club.choose(club.moderator, panel, "Turn timer", "30")
    await club.choose(club.moderator, panel, "Length of a round", "5")
    await club.click(club.ann, "Rematch")
    assert "turned off" in club.told(club.ann)
    await club.slash(club.bob, "primary")
    assert "turned off" in club.told(club.bob)
    await club.slash(club.ann, "play")
    assert "Primary" not in buttons(club.private(club.ann))
    await club.slash(club.ann, "figure-it")
    assert club.table().turn_seconds == 30
    await club.slash(club.ann, "night start")
    assert ("Primary" in buttons(club.messages()[-1]), "5 minutes" in alt(club.messages()[-1])) == (
        False,
        True,
    )


async def test_the_export_has_the_askers_data_and_no_secret_or_other_person(club):
    await club.start()
    await play_to_win(club, club.bob)
    await club.start()
    await miss(club)
    await miss(club)
    _, data = club.file(await my_data(club, club.bob, "Download it"))
    export = json.loads(data)
    assert [(table["name"], table["ending"], len(table["moves"])) for table in export["tables"]] == [
        ("Bob", "finished", 7),
        ("Bob", None, 1),
    ]
    assert [(row["game"], row["wins"]) for row in export["standings"]] == [("figure-it", 1)]
    for hidden in (club.table().game.seed, str(club.ann.id), "Ann", "racks"):
        assert hidden not in data.decode()


async def test_erasing_leaves_no_trace_and_the_others_games_whole(club):
    await club.start()
    await play_to_win(club, club.ann)
    finished = club.board()
    await club.slash(club.bob, "figure", mode="solo")
    await club.slash(club.bob, "pings", turn="off")
    await club.slash(club.bob, "night start")
    await club.click(club.cy, "Join", club.messages()[-1])
    await club.lobby(channel=(side := club.thread()))
    await club.start(players=3)
    await club.slash(club.bob, "stop")
    assert "Done" in text(await my_data(club, club.bob, "Erase it", "Yes, erase it"))
    await club.wait(3)
    stored = dump(club)
    for trace in (str(club.bob.id), "Bob", str(club.bob.user.dm_channel.id)):
        assert [line for line in stored.splitlines() if trace in line] == []
    assert [player.name for player in club.table(side).players] == ["Ann"]
    await club.restart()
    await play_to_win_here(club)
    await club.click(club.ann, "Replay", finished)
    assert "Former player: hidden" in alt(club.private(club.ann))
    await club.slash(club.ann, "profile")
    assert "won 2 of 2" in alt(club.private(club.ann))
    await club.click(club.ann, "Rematch", finished)
    assert [player.name for player in club.table().players] == ["Ann"]


async def play_to_win_here(club):
    while "Replay" not in buttons(club.board()):
        await (hit if club.mover() is club.ann else miss)(club)


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_30_days_after_it_removes_the_bot(club, while_down):
    await club.start()
    await play_to_win(club, club.ann)
    await club.click(club.moderator, "Primary: on", await settings(club))
    guild = club.backend.guilds.pop(club.guild.id)
    if while_down:
        await club.restart()
    else:
        club.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
        await club.env.settle()
    await club.jump(30 * DAY - 7200)
    assert "Ann" in dump(club)
    await club.restart(down_for=7200)
    assert [line for line in dump(club).splitlines() if str(guild.id) in line or "Ann" in line] == []


async def test_a_server_that_adds_the_bot_again_keeps_its_data(club):
    await club.start()
    await play_to_win(club, club.ann)
    club.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    await club.restart(down_for=31 * DAY)
    await club.jump(31 * DAY)
    assert "Ann" in dump(club)


async def test_tables_are_limited_for_each_person_and_server(club, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_PERSON", 2)
    monkeypatch.setattr(limits, "TABLES_A_SERVER", 3)
    places = [club.guild.create_text_channel(f"room-{number}") for number in range(4)]
    for place in places[:3]:
        await club.slash(club.ann, "primary", place)
    assert "sits at 2 tables" in club.told(club.ann, places[2])
    await club.slash(club.bob, "primary", places[2])
    await club.restart()
    await club.click(club.ann, "Join", club.board(places[2]))
    assert "sits at 2 tables" in club.told(club.ann, places[2])
    await club.slash(club.cy, "primary", places[3])
    assert "has 3 tables open" in club.told(club.cy, places[3])
    await club.slash(club.ann, "stop", places[0])
    await club.click(club.ann, "Join", club.board(places[2]))
    await club.slash(club.cy, "primary", places[3])
    assert (len(club.table(places[2]).players), club.table(places[3]).live) == (2, True)
    await club.slash(club.moderator, "figure", mode="solo")
    assert "More" in buttons(club.private(club.moderator))


async def test_a_flood_of_clicks_is_refused_for_that_person_alone_and_only_for_a_moment(club):
    await club.start()
    await club.wait(3)
    more = buttons(club.board())["More"]["custom_id"]
    for person in [club.cy] * 20 + [club.bob]:
        club.tap(person, club.board(), more)
    await club.env.settle()
    assert len(club.saying("more taps than I can follow")) == 4
    await club.click(club.cy, "More")
    assert "How to play" in buttons(club.private(club.cy))


@pytest.mark.logs_errors
async def test_erasing_reaches_damaged_rows_a_moderators_pause_and_the_files_bytes(club):
    await club.start(channel=club.thread())
    await club.slash(club.bob, "night start")
    with closing(sqlite3.connect(club.folder / "parlour.db")) as database:
        database.executescript("UPDATE tables SET data = data || '!'; UPDATE nights SET data = data || '!'")
    await club.restart()
    await club.start_with_computer("primary", "easy")
    await club.slash(club.moderator, "pause")
    for person in (club.bob, club.moderator):
        assert "Done" in text(await my_data(club, person, "Erase it", "Yes, erase it"))
    stored = b"".join(file.read_bytes() for file in club.folder.glob("parlour.db*"))
    assert [
        trace for trace in ('"Bob"', str(club.bob.id), str(club.moderator.id)) if trace.encode() in stored
    ] == []


async def test_a_table_that_another_process_has_erased_frees_its_channel(club):
    await club.lobby()
    await club.bot.store.retire_table(club.table().id, keep=False)
    await club.click(club.cy, "Join")
    assert (club.free, "has closed" in club.told(club.cy)) == (True, True)
