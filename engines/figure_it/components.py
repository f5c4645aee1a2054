"""The tiles, the deal and the options."""

from dataclasses import dataclass

from engines.contract import GameOptions

NUMBERS = range(1, 8)
TILES = tuple(number for number in NUMBERS for _ in range(number))


@dataclass(frozen=True)
class Deal:
    """The tiles that are neither on a rack nor face up stay face down."""

    rack: int
    face_up: int
    guesses_a_turn: int


DEALS = {
    2: Deal(rack=7, face_up=7, guesses_a_turn=2),
    3: Deal(rack=7, face_up=0, guesses_a_turn=2),
    4: Deal(rack=5, face_up=4, guesses_a_turn=1),
    5: Deal(rack=4, face_up=4, guesses_a_turn=1),
}


class Options(GameOptions):
    keep_guessing: bool = False
    """Ours, a house rule: a turn lasts until a guess is wrong."""
