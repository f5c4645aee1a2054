"""The first board: the winding way to school."""

import math
from collections import Counter
from functools import cache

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
_LANES = (548, 445, 342, 239)
_BEND = (_LANES[0] - _LANES[1]) / 2
_STONES = [
    (x, y)
    for y, columns in zip(_LANES, (_COLUMNS[3:], _COLUMNS[::-1], _COLUMNS, _COLUMNS[::-1]), strict=True)
    for x in columns
]
_AFTER_A_BEND = (5, 12, 19)
_HOME: Point = (196, _LANES[0])
_DOOR: Point = (80, 160)
_WINDOWS = [(176 + 52 * column, y) for y in (80, 130) for column in range(6)]
# A die's pips, as cells of a grid of three by three that are counted from the top left.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def paint(
    table: Canvas, left: int, top: int, view: View, owners: tuple[PawnOwner, ...], words: Words
) -> None:
    canvas = table.inset(_backdrop(view.components, words), left, top)
    turn = view.latest_news
    walks = [event for event in (turn.events if turn else ()) if isinstance(event, Walked)]
    for walk in walks:
        step = 1 if walk.end > walk.origin else -1
        stops = (_centre(view.components, space) for space in range(walk.origin, walk.end + step, step))
        board.trail(canvas, [(x, y - 32) for x, y in stops], owners[walk.seat].colour)
    # These stones are drawn again, since a trail round a bend would cover their numbers.
    for space in _AFTER_A_BEND if walks else ():
        canvas.centre(_stone(space, view.components.deck_at(space)), *_STONES[space - 1])
    for space in blocks(view.track):
        canvas.centre(_barrier(space), *_STONES[space - 1])
    _walkers(canvas, view, owners, Counter((walk.seat, walk.end) for walk in walks))
    arrived = [owner for owner in owners for _ in pawns(view.photo, owner.seat)]
    for owner, window in zip(arrived, _WINDOWS, strict=False):
        canvas.centre(owner.badge(40), *window)
    _dice(canvas, view)


def _centre(components: Components, space: Space) -> Point:
    return _HOME if space == START else _DOOR if space == components.school else _STONES[space - 1]


def _walkers(
    canvas: Canvas, view: View, owners: tuple[PawnOwner, ...], moved: Counter[tuple[int, Space]]
) -> None:
    crowds: dict[Space, list[PawnOwner]] = {}
    for owner in owners:
        for space in view.track[owner.seat]:
            crowds.setdefault(space, []).append(owner)
    at_home = Counter(crowds.pop(START, ()))
    for place, (owner, count) in enumerate(at_home.items()):
        x = _HOME[0] + 12 + (place - (len(at_home) - 1) / 2) * 54
        figure = pupils.glowing(owner, True) if moved[owner.seat, START] else pupils.walker(owner)
        canvas.centre(figure, x, _HOME[1] - 36)
        canvas.text(
            f"\N{MULTIPLICATION SIGN}{count}", x, _HOME[1] + 11, 25, theme.INK, align="centre", heavy=True
        )
    for space, crowd in sorted(crowds.items(), reverse=True):
        x, y = _STONES[space - 1]
        for place, owner in enumerate(crowd):
            fresh = moved[owner.seat, space] > crowd[place + 1 :].count(owner)
            shift = (place - (len(crowd) - 1) / 2) * (32 if len(crowd) > 2 else 42)
            canvas.centre(pupils.glowing(owner, True) if fresh else pupils.walker(owner), x + shift, y - 46)


def _dice(canvas: Canvas, view: View) -> None:
    """This turn's roll. A die that has been used lies greyed."""
    unused = list(view.dice)
    for place, die in enumerate(view.news[-1].dice if view.chooser is not None else ()):
        canvas.centre(_die(die, die in unused, 7 - 16 * place), 596 + 94 * place, 58)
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
        canvas.centre(_stone(space, components.deck_at(space)), *_STONES[space - 1])
    return canvas.image


