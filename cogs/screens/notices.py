"""Short messages in the channel that call on particular people."""

from collections.abc import Collection

from cogs.screens.face import AnyFace
from cogs.screens.game import look_button
from cogs.screens.screen import Screen, screen
from cogs.screens.text import countdown, lines, listing
from tables import timers
from tables.model import AnyTable


def reminder_screen(table: AnyTable, face: AnyFace) -> Screen | None:
    if not table.live or table.game is None or not (table.game.reminded and table.people_waited_for):
        return None
    waiting = [table.players[seat].id for seat in table.people_waited_for]
    ends = timers.turn_ends(table)
    return screen(
        lines(
            f"⏰ {_mentions(waiting)}, it's your move in **{face.title}**.",
            f"-# The timer moves for you {countdown(ends)}." if ends else "",
            "-# The game is paused." if table.game.pause else "",
        ),
        ping=waiting,
    )


def closed_dm_screen(table: AnyTable, face: AnyFace, closed: Collection[int]) -> Screen | None:
    if not table.live or not closed:
        return None
    return screen(
        f"📪 {_mentions(sorted(closed))}, I can't send you DMs. That's fine: "
        f"tap **{face.secret}** for a view here that only you see.",
        look_button(table, face),
        ping=sorted(closed),
    )


def _mentions(user_ids: list[int]) -> str:
    return listing(f"<@{user_id}>" for user_id in user_ids)
