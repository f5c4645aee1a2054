"""Lays out what the people were shown in the playground's page, in Chromium."""

import json
import os
import shutil
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import Browser, Page, Route, async_playwright

from bench.phone.moves import BOARD, DM, HALF_MADE_MOVE, PRIVATE_VIEW
from bench.phone.party import Party, Shown, open_party
from bench.phone.pictures import DeferredPictures
from bench.phone.tours import tour_game, tour_shared_screens
from cogs.games.registry import GAMES
from playground.server import serve
from playground.snapshot import snapshot

WIDTH = 360
GOAL = 560
_TALLER_THAN_ANY_MESSAGE = 2400
_LAY_OUT = (Path(__file__).parent / "layout.js").read_text(encoding="utf-8")
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_IN_PLAY = (BOARD, DM, PRIVATE_VIEW, HALF_MADE_MOVE)


class NoBrowser(Exception):
    """The text says what to install."""


@dataclass(frozen=True)
class Reading:
    locale: str = "en-US"
    """Everybody's."""
    paints_all: bool = False
    """Each picture is painted, though a height needs only its size."""
    fullest_only: bool = False
    """Each mode is played at its largest table alone."""


_IN_ENGLISH = Reading()


@dataclass(frozen=True)
class Measured:
    shown: Shown
    height: int
    """Of all that the bot wrote, with its frame and its reactions, but not the line that names the bot."""
    first_control: int | None
    """How far below the top it begins."""


@dataclass
class Part:
    """One game's screens, or those that no game owns."""

    game: str | None
    tallest: dict[str, Measured] = field(default_factory=dict)
    """By kind."""
    shifts: list[int] = field(default_factory=list)
    """How far the first control moved, at each change of a message during play."""


def find_browser() -> str | None:
    return os.environ.get("PARLOUR_TEST_BROWSER") or next(filter(None, map(shutil.which, _BROWSERS)), None)


async def measure(
    game: str | None, pictures: Path | None, reading: Reading = _IN_ENGLISH
) -> AsyncIterator[Part]:
    """One game, or all of them and the shared screens. `pictures` gets the tallest screen of each kind."""
    if (executable := find_browser()) is None:
        raise NoBrowser("There is no browser: install Chromium, or put its path in PARLOUR_TEST_BROWSER.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable, args=QUIET_BROWSER)
        for key in [game] if game else GAMES:
            yield await _measure_tour(
                browser,
                key,
                partial(tour_game, game=key, fullest_only=reading.fullest_only),
                pictures,
                reading,
            )
        if game is None:
            yield await _measure_tour(browser, None, tour_shared_screens, pictures, reading)
        await browser.close()


async def _measure_tour(
    browser: Browser,
    game: str | None,
    tour: Callable[[Party], Awaitable[None]],
    pictures: Path | None,
    reading: Reading,
) -> Part:
    deferred = DeferredPictures()
    async with open_party() as party:
        for person in party.people:
            person.set_locale(reading.locale)
        with deferred.installed():
            await tour(party)
        if reading.paints_all:
            deferred.paint_all()

        async def send_picture(route: Route) -> None:
            uploaded = party.session.state.cdn.at_path(urlsplit(route.request.url).path) or b""
            await route.fulfill(body=deferred.drawn(uploaded), content_type="image/png")

        async with serve(party.session, [0]) as address:
            page = await browser.new_page(
                viewport={"width": WIDTH, "height": _TALLER_THAN_ANY_MESSAGE}, device_scale_factor=2
            )
            await page.route("**/attachments/**", send_picture)
            await page.goto(address)
            await page.wait_for_selector("body[data-me]")
            part = sum_up(game, await _lay_out(page, party, party.shown))
            if pictures:
                for kind, tallest in part.tallest.items():
                    await _lay_out(page, party, [tallest.shown])
                    await _save_picture(page, pictures / f"{kind.replace(' ', '-')}.png")
            await page.close()
    return part


async def _lay_out(page: Page, party: Party, shown: Sequence[Shown]) -> list[Measured]:
    state = snapshot(party.session, party.people[0])
    # As one string, since Playwright is slow to pass a large structure.
    given = json.dumps({"state": state, "shown": [{"message": one.message, "now": one.now} for one in shown]})
    sizes = await page.evaluate(_LAY_OUT, given)
    return [Measured(one, *size) for one, size in zip(shown, json.loads(sizes), strict=True)]


async def _save_picture(page: Page, path: Path) -> None:
    await page.mouse.move(1, 1)  # Off the message, which would show its quick reactions.
    await page.evaluate(
        "Promise.all([...document.querySelectorAll('#channel img')].map((img) => img.decode()))"
    )
    await page.locator("#channel article").screenshot(path=path)


def sum_up(game: str | None, measured: Sequence[Measured]) -> Part:
    part, last_place = Part(game), dict[str, int]()
    in_play = {f"{game} {kind}" for kind in _IN_PLAY}
    for one in measured:
        kind, message_id = one.shown.kind, one.shown.message["id"]
        if kind not in part.tallest or one.height > part.tallest[kind].height:
            part.tallest[kind] = one
        before = last_place.pop(message_id, None)
        if kind in in_play and one.first_control is not None:
            last_place[message_id] = one.first_control
            if before is not None:
                part.shifts.append(abs(one.first_control - before))
    return part
