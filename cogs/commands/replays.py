"""Replays of finished games: in private, as a GIF, and as a record."""

import asyncio
from dataclasses import dataclass

from cogs.commands.feature import Feature
from cogs.interactions.click import Click, Handlers
from cogs.messages import failures, payload, permissions
from cogs.screens.ids import Verb
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import Explained, MissingPermissions
from cogs.screens.replay import Frame, frames_of, replay_screen
from cogs.screens.screen import GOLD, Upload, screen
from cogs.screens.text import bold_name, lines, listing, name_key, small
from cogs.services import Services
from render.gif import MOST_BYTES, make_gif
from tables.game_record import GameRecord, record_of
from tables.refusals import TableClosed

_REELS_KEPT = 8
_FILMS_IN_LINE = 5


@dataclass(frozen=True)
class _Reel:
    presenter: AnyPresenter
    record: GameRecord
    frames: list[Frame]


class Replays(Feature):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._reels: dict[tuple[str, int], _Reel] = {}
        self._filming: set[str] = set()

    @property
    def handlers(self) -> Handlers:
        return {Verb.REPLAY: self._step, Verb.GIF: self._film, Verb.DOWNLOAD: self._download}

    async def _step(self, click: Click) -> None:
        reel, control = await self._reel(click), click.control
        shown = replay_screen(control.table, reel.presenter, reel.record, reel.frames, control.prompt)
        await (click.reply.update if control.choice else click.reply.private)(shown)

    async def _download(self, click: Click) -> None:
        _require(click, {permissions.ATTACH})
        record = (await self._reel(click)).record
        name = f"{record.game}-{click.control.table}.json"
        note = f"The whole game, with its seed. `parlour replay {name}` checks and draws it."
        await click.reply.private(screen(note, Upload(name, record.json_bytes())))

    async def _film(self, click: Click) -> None:
        _require(click, {permissions.ATTACH, *permissions.TO_POST})
        reel, table_id, interaction = await self._reel(click), click.control.table, click.interaction
        if table_id in self._filming or len(self._filming) >= _FILMS_IN_LINE:
            raise Explained("I'm still making a GIF. If yours hasn't come in a minute, tap again.")
        self._filming.add(table_id)
        try:
            await click.reply.note("🎞️ I'm making the GIF, and will post it here in a moment.", fleeting=True)
            pictures = [frame.picture for frame in reel.frames]
            # The interaction's limit counts the clicker's Nitro, which the bot's own post does not have.
            most_bytes = min(interaction.filesize_limit, MOST_BYTES)
            data = await self._services.slow_jobs.run(make_gif, pictures, most_bytes)
        finally:
            self._filming.remove(table_id)
        if data is None:
            raise Explained("Even a short GIF is over this channel's upload limit. **Download** still works.")
        names = reel.record.players
        caption = f"🎞️ **{reel.presenter.title}** with {listing(map(bold_name, names))}"
        upload = Upload("replay.gif", data, f"An animated replay of a game of {reel.presenter.title}.")
        content = await payload.build(screen(lines(caption, small(name_key(names))), upload, accent=GOLD))
        channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        try:
            # With this nonce Discord posts it once, however many tap within a few minutes.
            await channel.send(**content.to_send(), nonce=f"{table_id}{channel.id % 10**12}")
        except failures.CALL_FAILED as error:
            raise Explained(
                f"Discord did not take the GIF ({failures.describe(error)}). Try again."
            ) from None

    async def _reel(self, click: Click) -> _Reel:
        table = await self._services.tables.find(click.control.table)
        if table.live:
            raise Explained("That game is not over. Its replay opens at the end.")
        if not table.worth_keeping:
            raise TableClosed
        key = table.id, table.revision  # An erasure is a new revision.
        if (reel := self._reels.pop(key, None)) is None:
            presenter = self._services.presenters[table.engine.key]
            record = record_of(table, await self._services.store.actions(table.id))
            reel = _Reel(
                presenter, record, await asyncio.to_thread(frames_of, record, presenter, table.engine)
            )
        self._reels[key] = reel
        if len(self._reels) > _REELS_KEPT:
            del self._reels[next(iter(self._reels))]
        return reel


def _require(click: Click, needed: set[str]) -> None:
    interaction = click.interaction
    if interaction.guild_id:
        missing = permissions.missing(interaction.app_permissions, interaction.channel)
        if lacking := tuple(name for name in missing if name in needed):
            raise MissingPermissions(lacking)
