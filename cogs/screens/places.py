"""Messages that lead to a table, or ask which one is meant."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import ENTRIES_A_MENU, GREEN, Button, Entry, Menu, Screen, screen
from cogs.screens.text import channel_link, channel_mention, name_at, shown_players
from tables.model import AnyTable
from words import Words, words_for


def link_to(table: AnyTable, board_id: int | None = None) -> str:
    place = table.place
    channel = channel_link(place.guild_id, place.channel_id)
    return f"{channel}/{board_id}" if board_id else channel


def go_button(table: AnyTable, words: Words, board_id: int | None = None) -> Button:
    return Button(words("Go to table"), url=link_to(table, board_id))


def join_button(table: AnyTable, words: Words) -> Button:
    """For a message other than the lobby."""
    return Button(words("Join"), control_id(table.id, Verb.JOIN_FROM_AFAR), ButtonStyle.primary)


def host_name(table: AnyTable, words: Words) -> str:
    return name_at(table, table.host_id, words)


def thread_line_screen(table: AnyTable, presenter: AnyPresenter) -> Screen | None:
    """Stands where the command was typed, while its table plays in a thread."""
    if not (table.live and table.revision):
        return None
    words, thread = words_for(table.language), channel_mention(table.place.channel_id)
    game = words(presenter.title)
    if table.game:
        text = words("🧵 **{game}** is being played in {thread}.", game=game, thread=thread)
    else:
        name = host_name(table, words)
        text = words("🧵 {name} has opened **{game}** in {thread}.", name=name, game=game, thread=thread)
    join = (join_button(table, words),) if table.has_free_seat else ()
    return screen(text, (go_button(table, words), *join))


def open_already_screen(
    table: AnyTable, presenter: AnyPresenter, board_id: int | None, words: Words
) -> Screen:
    game = words(presenter.title)
    if table.openers:
        text = words("The rematch of **{game}** is open already.", game=game)
    else:
        text = words("You have a seat at **{game}** here already.", game=game)
    return screen(text, (go_button(table, words, board_id),))


def joined_screen(table: AnyTable, presenter: AnyPresenter, board_id: int | None, words: Words) -> Screen:
    text = words(
        "You have a seat at **{game}** in {channel}.",
        game=words(presenter.title),
        channel=channel_mention(table.place.channel_id),
    )
    return screen(text, (go_button(table, words, board_id),))


def which_table_screen(
    tables: Sequence[AnyTable], presenters: Mapping[str, AnyPresenter], command: str, words: Words
) -> Screen:
    def entry(table: AnyTable) -> Entry:
        names = words.all_of(player.name for player in shown_players(table.players, words))
        return Entry(words(presenters[table.engine.key].title), table.id, names)

    control = control_id(NO_TABLE, Verb.WHICH_TABLE, f"{command} ")
    return screen(
        words("Which table is `/{command}` for?", command=command),
        Menu(control, words("Choose a table"), tuple(map(entry, tables[:ENTRIES_A_MENU]))),
        accent=GREEN,
    )