def _landscape(words: Words) -> Sprite:
    pen = Pen(WIDTH, HEIGHT)
    pen.box((0, 0, WIDTH, HEIGHT), 0, palette.SKY)
    for x, y in ((520, 34), (722, 108)):
        _cloud(pen, x, y)
    pen.oval((400, 116, 900, 260), palette.GRASS_DARK)
    pen.box((0, 150, WIDTH, HEIGHT), 0, palette.GRASS)
    for x, y, size in ((516, 158, 30), (566, 160, 19), (728, 200, 22), (22, 304, 17), (734, 418, 15)):
        _tree(pen, x, y, size)
    _meadow(pen)
    path = _path()
    pen.line(path, 56, palette.ROAD_EDGE)
    pen.line(path, 48, palette.ROAD)
    _school(pen)
    _house(pen)
    canvas = Canvas(pen.finish())
    # Translators: The sign on the school's roof.
    canvas.text(words("SCHOOL"), 306, 38, 26, theme.CREAM, align="centre", width=320, heavy=True)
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


def _meadow(pen: Pen) -> None:
    """Flowers and tufts, on the strips of grass between the lanes."""
    for strip, y in enumerate((188, 290, 393, 496)):
        for step in range(6):
            x, sway = 136 + 96 * step, (step * 5 + strip * 3) % 4 * 4 - 6
            if (step + strip) % 2:
                for lean in (-5, 0, 5):
                    pen.line(
                        [(x + lean / 2, y + sway + 5), (x + lean, y + sway - 3)], 2.5, palette.GRASS_DARK
                    )
                continue
            for petal in range(5):
                angle = math.tau * petal / 5
                pen.disc((x + 4 * math.sin(angle), y + sway - 4 * math.cos(angle)), 3, theme.CREAM)
            pen.disc((x, y + sway), 2.5, theme.GOLD)


def _cloud(pen: Pen, x: float, y: float) -> None:
    pen.box((x - 36, y - 4, x + 36, y + 14), 9, theme.WHITE)
    pen.disc((x - 10, y - 4), 15, theme.WHITE)
    pen.disc((x + 12, y - 1), 11, theme.WHITE)


def _tree(pen: Pen, x: float, y: float, size: float) -> None:
    pen.line([(x, y), (x, y - size)], size / 3, theme.WOOD)
    for dx, dy, reach in ((-0.5, 1.15, 0.62), (0.5, 1.15, 0.62), (0, 1.7, 0.72)):
        pen.disc((x + dx * size, y - dy * size), reach * size, palette.LEAF)
    pen.disc((x - 0.2 * size, y - 1.85 * size), 0.34 * size, palette.LEAF_LIGHT)


def _school(pen: Pen) -> None:
    pen.box((130, 50, 474, 164), 0, palette.BRICK)
    pen.polygon([(130, 24), (462, 24), (482, 52), (130, 52)], palette.SLATE, 2)
    pen.box((130, 157, 476, 166), 2, palette.BRICK_DARK)
    for x, y in _WINDOWS:
        pen.box((x - 22, y - 22, x + 22, y + 22), 7, theme.CREAM)
        pen.box((x - 19, y - 19, x + 19, y + 19), 5, palette.SKY)
        pen.line([(x, y - 19), (x, y + 19)], 2.5, theme.CREAM)
        pen.line([(x - 19, y), (x + 19, y)], 2.5, theme.CREAM)
    pen.box((26, 44, 134, 168), 0, palette.BRICK_DARK)
    pen.polygon([(18, 46), (80, 8), (142, 46)], palette.NAVY, 3)
    pen.disc((80, 72), 22, theme.GOLD)
    pen.disc((80, 72), 18, theme.CREAM)
    pen.line([(80, 59), (80, 72), (70, 72)], 3, theme.INK)
    pen.box((52, 102, 108, 168), 26, theme.CREAM)
    pen.box((52, 134, 108, 168), 0, theme.CREAM)
    pen.box((57, 107, 103, 168), 22, theme.WOOD)
    pen.box((57, 134, 103, 168), 0, theme.WOOD)
    pen.line([(80, 109), (80, 166)], 2, theme.INK)
    for x in (74, 86):
        pen.disc((x, 142), 2.5, theme.GOLD)
    pen.box((44, 165, 116, 174), 3, theme.SAND)


def _house(pen: Pen) -> None:
    pen.box((68, 482, 78, 506), 1, palette.BRICK_DARK)
    pen.box((16, 514, 88, 574), 2, theme.CREAM)
    pen.polygon([(8, 516), (52, 482), (96, 516)], theme.RED, 3)
    pen.box((56, 536, 78, 574), 4, palette.SLATE)
    pen.disc((73, 557), 2, theme.GOLD)
    pen.box((24, 532, 46, 554), 3, palette.SLATE)
    pen.box((26, 534, 44, 552), 2, theme.GOLD)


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
