"""The private panel of a game night's host."""

from collections.abc import Iterable, Mapping

from discord import ButtonStyle

from cogs.screens.access import access_button
from cogs.screens.ids import Verb
from cogs.screens.night_ids import NightRequest, night_control
from cogs.screens.night_lists import match_names
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import (
    ENTRIES_A_MENU,
    GREEN,
    Button,
    Entry,
    Menu,
    Screen,
    screen,
)
from cogs.screens.text import heading
from tables.night.model import Night, Phase
from words import Words


def host_screen(
    night: Night, presenters: Mapping[str, AnyPresenter], open_tables: Iterable[str], words: Words
) -> Screen:
    if not night.live or night.closing:
        return screen(words("The night is over."))
    if night.phase is Phase.PLAYING:
        menu = _end_table_menu(night, set(open_tables), words)
    else:
        entries = tuple(
            Entry(words("Play {game} now", game=words(presenters[game].title)), game)
            for game in night.games
            if not night.is_in_play
        )
        # A cup has one game, and no vote.
        title = words("Start the next round") if night.format.game else words("Pick the game, with no vote")
        menu = Menu(night_control(night, NightRequest.PICK), title, entries)
    if night.paused:
        pause = Button(words("Resume the night"), night_control(night, NightRequest.RESUME))
    else:
        pause = Button(words("Pause the night"), night_control(night, NightRequest.PAUSE))
    return screen(
        heading(words("Hosting the night")),
        menu if menu.entries else None,
        (access_button(night.id, Verb.NIGHT_ACCESS, words),),
        (
            pause,
            Button(words("End the night"), night_control(night, NightRequest.ASK_END), ButtonStyle.danger),
        ),
        accent=GREEN,
    )


def _end_table_menu(night: Night, open_tables: set[str], words: Words) -> Menu:
    entries = tuple(
        Entry(
            # Translators: The host's choice to end the table of these players.
            words("End: {players}", players=words.listed(match_names(night, match, words))),
            match.table_id,
            words("It counts as it stands, if play has begun."),
        )
        for match in night.matches
        if match.points is None and match.table_id in open_tables
    )
    return Menu(
        night_control(night, NightRequest.END_TABLE), words("End a slow table"), entries[:ENTRIES_A_MENU]
    )


def confirm_end_screen(night: Night, words: Words) -> Screen:
    return screen(
        words("End the night now? Tables that have begun to play count as they stand."),
        (
            Button(words("Yes, end it"), night_control(night, NightRequest.END), ButtonStyle.danger),
            Button(words("Back"), night_control(night, NightRequest.HOST)),
        ),
        accent=GREEN,
    )
