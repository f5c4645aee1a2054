"""A challenge, and the question of which game it is to be."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.lobby import form_buttons, lobby_screen, option_summary
from cogs.screens.permissions import permission_warning
from cogs.screens.places import host_name
from cogs.screens.preferences import BLOCK, preference_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, GREY, Button, Screen, rows, screen
from cogs.screens.text import countdown, heading, lines, mention, small
from cogs.screens.titles import short_title
from tables import timers
from tables.model import AnyTable, Ending
from words import Words


class Answer(StrEnum):
    """Messages already sent hold these values: add to them, never change one."""

    ACCEPT = "accept"
    DECLINE = "decline"


def challenge_screen(
    table: AnyTable, presenter: AnyPresenter, missing: tuple[str, ...], words: Words
) -> Screen:
    """It stands in for the lobby."""
    assert table.challenge
    game = words(presenter.title)
    if table.ending is Ending.DECLINED:
        return screen(words("The challenge to **{game}** was declined.", game=game), accent=GREY)
    if table.ending is Ending.DESERTED:
        return screen(words("The challenge to **{game}** has expired.", game=game), accent=GREY)
    if table.ending is Ending.STOPPED:
        return screen(words("The challenge to **{game}** was withdrawn.", game=game), accent=GREY)
    if not table.live:
        return lobby_screen(table, presenter, missing, words)
    name, invited = host_name(table, words), table.challenge.invited_id
    # Translators: Discord fills in {when}, as "in 15 minutes".
    expiry = words("It expires {when}.", when=countdown(table.touched_at + timers.IDLE_LOBBY))
    shown = screen(
        heading(game, 2),
        presenter.cover(words),
        lines(
            words("⚔️ {name} challenges {person}.", name=name, person=mention(invited)),
            small(" · ".join([*option_summary(table, presenter, words), expiry])),
            small(permission_warning(missing, words)),
        ),
        (
            Button(words("Accept"), control_id(table.id, Verb.CHALLENGE, Answer.ACCEPT), ButtonStyle.success),
            Button(words("Decline"), control_id(table.id, Verb.CHALLENGE, Answer.DECLINE)),
            # Translators: A button that takes back one's own challenge.
            Button(words("Withdraw"), control_id(table.id, Verb.LEAVE)),
        ),
        form_buttons(table, presenter, words),
        (
            Button(words("Options"), control_id(table.id, Verb.OPTIONS)),
            Button(words("How to play"), control_id(table.id, Verb.RULES)),
        ),
        accent=GREEN,
    )
    return replace(shown, ping=(invited,), pings_once=True) if table.challenge.pings else shown


def which_game_screen(presenters: Sequence[AnyPresenter], invited_id: int, words: Words) -> Screen:
    buttons = (
        Button(
            short_title(presenter, words),
            control_id(NO_TABLE, Verb.NEW_CHALLENGE, f"{presenter.engine.key} {invited_id}"),
            ButtonStyle.primary,
        )
        for presenter in presenters
    )
    question = words("Challenge {person} to which game?", person=mention(invited_id))
    return screen(question, *rows(buttons, 2), accent=GREEN)


def declined_screen(table: AnyTable, words: Words) -> Screen:
    """For whoever has declined."""
    return screen(
        words("Want no more challenges from {name}?", name=host_name(table, words)),
        (Button(words("Block their challenges"), preference_id(BLOCK, str(table.host_id))),),
    )
