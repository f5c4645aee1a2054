"""Getting in: the games on offer, and how to play each."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Button, Screen, rows, screen
from cogs.screens.text import lines, small
from render.game_list import Box, game_list_picture
from words import ENGLISH


def game_list_screen(presenters: Sequence[AnyPresenter]) -> Screen:
    if not presenters:
        return screen("All games are off in this server. `/parlour settings` turns them on.")
    boxes = tuple(
        Box(presenter.title, presenter.cover(ENGLISH), presenter.players, presenter.minutes)
        for presenter in presenters
    )
    return screen(
        game_list_picture(boxes),
        lines(*(f"**{presenter.title}:** {presenter.tagline}" for presenter in presenters)),
        *rows((play_button(presenter, presenter.label) for presenter in presenters), 2),
        accent=GREEN,
    )


def play_button(presenter: AnyPresenter, label: str) -> Button:
    return Button(label, control_id(NO_TABLE, Verb.PLAY, presenter.engine.key), ButtonStyle.primary)


def practice_button(presenter: AnyPresenter, label: str) -> Button:
    return Button(label, control_id(NO_TABLE, Verb.PRACTICE, presenter.engine.key), ButtonStyle.success, "🎯")


def lesson_screen(presenter: AnyPresenter, number: int = 0) -> Screen:
    pages = presenter.pages(ENGLISH)
    number = min(number, len(pages) - 1)
    page, is_last = pages[number], number == len(pages) - 1

    def turn(label: str, to: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, control_id(NO_TABLE, Verb.RULES, presenter.engine.key, to), style)

    buttons = [turn("Back", number - 1)] if number else []
    if not is_last:
        buttons.append(turn("Next", number + 1, ButtonStyle.primary))
    elif presenter.practice:
        buttons.append(practice_button(presenter, "Try it"))
    return screen(
        lines(small(f"How to play {presenter.title} · {number + 1} of {len(pages)}"), f"### {page.title}"),
        page.picture,
        lines(page.text, small(presenter.credit if is_last else "")),
        tuple(buttons),
        accent=GREEN,
    )


def which_lesson_screen(presenters: Iterable[AnyPresenter]) -> Screen:
    buttons = (
        Button(presenter.label, control_id(NO_TABLE, Verb.RULES, presenter.engine.key))
        for presenter in presenters
    )
    return screen("Which game?", *rows(buttons, 2), accent=GREEN)
