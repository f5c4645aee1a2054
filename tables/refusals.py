"""Why a table says no. `cogs.screens.refusals` words each of them."""

from dataclasses import dataclass

from engines.contract import Refusal
from tables.players import Player


class NoTable(Refusal): ...


class TableClosed(Refusal): ...


@dataclass
class ChannelBusy(Refusal):
    table_id: str


@dataclass
class ChannelFull(Refusal):
    most: int


@dataclass
class OpenAlready(Refusal):
    """The same person has asked for the same game twice, or two have asked for one rematch."""

    table_id: str


class NotSeated(Refusal): ...


class AlreadySeated(Refusal): ...


class Resigned(Refusal): ...


class Forfeited(Resigned): ...


class VotedOut(Resigned): ...


class LeftTeam(Resigned): ...


class NoChangingSides(Refusal): ...


class TeamIsOut(Refusal): ...


class EmptyTeam(Refusal): ...


class NotForOneMember(Refusal): ...


class KnockedOut(Refusal): ...


class VoteOver(Refusal): ...


class VoteIsAboutYou(Refusal): ...


class MoveBeforePause(Refusal): ...


class NothingToTakeBack(Refusal): ...


class NoMoveYet(NothingToTakeBack): ...


class TakeBackDeclined(Refusal): ...


class NobodyToAgree(Refusal): ...


class HostPauses(Refusal): ...


class NothingToClaim(Refusal): ...


class NotInLastGame(Refusal): ...


@dataclass
class TableFull(Refusal):
    most: int


@dataclass
class WrongPlayerCount(Refusal):
    allowed: range


@dataclass
class HostOnly(Refusal):
    players: tuple[Player, ...]
    host: int
    """An index into `players`."""
    may_stand_in: bool


class HostAloneCloses(Refusal): ...


class KeptOut(Refusal):
    """By the host of a table or a night."""


class Removed(KeptOut): ...


class Locked(KeptOut): ...


@dataclass
class NotInvited(KeptOut):
    role_id: int | None


class BadOption(Refusal): ...


class RemovingOneself(BadOption): ...


class TooManyInvited(BadOption): ...


class AlreadyStarted(Refusal): ...


class NotStarted(Refusal): ...


class StalePrompt(Refusal): ...


class Paused(Refusal): ...


class NotPaused(Refusal): ...


class NoHints(Refusal): ...


class NothingToHint(Refusal): ...


class AlreadyPlaying(Refusal): ...


@dataclass
class ServerFull(Refusal):
    most: int


@dataclass
class TooManyTables(Refusal):
    name: str
    most: int


@dataclass
class TooManyNights(Refusal):
    most: int


class TooFast(Refusal): ...


@dataclass
class ChannelNotAllowed(Refusal):
    allowed: tuple[int, ...]


class GameOff(Refusal): ...


class CrowdOver(Refusal): ...


@dataclass
class CrowdUnderWay(Refusal):
    crowd_id: str


class TooManyCrowds(Refusal): ...


class CrowdFull(Refusal): ...


class CrowdHostOnly(Refusal): ...


class CardClosed(StalePrompt): ...


class AlreadyAnswered(StalePrompt): ...


class NoNight(Refusal): ...


class NightOver(Refusal): ...


class NightUnderWay(Refusal): ...


@dataclass
class NightFull(Refusal):
    most: int


class AlreadyGuest(Refusal): ...


class NotGuest(Refusal): ...


class TooFewGuests(Refusal): ...


@dataclass
class NightHostOnly(Refusal):
    guests: tuple[Player, ...]
    host: int
    """An index into `guests`."""
    may_stand_in: bool


class NightRunsItself(Refusal):
    """A guest has asked for what is up to a host who is not there."""


class RoundUnderWay(Refusal): ...


class NightPaused(Refusal): ...


class NightNotPaused(Refusal): ...


class NightKeepsTime(Refusal): ...
