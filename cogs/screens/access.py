"""Who may join a lobby, a night or a schedule: the host's panel, and the line that tells everybody."""

from collections.abc import Sequence
from enum import StrEnum

from cogs.screens.ids import Verb, control_id
from cogs.screens.screen import (
    ENTRIES_A_MENU,
    GREEN,
    Button,
    Entry,
    MemberMenu,
    Menu,
    RoleMenu,
    Screen,
    screen,
)
from cogs.screens.text import heading, lines, mentions, role_mention, shown_players, small
from render.kit.names import plain_name
from tables.access import Access
from tables.players import Person
from words import Words


class AccessRequest(StrEnum):
    """Messages already sent hold these values: add to them, never change one."""

    SHOW = "show"
    REMOVE = "remove"
    ROLE = "role"
    INVITE = "invite"
    LOCK = "lock"
    UNLOCK = "unlock"
    OPEN = "open"


def access_button(key: str, verb: Verb, words: Words) -> Button:
    """`key` is the id of the table, night or schedule, and `verb` says which."""
    return Button(words("Who may join"), control_id(key, verb, f"{AccessRequest.SHOW}="))


def access_line(access: Access, words: Words, with_names: bool = False) -> str:
    """Empty if anybody can join."""
    if access.locked:
        return words("🔒 Locked: nobody else can join.")
    who = [role_mention(access.role_id)] if access.role_id else []
    if with_names and access.invited:
        who.append(mentions(access.invited, words))
    elif access.invited is not None:
        return (
            words("🔒 Only for {role} and invited people.", role=who[0])
            if who
            else words("🔒 Only for invited people.")
        )
    # Translators: {who} is a role of the server, or some people.
    return words("🔒 Only for {who}.", who=words.listed(who)) if who else ""


def access_screen(
    key: str,
    verb: Verb,
    access: Access,
    others: Sequence[Person],
    revision: int,
    in_server: bool,
    words: Words,
) -> Screen:
    """`others` are those who are there, but for the reader."""

    def control(request: AccessRequest) -> str:
        # The id changes with each revision, so that Discord's client forgets the last pick.
        return control_id(key, verb, f"{request}=", revision)

    removing: Menu | MemberMenu = MemberMenu(control(AccessRequest.REMOVE), words("Remove somebody"))
    if len(others) <= ENTRIES_A_MENU:
        entries = (
            Entry(words("Remove {name}", name=plain_name(shown.name)), str(person.id))
            for person, shown in zip(others, shown_players(others, words), strict=True)
        )
        removing = Menu(removing.id, removing.placeholder, tuple(entries))
    if access.locked:
        lock = Button(words("Unlock"), control(AccessRequest.UNLOCK))
    else:
        # Translators: A button with which a host keeps everybody else from joining.
        lock = Button(words("Lock"), control(AccessRequest.LOCK))
    last_removed = mentions(access.removed[-ENTRIES_A_MENU:], words)
    return screen(
        lines(
            heading(words("Who may join")),
            access_line(access, words, with_names=True) or words("Anybody can join."),
            words("🚫 Removed: {people}", people=last_removed) if access.removed else "",
            small(words("Whoever you remove cannot come back, unless you invite them.")),
        ),
        removing if others else None,
        RoleMenu(control(AccessRequest.ROLE), words("Only for a role")) if in_server else None,
        MemberMenu(control(AccessRequest.INVITE), words("Invite or uninvite a person")),
        (lock, Button(words("Open to all"), control(AccessRequest.OPEN), enabled=access.is_limited)),
        accent=GREEN,
    )
