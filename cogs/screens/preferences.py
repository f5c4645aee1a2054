"""A person's own settings, on one screen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.languages import language_menus
from cogs.screens.screen import ENTRIES_A_MENU, GREEN, Block, Button, Entry, Menu, Screen, screen
from cogs.screens.text import heading, lines, shown_names, small
from db.challengers import Challenger
from db.people import Flag
from words import Words, mark

ON, OFF = "on", "off"
LANGUAGE = "language"
BLOCK, UNBLOCK = "block", "unblock"


@dataclass(frozen=True)
class Switch:
    """A row of the screen: one sentence, and a button that turns the thing on or off."""

    title: str
    about: str
    flag: Flag
    flag_means_on: bool = True


# Messages already sent hold these keys: add to them, never change one.
SWITCHES = {
    "text": Switch(
        mark("Text view"), mark("Words in place of pictures, to play with a screen reader."), Flag.TEXT_READER
    ),
    "pings": Switch(
        # Translators: The name of a setting: being mentioned.
        mark("Pings"),
        mark("Whether Parlour mentions you when a game waits for your move."),
        Flag.QUIET,
        flag_means_on=False,
    ),
    "dms": Switch(
        # Translators: The name of a setting: direct messages that say that it is your turn.
        mark("Turn DMs"),
        mark("A DM when it's your move in a slow game, and one reminder."),
        Flag.TOLD_BY_DM,
    ),
    "challenges": Switch(
        # Translators: The name of a setting: being asked to a game by one other person.
        mark("Challenges"),
        mark("Whether others can ask you to a game with `/challenge`."),
        Flag.REFUSING_CHALLENGES,
        flag_means_on=False,
    ),
}


def preference_id(key: str, value: str = "", prompt: int = 0) -> str:
    """A menu leaves `value` out, and the pick takes its place."""
    return control_id(NO_TABLE, Verb.PREFERENCES, f"{key}={value}", prompt)


def preferences_screen(
    flags: Collection[Flag], language: str | None, challengers: Sequence[Challenger], words: Words
) -> Screen:
    """`flags` and `language` are what the reader has set."""
    return screen(
        lines(heading(words("Your preferences")), small(words("They hold in every server."))),
        *language_menus(
            partial(preference_id, LANGUAGE, ""), language, words("Same language as Discord"), words
        ),
        *(block for key in SWITCHES for block in _switch_row(key, flags, words)),
        _people_menu(BLOCK, words("Block somebody's challenges"), challengers, words),
        _people_menu(UNBLOCK, words("Unblock somebody"), challengers, words),
        accent=GREEN,
    )


def _people_menu(key: str, title: str, challengers: Sequence[Challenger], words: Words) -> Menu | None:
    listed = [one for one in challengers if one.is_refused == (key == UNBLOCK)][:ENTRIES_A_MENU]
    names = shown_names([one.name for one in listed], words)
    entries = tuple(Entry(name, str(one.id)) for name, one in zip(names, listed, strict=True))
    return Menu(preference_id(key), title, entries) if entries else None


def _switch_row(key: str, flags: Collection[Flag], words: Words) -> tuple[Block, Block]:
    switch = SWITCHES[key]
    is_on = (switch.flag in flags) == switch.flag_means_on
    state = words("on") if is_on else words("off")
    label = words("{setting}: {choice}", setting=words(switch.title), choice=state)
    style = ButtonStyle.success if is_on else ButtonStyle.secondary
    return small(words(switch.about)), (Button(label, preference_id(key, OFF if is_on else ON), style),)
