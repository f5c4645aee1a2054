"""Small pieces of message text."""

import re
from collections.abc import Iterable, Sequence

from render.kit.names import ShownPlayer, drawable, plain_name, shortened, told_apart
from tables.clock import SECOND
from tables.model import AnyTable
from tables.players import Computer, Player
from words import Words, mark

_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#@:/-]|(?<=\d)\.")
_CONTROLS = "\u202a-\u202e\u2066-\u2069"
_ISOLATED_OR_CONTROL = re.compile(f"(?P<isolated>\u2068[^{_CONTROLS}]*\u2069)|[{_CONTROLS}]")
"""An isolated name keeps its marks, since they stop it from turning its sentence around."""
_WORDED_NAMES = (
    # Translators: Stands for the name of somebody whose data was erased.
    mark("Former player"),
    # Translators: Stands for a name that a moderator has hidden.
    mark("Hidden name"),
    # Translators: A team's name, in the singular. Keep it short, and begin each team with another letter.
    mark("Fox Team"),
    # Translators: A team's name, like "Fox Team".
    mark("Owl Team"),
    # Translators: A team's name, like "Fox Team".
    mark("Bee Team"),
    # Translators: A team's name, like "Fox Team".
    mark("Cat Team"),
    # Translators: A team's name, like "Fox Team".
    mark("Yak Team"),
)
"""The names that `tables/players.py` stores in English."""


def escape(text: str) -> str:
    """Makes Discord show somebody's text literally, not as markdown, a mention, a link or an emoji code."""
    text = _ISOLATED_OR_CONTROL.sub(lambda match: match["isolated"] or "", text)
    text = _MARKUP.sub(lambda match: f"\\{match[0]}", text)
    # Discord looks for these two before it reads backslashes.
    return re.sub("@(?=everyone|here)", "@\u200b", text)


def bold_name(name: str) -> str:
    return f"**{escape(plain_name(name))}**"


def listed_name(name: str) -> str:
    """One of many in a message: cut short, and not in bold."""
    return escape(plain_name(shortened(name)))


def shown_names(stored: Sequence[str], words: Words) -> tuple[str, ...]:
    return told_apart([words(name) if name in _WORDED_NAMES else name for name in stored], words)


def shown_name(stored: str, words: Words) -> str:
    return shown_names([stored], words)[0]


def shown_players(players: Sequence[Player], words: Words) -> tuple[ShownPlayer, ...]:
    """All of a table or a night at once, since what one is called depends on the others."""
    names = shown_names([player.name for player in players], words)
    return tuple(
        ShownPlayer(name, player.level if isinstance(player, Computer) else None)
        for name, player in zip(names, players, strict=True)
    )


def name_at(table: AnyTable, user_id: int, words: Words) -> str:
    """Of somebody at a table, in bold. A member of a team goes by their own name."""
    if table.team_of(user_id):
        return bold_name(shown_name(table.person(user_id).name, words))
    return bold_name(shown_players(table.players, words)[table.seat_of(user_id)].name)


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def role_mention(role_id: int) -> str:
    return f"<@&{role_id}>"


def channel_mention(channel_id: int) -> str:
    return f"<#{channel_id}>"


def channel_link(guild_id: int | None, channel_id: int) -> str:
    return f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"


def mentions(user_ids: Iterable[int], words: Words) -> str:
    return words.all_of(map(mention, user_ids))


def channels(channel_ids: Iterable[int], words: Words) -> str:
    return words.listed(map(channel_mention, channel_ids))


def name_key(names: Sequence[str], words: Words, short: bool = False) -> str:
    """Says whose name each label such as "Player 2" stands for, where a picture cannot draw the name."""
    drawn = drawable([ShownPlayer(name) for name in names], words)
    return " · ".join(
        # Translators: {label} is "Player 2", which a picture shows in place of {name}.
        words("{label} is {name}", label=player.name, name=bold_name(shortened(name) if short else name))
        for name, player in zip(names, drawn, strict=True)
        if player.labelled and player.name != name
    )


def countdown(moment: int) -> str:
    """A time such as "in 2 minutes", which Discord words for each reader and keeps up to date."""
    return f"<t:{moment // SECOND}:R>"


def day_and_time(moment: int) -> str:
    """Discord shows it in each reader's own time zone."""
    return f"<t:{moment // SECOND}:F>"


def time_of_day(moment: int) -> str:
    return f"<t:{moment // SECOND}:t>"


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def padded(text: str, count: int) -> str:
    """At least so many lines. Discord drops an empty one at an end, so each holds a space of no width."""
    given = text.splitlines()
    return "\n".join([*given, *["\u200b"] * (count - len(given))])


def heading(text: str, level: int = 3) -> str:
    return f"{'#' * level} {text}"


def small(text: str) -> str:
    return f"-# {text}" if text else ""
