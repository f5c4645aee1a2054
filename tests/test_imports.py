"""The two rules on imports that the contracts in `pyproject.toml` can state only in part."""

import tomllib
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from cogs.games.registry import GAMES

LAYERS = ("engines", "render", "cogs.games")


@pytest.fixture(scope="module")
def imports():
    """What each module imports, inside its functions too."""
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8"))
    graph = grimp.build_graph(*project["tool"]["importlinter"]["root_packages"], cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def test_no_ring_runs_through_a_packages_own_file(imports):
    """import-linter compares siblings, so it misses a ring between `__init__.py` and a module beside it."""
    TopologicalSorter(imports).prepare()  # Raises a CycleError that names the ring.


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_three_packages_that_no_other_game_imports(imports, game):
    def packages(key):
        return [f"{layer}.{key.replace('-', '_')}" for layer in LAYERS]

    def belongs_to(key, module):
        return any(f"{module}.".startswith(f"{package}.") for package in packages(key))

    assert set(packages(game)) <= set(imports)
    importers = [module for module in imports if any(belongs_to(game, one) for one in imports[module])]
    others = set(GAMES) - {game}
    assert [module for module in importers if any(belongs_to(other, module) for other in others)] == []
