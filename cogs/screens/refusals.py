"""Each refusal in words: the cause, then the next step."""

from dataclasses import dataclass

from cogs.screens.permissions import permission_warning
from cogs.screens.rights import why_not_allowed
from cogs.screens.schedule_refusals import why_not_scheduled
from cogs.screens.text import bold_name, channels, role_mention, shown_players
from engines.contract import IllegalAction, NotYourTurn, Refusal, UnreadableAction
from tables import refusals
from tables.clock import MINUTE
from tables.lobby import HOST_ABSENT_AFTER
from tables.rights import NotAllowed
from tables.schedule.refusals import ScheduleRefusal
from words import Words, mark

NOT_SAVED = mark(
    "I couldn't save that, so nothing changed. Try again; if it goes on, tell whoever runs this bot."
)
UNEXPECTED = mark("Something went wrong on my side. Your game is safe: `/board` shows where it stands.")


@dataclass
class MissingPermissions(Refusal):
    names: tuple[str, ...]
    invitation: str = ""
    """The link that adds the bot to a server."""


@dataclass
class Explained(Refusal):
    """A refusal that is worded for its reader already, by a game's presenter or a command."""

    text: str


@dataclass
class NeedsServer(Refusal):
    invitation: str


class OutsideAppsBanned(Refusal): ...


class UnknownControl(Refusal): ...


