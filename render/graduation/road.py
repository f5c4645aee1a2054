"""The first board: the winding way to school."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

from engines.contract import Seat
from engines.graduation.components import START, Components, Deck, Space
from engines.graduation.news import Walked
from engines.graduation.photo import pawns
from engines.graduation.track import blocks
from engines.graduation.view import View
from render.graduation import board, cards, palette, pupils
from render.graduation.board import HEIGHT, WIDTH
from render.graduation.pupils import PawnOwner
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.sprites import Pen, Point, Sprite
from render.kit.stamps import packed
from words import Words

_COLUMNS = tuple(88 + 96 * column for column in range(7))
_LANES = (472, 371, 270, 169)
_BEND = (_LANES[0] - _LANES[1]) / 2
# By the road's length: the columns that have a stone, lane by lane from home.
_LAYOUTS = {
    24: ((3, 4, 5, 6), (6, 5, 4, 3, 2, 1, 0), (0, 1, 2, 3, 4, 5, 6), (6, 5, 4, 3, 2, 1)),
    12: ((4, 6), (6, 4, 2, 0), (0, 2, 4, 6), (6, 3)),
}
_HOME: Point = (196, _LANES[0])
_DOOR: Point = (72, 118)
_WINDOWS = [(148 + 39 * column, 60) for column in range(11)]
# A die's pips, as cells of a grid of three by three that are counted from the top left.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def paint(
    table: Canvas, left: int, top: int, view: View, owners: tuple[PawnOwner, ...], words: Words
) -> None:
    components = view.components
    canvas = table.inset(_backdrop(components, words), left, top)
    walks = [event for _, event in view.events if isinstance(event, Walked)]
    for walk in walks:
        step = 1 if walk.end > walk.origin else -1
        stops = (_centre(components, space) for space in range(walk.origin, walk.end + step, step))
        # Each seat's trail has its own height, so that none hides another.
        line = [(x, y - 29 - 7 * walk.seat) for x, y in stops]
        board.trail(canvas, line, owners[walk.seat].colour if step > 0 else theme.RED)
    # These stones are drawn again, since a trail round a bend would cover their numbers.
    for space in accumulate(map(len, _LAYOUTS[len(components.track)][:-1])) if walks else ():
        canvas.centre(_stone(space + 1, components.deck_at(space + 1)), *_centre(components, space + 1))
    for space in blocks(view.track):
        canvas.centre(_barrier(space), *_centre(components, space))
    _walkers(canvas, view, owners, walks)
    arrived = [owner for owner in owners for _ in pawns(view.photo, owner.seat)]
    for owner, window in zip(arrived, _WINDOWS, strict=False):
        canvas.centre(owner.badge(38), *window)
    _dice(canvas, view)


def _centre(components: Components, space: Space) -> Point:
    return _centres(len(components.track))[space]


@cache
def _centres(length: int) -> tuple[Point, ...]:
    lanes = zip(_LANES, _LAYOUTS[length], strict=True)
    return _HOME, *((_COLUMNS[column], y) for y, columns in lanes for column in columns), _DOOR


def _walkers(canvas: Canvas, view: View, owners: tuple[PawnOwner, ...], walks: list[Walked]) -> None:
    """A pawn that has moved glows, and one that was sent back has a burst behind it."""
    moved: Counter[tuple[Seat, Space]] = Counter()
    sent_back: Counter[tuple[Seat, Space]] = Counter()
    for walk in walks:
        moved -= Counter([(walk.seat, walk.origin)])
        moved[walk.seat, walk.end] += 1
        sent_back[walk.seat, walk.end] += walk.end < walk.origin
    standing = list(_standing(view, owners))
    for owner, space, (x, y) in standing:
        if sent_back[owner.seat, space] > 0:
            canvas.centre(board.burst(104), x, y - 4)
            sent_back[owner.seat, space] -= 1
    for owner, space, centre in standing:
        canvas.centre(
            pupils.glowing(owner, True) if moved[owner.seat, space] > 0 else pupils.walker(owner), *centre
        )
        moved[owner.seat, space] -= 1
        if space == START:
            count = f"\N{MULTIPLICATION SIGN}{view.track[owner.seat].count(START)}"
            canvas.text(count, centre[0], _HOME[1] + 11, 25, theme.INK, align="centre", heavy=True)


def _standing(view: View, owners: tuple[PawnOwner, ...]) -> Iterator[tuple[PawnOwner, Space, Point]]:
    """Where each figure is drawn. At home, one stands for all of a player's pawns."""
    at_home = [owner for owner in owners if START in view.track[owner.seat]]
    for place, owner in enumerate(at_home):
        yield owner, START, (_HOME[0] + 12 + (place - (len(at_home) - 1) / 2) * 54, _HOME[1] - 36)
    for space in range(view.components.school - 1, START, -1):
        crowd = [owner for owner in owners for _ in range(view.track[owner.seat].count(space))]
        x, y = _centre(view.components, space)
        for place, owner in enumerate(crowd):
            yield owner, space, (x + (place - (len(crowd) - 1) / 2) * (32 if len(crowd) > 2 else 42), y - 49)


