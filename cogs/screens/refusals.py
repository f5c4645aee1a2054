"""Each refusal in words: the cause, then the next step."""

from dataclasses import dataclass

from cogs.screens.permissions import permission_warning
from cogs.screens.text import bold_name, channels, duration, span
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
    refusals.NoTable: "There is no table in this channel. `/play` opens one.",
    refusals.TableClosed: "That table has closed. `/play` opens another.",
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
    refusals.TooFast: "That's more taps than I can follow. Wait a second, then go on.",
    refusals.GameOff: "That is turned off in this server. `/play` shows the games that are on.",
    refusals.ChannelHasNight: "The game night needs this channel for its tables. Play in another one.",
    refusals.NoNight: "There is no game night here. `/night start` opens one.",
    refusals.NightOver: "That game night is over. `/night start` opens another.",
    refusals.NightUnderWay: "This channel has a game night already. `/night board` brings it down.",
    refusals.AlreadyGuest: "You're in already. I'll call you to your table.",
    refusals.NotGuest: "You aren't in this game night. Tap **Join** on its scoreboard.",
    refusals.TooFewGuests: "A night takes two people at least. Wait for somebody to tap **Join**.",
    refusals.RoundUnderWay: "This round has begun. The next vote comes when its tables have finished.",
    refusals.NightPaused: "The night is paused already. `/night resume` goes on.",
    refusals.NightNotPaused: "The night isn't paused. Play on!",
    refusals.NightKeepsTime: "This table keeps the night's time. Ask the night's host, or `/resign`.",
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
        case refusals.NightHostOnly(host_name, may_stand_in):
            wait = duration(HOST_ABSENT_AFTER // SECOND)
            then = f"If they do nothing for {wait}, you can." if may_stand_in else "Ask them, or a moderator."
            return f"That is up to the night's host, {bold_name(host_name)}. {then}"
        case refusals.NightFull(most):
            return f"The night has its {most} people. You can join when somebody leaves."
        case refusals.ServerFull(most):
            return f"This server has {most} tables open, which is the most. Finish or `/stop` one first."
        case refusals.TooManyNights(most):
            return f"This server has {most} game nights open, which is the most. Join one, or end one."
        case refusals.TooManyTables(name, most):
            return f"{bold_name(name)} sits at {most} tables, which is the most. Finish or leave one first."
        case refusals.ChannelNotAllowed(allowed):
            return f"This server keeps its games to certain channels. Try {channels(allowed[:5])}."
        case Explained(text):
            return text
        case MissingPermissions(names):
            return permission_warning(names)
    return next(_PLAIN[kind] for kind in type(refusal).__mro__ if kind in _PLAIN)
