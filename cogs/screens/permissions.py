"""What the bot says about permissions that it lacks. Each is known by its English name in Discord."""

from collections.abc import Sequence

from cogs.screens.screen import GOLD, GREEN, Screen, screen
from cogs.screens.text import heading, lines, small
from words import Words, mark

_COSTS = {
    # Translators: Each permission's name must be the one that Discord's own settings show.
    mark("View Channel"): mark(
        "**{permission}:** no table opens, and a running game pauses. "
        "Allow it and check again: until then Discord denies all the others too."
    ),
    # Translators: The name of a permission in Discord.
    mark("Send Messages"): mark(
        "**{permission}:** no table opens in the channel, and nobody is reminded of their turn."
    ),
    # Translators: The name of a permission in Discord.
    mark("Send Messages in Threads"): mark(
        "**{permission}:** no table opens in a thread, and a game night plays one table at a time."
    ),
    # Translators: The name of a permission in Discord.
    mark("Attach Files"): mark(
        "**{permission}:** boards are text instead of pictures, and there are no GIFs or downloads."
    ),
    # Translators: The name of a permission in Discord.
    mark("Add Reactions"): mark("**{permission}:** Figure is answered by buttons instead of reactions."),
    # Translators: The name of a permission in Discord.
    mark("Read Message History"): mark(
        "**{permission}:** Figure is answered by buttons, since adding a reaction takes this too."
    ),
    # Translators: The name of a permission in Discord.
    mark("Create Public Threads"): mark("**{permission}:** a game night plays one table at a time."),
}


def permission_warning(missing: Sequence[str], words: Words) -> str:
    if not missing:
        return ""
    return words(
        "⚠️ I lack {permissions} in the table's channel. "
        "A moderator can allow it in the channel's permissions.",
        permissions=words.all_of(f"**{name}**" for name in map(words, missing)),
    )


def check_screen(missing: Sequence[str], is_allowed: bool, words: Words) -> Screen:
    """The answer to `/parlour check`. `is_allowed`: the server's settings let tables open here."""
    if missing:
        verdict = lines(
            heading(words("⚠️ I lack these permissions here")),
            *("- " + words(_COSTS[name], permission=words(name)) for name in missing),
            small(words("A moderator can allow them under Edit Channel, then Permissions.")),
        )
    elif is_allowed:
        verdict = heading(words("✅ I have every permission that I use here"))
    else:
        verdict = words("I have every permission that I use here")
    unlisted = lines(
        heading(words("⚠️ No table opens here")), words("This channel is not listed in `/parlour settings`.")
    )
    return screen(
        lines("" if is_allowed else unlisted, verdict), accent=GREEN if is_allowed and not missing else GOLD
    )
