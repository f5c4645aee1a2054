import os
import shutil
import subprocess
import sys

import pytest
from playwright.async_api import async_playwright

from tests.playground.tab import Tab

PYTHON = os.environ.get("PARLOUR_TEST_PYTHON", sys.executable)
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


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
async def open_tab(address):
    executable = os.environ.get("PARLOUR_TEST_BROWSER") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    if executable is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "No browser: install Chromium or set PARLOUR_TEST_BROWSER"
        )
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable, args=QUIET)

        async def open_tab(name, width=1100):
            page = await browser.new_page(viewport={"width": width, "height": 900})
            page.on("pageerror", errors.append)
            page.on("console", lambda entry: entry.type == "error" and errors.append(entry.text))
            await page.goto(f"{address}?as={name}")
            await page.wait_for_selector(f"body[data-me='{name}']")
            return Tab(page)

        yield open_tab
        await browser.close()
    assert errors == []
