"""One tab of the browser: its person's acts come in on a socket, and what that person sees goes out."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from playground import requests
from playground.session import Session
from playground.snapshot import snapshot
from simulator.people import CannotDo, Person
from simulator.state import ApiError, Interaction

_SECONDS_TO_ANSWER = 3
"""Discord's limit for a bot's first answer to a tap or a command."""
# The words of Discord's own client.
_TAP_FAILED = "This interaction failed"
_COMMAND_FAILED = "The application did not respond"


class Tab:
    def __init__(self, session: Session, person: Person, socket: web.WebSocketResponse) -> None:
        self._session = session
        self._person = person
        self._socket = socket
        self._tasks = asyncio.TaskGroup()
        self._typing: tuple[requests.Suggest, Interaction] | None = None
        """The newest request for suggestions, until its answer is passed on."""

    async def run(self) -> None:
        """Returns once the socket has closed and all that it asked for is done."""
        async with self._tasks:
            pusher = self._tasks.create_task(self._push())
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(frame.data)
            pusher.cancel()

    async def _push(self) -> None:
        changed = asyncio.Event()
        self._session.watchers.add(changed)
        try:
            while True:
                changed.clear()
                await self._send(state=snapshot(self._session, self._person))
                await self._pass_on_suggestions()
                await changed.wait()
        finally:
            self._session.watchers.discard(changed)

    async def _pass_on_suggestions(self) -> None:
        if self._typing and self._typing[1].responded:
            (asked, answer), self._typing = self._typing, None
            choices = answer.autocomplete_choices or []
            await self._send(suggested={"option": asked.option, "typed": asked.typed, "choices": choices})

    async def _send(self, **news: object) -> None:
        with suppress(ConnectionError):
            await self._socket.send_json(news)

    async def _receive(self, text: str) -> None:
        try:
            self._perform(requests.REQUEST.validate_json(text))
        except ValidationError as error:
            await self._send(problem=f"That can't be sent: {error.errors()[0]['msg']}.")
        except (CannotDo, ApiError) as error:
            await self._send(problem=str(error))
        self._session.changed()

    def _perform(self, request: requests.Request) -> None:
        session, person = self._session, self._person
        match request:
            case requests.Say():
                person.say(request.channel, request.text)
            case requests.Slash():
                command = person.slash(request.channel, request.name, request.options)
                self._tasks.create_task(self._expect_answer(command, problem=_COMMAND_FAILED))
            case requests.Suggest():
                asking = person.begin_typing(request.channel, request.name, request.option, request.typed)
                self._typing = request, asking
            case requests.UseOn():
                command = person.use_on(request.channel, request.name, request.person)
                self._tasks.create_task(self._expect_answer(command, problem=_COMMAND_FAILED))
            case requests.Click():
                tap = person.click(request.channel, request.message, request.id, request.values)
                session.tappers[request.id].add(person.id)
                failure = {"message": str(request.message), "text": _TAP_FAILED}
                self._tasks.create_task(self._expect_answer(tap, failure=failure))
            case requests.OthersClick():
                self._click_as_others(request)
            case requests.FillRoom():
                session.room.fill(request.people)
            case requests.React():
                person.react(request.channel, request.message, request.emoji)
                if session.is_restarting:
                    raise CannotDo("The bot is restarting, so it did not see that reaction.")
            case requests.Dismiss():
                person.dismiss(request.channel, request.message)
            case requests.CloseDms():
                person.close_dms(request.closed)
            case requests.SetLocale():
                person.set_locale(request.locale)
            case requests.Restart():
                self._tasks.create_task(session.restart_bot())
            case requests.AddBot():
                self._tasks.create_task(self._show_channel(session.add_bot_to_new_server()))
            case requests.Become():
                self._person = session.person_named(request.name)

    async def _show_channel(self, channel_id: int) -> None:
        await self._send(state=snapshot(self._session, self._person), goto=str(channel_id))

    async def _expect_answer(self, interaction: Interaction, **otherwise: object) -> None:
        await self._session.clock.sleep(_SECONDS_TO_ANSWER)
        if not interaction.responded:
            await self._send(**otherwise)

    def _click_as_others(self, request: requests.OthersClick) -> None:
        """Leaves out those who have used the control, and whoever's command brought the message."""
        session, tappers = self._session, self._session.tappers[request.id]
        if session.is_restarting:
            raise CannotDo("The bot is restarting. Try again in a moment.")
        message = session.state.get_message(request.channel, request.message)
        left_out = {self._person.id, *tappers}
        if message.interaction_metadata:
            left_out.add(int(message.interaction_metadata["user"]["id"]))
        others = [person for person in session.server.people if person.id not in left_out]
        if not others:
            raise CannotDo("Everybody else has tapped that already.")
        for person in others[: request.people]:
            person.use(message, request.id)
            tappers.add(person.id)
