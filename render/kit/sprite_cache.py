"""A cache for what is made from a sprite, which cannot be hashed."""

import weakref
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")


def kept_with_sprite(
    make: Callable[Concatenate[Image.Image, P], T],
) -> Callable[Concatenate[Image.Image, P], T]:
    """Keep each result for as long as its sprite lives. The sprite must not be changed afterwards."""
    made: dict[int, dict[Hashable, T]] = {}

    @wraps(make)
    def cached(sprite: Image.Image, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if (results := made.get(id(sprite))) is None:
            results = made[id(sprite)] = {}
            weakref.finalize(sprite, made.pop, id(sprite), None)
        key = (*args, *kwargs.items())
        if key not in results:
            results[key] = make(sprite, *args, **kwargs)
        return results[key]

    return cached
