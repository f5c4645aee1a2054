"""What a player can do, and the short text of each action."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from engines.contract import Seat, UnreadableAction
from engines.graduation.components import Card, Place, Space


@dataclass(frozen=True)
class Walk:
    """Move the pawn on a space by one die: `8+5`."""

    space: Space
    die: int


@dataclass(frozen=True)
class PlayPurple:
    """Play a purple card on a seat's pawn: `p3 1@14`."""

    card: Card
    seat: Seat
    space: Space


@dataclass(frozen=True)
class Pass:
    """Play no purple card: `pass`."""


@dataclass(frozen=True)
class Stand:
    """Put the lifted pawn on a place: `@3`."""

    place: Place


@dataclass(frozen=True)
class PlayGreen:
    """Play a green card on the pawns that it takes: `back1 3`, `switch 0 3`, `pose`; `trade` declines."""

    card: Card
    pawns: tuple[Place, ...] = ()


@dataclass(frozen=True)
class Trade:
    """Play Trade, and give a card for a random one: `give 2 pose`."""

    partner: Seat
    gift: Card


Action: TypeAlias = Walk | PlayPurple | Pass | Stand | PlayGreen | Trade

_CARD = f"({'|'.join(Card)})"


def write(action: Action) -> str:
    match action:
        case Walk(space, die):
            return f"{space}+{die}"
        case PlayPurple(card, seat, space):
            return f"{card} {seat}@{space}"
        case Pass():
            return "pass"
        case Stand(place):
            return f"@{place}"
        case PlayGreen(card, pawns):
            return " ".join((card, *map(str, pawns)))
        case Trade(partner, gift):
            return f"give {partner} {gift}"


def read(text: str) -> Action:
    if text == "pass":
        return Pass()
    if found := re.fullmatch(r"([0-9]{1,2})\+([1-6])", text):
        return Walk(int(found[1]), int(found[2]))
    if found := re.fullmatch(rf"{_CARD} ([0-9])@([0-9]{{1,2}})", text):
        return PlayPurple(Card(found[1]), int(found[2]), int(found[3]))
    if found := re.fullmatch("@([0-9]{1,2})", text):
        return Stand(int(found[1]))
    if found := re.fullmatch(rf"{_CARD}((?: [0-9]{{1,2}}){{0,2}})", text):
        return PlayGreen(Card(found[1]), tuple(map(int, found[2].split())))
    if found := re.fullmatch(rf"give ([0-9]) {_CARD}", text):
        return Trade(int(found[1]), Card(found[2]))
    raise UnreadableAction
