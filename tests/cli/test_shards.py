"""Two processes serve one bot from one PostgreSQL."""

import asyncio
import json
import re
import time

import pytest

from bench.results import store_ranking
from db import copies
from db.store import Store
from simulator.state import Install
from tables.seasons import Season
from tests.support.reading import alt, buttons, controls, text, verbs
from tests.support.waiting import time_to_look, until
from tests.support.wire import TOKEN, open_wire


class Pair:
    """Mia and Ben, in a server of shard 1. Their clicks in DMs go to shard 0."""

    def __init__(self, wire, folder, url):
        self.wire, self.folder, self.url, self.backend = wire, folder, url, wire.backend
        self.people = self.mia, self.ben = wire.server.people[:2]
        guild = wire.create_guild("Club", owner=self.mia, shard=(1, 2))
        self.backend.add_member(guild.id, self.ben.id)
        self.channel = self.backend.create_channel(guild.id, "games").id
        self.processes = {}

    async def launch(self, shard):
        process = await self.wire.launch(
            self.folder,
            DISCORD_TOKEN=TOKEN,
            DATABASE_URL=self.url,
            PARLOUR_SHARD=str(shard),
            PARLOUR_SHARD_COUNT="2",
        )
        pulse = self.folder / "data" / f"alive-{shard}"
        await until(lambda: pulse.exists() or process.returncode is not None)
        assert process.returncode is None, (await process.communicate())[0].decode()
        self.processes[shard] = process

    async def kill(self, shard):
        self.processes[shard].kill()
        assert "ERROR" not in (await self.processes[shard].communicate())[0].decode()
        (self.folder / "data" / f"alive-{shard}").unlink()

    async def start(self, game):
        await asyncio.gather(self.launch(0), self.launch(1))
        self.mia.slash(self.channel, game)
        self.board = await self.wire.lobby_in(self.channel)
        await self.click(self.ben, self.board, "Join")
        await self.click(self.mia, self.board, "Start")
        await until(lambda: all(map(self.dm, self.people)))

    def dm(self, person):
        messages = self.backend.messages[self.backend.dm_channels[person.id]].values()
        return next((m for m in messages if "more" in verbs(m) or "replay" in verbs(m)), None)

    async def click(self, person, message, label=None, ending=None):
        await time_to_look()
        before = message.components
        control = (
            buttons(message)[label]["custom_id"]
            if label
            else next(c for c in controls(message) if c.endswith(ending))
        )
        person.click(message.channel_id, message.id, control)
        await until(lambda: message.components != before)

    async def mover(self, words):
        return await until(lambda: next((one for one in self.people if words in text(self.dm(one))), None))


@pytest.fixture
async def pair(tmp_path, postgres):
    async with open_wire() as wire:
        yield Pair(wire, tmp_path, postgres().url)


async def test_a_dm_click_on_one_process_moves_a_table_of_the_other_which_dies_and_comes_back(pair, postgres):
    await pair.start("figure-it")

    async def guess_by_dm():
        mover = await until(
            lambda: next((p for p in pair.people if not buttons(pair.dm(p))["1"].get("disabled")), None)
        )
        await pair.click(mover, pair.dm(mover), "1")
        return mover

    before = alt(pair.board)
    mover = await guess_by_dm()
    other = pair.ben if mover is pair.mia else pair.mia
    await until(lambda: alt(pair.board) != before and "guessed 1" in text(pair.dm(other)))

    await pair.kill(1)
    before = alt(pair.board)
    await guess_by_dm()
    assert alt(pair.board) == before  # Only its owner writes a board.
    await pair.launch(1)
    await until(lambda: alt(pair.board) != before)

    await pair.kill(0)
    name = text(pair.board)
    await pair.click(pair.mia if "**Mia**, " in name else pair.ben, pair.board, "7")
    await pair.launch(0)
    await until(lambda: all(re.search("7[✅❌]", text(pair.dm(person))) for person in pair.people))
    await guess_by_dm()

    store = Store(postgres())
    await store.open()
    [table] = await store.live_tables()
    assert [action.text for action in await store.actions(table.id)] == ["1", "1", "7", "1"]
    await store.close()
    assert [m for m in pair.backend.messages[pair.channel].values() if not m.is_ephemeral] == [pair.board]
    twin = await pair.wire.launch(
        pair.folder, DISCORD_TOKEN=TOKEN, DATABASE_URL=pair.url, PARLOUR_SHARD_COUNT="2"
    )
    assert "Another Parlour is running" in (await twin.communicate())[0].decode()


