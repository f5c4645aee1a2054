"""A game under way. Each function takes a table and gives the next one, or raises a refusal."""

from dataclasses import replace
from typing import Any

from engines.contract import Cue, Seat
from engines.log import RESIGN, Move, follow, is_public
from tables import lobby, puzzles, refusals, team_votes, teams, votes
from tables.model import AnyTable, Ending, Game, Pause
from tables.places import ServerChannel
from tables.players import MISSED_TURNS_UNTIL_AWAY


def act(table: AnyTable, now: int, user_id: int, prompt: int, text: str) -> AnyTable:
    seat = table.playing_seat(user_id)
    require_prompt(table, prompt)
    action = table.engine.write_action(table.engine.read_action(text))
    if table.team_of(user_id):
        return _play_if_decided(team_votes.cast(table, now, user_id, action), now, seat)
    return _play(table, now, seat, action)


def close_team_vote(table: AnyTable, now: int, seat: Seat) -> AnyTable:
    return _play(table, now, seat, team_votes.leading_move(table, seat))


def _play_if_decided(table: AnyTable, now: int, seat: Seat) -> AnyTable:
    is_due = table.running and team_votes.is_decided(table.team(seat))
    return close_team_vote(table, now, seat) if is_due else table


def _play(table: AnyTable, now: int, seat: Seat, action: str) -> AnyTable:
    table = table.with_game(last_played_turn=table.prompt.turn)
    table = apply_move(table, Move(seat, action, table.started.clock(now)))
    return replace(
        table.with_player(
            seat, missed_turns=0, handed_over=False, overruled=False, moves=table.players[seat].moves + 1
        ),
        touched_at=now,
    )


def act_for_computer(table: AnyTable, now: int, seat: Seat, prompt: int, text: str) -> AnyTable:
    require_prompt(table, prompt)
    if not table.players[seat].computer:
        raise refusals.StalePrompt  # Its owner is back.
    move = Move(seat, text, table.started.clock(now), by_computer=table.players[seat].away)
    return apply_move(table.with_player(seat, helped=True), move)


def leave_seat_to_computer(table: AnyTable, now: int, user_id: int) -> AnyTable:
    if table.team_of(user_id):
        raise refusals.NotForOneMember
    return close_if_abandoned(
        table.with_player(table.playing_seat(user_id), missed_turns=MISSED_TURNS_UNTIL_AWAY, handed_over=True)
    )


def reclaim_seat(table: AnyTable, now: int, user_id: int) -> AnyTable:
    seat = table.playing_seat(user_id)
    if not table.players[seat].away:
        raise refusals.AlreadyPlaying
    # Whoever gave the seat away gets no new time, or doing so again and again would hold off every clock.
    gets_time = seat in table.prompt.waiting and not table.players[seat].handed_over
    table = replace(table.with_player(seat, missed_turns=0, handed_over=False), touched_at=now)
    return _ask_anew(table, table.started.clock(now)) if gets_time else table


def close_if_abandoned(table: AnyTable) -> AnyTable:
    """Computers do not play on alone."""
    if table.live and not any(player.present for player in table.players):
        return replace(table, ending=Ending.DESERTED)
    return table


def resign(table: AnyTable, now: int, user_id: int) -> AnyTable:
    if table.game is None:
        return lobby.leave(table, now, user_id)
    seat = table.playing_seat(user_id)
    if table.team_of(user_id):  # A team resigns when its last member does.
        table = teams.leave_game(table, user_id)
        if table.team(seat).playing:
            return _play_if_decided(table, now, seat)
    table = apply_move(table, Move(seat, RESIGN, table.started.clock(now)))
    return close_if_abandoned(replace(table.with_player(seat, resigned=True), touched_at=now))


