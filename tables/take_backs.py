"""Taking a move back. It needs the vote of every person who is there, so against computers asking will do."""

from engines.contract import Seat
from engines.log import TAKE_BACK, Move
from tables import play, refusals, votes
from tables.model import AnyTable, Motion, MotionKind
from tables.players import Computer


def are_offered(table: AnyTable) -> bool:
    """A puzzle has one try, unless it comes from a review. In teams, not all members would ever answer."""
    has_one_try = table.puzzle is not None and table.puzzle.from_game is None
    return table.game is not None and table.engine.has_take_backs and not (has_one_try or table.teams)


def has_move_to_take_back(table: AnyTable, seat: Seat) -> bool:
    reversible = table.started.reversible
    return are_offered(table) and reversible is not None and reversible.last_of(seat) is not None


def ask(table: AnyTable, now: int, user_id: int, so_far: int) -> AnyTable:
    """`so_far` is the count of take-backs that the control was made at, so that it works only once."""
    seat = table.playing_seat(user_id)
    if so_far != table.started.take_backs:
        raise refusals.StalePrompt
    table = table.with_player(seat, missed_turns=0, handed_over=False)  # Whoever asks is there.
    return agree(table, now, user_id, seat)


def agree(table: AnyTable, now: int, user_id: int, seat: Seat) -> AnyTable:
    motion, game = Motion(MotionKind.TAKE_BACK, seat), table.started
    voted = votes.cast(table, now, user_id, motion)
    if game.pause:
        raise refusals.Paused
    if not has_move_to_take_back(table, seat):
        raise refusals.NothingToTakeBack if table.players[seat].moves else refusals.NoMoveYet
    if seat in game.told_no:
        raise refusals.TakeBackDeclined
    count = votes.count(voted, motion)
    if not count.passed:
        return voted
    # A game without computers is rated, even once they hold the seats of all other people.
    may_be_rated = not any(isinstance(player, Computer) for player in table.players)
    if count.cast == 1 and (may_be_rated or len(votes.voters(table, motion)) > 1):
        raise refusals.NobodyToAgree
    table = play.apply_move(voted, Move(seat, TAKE_BACK, game.clock(now)))
    return table.with_game(last_played_turn=table.prompt.turn)
