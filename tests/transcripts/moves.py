"""Making a move as a player does: tap by tap, through the half-made move."""

from engines.computer import Level
from engines.figure.rules import choices
from engines.graduation.actions import PlayGreen, PlayPurple, Trade
from engines.make_the_shape import actions as shape_actions
from engines.primary.notation import Move
from tests.support.script import controls_of


def _primary_picks(view, action):
    position = view.position
    pieces = position.pieces_of(position.mover)
    return [str(piece.number) for piece in pieces if action in map(Move.of, position.steps(piece))][:1]


def _shape_picks(view, action):
    if isinstance(action, shape_actions.Call):
        return ["call", f"call {action.card}"]
    if not isinstance(action, shape_actions.Move):
        return []
    path = shape_actions.write(shape_actions.Move(action.source, action.target))
    return [path] if action.source is None else [f"lift {path.split('-')[0]}", path]


def _graduation_picks(view, action):
    match action:
        case Trade(partner):
            return ["hand", "trade", f"trade/{partner}"]
        case PlayGreen(card, (first, _)):
            return ["hand", card, f"{card}/{first}"]
        case PlayGreen(card):
            return ["hand", card]
        case PlayPurple(card):
            return ["hand", card]
    return ["hand"]


_PICKS = {"primary": _primary_picks, "make-the-shape": _shape_picks, "graduation": _graduation_picks}
"""For a view and an action, the choices of the `pick` controls that lead to it."""


def _offered(script, person, table):
    """The table's current controls by name. Ann prefers the board, and the others their own messages."""
    messages = script.seen_by(person)
    in_channel = person is script.ann
    messages.sort(
        key=lambda one: one.is_ephemeral or (one.channel_id == table.place.channel_id) == in_channel
    )
    return {
        control.name: control
        for message in messages
        for control in controls_of(message)
        if (control.table_id, control.prompt) == (table.id, table.prompt.number)
    }


async def move(script, table, seat, action):
    person, text = script.person_in(table, seat), table.engine.write_action(action)
    picks = _PICKS[table.engine.key](table.view(seat), action) if table.engine.key in _PICKS else []
    picks = [f"pick:{choice}" for choice in picks]
    while (now := script.find(table.id)) and now.game.moves == table.game.moves:
        offered = _offered(script, person, table)
        last = [name for name in offered if name == f"move:{text}" or name.endswith(f"={text}")]
        if last:
            await script.use(person, offered[last[0]])
            return
        if table.engine.real_time:
            board = script.club.board()
            emoji = board.reactions[choices(table.options.mode).index(action)].emoji
            await script.react(person, emoji, board)
            return
        on_offer = [name for name in picks if name in offered]
        assert on_offer, f"No control leads to {text}:\n{str(script.transcript)[-3000:]}"
        picks = picks[picks.index(on_offer[-1]) + 1 :]
        await script.use(person, offered[on_offer[-1]])
        _keep_draft(script, person, table)


def _keep_draft(script, person, table):
    """Keep the first picture of a half-made move that is not a picture of the table."""
    for name, control in _offered(script, person, table).items():
        if name.startswith("move:") and table.engine.key in ("primary", "make-the-shape"):
            script.keep(f"{table.engine.key}-draft", control.message)


async def turns(script, table_id, levels=(Level.HARD, Level.EASY)):
    """Play the table to its end, and yield it before each move or wait.

    The first seat plays better than the others, which keeps a game short.
    """
    while table := script.find(table_id):
        yield table
        if table.people_waited_for:
            seat = table.people_waited_for[0]
            await move(script, table, seat, script.advice(table, seat, levels[min(seat, 1)]))
        else:
            await script.wait(3)


async def finish(script, table_id):
    async for _ in turns(script, table_id):
        pass
