"""Writes the template, which lists every sentence for translators: `uv run python -m words.template`."""

import io
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from words.language import CATALOGUES

TEMPLATE = CATALOGUES / "parlour.pot"

_ROOT = Path(__file__).parent.parent
_PACKAGES = ("cogs", "render", "words")
# Babel's own header holds the date, which would change the file at every run.
_HEADER = rb"""# Parlour's sentences. `uv run python -m words.template` writes this file: do not edit it.
msgid ""
msgstr ""
"Project-Id-Version: Parlour\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def source_files() -> list[Path]:
    return sorted(file for package in _PACKAGES for file in (_ROOT / package).rglob("*.py"))


def make_template(files: Iterable[Path]) -> bytes:
    """Sorted and without locations, so that moving code does not change it."""
    catalogue = Catalog()
    for file in files:
        for _, sentence, comments, context in extract_from_file(
            "python",
            file,
            keywords={"words": (1,), "mark": (1,), "plural": (1, 2), "in_context": ((1, "c"), 2)},
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        ):
            comment = [" ".join(comments)] if comments else []
            catalogue.add(sentence, auto_comments=comment, context=context).auto_comments.sort()
    entries = io.BytesIO()
    write_po(entries, catalogue, width=110, omit_header=True, sort_output=True)
    return _HEADER + entries.getvalue().rstrip() + b"\n"


if __name__ == "__main__":
    TEMPLATE.write_bytes(make_template(source_files()))
