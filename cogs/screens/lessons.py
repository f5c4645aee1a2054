"""The list of games, and the pages of How to play."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from cogs.screens import crowd
from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Button, Screen, rows, screen
from cogs.screens.text import heading, lines, small
from cogs.screens.titles import how_many_play, short_title
from render.game_list import ListedGame, game_list_picture
from words import Words
from words.punctuation import labelled


def game_list_screen(presenters: Sequence[AnyPresenter], in_server: bool, words: Words) -> Screen:
    if not presenters:
        return screen(words("All games are off in this server. `/parlour settings` turns them on."))
    games = tuple(
        ListedGame(
            words(presenter.title), presenter.cover(words), how_many_play(presenter, words), presenter.minutes
        )
        for presenter in presenters
    )
    taglines = (
        words("**{game}:** {tagline}", game=short_title(presenter, words), tagline=words(presenter.tagline))
        for presenter in presenters
    )
    buttons = [play_button(presenter, short_title(presenter, words)) for presenter in presenters]
    buttons += [_crowd_button(presenter, words) for presenter in presenters if presenter.crowd and in_server]
    return screen(
        game_list_picture(games, words),
        lines(*map(small, taglines)),
        *rows(buttons, 2),
        accent=GREEN,
    )


def play_button(presenter: AnyPresenter, label: str) -> Button:
    return Button(label, control_id(NO_TABLE, Verb.PLAY, presenter.engine.key), ButtonStyle.primary)


def _crowd_button(presenter: AnyPresenter, words: Words) -> Button:
    label = labelled(short_title(presenter, words), words(crowd.MODE_NAME), words)
    return Button(label, control_id(NO_TABLE, Verb.PLAY, f"{presenter.engine.key} {crowd.MODE}"))


def practice_button(presenter: AnyPresenter, label: str) -> Button:
    return Button(label, control_id(NO_TABLE, Verb.PRACTICE, presenter.engine.key), ButtonStyle.success, "🎯")


def lesson_screen(presenter: AnyPresenter, number: int, words: Words) -> Screen:
    pages = presenter.pages(words)
    number = min(number, len(pages) - 1)
    page, is_last = pages[number], number == len(pages) - 1

    def page_button(label: str, to: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        control = control_id(NO_TABLE, Verb.RULES, presenter.engine.key, to)
        return Button(label, control, style, enabled=to != number)

    # Back is on the first page too, so that Next stays under the finger.
    buttons = [page_button(words("Back"), max(0, number - 1))]
    if not is_last:
        buttons.append(page_button(words("Next"), number + 1, ButtonStyle.primary))
    elif presenter.practice:
        # Translators: A button that opens a position to practise on.
        buttons.append(practice_button(presenter, words("Try it")))
    progress = words(
        "How to play {game} · {page} of {pages}",
        game=short_title(presenter, words),
        page=number + 1,
        pages=len(pages),
    )
    return screen(
        lines(small(progress), heading(page.title)),
        page.picture,
        lines(page.text, small(words(presenter.credit)) if is_last else ""),
        tuple(buttons),
        accent=GREEN,
    )


def which_lesson_screen(presenters: Iterable[AnyPresenter], words: Words) -> Screen:
    buttons = (
        Button(short_title(presenter, words), control_id(NO_TABLE, Verb.RULES, presenter.engine.key))
        for presenter in presenters
    )
    return screen(words("Which game?"), *rows(buttons, 2), accent=GREEN)
