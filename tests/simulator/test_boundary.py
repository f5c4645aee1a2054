"""import-linter holds the source to this, but does not read the tests."""

import re
from pathlib import Path


def test_no_test_imports_simcord():
    imports = re.compile(r"^\s*(from|import) simcord\b", re.MULTILINE)
    files = list(Path(__file__).parents[1].rglob("*.py"))
    assert Path(__file__) in files
    assert [str(file) for file in files if imports.search(file.read_text(encoding="utf-8"))] == []
