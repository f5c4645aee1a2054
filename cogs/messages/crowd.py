"""A crowd game's messages: its board, and each player's own."""

from collections.abc import Iterable
from itertools import islice

from cogs.messages import payload
from cogs.messages.channel_transport import ChannelTransport
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.destinations import ChannelDestination
from cogs.messages.outbox import Urgency
from cogs.messages.reply import Reply
from cogs.messages.reposting import BURIED_UNDER, move_down_if_due
from cogs.messages.synced import SyncedMessage
from cogs.messages.token_transport import TokenTransport
from cogs.screens.crowd import board_screen, card_picture, crowd_of, own_screen, text_screen
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import Screen
from db.store import MessageRow
from tables.clock import SECOND
from tables.crowd.model import OWN_SLOT, Crowd, Phase
from tables.preferences import Preferences
from words import words_for

_BOARD_SLOT = "board"
_OWN_AT_ONCE, _BETWEEN_BURSTS = 20, SECOND // 5
"""Players' own messages are written 100 a second, which leaves the process free for everybody's taps."""


class CrowdMessages:
    def __init__(
        self,
        delivery: Delivery,
        owner: Owner,
        crowd: Crowd,
        presenter: AnyPresenter,
        preferences: Preferences,
    ) -> None:
        self.crowd = crowd
        self._delivery = delivery
        self._owner = owner
        self._presenter = presenter
        self._preferences = preferences
        self.channel = ChannelDestination(delivery, crowd.id, crowd.place)
        transport = ChannelTransport(delivery, owner, _BOARD_SLOT, self.channel)
        self.board = SyncedMessage(delivery, owner, self._board_screen, transport, lambda: Urgency.RACE)
        self._own: dict[int, SyncedMessage[TokenTransport]] = {}
        """By user id."""
        self._languages: dict[int, str] = {}
        self._sent_under: dict[int, int] = {}
        """The board that each person's own message was sent under."""
        self._stale: dict[int, None] = {}
        """Whose own message waits for its turn to be written, the longest first."""
        self._is_writing_stale = False
        self._unfinished: list[int] = []
        """Once the game is over: whose own message is not known to say so."""

    @property
    def is_finished(self) -> bool:
        """The game is over, and every message says so."""
        while self._unfinished and self._own[self._unfinished[-1]].up_to_date:
            self._unfinished.pop()
        return not (self.crowd.live or self._unfinished) and self.board.up_to_date

    def restore(self, rows: Iterable[MessageRow]) -> None:
        for row in rows:
            if row.slot == _BOARD_SLOT:
                self.board.transport.restore(row)
                self.board.forget_content()
            else:
                self._own_of(int(row.slot.removeprefix(OWN_SLOT))).transport.restore(row)

    def show(self, crowd: Crowd) -> None:
        """Answers change no screen but that of whoever gave them, which `show_own` writes."""
        before, self.crowd = self.crowd, crowd
        if (crowd.prompt, crowd.shown_at) == (before.prompt, before.shown_at) and before.revision:
            return
        if crowd.phase is not Phase.CARD:
            move_down_if_due(self.board, self._delivery.clock.now())
        self.board.refresh()
        if not crowd.live:
            self._write_own(self._own)
        elif crowd.shown_at is not None:  # The board comes first.
            has_news = crowd.phase is Phase.RESULT or crowd.after_outage
            self._write_own(self._own if has_news else self._own.keys() & self._preferences.text_readers)
            if crowd.phase is not Phase.CARD:
                coming = card_picture(
                    crowd, crowd_of(self._presenter), crowd.dealt, words_for(crowd.language)
                )
                self._delivery.clock.spawn(coming.draw())

    def refresh(self, redraw: bool = False) -> None:
        self.board.refresh(redraw)
        if not self.crowd.live:
            self._write_own(self._own)

    def posted(self) -> list[SyncedMessage[ChannelTransport]]:
        return [self.board]

    async def bring_down(self, reply: Reply) -> None:
        """Not while a card is up, since a tap on a message that has been deleted is lost."""
        if self.crowd.phase is Phase.CARD and self.board.transport.is_posted:
            self.board.transport.messages_below = max(self.board.transport.messages_below, BURIED_UNDER)
            note = reply.words("A card is up. The next one comes at the foot of the channel.")
            await reply.note(note, fleeting=True)
        elif not await self.board.answer_anew(reply):
            await reply.note(
                reply.words("The board is on its way to the foot of the channel."), fleeting=True
            )
        if reply.as_text:
            await self.show_own(reply, anew=True)

    async def show_own(self, reply: Reply, anew: bool = False) -> None:
        """Answer with the person's own message. They keep one: more would push the board off a phone."""
        user_id, clicked = reply.user_id, reply.interaction.message
        self._languages[user_id], own = reply.language, self._own_of(user_id)
        board_id = self.board.transport.message_id or 0
        if clicked and clicked.flags.ephemeral:
            with own.held():
                await own.answer_in_place(reply)
        elif anew or not own.transport.can_write or self._sent_under.get(user_id, board_id) != board_id:
            self._sent_under[user_id] = board_id
            await own.answer_anew(reply)
        else:
            await reply.acknowledge()
            self.board.transport.note_click(reply)
            own.refresh()

    def _own_of(self, user_id: int) -> SyncedMessage[TokenTransport]:
        def compose() -> Screen:
            crowd, position = self.crowd, self.crowd.find(user_id)
            stored = crowd.language if position is None else crowd.entrants[position].language
            words = words_for(self._languages.get(user_id, stored))
            if user_id in self._preferences.text_readers:
                return payload.without_pictures(text_screen(crowd, self._presenter, user_id, words))
            return own_screen(crowd, self._presenter, user_id, words)

        if user_id not in self._own:
            slot = f"{OWN_SLOT}{user_id}"
            transport = TokenTransport(self._delivery, self._owner, slot, self.crowd.place.guild_id)
            self._own[user_id] = SyncedMessage(self._delivery, self._owner, compose, transport)
        return self._own[user_id]

    def _write_own(self, user_ids: Iterable[int]) -> None:
        self._stale.update(dict.fromkeys(user_ids))
        if not self.crowd.live:
            self._unfinished = list(self._own)
        if self._stale and not self._is_writing_stale:
            self._is_writing_stale = True
            self._delivery.clock.spawn(self._write_some())

    async def _write_some(self) -> None:
        for user_id in list(islice(self._stale, _OWN_AT_ONCE)):
            del self._stale[user_id]
            self._own[user_id].refresh()
        self._is_writing_stale = bool(self._stale)
        if self._stale:
            self._delivery.clock.later(_BETWEEN_BURSTS, self._write_some)

    def _board_screen(self) -> Screen | None:
        if not self.crowd.revision:  # It is stored before it is shown.
            return None
        shown = board_screen(self.crowd, self._presenter)
        return shown if self.channel.can_attach else payload.without_pictures(shown)
