"""Gathering players. Each function takes a table and gives the next one, or raises a refusal."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import replace

from pydantic import ValidationError

from engines.chance import Chance
from engines.computer import COMPUTER_NAMES, Level
from engines.contract import AnyEngine, GameOptions, Seat, Setup
from tables import refusals, teams
from tables.clock import DAY, MINUTE, SECOND
from tables.model import DEFAULT_TURN_SECONDS, AnyTable, Ending, Game, Table
from tables.places import Place
from tables.players import DEFAULT_LANGUAGE, Computer, Person, Player, Team

TURN_SECONDS = range(30, DAY // SECOND + 1)
HOST_ABSENT_AFTER = 2 * MINUTE


def new_seed() -> str:
    return secrets.token_hex(16)


def new_table_id() -> str:
    """Random, so that a button from another database never finds a table here."""
    return secrets.token_hex(6)


def create(
    engine: AnyEngine, place: Place, host: Player, now: int, options: GameOptions | None = None
) -> AnyTable:
    return Table(
        engine=engine,
        id=new_table_id(),
        place=place,
        players=(host,),
        host_id=host.id,
        options=options or engine.options_type(),
        turn_seconds=DEFAULT_TURN_SECONDS,
        touched_at=now,
        host_seen_at=now,
        language=host.language if isinstance(host, Person) else DEFAULT_LANGUAGE,
    )


def rematch(
    previous: AnyTable, engine: AnyEngine, host: Person, now: int, removed: tuple[int, ...] = ()
) -> AnyTable:
    """A lobby with the same options and those who stayed to the end; the next seat will begin.

    `removed` are those whom the last host put out, which an ended table does not hold.
    """
    if previous.find_seat(host.id) is None:
        raise refusals.NotInLastGame
    if previous.players[previous.seat_of(host.id)].voted_out:  # They would be the host of their voters.
        raise refusals.VotedOut
    stayed = filter(None, (_for_rematch(player, host) for player in previous.players))
    ids = tuple(player.id for player in previous.players)
    access = replace(previous.access.without_people(), removed=removed)
    if access.invited is not None:
        access = replace(access, invited=tuple(one.id for one in previous.people if not one.voted_out))
    second = previous.started.first + 1
    return replace(
        create(engine, previous.place, host, now, previous.options),
        players=tuple(stayed),
        turn_seconds=previous.turn_seconds,
        default_turn_seconds=previous.default_turn_seconds,
        hints=previous.hints,
        access=access,
        openers=ids[second:] + ids[:second],
    )


def _for_rematch(player: Player, host: Person) -> Player | None:
    """`None` for somebody who did not stay to the end."""
    if isinstance(player, Team):
        return teams.for_rematch(player, host)
    if player.id == host.id:
        return host
    is_person = isinstance(player, Person)
    if isinstance(player, Computer) or (is_person and player.present):
        return replace(player, missed_turns=0, moves=0, helped=False, overruled=False, unasked=is_person)
    return None


def with_default_timer(table: AnyTable, seconds: int | None) -> AnyTable:
    """Take the server's default turn timer, unless the host has chosen another."""
    is_chosen = table.turn_seconds != table.default_turn_seconds
    return replace(
        table, turn_seconds=table.turn_seconds if is_chosen else seconds, default_turn_seconds=seconds
    )


def join(
    table: AnyTable, now: int, player: Player, role_ids: Collection[int] = (), team: Seat | None = None
) -> AnyTable:
    """At a table with teams a person joins one, also once the game has begun."""
    require_not_challenge(table)
    if table.teams and isinstance(player, Person):
        if table.find_seat(player.id) is None:
            table.access.require(player.id, role_ids)
        joined = teams.join(table, player, team)
        return joined if table.game else replace(joined, touched_at=now)
    _require_lobby(table)
    if table.find_seat(player.id) is not None:
        raise refusals.AlreadySeated
    if isinstance(player, Person):
        table.access.require(player.id, role_ids)
    most = table.engine.seat_counts(table.options)[-1]
    if len(table.players) >= most:
        raise refusals.TableFull(most)
    return replace(table, players=(*table.players, player), touched_at=now)


