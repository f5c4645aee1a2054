"""What happens when nobody acts. Each alarm follows from the stored table, so a restart loses none."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from engines.chance import Chance
from engines.contract import Cue, Seat
from engines.log import Move
from tables import play, team_votes
from tables.clock import DAY, HOUR, MINUTE, SECOND
from tables.model import AnyTable, Ending, Pause
from tables.players import Computer

IDLE_LOBBY = 15 * MINUTE
IDLE_PAUSE = 15 * MINUTE
LONGEST_PAUSE = DAY
IDLE_WITHOUT_TIMER = 3 * DAY
REMINDER_WITHOUT_TIMER = 10 * MINUTE
OVERDUE_WITHOUT_TIMER = 30 * MINUTE
CLAIM_WITHOUT_TIMER = DAY
IDLE_ROUNDS_UNTIL_PAUSE = 3
NEVER_SHOWN = HOUR
LONG_TURN = 5 * MINUTE
NIGHT_WAITS = 2 * MINUTE
"""For one of its tables that has paused itself."""


@dataclass(frozen=True)
class Alarm:
    at: int
    step: Callable[[AnyTable, int], AnyTable]


def next_alarm(table: AnyTable) -> Alarm | None:
    if not table.live:
        return None
    cap = cap_ends(table)
    at_cap = None if cap is None else Alarm(cap, play.end_at_time_cap)
    alarms = (at_cap, _team_alarm(table), _own_alarm(table))  # Of those that fall together, the first.
    return min(filter(None, alarms), key=lambda alarm: alarm.at, default=None)


def _team_alarm(table: AnyTable) -> Alarm | None:
    if not table.running or (seat := team_votes.next_to_close(table)) is None:
        return None
    return Alarm(team_votes.closes(table, seat), partial(play.close_team_vote, seat=seat))


def cap_ends(table: AnyTable) -> int | None:
    """When a game night's round is over at this table, while its clock runs."""
    return table.started.origin + table.night.cap if table.night and table.running else None


def _own_alarm(table: AnyTable) -> Alarm | None:
    game = table.game
    if game is None:
        return Alarm(table.touched_at + IDLE_LOBBY, _close_as_deserted)
    if game.pause and table.night and not game.pause.for_night:
        return Alarm(game.pause.at + NIGHT_WAITS, play.end_at_time_cap)
    if game.pause:
        step = play.end_pause if pause_runs_out(table) else _close_as_deserted
        return Alarm(game.pause.at + (IDLE_PAUSE if game.pause.idle else LONGEST_PAUSE), step)
    if (deadline := table.engine.deadline(game.state)) is not None:
        return Alarm(game.origin + deadline, _reach_deadline)
    if table.engine.real_time:
        return Alarm(table.touched_at + NEVER_SHOWN, _close_as_deserted)
    if not table.people_waited_for:
        return None
    if table.puzzle:
        return Alarm(table.touched_at + (IDLE_LOBBY if table.puzzle.day is None else DAY), _close_as_deserted)
    asked = game.origin + game.asked_at
    ends = turn_ends(table)
    just_moved = game.last_move is not None and game.last_move.seat in table.people_waited_for
    if not (game.reminded or just_moved) and is_slow(table):
        return Alarm(asked, _remind)  # Nobody watches a slow table, and an edit notifies nobody.
    if ends is None:
        if not game.reminded:
            return Alarm(asked + REMINDER_WITHOUT_TIMER, _remind)
        if not game.overdue:
            return Alarm(asked + OVERDUE_WITHOUT_TIMER, _mark_overdue)
        if not game.reminded_again:
            return Alarm(_late_in(asked, claim_opens(table)), _remind_again)
        if not game.claimable:
            return Alarm(claim_opens(table), _allow_claim)
        return Alarm(table.touched_at + IDLE_WITHOUT_TIMER, _close_as_deserted)
    if not game.reminded or (is_slow(table) and not game.reminded_again):
        return Alarm(_late_in(asked, ends), _remind_again)
    return Alarm(ends, _play_for_absent)


def _late_in(begins: int, ends: int) -> int:
    return begins + (ends - begins) * 2 // 3


def is_slow(table: AnyTable) -> bool:
    """Whether a turn may take so long that the players do something else meanwhile."""
    seconds = table.turn_seconds
    return not table.engine.real_time and (seconds is None or seconds * SECOND > LONG_TURN)


def pause_runs_out(table: AnyTable) -> bool:
    """A slow game's rival may not look for a day, so a pause that closed it would be a way out of a loss."""
    pause = table.started.pause
    return (
        bool(pause and pause.by and table.place.has_bot) and is_slow(table) and len(table.seats_still_in) > 1
    )


