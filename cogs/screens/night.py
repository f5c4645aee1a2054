"""A game night's one message, and the host's panel."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GOLD, GREEN, GREY, Button, Entry, Menu, Row, Screen, rows, screen
from cogs.screens.text import bold_name, countdown, counted, lines, listing, mentions, name_key, small
from render.night import Line, podium_picture, scoreboard_picture
from tables.clock import MINUTE
from tables.night import steps
from tables.night.model import Match, Night, Phase

# The listed names, twice over, must fit Discord's 4,000 characters.
_NAME_LENGTH = 12
_LEAVERS_LISTED = 10
_POINTS = "First place at a table is worth 100, last place 0, and the rest lie between. A tie shares."


class NightRequest(StrEnum):
    """These values sit in messages already sent: add to them, never change one."""

    JOIN = "join"
    LEAVE = "leave"
    VOTE = "vote"
    START = "start"
    HOST = "host"
    PICK = "pick"
    PAUSE = "pause"
    RESUME = "resume"
    END_TABLE = "cut"
    ASK_END = "ask"
    END = "end"


def _id(night: Night, request: NightRequest, detail: str = "") -> str:
    return control_id(night.id, Verb.NIGHT, f"{request}={detail}", len(night.rounds))


def night_screen(
    night: Night,
    presenters: Mapping[str, AnyPresenter],
    ends: Mapping[str, int | None],
    pictured: bool,
    blocked: bool,
) -> Screen:
    """`ends` has each open table's time cap, unless it is paused. `blocked`: the channel is in use."""
    board = _lines(night, None if pictured else _NAME_LENGTH)
    key = small(name_key([line.name for line in board], _NAME_LENGTH) if pictured else "")
    if blocked and night.threadless and night.live:
        key = lines(
            "⚠️ Another game is using this channel. No round can begin until it ends: `/stop` ends it.", key
        )
    if night.phase is Phase.OVER:
        shown = _ending(night, presenters, board, key)
    elif night.phase is Phase.PLAYING:
        shown = _playing(night, presenters[night.rounds[-1].game], board, key, ends)
    else:
        shown = _choosing(night, presenters, board, key)
    return replace(shown, page=len(night.rounds) * len(Phase) + list(Phase).index(night.phase))


def _lines(night: Night, longest: int | None) -> tuple[Line, ...]:
    scoreboard = night.scoreboard()
    unlisted = [line for line in scoreboard if not night.guests[line.guest].here][_LEAVERS_LISTED:]
    return tuple(
        Line(
            line.rank,
            guest.player.name[:longest],
            line.guest,
            line.total,
            line.by_round,
            guest.here or not night.live,
        )
        for line in scoreboard
        if line not in unlisted
        for guest in [night.guests[line.guest]]
    )


def _choosing(
    night: Night, presenters: Mapping[str, AnyPresenter], board: tuple[Line, ...], key: str
) -> Screen:
    number, votes, here = len(night.rounds) + 1, steps.votes(night), len(night.present)
    host = bold_name(next(g.player.name for g in night.guests if g.player.id == night.host_id))
    called = [night.guests[position].player.id for position in night.present] if night.rounds else []
    if night.phase is Phase.GATHERING:
        plan = f"{counted(night.planned_rounds, 'round')} of up to {counted(night.cap // MINUTE, 'minute')}"
        title, news = "Who's in?", f"{here} so far · {plan}"
        call = f"Tap **Join**, or vote for the first game to join. {host} taps **Start** when all are in."
    else:
        title, news = f"Vote for round {number}", f"{number - 1} of {night.planned_rounds} rounds played"
        closes = countdown(steps.deadline(night) or 0)
        call = f"**What next?** {votes.total()} of {here} have voted. The vote closes {closes}."
    ballot = (
        Button(
            f"{presenters[game].label}{f' · {votes[game]}' if votes[game] else ''}",
            _id(night, NightRequest.VOTE, game),
            ButtonStyle.primary,
        )
        for game in night.games
    )
    return screen(
        "## 🌙 Game night",
        scoreboard_picture(title, news, board),
        lines(_pause(night) or call, small(_POINTS), small(mentions(called)), key, _threadless(night)),
        *rows(ballot, 2),
        _doors(night),
        accent=GREY if night.paused else GREEN,
        ping=called,
    )


