"""Writes the transcripts and their pictures in a language, for a person to read. It runs only when asked:

uv run pytest tests/words/test_in_a_language.py --language=de
"""

from pathlib import Path

from bench.phone.lettering import watch_lettering
from render.painter import PAINTER
from tests.support.club import NAMES
from tests.support.script import Script
from tests.transcripts.scripts import SCRIPTS

FOLDER = Path(__file__).parents[2] / "dist" / "languages"


async def test_each_text_fits_its_place_in_a_picture(club, locale, name, monkeypatch):
    async def draw(picture):
        return picture.png()

    monkeypatch.setattr(PAINTER, "draw", draw)
    for person in (*club.people, club.moderator):
        person.set_locale(locale)
    script = Script(club)
    with watch_lettering(NAMES) as overflows:
        await SCRIPTS[name](script)
    (folder := FOLDER / locale).mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.txt").write_text(str(script.transcript), encoding="utf-8")
    for title, png in script.pictures.items():
        (folder / f"{name}-{title}.png").write_bytes(png)
    assert not overflows, "\n".join(sorted(overflows))


def pytest_generate_tests(metafunc):
    locales = metafunc.config.getoption("--language")
    metafunc.parametrize(("locale", "name"), [(locale, name) for locale in locales for name in SCRIPTS])
