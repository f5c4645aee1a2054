"""A game is three folders and one entry in the registry.

The folders beside this file hold a small game, Pebbles. They go into a copy of the project, the registry
gets its entry, and the copy runs the tests that every game gets, and those in `as_a_player.py`.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

HERE = Path(__file__).parent
PROJECT = HERE.parent.parent
FOLDERS = ("engines/pebbles", "render/pebbles", "cogs/games/pebbles")
IMPORT = "from cogs.games.pebbles.presenter import PebblesPresenter\n"
NEIGHBOUR = "        PrimaryPresenter(),\n"
ENTRY = "        PebblesPresenter(),\n"
TESTS = (
    "tests/sixth_game/as_a_player.py",
    "tests/conformance/test_games.py",
    "tests/bot/test_computers.py",
    "tests/bot/test_monkey.py",
    "tests/bot/test_pitfalls_in_each_game.py",
    "tests/bot/test_replays.py",
    "tests/cli/test_arena.py",
    "tests/test_imports.py",
)


@pytest.fixture
def run(tmp_path):
    """Runs Python in a copy of the project that has the sixth game."""
    settings = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    for package in (*settings["tool"]["importlinter"]["root_packages"], "tests"):
        shutil.copytree(PROJECT / package, tmp_path / package, ignore=shutil.ignore_patterns("golden"))
    shutil.copy(PROJECT / "pyproject.toml", tmp_path)
    for folder in FOLDERS:
        shutil.copytree(HERE / folder, tmp_path / folder)
    registry = tmp_path / "cogs/games/registry.py"
    source = registry.read_text(encoding="utf-8")
    registry.write_text(IMPORT + source.replace(NEIGHBOUR, ENTRY + NEIGHBOUR), encoding="utf-8")

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_gets_all_that_a_game_gets(run):
    report = run("-m", "pytest", "-n0", "-rpfE", "-k", "pebbles", *TESTS)
    assert [file for file in TESTS if f"PASSED {file}" not in report] == []


def test_it_keeps_the_import_contracts(run):
    assert " 0 broken" in run("-c", "import importlinter.cli as cli; cli.lint_imports_command()")
