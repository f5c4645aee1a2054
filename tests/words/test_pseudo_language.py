"""Plays the transcripts' scripts in a pseudo-language, where any Latin letter is English left over."""

import sys
from functools import cache

import pytest

from cogs.commands.sync import CatalogueTranslator
from cogs.screens import lessons
from engines.computer import COMPUTER_NAMES
from render import game_list
from render.kit.canvas import Canvas
from render.painter import PAINTER
from tests.support.club import NAMES
from tests.support.script import Script
from tests.transcripts.scripts import SCRIPTS
from tests.words.labels import Worded, limited_texts
from tests.words.pseudo import disguise, english_in, texts_of
from words import ENGLISH, Words, languages, words_for

pytestmark = pytest.mark.usefixtures("pseudo_languages")

TRANSLATED = [words_for(locale) for locale in languages()]
_COMPUTERS = [name.split()[-1] for names in COMPUTER_NAMES.values() for name in names]
PROPER_NAMES = (*NAMES, "Mod", *_COMPUTERS, "The Club", "Parlour", "English", "Robin", "Sam", "Alex", "Kim")


@pytest.fixture
def drawn(monkeypatch):
    """Gathers each string that is drawn in a picture, and each text that would stand in for one."""
    texts, draw_text = set(), Canvas.text

    def text(canvas, text, *arguments, **named):
        texts.add(text)
        return draw_text(canvas, text, *arguments, **named)

    @cache
    def png(picture):
        texts.update((picture.alt, picture.words))
        return picture.png()

    async def draw(picture):
        return png(picture)

    monkeypatch.setattr(Canvas, "text", text)
    monkeypatch.setattr(PAINTER, "draw", draw)
    _forget_sprites()
    return texts


def _forget_sprites():
    """A sprite that an earlier test left in a cache would bring its lettering along unseen."""
    for name, module in list(sys.modules.items()):
        if name.startswith("render.") and name not in ("render.kit.text", "render.kit.fonts"):
            for value in list(vars(module).values()):
                if hasattr(value, "cache_clear") and value.__module__ == name:
                    value.cache_clear()


async def play_in_pseudo_language(club, play, limited=None):
    """Gives all that any message said after any step. The texts of controls also go into `limited`."""
    for person in (*club.people, club.moderator):
        person.set_locale("ru")
    script, read = Script(club), set()

    def step(what):
        read.update(text for message in script.transcript.messages() for text in texts_of(message))
        if limited is not None:
            limited.update(limited_texts([message.components for message in script.transcript.messages()]))

    script.transcript.step = step
    await play(script)
    return read


@pytest.mark.parametrize("name", SCRIPTS)
async def test_no_english_is_left_and_no_catalogue_overfills_a_control(name, club, drawn, monkeypatch):
    worded, limited = Worded(monkeypatch), set()
    read = await play_in_pseudo_language(club, SCRIPTS[name], limited)
    assert read
    left = english_in(read | drawn, PROPER_NAMES)
    assert not left, "\n".join(["These did not go through the catalogue:", *left[:40]])
    assert worded.too_long(limited, TRANSLATED) == []


async def test_a_translation_that_is_too_long_for_its_button_is_found(club, monkeypatch, tmp_path):
    (file := tmp_path / "de.po").write_text(f'msgid "Join"\nmsgstr "{"x" * 81}"\n')
    worded, limited = Worded(monkeypatch), set()
    await play_in_pseudo_language(club, lambda script: script.slash(script.ann, "primary"), limited)
    assert worded.too_long(limited, [Words("de", file)]) == ["x" * 81]


@pytest.mark.parametrize(
    ("module", "function", "left_over"),
    [
        (lessons, "short_title", "Figure"),
        (game_list, "_paint", "What shall we play?"),
    ],
    ids=["a label", "a picture"],
)
async def test_english_that_is_left_on_purpose_is_found(
    club, drawn, monkeypatch, module, function, left_over
):
    worded = getattr(module, function)
    monkeypatch.setattr(module, function, lambda subject, words: worded(subject, ENGLISH))
    read = await play_in_pseudo_language(club, lambda script: script.slash(script.ann, "play"))
    assert left_over in english_in(read | drawn, PROPER_NAMES)


def test_only_names_commands_and_notation_may_be_latin():
    fine = ["**Ann** шинс", "`/primary opponent:easy` <t:5:R> `00ff`", "c3 → D4", "PARLOUR"]
    english = ["**Ann** wins", "2,40 s", "Annex", "`daily`", "2 and 3"]
    assert english_in([*fine, *english], PROPER_NAMES) == sorted(english)


async def test_each_dm_is_in_its_readers_language_and_the_board_in_the_openers(club):
    club.ann.set_locale("ru")
    club.bob.set_locale("el")
    script = Script(club)
    await script.start("figure-it", 3)
    await script.tap(club.bob, "look", club.board())

    def languages(message):
        texts = texts_of(message)
        found = [locale for locale in ("ru", "el") if disguise("More", locale) in texts]
        return found + ["en"] * bool(english_in(texts, PROPER_NAMES))

    assert languages(club.board()) == ["ru"]
    assert [languages(club.dms(person)[-1]) for person in (club.ann, club.bob, club.cy)] == [
        ["ru"],
        ["el"],
        ["en"],
    ]
    assert languages(club.private(club.bob)) == ["el"]


async def test_no_english_is_left_in_the_descriptions_of_commands(club):
    def texts(part):
        field = "name" if "value" in part else "description"
        if part.get(field):
            yield part.get(f"{field}_localizations", {}).get("ru", part[field])
        for child in (*part.get("options", ()), *part.get("choices", ())):
            yield from texts(child)

    tree = club.bot.tree
    commands = [await one.get_translated_payload(tree, CatalogueTranslator()) for one in tree.get_commands()]
    read = [text for command in commands for text in texts(command)]
    assert len(read) > 100
    assert english_in(read, PROPER_NAMES) == []
