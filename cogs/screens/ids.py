"""Component ids: `table:verb:prompt:choice`. They hold all that a click needs, also after a restart."""

import re
from dataclasses import dataclass
from enum import StrEnum


class Verb(StrEnum):
    """What a control does. Messages already sent hold these values: add to them, never change one."""

    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    OPTIONS = "options"
    SET_TIMER = "timer"
    SET_OPTION = "option"
    SET_QUICK = "quick"
    SET_TEAMS = "teams"
    TEAM = "team"
    ACCESS = "access"
    NIGHT_ACCESS = "guests"
    SCHEDULE_ACCESS = "signups"
    HELP = "help"
    RULES = "rules"
    MOVE = "move"
    PICK = "pick"
    LOOK = "look"
    REFRESH = "refresh"
    RESUME = "resume"
    VOTE = "vote"
    VOTE_NO = "veto"
    TAKE_BACK = "undo"
    CLAIM_WIN = "claim"
    MORE = "more"
    ASK = "ask"
    REQUEST = "order"
    REMATCH = "rematch"
    BEST_TIMES = "records"
    COMPUTER = "computer"
    SET_HINTS = "hints"
    HINT = "hint"
    RECLAIM_SEAT = "mine"
    PLAY = "play"
    SOLO = "solo"
    PRACTICE = "practice"
    SHARE = "share"
    DAILY = "daily"
    RETRY = "retry"
    REPLAY = "replay"
    REVIEW = "review"
    TRY_IT = "try"
    GIF = "film"
    DOWNLOAD = "download"
    LEADERBOARD = "leaders"
    PROFILE = "profile"
    SETTINGS = "house"
    SET_UP = "setup"
    MODERATE = "moderate"
    QUIET = "quiet"
    TEXT = "text"
    PREFERENCES = "prefer"
    CHALLENGE = "challenge"
    NEW_CHALLENGE = "against"
    MY_DATA = "data"
    NIGHT = "night"
    SCHEDULE = "plan"
    CROWD = "crowd"
    JOIN_FROM_AFAR = "sit"
    WHICH_TABLE = "which"
    SHOW_OTHERS = "show"
    MY_GAMES = "games"


NO_TABLE = "0"
_PATTERN = re.compile(rf"([0-9a-f]+):({'|'.join(Verb)}):([0-9]{{1,9}}):(.*)")


@dataclass(frozen=True)
class ControlId:
    table: str
    verb: Verb
    prompt: int = 0
    choice: str = ""

    @classmethod
    def parse(cls, text: str) -> "ControlId | None":
        match = _PATTERN.fullmatch(text)
        return cls(match[1], Verb(match[2]), int(match[3]), match[4].rstrip("~")) if match else None


def read_id(text: str) -> int | None:
    """A Discord id in a choice."""
    return int(text) if re.fullmatch("[0-9]{1,19}", text) and int(text) < 2**63 else None


def control_id(table: str, verb: Verb, choice: str = "", prompt: int = 0) -> str:
    return f"{table}:{verb}:{prompt}:{choice}"
