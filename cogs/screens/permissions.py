"""What the bot says about what it lacks in a channel. A permission is known by its English name."""

from collections.abc import Sequence

from cogs.screens.screen import GOLD, GREEN, Screen, screen
from cogs.screens.text import channel_mention, heading, lines, small
from words import Words, mark

# Obstacles that are no permission.
NO_BOT_USER, NOT_IN_THREAD = "bot user", "private thread"
THREAD_LOCKED, UPLOADS_LIMITED = "locked thread", "limited uploads"

_OBSTACLES = {
    NO_BOT_USER: mark(
        "⚠️ This server has my commands but not me, so I cannot run a table. "
        "Somebody with Manage Server can [add me]({invitation})."
    ),
    NOT_IN_THREAD: mark("⚠️ I am not in this private thread. Mention me in it, then try again."),
    THREAD_LOCKED: mark("🔒 The table's thread is locked. A moderator can unlock it."),
    UPLOADS_LIMITED: mark(
        "⚠️ Discord has limited uploads in this server, so I show text instead of pictures and files. "
        "No permission changes that. The server's owner can ask Discord's support."
    ),
}
_COSTS = {
    # Translators: The name of a permission in Discord.
    mark("Connect"): mark("**{permission}:** no table opens in a voice channel's chat."),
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
    mark("Create Public Threads"): mark(
        "**{permission}:** games share the channel, and a game night plays one table at a time."
    ),
    # Translators: The name of a permission in Discord.
    mark("Create Events"): mark(
        "**{permission}:** a scheduled night is not among the server's events. Allow it for my role."
    ),
}


def permission_warning(missing: Sequence[str], words: Words, invitation: str = "") -> str:
    """`invitation` is the link that adds the bot to a server."""
    obstacles = [words(_OBSTACLES[name], invitation=invitation) for name in missing if name in _OBSTACLES]
    names = [words(name) for name in missing if name not in _OBSTACLES]
    if not names:
        return " ".join(obstacles)
    lacking = words(
        "⚠️ I lack {permissions} in the table's channel. "
        "A moderator can allow it in the channel's permissions.",
        permissions=words.all_of(f"**{name}**" for name in names),
    )
    return " ".join([*obstacles, lacking])


def permission_costs(missing: Sequence[str], words: Words) -> str:
    if any(name in _OBSTACLES for name in missing):
        return permission_warning(missing, words)
    return lines(
        *("- " + words(_COSTS[name], permission=words(name)) for name in missing),
        small(words("A moderator can allow them under Edit Channel, then Permissions.")),
    )


def cannot_post_in(channel_id: int, words: Words) -> str:
    channel = channel_mention(channel_id)
    return words(
        "⚠️ I can't post in {channel}. Allow me **View Channel** and **Send Messages** there.",
        channel=channel,
    )


def check_screen(missing: Sequence[str], is_allowed: bool, words: Words, invitation: str = "") -> Screen:
    """The answer to `/parlour check`. `is_allowed`: the server's settings let tables open here."""
    if any(name in _OBSTACLES for name in missing):
        verdict = permission_warning(missing, words, invitation)
    elif missing:
        verdict = lines(
            heading(words("⚠️ I lack these permissions here")),
            permission_costs(missing, words),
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
