"""The playground answers only on loopback, and only to its own page."""

import aiohttp
import pytest

from cli import main


async def test_only_its_own_page_is_answered(address):
    assert address.startswith("http://127.0.0.1:")
    origin = address.rstrip("/")
    async with aiohttp.ClientSession() as session:

        async def status(path, **headers):
            async with session.get(origin + path, headers=headers) as response:
                return response.status

        assert await status("/") == await status("/static/app.js") == 200
        assert await status("/", Host="rebound.example:80") == 403
        assert await status("/static/app.js", **{"Sec-Fetch-Site": "cross-site"}) == 403
        for foreign in (None, "null", "http://other.example", "http://127.0.0.1:1"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await session.ws_connect(f"{origin}/live", origin=foreign)


async def test_a_bad_request_is_explained_and_the_page_stays_connected(address):
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{address}live", origin=address[:-1]) as socket,
    ):
        assert len((await socket.receive_json())["state"]["people"]) == 30
        for request in ("{", '{"do": "fly"}', '{"do": "click", "channel": 1, "message": 2, "id": "x"}'):
            await socket.send_str(request)
            assert (await socket.receive_json())["problem"]
            assert "state" in await socket.receive_json()


def test_a_taken_port_is_said_in_one_sentence(address, capsys):
    assert main(["playground", "--port", address.split(":")[2][:-1]]) == 1
    assert "choose another with --port" in capsys.readouterr().err
