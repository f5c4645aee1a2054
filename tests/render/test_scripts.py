"""Text in every script: its order, its shapes, and the room that it takes."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageFont

from render.kit import fonts
from render.kit.canvas import Canvas
from render.kit.runs import isolated, runs
from render.kit.text import draw_line, fit, text_width


def order(line):
    return [run.text.strip() for run in runs(line, False) if run.text.strip()]


@pytest.mark.parametrize(
    ("name", "from_the_left"),
    [
        ("محمد علي", ["علي", "محمد"]),
        ("דני 12 כהן", ["כהן", "12", "דני"]),
        ("דני 1.5", ["1.5", "דני"]),
        ("علي Ali 99!", ["!", "Ali 99", "علي"]),
        ("Ali علي حسن 李", ["Ali", "حسن", "علي", "李"]),
        ("👨‍👩‍👧 דני", ["דני", "👨‍👩‍👧"]),
    ],
)
def test_a_name_runs_its_own_way(name, from_the_left):
    assert order(isolated(name)) == from_the_left


def test_names_do_not_turn_the_sentence_around_them():
    assert order(f"{isolated('דני')}, {isolated('علي')} 5 points") == ["דני", ",", "علي", "5 points"]


def test_arabic_is_joined():
    assert text_width("سسس", 40) < 0.9 * 3 * text_width("س", 40)


def test_a_word_in_greek_is_in_one_font():
    assert len(order("Δημήτρης")) == 1


def test_japanese_has_its_own_forms():
    japanese, chinese = (draw_line(f"直 {other}", 60, False).mask[:, :55] for other in "の们")
    assert japanese.sum() != chinese.sum()


@pytest.mark.parametrize("emoji", ["🎉", "❤️", "👨‍👩‍👧", "🇩🇪", "👍🏽", "1️⃣"])
def test_an_emoji_is_one_picture(emoji):
    assert len(draw_line(f"a{emoji}b", 30, False).emoji) == 1


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_an_emoji_is_in_colour(mode):
    canvas = Canvas(Image.new(mode, (60, 60), "black"))
    canvas.text("❤️", 10, 30, 40)
    red, green, *_ = canvas.image.getpixel((31, 30))
    assert red > 200 > 2 * green


@pytest.mark.parametrize("text", ["a" + "\u0301" * 30 + "\u0323" * 30, "ก" + "\u0e47" * 30])
def test_stacked_marks_stay_within_their_line(text):
    assert 40 < len(draw_line(text, 40, False).mask) <= 66


@pytest.mark.parametrize("character", ["👨‍👩‍👧", "🇩🇪", "e\u0301", "क्षि", "น้ำ"])
@pytest.mark.parametrize("width", [70, 95, 130])
def test_a_line_is_cut_between_whole_characters(character, width):
    cut, size = fit(character * 20, 30, width)
    assert cut.startswith(character)
    assert cut.replace(character, "") == "…"
    assert text_width(cut, size) <= width


def test_latin_text_is_as_wide_and_as_dark_as_freetype_draws_it():
    line, font = "Zoë's turn, at last", ImageFont.truetype(fonts.FOLDER / fonts.main_font(False), 68)
    assert text_width(line, 68) == pytest.approx(font.getlength(line), rel=0.02)
    assert draw_line(line, 68, False).mask.sum() == pytest.approx(np.sum(font.getmask(line)), rel=0.03)


def test_latin_text_opens_no_other_font():
    script = (
        "from render.kit import fonts, text; text.draw_line('Zoë…', 30, False);"
        "print(fonts._face.cache_info().currsize)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "1\n"


def test_every_font_is_in_use():
    assert {file.name for file in fonts.FOLDER.glob("*.?tf")} == set(fonts.FILES)
