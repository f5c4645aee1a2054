"""The simulated Discord with all its rules, on the test clock, and callers that are not Parlour."""

import json
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from simulator.clock import ManualClock
from simulator.in_process import in_process
from simulator.service import TOKEN, SimulatedDiscord


class Lab:
    def __init__(self, simulated, connector, session):
        self.discord, self.clock, self.state = simulated, simulated.clock, simulated.state
        self.connector, self.session = connector, session
        self.server = simulated.create_guild("Club")
        self.channel = self.server.create_text_channel("games")
        self.ann = self.server.add_member(simulated.create_user("Ann"))
        self.bots = []

    async def call(self, method, path, body=None, file=None):
        """One bare HTTP call, with no retry."""
        return await self.clock.run(self.call_unattended(method, path, body, file))

    async def call_unattended(self, method, path, body=None, file=None):
        content = {"json": body}
        if file is not None:
            content = {"data": (form := aiohttp.FormData())}
            listed = {"attachments": [{"id": 0, "filename": "a.png"}]}
            form.add_field("payload_json", json.dumps(body | listed))
            form.add_field("files[0]", file, filename="a.png")
        async with self.session.request(method, f"/api/v10{path}", **content) as response:
            data = await response.json() if response.status != 204 else {}
        code = data.get("code") if isinstance(data, dict) else None
        return SimpleNamespace(status=response.status, headers=response.headers, body=data, code=code)

    async def post(self, chat=None, file=None, **body):
        return await self.call("POST", messages(chat or self.channel), {"content": "Hello", **body}, file)

    def bots_message(self, chat=None):
        return self.state.create_message((chat or self.channel).id, self.state.bot_user.id, "A board")

    def click(self, chat=None):
        message = self.bots_message(chat)
        return self.ann.click(message.channel_id, message.id, "a button")

    async def answer(self, interaction, **data):
        path = f"/interactions/{interaction.id}/{interaction.token}/callback"
        return await self.call("POST", path, {"type": 4, "data": {"content": "An answer", **data}})

    async def by_token(self, method, interaction, message=None, file=None):
        path = f"/webhooks/{self.state.application_id}/{interaction.token}"
        return await self.call(
            method, path + (f"/messages/{message}" if message else ""), {"content": "More"}, file
        )

    async def bot(self, **options):
        """A plain discord.py client. `heard` lists its gateway events."""
        bot = discord.Client(intents=discord.Intents.default(), **options)
        bot.heard = []

        @bot.event
        async def on_socket_event_type(event):
            bot.heard.append(event)

        self.bots.append(bot)
        await self.clock.run(self.connector.start(bot))
        return bot


def messages(chat):
    return f"/channels/{chat.id}/messages"


@pytest.fixture
async def lab():
    simulated = SimulatedDiscord(ManualClock())
    with simulated.clock.installed():
        async with (
            in_process(simulated) as connector,
            aiohttp.ClientSession(
                "http://discord.invalid",
                connector=connector.http_connector(),
                headers={"Authorization": f"Bot {TOKEN}"},
            ) as session,
        ):
            lab = Lab(simulated, connector, session)
            yield lab
            for bot in lab.bots:
                await lab.clock.run(connector.stop(bot))
