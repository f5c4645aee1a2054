"""What can happen to a night. Each function takes one and gives the next, or raises a refusal."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import TypeAlias

from engines.chance import Chance
from engines.contract import rank_by
from tables import lobby, refusals
from tables.clock import HOUR, MINUTE, SECOND
from tables.model import DEFAULT_TURN_SECONDS, AnyTable, Ending
from tables.night.model import Guest, Night, Phase
from tables.night.party import points_for
from tables.night.rounds import CrowdRound, Match, Round
from tables.places import ServerChannel
from tables.players import FormerPerson, Person
from tables.rights import Asker
from tables.server_settings import ServerSettings

FEWEST_GUESTS = 2
VOTE_TIME = 60 * SECOND
SHORT_VOTE_TIME = 20 * SECOND
"""Once only those are missing who let the last vote run out too."""
IDLE_GATHERING = 30 * MINUTE
LONGEST_PAUSE = 2 * HOUR

SeatCounts: TypeAlias = Mapping[str, range]


def create(place: ServerChannel, host: Person, now: int, rounds: int, minutes: int | None) -> Night:
    """`follow_settings` gives it its games and timers."""
    return Night(
        id=lobby.new_table_id(),
        place=place,
        host_id=host.id,
        guests=(Guest(host),),
        games=(),
        planned_rounds=rounds,
        cap=(minutes or 0) * MINUTE,
        cap_chosen=minutes is not None,
        turn_seconds=DEFAULT_TURN_SECONDS,
        waiting_since=now,
        host_seen_at=now,
        language=host.language,
    )


def follow_settings(night: Night, now: int, settings: ServerSettings, all_games: Iterable[str]) -> Night:
    """A night with no game left to play waits, since the next change of the settings may bring one back."""
    allowed = settings.allows(night.place)
    wanted = [night.rules.game] if night.rules.game else all_games
    games = settings.games_on(wanted) if allowed else ()
    guests = tuple(guest if guest.vote in games else replace(guest, vote=None) for guest in night.guests)
    night = replace(night, games=games, channel_allowed=allowed, guests=guests)
    if night.phase is Phase.PLAYING:  # All the tables of a round get the same times.
        return night
    return replace(
        night,
        language=settings.language or night.language,
        cap=night.cap if night.cap_chosen else settings.round_minutes * MINUTE,
        # With a long turn timer, one absent person would use up a whole round.
        turn_seconds=min(settings.turn_seconds or DEFAULT_TURN_SECONDS, DEFAULT_TURN_SECONDS),
    )


def join(night: Night, now: int, player: Person, role_ids: Collection[int] = ()) -> Night:
    """Somebody who comes back keeps their points. During a round, they play from the next."""
    if night.closing:
        raise refusals.NightOver
    position = night.find_guest(player.id)
    if position is not None and night.guests[position].here:
        raise refusals.AlreadyGuest
    # A lock is not meant for those who took a break.
    if position is None or player.id in night.access.removed:
        night.access.require(player.id, role_ids)
    if len(night.present) >= night.seats:
        raise refusals.NightFull(night.seats)
    if night.phase is Phase.GATHERING:
        night = replace(night, waiting_since=now)
    if position is None:
        return replace(night, guests=(*night.guests, Guest(player)))
    return night.with_guest(
        position, player=player, here=True, missed_vote=False, must_vote=False, dropped_in=None
    )


def leave(night: Night, now: int, user_id: int) -> Night:
    position = _guest(night, user_id)
    if night.rounds or night.crowds:
        night = night.with_guest(position, here=False, vote=None)
    else:
        night = replace(night, guests=(*night.guests[:position], *night.guests[position + 1 :]))
    if not night.present:
        return _close(night)
    if user_id == night.host_id and not night.scheduled:
        likeliest_here = min((night.guests[at] for at in night.present), key=lambda guest: guest.must_vote)
        return replace(night, host_id=likeliest_here.player.id, host_seen_at=now, host_changed=True)
    return night


def rename(night: Night, now: int, person: Person) -> Night:
    """If they are among its guests."""
    position = night.find_guest(person.id)
    if position is None:
        return night
    return night.with_guest(position, player=replace(night.guests[position].player, name=person.name))


def vote(night: Night, now: int, player: Person, game: str, role_ids: Collection[int] = ()) -> Night:
    """Voting is joining too."""
    if night.is_in_play:
        raise refusals.RoundUnderWay
    if game not in night.games:
        raise refusals.GameOff
    if night.find_guest(player.id) not in night.present:
        night = join(night, now, player, role_ids)
    night = night.with_guest(_guest(night, player.id), vote=game, missed_vote=False, must_vote=False)
    if night.idle:
        night = _unpause(night, now)
    return replace(night, host_seen_at=now) if player.id == night.host_id else night


def lead(night: Night, now: int, asker: Asker, held_up: bool = False) -> Night:
    """The host and moderators lead. So may any guest, if a quiet host has the night `held_up`."""
    if asker.id == night.host_id:
        return replace(night, host_seen_at=now)
    if asker.moderator:
        return night
    _guest(night, asker.id)
    if not held_up or now - night.host_seen_at < lobby.HOST_ABSENT_AFTER:
        if night.find_guest(night.host_id) not in night.present:
            raise refusals.NightRunsItself
        players = tuple(guest.player for guest in night.guests)
        raise refusals.NightHostOnly(players, _guest(night, night.host_id), held_up)
    return night


def begin(night: Night, now: int, asker: Asker, seats: SeatCounts, game: str | None = None) -> Night:
    """Start the next round with the game that the host picks, or else with the vote's."""
    night = lead(night, now, asker, held_up=night.phase is Phase.GATHERING and game is None)
    if night.is_in_play:
        raise refusals.RoundUnderWay
    if len(night.present) < FEWEST_GUESTS and not night.rounds:
        raise refusals.TooFewGuests
    if game is None and night.phase is Phase.GATHERING and night.crowd_plan and night.crowd_plan.first:
        return _deal_crowd(_unpause(night, now), now)
    game = game or night.rules.game
    if not night.games or (game is not None and game not in night.games):
        raise refusals.GameOff
    if game is None and not votes(night):
        return replace(_unpause(night, now), phase=Phase.VOTING)
    return _deal_round(_unpause(night, now), now, seats, game)