async def test_a_move_of_two_taps_a_race_of_two_processes_and_a_resignation_work_by_dm(pair):
    await pair.start("make-the-shape")
    mia, ben = pair.people
    await time_to_look()
    # One throw reaches each process in the same instant.
    mia.click(pair.dm(mia).channel_id, pair.dm(mia).id, buttons(pair.dm(mia))["Rock"]["custom_id"])
    ben.click(pair.channel, pair.board.id, buttons(pair.board)["Scissors"]["custom_id"])
    for person, cell in ((mia, ":a1"), (ben, ":e5")):
        await until(lambda person=person: "Your turn: tap" in text(pair.dm(person)))
        await pair.click(person, pair.dm(person), ending=cell)
    await until(lambda: "Your turn: tap" in text(pair.dm(mia)))
    calls = len(pair.wire.calls)
    await pair.click(mia, pair.dm(mia), ending="lift a1")
    path = f"/messages/{pair.dm(mia).id}"
    await until(lambda: any(call.path.endswith(path) for call in pair.wire.calls[calls:]))
    await pair.click(mia, pair.dm(mia), ending="a1-b1")  # The owner's own write has kept the draft.
    await until(lambda: "slid a1 to b1" in alt(pair.board))

    table_id = buttons(pair.board)["More"]["custom_id"].partition(":")[0]
    ben.click(pair.dm(ben).channel_id, pair.dm(ben).id, f"{table_id}:order:0:resign")
    await until(lambda: "**Mia** wins" in text(pair.board) and "wins" in text(pair.dm(mia)))


async def test_erasing_by_dm_reaches_a_game_and_a_night_on_the_other_process(pair, postgres):
    await pair.start("figure-it")
    mia, ben = pair.people
    night = ben.slash(pair.channel, "night start")
    scoreboard = pair.backend.get_message(pair.channel, await until(lambda: night.message_id))
    await pair.click(mia, scoreboard, "Join")
    asked = ben.slash(inbox := pair.dm(ben).channel_id, "my-data")
    panel = pair.backend.get_message(inbox, await until(lambda: asked.message_id))
    await pair.click(ben, panel, "Erase it")
    await pair.click(ben, panel, "Yes, erase it")
    await until(lambda: "**Mia** wins" in text(pair.board) and "Ben" not in alt(scoreboard))
    await copies.copy_to_file(postgres(), dump := pair.folder / "dump.db")
    assert [trace for trace in ('"Ben"', '"Mia"', f":{ben.id}") if trace.encode() in dump.read_bytes()] == [
        '"Mia"'
    ]


@pytest.mark.parametrize(
    ("max_concurrency", "lines"), [(1, ["identify 0"]), (16, ["identify 0", "identify 1"])]
)
async def test_shards_that_start_together_take_turns_to_identify(pair, postgres, max_concurrency, lines):
    pair.wire.gateway.max_concurrency = max_concurrency
    await asyncio.gather(pair.launch(0), pair.launch(1))
    assert (len(pair.wire.gateway.sessions), pair.wire.gateway.refused_identifies) == (2, 0)
    store = Store(postgres())
    await store.open()
    booked = await store.database.read("SELECT name FROM settings WHERE name LIKE 'identify%' ORDER BY name")
    await store.close()
    assert [name for (name,) in booked] == lines


