"""The arithmetic that the fitting scripts share."""

import inspect
import textwrap
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

_NEWTON_STEPS = 16
_WIDTH = 110


def linear(rows: ArrayLike, targets: ArrayLike, ridge: float = 1) -> NDArray[np.float64]:
    """Least squares. `ridge` pulls the weights that the data says little about towards zero."""
    x = np.asarray(rows, float)
    weights: NDArray[np.float64] = np.linalg.solve(
        x.T @ x + ridge * np.eye(x.shape[1]), x.T @ np.asarray(targets)
    )
    return weights


def chances(log_odds: NDArray[Any]) -> NDArray[Any]:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def logistic(rows: ArrayLike, wins: ArrayLike, ridge: float = 1) -> NDArray[np.float64]:
    """The weights of the log-odds that best predict `wins`, which are from 0 to 1."""
    x, y = np.asarray(rows, float), np.asarray(wins, float)
    weights = np.zeros(x.shape[1])
    for _ in range(_NEWTON_STEPS):
        expected = chances(x @ weights)
        curvature = (x.T * (expected * (1 - expected))) @ x + ridge * np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (y - expected) - ridge * weights)
    return weights


def write(module: ModuleType, script: str, **constants: object) -> None:
    """Replaces the module's source with these constants."""
    lines = [f'"""Fitted weights, written by `python -m {script}`."""', "", "# fmt: off"]
    for name, value in constants.items():
        lines += textwrap.wrap(f"{name} = {value}", _WIDTH, subsequent_indent="    ", break_on_hyphens=False)
    Path(inspect.getfile(module)).write_text("\n".join(lines) + "\n")
