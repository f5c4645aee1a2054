"""The pawns and their classmates: small people in caps and gowns."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from PIL import Image, ImageChops, ImageFilter, ImageOps

from engines.contract import Seat
from render.graduation import palette
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, initial
from render.kit.sprites import Pen, Sprite
from render.kit.theme import Colour

WIDTH, HEIGHT = 84, 116
_FACE, _FACE_Y = 50, 46
_LARGEST_AVATAR = 1024


@dataclass(frozen=True)
class PawnOwner:
    """A player, with all that decides how their pawns look."""

    seat: Seat
    player: ShownPlayer = field(compare=False)
    """Not compared, since no sprite shows the name: tables share the cached sprites of a seat and initial."""
    initial: str
    """On their gowns and badge, so that colour is not the only signal. It may be the seat's number."""
    avatar: bytes | None = None

    @property
    def colour(self) -> Colour:
        return theme.SEAT_COLOURS[self.seat]

    def badge(self, size: int) -> Sprite:
        """Shows the same initial as the gowns, for a computer too, since it is the key to the pawns."""
        return parts.player_badge(self.seat, ShownPlayer(self.initial), size)


def pawn_owners(
    players: Sequence[ShownPlayer], avatars: tuple[bytes | None, ...] = ()
) -> tuple[PawnOwner, ...]:
    """For drawable players. If their initials do not tell them apart, all wear their seats' numbers."""
    initials = [initial(player.name) for player in players]
    distinct = len(set(initials)) == len(players) and all(initials)
    if not distinct or any(player.labelled for player in players):
        initials = [str(seat + 1) for seat in range(len(players))]
    return tuple(
        PawnOwner(seat, player, initials[seat], avatars[seat] if avatars else None)
        for seat, player in enumerate(players)
    )


@lru_cache(maxsize=256)
def pupil(owner: PawnOwner) -> Sprite:
    """A pawn in the photo, with the player's avatar for a face if there is one."""
    canvas = Canvas.over(_body(owner.seat, owner.colour, theme.INK))
    if face := portrait(owner.avatar, _FACE + 4):
        canvas.centre(sprites.disc(_FACE + 10, theme.INK), WIDTH / 2, _FACE_Y)
        canvas.centre(face, WIDTH / 2, _FACE_Y)
        canvas.paste(_cap(owner.colour), 0, -4)
    canvas.text(owner.initial, WIDTH / 2, 96, 34, theme.INK, align="centre", heavy=True)
    return canvas.image


@lru_cache(maxsize=32)
def classmate(look: int) -> Sprite:
    """One of the fixed pupils, paler than the pawns so that those stand out."""
    canvas = Canvas.over(_body(look, palette.GOWN, None))
    pen = Pen(WIDTH, HEIGHT)
    pen.polygon([(30, 73), (54, 73), (42, 88)], theme.WHITE)
    pen.polygon([(42, 77), (46, 94), (42, 100), (38, 94)], palette.SLATE, 1)
    canvas.paste(pen.finish(), 0, 0)
    return sprites.washed(canvas.image, palette.WALL, 0.25)


@lru_cache(maxsize=256)
def walker(owner: PawnOwner) -> Sprite:
    """A pawn on the way to school: mostly gown, so that its initial can be read."""
    pen = Pen(44, 68)
    skin, hair = _skin(owner.seat), _hair(owner.seat)
    pen.box((3, 32, 41, 66), 13, theme.INK)
    pen.box((5, 34, 39, 64), 11, owner.colour)
    pen.disc((22, 22), 15.5, theme.INK)
    pen.disc((22, 22), 14, hair)
    pen.oval((10, 15, 34, 36), skin)
    for x in (17, 27):
        pen.disc((x, 24), 1.8, theme.INK)
    pen.line([(19, 30), (22, 31.5), (25, 30)], 1.5, theme.INK)
    pen.polygon([(22, 2), (41, 8), (22, 14), (3, 8)], palette.NAVY, 1)
    pen.line([(22, 8), (38, 10), (38, 18)], 2, theme.GOLD)
    canvas = Canvas(pen.finish())
    canvas.text(owner.initial, 22, 50, 25, theme.INK, align="centre", heavy=True)
    return canvas.image


