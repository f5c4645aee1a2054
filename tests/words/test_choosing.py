"""A person's and a server's choice of language."""

import pytest

from tests.support.script import Script
from tests.words.pseudo import disguise, texts_of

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
