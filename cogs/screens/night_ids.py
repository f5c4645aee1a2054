"""The ids of a game night's controls."""

from enum import StrEnum

from cogs.screens.ids import Verb, control_id
from tables.night.model import Night


class NightRequest(StrEnum):
    """What a night's control asks. Messages already sent hold these values: add to them, never change one."""

    JOIN = "join"
    LEAVE = "leave"
    VOTE = "vote"
    START = "start"
    HOST = "host"
    TABLES = "tables"
    MY_PLACE = "place"
    PICK = "pick"
    PAUSE = "pause"
    RESUME = "resume"
    END_TABLE = "cut"
    ASK_END = "ask"
    END = "end"


def night_control(night: Night, request: NightRequest, detail: str = "") -> str:
    return control_id(night.id, Verb.NIGHT, f"{request}={detail}", len(night.rounds))
