import itertools

import pytest

from tables import lobby


@pytest.fixture(autouse=True)
def _fixed_table_ids(monkeypatch):
    numbers = itertools.count(1)
    monkeypatch.setattr(lobby, "new_table_id", lambda: f"{next(numbers):012x}")
