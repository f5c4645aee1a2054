"""Each refusal in words: the cause, then the next step."""

from dataclasses import dataclass

from cogs.screens.text import bold_name, duration, listing, span
from engines.contract import IllegalAction, NotYourTurn, Refusal, UnreadableAction
from tables import refusals
from tables.clock import SECOND
from tables.lobby import HOST_ABSENT_AFTER

NOT_SAVED = "I couldn't save that, so nothing changed. Try again; if it goes on, tell whoever runs this bot."
UNEXPECTED = "Something went wrong on my side. Your game is safe: `/board` shows where it stands."


@dataclass
class MissingPermissions(Refusal):
    names: tuple[str, ...]


@dataclass
class Explained(Refusal):
    """A face's own refusal, worded by the face."""

    text: str


class UnknownControl(Refusal): ...


_PLAIN: dict[type[Refusal], str] = {
    refusals.NoTable: "There is no table in this channel. `/help` lists the games.",
    refusals.TableClosed: "That table has closed. `/help` lists the games, if you'd like another.",
    refusals.ChannelBusy: "This channel has a table already: `/board` brings it down.",
    refusals.NotSeated: "You have no seat at this table. Join a lobby, or open one in another channel.",
    refusals.AlreadySeated: "You have a seat already. The game begins when the host taps **Start**.",
    refusals.Resigned: "You have resigned from this game. You can watch, and join the next one.",
    refusals.HostAloneCloses: "Only the host or a moderator can close a lobby. **Leave** gives up your seat.",
    refusals.BadOption: "That is not one of this game's options. Open **Options** again.",
    refusals.AlreadyStarted: "The game has begun, so the lobby is closed. `/board` shows it.",
    refusals.NotStarted: "The game hasn't begun yet. Tap **Start** in the lobby first.",
    refusals.StalePrompt: "The game had moved on, so that tap changed nothing. Look again and choose.",
    refusals.Paused: "The game is paused. Tap **Resume** or type `/resume` to go on.",
    refusals.NotPaused: "The game isn't paused. Play on!",
    refusals.NoHints: "Hints are off at this table. The host can turn them on in a lobby's **Options**.",
    refusals.NothingToHint: "A hint is for your own turn. Ask again then.",
    refusals.AlreadyPlaying: "You are playing your own seat already.",
    NotYourTurn: "It isn't your turn. The board shows whose it is.",
    IllegalAction: "The rules don't allow that move now. Choose another.",
    UnreadableAction: "That isn't a move in this game. `/board` shows fresh buttons.",
    UnknownControl: "I don't know that button. `/board` shows fresh ones.",
}


def word(refusal: Refusal) -> str:
    match refusal:
        case refusals.TableFull(most):
            return f"All {most} seats are taken. You can watch, or open a table in another channel or thread."
        case refusals.WrongPlayerCount(allowed):
            return f"That takes {span(allowed, 'player')}. Somebody has to join or leave first."
        case refusals.HostOnly(host_name):
            wait = duration(HOST_ABSENT_AFTER // SECOND)
            return f"That is up to the host, {bold_name(host_name)}. If they do nothing for {wait}, you can."
        case Explained(text):
            return text
        case MissingPermissions(names):
            return permission_warning(names)
    return next(_PLAIN[kind] for kind in type(refusal).__mro__ if kind in _PLAIN)


def permission_warning(names: tuple[str, ...]) -> str:
    if not names:
        return ""
    lacking = listing(f"**{name}**" for name in names)
    return (
        f"⚠️ I lack {lacking} in the table's channel. A moderator can allow it in the channel's permissions."
    )
