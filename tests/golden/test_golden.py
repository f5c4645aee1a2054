"""The golden pictures cover every kind, and their comparison is strict enough.

The pictures themselves are compared in `tests/transcripts`, whose scripts get them from the bot.
"""

import ast
import io
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont

import render
from render.kit.theme import FELT, FELT_DARK
from tests.golden.pixels import compressed, difference

GOLDEN = Path(__file__).parent
RENDER = Path(render.__file__).parent
_SMALLEST_TEXT = 20


def paint_functions():
    """Each function that some `Picture(...)` in `render` is given."""
    for path in RENDER.rglob("*.py"):
        module = ".".join(path.relative_to(RENDER.parent).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "Picture":
                paint = attrgetter(ast.unparse(node.args[0]))(import_module(module))
                yield f"{paint.__module__}.{paint.__name__}"


def test_every_paint_function_has_a_golden_picture():
    """If one is missing, have a script in `tests/transcripts/scripts.py` keep its picture."""
    lists = GOLDEN.glob("*/painters.txt")
    covered = {name for path in lists for name in path.read_text(encoding="utf-8").split()}
    assert covered == set(paint_functions())


def picture(words="12 points", ink=(250, 240, 220), ground=FELT, size=(800, 200)):
    image, png = Image.new("RGB", size, ground), io.BytesIO()
    font = ImageFont.truetype(RENDER / "fonts" / "Nunito-ExtraBold.ttf", _SMALLEST_TEXT)
    ImageDraw.Draw(image).text((30, 30), words, ink, font)
    image.save(png, "PNG")
    return png.getvalue()


@pytest.mark.parametrize(
    "change",
    [{"words": "13 points"}, {"words": "12 point"}, {"ground": FELT_DARK}, {"size": (800, 201)}],
    ids=str,
)
def test_a_small_change_is_a_difference(change):
    assert difference(picture(), picture(**change))


def test_a_slightly_other_shade_and_another_encoding_are_none():
    assert difference(compressed(picture()), picture(ink=(248, 238, 222))) is None
