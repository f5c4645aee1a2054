"""Who may do what in a server."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from engines.contract import Refusal
from tables.server_settings import ServerSettings


class Right(Enum):
    LOOK = auto()
    """To read, to leave, and to see to one's own data. Nobody can lose it."""
    PLAY = auto()
    JOIN = auto()
    """To take a seat with other people."""
    HOST = auto()
    """To open a public table or a night."""
    MODERATE = auto()
    MANAGE = auto()


class Authority(IntEnum):
    """Over a whole server. These values are stored."""

    NONE = 0
    MODERATOR = 1
    MANAGER = 2


@dataclass(frozen=True)
class Member:
    """A person as one server knows them. Outside any server, all but the id is the default."""

    id: int
    guild_id: int | None = None
    roles: frozenset[int] = frozenset()
    """With @everyone, which has the id of its server."""
    authority: Authority = Authority.NONE
    timeout_until: int = 0
    barred_until: int = 0
    is_name_hidden: bool = False

    def has_any(self, roles: tuple[int, ...]) -> bool:
        return not self.roles.isdisjoint(roles)


@dataclass(frozen=True)
class Asker:
    """Somebody who asks for what is up to a host."""

    id: int
    moderator: bool = False


class NotAllowed(Refusal):
    """`cogs.screens.rights` words each kind."""


@dataclass
class Barred(NotAllowed):
    until: int


@dataclass
class InTimeout(NotAllowed):
    until: int


@dataclass
class MustWait(NotAllowed):
    desertions: int
    until: int


@dataclass
class RoleNeeded(NotAllowed):
    right: Right
    roles: tuple[int, ...]


@dataclass
class HostsTooMany(NotAllowed):
    most: int


@dataclass
class TimerTooLong(NotAllowed):
    longest_seconds: int


class ModeratorsOnly(NotAllowed): ...


class ManagersOnly(NotAllowed): ...


def refusal_of(member: Member, right: Right, settings: ServerSettings, now: int) -> NotAllowed | None:
    """Why the member lacks the right, if they do."""
    if right is Right.LOOK:
        return None
    if now < member.timeout_until:
        return InTimeout(member.timeout_until)
    if right is Right.MANAGE:
        return None if member.authority >= Authority.MANAGER else ManagersOnly()
    if right is Right.MODERATE:
        return None if member.authority >= Authority.MODERATOR else ModeratorsOnly()
    if now < member.barred_until:
        return Barred(member.barred_until)
    if member.authority >= Authority.MODERATOR or member.has_any(settings.host_roles):
        return None
    if settings.play_roles and not member.has_any(settings.play_roles):
        return RoleNeeded(Right.PLAY, settings.play_roles)
    if right is Right.HOST and settings.host_roles:
        return RoleNeeded(Right.HOST, settings.host_roles)
    return None
