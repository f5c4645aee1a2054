"""What moderators read: the answers of `/moderate`, which are also the lines of their log."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.screen import GOLD, Button, Screen, rows, screen
from cogs.screens.text import countdown, escape, heading, lines, mention, small
from words import Words, mark

_A_PAGE = 4


class Measure(StrEnum):
    """What can be undone. Messages already sent hold these values."""

    BAR = "bar"
    HIDDEN_NAME = "name"
    WAIT = "wait"


class ModeratorRequest(StrEnum):
    LIST = "list"
    UNDO = "undo"
    VOID = "void"


@dataclass(frozen=True)
class Case:
    user_id: int
    measure: Measure
    until: int = 0


_STANDING = {
    # Translators: Discord fills in {when}, as "in 2 hours".
    Measure.BAR: mark("⛔ {member} is barred. It ends {when}."),
    Measure.HIDDEN_NAME: mark("🙈 The name of {member} is hidden."),
    # Translators: Discord fills in {when}, as "in 2 hours".
    Measure.WAIT: mark("⏳ {member} waits after deserting games. It ends {when}."),
}
_UNDONE = {
    Measure.BAR: mark("↩️ {moderator} lifted the bar on {member}."),
    Measure.HIDDEN_NAME: mark("↩️ {moderator} let the name of {member} be shown again."),
    Measure.WAIT: mark("↩️ {moderator} ended the wait of {member}."),
}


def _id(request: ModeratorRequest, detail: str = "", page: int = 0) -> str:
    return control_id(NO_TABLE, Verb.MODERATE, f"{request}={detail}", page)


def _undo_id(case: Case, page: int = 0) -> str:
    return _id(ModeratorRequest.UNDO, f"{case.user_id} {case.measure}", page)


def barred_line(moderator_id: int, case: Case, reason: str, words: Words) -> str:
    moderator, member, when = mention(moderator_id), mention(case.user_id), countdown(case.until)
    # Translators: Discord fills in {when}, as "in 2 hours".
    barred = words(
        "⛔ {moderator} barred {member} from games. It ends {when}.",
        moderator=moderator,
        member=member,
        when=when,
    )
    said = escape(" ".join(reason.split()))
    return lines(barred, f"> {said}" if said else None)


def hidden_line(moderator_id: int, user_id: int, words: Words) -> str:
    return words(
        "🙈 {moderator} hid the name of {member} from pictures and standings.",
        moderator=mention(moderator_id),
        member=mention(user_id),
    )


def undone_line(moderator_id: int, case: Case, words: Words) -> str:
    return words(_UNDONE[case.measure], moderator=mention(moderator_id), member=mention(case.user_id))


def voided_line(moderator_id: int, user_id: int, count: int, title: str | None, words: Words) -> str:
    """`title` is that of the one game that it was for."""
    voided = words.plural(
        "🧹 {moderator} voided {n} result of {member}.",
        "🧹 {moderator} voided {n} results of {member}.",
        count,
        moderator=mention(moderator_id),
        member=mention(user_id),
    )
    return lines(voided, _only(title, words))


def _only(title: str | None, words: Words) -> str | None:
    game = title and words(title)
    return game and small(words("Only in **{game}**.", game=game))


def done_screen(text: str, undoable: Case | None, words: Words) -> Screen:
    undo = (Button(words("Undo"), _undo_id(undoable)),) if undoable else ()
    to_list = Button(words("Show the list"), _id(ModeratorRequest.LIST))
    return screen(text, (*undo, to_list), accent=GOLD)


def confirm_void_screen(
    user_id: int, count: int, game: str | None, title: str | None, words: Words
) -> Screen:
    question = words.plural(
        "**Void {n} result of {member} in this server?**",
        "**Void {n} results of {member} in this server?**",
        count,
        member=mention(user_id),
    )
    effect = words(
        "They lose their rating and best times. "
        "Those who finished behind them get back the rating that it cost. This can't be undone."
    )
    void = _id(ModeratorRequest.VOID, f"{user_id} {game or ''}".rstrip())
    return screen(
        lines(question, _only(title, words), effect),
        (
            Button(words("Yes, void"), void, ButtonStyle.danger),
            Button(words("Cancel"), _id(ModeratorRequest.LIST)),
        ),
        accent=GOLD,
    )


def cases_screen(cases: Sequence[Case], page: int, words: Words, news: str = "") -> Screen:
    """`news` says what the last tap did."""
    pages = max(1, math.ceil(len(cases) / _A_PAGE))
    page = min(page, pages - 1)
    shown = list(enumerate(cases, 1))[page * _A_PAGE :][:_A_PAGE]
    # Discord would number a markdown list from its own start, so the numbers are plain text.
    listed = lines(*(f"**{number}** {_standing(case, words)}" for number, case in shown))
    # Translators: {number} is that of a line in a list.
    undos = [Button(words("Undo {number}", number=number), _undo_id(case, page)) for number, case in shown]
    turns = [(words("Back"), page - 1), (words("Next"), page + 1)]
    return screen(
        news,
        lines(
            heading(words("Bars, hidden names and waits")),
            listed or words("There are none. `/moderate` has what you can do."),
        ),
        *rows(undos, 2),
        tuple(Button(label, _id(ModeratorRequest.LIST, page=to)) for label, to in turns if 0 <= to < pages),
        accent=GOLD,
    )


def _standing(case: Case, words: Words) -> str:
    return words(_STANDING[case.measure], member=mention(case.user_id), when=countdown(case.until))