async def test_each_process_runs_the_token_chats_that_discord_sends_to_it(pair):
    pair.backend.allows_user_installs = True
    pair.mia.install_app()
    server = pair.wire.create_guild("Elsewhere", Install.NONE, pair.mia, shard=(1, 2))
    server.add_member(pair.ben)
    chats = pair.wire.create_dm(pair.people), server.create_text_channel("chat")
    await asyncio.gather(pair.launch(0), pair.launch(1))
    boards = []
    for chat in chats:
        pair.mia.slash(chat.id, "figure-it")
        boards.append(await pair.wire.lobby_in(chat.id))
        await pair.click(pair.ben, boards[-1], "Join")
        await pair.click(pair.mia, boards[-1], "Start")

    await pair.kill(1)
    await pair.launch(1)
    for board in boards:
        mover = next(one for one in pair.people if f"**{one.name}**, tap" in text(board))
        await pair.click(mover, board, "1")
        assert "guessed" in text(board)
    await pair.kill(0)


async def past_a_months_end():
    """The shards run on the real clock, and announce a champion a minute after their season's end."""
    while Season.at(round(time.time() - 61) * 1000) != Season.at(round(time.time() + 30) * 1000):
        await time_to_look()


async def test_only_the_servers_own_shard_announces_its_champion_and_only_once(pair, postgres):
    store, guild_id = Store(postgres()), pair.backend.channels[pair.channel].guild_id
    await past_a_months_end()
    last = Season(Season.at(round(time.time()) * 1000).number - 1)
    await store.open()
    await store.save_setting("first season", str(last.number))
    await store.servers.save_settings(guild_id, json.dumps({"champion_channel": pair.channel}))
    await store_ranking(store, guild_id, last.begins_at, pair.ben, pair.mia)

    def announcements():
        return [one for one in pair.backend.messages.get(pair.channel, {}).values() if "season" in text(one)]

    await asyncio.gather(pair.launch(0), pair.launch(1))
    [post] = await until(announcements)
    await pair.kill(1)
    await pair.launch(1)
    while not (await store.timed_posts.latest("champion"))[guild_id].is_done:
        await time_to_look()
    await store.close()
    assert (announcements(), list(post.ping_user_ids)) == ([post], [pair.ben.id])


async def test_a_challenge_a_lock_and_a_bar_hold_over_both_processes_and_a_kill(pair):
    mia, ben = pair.people
    await asyncio.gather(pair.launch(0), pair.launch(1))

    async def answer(interaction, channel=pair.channel):
        message = pair.backend.get_message(channel, await until(lambda: interaction.message_id))
        return await until(lambda: text(message))

    def public(label):
        return next(
            (one for one in pair.backend.messages[pair.channel].values() if label in buttons(one)), None
        )

    # What Mia sets in a DM, on shard 0, holds in the server of shard 1.
    inbox = pair.backend.get_dm_channel(mia.id).id
    await answer(asked := mia.slash(inbox, "preferences"), inbox)
    await pair.click(mia, pair.backend.get_message(inbox, asked.message_id), "Challenges: on")
    await time_to_look()
    refused = await answer(ben.slash(pair.channel, "challenge", {"player": mia.mention, "game": "primary"}))
    assert "takes no challenges" in refused

    mia.slash(pair.channel, "primary")
    lobby = await pair.wire.lobby_in(pair.channel)
    join = buttons(lobby)["Join"]["custom_id"]
    await time_to_look()
    await answer(mia.click(pair.channel, lobby.id, f"{join.partition(':')[0]}:access:0:lock="))
    await pair.kill(1)
    await pair.launch(1)
    assert "locked" in await answer(ben.click(pair.channel, lobby.id, join))
    await pair.click(mia, lobby, "Leave")

    mia.slash(pair.channel, "challenge", {"player": ben.mention, "game": "figure-it"})
    await pair.click(ben, await until(lambda: public("Accept")), "Accept")
    dm = await until(lambda: pair.dm(ben))
    assert "barred" in await answer(mia.slash(pair.channel, "moderate bar", {"member": ben.mention}))
    await time_to_look()
    ben.click(dm.channel_id, dm.id, buttons(dm)["More"]["custom_id"].replace(":more:", ":resume:"))
    await until(
        lambda: any("has barred you" in text(one) for one in pair.backend.messages[dm.channel_id].values())
    )
