"""Lists of tables: a person's answer to `/games`, and a server's message of its open tables."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.places import go_button, host_name, join_button
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Block, Button, Screen, screen
from cogs.screens.text import channel_mention, heading, lines, small
from tables.model import AnyTable
from words import Words

TABLES_A_PAGE = 3
"""More would not fit a phone."""


def waits_for(table: AnyTable, user_id: int) -> bool:
    if table.game is None:
        return user_id == table.host_id and len(table.players) in table.engine.seat_counts(table.options)
    return table.running and table.find_seat(user_id) in table.people_waited_for


def my_games_screen(
    own: Sequence[AnyTable],
    lobbies: Sequence[AnyTable],
    presenters: Mapping[str, AnyPresenter],
    user_id: int,
    guild_id: int | None,
    page: int,
    words: Words,
) -> Screen:
    """`lobbies` are other people's, in the server where the list is read."""
    listed = [*sorted(own, key=lambda table: (not waits_for(table, user_id), -table.touched_at)), *lobbies]
    if not listed:
        return screen(words("You have no game going, and I see no lobby to join. `/play` opens one."))
    last_page = (len(listed) - 1) // TABLES_A_PAGE
    page = min(page, last_page)
    blocks: list[Block] = []
    for position in range(page * TABLES_A_PAGE, min(len(listed), (page + 1) * TABLES_A_PAGE)):
        table, is_own = listed[position], position < len(own)
        title = heading(words("Your games") if is_own else words("Open tables"))
        title = title if position in (page * TABLES_A_PAGE, len(own)) else ""
        if is_own:
            state = _own_state(table, user_id, guild_id, words)
            buttons: tuple[Button, ...] = (_way_there(table, guild_id, words),)
        elif table.challenge:
            state = words("⚔️ {name} challenges you", name=host_name(table, words))
            buttons = (go_button(table, words),)
        else:
            state, buttons = _lobby_state(table, words), (join_button(table, words), go_button(table, words))
        blocks += [lines(title, _entry(table, presenters, state, words)), buttons]
    pages = (
        Button(words("Back"), _page_id(max(0, page - 1), "back"), enabled=page > 0),
        Button(words("Next"), _page_id(page + 1, "next"), enabled=page < last_page),
    )
    return screen(*blocks, pages if last_page else None, accent=GREEN)


def open_tables_screen(
    lobbies: Sequence[AnyTable], games: int, presenters: Mapping[str, AnyPresenter], words: Words
) -> Screen:
    """`games` counts those under way."""
    blocks: list[Block] = []
    for table in lobbies[:TABLES_A_PAGE]:
        entry = _entry(table, presenters, _lobby_state(table, words), words)
        blocks += [entry, (join_button(table, words), go_button(table, words))]
    hidden = len(lobbies[TABLES_A_PAGE:])
    more = words.plural("{n} more is in `/games`.", "{n} more are in `/games`.", hidden) if hidden else ""
    under_way = words.plural("{n} game is under way.", "{n} games are under way.", games) if games else ""
    nobody = "" if lobbies else words("No table has a free seat. `/play` opens one.")
    top = lines(heading(words("Open tables")), nobody)
    return screen(top, *blocks, lines(small(more), small(under_way)), accent=GREEN)


def _page_id(page: int, direction: str) -> str:
    return control_id(NO_TABLE, Verb.MY_GAMES, direction, page)


def _entry(table: AnyTable, presenters: Mapping[str, AnyPresenter], state: str, words: Words) -> str:
    title = words(presenters[table.engine.key].title)
    # Translators: Where a game is played, in a list. It stands in place of a channel's name.
    where = channel_mention(table.place.channel_id) if table.place.guild_id else words("in a DM")
    return lines(f"**{title}** · {where}", small(state))


def _lobby_state(table: AnyTable, words: Words) -> str:
    free = table.engine.seat_counts(table.options)[-1] - len(table.players)
    name = host_name(table, words)
    if table.teams:
        # Translators: {name} is the host of a lobby.
        return words("{name} is gathering teams", name=name)
    # Translators: {name} is the host of a lobby.
    return words.plural("{name} has {n} free seat", "{name} has {n} free seats", free, name=name)


def _own_state(table: AnyTable, user_id: int, guild_id: int | None, words: Words) -> str:
    if table.place.private and table.place.guild_id != guild_id:
        return words("Type `/board` there to go on")
    if table.challenge:
        return words("Waiting for the others")
    if table.game is None:
        return words("👉 Ready for you to start") if waits_for(table, user_id) else words("In the lobby")
    if waits_for(table, user_id):
        return words("👉 Your move")
    if table.players[table.seat_of(user_id)].away:
        return words("🤖 A computer holds your seat")
    return words("Waiting for the others") if table.running else words("⏸️ Paused")


def _way_there(table: AnyTable, guild_id: int | None, words: Words) -> Button:
    """No link leads to a private message, so a private game is shown anew, in its own server."""
    if table.place.private and table.place.guild_id == guild_id:
        return Button(words("Play on"), control_id(table.id, Verb.LOOK), ButtonStyle.primary)
    return go_button(table, words)
