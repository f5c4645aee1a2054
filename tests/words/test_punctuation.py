"""What stands between translated parts comes from the catalogues too."""

import ast
import re
from pathlib import Path

from words import ENGLISH, words_for
from words.punctuation import ended, labelled

ROOT = Path(__file__).parents[2]
WORDING = ("cogs/screens", "cogs/games", "render")
_PUNCTUATION = re.compile(r"[,;:.] |\.$")
_PLACE_IN_A_LIST = re.compile(r"(place|rank|\+ 1)$")


def punctuated(source):
    """The lines on which a join, a sum or an f-string adds punctuation. "1. Ann" is no sentence, and may."""
    tree = ast.parse(source)
    for_the_host = {part for node in ast.walk(tree) if isinstance(node, ast.Raise) for part in ast.walk(node)}
    for node in ast.walk(tree):
        match node:
            case ast.JoinedStr([ast.FormattedValue(first), ast.Constant(". "), *parts]) if (
                _PLACE_IN_A_LIST.search(ast.unparse(first))
            ):
                pass
            case ast.JoinedStr(parts):
                pass
            case ast.Attribute(joiner, "join"):
                parts = [joiner]
            case ast.BinOp(left, ast.Add(), right):
                parts = [left, right]
            case _:
                continue
        texts = [str(part.value) for part in parts if isinstance(part, ast.Constant)]
        if node not in for_the_host and any(map(_PUNCTUATION.search, texts)):
            yield node.lineno


def test_no_code_puts_punctuation_between_parts():
    files = [file for folder in WORDING for file in (ROOT / folder).rglob("*.py")]
    found = [f"{file}:{line}" for file in files for line in punctuated(file.read_text(encoding="utf-8"))]
    assert found == [], "Use `words.listed`, `words.grouped` or `words.punctuation`."


def test_each_way_to_add_it_is_found():
    source = '", ".join(names)\nf"{name}: {card}"\nmove + "."\nf"{name}. {told}"\nf"{rank}. {name}"'
    assert sorted(punctuated(source)) == [1, 2, 3, 4]


def test_each_language_has_its_own():
    languages = (ENGLISH, words_for("ja"), words_for("fr"))
    assert [ended(labelled("A", 1, words), words) for words in languages] == [
        "A: 1.",
        "A\uff1a1。",
        "A\u00a0: 1.",
    ]
