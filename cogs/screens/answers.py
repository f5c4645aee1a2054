"""The private answer that says what came of a request."""

from typing import Any

from cogs.screens.ids import Verb, control_id
from cogs.screens.more import TableRequest
from cogs.screens.presenter import AnyPresenter, Scene
from cogs.screens.screen import Button, Screen, screen
from cogs.screens.text import channel_mention, escape
from cogs.screens.votes import vote_note
from engines.computer import Advice
from tables import votes
from tables.model import AnyTable
from tables.night.model import Night
from words import Words


def table_request_note(table: AnyTable, request: TableRequest, words: Words) -> str:
    """`table` is as the request has left it."""
    match request:
        case TableRequest.PAUSE:
            return words("Paused. Tap **Resume** or type `/resume` to go on.")
        case TableRequest.RESUME:
            return words("The game goes on.")
        case TableRequest.RESIGN:
            return words("You have resigned.") if table.game else words("You have left the lobby.")
        case TableRequest.HAND_OVER:
            return words("A computer holds your seat. Tap **I'm back** on the board to take it again.")
        case TableRequest.KEEP_PLAYING:
            return words("Your vote is taken back.")
        case TableRequest.STOP if table.game and len(table.players) == 1:
            return words("Your solo game is closed.")
        case TableRequest.STOP:
            return vote_note(table, votes.STOP, words)


def left_night_note(night: Night, position: int | None, words: Words) -> str:
    """`position` is the one that the person had among the guests."""
    channels = [
        channel_mention(match.channel_id)
        for match in night.matches
        if position in match.guests and match.points is None and match.channel_id
    ]
    still_at = (
        words("To leave your open table too, type `/resign` in {channel}.", channel=one) for one in channels
    )
    return " ".join([words("You'll sit out the next rounds, and keep your points."), *still_at])


def hint_screen(presenter: AnyPresenter, scene: Scene[Any], advice: Advice[Any]) -> Screen:
    words, move, why = scene.words, presenter.name_action(scene, advice.action), presenter.why(scene, advice)
    return screen(
        # Translators: a move such as "Guess 5", and a sentence that says why.
        words("💡 **{move}.** {why}", move=escape(move), why=why),
        (Button(words("Next hint"), control_id(scene.table_id, Verb.HINT)),),
    )