def claim_win(table: AnyTable, now: int, user_id: int) -> AnyTable:
    """Whoever keeps a table with no timer waiting is out. With more players, the rest play on."""
    seat, game = table.seat_still_in(user_id), table.started
    if game.pause:
        raise refusals.Paused
    if not game.claimable or seat not in claimants(table):
        raise refusals.NothingToClaim
    for late in table.people_waited_for:
        table = apply_move(table, Move(late, RESIGN, game.clock(now), by_timer=True))
        table = table.with_player(late, resigned=True).with_game(forfeited=(*table.started.forfeited, late))
    return close_if_abandoned(replace(table, touched_at=now))


def claimants(table: AnyTable) -> list[Seat]:
    """The people who wait for another's move. Nobody where the bot is not, since it could give no warning."""
    late = table.people_waited_for if table.place.has_bot else []
    return [seat for seat in table.seats_still_in if late and seat not in late]


def pause(table: AnyTable, now: int, user_id: int, moderator: bool) -> AnyTable:
    _require_player_or_moderator(table, user_id, moderator)
    if table.night:
        raise refusals.NightKeepsTime
    if table.started.pause:
        raise refusals.Paused
    if not moderator and table.teams and user_id != table.host_id:  # Or any passer-by could hold up a room.
        raise refusals.HostPauses
    if not moderator and _has_held_up(table, table.seat_of(user_id)):
        raise refusals.MoveBeforePause
    return replace(
        stop_clocks(table, now, None if table.find_seat(user_id) is None else user_id), touched_at=now
    )


def _has_held_up(table: AnyTable, seat: Seat) -> bool:
    """Such a player may not pause, or they could put off the timer or a claim of the win for ever."""
    return table.players[seat].overruled or (
        table.started.overdue and seat in table.people_waited_for and bool(claimants(table))
    )


def stop_clocks(table: AnyTable, now: int, by: int | None = None) -> AnyTable:
    return table.with_game(pause=Pause(now, by)) if table.running else table


def wait_for_tap(table: AnyTable, now: int) -> AnyTable:
    if not table.runs_against_time:
        return table
    return table.with_game(pause=Pause(now, by=None, out_of_reach=True))


def waits_for_tap(table: AnyTable) -> bool:
    return bool(table.game and table.game.pause and table.game.pause.out_of_reach)


def resume(table: AnyTable, now: int, user_id: int, moderator: bool) -> AnyTable:
    _require_player_or_moderator(table, user_id, moderator)
    game = table.started
    if game.pause is None:
        raise refusals.NotPaused
    if game.pause.for_night:
        raise refusals.NightKeepsTime
    return end_pause(table, now, user_id)


def end_pause(table: AnyTable, now: int, user_id: int | None = None) -> AnyTable:
    """Whoever paused must move before they pause again, unless they end it in a race or with no rival."""
    pause = table.started.pause
    assert pause is not None
    held_up_turns = len(table.seats_still_in) > 1 and not table.engine.real_time
    if pause.by is not None and (pause.by != user_id or held_up_turns):
        table = table.with_player(table.seat_of(pause.by), overruled=True)
    return _unpause(table, now)


def follow_night(table: AnyTable, now: int, paused: bool) -> AnyTable:
    pause = table.started.pause
    if paused and not (pause and pause.for_night):
        return table.with_game(pause=Pause(pause.at if pause else now, by=None, for_night=True))
    return _unpause(table, now) if pause and pause.for_night and not paused else table


def end_at_time_cap(table: AnyTable, now: int) -> AnyTable:
    return replace(table, ending=Ending.TIME_UP)


def _unpause(table: AnyTable, now: int) -> AnyTable:
    game = table.started
    assert game.pause is not None
    table = table.with_game(
        pause=None, origin=game.origin + now - game.pause.at, last_played_turn=table.prompt.turn - 1
    )
    return replace(give_cue(table, now, Cue.RESUMED), touched_at=now)


