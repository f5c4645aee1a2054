"""Computer players for tests. A thinking process imports this module, so it stays light."""

import os

from engines.computer import Advice


def tell_tale(view, legal, chance, effort):
    return Advice((os.getpid(), repr(vars(chance)), effort, view))


def dies_once(mark, view, legal, chance, effort):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return Advice(max(legal))


def dies(view, legal, chance, effort):
    os._exit(1)
