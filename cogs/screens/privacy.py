"""What a person controls: their pings and their data."""

from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.screen import GREEN, Button, Screen, screen
from cogs.screens.text import heading, lines
from words import Words

PINGS_ON, PINGS_OFF = "on", "off"


class DataRequest(StrEnum):
    """Messages already sent hold these values: add to them, never change one."""

    OVERVIEW = ""
    EXPORT = "export"
    ASK_ERASE = "ask"
    ERASE = "erase"


def pings_screen(wanted: bool, words: Words) -> Screen:
    if wanted:
        told = words("🔔 I'll mention you, once, when a game waits for your move.")
        switch = Button(words("Turn pings off"), control_id(NO_TABLE, Verb.QUIET, PINGS_OFF))
    else:
        told = words("🔕 I won't mention you for your turns. The timer still runs.")
        switch = Button(words("Turn pings on"), control_id(NO_TABLE, Verb.QUIET, PINGS_ON))
    return screen(told, (switch,))


def data_screen(words: Words) -> Screen:
    kept = words(
        "Parlour keeps your Discord id, the name, avatar address and language that you played under, "
        "your moves, results, ratings and streaks, your roles, and your preferences. "
        "It cannot read what you write."
    )
    download = _button(words("Download it"), DataRequest.EXPORT, ButtonStyle.primary)
    erase = _button(words("Erase it"), DataRequest.ASK_ERASE, ButtonStyle.danger)
    return screen(lines(heading(words("Your data")), kept), (download, erase), accent=GREEN)


def confirm_erase_screen(words: Words) -> Screen:
    question = words(
        "Erase everything, in every server? You resign your open games, and lose your ratings, "
        "records and streaks for good. Others keep their games, with “Former player” in your seat. "
        "Messages already posted stay as they are."
    )
    erase = _button(words("Yes, erase it"), DataRequest.ERASE, ButtonStyle.danger)
    return screen(question, (erase, _button(words("Back"), DataRequest.OVERVIEW)), accent=GREEN)


def erased_screen(is_id_kept: bool, words: Words) -> Screen:
    if is_id_kept:
        return screen(
            words(
                "Done. Parlour keeps only your id, where erasing it would lift a bar, a removal or another "
                "limit on you. `/my-data` shows where."
            )
        )
    # It cannot say "nothing is kept": their id may be among somebody's blocks, which they must not learn.
    return screen(words("Done. Your data is erased."))


def _button(label: str, request: DataRequest, style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return Button(label, control_id(NO_TABLE, Verb.MY_DATA, request), style)
