"""The first release's bot, as it was when it got `kill -9`: its database, and Discord's side.

It ran as a process against the simulator, and was in the middle of all five games, a Solo, a lobby, a daily
puzzle, a practice in a DM and a night with two tables. Three moves were half made, and one private view was a
follow-up. The files are what it left behind, and are never changed.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from simulator.places import Chat
from simulator.state import Install, Interaction, Message

FOLDER = Path(__file__).parent.parent / "db" / "released" / "format-1" / "killed"


def write_database(path):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript((FOLDER / "database.sql").read_text(encoding="utf-8"))
    return path


def rebuild_discord(club):
    """Make the old server, people, channels, messages and tokens under their old ids, and set the clock."""
    state, text = club.backend, (FOLDER / "discord.json").read_text(encoding="utf-8")
    old = json.loads(text)
    for name, today in (("bot_id", state.bot_user.id), ("application_id", state.application_id)):
        text = text.replace(str(old[name]), str(today))
    old = json.loads(text)
    club.env.clock.move_to(old["killed_at"])

    def with_id(number, make, *arguments):
        ids, new_id = iter([number]), state.snowflake
        with patch.object(state, "snowflake", lambda: next(ids, None) or new_id()):
            made = make(*arguments)
        assert made.id == number
        return made

    club.people = [with_id(one["id"], club.env.create_user, one["name"]) for one in old["people"]]
    club.guild = with_id(
        old["server_id"], club.env.create_guild, "The Club", Install.WITH_BOT, club.moderator
    )
    for person in club.people:
        club.guild.add_member(person)
    for one in old["channels"]:
        if one["recipient_ids"]:
            with_id(one["id"], state.get_dm_channel, one["recipient_ids"][0])
        elif one["parent_id"]:
            with_id(one["id"], Chat(state, one["parent_id"]).create_thread, one["name"], state.bot_user)
        else:
            with_id(one["id"], club.guild.create_text_channel, one["name"])
    for one in old["messages"]:
        reactions = one.pop("reactions")
        message = Message(**one, author_id=state.bot_user.id, timestamp=state.now_iso())
        state.messages.setdefault(message.channel_id, {})[message.id] = message
        for emoji in reactions:
            state.set_reaction(message.channel_id, message.id, emoji, state.bot_user.id, True)
    for one in old["interactions"]:
        state.interactions[one["id"]] = Interaction(**one, expires_at=state.iso_after(14 * 60))
        state.interaction_tokens[one["token"]] = one["id"]
