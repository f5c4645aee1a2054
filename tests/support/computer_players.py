"""Computer players for tests. A thinking process imports this module, so it stays light."""

import os

from engines.computer import Advice


def tell_tale(view, legal, chance, effort):
    return Advice((os.getpid(), repr(vars(chance)), effort, view))


def scheduling(view, legal, chance, effort):
    return Advice(os.sched_getscheduler(0))


def dies(view, legal, chance, effort):
    os._exit(1)