def stop(table: AnyTable, now: int, user_id: int, moderator: bool) -> AnyTable:
    """End the table, or add a vote to end it."""
    if moderator or (table.game is None and user_id == table.host_id):
        return replace(table, ending=Ending.STOPPED)
    if table.game is None:
        raise refusals.HostAloneCloses
    if table.night:  # Or whoever is ahead could stop while they are.
        raise refusals.NightKeepsTime
    table = votes.cast(table, now, user_id, votes.STOP)
    return replace(table, ending=Ending.STOPPED) if votes.count(table, votes.STOP).passed else table


def let_watch(table: AnyTable, now: int, user_id: int, watched: bool) -> AnyTable:
    """Give a private game against computers a board in its channel, or take that away."""
    table.playing_seat(user_id)
    if not can_be_watched(table):
        raise refusals.BadOption
    return replace(table, place=replace(table.channel, watched=watched))


def can_be_watched(table: AnyTable) -> bool:
    return isinstance(table.place, ServerChannel) and table.place.private and table.against_computers


def end_without_channel(table: AnyTable, now: int) -> AnyTable:
    return replace(table, ending=Ending.PLACE_GONE)


def give_cue(table: AnyTable, now: int, cue: Cue) -> AnyTable:
    """Pass a cue to the game. One that changes nothing stays out of the log."""
    cued = apply_move(table, Move(None, cue, table.started.clock(now)))
    return table if cued.started.state == table.started.state else cued


def confirm_shown(table: AnyTable, now: int, prompt: int, shown_at: int) -> AnyTable:
    if table.awaited_prompt != prompt:
        return table
    # After an outage or a skip of the clock, `shown_at` may lie before the prompt, or in the future.
    game = table.started
    return give_cue(table, min(now, max(shown_at, game.origin + game.asked_at)), Cue.SHOWN)


def apply_move(table: AnyTable, move: Move) -> AnyTable:
    """Apply a move and note it for the log."""
    game, engine, asked = table.started, table.engine, table.prompt
    state, reversible = follow(engine, game.state, game.reversible, move)
    table = table.with_game(state=state, reversible=reversible, moves=game.moves + 1)
    if move.is_take_back:
        undone = asked.number + 1 - engine.prompt(state).number
        table = table.with_game(take_backs=game.take_backs + 1, prompts_undone=undone)
    # A secret action must not show, not even by replacing the line about the move before it.
    if move.text == RESIGN or is_public(engine, game.state, state):
        table = table.with_game(last_move=move, moved_for=_moved_for(game, move))
        table = votes.after_public_move(table, move)
    if table.prompt.number != asked.number:
        table = _ask_anew(table, move.at)
    table = team_votes.after_move(table, move, table.prompt.number != asked.number)
    ending = None if table.ranks is None else Ending.FINISHED
    return puzzles.judge(replace(table, unsaved_moves=(*table.unsaved_moves, move), ending=ending), move)


def _ask_anew(table: AnyTable, at: int) -> AnyTable:
    return table.with_game(asked_at=at, reminded=False, reminded_again=False, overdue=False, claimable=False)


def _moved_for(game: Game[Any], move: Move) -> tuple[Seat, ...]:
    """A seat stays listed if its player finishes a computer's turn, since one sentence tells of both."""
    if move.seat is None or move.is_resignation:
        return game.moved_for
    others = tuple(seat for seat in game.moved_for if seat != move.seat)
    took_over = move.seat in game.moved_for and game.last_move and game.last_move.seat == move.seat
    return (*others, move.seat) if move.by_timer or move.by_computer or took_over else others


def is_playing(table: AnyTable, user_id: int) -> bool:
    """In a lobby too."""
    person = table.find_person(user_id)
    return person is not None and not (person.gone or table.players[table.seat_of(user_id)].gone)


def require_prompt(table: AnyTable, prompt: int) -> None:
    if table.started.pause:
        raise refusals.Paused
    if prompt != table.prompt.number:
        raise refusals.StalePrompt


def _require_player_or_moderator(table: AnyTable, user_id: int, moderator: bool) -> None:
    if table.game is None:
        raise refusals.NotStarted
    if not moderator:
        table.playing_seat(user_id)
