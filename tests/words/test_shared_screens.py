"""Sentences of the shared screens that no script reaches."""

from dataclasses import fields, is_dataclass, replace

import discord
import pytest
from pydantic import TypeAdapter

from cogs.games.registry import GAMES
from cogs.messages import permissions
from cogs.screens.downloads import gif_screen
from cogs.screens.game import private_screen
from cogs.screens.permissions import check_screen
from cogs.screens.refusals import word
from cogs.screens.replay import frames_of
from engines.puzzle import Goal
from tables import play, puzzles, refusals
from tables.game_record import read_record
from tables.places import BotDm
from tables.players import FORMER_NAME, Person, Player
from tests.bot.test_replays import finished
from tests.words.pseudo import english_in
from words import ENGLISH, words_for

pytestmark = pytest.mark.usefixtures("pseudo_languages")

_EXAMPLES = {int: [1, 5], str: ["Ann"], bool: [False, True], tuple[int, ...]: [(1, 2)]}
_EXAMPLES[int | None] = [None, 5]
_EXAMPLES[range] = [range(2, 3), range(2, 4), range(2, 6)]
_EXAMPLES[tuple[Player, ...]] = [(Person(id=1, name="Ann"),) * 6]
_NEVER_SHOWN = (refusals.ChannelBusy, refusals.OpenAlready)  # They lead to a thread, or to the open lobby.
_NEVER_SHOWN += (refusals.KeptOut,)  # Only its kinds are raised.


def every_refusal():
    for kind in vars(refusals).values():
        if getattr(kind, "__module__", "") == refusals.__name__ and kind not in _NEVER_SHOWN:
            examples = [_EXAMPLES[field.type] for field in fields(kind)] if is_dataclass(kind) else []
            yield from (kind(*(values[at % len(values)] for values in examples)) for at in range(3))


def text_of(screen):
    return "\n".join(block for block in screen.blocks if isinstance(block, str))


def test_every_refusal_of_a_table_is_worded_for_its_reader():
    english = [word(refusal, ENGLISH) for refusal in every_refusal()]
    assert "That takes 2 or 3 players. Somebody has to join or leave first." in english
    assert english_in([word(refusal, words_for("ru")) for refusal in every_refusal()], ["Ann"]) == []


@pytest.mark.parametrize(("granted", "count"), [({}, 1), ({"view_channel": True}, 7)])
def test_each_permission_is_named_and_explained_for_its_reader(granted, count):
    missing = permissions.all_missing(discord.Permissions(**granted), None)
    text = text_of(check_screen(missing, False, words_for("ru")))
    assert (text.count("\n- **"), english_in([text], ["Ann"])) == (count, [])


@pytest.mark.parametrize("locale", ["en-US", "ru"])
def test_the_goal_and_tip_that_format_1_stored_show_as_they_are(locale):
    stored = '{"words": "Make {one} shape.", "score": 1, "tip": "Try the corner.", "line": []}'
    presenter = GAMES["make-the-shape"]
    position = replace(presenter.practice("seed"), goal=TypeAdapter(Goal).validate_json(stored))
    table = puzzles.create(presenter.engine, position, BotDm(1), Person(7, "Ann", language=locale), 0)
    assert "Make {one} shape." in text_of(private_screen(table, presenter, 0))
    assert "Try the corner." in text_of(private_screen(play.resign(table, 0, 7), presenter, 0))


async def test_a_replay_words_an_erased_persons_name_for_its_reader(club):
    _, replay = await finished(club)
    await club.click(club.cy, "Download", replay)
    record = read_record(club.file(club.private(club.cy))[1])
    record = record.model_copy(update={"players": (FORMER_NAME, "Bob")})
    presenter, words = club.bot.services.presenters[record.game], words_for("ru")
    last = frames_of(record, presenter, presenter.engine, words)[-1]
    for shown in (last.picture.alt, gif_screen(presenter, record, b"", words).blocks[0]):
        assert (words(FORMER_NAME) in shown, FORMER_NAME in shown) == (True, False)
