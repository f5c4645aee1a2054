"""How a team comes to its move. `tables/play.py` makes the move that this chooses."""

from collections import Counter
from dataclasses import replace

from engines.chance import Chance
from engines.contract import Seat
from engines.log import Move, advance
from tables.clock import SECOND
from tables.model import AnyTable
from tables.players import Ballot, Team

VOTE_TIME = 10 * SECOND


def cast(table: AnyTable, now: int, user_id: int, text: str) -> AnyTable:
    """A member's vote replaces their earlier one. Raises what the rules would say to the move."""
    seat, game = table.seat_of(user_id), table.started
    advance(table.engine, game.state, Move(seat, text, game.clock(now)))
    team = table.team(seat)
    if team.vote_of(user_id) == text:
        return table
    table = table.with_player(
        seat,
        ballots=(*(one for one in team.ballots if one.by != user_id), Ballot(user_id, text)),
        voting_since=team.voting_since if team.ballots else game.clock(now),
    )
    return replace(table.with_person(user_id, moves=table.person(user_id).moves + 1), touched_at=now)


def tally(team: Team) -> list[tuple[str, int]]:
    """Each move that has a vote, with its count, the leading one first."""
    return Counter(ballot.text for ballot in team.ballots).most_common()


def is_decided(team: Team) -> bool:
    """Whether those who have not voted can no longer overtake the leading move, or draw level with it."""
    first, second, *_ = *(count for _, count in tally(team)), 0, 0
    return first > second + len(team.playing) - len(team.ballots)


def leading_move(table: AnyTable, seat: Seat) -> str:
    """A tie is settled by lot, so that the quickest finger gains nothing."""
    counts, game = tally(table.team(seat)), table.started
    level = sorted(text for text, count in counts if count == counts[0][1])
    return Chance(game.seed, f"tie {game.moves}").choice(level)


def closes(table: AnyTable, seat: Seat) -> int:
    """When a team's vote ends: early if the turn's time does, so that the timer never overrules it."""
    game, at = table.started, table.team(seat).voting_since + VOTE_TIME
    if table.turn_seconds is not None and seat in table.prompt.waiting:
        at = min(at, game.asked_at + table.turn_seconds * SECOND)
    return game.origin + at


def next_to_close(table: AnyTable) -> Seat | None:
    voting = [
        seat for seat, player in enumerate(table.players) if isinstance(player, Team) and player.ballots
    ]
    return min(voting, key=lambda seat: closes(table, seat), default=None)


def after_move(table: AnyTable, move: Move, is_new_prompt: bool) -> AnyTable:
    """A vote outlasts only another seat's move that leaves the question, and its answer, as they were."""
    engine = table.engine
    for seat, player in enumerate(table.players):
        if isinstance(player, Team) and player.ballots:
            is_over = is_new_prompt or seat == move.seat
            legal = () if is_over else engine.legal_actions(table.started.state, seat)
            kept = tuple(one for one in player.ballots if engine.read_action(one.text) in legal)
            table = table.with_player(seat, ballots=kept)
    return table
