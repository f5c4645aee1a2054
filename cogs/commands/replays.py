"""Replays of finished games: in private, as a GIF, and as a record."""

import asyncio
import json
import logging
from dataclasses import asdict, dataclass
from functools import partial

import discord

from cogs.commands.base import CommandCog
from cogs.interactions.asker import place_of
from cogs.interactions.click import Click, Handlers
from cogs.messages import failures, payload, permissions
from cogs.screens.downloads import gif_screen, record_screen
from cogs.screens.ids import Verb
from cogs.screens.permissions import UPLOADS_LIMITED, permission_warning
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import Explained, MissingPermissions
from cogs.screens.replay import Frame, frames_of, replay_screen
from cogs.services import Services
from engines.contract import Refusal
from render.gif import make_gif
from tables.game_record import GameRecord, record_of
from tables.refusals import TableClosed
from words import Words, words_for
from workers.pool import WorkerFailed

log = logging.getLogger(__name__)

_REPLAYS_KEPT = 8
_MOST_GIFS_WAITING = 5
_GIF = "gif"
_TOO_LARGE = 413


@dataclass(frozen=True)
class _Replay:
    presenter: AnyPresenter
    record: GameRecord
    frames: list[Frame]


@dataclass(frozen=True)
class _GifOrder:
    """These fields are stored."""

    table_id: str
    channel_id: int
    locale: str
    most_bytes: int


class ReplayCommands(CommandCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._recent: dict[tuple[str, int, Words, bool], _Replay] = {}
        self._gifs_under_way: set[str] = set()
        services.stored_jobs.finishers[_GIF] = self._finish_gif

    @property
    def handlers(self) -> Handlers:
        return {Verb.REPLAY: self._step, Verb.GIF: self._promise_gif, Verb.DOWNLOAD: self._download}

    async def _step(self, click: Click) -> None:
        control, words, as_text = click.control, click.words, click.reply.as_text
        replay = await self._replay(control.table, words, as_text)
        shown = replay_screen(
            control.table, replay.presenter, replay.record, replay.frames, control.prompt, words, as_text
        )
        await (click.reply.update if control.choice else click.reply.private)(shown)

    async def _download(self, click: Click) -> None:
        _require(click, {permissions.ATTACH})
        record = (await self._replay(click.control.table, click.words)).record
        await click.reply.private(record_screen(click.control.table, record, click.words))

    async def _promise_gif(self, click: Click) -> None:
        has_bot = place_of(click.interaction).has_bot
        _require(click, {permissions.ATTACH, *permissions.TO_POST} if has_bot else {permissions.ATTACH})
        table_id, interaction, words = click.control.table, click.interaction, click.words
        language = self._services.public_language(click.reply)
        replay = await self._replay(table_id, words_for(language))
        if table_id in self._gifs_under_way or len(self._gifs_under_way) >= _MOST_GIFS_WAITING:
            raise Explained(words("I'm still making a GIF. If yours hasn't come in a minute, tap again."))
        channel_id = place_of(interaction).channel_id
        order = _GifOrder(table_id, channel_id, language, interaction.filesize_limit)
        self._gifs_under_way.add(table_id)
        promise = words("🎞️ I'm making the GIF, and will post it here in a moment.")
        try:
            if not has_bot:  # Only this tap's token can post it, so a restart loses the order.
                await click.reply.note(promise, fleeting=True)
                gif = await self._make_gif(replay, order.most_bytes, words)
                shown = partial(gif_screen, replay.presenter, replay.record, gif)
                await click.reply.publish(shown, language, late=True)
                return
            async with self._services.stored_jobs.doing(_GIF, json.dumps(asdict(order))):
                await click.reply.note(promise, fleeting=True)
                await self._post_gif(order, replay, words)
        finally:
            self._gifs_under_way.remove(table_id)

    async def _finish_gif(self, stored_order: str) -> None:
        order = _GifOrder(**json.loads(stored_order))
        words = words_for(order.locale)
        try:
            await self._post_gif(order, await self._replay(order.table_id, words), words)
        except Refusal as refusal:
            log.warning("The GIF of table %s cannot be posted: %r", order.table_id, refusal)

    async def _post_gif(self, order: _GifOrder, replay: _Replay, words: Words) -> None:
        """`words` are for telling whoever asked that it failed."""
        channel = self._services.client.get_partial_messageable(order.channel_id)
        most_bytes = order.most_bytes
        while True:
            gif = await self._make_gif(replay, most_bytes, words)
            shown = gif_screen(replay.presenter, replay.record, gif, words_for(order.locale))
            content = await payload.build(shown)
            try:
                # With this nonce Discord posts it once, however many tap within a few minutes.
                await channel.send(**content.to_send(), nonce=f"{order.table_id}{channel.id % 10**12}")
                return
            except failures.CALL_FAILED as error:
                if not (isinstance(error, discord.HTTPException) and error.status == _TOO_LARGE):
                    raise _not_taken(error, words) from None
            # The interaction's limit counts the clicker's Nitro, which the bot's own post does not have.
            most_bytes = len(gif) // 2

    async def _make_gif(self, replay: _Replay, most_bytes: int, words: Words) -> bytes:
        pictures = [frame.picture for frame in replay.frames]
        try:
            gif = await self._services.slow_jobs.run(make_gif, pictures, most_bytes)
        except WorkerFailed as error:
            log.warning("A GIF could not be made: %s", error)
            raise Explained(words("I couldn't make the GIF. Try again in a few minutes.")) from None
        if gif is None:
            raise Explained(
                words("Even a short GIF is over this channel's upload limit. **Download** still works.")
            )
        return gif

    async def _replay(self, table_id: str, words: Words, as_text: bool = False) -> _Replay:
        services = self._services
        table = await services.tables.find(table_id)
        if table.live:
            raise Explained(words("That game is not over. Its replay opens at the end."))
        if not table.worth_keeping:
            raise TableClosed
        key = table.id, table.revision, words, as_text  # An erasure is a new revision.
        if (replay := self._recent.pop(key, None)) is None:
            presenter = services.presenters[table.engine.key]
            record = record_of(table, await services.store.actions(table.id))
            frames = await asyncio.to_thread(frames_of, record, presenter, table.engine, words, as_text)
            replay = _Replay(presenter, record, frames)
        self._recent[key] = replay
        if len(self._recent) > _REPLAYS_KEPT:
            del self._recent[next(iter(self._recent))]
        return replay


def _not_taken(error: Exception, words: Words) -> Explained:
    if isinstance(error, discord.HTTPException) and error.code == failures.UPLOADS_LIMITED:
        return Explained(permission_warning([UPLOADS_LIMITED], words))
    cause = failures.describe(error)
    return Explained(words("Discord did not take the GIF ({cause}). Try again.", cause=cause))


def _require(click: Click, needed: set[str]) -> None:
    interaction = click.interaction
    if interaction.guild_id:
        missing = permissions.missing_at(interaction)
        if lacking := tuple(name for name in missing if name in needed):
            raise MissingPermissions(lacking, permissions.invite_link(interaction.client))
