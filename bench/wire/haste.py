"""A simulated Discord that leaves the cores to the bot: a real one runs elsewhere."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import orjson
from simcord import components
from simcord.http import router


@contextmanager
def in_haste() -> Iterator[None]:
    """It answers and sends the same, but checks no components and logs no calls."""
    gc.disable()  # Collecting stalls it, and the bot would be charged for that.
    try:
        with (
            patch.object(components, "validate_components", lambda given, flags: given),
            patch.object(components, "deepcopy", lambda tree: orjson.loads(orjson.dumps(tree))),
            patch.object(router, "copy", SimpleNamespace(deepcopy=lambda logged: None)),
        ):
            yield
    finally:
        gc.enable()
