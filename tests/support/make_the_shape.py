"""Small positions of Make the Shape."""

from dataclasses import replace

from engines.make_the_shape.components import Options
from engines.make_the_shape.deck import CARDS
from engines.make_the_shape.rules import MakeTheShape
from engines.make_the_shape.state import State

ENGINE = MakeTheShape()


def position(
    *rows,
    public=("plus", "eye", "fish"),
    secrets=("bird", "slope"),
    mover=0,
    cubes=12,
    spotting=False,
    **fields,
):
    """Rows of `x`, `o` and `.`, from the top; those left out are empty."""

    class CaseOptions(Options):
        """A case may name any number of cubes."""

        @property
        def cubes(self):
            return cubes

    marks = "".join(row.ljust(5, ".") for row in rows)
    state = State(
        seed="seed",
        deck=tuple(card for card in CARDS if card not in (*public, *secrets)),
        secrets=tuple(secrets),
        public=tuple(public),
        options=(Options if cubes == 12 else CaseOptions)(spotting=spotting),
        cubes=tuple(sum(1 << cell for cell, mark in enumerate(marks) if mark == own) for own in "xo"),
        stalemate_turns=60,
        mover=mover,
        turn=10,
    )
    return replace(state, **fields)


def after(state, *texts, seat=None):
    for text in texts:
        state = ENGINE.apply(state, state.mover if seat is None else seat, ENGINE.read_action(text), 0)
    return state
