"""A simulated Discord that leaves the cores to the bot: a real one runs elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import orjson
from simcord import components
from simcord.http import router


@contextmanager
def in_haste() -> Iterator[None]:
    """It answers and sends the same, but does not check components, nor copy calls for its log."""
    with (
        patch.object(components, "validate_components", lambda given, flags: given),
        patch.object(components, "deepcopy", lambda tree: orjson.loads(orjson.dumps(tree))),
        patch.object(router, "copy", SimpleNamespace(deepcopy=lambda logged: None)),
    ):
        yield
