"""A table's votes: the line and buttons on its board, and the buttons under More."""

from discord import ButtonStyle

from cogs.screens.ids import Verb, control_id
from cogs.screens.refusals import UnknownControl
from cogs.screens.screen import Button, Row, Screen, screen
from cogs.screens.text import bold_name, shown_players
from render.kit.names import plain_name, shortened
from tables import take_backs, vote_out, votes
from tables.model import AnyTable, Motion, MotionKind
from tables.refusals import VoteOver
from words import Words, mark

UNDER_MORE = 1
"""In place of a prompt's number, in the id of a button that is not on a message that shows the game."""
_QUESTIONS = {
    MotionKind.STOP: mark("🛑 Stop the game?"),
    MotionKind.VOTE_OUT: mark("🚪 Vote out {name}?"),
    # Translators: A player asks to take back their last move.
    MotionKind.TAKE_BACK: mark("↩️ May {name} take back?"),
}


def vote_id(table: AnyTable, motion: Motion, verb: Verb = Verb.VOTE, under_more: bool = False) -> str:
    return control_id(table.id, verb, _choice(table, motion), UNDER_MORE if under_more else 0)


def _choice(table: AnyTable, motion: Motion) -> str:
    """A take-back's holds the prompt's number, so that an old Yes never agrees to undo a later move."""
    if motion.kind is MotionKind.TAKE_BACK:
        return f"{motion.kind} {motion.seat} {table.prompt.number if table.game else 0}"
    return "" if motion == votes.STOP else f"{motion.kind} {motion.seat}"


def read_motion(table: AnyTable, choice: str) -> Motion:
    """The motion that `vote_id` named."""
    if not choice:
        return votes.STOP
    for kind in (MotionKind.VOTE_OUT, MotionKind.TAKE_BACK):
        for seat in range(len(table.players)):
            if choice == _choice(table, Motion(kind, seat)):
                return Motion(kind, seat)
    raise VoteOver if choice.startswith(MotionKind.TAKE_BACK) else UnknownControl


def motion_on_board(table: AnyTable) -> Motion | None:
    """The board has room for one. A vote to stop never lapses, so it gives way to any other."""
    return max(reversed(votes.open_motions(table)), key=lambda motion: motion != votes.STOP, default=None)


def vote_line(table: AnyTable, motion: Motion, words: Words) -> str:
    """Short enough for one line on a phone, since a second would move the controls."""
    count = votes.count(table, motion)
    question = words(_QUESTIONS[motion.kind], name=bold_name(_name(table, motion, words)))
    if count.passed:  # Somebody has stepped out since the last vote.
        # Translators: Follows a question such as "Stop the game?". Both must fit one short line.
        return words("{question} One more tap decides.", question=question)
    # Translators: Follows a question such as "Stop the game?". Both must fit one short line.
    return words("{question} {cast}/{needed} votes", question=question, cast=count.cast, needed=count.needed)


def board_buttons(table: AnyTable, words: Words) -> Row:
    motion = motion_on_board(table)
    if motion is None:
        return ()
    if motion.kind is MotionKind.TAKE_BACK:
        return (
            Button(words("Yes"), vote_id(table, motion), ButtonStyle.primary),
            Button(words("No"), vote_id(table, motion, Verb.VOTE_NO)),
        )
    # Translators: "Vote out" is a button: put a player out of the game by a vote.
    label = words("Vote to stop") if motion == votes.STOP else words("Vote out")
    return (Button(label, vote_id(table, motion), ButtonStyle.danger),)


def vote_out_buttons(table: AnyTable, user_id: int, words: Words) -> list[Button]:
    buttons = []
    for seat in vote_out.candidates(table) if table.game else ():
        motion = Motion(MotionKind.VOTE_OUT, seat)
        name = plain_name(_name(table, motion, words))
        if votes.has_voted(table, user_id, motion):
            buttons.append(
                Button(
                    words("Let {name} stay", name=name), vote_id(table, motion, Verb.VOTE_NO, under_more=True)
                )
            )
        elif any(voter.id == user_id for voter in votes.voters(table, motion)):
            buttons.append(
                Button(words("Vote out {name}", name=name), vote_id(table, motion, under_more=True))
            )
    return buttons


def take_back_button(table: AnyTable, label: str) -> Button:
    return Button(label, control_id(table.id, Verb.TAKE_BACK, prompt=table.started.take_backs), emoji="↩️")


def take_back_screen(table: AnyTable, seat: int, words: Words) -> Screen:
    """For whoever has just asked to take a move back."""
    if Motion(MotionKind.TAKE_BACK, seat) in votes.open_motions(table):
        return screen(words("I've asked the others on the board. If somebody moves first, your move stands."))
    may_go_on = table.against_computers and take_backs.has_move_to_take_back(table, seat)
    # Translators: A button that takes back the move before the one just taken back.
    again = (take_back_button(table, words("One more")),) if may_go_on else ()
    return screen(words("↩️ You took a move back."), again)


def vote_note(table: AnyTable, motion: Motion, words: Words) -> str:
    """For whoever has just voted in private."""
    if not table.live:
        return words("The table is closed.")
    if motion in votes.open_motions(table):
        count = votes.count(table, motion)
        return words(
            "Your vote is in: {cast} of {needed}. The others can vote on the board.",
            cast=count.cast,
            needed=count.needed,
        )
    if motion.kind is MotionKind.VOTE_OUT:
        return words("🤖 A computer plays for {names}.", names=bold_name(_name(table, motion, words)))
    return words("The game goes on.")


def _name(table: AnyTable, motion: Motion, words: Words) -> str:
    return "" if motion.seat is None else shortened(shown_players(table.players, words)[motion.seat].name)
