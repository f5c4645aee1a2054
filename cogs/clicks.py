"""Buttons and menus: which table, which seat, which action.

Clicks are routed by id from the raw event. discord.py's `DynamicItem` would
drop a click whose id has left the message, and that click is owed an answer.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, cast

import discord
from discord.ext import commands

from cogs.delivery.own_view import PrivateView
from cogs.delivery.permissions import is_moderator
from cogs.delivery.reply import Reply
from cogs.delivery.stage import Stage
from cogs.delivery.surface import Surface
from cogs.screens import menus
from cogs.screens.face import Play
from cogs.screens.game import board_screen, dm_screen, private_screen, scene_of
from cogs.screens.ids import ControlId, Verb, control_id
from cogs.screens.lobby import NO_TIMER, options_screen
from cogs.screens.menus import Order
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.screen import Button, screen
from cogs.venue import Venue, player_of
from engines.computer import Level
from engines.contract import IllegalAction, NotYourTurn, Refusal, Seat
from tables import lobby, play
from tables.model import AnyTable
from tables.refusals import BadOption, TableClosed

_ONLY_ON_BOARDS_AND_VIEWS = (
    Verb.JOIN,
    Verb.LEAVE,
    Verb.START,
    Verb.MOVE,
    Verb.PICK,
    Verb.REFRESH,
    Verb.RESUME,
    Verb.MORE,
)


@dataclass(frozen=True)
class Click:
    reply: Reply
    control: ControlId
    value: str
    """What was picked in a menu."""

    @property
    def interaction(self) -> discord.Interaction:
        return self.reply.interaction

    @property
    def user_id(self) -> int:
        return self.reply.user_id

    @property
    def choice(self) -> str:
        return self.control.choice + self.value


@dataclass
class _GoesOnInPrivate(Exception):
    """A pick on the board is answered by the player's private view, and the board is left alone."""

    seat: Seat


