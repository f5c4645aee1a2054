"""Why a server does not let somebody do something, in words."""

from collections.abc import Iterable

from cogs.screens.lobby import timer_label
from cogs.screens.text import countdown, role_mention
from tables import rights
from words import Words

_ROLES_NAMED = 5


def role_names(role_ids: Iterable[int], words: Words) -> str:
    return words.listed(map(role_mention, role_ids))


def why_not_allowed(refusal: rights.NotAllowed, words: Words) -> str:
    match refusal:
        case rights.Barred(until):
            # Translators: {when} is a time such as "in 2 hours".
            return words(
                "A moderator has barred you from this server's games. You can play again {when}.",
                when=countdown(until),
            )
        case rights.InTimeout(until):
            return words(
                "You are in a timeout in this server. You can play again {when}.", when=countdown(until)
            )
        case rights.MustWait(desertions, until):
            # Translators: {when} is a time such as "in 2 hours".
            return words.plural(
                "You walked off from {n} game within a week, and the others had to wait. "
                "You can join again {when}. Next time, `/resign` if you must go.",
                "You walked off from {n} games within a week, and the others had to wait. "
                "You can join again {when}. Next time, `/resign` if you must go.",
                desertions,
                when=countdown(until),
            )
        case rights.RoleNeeded(rights.Right.HOST, roles):
            return words(
                "Opening a table here takes one of these roles: {roles}. `/games` shows tables to join.",
                roles=role_names(roles[:_ROLES_NAMED], words),
            )
        case rights.RoleNeeded(_, roles):
            return words(
                "Playing takes one of these roles: {roles}. Once you have it, tap again in the server.",
                roles=role_names(roles[:_ROLES_NAMED], words),
            )
        case rights.HostsTooMany(most):
            return words.plural(
                "This server lets a person have {n} table open. Finish or close yours first: see `/games`.",
                "This server lets a person have {n} tables open. Finish or close one first: see `/games`.",
                most,
            )
        case rights.TimerTooLong(seconds):
            # Translators: {timer} reads "5 minutes a turn".
            return words(
                "This server allows at most {timer}. Choose a shorter timer.",
                timer=timer_label(seconds, words),
            )
        case rights.ModeratorsOnly():
            return words("That is for this server's moderators. Ask one of them.")
    assert isinstance(refusal, rights.ManagersOnly)
    return words("The settings take the **Manage Server** permission. Ask somebody who has it.")
