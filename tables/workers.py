"""Lowering this process's priority."""

import os


def give_way(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
