"""Each catalogue fits the template and Discord. A sentence that it lacks is reported, and fails nothing."""

import io
import warnings
from datetime import date

import discord
import pytest
from babel.messages.pofile import read_po

from cogs.commands.sync import CatalogueTranslator
from words import check, languages, words_for
from words.language import catalogue_files

LOCALES = {locale.value for locale in discord.Locale}


@pytest.mark.parametrize("file", catalogue_files(), ids=lambda file: file.stem)
def test_a_catalogue_fits_the_template(file):
    assert file in {words_for(locale).catalogue for locale in LOCALES}, "No Discord locale leads to it."
    found = check.check(file, check.read_template())
    assert found.faults == []
    if found.missing:
        warnings.warn(f"{file.name} lacks {len(found.missing)} sentences: {found.missing[:3]}", stacklevel=1)


@pytest.mark.parametrize("locale", languages())
def test_each_language_has_its_lists_numbers_and_dates(locale):
    words = words_for(locale)
    for items in ("a", "ab", "abcd"):
        for listed in (words.all_of(items), words.one_of(items), words.listed(items)):
            assert listed[0] + listed[-1] == items[0] + items[-1]
    assert "27" in words.date(date(2027, 1, 4), "yMMMM")
    assert "25" in words.percent(0.25)


def _localised(part):
    """Each translated name, description and choice, with Discord's limit on it."""
    for field in ("name", "description"):
        for locale, text in (part.get(f"{field}_localizations") or {}).items():
            yield locale, text, 32 if field == "name" and "value" not in part else 100
    for child in (*part.get("options", ()), *part.get("choices", ())):
        yield from _localised(child)


def _length(part):
    """Discord adds up the longest form of each name, description and value."""
    forms = [
        [part.get(one, ""), *(part.get(f"{one}_localizations") or {}).values()]
        for one in ("name", "description")
    ]
    children = (*part.get("options", ()), *part.get("choices", ()))
    return (
        sum(max(map(len, one)) for one in forms)
        + len(str(part.get("value", "")))
        + sum(map(_length, children))
    )


async def test_translated_commands_keep_discords_limits(club):
    tree = club.bot.tree
    commands = [await one.get_translated_payload(tree, CatalogueTranslator()) for one in tree.get_commands()]
    texts = [text for command in commands for text in _localised(command)]
    assert {words_for(locale).language for locale, _, _ in texts} == {file.stem for file in catalogue_files()}
    assert [(locale, text) for locale, text, most in texts if not 0 < len(text) <= most] == []
    assert [command["name"] for command in commands if _length(command) > 8000] == []


TEMPLATE = """\
msgid "{name} wins"
msgstr ""

msgid "Type `/play`, **now**"
msgstr ""

msgid "One card"
msgid_plural "{n} cards"
msgstr[0] ""
msgstr[1] ""
"""
RULES = {
    "de": "nplurals=2; plural=(n != 1);",
    "ru": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0"
    " : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
}
CARDS = 'msgid "One card"\nmsgid_plural "{n} cards"\n'


def checked(folder, name, entries, rule=None):
    header = f'"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: {rule or RULES[name]}\\n"'
    (file := folder / f"{name}.po").write_text(
        f'msgid ""\nmsgstr ""\n{header}\n\n{entries}\n', encoding="utf-8"
    )
    return check.check(file, read_po(io.BytesIO(TEMPLATE.encode())))


@pytest.mark.parametrize(
    ("name", "entries", "fault"),
    [
        ("de", 'msgid "{name} wins"\nmsgstr "{nom} gewinnt"', "must have the parts"),
        ("de", 'msgid "{name} wins"\nmsgstr "Gewonnen"', "must have the parts"),
        ("de", 'msgid "{name} wins"\nmsgstr "{name:d} gewinnt"', "must have the parts"),
        ("de", 'msgid "{name} wins"\nmsgstr "{name gewinnt"', "a brace"),
        ("de", 'msgid "Type `/play`, **now**"\nmsgstr "Tippe `/spielen`"', "commands"),
        ("de", 'msgid "Type `/play`, **now**"\nmsgstr "Tippe `/play`, **jetzt"', "partner"),
        ("ru", CARDS + 'msgstr[0] "{n} карта"\nmsgstr[1] "{n} карты"', "form 2 is empty"),
        (
            "ru",
            CARDS + 'msgstr[0] "Одна"\nmsgstr[1] "{n} карты"\nmsgstr[2] "{n} карт"',
            "must have the parts",
        ),
        ("de", "Ganz ohne Form", "gettext file"),
    ],
)
def test_a_fault_is_found(tmp_path, name, entries, fault):
    [found] = checked(tmp_path, name, entries).faults
    assert fault in found


def test_another_languages_plurals_are_a_fault(tmp_path):
    [found] = checked(tmp_path, "ru", "", RULES["de"]).faults
    assert "nplurals=3" in found


def test_zero_may_go_with_the_many_and_with_no_other_form(tmp_path):
    [found] = checked(tmp_path, "de", "", "nplurals=2; plural=(n > 1);").faults
    assert "Plural-Forms" in found
    points = [words_for("pt-BR").plural("**{n} point**", "**{n} points**", n) for n in range(3)]
    assert points == ["**0 pontos**", "**1 ponto**", "**2 pontos**"]


def test_what_is_missing_or_fuzzy_is_no_fault(tmp_path):
    entries = (
        CARDS
        + 'msgstr[0] "Eine Karte"\nmsgstr[1] "{n} Karten"\n\n#, fuzzy\nmsgid "{name} wins"\nmsgstr "{x}"'
    )
    assert checked(tmp_path, "de", entries) == check.Findings([], ["{name} wins", "Type `/play`, **now**"])
