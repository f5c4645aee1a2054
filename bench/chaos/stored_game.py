"""One game as the store tells it, replayed move by move, against what was tapped and what was shown."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bench.chaos.promises import BrokenPromise, Promise
from bench.content import Content
from cogs.games.registry import GAMES
from cogs.screens.game import board_screen, dm_screen, private_screen, scene_of
from cogs.screens.ids import ControlId, Verb
from cogs.screens.presenter import Draft, Extras, Play
from cogs.screens.votes import vote_id
from db.store import ActionRow, Store
from engines.contract import Refusal, Seat
from engines.log import TAKE_BACK, Move
from tables import play, votes
from tables.model import AnyTable, Game, Motion, MotionKind, Vote
from tables.players import Computer, Person

_TIME = re.compile(r"<t:[^>]*>")


class StoredGame:
    def __init__(self, store: Store, stored: AnyTable) -> None:
        self._store = store
        self._presenter = GAMES[stored.engine.key]
        game = stored.started
        deal = Game(game.seed, game.first, stored.engine.start(stored.setup), game.origin)
        players = tuple(
            replace(player, moves=0, missed_turns=0, voted_out=False) for player in stored.players
        )
        self.tables = [replace(stored, game=deal, players=players, ending=None)]
        """After the deal, and after each stored move."""
        self._log: list[ActionRow] = []
        self._taps: Counter[tuple[Seat, int, str]] = Counter()
        """Seat, prompt and action of each tap that no stored move has used up."""
        self._drafts: defaultdict[tuple[Seat | None, int], set[str]] = defaultdict(set)
        self._asked_back: set[tuple[Seat, int]] = set()
        """Each seat that has asked to take back, with the count of take-backs that its control held."""
        self._agreed: set[tuple[Seat, str]] = set()
        """Each seat that has tapped Yes, with the choice of that control."""
        self._reading = asyncio.Lock()

    @property
    def table(self) -> AnyTable:
        return self.tables[-1]

    def note_tap(self, seat: Seat, control: ControlId) -> None:
        if control.verb is Verb.MOVE:
            self._taps[seat, control.prompt, control.choice] += 1
            return
        if control.verb is Verb.TAKE_BACK:
            self._asked_back.add((seat, control.prompt))
            return
        if control.verb is Verb.VOTE:
            self._agreed.add((seat, control.choice))
            return
        for table in self.tables[::-1]:
            if table.prompt.number < control.prompt:
                break
            with suppress(Refusal):
                match self._presenter.pick(scene_of(table, seat), control.choice):
                    case Play(text):
                        self._taps[seat, control.prompt, text] += 1
                        return
                    case Draft(text, private):
                        for viewer in (seat,) if private else (seat, None):
                            self._drafts[viewer, control.prompt].add(text)

    async def catch_up(self) -> None:
        async with self._reading:
            log = await self._store.actions(self.table.id)
            if log[: len(self._log)] != self._log:
                raise self._breach(Promise.NOT_LOST, f"the first {len(self._log)} stored moves have changed")
            for row in log[len(self._log) :]:
                self._account_for(row)
                table = play.apply_move(self.table, Move(row.seat, row.text, row.at, row.by_timer))
                if row.seat is not None and isinstance(player := table.players[row.seat], Person):
                    table = table.with_player(row.seat, moves=player.moves + 1)
                self.tables.append(replace(table, unsaved_moves=()))
                self._log.append(row)

    def _account_for(self, row: ActionRow) -> None:
        if row.seat is None or isinstance(self.table.players[row.seat], Computer):
            return
        if row.by_timer:
            raise self._breach(Promise.NOT_STUCK, "the timer moved for somebody who kept trying to")
        if row.text == TAKE_BACK:
            self._account_for_take_back(row.seat, row.number)
            return
        tap = (row.seat, self.table.prompt.number, row.text)
        if not self._taps[tap]:
            raise self._breach(Promise.NOT_DOUBLED, f"move {row.number} is stored, but no tap is left for it")
        self._taps[tap] -= 1

    def _account_for_take_back(self, seat: Seat, number: int) -> None:
        table, motion = self.table, Motion(MotionKind.TAKE_BACK, seat)
        yes = vote_id(table, motion).rpartition(":")[2]
        others = {table.seat_of(voter.id) for voter in votes.voters(table, motion)} - {seat}
        was_asked = (seat, table.started.take_backs) in self._asked_back
        if not (was_asked and all((other, yes) in self._agreed for other in others)):
            raise self._breach(Promise.NOT_DOUBLED, f"move {number} is a take-back that not all agreed to")

    async def check_shown(self, content: Content, user_id: int | None) -> None:
        """It must be the viewer's own view of a position that is stored by now. `None` is the channel."""
        viewer = None if user_id is None else self.table.find_seat(user_id)
        if self._is_view(content, viewer, self.tables[-1:]):
            return
        await self.catch_up()
        if self._is_view(content, viewer, self.tables):
            return
        who = "the channel" if viewer is None else f"seat {viewer}"
        for seat in range(len(self.table.players)):
            if self._is_view(content, seat, self.tables):
                raise self._breach(Promise.SECRET, f"{who} got the view of seat {seat}")
        raise self._breach(Promise.NOT_LOST, f"{who} saw what the store does not hold: {content.text!r}")

    def _is_view(self, content: Content, viewer: Seat | None, tables: list[AnyTable]) -> bool:
        shown = (voted for table in reversed(tables) for voted in self._with_votes(table))
        return any(_says(content, view) for table in shown for view in self._views(table, viewer))

    def _with_votes(self, table: AnyTable) -> Iterator[AnyTable]:
        """The table, and each stage of a vote on a take-back that was asked for. The log holds no votes."""
        yield table
        if not table.place.has_bot:  # Nor does it hold the pause that waits for a token.
            yield play.wait_for_tap(table, table.started.origin)
        for seat, so_far in self._asked_back:
            if so_far == table.started.take_backs:
                motion = Motion(MotionKind.TAKE_BACK, seat)
                cast = tuple(Vote(voter.id, motion) for voter in votes.voters(table, motion))
                yield from (table.with_game(votes=cast[:count]) for count in range(1, len(cast)))

    def _views(self, table: AnyTable, viewer: Seat | None) -> Iterator[Content]:
        bot_takes_part = table.place.has_bot and not table.place.private
        for draft in ("", *self._drafts.get((viewer, table.prompt.number), ())):
            extras = Extras(draft=draft, may_react=bot_takes_part)
            if viewer is None:
                yield Content.of_screen(board_screen(table, self._presenter, extras))
                continue
            yield Content.of_screen(private_screen(table, self._presenter, viewer, extras))
            if bot_takes_part:
                yield Content.of_screen(dm_screen(table, self._presenter, viewer, extras))

    def _breach(self, promise: Promise, details: str) -> BrokenPromise:
        return BrokenPromise(promise, f"{self._presenter.title} at table {self.table.id}: {details}.")


def _says(shown: Content, view: Content) -> bool:
    """A message may add lines, such as a warning, and its clocks move with each outage."""
    if shown.alts != view.alts or shown.offers(Verb.MOVE, Verb.PICK) != view.offers(Verb.MOVE, Verb.PICK):
        return False
    return set(_TIME.sub("", view.text).splitlines()) <= set(_TIME.sub("", shown.text).splitlines())
