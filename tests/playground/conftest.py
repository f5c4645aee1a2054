import os
import subprocess
import sys
from functools import partial

import pytest
from playwright.async_api import async_playwright

from bench.phone.measure import QUIET_BROWSER, find_browser
from tests.playground.tab import Tab

PYTHON = os.environ.get("PARLOUR_TEST_PYTHON", sys.executable)


@pytest.fixture
def address(tmp_path):
    """A playground, started as a host starts it."""
    command = [PYTHON, "-c", "import cli; cli.main(['playground', '--port', '0'])"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            yield next(line.split()[4] for line in process.stdout if line.startswith("The playground is at"))
        finally:
            process.terminate()
            log = process.communicate(timeout=20)[0]
    assert "Traceback" not in log, log
    assert list(tmp_path.iterdir()) == [], "the playground must leave no data beside the real bot's"


@pytest.fixture
def executable():
    executable = find_browser()
    if executable is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "No browser: install Chromium or set PARLOUR_TEST_BROWSER"
        )
    return executable


@pytest.fixture
async def open_tab_at(executable):
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable, args=QUIET_BROWSER)

        async def open_tab(address, name, width=1100):
            page = await browser.new_page(viewport={"width": width, "height": 900})
            page.on("pageerror", errors.append)
            page.on("console", lambda entry: entry.type == "error" and errors.append(entry.text))
            await page.goto(f"{address}?as={name}")
            await page.wait_for_selector(f"body[data-me='{name}']")
            return Tab(page)

        yield open_tab
        await browser.close()
    assert errors == []


@pytest.fixture
def open_tab(address, open_tab_at):
    return partial(open_tab_at, address)
