"""Checks the catalogues against the template: `uv run python -m words.check`.

A fault would garble a message or make it fail. A missing sentence is no fault, since it shows in English.
"""

import gettext
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

from babel.core import UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po

from words.language import catalogue_files
from words.template import TEMPLATE

_COMMAND = re.compile(r"`/[^`]*`")
_COUNTS = range(200)
"""Enough to reach each form that a game can need, twice if it serves several counts."""
_MANY = 100
_SHOWN = 10


@dataclass(frozen=True)
class Findings:
    faults: list[str]
    missing: list[str]
    """The English of each sentence that has no translation, or a fuzzy one."""


def check(file: Path, template: Catalog) -> Findings:
    try:
        with file.open("rb") as source:
            catalogue = read_po(source, abort_invalid=True)
        rule = get_plural(file.stem)
    except (PoFileError, UnicodeError, UnknownLocaleError, ValueError) as error:
        return Findings([f"It must be a gettext file in UTF-8, named for its language: {error}"], [])
    usual, forms = (list(map(gettext.c2py(one.plural_expr), _COUNTS)) for one in (rule, catalogue))
    # Zero may go with the many, against the standard: Brazilians write "0 pontos".
    is_sound = forms[1:] == usual[1:] and forms[0] in (usual[0], usual[_MANY])
    if catalogue.num_plurals != rule.num_plurals or not is_sound:
        return Findings([f'Its header must say "Plural-Forms: {rule}".'], [])
    faults, missing = [], []
    for english in template:
        if english.id:
            message = catalogue.get(english.id, english.context)
            if message is None or message.fuzzy or not any(_texts(message.string)):
                missing.append(_texts(english.id)[0])
            else:
                faults += [
                    f"{_texts(english.id)[0]!r}: {fault}" for fault in _faults(english, message, forms)
                ]
    return Findings(faults, missing)


def read_template() -> Catalog:
    with TEMPLATE.open("rb") as source:
        return read_po(source)


def _texts(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts or ())


def _faults(english: Message, translated: Message, forms: list[int]) -> Iterator[str]:
    """`forms` has the number of the form for each of `_COUNTS`."""
    one, many = _texts(english.id)[0], _texts(english.id)[-1]
    allowed = _parts(one) | _parts(many) | ({"n"} if english.pluralizable else set())
    for form, text in enumerate(_texts(translated.string)):
        # Russian has one form for 1, 21 and 31, so it cannot leave out the number as English may.
        counts = [n for n in _COUNTS if forms[n] == form]
        needed = _parts(one) & _parts(many) - {"n"} if counts == [1] else _parts(many)
        try:
            parts = _parts(text)
        except ValueError:
            yield "a brace stands alone."
            continue
        if not text:
            yield f"plural form {form} is empty."
        elif not needed <= parts <= allowed:
            yield f"it must have the parts {sorted(needed)}, and has {sorted(parts)}."
        elif set(_COMMAND.findall(text)) != set(_COMMAND.findall(many)):
            yield "its commands must be as in English."
        elif text.count("**") % 2 or text.count("`") % 2:
            yield "a ** or a backtick lacks its partner."


def _parts(sentence: str) -> set[str]:
    return {
        name + (f":{form}" if form else "") + (f"!{conversion}" if conversion else "")
        for _, name, form, conversion in Formatter().parse(sentence)
        if name is not None
    }


def main() -> int:
    template, is_sound = read_template(), True
    for file in catalogue_files():
        found = check(file, template)
        print(f"{file.name}: {len(found.faults)} faults; {len(found.missing)} of {len(template)} missing")
        for line in (*found.faults, *(f"missing: {one!r}" for one in found.missing[:_SHOWN])):
            print(f"  {line}")
        is_sound = is_sound and not found.faults
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
