"""Reviews of finished games, and practice from their turning points."""

import asyncio
from dataclasses import dataclass
from typing import Any

from cogs.commands.base import CommandCog
from cogs.interactions.asker import person_of, place_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.opening import replace_practice
from cogs.messages.token_message import TokenMessage
from cogs.screens.ids import Verb
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.review import (
    IN_PLACE,
    Reviewed,
    chances_screen,
    progress_screen,
    summary_screen,
    turning_point_screen,
)
from cogs.screens.screen import Screen
from cogs.screens.text import shown_players
from cogs.services import Services
from db.reviews import ReviewRows
from engines.log import Move
from engines.review import decisions_of
from tables import puzzles
from tables.game_record import record_of, states_of
from tables.model import AnyTable
from tables.refusals import TableClosed
from tables.reviews import Reviews, TooManyReviews


@dataclass
class _Answer:
    """One private message, which shows the progress and then the review."""

    click: Click
    message: TokenMessage | None = None

    async def show(self, shown: Screen) -> None:
        reply = self.click.reply
        if self.message:
            await reply.revise(self.message, shown)
        else:
            self.message = await (reply.update if self.click.choice == IN_PLACE else reply.private)(shown)


class ReviewCommands(CommandCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._reviews = Reviews(ReviewRows(services.store.database), services.clock)

    @property
    def handlers(self) -> Handlers:
        return {Verb.REVIEW: self._review, Verb.TRY_IT: self._try_it}

    async def _review(self, click: Click) -> None:
        table, states = await self._ended_game(click)
        engine, words, answer = table.engine, click.words, _Answer(click)
        presenter = self._services.presenters[engine.key]
        if presenter.reviewer is None:
            views, players = [engine.view(state, None) for _, state in states], table.players
            picture = presenter.summary(views, shown_players(players, words), words)
            if picture is None:
                raise _nothing_to_review(click)
            await answer.show(summary_screen(table, picture, words))
            return
        if not (decisions := decisions_of(engine, states)):
            raise _nothing_to_review(click)
        try:
            review = await self._reviews.of(
                table.id,
                engine,
                presenter.reviewer,
                decisions,
                lambda stages_done: answer.show(progress_screen(table, stages_done, words)),
            )
        except TooManyReviews:
            busy = words("I have too many games to review just now. Tap again in a few minutes.")
            raise Explained(busy) from None
        reader = table.find_seat(click.user_id)
        shown = Reviewed(table, presenter, decisions, review, reader, words, click.reply.as_text)
        chosen = [one for one in shown.turning_points if one.number == click.control.prompt]
        await answer.show(turning_point_screen(shown, chosen[0]) if chosen else chances_screen(shown))

    async def _try_it(self, click: Click) -> None:
        table, states = await self._ended_game(click)
        chosen = [one for one in decisions_of(table.engine, states) if one.number == click.control.prompt]
        if not chosen or table.engine.real_time:
            raise UnknownControl
        place, person = place_of(click.interaction), person_of(click.interaction)
        practice = puzzles.from_review(table, chosen[0], place, person, self._services.clock.now())
        await replace_practice(self._services, practice, click.reply)

    async def _ended_game(self, click: Click) -> tuple[AnyTable, list[tuple[Move | None, Any]]]:
        table = await self._services.tables.find(click.control.table)
        if table.live:
            raise Explained(click.words("That game is not over. Its review opens at the end."))
        if not table.worth_keeping:
            raise TableClosed
        record = record_of(table, await self._services.store.actions(table.id))
        return table, await asyncio.to_thread(lambda: list(states_of(record, table.engine)))


def _nothing_to_review(click: Click) -> Explained:
    return Explained(click.words("This game has no moves that I could review. **Replay** shows it."))
