"""Plays each script, and compares what was seen with its transcript and its golden pictures.

To write both anew, and then review them as a diff:

    uv run pytest tests/transcripts --rewrite
"""

import asyncio
import shutil
from difflib import unified_diff
from itertools import islice
from pathlib import Path

import pytest

from render.picture import Picture
from tests.golden.pixels import compressed, difference
from tests.support.script import Script
from tests.transcripts.scripts import SCRIPTS
from tests.words.conftest import catalogues  # noqa: F401

TRANSCRIPTS = Path(__file__).parent
GOLDEN = TRANSCRIPTS.parent / "golden"
_TURNS_OF_THE_LOOP = 100
_ADVICE = "If that is meant, run `pytest tests/transcripts --rewrite` and review the diff."

# The menus of languages would change with each catalogue that is added.
pytestmark = pytest.mark.usefixtures("catalogues")


@pytest.fixture
def rewrite(request):
    return request.config.getoption("--rewrite")


@pytest.fixture
def painters(monkeypatch):
    """For each PNG that the bot has drawn, the name of the function that painted it."""
    names, draw = {}, Picture.draw

    async def noted(picture):
        png = await draw(picture)
        names[png] = f"{picture.paint.__module__}.{picture.paint.__name__}"
        # A quick drawing would race the plain message that is posted beside it, and swap the two.
        for _ in range(_TURNS_OF_THE_LOOP):
            await asyncio.sleep(0)
        return png

    monkeypatch.setattr(Picture, "draw", noted)
    return names


@pytest.mark.parametrize("name", SCRIPTS)
async def test_each_reader_sees_what_the_transcript_and_the_golden_pictures_show(
    name, club, painters, rewrite, tmp_path
):
    script = Script(club)
    await SCRIPTS[name](script)
    painted_by = sorted({painters[png] for png in script.pictures.values() if png in painters})
    faults = [
        *_check_text(TRANSCRIPTS / f"{name}.txt", str(script.transcript), rewrite),
        *_check_pictures(GOLDEN / name, script.pictures, rewrite, tmp_path),
        *_check_text(GOLDEN / name / "painters.txt", "".join(f"{one}\n" for one in painted_by), rewrite),
    ]
    if faults:
        pytest.fail("\n".join([*faults, _ADVICE]), pytrace=False)


def test_no_file_is_left_from_a_script_that_is_gone(rewrite):
    written = [*TRANSCRIPTS.glob("*.txt"), *{picture.parent for picture in GOLDEN.glob("*/*.png")}]
    stale = [path for path in written if path.stem not in SCRIPTS]
    for path in stale if rewrite else ():
        (shutil.rmtree if path.is_dir() else Path.unlink)(path)
    assert [path for path in stale if path.exists()] == [], _ADVICE


def _check_text(path, actual, rewrite):
    if rewrite and not actual:
        path.unlink(missing_ok=True)
    elif rewrite:
        path.write_text(actual, encoding="utf-8", newline="\n")
    expected = path.read_text(encoding="utf-8") if path.exists() else ""
    diff = unified_diff(expected.splitlines(), actual.splitlines(), str(path), "actual", lineterm="")
    return islice(diff, 60)


def _check_pictures(folder, pictures, rewrite, scratch):
    for path in folder.glob("*.png"):
        if path.stem not in pictures:
            if rewrite:
                path.unlink()
            else:
                yield f"{path}: the script no longer shows it."
    for name, png in pictures.items():
        path = folder / f"{name}.png"
        fault = difference(path.read_bytes(), png) if path.exists() else "it is missing"
        if fault and rewrite:
            folder.mkdir(exist_ok=True)
            path.write_bytes(compressed(png))
        elif fault:
            (scratch / path.name).write_bytes(png)
            yield f"{path}: {fault}. The actual picture is {scratch / path.name}"
