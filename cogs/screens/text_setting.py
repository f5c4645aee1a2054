"""The choice between pictures and text."""

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.screen import Button, Screen, screen
from cogs.screens.text import lines, small
from words import Words

TEXT_ON, TEXT_OFF = "on", "off"
TEXT_VIEW = "text"
"""The choice of the button that opens a private view for a reader of text."""


def text_setting_screen(wanted: bool, words: Words, table_id: str = NO_TABLE) -> Screen:
    """`table_id` is that of the board which the person is playing on, if they came from one."""
    if wanted:
        told = words("Text is on. In all that only you see, I write each picture out in words.")
        switch = Button(words("Turn text off"), control_id(table_id, Verb.TEXT, TEXT_OFF))
    else:
        told = words("Text is off. Turn it on to get words in place of pictures, for a screen reader.")
        switch = Button(words("Turn text on"), control_id(table_id, Verb.TEXT, TEXT_ON), ButtonStyle.primary)
    view = (text_view_button(table_id, words),) if wanted and table_id != NO_TABLE else ()
    note = words("It holds in every server. A race that you read as text is counted apart.")
    return screen(lines(told, small(note)), (*view, switch))


def text_view_button(table_id: str, words: Words) -> Button:
    # Translators: A button that shows the game in words, for a screen reader.
    return Button(words("Text view"), control_id(table_id, Verb.LOOK, TEXT_VIEW))
