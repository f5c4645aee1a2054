"""Today's bot starts where the first release was killed, and the old buttons play on."""

import asyncio
import copy
import json
from dataclasses import replace

import pytest

from bench.phone.party import controls_of
from cli import main
from cogs.games.registry import GAMES, all_engines
from cogs.screens.game import scene_of
from cogs.screens.ids import Verb
from cogs.screens.presenter import Play
from db.sqlite import DATABASE_FILE, Sqlite
from db.store import Store
from engines.contract import Setup
from engines.log import Move, replay
from simulator.places import Chat
from tables import lobby
from tables.model import Ending, Game
from tables.places import ServerChannel
from tables.players import Person
from tables.storage import TableStorage
from tests.released.killed_bot import FOLDER, rebuild_discord, write_database
from tests.support.reading import text

OPEN_TABLES = 11
MOVES = (Verb.MOVE, Verb.PICK)


def all_messages(club):
    return [message for messages in club.backend.messages.values() for message in messages.values()]


def person(club, user_id):
    return next(one for one in club.people if one.id == user_id)


def offered(club, messages, table_id, user_id, *verbs):
    return [
        control
        for message in messages
        if message.visible_to(user_id)
        and club.backend.can_see(club.backend.channels[message.channel_id], user_id)
        for control in controls_of(message)
        if control.id.table == table_id and control.id.verb in verbs
    ]


async def use(club, user_id, control):
    await club.wait(0.5)
    message, values = control.message, None if control.value is None else [control.value]
    click = person(club, user_id).click(message.channel_id, message.id, control.custom_id, values)
    await club.settle()
    return club.backend.messages[message.channel_id].get(click.message_id)


@pytest.fixture
async def old_messages(club, tmp_path):
    """The club is upgraded. Gives the messages as the old bot left them."""
    await club.kill_bot()
    rebuild_discord(club)
    messages = copy.deepcopy(all_messages(club))
    club.folder = write_database(tmp_path / "old" / DATABASE_FILE).parent
    club.env.clock.advance(30)
    await club.start_bot()
    assert len(club.bot.services.tables.all) == OPEN_TABLES
    return messages


@pytest.mark.parametrize(
    ("where", "games"),
    [
        ("board", {"figure-it", "graduation", "make-the-shape", "primary"}),
        ("DM", {"figure-it", "graduation", "make-the-shape"}),
        ("private view", {"graduation", "make-the-shape", "primary"}),
    ],
    ids=["board", "DM", "half-made move"],
)
async def test_old_buttons_make_moves(club, old_messages, where, games):
    def kind(message):
        in_dm = club.backend.channels[message.channel_id].guild_id is None
        return "private view" if message.is_ephemeral else "DM" if in_dm else "board"

    tables, moved = club.bot.services.tables, set()
    messages = [message for message in old_messages if kind(message) == where]
    for table in [table for table in tables.all if table.game and not table.engine.real_time]:
        user_id = table.players[table.people_waited_for[0]].id
        controls = offered(club, messages, table.id, user_id, Verb.MOVE)
        controls = controls or offered(club, messages, table.id, user_id, Verb.PICK)
        for _ in range(5 if controls else 0):  # The first tap is an old control, and today's finish the move.
            answer = await use(club, user_id, controls[0])
            if table not in tables.all or (await tables.find(table.id)).game.moves > table.game.moves:
                moved.add(table.engine.key)
                break
            controls = sorted(
                (one for one in offered(club, [answer], table.id, user_id, *MOVES) if one.choice),
                key=lambda one: one.id.verb is Verb.PICK,
            )
    assert moved == games


async def test_every_old_private_view_and_dm_follows_its_table(club, old_messages):
    """One of the private views is a follow-up. Its token's original message is the public board."""
    [table] = [table for table in club.bot.services.tables.all if table.engine.key == "figure-it"]
    mover = table.players[table.people_waited_for[0]].id
    shown = [one for one in old_messages if any(c.id.table == table.id for c in controls_of(one))]
    await use(club, mover, offered(club, shown, table.id, mover, Verb.MOVE)[0])
    await club.wait(3)
    prompt = (await club.bot.services.tables.find(table.id)).prompt.number
    today = [club.backend.messages[one.channel_id][one.id] for one in shown]
    prompts = [{c.id.prompt for c in controls_of(one) if c.id.verb is Verb.MOVE} for one in today]
    assert prompt > table.prompt.number
    assert set().union(*prompts) == {prompt}
    [board] = [one for one in today if one.channel_id == table.place.channel_id and not one.is_ephemeral]
    written = [call for call in club.env.calls if call.written and call.written.id == board.id]
    assert written
    assert [call.path for call in written if "Waiting for" in json.dumps(call.json)] == []
    assert [text(one) for one in today if not one.edited_timestamp] == []
    assert (len(shown), sum(one.is_ephemeral for one in shown)) == (6, 2)


