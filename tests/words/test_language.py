import pickle
from datetime import date

import pytest

from words import ENGLISH, languages, words_for

POLISH = """\
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "{name} wins!"
msgstr "Wygrywa {name}!"

msgid "{n} point"
msgid_plural "{n} points"
msgstr[0] "{n} punkt"
msgstr[1] "{n} punkty"
msgstr[2] "{n} punktów"

msgctxt "replay"
msgid "Start"
msgstr "Początek"

msgid "Join"
msgstr ""

#, fuzzy
msgid "Leave"
msgstr "Liść"
"""


@pytest.fixture
def polish(catalogues):
    (catalogues / "pl.po").write_text(POLISH, encoding="utf-8")
    return words_for("pl")


@pytest.mark.parametrize(
    ("locale", "files", "chosen"),
    [
        ("pt-BR", ["pt", "pt_BR"], "pt_BR"),
        ("pt-BR", ["pt"], "pt"),
        ("es-419", ["es", "es_ES"], "es"),
        ("es-419", ["es", "es_419"], "es_419"),
        ("es-ES", ["es", "es_419"], "es"),
        ("zh-CN", ["zh_CN", "zh_TW"], "zh_CN"),
        ("zh-CN", ["zh_TW"], "en_GB"),
        ("en-US", ["de"], "en_GB"),
        ("tlh", ["de"], "en_GB"),
        ("", ["de"], "en_GB"),
    ],
)
def test_a_locale_gets_its_own_catalogue_or_its_languages_or_english(catalogues, locale, files, chosen):
    for name in files:
        (catalogues / f"{name}.po").write_text(f'msgid "en_GB"\nmsgstr "{name}"\n')
    words = words_for(locale)
    assert (words.language, words("en_GB"), words.all_of(["a"])) == (chosen, chosen, "a")


def test_a_catalogue_gives_sentences_plurals_and_contexts(polish):
    assert polish("{name} wins!", name="Ola") == "Wygrywa Ola!"
    points = [polish.plural("{n} point", "{n} points", n) for n in (1, 2, 5, 22)]
    assert points == ["1 punkt", "2 punkty", "5 punktów", "22 punkty"]
    assert (polish.in_context("replay", "Start"), polish("Start")) == ("Początek", "Start")


def test_lists_and_numbers_are_the_languages_own(polish):
    assert (polish.all_of("abc"), polish.one_of("ab"), polish.decimal(2.4, 2)) == (
        "a, b i c",
        "a lub b",
        "2,40",
    )
    assert (ENGLISH.all_of("abc"), ENGLISH.all_of([]), ENGLISH.decimal(2.4, 2)) == ("a, b and c", "", "2.40")


def test_a_sentence_that_is_untranslated_or_fuzzy_shows_in_english(polish):
    assert [polish("Join"), polish("Leave"), polish("Rematch"), polish("")] == [
        "Join",
        "Leave",
        "Rematch",
        "",
    ]


def test_braces_in_a_name_stay_text(polish):
    assert polish("{name} wins!", name="{name} {0}") == "Wygrywa {name} {0}!"


def test_words_keep_their_language_in_the_process_that_draws(polish):
    assert pickle.loads(pickle.dumps(polish))("{name} wins!", name="Ola") == "Wygrywa Ola!"


def test_large_numbers_shares_and_dates_are_the_languages_own(polish):
    day = date(2027, 1, 4)
    assert [polish.number(12345), polish.date(day), polish.date(day, "yMMMM")] == [
        "12\N{NO-BREAK SPACE}345",
        "4 sty",
        "styczeń 2027",
    ]
    assert [ENGLISH.number(12345), ENGLISH.percent(0.254), ENGLISH.date(day)] == ["12,345", "25%", "4 Jan"]


def test_languages_are_offered_by_their_own_names(catalogues):
    for name in ("pt_BR", "de"):
        (catalogues / f"{name}.po").touch()
    assert languages() == {"en": "English", "de": "Deutsch", "pt-BR": "Português (Brasil)"}
