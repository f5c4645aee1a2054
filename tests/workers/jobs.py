"""Jobs for tests of worker processes. A worker imports this module, so it stays light."""

import os
import threading


def die():
    os._exit(1)


def hang():
    threading.Event().wait()


def once(trouble, mark):
    """Run `trouble` at the first try, and give the process's id at the next."""
    if not mark.exists():
        mark.touch()
        trouble()
    return os.getpid()


def note_and_die(notes):
    with notes.open("a") as file:
        file.write("x")
    die()
