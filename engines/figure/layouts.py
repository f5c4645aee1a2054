"""Ours: where figures stand to form each motif. `render.figure.backdrop` draws the lines that join them."""

from dataclasses import dataclass

from engines.figure.components import Motif, Shape

CIRCLE, SQUARE, HEART = Shape


@dataclass(frozen=True)
class Slot:
    """A place for a figure of this shape, in any colour."""

    shape: Shape
    x: int
    y: int
    radius: int
    tilt: int = 0
    smiles: bool = False


@dataclass(frozen=True)
class Layout:
    motif: Motif
    slots: tuple[Slot, ...]
    keep_clear: tuple[tuple[int, int, int], ...] = ()
    """Discs (x, y, radius) of the backdrop, on which no loose figure may land."""


LAYOUTS = (
    Layout(Motif.SCATTER, ()),
    Layout(
        Motif.HOUSE,
        (
            Slot(SQUARE, 190, 490, 62),
            Slot(SQUARE, 304, 490, 62),
            Slot(SQUARE, 190, 376, 62),
            Slot(SQUARE, 304, 376, 62),
            Slot(CIRCLE, 247, 266, 32),
            Slot(HEART, 338, 140, 32, 15),
            Slot(HEART, 385, 66, 38, -12),
            Slot(CIRCLE, 620, 390, 58),
            Slot(CIRCLE, 92, 92, 44, smiles=True),
        ),
        ((150, 300, 36), (345, 300, 36), (247, 210, 36), (330, 220, 30), (620, 500, 30), (92, 92, 68)),
    ),
    Layout(
        Motif.ROCKET,
        (
            Slot(SQUARE, 376, 186, 66, smiles=True),
            Slot(SQUARE, 376, 304, 66),
            Slot(SQUARE, 272, 324, 42),
            Slot(SQUARE, 480, 324, 42),
            Slot(HEART, 376, 440, 56),
            Slot(HEART, 272, 412, 32),
            Slot(HEART, 480, 412, 32),
            Slot(CIRCLE, 118, 104, 48),
        ),
        ((376, 84, 52), (272, 262, 30), (480, 262, 30), (118, 104, 76), (376, 530, 30)),
    ),
    Layout(
        Motif.ROBOT,
        (
            Slot(SQUARE, 376, 168, 62, smiles=True),
            Slot(SQUARE, 376, 318, 88),
            Slot(HEART, 376, 52, 32),
            Slot(CIRCLE, 212, 232, 34),
            Slot(CIRCLE, 538, 384, 34),
            Slot(CIRCLE, 318, 498, 42),
            Slot(CIRCLE, 434, 498, 42),
            Slot(HEART, 186, 142, 40, -16),
        ),
        ((250, 300, 28), (496, 304, 28), (376, 430, 44)),
    ),
    Layout(
        Motif.FLOWER,
        (
            Slot(CIRCLE, 270, 190, 46, smiles=True),
            Slot(HEART, 270, 84, 50),
            Slot(HEART, 371, 157, 50, 72),
            Slot(HEART, 332, 276, 50, 144),
            Slot(HEART, 208, 276, 50, -144),
            Slot(HEART, 169, 157, 50, -72),
            Slot(SQUARE, 270, 490, 62),
            Slot(CIRCLE, 600, 370, 36),
            Slot(SQUARE, 600, 505, 44),
        ),
        ((270, 386, 62), (600, 370, 56), (600, 440, 30)),
    ),
    Layout(
        Motif.TRAIN,
        (
            Slot(SQUARE, 150, 418, 54),
            Slot(SQUARE, 268, 398, 78, smiles=True),
            Slot(SQUARE, 440, 414, 58),
            Slot(SQUARE, 600, 414, 58),
            Slot(CIRCLE, 150, 506, 33),
            Slot(CIRCLE, 268, 506, 33),
            Slot(CIRCLE, 440, 506, 33),
            Slot(CIRCLE, 600, 506, 33),
            Slot(HEART, 138, 276, 32, -10),
            Slot(HEART, 190, 190, 42, 14),
        ),
        ((140, 345, 26), (76, 490, 40), (355, 470, 40), (520, 470, 40), (268, 330, 50)),
    ),
    Layout(
        Motif.CATERPILLAR,
        (
            Slot(CIRCLE, 110, 470, 40),
            Slot(CIRCLE, 200, 440, 45),
            Slot(CIRCLE, 300, 462, 48),
            Slot(CIRCLE, 402, 428, 50),
            Slot(CIRCLE, 506, 360, 64, smiles=True),
            Slot(HEART, 458, 212, 32, -18),
            Slot(HEART, 574, 218, 32, 22),
            Slot(SQUARE, 664, 503, 46),
        ),
        ((200, 510, 30), (402, 505, 34), (515, 270, 36), (664, 450, 30)),
    ),
    Layout(
        Motif.BALLOONS,
        (
            Slot(SQUARE, 376, 492, 60, smiles=True),
            Slot(CIRCLE, 376, 86, 56),
            Slot(CIRCLE, 226, 168, 46),
            Slot(CIRCLE, 528, 160, 48),
            Slot(HEART, 318, 204, 44, -14),
            Slot(HEART, 438, 218, 44, 14),
        ),
        ((376, 320, 76), (376, 400, 40), (290, 270, 30), (466, 280, 30)),
    ),
)