_SENTENCES: dict[type[Refusal], str] = {
    OutsideAppsBanned: mark(
        "This server does not let you use outside apps in public here. "
        "You can still play on your own, as with `/primary opponent:easy`."
    ),
    refusals.NoTable: mark("There is no table in this channel. `/play` opens one."),
    refusals.TableClosed: mark("That table has closed. `/play` opens another."),
    refusals.NotSeated: mark("You have no seat at this table. Join a lobby, or open one with `/play`."),
    refusals.AlreadySeated: mark("You have a seat already. The game begins when the host taps **Start**."),
    refusals.Resigned: mark("You have resigned from this game. You can watch, and join the next one."),
    refusals.Forfeited: mark("The others waited a day for your move, so you are out. Join the next game."),
    refusals.VotedOut: mark("You missed a turn, and the others voted you out. Join the next game."),
    refusals.LeftTeam: mark("You have left your team. Tap **Join** on the board to go back to it."),
    refusals.NoChangingSides: mark("Nobody changes sides during a game. You can in the next one."),
    refusals.TeamIsOut: mark("That team is out of the game. You can watch, and join the next one."),
    refusals.EmptyTeam: mark("A team is still empty. Wait for somebody to join it, or choose fewer teams."),
    refusals.NotForOneMember: mark(
        "One member can't do that for a whole team. **Resign** takes only you out."
    ),
    refusals.VoteOver: mark("That vote is over. Play on!"),
    refusals.VoteIsAboutYou: mark("This vote is about you. Make your next move, and it ends."),
    refusals.MoveBeforePause: mark("You can pause again after your next move."),
    refusals.NothingToTakeBack: mark(
        "You have no move to take back. A move is final once a card is drawn or shown, a die is rolled, "
        "or somebody resigns."
    ),
    refusals.NoMoveYet: mark("You haven't made a move yet, so there is none to take back."),
    refusals.TakeBackDeclined: mark("The answer was no, so that move stands. Play on!"),
    refusals.NobodyToAgree: mark("The others are away, so nobody can agree to that. Your move stands."),
    refusals.HostPauses: mark("Only the host or a moderator can pause a game of teams. Ask them."),
    refusals.KnockedOut: mark("You are out of this game, so that is up to those who still play."),
    refusals.NothingToClaim: mark("That is for a player who has waited a day for somebody else's move."),
    refusals.NotInLastGame: mark(
        "**Rematch** is for those who played. Tap **Join** when one of them opens it, or type `/play`."
    ),
    refusals.Removed: mark("The host removed you, so you can't join again. `/play` opens your own game."),
    refusals.Locked: mark("The host has locked this, so nobody can join. `/play` opens your own game."),
    refusals.NotInvited: mark("This is only for those whom the host invited. `/play` opens your own game."),
    refusals.RemovingOneself: mark("You can't remove yourself. Tap **Leave** instead."),
    refusals.TooManyInvited: mark("The list of invited people is full. Uninvite somebody, or choose a role."),
    refusals.HostAloneCloses: mark(
        "Only the host or a moderator can close a lobby. **Leave** gives up your seat."
    ),
    refusals.BadOption: mark("That is not one of this game's options. Open **Options** again."),
    refusals.AlreadyStarted: mark("The game has begun, so the lobby is closed. `/board` shows it."),
    refusals.NotStarted: mark("The game hasn't begun yet. Tap **Start** in the lobby first."),
    refusals.StalePrompt: mark("The game had moved on, so that tap changed nothing. Look again and choose."),
    refusals.Paused: mark("The game is paused. Tap **Resume** or type `/resume` to go on."),
    refusals.NotPaused: mark("The game isn't paused. Play on!"),
    refusals.NoHints: mark(
        "Hints are off at this table. The host can turn them on in a lobby's **Options**."
    ),
    refusals.NothingToHint: mark("A hint is for your own turn. Ask again then."),
    refusals.AlreadyPlaying: mark("You are playing your own seat already."),
    refusals.TooFast: mark("That's more taps than I can follow. Wait a second, then go on."),
    refusals.GameOff: mark("That is turned off in this server. `/play` shows the games that are on."),
    refusals.CrowdOver: mark("The crowd game is over."),
    refusals.CrowdUnderWay: mark("This channel has a crowd game already. `/board` brings it down."),
    refusals.TooManyCrowds: mark("This server has all the crowd games that it can hold. Join one, or wait."),
    refusals.CrowdFull: mark("This crowd game is full. You can watch, and join the next one."),
    refusals.CrowdHostOnly: mark("Only a moderator, or whoever opened it, can stop a crowd game."),
    refusals.CardClosed: mark("That card had closed, so your tap cost nothing. Try the next one!"),
    refusals.AlreadyAnswered: mark("You have answered this card, and an answer is final."),
    refusals.NoNight: mark("There is no game night here. `/night start` opens one."),
    refusals.NightOver: mark("That game night is over. `/night start` opens another."),
    refusals.NightUnderWay: mark("This channel has a game night already. `/night board` brings it down."),
    refusals.AlreadyGuest: mark("You're in already. I'll call you to your table."),
    refusals.NotGuest: mark("You aren't in this game night. Tap **Join** on its scoreboard."),
    refusals.TooFewGuests: mark("A night takes two people at least. Wait for somebody to tap **Join**."),
    refusals.RoundUnderWay: mark("This round has begun. The next vote comes when its tables have finished."),
    refusals.NightRunsItself: mark(
        "This night runs itself. Only whoever scheduled it or a moderator can step in."
    ),
    refusals.NightPaused: mark("The night is paused already. `/night resume` goes on."),
    refusals.NightNotPaused: mark("The night isn't paused. Play on!"),
    refusals.NightKeepsTime: mark("This table keeps the night's time. Ask the night's host, or `/resign`."),
    NotYourTurn: mark("It isn't your turn. The board shows whose it is."),
    IllegalAction: mark("The rules don't allow that move now. Choose another."),
    UnreadableAction: mark("That isn't a move in this game. `/board` shows fresh buttons."),
    UnknownControl: mark("I don't know that button. `/board` shows fresh ones."),
}


