"""What can happen to a night. Each function takes one and gives the next, or raises a refusal."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from engines.chance import Chance
from tables import lobby, refusals
from tables.clock import HOUR, MINUTE, SECOND
from tables.model import AnyTable
from tables.night import seating
from tables.night.model import Guest, Match, Night, Phase, Round, points_for
from tables.places import ServerChannel
from tables.players import FormerPerson, Person

MOST_GUESTS = 30
FEWEST_GUESTS = 2
VOTE_TIME = 60 * SECOND
IDLE_GATHERING = 30 * MINUTE
LONGEST_PAUSE = 2 * HOUR

SeatCounts: TypeAlias = Mapping[str, range]


@dataclass(frozen=True)
class Asker:
    id: int
    moderator: bool = False


def create(
    place: ServerChannel,
    host: Person,
    now: int,
    games: tuple[str, ...],
    rounds: int,
    minutes: int,
    timer: int | None,
) -> Night:
    # With a long turn timer, one absent person would use up a whole round.
    turn_seconds = min(timer or lobby.DEFAULT_TURN_SECONDS, lobby.DEFAULT_TURN_SECONDS)
    return Night(
        id=lobby.new_table_id(),
        place=place,
        host_id=host.id,
        guests=(Guest(host),),
        games=games,
        planned_rounds=rounds,
        cap=minutes * MINUTE,
        turn_seconds=turn_seconds,
        waiting_since=now,
        host_seen_at=now,
        language=host.language,
    )


def join(night: Night, now: int, player: Person) -> Night:
    """Somebody who comes back keeps their points. During a round, they play from the next."""
    position = night.find_guest(player.id)
    if position is not None and night.guests[position].here:
        raise refusals.AlreadyGuest
    if len(night.present) >= MOST_GUESTS:
        raise refusals.NightFull(MOST_GUESTS)
    if night.phase is Phase.GATHERING:
        night = replace(night, waiting_since=now)
    if position is None:
        return replace(night, guests=(*night.guests, Guest(player)))
    return night.with_guest(position, player=player, here=True)


def leave(night: Night, now: int, user_id: int) -> Night:
    position = _guest(night, user_id)
    if night.rounds:
        night = night.with_guest(position, here=False, vote=None)
    else:
        night = replace(night, guests=(*night.guests[:position], *night.guests[position + 1 :]))
    if not night.present:
        return _close(night)
    if user_id == night.host_id:
        return replace(night, host_id=night.guests[night.present[0]].player.id, host_seen_at=now)
    return night


def vote(night: Night, now: int, player: Person, game: str) -> Night:
    """Voting is joining too."""
    if night.phase is Phase.PLAYING:
        raise refusals.RoundUnderWay
    if game not in night.games:
        raise refusals.GameOff
    if night.find_guest(player.id) not in night.present:
        night = join(night, now, player)
    night = night.with_guest(_guest(night, player.id), vote=game)
    return replace(night, host_seen_at=now) if player.id == night.host_id else night


def lead(night: Night, now: int, asker: Asker, held_up: bool = False) -> Night:
    """The host and moderators lead. So may any guest, if a quiet host has the night `held_up`."""
    if asker.id == night.host_id:
        return replace(night, host_seen_at=now)
    if asker.moderator:
        return night
    _guest(night, asker.id)
    if not held_up or now - night.host_seen_at < lobby.HOST_ABSENT_AFTER:
        raise refusals.NightHostOnly(night.guests[_guest(night, night.host_id)].player.name, held_up)
    return night


def begin(night: Night, now: int, asker: Asker, seats: SeatCounts, game: str | None = None) -> Night:
    """Start the next round with the game that the host picks, or else with the vote's."""
    night = lead(night, now, asker, held_up=night.phase is Phase.GATHERING)
    if night.phase is Phase.PLAYING:
        raise refusals.RoundUnderWay
    if len(night.present) < FEWEST_GUESTS and not night.rounds:
        raise refusals.TooFewGuests
    if game is not None and game not in night.games:
        raise refusals.GameOff
    if game is None and not votes(night):
        return replace(night, phase=Phase.VOTING, paused=False, waiting_since=now)
    return _deal_round(night, seats, game)


def pause(night: Night, now: int, asker: Asker) -> Night:
    if night.paused:
        raise refusals.NightPaused
    return replace(lead(night, now, asker), paused=True, waiting_since=now)


def resume(night: Night, now: int, asker: Asker) -> Night:
    if not night.paused:
        raise refusals.NightNotPaused
    return replace(lead(night, now, asker, held_up=True), paused=False, waiting_since=now)


