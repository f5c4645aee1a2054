"""Pseudo-languages, which have no Latin letter, and the search for English among their words."""

import io
import re
import string
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from words.template import make_template, source_files

ALPHABETS = {"ru": "абцдэфгхийклмнопярстувшжыз", "el": "αβψδεφγηιξκλμνοπάρστθωέχυζ"}
"""By Discord locale, a letter for each of a to z. A sentence keeps its length, and so its layout."""

_KEPT = re.compile(r"(\{[^}]*\}|`[^`]*`)")
"""Named parts, and commands in backticks."""
_NOT_WORDS = re.compile(
    r"""
      `/[^`]*`                    # A slash command
    | `parlour [^`]*`             # A host's command
    | `[0-9a-f]+`                 # A seed or a hash
    | \(https://[^)]*\)           # A link's address
    | <t:\d+:\w>                  # A time that Discord words
    | \b[A-Za-z]\d+\b             # A place on a board
    | \b[A-Z]\b                   # An initial, or a piece's letter
    | ^[a-z]$                     # The letter of a board's column
    """,
    re.VERBOSE,
)


def disguise(sentence, locale):
    letters = ALPHABETS[locale]
    swap = str.maketrans(string.ascii_letters, letters + letters.upper())
    return "".join(
        piece if _KEPT.fullmatch(piece) else piece.translate(swap) for piece in _KEPT.split(sentence)
    )


@cache
def catalogue(locale):
    """The `.po` file of a pseudo-language, made from the template as the code now gives it."""
    translated = Catalog(locale)
    for message in _template():
        if message.pluralizable:
            one, many = (disguise(form, locale) for form in message.id)
            translated.add(message.id, (one, *[many] * (translated.num_plurals - 1)), context=message.context)
        elif message.id:
            translated.add(message.id, disguise(message.id, locale), context=message.context)
    file = io.BytesIO()
    write_po(file, translated)
    return file.getvalue()


@cache
def _template():
    return read_po(io.BytesIO(make_template(source_files())))


def english_in(texts, names=()):
    """The lines that have Latin letters, apart from names, commands and notation."""
    lines = {line for text in texts for line in text.splitlines()}
    # Longer names go first, since one name may hold another. A picture's heading writes some in capitals.
    spellings = sorted({*names, *map(str.upper, names)}, key=len, reverse=True)
    any_name = re.compile("|".join(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])" for name in spellings))
    return sorted(line for line in lines if re.search("[A-Za-z]", _NOT_WORDS.sub("", any_name.sub("", line))))


def texts_of(message):
    """All that a person reads in a message: text, labels, placeholders, options and alt text."""

    def walk(part):
        if isinstance(part, list):
            for child in part:
                yield from walk(child)
        elif isinstance(part, dict):
            for key, value in part.items():
                if key in ("content", "label", "placeholder", "description") and value:
                    yield value
                else:
                    yield from walk(value)

    return list(walk({"content": message.content, "components": message.components}))
