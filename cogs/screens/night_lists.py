"""What a game night's one message has no room for: who plays where, and each guest's own place."""

import math
from collections.abc import Collection, Iterable
from functools import lru_cache

from cogs.screens.night_ids import NightRequest, night_control
from cogs.screens.screen import GREEN, Button, Screen, screen
from cogs.screens.text import bold_name, heading, lines, shown_players, small
from render.kit.names import shortened
from tables.night.model import Guest, Night
from tables.night.rounds import Match
from words import Words

_GUESTS_A_PAGE = 24
_TABLES_A_PAGE = 8
_NEIGHBOURS = 3
"""Lines above and below the reader's own."""


@lru_cache(maxsize=64)
def guest_names(guests: tuple[Guest, ...], words: Words) -> tuple[str, ...]:
    return tuple(player.name for player in shown_players([guest.player for guest in guests], words))


def match_names(night: Night, match: Match, words: Words) -> list[str]:
    names = guest_names(night.guests, words)
    return [shortened(names[position]) for position in match.guests]


def match_lines(night: Night, matches: Iterable[Match], opened: Collection[str], words: Words) -> str:
    """`opened` has the ids of the tables that have opened."""
    return lines(*(_match_line(night, match, match.table_id in opened, words) for match in matches))


def tables_screen(night: Night, opened: Collection[str], user_id: int, page: int, words: Words) -> Screen:
    """The reader's own table while it is to be played, then those that can be watched, then the rest."""
    if not night.matches:
        return screen(words("No round is being played now."), accent=GREEN)
    reader = night.find_guest(user_id)
    matches = sorted(
        night.matches,
        key=lambda one: (one.points is not None, reader not in one.guests, one.table_id not in opened),
    )
    a_page = max(1, min(_TABLES_A_PAGE, _GUESTS_A_PAGE // max(len(one.guests) for one in matches)))
    pages = math.ceil(len(matches) / a_page)
    page %= pages
    # Translators: A button that leads on to the next page of a list. {page} is the one that is showing.
    label = words("More tables ({page}/{pages})", page=page + 1, pages=pages)
    return screen(
        lines(
            match_lines(night, matches[page * a_page :][:a_page], opened, words),
            small(words("Tap a table to watch it.")),
        ),
        (Button(label, night_control(night, NightRequest.TABLES, str(page + 1))),) if pages > 1 else None,
        accent=GREEN,
    )


def place_screen(night: Night, user_id: int, words: Words) -> Screen:
    """The reader's line of the scoreboard, among its neighbours."""
    scoreboard = night.scoreboard()
    names = guest_names(night.guests, words)
    reader = night.find_guest(user_id)
    own = next((at for at, line in enumerate(scoreboard) if line.guest == reader), None)
    if own is None:
        return screen(words("You have no place on this night's scoreboard."), accent=GREEN)
    if not any(one.counts for one in (*night.rounds, *night.crowd_rounds)):
        return screen(words("You're in. Nobody has scored yet."), accent=GREEN)
    near = scoreboard[max(0, own - _NEIGHBOURS) : own + _NEIGHBOURS + 1]
    title = words.plural(
        "Your place: {rank} of {n}", "Your place: {rank} of {n}", len(scoreboard), rank=scoreboard[own].rank
    )
    listed = (
        f"{'👉' if line.guest == reader else '▫️'} {line.rank} · {bold_name(names[line.guest])} · {line.total}"
        for line in near
    )
    return screen(lines(heading(title), *listed), accent=GREEN)


def _match_line(night: Night, match: Match, is_open: bool, words: Words) -> str:
    players = words.listed(map(bold_name, match_names(night, match, words)))
    if len(match.guests) == 1 and night.rules.game:
        # Translators: in a cup, a player who has no opponent in this round, and scores as for a win.
        return words("☕ {name} gets a free win.", name=players)
    if len(match.guests) == 1:
        players = words("{name} and a computer", name=players)
    if match.points == ():
        return words("Not played, so no points: {players}", players=players)
    if match.points is not None:
        return f"✅ {players}"
    if is_open:
        return f"🎲 <#{match.channel_id}> {players}"
    # Translators: These players' table opens when another has finished.
    return words("⏸️ Waiting: {players}", players=players)
