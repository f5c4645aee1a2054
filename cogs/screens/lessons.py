"""Getting in: the games on offer, and how to play each."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from cogs.screens.face import AnyFace
from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.screen import GREEN, Button, Screen, rows, screen
from cogs.screens.text import lines, small
from render.shelf import Box, shelf_picture


def shelf_screen(faces: Sequence[AnyFace]) -> Screen:
    if not faces:
        return screen("All games are off in this server. `/parlour settings` turns them on.")
    boxes = tuple(Box(face.title, face.cover, face.players, face.minutes) for face in faces)
    return screen(
        shelf_picture(boxes),
        lines(*(f"**{face.title}:** {face.tagline}" for face in faces)),
        *rows((play_button(face, face.label) for face in faces), 2),
        accent=GREEN,
    )


def play_button(face: AnyFace, label: str) -> Button:
    return Button(label, control_id(NO_TABLE, Verb.PLAY, face.engine.key), ButtonStyle.primary)


def practice_button(face: AnyFace, label: str) -> Button:
    return Button(label, control_id(NO_TABLE, Verb.PRACTICE, face.engine.key), ButtonStyle.success, "🎯")


def lesson_screen(face: AnyFace, number: int = 0) -> Screen:
    pages = face.pages()
    number = min(number, len(pages) - 1)
    page, is_last = pages[number], number == len(pages) - 1

    def turn(label: str, to: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, control_id(NO_TABLE, Verb.RULES, face.engine.key, to), style)

    buttons = [turn("Back", number - 1)] if number else []
    if not is_last:
        buttons.append(turn("Next", number + 1, ButtonStyle.primary))
    elif face.practice:
        buttons.append(practice_button(face, "Try it"))
    return screen(
        lines(small(f"How to play {face.title} · {number + 1} of {len(pages)}"), f"### {page.title}"),
        page.picture,
        lines(page.text, small(face.credit if is_last else "")),
        tuple(buttons),
        accent=GREEN,
    )


def which_lesson_screen(faces: Iterable[AnyFace]) -> Screen:
    buttons = (Button(face.label, control_id(NO_TABLE, Verb.RULES, face.engine.key)) for face in faces)
    return screen("Which game?", *rows(buttons, 2), accent=GREEN)
