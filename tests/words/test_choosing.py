"""A person's and a server's choice of language."""

import unicodedata
from datetime import date

import pytest
from discord import app_commands

from cogs.screens.ids import Verb, control_id
from cogs.screens.schedule import who_screen
from cogs.screens.seasons import SEASON
from tables.players import HIDDEN_NAME, Person
from tables.schedule.model import Coming, Plan, SignUp
from tests.bot.test_daily import solve
from tests.support.script import Script
from tests.words.pseudo import disguise, texts_of
from words import words_for

pytestmark = pytest.mark.usefixtures("pseudo_languages")


def language_of(message, sentence="More"):
    texts = "\n".join(texts_of(message))
    [found] = [one for one in ("ru", "el") if disguise(sentence, one) in texts] or ["en"] * (
        sentence in texts
    )
    return found


async def choose_own(script, person, locale):
    await script.slash(person, "preferences")
    await script.tap(person, f"prefer:language={locale}")


async def choose_servers(script, locale):
    moderator = script.club.moderator
    await script.slash(moderator, "parlour settings")
    await script.tap(moderator, "house:page=language")
    await script.tap(moderator, f"house:language={locale}")


async def test_a_persons_choice_outranks_discords_and_lasts_until_it_is_taken_back(club):
    script = Script(club)
    club.ann.set_locale("ru")
    await choose_own(script, club.ann, "el")
    assert language_of(club.private(club.ann), "Your preferences") == "el"
    await club.restart()
    await script.slash(club.ann, "primary")
    assert language_of(club.board(), "Join") == "el"
    await choose_own(script, club.ann, "-")
    assert language_of(club.private(club.ann), "Your preferences") == "ru"


async def test_a_choice_in_mid_game_changes_that_persons_dm_and_nothing_else(club):
    script = Script(club)
    await script.start("figure-it", 2)
    await choose_own(script, club.ann, "ru")
    await club.wait(90)
    shown = [club.dms(club.ann)[-1], club.dms(club.bob)[-1], club.board()]
    assert list(map(language_of, shown)) == ["ru", "en", "en"]


async def test_a_table_is_in_its_servers_language_and_what_is_private_in_its_readers(club):
    script = Script(club)
    club.ann.set_locale("ru")
    await choose_servers(script, "el")
    await script.start("figure-it", 2)
    shown = [club.board(), club.dms(club.ann)[-1], club.dms(club.bob)[-1]]
    assert list(map(language_of, shown)) == ["el", "ru", "en"]
    await script.slash(club.ann, "primary", opponent="easy")
    assert language_of(club.private(club.ann)) == "ru"


@pytest.mark.parametrize("command", ["primary", "night start"])
async def test_what_still_gathers_people_follows_the_servers_choice(club, command):
    script = Script(club)
    await script.slash(club.ann, command)
    await choose_servers(script, "el")
    await club.wait(5)
    [public] = [message for message in script.transcript.messages() if not message.is_ephemeral]
    assert language_of(public, "Join") == "el"


def last_public(club):
    return [message for message in club.messages() if not message.is_ephemeral][-1]


def alphabets_of(message):
    """Greek stands for the pseudo-language "el", and Cyrillic for "ru"."""
    found = {unicodedata.name(letter).split()[0] for letter in "".join(texts_of(message)) if letter.isalpha()}
    return found & {"GREEK", "CYRILLIC"}


async def test_each_commands_public_answer_is_in_the_servers_language_and_its_private_one_in_the_askers(club):
    script, asker, public = Script(club), club.moderator, set()
    await choose_servers(script, "el")
    asker.set_locale("ru")
    commands = [one for one in club.bot.tree.walk_commands() if isinstance(one, app_commands.Command)]
    for name, options in (
        *((one.qualified_name, {}) for one in commands if not any(part.required for part in one.parameters)),
        ("figure", {"mode": "crowd"}),
        ("challenge", {"player": club.bob, "game": "primary"}),
        ("night schedule", {"day": "friday", "time": "20:00", "zone": "Europe/London"}),
    ):
        channel = club.guild.create_text_channel("elsewhere")
        await club.slash(asker, name, channel, **options)
        for message in club.messages(channel):
            if message.is_ephemeral:
                assert "CYRILLIC" in alphabets_of(message), name
            else:
                assert alphabets_of(message) == {"GREEK"}, name
                public.add(name)
    assert public >= {"leaderboard", "primary", "figure", "challenge", "night start", "night schedule"}


async def test_a_public_leaderboard_keeps_the_servers_language_and_a_private_one_is_in_its_readers(club):
    await choose_servers(Script(club), "el")
    for person in (club.ann, club.bob):
        person.set_locale("ru")
    await club.slash(club.ann, "leaderboard")
    for choice in ("primary", SEASON):
        for person in (club.ann, club.bob):
            await club.pick(person, choice, last_public(club))
        assert alphabets_of(last_public(club)) == {"GREEK"}
        assert alphabets_of(club.private(club.bob)) == {"CYRILLIC"}


async def test_a_shared_daily_result_is_in_the_servers_language(club):
    await choose_servers(Script(club), "el")
    await solve(club, club.ann)
    await club.click(club.ann, "Share it here", club.private(club.ann))
    assert language_of(last_public(club), "gives you the same puzzle.") == "el"


async def test_a_game_that_is_shown_to_others_and_its_gif_are_in_the_servers_language(club):
    await choose_servers(Script(club), "el")
    await club.slash(club.ann, "figure-it", opponent="easy")
    for label in ("More", "Show to others"):
        await club.click(club.ann, label, club.private(club.ann))
    table_id = club.table().id
    assert language_of(last_public(club), "Figure It") == "el"
    await club.resign(club.ann)
    board = last_public(club)
    club.tap(club.ann, board, control_id(table_id, Verb.GIF))
    await club.wait(1)
    assert last_public(club).id != board.id
    assert language_of(last_public(club), "Figure It") == "el"


async def test_a_member_of_a_team_is_refused_in_the_language_that_they_chose(club):
    script = Script(club)
    await club.slash(club.ann, "make-the-shape", teams="2")
    await club.click(club.bob, "Join")
    await club.click(club.ann, "Start")
    await choose_own(script, club.ann, "el")
    table = club.table()
    throw = table.engine.write_action(table.engine.legal_actions(table.game.state, 0)[0])
    control = control_id(table.id, Verb.MOVE, throw, table.prompt.number)
    club.tap(club.ann, club.board(), control)
    await club.wait(1)
    club.tap(club.ann, club.private(club.ann), control)
    await club.wait(1)
    refusal = "Your pick is in, and it stands. Wait for your rival's."
    assert language_of(club.private(club.ann), refusal) == "el"


def test_a_hidden_name_among_the_sign_ups_is_worded_for_its_reader():
    coming = Coming("night", date(2026, 1, 2), 0, Plan(), 0, sign_ups=(SignUp(Person(1, HIDDEN_NAME)),))
    assert disguise(HIDDEN_NAME, "el") in str(who_screen(coming, 2, words_for("el")))


async def test_the_commands_are_synced_anew_once_a_catalogue_has_changed(club, catalogues, caplog):
    caplog.set_level("INFO", "cogs.commands.sync")
    await club.restart()
    caplog.clear()
    await club.restart()
    assert "Synced" not in caplog.text
    with (catalogues / "ru.po").open("a") as file:
        file.write("\n# Mended.\n")
    await club.restart()
    assert "Synced" in caplog.text