def _dice(canvas: Canvas, view: View) -> None:
    """This turn's roll. A die that has been used lies greyed."""
    unused = list(view.dice)
    for place, die in enumerate(view.news[-1].dice if view.chooser is not None else ()):
        canvas.centre(_die(die, die in unused, 5 - 11 * place), 618 + 86 * place, 46)
        if die in unused:
            unused.remove(die)


@cache
def _die(pips: int, unused: bool, tilt: int) -> Sprite:
    face, ink = (theme.WHITE, theme.INK) if unused else (palette.SKY, palette.GOWN)
    pen = Pen(76, 76)
    pen.box((0, 0, 76, 76), 17, ink)
    pen.box((3, 3, 73, 71), 14, face)
    for pip in map(int, _PIPS[pips]):
        pen.disc((20 + 18 * (pip % 3), 19 + 18 * (pip // 3)), 7, ink)
    return sprites.tilted(pen.finish(), tilt)


@cache
def _barrier(space: Space) -> Sprite:
    """Covers a stone on which three pawns stand."""
    pen = Pen(100, 44)
    pen.box((0, 0, 100, 44), 8, theme.RED_DARK)
    pen.box((3, 3, 97, 41), 6, theme.RED)
    for x in (6, 76):
        pen.polygon([(x + 9, 3), (x + 18, 3), (x + 9, 41), (x, 41)], theme.WHITE)
    canvas = Canvas(pen.finish())
    canvas.text(str(space), 50, 24, 28, theme.WHITE, align="centre", heavy=True)
    return canvas.image


@cache
@packed
def _backdrop(components: Components, words: Words) -> Sprite:
    canvas = Canvas(_landscape(words))
    for space in range(1, components.school):
        canvas.centre(_stone(space, components.deck_at(space)), *_centre(components, space))
    return canvas.image


def _landscape(words: Words) -> Sprite:
    pen = Pen(WIDTH, HEIGHT)
    pen.box((0, 0, WIDTH, HEIGHT), 0, palette.SKY)
    pen.oval((480, 56, 900, 160), palette.GRASS_DARK)
    pen.box((0, 78, WIDTH, HEIGHT), 0, palette.GRASS)
    for x, y, size in ((730, 140, 18), (22, 234, 17), (734, 346, 15)):
        _tree(pen, x, y, size)
    path = _path()
    pen.line(path, 56, palette.ROAD_EDGE)
    pen.line(path, 48, palette.ROAD)
    _school(pen)
    _house(pen)
    canvas = Canvas(pen.finish())
    # Translators: The sign on the school's roof.
    canvas.text(words("SCHOOL"), 340, 21, 26, theme.CREAM, align="centre", width=320, heavy=True)
    return board.rounded(canvas, theme.FELT).convert("RGB")


def _path() -> list[Point]:
    points: list[Point] = [(60, _LANES[0])]
    for lane, y in enumerate(_LANES[:-1]):
        x, side = (_COLUMNS[0], -1) if lane % 2 else (_COLUMNS[-1], 1)
        angles = (math.pi * step / 16 for step in range(17))
        points += [(x + side * _BEND * math.sin(a), y - _BEND + _BEND * math.cos(a)) for a in angles]
    angles = (math.pi * step / 16 for step in range(9))
    last = [(_DOOR[0] + 48 - 48 * math.sin(a), _LANES[-1] - 48 + 48 * math.cos(a)) for a in angles]
    return [*points, *last, _DOOR]


def _tree(pen: Pen, x: float, y: float, size: float) -> None:
    pen.line([(x, y), (x, y - size)], size / 3, theme.WOOD)
    for dx, dy, reach in ((-0.5, 1.15, 0.62), (0.5, 1.15, 0.62), (0, 1.7, 0.72)):
        pen.disc((x + dx * size, y - dy * size), reach * size, palette.LEAF)
    pen.disc((x - 0.2 * size, y - 1.85 * size), 0.34 * size, palette.LEAF_LIGHT)


def _school(pen: Pen) -> None:
    pen.box((120, 34, 564, 84), 0, palette.BRICK)
    pen.polygon([(120, 8), (554, 8), (570, 34), (120, 34)], palette.SLATE, 2)
    pen.box((120, 81, 566, 88), 2, palette.BRICK_DARK)
    for x, y in _WINDOWS:
        pen.box((x - 17, y - 18, x + 17, y + 18), 6, theme.CREAM)
        pen.box((x - 14, y - 15, x + 14, y + 15), 4, palette.SKY)
        pen.line([(x, y - 15), (x, y + 15)], 2.5, theme.CREAM)
        pen.line([(x - 14, y), (x + 14, y)], 2.5, theme.CREAM)
    pen.box((20, 34, 124, 126), 0, palette.BRICK_DARK)
    pen.polygon([(12, 36), (72, 6), (132, 36)], palette.NAVY, 3)
    pen.disc((72, 42), 19, theme.GOLD)
    pen.disc((72, 42), 15, theme.CREAM)
    pen.line([(72, 31), (72, 42), (64, 42)], 3, theme.INK)
    pen.box((44, 68, 100, 126), 26, theme.CREAM)
    pen.box((44, 96, 100, 126), 0, theme.CREAM)
    pen.box((49, 73, 95, 126), 22, theme.WOOD)
    pen.box((49, 96, 95, 126), 0, theme.WOOD)
    pen.line([(72, 75), (72, 124)], 2, theme.INK)
    for x in (66, 78):
        pen.disc((x, 104), 2.5, theme.GOLD)
    pen.box((36, 123, 108, 132), 3, theme.SAND)


def _house(pen: Pen) -> None:
    pen.box((68, 402, 78, 426), 1, palette.BRICK_DARK)
    pen.box((16, 434, 88, 494), 2, theme.CREAM)
    pen.polygon([(8, 436), (52, 402), (96, 436)], theme.RED, 3)
    pen.box((56, 456, 78, 494), 4, palette.SLATE)
    pen.disc((73, 477), 2, theme.GOLD)
    pen.box((24, 452, 46, 474), 3, palette.SLATE)
    pen.box((26, 454, 44, 472), 2, theme.GOLD)


@cache
def _stone(space: Space, deck: Deck | None) -> Sprite:
    if deck is None:
        canvas = Canvas.over(sprites.slab(84, 42, theme.CREAM, palette.ROAD_EDGE))
        canvas.text(str(space), 42, 21, 27, theme.WOOD, align="centre", heavy=True)
        return canvas.image
    canvas = Canvas.over(sprites.slab(88, 42, palette.DECKS[deck], palette.DECK_SIDES[deck]))
    canvas.centre(cards.emblem(deck), 22, 20)
    canvas.text(str(space), 59, 21, 27, theme.WHITE, align="centre", heavy=True)
    return canvas.image
