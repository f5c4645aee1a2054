"""What a trial does in its channel, and how it removes all of that again."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, TypeAlias

import discord

from cogs.games.figure.emoji import EMOJI
from cogs.games.registry import GAMES
from cogs.messages import failures, payload
from cogs.screens.screen import GREEN, Screen, screen
from render.picture import Picture
from words import ENGLISH

Step: TypeAlias = Callable[[], Awaitable[str | None]]
"""Gives how Discord differed from what we assume, if it did."""

_REACTIONS = tuple(EMOJI.values())[4:7]
"""The last is a heart with a variation selector, which an address has to carry intact."""
_THREAD_IDLE_MINUTES: Final = 60


class Steps:
    def __init__(self, channel: discord.TextChannel) -> None:
        self._channel = channel
        self._nonce = secrets.token_hex(8)
        """It is also in each message's text, by which one is found whose post got no answer."""
        self._first, self._second, *_ = (game.cover(ENGLISH) for game in GAMES.values())
        self._message: discord.Message
        self._thread: discord.Thread | None = None
        self._in_thread: discord.Message
        self._messages: list[discord.Message] = []
        """Those that are still to be deleted."""
        self._thread_id: int | None = None
        """While a thread may be there."""
        self._is_post_unanswered = False

    def in_order(self) -> dict[str, Step]:
        """Each needs those before it."""
        return {
            "Post with a picture": self._post,
            "Post again with the same nonce": self._repeat_nonce,
            "Edit, keeping the picture": self._keep_picture,
            "Edit, replacing the picture": self._replace_picture,
            "Add three reactions": self._react,
            "Remove a reaction": self._remove_reaction,
            "Make a thread": self._make_thread,
            "Post in the thread": self._post_in_thread,
            "Archive the thread, and edit there": self._edit_in_archived_thread,
            "Delete the post": self._delete,
            "Post with the deleted post's nonce": self._reuse_nonce,
        }

    def _screen(self, step: str, picture: Picture | None = None) -> Screen:
        return screen(f"A trial by `parlour doctor`: {step}.\n-# {self._nonce}", picture, accent=GREEN)

    async def _send(self, shown: Screen, thread: discord.Thread | None = None) -> discord.Message:
        content = await payload.build(shown)
        nonce = self._nonce + ("t" if thread else "")
        self._is_post_unanswered = True
        try:
            message: discord.Message = await (thread or self._channel).send(**content.to_send(), nonce=nonce)
        except discord.HTTPException as error:
            self._is_post_unanswered = failures.may_pass(error)
            raise
        self._is_post_unanswered = False
        if message not in self._messages:
            self._messages.append(message)
        return message

    async def _edit(self, message: discord.Message, shown: Screen, *uploaded: Picture) -> discord.Message:
        return await message.edit(**(await payload.build(shown, uploaded)).to_edit())

    async def _post(self) -> str | None:
        self._message = await self._send(self._screen("a post", self._first))
        return None if _picture_of(self._message) else "the message came back without its picture"

    async def _repeat_nonce(self) -> str | None:
        if await self._send(self._screen("the same nonce")) == self._message:
            return None
        return "it made a second message; we assume that it gives the first one back"

    async def _keep_picture(self) -> str | None:
        before, assumed = _picture_of(self._message), "we assume that an edit without files keeps them"
        try:
            self._message = await self._edit(self._message, self._screen("an edit", self._first), self._first)
        except discord.HTTPException as error:
            if error.code != failures.INVALID_FORM:
                raise
            return f"refused, so Parlour will upload the picture with each edit; {assumed}"
        return None if _picture_of(self._message) == before else f"the picture is gone or changed; {assumed}"

    async def _replace_picture(self) -> str | None:
        before = _picture_of(self._message)
        self._message = await self._edit(self._message, self._screen("a new picture", self._second))
        if _picture_of(self._message) in (None, before):
            return "the message does not show the new picture"
        if len(self._message.attachments) > 1:
            return "the old file stays attached; we assume that the new list replaces it"
        return None

    async def _react(self) -> None:
        for emoji in _REACTIONS:
            await self._message.add_reaction(emoji)

    async def _remove_reaction(self) -> None:
        await self._message.remove_reaction(_REACTIONS[-1], self._message.author)

    async def _make_thread(self) -> None:
        self._thread_id = self._message.id  # A thread has the id of the message that it is made from.
        self._thread = await self._message.create_thread(
            name="Parlour's trial", auto_archive_duration=_THREAD_IDLE_MINUTES
        )

    async def _post_in_thread(self) -> None:
        self._in_thread = await self._send(self._screen("a thread"), self._thread)

    async def _edit_in_archived_thread(self) -> str | None:
        assert self._thread is not None
        await self._thread.edit(archived=True)
        edit = self._edit(self._in_thread, self._screen("an archived thread"))
        return await _expect_refusal(edit, failures.THREAD_ARCHIVED)

    async def _delete(self) -> None:
        await self._message.delete()
        self._messages.remove(self._message)

    async def _reuse_nonce(self) -> str | None:
        return await _expect_refusal(self._send(self._screen("a used nonce")), failures.UNKNOWN_MESSAGE)

    # Cleaning up

    def removals(self) -> list[Callable[[], Awaitable[None]]]:
        """Each is worth trying, though the one before it has failed."""
        return [self._find_unanswered_post, self._delete_messages, self._delete_thread]

    def left_behind(self) -> list[str]:
        """What is still there, and what the host can do about it."""
        left = [f"a message; delete it by hand: {message.jump_url}" for message in self._messages]
        if self._is_post_unanswered:
            left.append(f"perhaps a message whose post got no answer; look in {self._channel.jump_url}")
        if self._thread_id:
            link = f"https://discord.com/channels/{self._channel.guild.id}/{self._thread_id}"
            left.append(f"a thread, which a bot deletes only with Manage Threads; delete it by hand: {link}")
        return left

    async def _find_unanswered_post(self) -> None:
        if self._is_post_unanswered:
            places: list[discord.abc.Messageable] = [self._channel, *filter(None, [self._thread])]
            for place in places:
                async for message in place.history(limit=50):
                    if message not in self._messages and self._is_of_this_trial(message):
                        self._messages.append(message)
            self._is_post_unanswered = False

    def _is_of_this_trial(self, message: discord.Message) -> bool:
        texts = (part.content for part in _parts(message) if isinstance(part, discord.ui.TextDisplay))
        return any(self._nonce in text for text in texts)

    async def _delete_messages(self) -> None:
        for message in list(self._messages):
            with suppress(*failures.CALL_FAILED):
                with suppress(discord.NotFound):
                    await message.delete()
                self._messages.remove(message)

    async def _delete_thread(self) -> None:
        if self._thread_id:
            with suppress(discord.NotFound):
                thread = await self._channel.guild.fetch_channel(self._thread_id)
                assert isinstance(thread, discord.Thread)
                try:
                    await thread.delete()
                except discord.Forbidden:
                    if not thread.archived:  # That takes it off the list of channels.
                        await thread.edit(archived=True)
                    return
            self._thread_id = None


async def _expect_refusal(call: Awaitable[object], code: int) -> str | None:
    assumed = f"we assume that it is refused with code {code}"
    try:
        await call
    except discord.HTTPException as error:
        if failures.may_pass(error):
            raise
        return None if error.code == code else f"{failures.describe(error)}; {assumed}"
    return f"Discord took it; {assumed}"


def _parts(message: discord.Message) -> list[object]:
    return list(discord.ui.LayoutView.from_message(message, timeout=None).walk_children())


def _picture_of(message: discord.Message) -> str | None:
    """Its address, without the signature, which Discord renews."""
    for part in _parts(message):
        if isinstance(part, discord.ui.MediaGallery) and part.items[0].media.url.startswith("https://"):
            return part.items[0].media.url.partition("?")[0]
    return None
