import pytest
from PIL import ImageChops

from engines.contract import Setup
from engines.figure_it.components import Options
from engines.figure_it.rules import FigureIt
from render.figure_it.table import table_picture
from render.kit.names import ShownPlayer, drawable_names, first_word, initial, shortened, told_apart
from render.kit.text import fit, text_width
from words import ENGLISH


def drawn_names(names):
    return tuple(drawable_names(names, ENGLISH))


NAMES = [
    "Zoë",
    "Zoe\u0308",
    "Nguyễn",
    "ɐɔ",
    "Δημήτρης",
    "Наташа",
    "**a_b**",
    "नमस्ते",
    "ผู้เล่น",
    "李雷x",
    "さくら",
]
NAMES += ["김민준", "𝓜𝓲𝓪", "Ｐｒｏ ★", "🎉 Mia ❤️", "🎉🎉", "👨‍👩‍👧🇩🇪👍🏽1️⃣"]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_drawn_as_it_is_written(name):
    assert drawn_names([name]) == (name,)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("محمد", "\u2068محمد\u2069"),
        ("M\u0336\u0336\u0353\u034eia\u202e\n", "M\u0336\u0336ia"),
        ("꧁Mia꧂", "Mia"),
        ("ᚠᚢᚦ", "Player 1"),
        ("Mia ᚠ", "Player 1"),
        ("\u3164", "Player 1"),
        ("\u200b", "Player 1"),
    ],
)
def test_a_name_that_cannot_be_drawn_as_it_is_loses_no_more_than_it_must(name, shown):
    assert drawn_names([name]) == (shown,)


def test_names_that_begin_alike_keep_their_ends():
    assert drawn_names(["Christopher A", "Bob", "Christopher B"]) == ("Chri…er A", "Bob", "Chri…er B")


def test_names_that_would_look_the_same_give_way_to_their_seats():
    assert drawn_names(["Mia ꧂", "Bob", "mia"]) == ("Player 1", "Bob", "Player 3")
    assert drawn_names(["ᚠᚢᚦ", "Player 1"]) == ("Player 1", "Player 2")


def test_a_name_is_shortened_between_whole_characters():
    assert shortened("🇩🇪" * 10 + "क्षि" * 10, 8) == "🇩🇪" * 3 + "…" + "क्षि" * 4


@pytest.mark.parametrize(
    ("name", "letter", "word"),
    [
        ("🎉 zoe\u0308 k", "Z", "zoe\u0308"),
        ("e\u0301va", "E\u0301", "e\u0301va"),
        ("ßa", "S", "ßa"),
        ("🎉 ★", "", "🎉"),
    ],
)
def test_the_initial_and_the_first_word_pass_over_ornaments(name, letter, word):
    assert (initial(name), first_word(name)) == (letter, word)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Sam", "Bob", "Zoë", "Zoe"], ["Sam", "Bob", "Zoë", "Zoe"]),
        (["Sam", "Bob", "sam"], ["Sam#1", "Bob", "sam#2"]),
        (["Sam", "Sam", "Sam#2"], ["Sam#1", "Sam#3", "Sam#2"]),
        (["Bill", "BiII"], ["Bill#1", "BiII#2"]),
        (["Sly", "🦊 Sly"], ["Sly#1", "🦊 Sly#2"]),
        (["🎉", "🎉", "🎈"], ["🎉#1", "🎉#2", "🎈"]),
        (["Bob", "\u3164", ""], ["Bob", "Player 2", "Player 3"]),
        (["\u200b", "Player 1"], ["Player 1#1", "Player 1#2"]),
        (["You", "Bob"], ["You#1", "Bob"]),
    ],
)
def test_each_name_can_be_seen_and_told_from_the_others(names, shown):
    assert list(told_apart(names, ENGLISH)) == shown


@pytest.mark.parametrize("name", ["Sam", "🎉", "\u200b", "A very long name indeed"])
def test_a_crowd_of_one_name_is_told_apart_also_when_shortened(name):
    assert len(set(map(shortened, told_apart([name] * 130, ENGLISH)))) == 130


@pytest.mark.parametrize("width", [60, 190, 400])
def test_fitted_text_stays_within_its_width(width):
    assert text_width(*fit("W" * 32, 32, width)) <= width


@pytest.mark.parametrize("seats", [2, 5])
def test_a_long_name_touches_neither_the_racks_nor_the_rim(seats):
    engine = FigureIt()
    view = engine.view(engine.start(Setup(Options(), seats, "seed", 0)), None)
    short, long = (
        (picture := table_picture(view, [ShownPlayer(f"{seat}{tail}") for seat in range(seats)], ENGLISH))
        .paint(*picture.subject)
        .image
        for tail in ("", "W" * 31)
    )
    changed = ImageChops.difference(short, long)
    assert changed.crop((0, 0, 800, 120)).getbbox()[2] < 640
    assert changed.crop((0, 120, 800, short.height)).getbbox()[2] < (288 if seats == 2 else 452)