def begin_by_itself(night: Night, now: int) -> Night:
    night = replace(night, scheduled=True, phase=Phase.VOTING)
    return _deal_crowd(night, now) if night.crowd_plan and night.crowd_plan.first else night


def pause(night: Night, now: int, asker: Asker) -> Night:
    if night.paused:
        raise refusals.NightPaused
    return replace(lead(night, now, asker), paused=True, waiting_since=now)


def resume(night: Night, now: int, asker: Asker) -> Night:
    if not night.paused:
        raise refusals.NightNotPaused
    return _unpause(lead(night, now, asker, held_up=True), now)


def end(night: Night, now: int, asker: Asker) -> Night:
    return _close(lead(night, now, asker))


def end_without_channel(night: Night, now: int) -> Night:
    return _close(night)


def make_way(night: Night, now: int, waiting: int) -> Night:
    """For a scheduled night with so many guests. The larger has the channel, so a few cannot spoil either."""
    if night.scheduled or night.closing or len(night.present) >= waiting:
        return night
    return replace(_close(night), made_way=True)


def go_on_after_outage(night: Night, now: int, over_at: int) -> Night:
    """A vote that an outage cut into gets its whole time again, and so does a quiet host."""

    def restarted(since: int) -> int:
        return max(since, over_at) if since <= now else now  # The system clock may have been set back.

    return replace(
        night, waiting_since=restarted(night.waiting_since), host_seen_at=restarted(night.host_seen_at)
    )


def deadline(night: Night) -> int | None:
    if night.paused:
        return night.waiting_since + LONGEST_PAUSE
    wait = {Phase.GATHERING: IDLE_GATHERING, Phase.VOTING: _vote_time(night)}.get(night.phase)
    return None if wait is None else night.waiting_since + wait


def move_on(night: Night, now: int, seats: SeatCounts) -> Night:
    """Do what needs nobody: close a round that is played, or a vote that is complete or out of time."""
    due = (moment := deadline(night)) is not None and now >= moment
    if night.phase is Phase.PLAYING and night.rounds[-1].done:
        if night.closing or not night.present or night.rules.is_over(night.progress):
            return _finish(_without_lone_bye(night) if night.closing else night, now)
        return replace(night, phase=Phase.VOTING, waiting_since=now)
    if night.paused or night.phase is not Phase.VOTING:
        return _close(night) if due else night
    if due and not votes(night):
        if night.scheduled and night.games and not night.rounds:  # Its guests have only just checked in.
            return _deal_round(night, now, seats, Chance(night.id, "first game").shuffled(night.games)[0])
        return replace(night, paused=True, idle=True, waiting_since=now)
    if due or not _yet_to_vote(night):
        return _deal_round(_close_vote(night, now), now, seats)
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


def note_thread_wait(night: Night, now: int) -> Night:
    return replace(night, short_of_threads=True)


def go_threadless(night: Night, now: int) -> Night:
    return replace(night, threadless=True)


def score(night: Night, now: int, match: Match, table: AnyTable | None) -> Night:
    """A table that was cut short counts as it stood. One that was never opened or played gives no points."""
    if table is None:
        return night.with_match(match.table_id, points=())
    people, pause = table.players[: len(match.guests)], table.started.pause
    for position, player in zip(match.guests, people, strict=True):
        may_be_gone = player.resigned or player.missed_turns > 0 or (pause is not None and pause.idle)
        night = night.with_guest(position, must_vote=may_be_gone)
    for position, player in zip(match.guests, people, strict=True):
        if player.away and night.guests[position].here and len(night.present) > 1:
            night = _drop(night, now, position, len(night.rounds))
    points = night.rules.points(table.ranks or table.ranks_so_far)
    kept = tuple(0 if player.away else won for player, won in zip(people, points, strict=False))
    return night.with_match(match.table_id, points=kept if _was_played(table) else ())