@lru_cache(maxsize=256)
def glowing(owner: PawnOwner, small: bool) -> Sprite:
    """The pawn with a white and red rim: it has just moved."""
    figure = walker(owner) if small else pupil(owner)
    figure = figure.crop((-12, -12, figure.width + 12, figure.height + 12))
    canvas = Canvas(Image.new("RGBA", figure.size))
    for colour, reach in ((theme.RED, 4.2), (theme.WHITE, 2.4)):
        rim = Image.new("RGBA", figure.size, colour)
        blurred = figure.getchannel("A").filter(ImageFilter.GaussianBlur(reach))
        rim.putalpha(blurred.point(lambda alpha: max(0, min(255, (alpha - 6) * 14))))
        canvas.paste(rim, 0, 0)
    canvas.paste(figure, 0, 0)
    return canvas.image


@lru_cache(maxsize=4)
def vacancy(fill: Colour, edge: Colour) -> Sprite:
    """The outline of a pupil who is not there."""
    pen = Pen(WIDTH, HEIGHT)
    for inset, colour in ((0, edge), (4, fill)):
        pen.box((12 + inset, 72 + inset, 72 - inset, 150), 24 - inset, colour)
        pen.disc((42, 52), 25 - inset, colour)
    return pen.finish()


@lru_cache(maxsize=64)
def portrait(avatar: bytes | None, size: int) -> Sprite | None:
    """An avatar as a disc; nothing if it cannot be decoded."""
    if avatar is None:
        return None
    try:
        with Image.open(io.BytesIO(avatar), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            if max(image.size) > _LARGEST_AVATAR:
                return None
            face = ImageOps.fit(image.convert("RGBA"), (size, size), Image.Resampling.LANCZOS)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    face = Image.alpha_composite(Image.new("RGBA", face.size, theme.CREAM), face)
    face.putalpha(ImageChops.darker(face.getchannel("A"), sprites.disc(size, theme.WHITE).getchannel("A")))
    return face


def _skin(look: int) -> Colour:
    return palette.SKINS[look % len(palette.SKINS)]


def _hair(look: int) -> Colour:
    return palette.HAIRS[look % len(palette.HAIRS)]


@lru_cache(maxsize=32)
def _body(look: int, gown: Colour, outline: Colour | None) -> Sprite:
    pen, hair = Pen(WIDTH, HEIGHT), _hair(look)
    if look % 4 == 2:  # long hair
        pen.box((13, 24, 71, 82), 20, hair)
    if outline:
        pen.box((5, 67, 79, 150), 29, outline)
    pen.box((8, 70, 76, 150), 26, gown)
    if look % 4 == 0:  # bunches
        for x in (13, 71):
            pen.disc((x, 54), 10, hair)
    if look % 4 == 3:  # curls
        for x, y in ((18, 32), (15, 45), (66, 32), (69, 45)):
            pen.disc((x, y), 9, hair)
    pen.disc((42, _FACE_Y - 2), _FACE / 2 + 2, hair)
    pen.oval((19, 31, 65, 74), _skin(look))
    pen.oval((20, 24, 50, 39), hair)
    _expression(pen, look)
    canvas = Canvas(pen.finish())
    canvas.paste(_cap(theme.GOLD if outline else theme.CREAM), 0, 0)
    return canvas.image


def _expression(pen: Pen, look: int) -> None:
    for x in (32, 52):
        pen.oval((x - 5 + (x - 42) / 2, 55, x + 5 + (x - 42) / 2, 61), palette.BLUSH)
        if look % 5 == 1:  # glasses
            pen.disc((x, 49), 8.5, theme.INK)
            pen.disc((x, 49), 6.5, theme.WHITE)
        if look % 6 == 5:  # somebody always blinks
            pen.line([(x - 4, 50), (x, 47), (x + 4, 50)], 2.2, theme.INK)
        else:
            pen.disc((x, 49), 3, theme.INK)
    if look % 3 == 0:
        pen.polygon([(35, 60), (49, 60), (46, 66), (38, 66)], theme.RED_DARK, 1.5)
        pen.box((36, 59, 48, 62.5), 1, theme.WHITE)
    else:
        pen.line([(35, 61), (39, 64), (45, 64), (49, 61)], 2.2, theme.INK)


@lru_cache(maxsize=8)
def _cap(tassel: Colour) -> Sprite:
    pen = Pen(WIDTH, 48)
    pen.box((23, 15, 61, 30), 6, palette.NAVY)
    pen.polygon([(42, 6), (76, 15), (42, 24), (8, 15)], palette.SLATE, 1.5)
    pen.line([(42, 15), (70, 18), (70, 28)], 2.2, tassel)
    pen.box((67, 26, 73, 37), 2.5, tassel)
    return pen.finish()
