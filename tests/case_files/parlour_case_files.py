"""Rule cases. `tests/cases/GAME.json` feeds the `case` argument of `tests/cases/test_GAME.py`.

`pytest --GAME-cases FILE` runs that test alone, on the cases of another file.
"""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).parent.parent / "cases"
GAMES = {CASES / f"test_{file.stem.replace('-', '_')}.py": file.stem for file in CASES.glob("*.json")}


def pytest_addoption(parser):
    for game in GAMES.values():
        parser.addoption(f"--{game}-cases", metavar="FILE", help=f"run only the {game} rule cases in FILE")


def pytest_configure(config):
    chosen = {test: file for test, game in GAMES.items() if (file := config.getoption(f"--{game}-cases"))}
    for file in chosen.values():
        _read(Path(file))
    if chosen:
        config.args = [str(test) for test in chosen]


def pytest_generate_tests(metafunc):
    if game := GAMES.get(metafunc.definition.path):
        cases = _read(Path(metafunc.config.getoption(f"--{game}-cases") or CASES / f"{game}.json"))
        metafunc.parametrize("case", cases, ids=[case.get("name") for case in cases])


def _read(file):
    try:
        cases = json.loads(file.read_bytes())
    except (OSError, ValueError) as error:
        raise pytest.UsageError(f"Cannot read rule cases from {file}: {error}") from None
    if not (cases and isinstance(cases, list) and all(isinstance(case, dict) for case in cases)):
        raise pytest.UsageError(f"{file} must hold a list of one or more cases, as those in {CASES} do")
    return cases