def _playing(
    night: Night, presenter: AnyPresenter, board: tuple[Line, ...], key: str, ends: Mapping[str, int | None]
) -> Screen:
    caps = [cap for match in night.matches if (cap := ends.get(match.table_id))]
    who = "This table's time" if night.threadless else "The round"
    clock = f"⏳ {who} ends {countdown(max(caps))} at the latest." if caps else ""

    def line(match: Match) -> str:
        if match.points is not None:
            where = "✅"
        else:
            where = f"🎲 <#{match.channel_id}>" if match.table_id in ends else "⏸️ Waiting:"
        rival = " and a computer" if len(match.guests) == 1 else ""
        return f"{where} {', '.join(bold_name(name) for name in _names(night, match))}{rival}"

    title = f"Round {len(night.rounds)} of {night.planned_rounds}"
    return screen(
        "## 🌙 Game night",
        scoreboard_picture(title, presenter.title, board),
        lines(_pause(night) or clock, *map(line, night.matches), key, _threadless(night)),
        (Button("How to play", control_id(NO_TABLE, Verb.RULES, presenter.engine.key)), solo_button()),
        _doors(night),
        accent=GREY if night.paused else GREEN,
    )


def _ending(
    night: Night, presenters: Mapping[str, AnyPresenter], board: tuple[Line, ...], key: str
) -> Screen:
    if not any(line.total for line in board):
        return screen(
            "The game night closed before anybody scored. `/night start` opens another.", accent=GREY
        )
    champions = [bold_name(line.name[: _NAME_LENGTH * 3]) for line in board if line.rank == 1][:5]
    players = counted(len(night.scoreboard()), "player")
    games = dict.fromkeys(presenters[one.game].title for one in night.rounds)
    called = [night.guests[position].player.id for position in night.present]
    return screen(
        f"## 🏆 {listing(champions)} {'wins' if len(champions) == 1 else 'share'} the night!",
        podium_picture(f"{counted(len(night.rounds), 'round')} · {players}", board),
        lines(f"You played {listing(games)}. Thanks for coming!", small(mentions(called)), key),
        accent=GOLD,
        ping=called,
    )


def _names(night: Night, match: Match) -> Iterable[str]:
    return (night.guests[position].player.name[:_NAME_LENGTH] for position in match.guests)


def _pause(night: Night) -> str:
    return "⏸️ **Paused.** All clocks stand still until the host taps **Resume**." if night.paused else ""


def _threadless(night: Night) -> str:
    reason = (
        "This is a thread" if night.place.parent_id else "I can't make threads here (see `/parlour check`)"
    )
    return small(f"{reason}, so the tables play here, one at a time." if night.threadless else "")


def _doors(night: Night) -> Row:
    buttons = [
        Button("Join", _id(night, NightRequest.JOIN), ButtonStyle.success),
        Button("Leave", _id(night, NightRequest.LEAVE)),
    ]
    if night.paused:
        buttons.append(Button("Resume", _id(night, NightRequest.RESUME), ButtonStyle.success))
    elif night.phase is Phase.GATHERING:
        ready = len(night.present) >= steps.FEWEST_GUESTS
        buttons.append(Button("Start", _id(night, NightRequest.START), ButtonStyle.success, enabled=ready))
    return (*buttons, Button("Host", _id(night, NightRequest.HOST)))


def solo_button() -> Button:
    return Button("Solo while you wait", control_id(NO_TABLE, Verb.SOLO))


def host_screen(night: Night, presenters: Mapping[str, AnyPresenter], open_tables: Iterable[str]) -> Screen:
    if not night.live or night.closing:
        return screen("The night is over.")
    if night.phase is Phase.PLAYING:
        entries = tuple(
            Entry(f"End: {', '.join(_names(night, match))}"[:100], match.table_id, "It counts as it stands.")
            for match in night.matches
            if match.points is None and match.table_id in open_tables
        )
        menu = Menu(_id(night, NightRequest.END_TABLE), "End a straggling table", entries)
    else:
        entries = tuple(Entry(f"Play {presenters[game].title} now", game) for game in night.games)
        menu = Menu(_id(night, NightRequest.PICK), "Pick the game, with no vote", entries)
    request = NightRequest.RESUME if night.paused else NightRequest.PAUSE
    return screen(
        "### Hosting the night",
        menu if entries else None,
        (
            Button(f"{request.title()} the night", _id(night, request)),
            Button("End the night", _id(night, NightRequest.ASK_END), ButtonStyle.danger),
        ),
        accent=GREEN,
    )


def confirm_end_screen(night: Night) -> Screen:
    return screen(
        "End the night now? Open tables count as they stand, and the podium follows.",
        (
            Button("Yes, end it", _id(night, NightRequest.END), ButtonStyle.danger),
            Button("Back", _id(night, NightRequest.HOST)),
        ),
        accent=GREEN,
    )
