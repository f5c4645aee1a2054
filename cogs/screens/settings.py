"""A server's settings, for those who manage it. Each page fits a phone."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.languages import language_menus
from cogs.screens.lobby import timer_label, timer_menu
from cogs.screens.presenter import AnyPresenter
from cogs.screens.rights import role_names
from cogs.screens.screen import GREEN, Block, Button, ChannelMenu, Entry, Menu, RoleMenu, Screen, rows, screen
from cogs.screens.text import channel_mention, channels, heading, lines, small
from cogs.screens.titles import short_title
from tables.server_settings import ServerSettings
from words import Words, mark

ROUND_MINUTES = (5, 10, 15, 20, 30, 45, 60)
LONGEST_TURN_SECONDS = (0, 90, 5 * 60, 15 * 60, 3600, 8 * 3600, 24 * 3600)
TABLES_A_HOST = (0, 1, 2, 3, 5, 10)
"""In this and the one before, 0 is no limit."""


class Field(StrEnum):
    """What a control sets. Messages already sent hold these values: add to them, never change one."""

    CHANNEL = "channel"
    ALL_CHANNELS = "everywhere"
    GAME_ON = "on"
    GAME_OFF = "off"
    TIMER = "timer"
    ROUND = "round"
    PAGE = "page"
    THREADS = "threads"
    LIST = "list"
    LONGEST_TIMER = "longest"
    TABLES_A_HOST = "tables"
    DESERTERS = "deserters"
    PLAY_ROLE = "players"
    HOST_ROLE = "hosts"
    LOG = "log"
    LANGUAGE = "language"
    DAILY = "daily"
    CHAMPION = "champion"


@dataclass(frozen=True)
class SettingsView:
    settings: ServerSettings
    presenters: Iterable[AnyPresenter]
    channel_id: int | None
    """Where it is read."""
    words: Words


@dataclass(frozen=True)
class Page:
    title: str
    fields: tuple[Field, ...]
    blocks: Callable[[SettingsView], Iterator[Block]]


def setting_id(field: Field, detail: str = "", prompt: int = 0) -> str:
    return control_id(NO_TABLE, Verb.SETTINGS, f"{field}={detail}", prompt)


def settings_screen(view: SettingsView, page: str) -> Screen:
    words = view.words
    pages = tuple(Entry(words(one.title), key, chosen=key == page) for key, one in PAGES.items())
    return screen(
        lines(
            heading(words("Parlour in this server")),
            small(words("A choice applies at once. Games under way are played to the end.")),
        ),
        *PAGES[page].blocks(view),
        words("**More settings**"),
        Menu(setting_id(Field.PAGE), words("More settings"), pages),
        accent=GREEN,
    )


def page_after(field: str, value: str) -> str:
    """The page that answers a control."""
    if field == Field.PAGE and value in PAGES:
        return value
    return next((key for key, page in PAGES.items() if field in page.fields), FIRST_PAGE)


def order_setting(field: str, settings: ServerSettings, words: Words) -> str | None:
    """How a setting that keeps order stands, for its page and for the log. `None` for any other."""
    match field:
        case Field.PLAY_ROLE:
            roles = role_names(settings.play_roles, words)
            return words("**May play:** {roles}", roles=roles) if roles else words("**May play:** everybody")
        case Field.HOST_ROLE if settings.host_roles:
            return words(
                "**May open tables and nights:** {roles}", roles=role_names(settings.host_roles, words)
            )
        case Field.HOST_ROLE:
            return words("**May open tables and nights:** all who may play")
        case Field.LOG if settings.log_channel:
            return words("**Moderators' log:** {channel}", channel=channel_mention(settings.log_channel))
        case Field.LOG:
            return words("**Moderators' log:** none")
        case Field.LONGEST_TIMER:
            return _longest_label(settings.longest_turn_seconds or 0, words)
        case Field.TABLES_A_HOST:
            return _tables_label(settings.tables_a_host or 0, words)
        case Field.DESERTERS:
            return _deserters_label(settings.deserters_wait, words)
    return None


def channel_blocks(
    settings: ServerSettings, words: Words, control: Callable[..., str] = setting_id
) -> Iterator[Block]:
    if settings.channels:
        yield words(
            "**Channels:** {channels}, and their threads", channels=channels(settings.channels, words)
        )
    else:
        yield words("**Channels:** all")
    # The id changes with the list, so that Discord's client forgets the last pick.
    yield ChannelMenu(control(Field.CHANNEL, prompt=len(settings.channels)), words("Add or remove a channel"))
    if settings.channels:
        yield (Button(words("Allow all channels"), control(Field.ALL_CHANNELS)),)


def log_blocks(
    settings: ServerSettings, words: Words, control: Callable[..., str] = setting_id
) -> Iterator[Block]:
    yield lines(
        order_setting(Field.LOG, settings, words),
        small(words("I post there what is done with `/moderate`, and changes of roles and limits.")),
    )
    menu_id = control(Field.LOG, prompt=1 if settings.log_channel else 0)
    yield ChannelMenu(menu_id, words("Choose a channel for the log"), text_only=True)
    if settings.log_channel:
        yield (Button(words("Keep no log"), control(Field.LOG, "0")),)


def _games_page(view: SettingsView) -> Iterator[Block]:
    settings, words = view.settings, view.words
    yield from channel_blocks(settings, words)
    yield lines(words("**Games**"), small(words("The daily puzzle and practice stay on when a game is off.")))
    yield from rows((_game_switch(settings, presenter, words) for presenter in view.presenters), 2)


def language_blocks(
    settings: ServerSettings, words: Words, control: Callable[..., str] = setting_id
) -> Iterator[Block]:
    yield lines(
        words("**Language of tables and nights**"),
        small(words("What only one person reads stays in their own language.")),
    )
    # Translators: In a menu of languages: each table or night speaks that of the person who opened it.
    unchosen = words("Each host's own language")
    yield from language_menus(partial(control, Field.LANGUAGE, ""), settings.language, unchosen, words)


def _timers_page(view: SettingsView) -> Iterator[Block]:
    settings, words = view.settings, view.words
    longest, most = settings.longest_turn_seconds, settings.tables_a_host
    yield words("**Default timers**")
    yield timer_menu(setting_id(Field.TIMER), settings.turn_seconds, words, longest)
    yield _round_menu(settings.round_minutes, words)
    yield words("**Limits**")
    timers = (
        Entry(_longest_label(one, words), str(one), chosen=one == (longest or 0))
        for one in LONGEST_TURN_SECONDS
    )
    yield Menu(setting_id(Field.LONGEST_TIMER), words("Longest turn timer"), tuple(timers))
    counts = (Entry(_tables_label(one, words), str(one), chosen=one == (most or 0)) for one in TABLES_A_HOST)
    yield Menu(setting_id(Field.TABLES_A_HOST), words("Tables that a person may open"), tuple(counts))
    waits = (
        Entry(_deserters_label(one, words), str(one), chosen=one == settings.deserters_wait)
        for one in (True, False)
    )
    # Translators: People who walk off in the middle of a game.
    yield Menu(setting_id(Field.DESERTERS), words("Deserters"), tuple(waits))


def _places_page(view: SettingsView) -> Iterator[Block]:
    settings, words = view.settings, view.words
    threads = (
        Entry(words("When its channel is busy"), str(False), chosen=not settings.always_threads),
        Entry(words("Always"), str(True), chosen=settings.always_threads),
    )
    buttons = []
    if settings.list_channel != view.channel_id:
        buttons.append(Button(words("Put it here"), setting_id(Field.LIST, str(True))))
    if settings.list_channel:
        where = words("It is in {channel}.", channel=channel_mention(settings.list_channel))
        buttons.append(Button(words("Take it away"), setting_id(Field.LIST, str(False))))
    else:
        where = words("One message, which I keep up to date.")
    yield words("**A game gets a thread**")
    yield Menu(setting_id(Field.THREADS), words("A game gets a thread"), threads)
    yield lines(words("**List of open tables**"), small(where))
    yield tuple(buttons)


def _posts_page(view: SettingsView) -> Iterator[Block]:
    settings, words = view.settings, view.words
    if settings.daily_channel:
        daily = words("I post it each day in {channel}.", channel=channel_mention(settings.daily_channel))
    else:
        daily = words("I can post it each day, with how the server did.")
    if not settings.announces_champion:
        champion = words("I don't announce the champion.")
    elif settings.champion_channel:
        champion = words(
            "Each month I announce the champion in {channel}.",
            channel=channel_mention(settings.champion_channel),
        )
    else:
        champion = words("Each month I announce the champion where most games were played.")
    for field, title, state, channel_id, is_on in (
        (Field.DAILY, words("**Daily puzzle**"), daily, settings.daily_channel, bool(settings.daily_channel)),
        (
            Field.CHAMPION,
            words("**Season champion**"),
            champion,
            settings.champion_channel,
            settings.announces_champion,
        ),
    ):
        # Translators: A button that chooses this channel for a regular post.
        here = (Button(words("Post it here"), setting_id(field, str(True))),)
        off = (Button(words("Don't post it"), setting_id(field, str(False))),)
        yield lines(title, small(state))
        yield here * (channel_id != view.channel_id) + off * is_on


def _roles_page(view: SettingsView) -> Iterator[Block]:
    settings, words = view.settings, view.words
    for field, roles, placeholder in (
        (Field.PLAY_ROLE, settings.play_roles, words("Roles that may play")),
        (Field.HOST_ROLE, settings.host_roles, words("Roles that may host")),
    ):
        yield lines(order_setting(field, settings, words))
        yield RoleMenu(setting_id(field, prompt=len(roles)), placeholder)
    yield small(words("Pick a role to add it, and again to remove it. Moderators need none."))


FIRST_PAGE = "games"
PAGES = {
    FIRST_PAGE: Page(
        mark("Channels and games"),
        (Field.CHANNEL, Field.ALL_CHANNELS, Field.GAME_ON, Field.GAME_OFF),
        _games_page,
    ),
    "language": Page(
        mark("Language"), (Field.LANGUAGE,), lambda view: language_blocks(view.settings, view.words)
    ),
    "timers": Page(
        mark("Timers and limits"),
        (Field.TIMER, Field.ROUND, Field.LONGEST_TIMER, Field.TABLES_A_HOST, Field.DESERTERS),
        _timers_page,
    ),
    "places": Page(mark("Threads and open tables"), (Field.THREADS, Field.LIST), _places_page),
    "posts": Page(mark("Daily puzzle and seasons"), (Field.DAILY, Field.CHAMPION), _posts_page),
    "roles": Page(mark("Roles"), (Field.PLAY_ROLE, Field.HOST_ROLE), _roles_page),
    "log": Page(mark("Moderators' log"), (Field.LOG,), lambda view: log_blocks(view.settings, view.words)),
}


def _longest_label(seconds: int, words: Words) -> str:
    if not seconds:
        return words("Any turn timer, or none")
    # Translators: {timer} reads "5 minutes a turn".
    return words("At most {timer}", timer=timer_label(seconds, words))


def _tables_label(most: int, words: Words) -> str:
    if not most:
        return words("No limit on a person's tables")
    return words.plural("A person may open {n} table", "A person may open {n} tables", most)


def _deserters_label(wait: bool, words: Words) -> str:
    return words("Frequent deserters wait") if wait else words("Deserters never wait")


def _game_switch(settings: ServerSettings, presenter: AnyPresenter, words: Words) -> Button:
    key, title = presenter.engine.key, short_title(presenter, words)
    if key in settings.games_off:
        return Button(words("{game}: off", game=title), setting_id(Field.GAME_ON, key))
    return Button(words("{game}: on", game=title), setting_id(Field.GAME_OFF, key), ButtonStyle.success)


def _round_menu(chosen: int, words: Words) -> Menu:
    entries = tuple(
        Entry(
            words.plural("Game night: {n} minute a round", "Game night: {n} minutes a round", minutes),
            str(minutes),
            chosen=minutes == chosen,
        )
        for minutes in ROUND_MINUTES
    )
    return Menu(setting_id(Field.ROUND), words("Length of a round"), entries)