async def test_old_races_take_answers_on_their_old_messages(club, old_messages):
    tables = club.bot.services.tables
    races = [table.id for table in tables.all if table.engine.real_time]
    assert len(races) == 3
    for table_id in races:
        for _ in range(30):
            if (table := await tables.find(table_id)).people_waited_for:
                break
            await club.wait(0.5)
        user_id = table.players[table.people_waited_for[0]].id
        if table.place.private:
            old = offered(club, old_messages, table_id, user_id, Verb.MOVE)[0].message
            view = club.backend.messages[old.channel_id][old.id]
            await use(club, user_id, offered(club, [view], table_id, user_id, Verb.MOVE)[0])
        else:
            board = offered(club, all_messages(club), table_id, user_id, Verb.MORE)[-1].message
            await club.wait(0.5)
            person(club, user_id).react(board.channel_id, board.id, board.reactions[0].emoji)
            await club.settle()
        since = (await club.bot.store.actions(table_id))[table.game.moves :]
        assert any(row.seat is not None and not row.by_timer for row in since)


async def test_the_old_lobby_starts_and_the_old_night_ends(club, old_messages):
    services = club.bot.services
    [waiting] = [table for table in services.tables.all if not table.game]
    await use(club, waiting.host_id, offered(club, old_messages, waiting.id, waiting.host_id, Verb.START)[0])
    assert (await services.tables.find(waiting.id)).game
    [night] = services.nights.all
    threads = [one for one in services.tables.all if club.backend.channels[one.place.channel_id].is_thread]
    for table in threads:
        loser, thread = person(club, table.players[0].id), Chat(club.backend, table.place.channel_id)
        await use(club, loser.id, offered(club, old_messages, table.id, loser.id, Verb.MORE)[0])
        await club.pick(loser, "resign", club.private(loser, thread))
        await club.pick(loser, "resign", club.private(loser, thread))
        assert (await services.tables.find(table.id)).ending is Ending.FINISHED
    await club.wait(10)
    ended = await services.nights.find(night.id)
    assert (len(threads), ended.live) == (2, False)
    assert sum(ended.rounds[0].points_of(guest) for guest in range(4)) > 0


PICKS = json.loads((FOLDER / "picks.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", PICKS, ids=lambda game: f"{game['game']}-{game['seats']}p")
def test_each_kind_of_old_pick_means_what_it_meant(game):
    """`picks.json` has positions, the released controls in each, and the action that each played, if any."""
    [engine] = [
        one for one in all_engines() if (one.key, one.version) == (game["game"], game["rules_version"])
    ]
    players = tuple(Person(seat + 1, f"Player {seat}") for seat in range(game["seats"]))
    options = engine.options_type(**game["options"])
    table = replace(
        lobby.create(engine, ServerChannel(1, 2, "Club"), players[0], 0, options), players=players
    )
    for position in game["positions"]:
        log = [Move(*move) for move in game["moves"][: position["after"]]]
        state = replay(engine, Setup(options, len(players), game["seed"], 0), log)
        scene = scene_of(replace(table, game=Game(game["seed"], 0, state, 0)), position["seat"])
        for choice, action in position["picks"].items():
            picked = GAMES[engine.key].pick(scene, choice)
            assert (picked.action_text if isinstance(picked, Play) else None) == action, choice


async def test_an_old_backup_restores(any_database, tmp_path, monkeypatch, capsys):
    database = any_database()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PARLOUR_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("DATABASE_URL", "" if isinstance(database, Sqlite) else database.url)
    backup = write_database(tmp_path / "backups" / "old.db")
    assert await asyncio.to_thread(main, ["restore", str(backup)]) == 0
    assert f"with {OPEN_TABLES} open tables" in capsys.readouterr().out
    store = Store(database)
    await store.open()
    try:
        storage = TableStorage(store, all_engines())
        assert len([storage.from_row(row) for row in await store.live_tables()]) == OPEN_TABLES
    finally:
        await store.close()