def end(night: Night, now: int, asker: Asker) -> Night:
    return _close(lead(night, now, asker))


def end_without_channel(night: Night, now: int) -> Night:
    return _close(night)


def go_on_after_outage(night: Night, now: int, over_at: int) -> Night:
    """A vote that an outage cut into gets its whole time again."""
    return replace(night, waiting_since=max(night.waiting_since, over_at))


def deadline(night: Night) -> int | None:
    if night.paused:
        return night.waiting_since + LONGEST_PAUSE
    wait = {Phase.GATHERING: IDLE_GATHERING, Phase.VOTING: VOTE_TIME}.get(night.phase)
    return None if wait is None else night.waiting_since + wait


def move_on(night: Night, now: int, seats: SeatCounts) -> Night:
    """Do what needs nobody: close a round that is played, or a vote that is complete or out of time."""
    due = (moment := deadline(night)) is not None and now >= moment
    if night.phase is Phase.PLAYING and night.rounds[-1].done:
        last = night.closing or len(night.rounds) >= night.planned_rounds or not night.present
        return replace(night, phase=Phase.OVER if last else Phase.VOTING, waiting_since=now)
    if night.paused or night.phase is not Phase.VOTING:
        return _close(night) if due else night
    if due and not votes(night):
        return replace(night, paused=True, waiting_since=now)
    if due or all(night.guests[position].vote for position in night.present):
        return _deal_round(night, seats)
    return night


def votes(night: Night) -> Counter[str]:
    return Counter(guest.vote for guest in night.guests if guest.vote)


def assign(night: Night, now: int, table_id: str, channel_id: int) -> Night:
    is_new_thread = channel_id not in (night.place.channel_id, *night.threads)
    night = replace(night, threads=(*night.threads, channel_id)) if is_new_thread else night
    return night.with_match(table_id, channel_id=channel_id)


def give_up_thread(night: Night, now: int, table_id: str, thread_id: int) -> Night:
    threads = tuple(thread for thread in night.threads if thread != thread_id)
    return replace(night, threads=threads).with_match(table_id, channel_id=None)


def go_threadless(night: Night, now: int) -> Night:
    return replace(night, threadless=True)


def score(night: Night, now: int, match: Match, table: AnyTable | None) -> Night:
    """A table that was cut short counts as it stood, and one that never opened gives no points."""
    if table is None:
        return night.with_match(match.table_id, points=())
    points = points_for(table.ranks or table.ranks_so_far)
    for position, player in zip(match.guests, table.players, strict=False):
        if player.away and night.guests[position].here and len(night.present) > 1:
            night = leave(night, now, player.id)  # Or their absence would hold up a table in every round.
    kept = tuple(
        0 if player.away else won for _, player, won in zip(match.guests, table.players, points, strict=False)
    )
    return night.with_match(match.table_id, points=kept)


def without_person(night: Night, now: int, user_id: int) -> Night:
    if night.live and night.find_guest(user_id) in night.present:
        night = leave(night, now, user_id)
    if (position := night.find_guest(user_id)) is not None:
        nobody = FormerPerson.in_place_of(night.guests[position].player, position)
        night = night.with_guest(position, player=nobody, vote=None)
    return replace(night, host_id=0) if night.host_id == user_id else night


def _guest(night: Night, user_id: int) -> int:
    position = night.find_guest(user_id)
    if position is None or not night.guests[position].here:
        raise refusals.NotGuest
    return position


def _close(night: Night) -> Night:
    if night.phase is Phase.PLAYING:
        return replace(night, closing=True, paused=False)
    return replace(night, phase=Phase.OVER, paused=False)


def _deal_round(night: Night, seats: SeatCounts, game: str | None = None) -> Night:
    chance = Chance(night.id, f"round {len(night.rounds)}")
    if game is None:
        # Of games that tie, the one played least tonight.
        tally, played = votes(night), Counter(one.game for one in night.rounds)
        game = max(chance.shuffled(tally), key=lambda game: (tally[game], -played[game]))
    earlier = [match.guests for one in night.rounds for match in one.matches]
    tables = seating.seat(night.present, seats[game], earlier, chance)
    return replace(
        night,
        phase=Phase.PLAYING,
        paused=False,
        guests=tuple(replace(guest, vote=None) for guest in night.guests),
        rounds=(*night.rounds, Round(game, tuple(Match(lobby.new_table_id(), table) for table in tables))),
    )