class Clicks(commands.Cog):
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._hall = venue.hall
        self._handlers: dict[Verb, Callable[[Click], Awaitable[None]]] = {
            Verb.JOIN: lambda click: self._change(click, lobby.join, player_of(click.interaction)),
            Verb.LEAVE: lambda click: self._change(click, lobby.leave, click.user_id),
            Verb.START: lambda click: self._change(click, lobby.start, click.user_id),
            Verb.OPTIONS: self._options,
            Verb.SET_TIMER: self._set_timer,
            Verb.SET_OPTION: self._set_option,
            Verb.RULES: self._rules,
            Verb.MOVE: self._move,
            Verb.PICK: self._pick,
            Verb.RECORDS: self._records,
            Verb.LOOK: self._look,
            Verb.REFRESH: lambda click: self._change(click, lambda table, now: table),
            Verb.TAKE_BACK: lambda click: self._change(click, play.take_back, click.user_id),
            Verb.COMPUTER: self._computer,
            Verb.SET_HINTS: lambda click: self._set(click, lobby.set_hints, click.value == str(True)),
            Verb.HINT: self._hint,
            Verb.RESUME: lambda click: self._order_in_place(click, Order.RESUME),
            Verb.VOTE_STOP: lambda click: self._change(click, play.stop, click.user_id, False),
            Verb.MORE: self._more,
            Verb.ASK: self._ask,
            Verb.ORDER: self._order,
            Verb.REMATCH: self._rematch,
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data = cast(dict[str, Any], interaction.data)
        async with self._venue.reply(interaction) as reply:
            control = ControlId.parse(data["custom_id"])
            if control is None:
                raise UnknownControl
            click = Click(reply, control, "".join(data.get("values", ())))
            try:
                await self._handlers[control.verb](click)
            except TableClosed:
                if control.verb in _ONLY_ON_BOARDS_AND_VIEWS:
                    await self._show_the_end(click)
                raise

    async def _show_the_end(self, click: Click) -> None:
        """The clicked message missed its table's end, say because its token had run out."""
        table = await self._hall.find(click.control.table)
        face, seat = self._venue.faces[table.engine.key], table.find_seat(click.user_id)
        message = click.interaction.message
        if click.interaction.guild_id and not (message and message.flags.ephemeral):
            await click.reply.update(board_screen(table, face))
        elif seat is not None and table.game:
            await click.reply.update(
                (private_screen if click.interaction.guild_id else dm_screen)(table, face, seat)
            )

    def _stage(self, click: Click) -> Stage:
        return self._venue.projector.stage(click.control.table)

    async def _change(self, click: Click, step: Callable[..., AnyTable], *args: object) -> None:
        await self._in_place(click, lambda: self._hall.change(click.control.table, step, *args))

    async def _in_place(self, click: Click, request: Callable[[], Awaitable[object]]) -> None:
        """Make a request whose answer is the clicked message, brought up to date."""
        stage = self._stage(click)
        surface = _clicked_surface(stage, click)
        if surface is None:
            await request()
            await click.reply.update(screen("-# This board has been replaced by a newer message."))
            return
        with surface.held():
            try:
                await request()
            except Refusal as refusal:
                # Only a click on it can revive a private view whose token is gone.
                if isinstance(surface, PrivateView):
                    await surface.answer(click.reply)
                if isinstance(refusal, IllegalAction):
                    scene = scene_of(stage.table, stage.table.find_seat(click.user_id))
                    if words := stage.face.explain(scene, refusal):
                        raise Explained(words) from refusal
                raise
            if not await surface.answer(click.reply):
                await click.reply.acknowledge()

    async def _move(self, click: Click) -> None:
        await self._change(click, play.act, click.user_id, click.control.prompt, click.choice)

    async def _pick(self, click: Click) -> None:
        stage = self._stage(click)
        surface = _clicked_surface(stage, click)

        def step(table: AnyTable, now: int) -> AnyTable:
            seat = play.playing_seat(table, click.user_id)
            play.require_prompt(table, click.control.prompt)
            scene = scene_of(table, seat)
            if not scene.legal:
                raise NotYourTurn
            picked = stage.face.pick(scene, click.choice)
            if isinstance(picked, Play):
                if surface is not None and surface is not stage.board:
                    surface.set_draft("")  # A secret action leaves the prompt, and so the draft, in place.
                return play.act(table, now, click.user_id, click.control.prompt, picked.action_text)
            if surface is None or (picked.private and surface is stage.board):
                stage.private_view(seat).set_draft(picked.text)
                raise _GoesOnInPrivate(seat)
            surface.set_draft(picked.text)
            return table

        try:
            await self._change(click, step)
        except _GoesOnInPrivate as private:
            await stage.private_view(private.seat).open(click.reply)

    async def _records(self, click: Click) -> None:
        table, store = await self._hall.find(click.control.table), self._venue.store
        game = table.engine.key
        records = await store.best_records(game, table.place.guild_id, 10)
        best = await store.personal_best(game, click.user_id)
        await click.reply.private(menus.records_screen(self._venue.faces[game], records, best))

    async def _look(self, click: Click) -> None:
        stage = self._stage(click)
        await stage.private_view(stage.table.seat_of(click.user_id)).open(click.reply)

    async def _computer(self, click: Click) -> None:
        if click.value in tuple(Level):
            await self._change(click, lobby.add_computer, click.user_id, Level(click.value))
        elif click.value.startswith("-") and click.value[1:].isdecimal():
            await self._change(click, lobby.remove_computer, click.user_id, int(click.value))
        else:
            raise BadOption

    async def _hint(self, click: Click) -> None:
        stage = self._stage(click)
        table = stage.table
        advice = await self._venue.computers.hint(table, click.user_id)
        instruction = stage.face.name_action(scene_of(table, table.seat_of(click.user_id)), advice.action)
        again = Button("Next hint", control_id(table.id, Verb.HINT))
        await click.reply.update(screen(f"💡 **{instruction}.** {advice.why}", (again,)))

    async def _options(self, click: Click) -> None:
        stage = self._stage(click)
        await self._hall.change(stage.table.id, lobby.lead, click.user_id)
        await click.reply.private(options_screen(stage.table, stage.face))

    async def _set_timer(self, click: Click) -> None:
        if click.value != NO_TIMER and not click.value.isdecimal():
            raise BadOption
        await self._set(click, lobby.set_timer, None if click.value == NO_TIMER else int(click.value))

    async def _set_option(self, click: Click) -> None:
        offered = {
            (s.field, str(choice.value)) for s in self._stage(click).face.settings for choice in s.choices
        }
        if (click.control.choice, click.value) not in offered:
            raise BadOption
        await self._set(click, lobby.set_option, click.control.choice, click.value)

    async def _set(self, click: Click, step: Callable[..., AnyTable], *args: object) -> None:
        stage = self._stage(click)
        table = await self._hall.change(stage.table.id, step, click.user_id, *args)
        await click.reply.update(options_screen(table, stage.face))

    async def _rules(self, click: Click) -> None:
        table = await self._hall.find(click.control.table)
        await click.reply.private(menus.rules_screen(self._venue.faces[table.engine.key]))

    async def _more(self, click: Click) -> None:
        stage = self._stage(click)
        moderator = is_moderator(click.interaction)
        await click.reply.private(menus.more_screen(stage.table, stage.face, click.user_id, moderator))

    async def _ask(self, click: Click) -> None:
        stage, moderator = self._stage(click), is_moderator(click.interaction)
        if click.control.choice:
            await click.reply.update(menus.confirm_screen(stage.table, _order_of(click), moderator))
        else:
            await click.reply.update(menus.more_screen(stage.table, stage.face, click.user_id, moderator))

    async def _order(self, click: Click) -> None:
        outcome = await self._venue.order(self._stage(click), _order_of(click), click.interaction)
        await click.reply.update(screen(outcome))

    async def _order_in_place(self, click: Click, order: Order) -> None:
        await self._in_place(click, lambda: self._venue.order(self._stage(click), order, click.interaction))

    async def _rematch(self, click: Click) -> None:
        previous = await self._hall.find(click.control.table)
        if previous.game is None:
            raise TableClosed
        engine = self._venue.faces[previous.engine.key].engine
        table = lobby.rematch(previous, engine, player_of(click.interaction), self._venue.clock.now())
        await self._venue.open_table(table, click.reply)


def _order_of(click: Click) -> Order:
    try:
        return Order(click.control.choice)
    except ValueError:
        raise UnknownControl from None


def _clicked_surface(stage: Stage, click: Click) -> Surface | None:
    """`None` for a leftover copy, such as an old board that could not be deleted."""
    message = click.interaction.message
    assert message is not None
    if message.flags.ephemeral:
        return stage.private_view(stage.table.seat_of(click.user_id))
    posted = stage.board if click.interaction.guild_id else stage.dms[stage.table.seat_of(click.user_id)]
    # A message newer than the known one is the new board, clicked before its id came back.
    return posted if message.id >= (posted.message_id or 0) else None
