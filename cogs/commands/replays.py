"""Replays of finished games: in private, as a GIF, and as a record."""

import asyncio
from dataclasses import dataclass

from cogs.commands.base import CommandCog
from cogs.interactions.asker import place_of
from cogs.interactions.click import Click, Handlers
from cogs.messages import failures, payload, permissions
from cogs.screens.downloads import gif_screen, record_screen
from cogs.screens.ids import Verb
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import Explained, MissingPermissions
from cogs.screens.replay import Frame, frames_of, replay_screen
from cogs.services import Services
from render.gif import MOST_BYTES, make_gif
from tables.game_record import GameRecord, record_of
from tables.refusals import TableClosed
from words import Words

_REPLAYS_KEPT = 8
_MOST_GIFS_WAITING = 5


@dataclass(frozen=True)
class _Replay:
    presenter: AnyPresenter
    record: GameRecord
    frames: list[Frame]


class ReplayCommands(CommandCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._recent: dict[tuple[str, int, Words], _Replay] = {}
        self._gifs_under_way: set[str] = set()

    @property
    def handlers(self) -> Handlers:
        return {Verb.REPLAY: self._step, Verb.GIF: self._post_gif, Verb.DOWNLOAD: self._download}

    async def _step(self, click: Click) -> None:
        replay, control = await self._replay(click), click.control
        shown = replay_screen(
            control.table, replay.presenter, replay.record, replay.frames, control.prompt, click.words
        )
        await (click.reply.update if control.choice else click.reply.private)(shown)

    async def _download(self, click: Click) -> None:
        _require(click, {permissions.ATTACH})
        record = (await self._replay(click)).record
        await click.reply.private(record_screen(click.control.table, record, click.words))

    async def _post_gif(self, click: Click) -> None:
        _require(click, {permissions.ATTACH, *permissions.TO_POST})
        replay, words = await self._replay(click), click.words
        gif = await self._make_gif(click, replay)
        content = await payload.build(gif_screen(replay.presenter, replay.record, gif, words))
        channel = self._services.client.get_partial_messageable(place_of(click.interaction).channel_id)
        try:
            # With this nonce Discord posts it once, however many tap within a few minutes.
            await channel.send(**content.to_send(), nonce=f"{click.control.table}{channel.id % 10**12}")
        except failures.CALL_FAILED as error:
            cause = failures.describe(error)
            raise Explained(
                words("Discord did not take the GIF ({cause}). Try again.", cause=cause)
            ) from None

    async def _make_gif(self, click: Click, replay: _Replay) -> bytes:
        table_id, words = click.control.table, click.words
        if table_id in self._gifs_under_way or len(self._gifs_under_way) >= _MOST_GIFS_WAITING:
            raise Explained(words("I'm still making a GIF. If yours hasn't come in a minute, tap again."))
        self._gifs_under_way.add(table_id)
        try:
            promise = words("🎞️ I'm making the GIF, and will post it here in a moment.")
            await click.reply.note(promise, fleeting=True)
            pictures = [frame.picture for frame in replay.frames]
            # The interaction's limit counts the clicker's Nitro, which the bot's own post does not have.
            most_bytes = min(click.interaction.filesize_limit, MOST_BYTES)
            gif = await self._services.slow_jobs.run(make_gif, pictures, most_bytes)
        finally:
            self._gifs_under_way.remove(table_id)
        if gif is None:
            raise Explained(
                words("Even a short GIF is over this channel's upload limit. **Download** still works.")
            )
        return gif

    async def _replay(self, click: Click) -> _Replay:
        services, words = self._services, click.words
        table = await services.tables.find(click.control.table)
        if table.live:
            raise Explained(words("That game is not over. Its replay opens at the end."))
        if not table.worth_keeping:
            raise TableClosed
        key = table.id, table.revision, words  # An erasure is a new revision.
        if (replay := self._recent.pop(key, None)) is None:
            presenter = services.presenters[table.engine.key]
            record = record_of(table, await services.store.actions(table.id))
            frames = await asyncio.to_thread(frames_of, record, presenter, table.engine, words)
            replay = _Replay(presenter, record, frames)
        self._recent[key] = replay
        if len(self._recent) > _REPLAYS_KEPT:
            del self._recent[next(iter(self._recent))]
        return replay


def _require(click: Click, needed: set[str]) -> None:
    interaction = click.interaction
    if interaction.guild_id:
        missing = permissions.missing_at(interaction)
        if lacking := tuple(name for name in missing if name in needed):
            raise MissingPermissions(lacking, permissions.invite_link(interaction.client))
