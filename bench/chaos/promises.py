"""The promises that a chaos run holds the bot to."""

from enum import StrEnum


class Promise(StrEnum):
    NOT_LOST = "A shown move was lost"
    NOT_DOUBLED = "A move was doubled"
    SECRET = "A secret was shown to the wrong person"
    NOT_STUCK = "A table is stuck"
    BOARD_IS_STORE = "A board differs from the store"
    NOT_CHARGED = "A game paid for the host's trouble"
    TRUE_HEALTH = "The health check is wrong"
    REPLACED = "A hung worker was not replaced"
    ONE_THREAD = "A thread was doubled"
    STARTED_ONCE = "A scheduled night was doubled"
    KEPT_OUT = "Somebody who was removed, locked out or without a role got in"
    BAR_HOLDS = "A barred member kept a seat"
    SCORED = "A night's points differ from its games"


class BrokenPromise(Exception):
    def __init__(self, promise: Promise, details: str) -> None:
        super().__init__(f"{promise}: {details}")
        self.promise = promise