def score_crowd(night: Night, now: int, totals: Mapping[int, int]) -> Night:
    """As one table of all the guests. `totals` is by user id, and a guest without one gets nothing."""
    if night.phase is not Phase.CROWD:
        return night
    scores = [totals.get(night.guests[at].player.id) for at in night.present]
    scored = night.crowds[-1]
    if len(scores) > 1 and (played := [score for score in scores if score is not None]):
        ranks = rank_by([1 - min(played) if score is None else -score for score in scores])
        points = (0 if score is None else won for score, won in zip(scores, points_for(ranks), strict=True))
        scored = replace(scored, guests=tuple(night.present), points=tuple(points))
    night = replace(night, crowds=(*night.crowds[:-1], scored), phase=Phase.VOTING, waiting_since=now)
    return _close(night) if night.closing or night.rounds else night


def without_person(night: Night, now: int, user_id: int) -> Night:
    night = replace(night, access=night.access.uninviting(user_id))
    if night.live and night.find_guest(user_id) in night.present:
        night = leave(night, now, user_id)
    if (position := night.find_guest(user_id)) is not None:
        nobody = FormerPerson.in_place_of(night.guests[position].player, position)
        night = night.with_guest(position, player=nobody, vote=None, dropped_in=None)
    return replace(night, host_id=0) if night.host_id == user_id else night


def _guest(night: Night, user_id: int) -> int:
    position = night.find_guest(user_id)
    if position is None or not night.guests[position].here:
        raise refusals.NotGuest
    return position


def _unpause(night: Night, now: int) -> Night:
    return replace(night, paused=False, idle=False, waiting_since=now)


def _yet_to_vote(night: Night) -> list[int]:
    return [position for position in night.present if not night.guests[position].vote]


def _vote_time(night: Night) -> int:
    missing = [night.guests[position] for position in _yet_to_vote(night)]
    expected = any(guest.must_vote or not guest.missed_vote for guest in missing)
    return VOTE_TIME if expected or not votes(night) else SHORT_VOTE_TIME


def _close_vote(night: Night, now: int) -> Night:
    for position in _yet_to_vote(night):
        if night.guests[position].must_vote:
            night = _drop(night, now, position, len(night.rounds) + 1)
        else:
            night = night.with_guest(position, missed_vote=True)
    return night


def _drop(night: Night, now: int, position: int, dealt: int) -> Night:
    """Go on without somebody who is absent, or they would hold up a table in every round."""
    return leave(night, now, night.guests[position].player.id).with_guest(position, dropped_in=dealt)


def _was_played(table: AnyTable) -> bool:
    """A table that was cut short needs a move, and either a leader or a move by everybody."""
    moved = [person.moves > 0 for person in table.people]
    has_leader = len(set(table.ranks_so_far)) > 1
    return table.ending is Ending.FINISHED or (any(moved) and (has_leader or all(moved)))


def _close(night: Night) -> Night:
    if night.is_in_play:
        return replace(night, closing=True, paused=False)
    return replace(night, phase=Phase.OVER, paused=False)


def _finish(night: Night, now: int) -> Night:
    """After the last round at tables."""
    if night.crowd_plan and night.crowd_plan.last and night.rounds and night.present and not night.closing:
        return _deal_crowd(night, now)
    return replace(night, phase=Phase.OVER, waiting_since=now)


def _without_lone_bye(night: Night) -> Night:
    """A bye pays nothing in a round that was cut short before any table counted."""
    if any(match.points for match in night.matches if match.channel_id):
        return night
    for match in night.matches:
        night = night.with_match(match.table_id, points=())
    return night


def _deal_crowd(night: Night, now: int) -> Night:
    crowds = (*night.crowds, CrowdRound(lobby.new_table_id()))
    return replace(night, phase=Phase.CROWD, crowds=crowds, waiting_since=now)


def _deal_round(night: Night, now: int, seats: SeatCounts, game: str | None = None) -> Night:
    if night.rules.is_over(night.progress):  # Too many have left during the vote.
        return _finish(night, now)
    chance = Chance(night.id, f"round {len(night.rounds)}")
    if game is None:
        # Of games that tie, the one played least tonight.
        tally, played = votes(night), Counter(one.game for one in night.rounds)
        game = max(chance.shuffled(tally), key=lambda game: (tally[game], -played[game]))
    # In the guests' order, so that two of one name are numbered at their table as on the scoreboard.
    matches = tuple(
        Match(
            lobby.new_table_id(), one.guests if one.points else tuple(sorted(one.guests)), points=one.points
        )
        for one in night.rules.seatings(night.progress, seats[game], chance)
    )
    return replace(
        night,
        phase=Phase.PLAYING,
        short_of_threads=False,
        guests=tuple(replace(guest, vote=None) for guest in night.guests),
        rounds=(*night.rounds, Round(game, matches)),
    )
