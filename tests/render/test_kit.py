"""The quick ways of pasting and packing, against Pillow's plain ones."""

import gc
import io
import weakref
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from render.kit import sprites, text, theme
from render.kit.canvas import Canvas
from render.kit.stamps import packed

SPRITES = {
    "panel": sprites.rounded(90, 70, 8, theme.GOLD),
    "ring": sprites.disc(40, None, theme.RED),
    "large ring": sprites.disc(70, None, theme.RED),
    "veil": sprites.rounded(50, 50, 9, "#1040ff80"),
    "opaque": Image.new("RGB", (30, 20), theme.CORAL),
    "clear": Image.new("RGBA", (30, 20)),
    "larger than the canvas": sprites.star(200, theme.GREEN),
}


def noise(width, height):
    return Image.frombytes("RGB", (width, height), Random(1).randbytes(3 * width * height))


def decoded(canvas):
    return Image.open(io.BytesIO(canvas.png())).convert("RGB")


def largest_difference(one, other):
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


@pytest.mark.parametrize("corner", [(5, 7), (-12, -9), (100, 85), (-300, 0), (0, 400)])
@pytest.mark.parametrize("name", SPRITES)
@pytest.mark.parametrize("is_packed", [False, True])
def test_a_sprite_is_pasted_as_pillow_would_wherever_it_lies(name, corner, is_packed):
    sprite, expected = SPRITES[name], noise(120, 100)
    canvas = Canvas.over(expected)
    canvas.paste(packed(sprite.copy)() if is_packed else sprite, *corner)
    expected.paste(sprite, corner, sprite.convert("RGBA"))
    assert largest_difference(canvas.image, expected) <= 1


@pytest.mark.parametrize("centres", [[], [(8.2, 9.7), (30, 12), (61.4, 50)]])
def test_scattered_copies_are_those_pasted_one_by_one(centres):
    dot, ground = sprites.disc(12, theme.GOLD, theme.INK, 2), SPRITES["opaque"]
    at_once, one_by_one = (Canvas.over(noise(120, 100)).inset(ground, 20, 30) for _ in range(2))
    at_once.scatter(dot, centres)
    for centre in centres:
        one_by_one.centre(dot, *centre)
    assert largest_difference(at_once.image, one_by_one.image) == 0


def test_text_is_the_same_on_a_sprite_and_on_the_table():
    clear, opaque = (Canvas(Image.new(mode, (400, 60), theme.FELT)) for mode in ("RGBA", "RGB"))
    for canvas in (clear, opaque):
        canvas.text("Zoë's  turn, at last", 200, 30, 34, align="centre")
    assert largest_difference(clear.image.convert("RGB"), opaque.image) <= 1
    assert largest_difference(opaque.image, Image.new("RGB", (400, 60), theme.FELT)) > 150


@pytest.mark.parametrize("line", ["Zoë's turn, at last", "Ход Ольги 🎉", "jẪ", " ", ""])
@pytest.mark.parametrize(("x", "y"), [(10, 30), (-15, 2), (390, 58), (-900, 30), (10, 200)])
def test_a_line_over_the_edge_is_cut_off_there(line, x, y):
    canvas, wide = (Canvas(Image.new("RGB", size, theme.FELT)) for size in ((400, 60), (2400, 660)))
    canvas.text(line, x, y, 34, theme.GOLD)
    wide.text(line, x + 1000, y + 300, 34, theme.GOLD)
    assert largest_difference(canvas.image, wide.image.crop((1000, 300, 1400, 360))) == 0


@pytest.mark.parametrize("width", range(30, 330, 20))
def test_a_line_that_is_too_long_keeps_all_the_letters_that_fit(width):
    line = "Maximiliane_von_Hohenzollern-Sigmaringen"
    cut, size = text.fit(line, 30, width)
    assert cut == f"{line[: len(cut) - 1]}…"
    assert text.text_width(cut, size) <= width < text.text_width(f"{line[: len(cut)]}…", size)


def test_old_lines_are_let_go():
    first = weakref.ref(text.draw_line("first", 8, False))
    assert text.draw_line("first", 8, False) is first()
    for number in range(text.draw_line.cache_info().maxsize):
        text.draw_line(str(number), 8, False)
    assert first() is None


def test_a_flat_colour_is_not_tinted_by_a_near_one_beside_it():
    ground = Image.new("RGB", (100, 10), (32, 64, 96))
    ground.paste((47, 79, 111), (0, 0, 30, 10))
    assert decoded(Canvas.over(ground)).getpixel((50, 5)) == (32, 64, 96)


def test_flat_colours_come_back_exactly_and_edges_nearly():
    canvas = Canvas.table(300)
    for place, colour in enumerate(theme.SEAT_COLOURS):
        canvas.centre(sprites.disc(80, colour, theme.INK), 70 + 94 * place, 100)
        canvas.text("Ab", 70 + 94 * place, 200, 40, colour, align="centre")
    image = decoded(canvas)
    for point in [(2, 2), (400, 270), *((70 + 94 * place, 100) for place in range(8))]:
        assert image.getpixel(point) == canvas.image.getpixel(point)
    assert largest_difference(image, canvas.image) <= 24


def test_a_picture_of_very_many_colours_is_no_worse_than_pillows_own():
    photo = noise(20, 20).resize((200, 200))

    def error(image):
        return sum(ImageStat.Stat(ImageChops.difference(image.convert("RGB"), photo)).rms)

    assert error(decoded(Canvas.over(photo))) <= error(photo.quantize(method=Image.Quantize.FASTOCTREE))


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1)])
def test_the_smallest_pictures_can_be_packed(size):
    assert largest_difference(decoded(Canvas.over(noise(*size))), noise(*size)) <= 8


def test_what_is_made_from_a_sprite_goes_with_it():
    sprite = sprites.star.__wrapped__(30, theme.GOLD)
    turned = weakref.ref(sprites.tilted(sprite, 10))
    assert sprites.tilted(sprite, 10) is turned()
    del sprite
    gc.collect()
    assert turned() is None


def test_a_tiny_mark_keeps_its_hue_among_many_commoner_colours():
    ramp = Image.linear_gradient("L")
    ground = Image.merge(
        "RGB", (ramp, ramp.rotate(90), noise(256, 256).getchannel(0).point(lambda v: v // 8))
    )
    ground.putpixel((9, 9), (20, 40, 250))
    assert decoded(Canvas.over(ground)).getpixel((9, 9))[2] > 240
