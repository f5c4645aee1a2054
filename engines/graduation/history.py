"""Which turns are kept, and which of them are news to whom."""

from dataclasses import replace

from engines.contract import Seat
from engines.graduation.news import TurnNews
from engines.graduation.state import History, State

_TURNS_KEPT = 12
"""Three times round a full table, since a turn without a choice plays itself."""


def before_choice(state: State, seat: Seat) -> State:
    """Move all but the running turn from the news to the history."""
    history = state.history
    turns = (history.turns + state.news[:-1])[-_TURNS_KEPT:]
    kept = {turn.turn for turn in turns}
    has_chosen = seat == state.mover or state.turn in history.chosen
    return replace(
        state,
        news=state.news[-1:],
        draws=tuple(draw for draw in state.draws if draw.turn == state.turn),
        history=History(
            turns,
            tuple(draw for draw in history.draws + state.draws if draw.turn in kept),
            tuple(turn for turn in history.chosen if turn in kept) + ((state.turn,) if has_chosen else ()),
        ),
    )


def news_for(state: State, viewer: Seat | None) -> tuple[TurnNews, ...]:
    """The turns since the viewer's last. The channel gets those of the player who is waited for.

    A viewer who waits gets their own last turn too, and at most once round the table.
    """
    if state.chooser is None:
        return state.news
    seat = state.chooser if viewer is None else viewer
    turns = state.history.turns + state.news
    own = [
        at for at, turn in enumerate(turns[:-1]) if turn.mover == seat and turn.turn in state.history.chosen
    ]
    if not own:
        return turns if seat == state.chooser else turns[-len(state.seats) :]
    with_own = turns[own[-1] :]
    if seat != state.chooser:
        return with_own[-len(state.seats) :]
    return with_own[1:] if any(turn.events for turn in with_own[1:]) else with_own
