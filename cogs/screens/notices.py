"""Short messages addressed to particular people. Each function gives `None` while there is nothing to say."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from cogs.screens.game import look_button, words_at
from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.places import go_button
from cogs.screens.preferences import OFF, preference_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import Button, Screen, screen
from cogs.screens.text import channel_mention, countdown, escape, lines, mentions, small
from engines.contract import Seat
from tables import timers
from tables.model import AnyTable
from tables.players import people_in
from words import Words

_MOST_PINGED = 8
"""Of a team's members. One vote is enough to keep its game going."""


def _to_ping(table: AnyTable, seats: Iterable[Seat], quiet: Collection[int]) -> list[int]:
    at_seats = (people_in(table.players[seat]) for seat in seats)
    return [
        user_id
        for people in at_seats
        for user_id in [one.id for one in people if not (one.gone or one.id in quiet)][:_MOST_PINGED]
    ]


def reminder_screen(table: AnyTable, presenter: AnyPresenter, quiet: Collection[int]) -> Screen | None:
    """Pings those whose move it is, except the `quiet` ones, who have turned pings off."""
    if not table.live or table.game is None or not table.game.reminded or table.place.private:
        return None
    waiting = _to_ping(table, table.people_waited_for, quiet)
    if not waiting:
        return None
    words = words_at(table, None)
    people = mentions(waiting, words)
    # Translators: The form goes by the number of people addressed.
    reminder = words.plural(
        "⏰ {people}, it's your move in **{game}**.",
        "⏰ {people}, it's your move in **{game}**.",
        len(waiting),
        people=people,
        game=words(presenter.title),
    )
    shown = screen(
        lines(reminder, _clock_lines(table, words)),
        (Button(words("Stop pinging me"), control_id(NO_TABLE, Verb.QUIET)),),
        ping=waiting,
    )
    # A new page makes each reminder a new message, because an edit would notify nobody.
    return replace(shown, page=table.prompt.number)


def turn_dm_screen(
    table: AnyTable, presenter: AnyPresenter, seat: Seat, board_id: int | None
) -> Screen | None:
    """For somebody who has asked to be told of their turns in slow games."""
    if not (table.live and table.started.reminded and seat in table.people_waited_for):
        return None
    words, is_reminder = words_at(table, seat), table.started.reminded_again
    told = words(
        "It's your move in **{game}** in {channel} ({server}).",
        game=words(presenter.title),
        channel=channel_mention(table.place.channel_id),
        server=escape(table.channel.server_name),
    )
    shown = screen(
        lines(f"{'⏰' if is_reminder else '👉'} {told}", _clock_lines(table, words)),
        (go_button(table, words, board_id), Button(words("Stop these DMs"), preference_id("dms", OFF))),
    )
    # A new page makes the reminder a new message, because an edit would notify nobody.
    return replace(shown, page=2 * table.prompt.number + is_reminder)


def _clock_lines(table: AnyTable, words: Words) -> str:
    ends = timers.turn_ends(table)
    return lines(
        # Translators: Discord fills in {when}, as "in 2 minutes".
        small(words("The timer moves for you {when}.", when=countdown(ends))) if ends else "",
        small(words("The game is paused.")) if table.started.pause else "",
    )


def summons_screen(table: AnyTable, presenter: AnyPresenter) -> Screen | None:
    """Calls a night's players to their table. The mention also adds each of them to its thread."""
    if not (table.night and table.live):
        return None
    pinged, words = [player.id for player in table.people], words_at(table, None)
    people = mentions(pinged, words)
    # Translators: The form goes by the number of people addressed.
    text = words.plural(
        "🌙 {people}: this is your table for round {number}, **{game}**.",
        "🌙 {people}: this is your table for round {number}, **{game}**.",
        len(pinged),
        people=people,
        number=table.night.round,
        game=words(presenter.title),
    )
    return screen(text, (Button(words("How to play"), control_id(table.id, Verb.RULES)),), ping=pinged)


def begun_screen(table: AnyTable, presenter: AnyPresenter, quiet: Collection[int]) -> Screen | None:
    """Calls the players into a thread that was made for them. They may have joined from outside it."""
    if not (table.place.opened_from and table.live and table.game) or any(one.moves for one in table.players):
        return None
    pinged, words = _to_ping(table, range(len(table.players)), quiet), words_at(table, None)
    people = mentions(pinged, words)
    # Translators: The form goes by the number of people addressed.
    text = words.plural(
        "🎲 {people}: **{game}** has begun.",
        "🎲 {people}: **{game}** has begun.",
        len(pinged),
        people=people,
        game=words(presenter.title),
    )
    return screen(text, ping=pinged) if pinged else None


def greeting_screen(table: AnyTable, presenter: AnyPresenter, user_id: int) -> Screen | None:
    """A DM to somebody in a lobby. Sending it finds out before the deal whether their DMs are open."""
    seat = table.find_seat(user_id)
    if table.game or not table.live or not table.revision or seat is None or table.team_of(user_id):
        return None
    place, words = table.channel, words_at(table, seat)
    return screen(
        words(
            "You have a seat at **{game}** in {channel} ({server}). What only you may see will come here.",
            game=words(presenter.title),
            channel=channel_mention(place.channel_id),
            server=escape(place.server_name),
        )
    )


def closed_dm_screen(table: AnyTable, presenter: AnyPresenter, closed: Collection[int]) -> Screen | None:
    """Tells those whose DMs are `closed` how to see their secrets in the channel."""
    if not table.live or not closed or presenter.secret is None:
        return None
    pinged, words = sorted(closed), words_at(table, None)
    people, button = mentions(pinged, words), words(presenter.secret)
    if table.game is None:
        # Translators: The form goes by the number of people addressed.
        text = words.plural(
            "📪 {people}, I can't send you DMs. That's fine: the board will have a **{button}** button.",
            "📪 {people}, I can't send you DMs. That's fine: the board will have a **{button}** button.",
            len(pinged),
            people=people,
            button=button,
        )
        how = words("To get DMs too, allow them in this server's Privacy Settings before the deal.")
        return screen(lines(text, small(how)), ping=pinged)
    # Translators: The form goes by the number of people addressed.
    text = words.plural(
        "📪 {people}, I can't send you DMs. That's fine: tap **{button}** for a view here that only you see.",
        "📪 {people}, I can't send you DMs. That's fine: tap **{button}** for a view here that only you see.",
        len(pinged),
        people=people,
        button=button,
    )
    return screen(text, look_button(table, presenter, words), ping=pinged)