def run_alarm(table: AnyTable, now: int) -> AnyTable:
    """Do what is due. A move that came first has set a later alarm, and then nothing is."""
    alarm = next_alarm(table)
    return alarm.step(table, now) if alarm and alarm.at <= now else table


def turn_ends(table: AnyTable) -> int | None:
    """When the turn timer runs out, if it is running."""
    if not table.running or table.turn_seconds is None or table.engine.real_time:
        return None
    game = table.started
    return game.origin + game.asked_at + table.turn_seconds * SECOND if table.people_waited_for else None


def claim_opens(table: AnyTable) -> int:
    """With no turn timer: when those who wait may claim the win."""
    return table.started.origin + table.started.asked_at + CLAIM_WITHOUT_TIMER


def upcoming(table: AnyTable, now: int) -> AnyTable | None:
    """The table after the deadline that comes next, if no player can change what that brings."""
    if not table.running or table.prompt.waiting:
        return None
    table = play.give_cue(table, now, Cue.SHOWN)
    deadline = table.engine.deadline(table.started.state)
    if deadline is None or table.prompt.waiting:
        return None
    return _reach_deadline(table, table.started.origin + deadline)


def excuse_outage(table: AnyTable, now: int, since: int, interrupt: bool) -> AnyTable:
    """Move every clock on by the time that the bot was away, and perhaps tell the game."""
    lost = now - max(since, table.saved_at)  # Negative if the system clock was set back.
    table = replace(table, touched_at=table.touched_at + lost, host_seen_at=table.host_seen_at + lost)
    game = table.game
    if game is None:
        return table
    pause = replace(game.pause, at=game.pause.at + lost) if game.pause else None
    table = table.with_game(origin=game.origin + lost, pause=pause)
    return play.give_cue(table, now, Cue.INTERRUPTED) if interrupt and not pause else table


def _close_as_deserted(table: AnyTable, now: int) -> AnyTable:
    return replace(table, ending=Ending.DESERTED)


def _remind(table: AnyTable, now: int) -> AnyTable:
    return table.with_game(reminded=True)


def _remind_again(table: AnyTable, now: int) -> AnyTable:
    """It is the only reminder if there has been none at the start of the turn."""
    return table.with_game(reminded=True, reminded_again=is_slow(table))


def _mark_overdue(table: AnyTable, now: int) -> AnyTable:
    return table.with_game(overdue=True)


def _allow_claim(table: AnyTable, now: int) -> AnyTable:
    return table.with_game(claimable=True)


def _reach_deadline(table: AnyTable, now: int) -> AnyTable:
    # Fast computers can end a round before anybody has had time to tap, so only one that runs out pauses.
    ran_out = bool(table.people_waited_for)
    if table.night and table.started.last_played_turn == table.prompt.turn:
        # The others have answered. Uncounted, one absent person would make every card of the round run out.
        for seat in table.people_waited_for:
            table = table.with_player(seat, missed_turns=table.players[seat].missed_turns + 1)
    table = play.give_cue(table, now, Cue.DEADLINE)
    idle_rounds = table.prompt.turn - 1 - table.started.last_played_turn
    if table.live and ran_out and idle_rounds >= IDLE_ROUNDS_UNTIL_PAUSE:
        return _pause_idle(table, now)
    return table


def _pause_idle(table: AnyTable, now: int) -> AnyTable:
    return table.with_game(pause=Pause(now, by=None, idle=True))


def _play_for_absent(table: AnyTable, now: int) -> AnyTable:
    asked, late = table.prompt, table.people_waited_for
    for seat in late:
        table = table.with_player(seat, missed_turns=table.players[seat].missed_turns + 1)
    # The whole turn is played out: a turn of three prompts must not cost the table three timers.
    while table.prompt.turn == asked.turn:
        absent = [seat for seat in table.prompt.waiting if seat in late]
        if not absent:
            break
        table = play.apply_move(table, timeout_move(table, now, absent[0]))
    people = [seat for seat, player in enumerate(table.players) if not isinstance(player, Computer)]
    if table.live and not table.night and len(people) == 1 and table.players[people[0]].away:
        # Alone with computers, they hold nobody up, and may only be reading the rules.
        return _pause_idle(table.with_player(people[0], missed_turns=0), now)
    return play.close_if_abandoned(table)


def timeout_move(table: AnyTable, now: int, seat: Seat) -> Move:
    game, engine = table.started, table.engine
    chance = Chance(game.seed, f"timer {game.moves}")
    action = engine.timeout_action(table.view(seat), engine.legal_actions(game.state, seat), chance)
    return Move(seat, engine.write_action(action), game.clock(now), by_timer=True)
