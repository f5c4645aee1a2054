"""Short messages that call on particular people."""

from collections.abc import Collection
from dataclasses import replace

from cogs.screens.game import look_button
from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import Button, Screen, screen
from cogs.screens.text import countdown, escape, lines, mentions, small
from tables import timers
from tables.model import AnyTable


def reminder_screen(table: AnyTable, presenter: AnyPresenter, quiet: Collection[int]) -> Screen | None:
    if not table.live or table.game is None or not table.game.reminded or table.place.private:
        return None
    waiting = [one for seat in table.people_waited_for if (one := table.players[seat].id) not in quiet]
    if not waiting:
        return None
    ends = timers.turn_ends(table)
    shown = screen(
        lines(
            f"⏰ {mentions(waiting)}, it's your move in **{presenter.title}**.",
            f"-# The timer moves for you {countdown(ends)}." if ends else "",
            "-# The game is paused." if table.game.pause else "",
        ),
        (Button("Stop pinging me", control_id(NO_TABLE, Verb.QUIET)),),
        ping=waiting,
    )
    return replace(shown, page=table.prompt.number)  # An edit would notify nobody.


def summons_screen(table: AnyTable, presenter: AnyPresenter) -> Screen | None:
    """A mention also adds each player to the thread."""
    if not (table.night and table.live):
        return None
    people = [player.id for player in table.people]
    return screen(
        f"🌙 {mentions(people)}: this is your table for round {table.night.round}, **{presenter.title}**.",
        (Button("How to play", control_id(table.id, Verb.RULES)),),
        ping=people,
    )


def greeting_screen(table: AnyTable, presenter: AnyPresenter, user_id: int) -> Screen | None:
    if table.game or not table.live or not table.revision or table.find_seat(user_id) is None:
        return None
    place = table.channel
    return screen(
        f"You have a seat at **{presenter.title}** in <#{place.channel_id}> ({escape(place.server_name)}). "
        "What only you may see will come here."
    )


def closed_dm_screen(table: AnyTable, presenter: AnyPresenter, closed: Collection[int]) -> Screen | None:
    if not table.live or not closed:
        return None
    start = f"📪 {mentions(sorted(closed))}, I can't send you DMs. That's fine:"
    if table.game is None:
        how = small("To get DMs too, allow them in this server's Privacy Settings before the deal.")
        return screen(
            lines(f"{start} the board will have a **{presenter.secret}** button.", how), ping=sorted(closed)
        )
    return screen(
        f"{start} tap **{presenter.secret}** for a view here that only you see.",
        look_button(table, presenter),
        ping=sorted(closed),
    )