def word(refusal: Refusal, words: Words) -> str:
    match refusal:
        case refusals.TableFull(most):
            return words.plural(
                "The {n} seat is taken. You can watch, or open another table with `/play`.",
                "All {n} seats are taken. You can watch, or open another table with `/play`.",
                most,
            )
        case refusals.WrongPlayerCount(allowed):
            return _wrong_player_count(allowed, words)
        case refusals.HostOnly(players, host, may_stand_in):
            name = bold_name(shown_players(players, words)[host].name)
            if not may_stand_in:
                return words(
                    "That is up to the host, {name}. Ask them, or open your own game with `/play`.", name=name
                )
            return words.plural(
                "That is up to the host, {name}. If they do nothing for {n} minute, you can.",
                "That is up to the host, {name}. If they do nothing for {n} minutes, you can.",
                HOST_ABSENT_AFTER // MINUTE,
                name=name,
            )
        case refusals.NightHostOnly(players, host, may_stand_in) if may_stand_in:
            name = bold_name(shown_players(players, words)[host].name)
            return words.plural(
                "That is up to the night's host, {name}. If they do nothing for {n} minute, you can.",
                "That is up to the night's host, {name}. If they do nothing for {n} minutes, you can.",
                HOST_ABSENT_AFTER // MINUTE,
                name=name,
            )
        case refusals.NightHostOnly(players, host):
            name = bold_name(shown_players(players, words)[host].name)
            return words("That is up to the night's host, {name}. Ask them, or a moderator.", name=name)
        case refusals.NotInvited(role_id) if role_id:
            role = role_mention(role_id)
            return words("This is only for {role}. `/play` opens your own game.", role=role)
        case refusals.NightFull(most):
            return words.plural(
                "The night has its {n} person. You can join when somebody leaves.",
                "The night has its {n} people. You can join when somebody leaves.",
                most,
            )
        case refusals.ChannelFull(most):
            return words.plural(
                "This channel has {n} table, which is the most. Join it, or play in another channel.",
                "This channel has {n} tables, which is the most. Join one, or play in another channel.",
                most,
            )
        case refusals.ServerFull(most):
            return words.plural(
                "This server has {n} table open, which is the most. Finish or `/stop` one first.",
                "This server has {n} tables open, which is the most. Finish or `/stop` one first.",
                most,
            )
        case refusals.TooManyNights(most):
            return words.plural(
                "This server has {n} game night open, which is the most. Join one, or end one.",
                "This server has {n} game nights open, which is the most. Join one, or end one.",
                most,
            )
        case refusals.TooManyTables(name, most):
            return words.plural(
                "{name} sits at {n} table, which is the most. Finish or leave one first.",
                "{name} sits at {n} tables, which is the most. Finish or leave one first.",
                most,
                name=bold_name(name),
            )
        case refusals.ChannelNotAllowed(allowed):
            return words(
                "This server keeps its games to certain channels. Try {channels}.",
                channels=channels(allowed[:5], words),
            )
        case NeedsServer(invitation):
            return words(
                "That works only in a server that has me. You can [add me]({invitation}) to yours.",
                invitation=invitation,
            )
        case NotAllowed():
            return why_not_allowed(refusal, words)
        case ScheduleRefusal():
            return why_not_scheduled(refusal, words)
        case Explained(text):
            return text
        case MissingPermissions(names, invitation):
            return permission_warning(names, words, invitation)
    return words(next(_SENTENCES[kind] for kind in type(refusal).__mro__ if kind in _SENTENCES))


def _wrong_player_count(allowed: range, words: Words) -> str:
    if len(allowed) == 1:
        return words.plural(
            "That takes {n} player. Somebody has to join or leave first.",
            "That takes {n} players. Somebody has to join or leave first.",
            allowed[0],
        )
    if len(allowed) == 2:
        return words.plural(
            "That takes {fewest} or {n} player. Somebody has to join or leave first.",
            "That takes {fewest} or {n} players. Somebody has to join or leave first.",
            allowed[-1],
            fewest=allowed[0],
        )
    return words.plural(
        "That takes {fewest} to {n} player. Somebody has to join or leave first.",
        "That takes {fewest} to {n} players. Somebody has to join or leave first.",
        allowed[-1],
        fewest=allowed[0],
    )