def leave(table: AnyTable, now: int, user_id: int) -> AnyTable:
    _require_lobby(table)
    table.seat_of(user_id)
    if table.team_of(user_id):
        table = teams.without_member(table, user_id)
    players = tuple(player for player in table.players if player.id != user_id)
    table = replace(table, players=players, touched_at=now)
    people = table.people
    if not people:
        return replace(table, ending=Ending.STOPPED)
    if user_id == table.host_id:
        return replace(table, host_id=people[0].id, host_seen_at=now, host_changed=True)
    return table


def rename(table: AnyTable, now: int, person: Person) -> AnyTable:
    """If they have a seat, in a lobby or a game."""
    return table.with_person(person.id, name=person.name) if table.find_person(person.id) else table


def lead(table: AnyTable, now: int, user_id: int, moderator: bool = False, held_up: bool = False) -> AnyTable:
    """The host leads a lobby. Any player may do what a quiet host has `held_up`, and nothing else."""
    _require_lobby(table)
    if not (user_id == table.host_id or moderator):
        table.seat_of(user_id)
        if not held_up or now - table.host_seen_at < HOST_ABSENT_AFTER:
            named = (table.person(table.host_id),) if table.teams else table.players
            raise refusals.HostOnly(named, 0 if table.teams else table.seat_of(table.host_id), held_up)
    host_seen_at = now if user_id == table.host_id else table.host_seen_at
    return replace(table, touched_at=now, host_seen_at=host_seen_at)


def set_timer(table: AnyTable, now: int, user_id: int, seconds: int | None) -> AnyTable:
    if seconds is not None and seconds not in TURN_SECONDS:
        raise refusals.BadOption
    return replace(lead(table, now, user_id), turn_seconds=seconds)


def set_hints(table: AnyTable, now: int, user_id: int, hints: bool) -> AnyTable:
    return replace(lead(table, now, user_id), hints=hints)


def add_computer(table: AnyTable, now: int, user_id: int, level: Level) -> AnyTable:
    is_short = len(table.players) < table.engine.seat_counts(table.options)[0]
    table = lead(table, now, user_id, held_up=is_short)
    names = [player.name for player in table.players]
    name = Chance(table.id, "names").choice(
        [name for name in COMPUTER_NAMES[level] if name not in names] or COMPUTER_NAMES[level]
    )
    lowest = min((player.id for player in table.players if isinstance(player, Computer)), default=0)
    return join(table, now, Computer(lowest - 1, name, level))


def set_teams(
    table: AnyTable, now: int, user_id: int, count: int, host_alone: bool, opponent: Level = Level.NORMAL
) -> AnyTable:
    """A team that has nobody to play against gets a computer."""
    require_not_challenge(table)
    table = teams.arrange(lead(table, now, user_id), count, host_alone)
    return add_computer(table, now, user_id, opponent) if count and len(table.players) == 1 else table


def remove_computer(table: AnyTable, now: int, user_id: int, computer_id: int) -> AnyTable:
    if not any(isinstance(player, Computer) and player.id == computer_id for player in table.players):
        raise refusals.BadOption
    return leave(lead(table, now, user_id), now, computer_id)


def set_options(table: AnyTable, now: int, user_id: int, changes: Mapping[str, object]) -> AnyTable:
    table = lead(table, now, user_id)
    try:
        options = table.engine.options_type.model_validate({**table.options.model_dump(), **changes})
    except ValidationError as error:
        raise refusals.BadOption from error
    allowed = table.engine.seat_counts(options)
    if len(table.players) > allowed[-1]:
        raise refusals.WrongPlayerCount(allowed)
    return replace(table, options=options)


def start(table: AnyTable, now: int, user_id: int) -> AnyTable:
    table = lead(table, now, user_id, held_up=True)
    seats = len(table.players)
    allowed = table.engine.seat_counts(table.options)
    if seats not in allowed:
        raise refusals.WrongPlayerCount(allowed)
    if not all(team.members for team in table.teams):
        raise refusals.EmptyTeam
    seed = new_seed()
    openers = [seat for seat in map(table.find_seat, table.openers) if seat is not None]
    first = openers[0] if openers else Chance(seed, "first seat").below(seats)
    state = table.engine.start(Setup(table.options, seats, seed, first))
    return replace(table, openers=(), game=Game(seed=seed, first=first, state=state, origin=now))


def require_not_challenge(table: AnyTable) -> None:
    """Who plays in a challenge is settled, and its second seat is taken only by accepting."""
    if table.challenge:
        raise refusals.BadOption


def _require_lobby(table: AnyTable) -> None:
    if table.game is not None:
        raise refusals.AlreadyStarted
