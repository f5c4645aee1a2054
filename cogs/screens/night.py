"""A game night's one message, and the host's panel."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache

from discord import ButtonStyle

from cogs.screens.access import access_button, access_line
from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GOLD, GREEN, GREY, Button, Entry, Menu, Row, Screen, rows, screen
from cogs.screens.text import bold_name, countdown, heading, lines, mentions, name_key, shown_players, small
from cogs.screens.titles import short_title
from render.kit.names import shortened
from render.night import ScoreLine, podium_picture, scoreboard_picture
from tables.clock import MINUTE
from tables.lobby import HOST_ABSENT_AFTER
from tables.night import steps
from tables.night.model import Guest, Night, Phase
from tables.night.rounds import Match
from words import Words, words_for

_LEAVERS_LISTED = 10
_CHAMPIONS_NAMED = 5
_LONGEST_ENTRY = 100
_GUESTS_LISTED = 8
"""With more at the tables, the list of who plays where is behind a button."""


class NightRequest(StrEnum):
    """What a night's control asks. Messages already sent hold these values: add to them, never change one."""

    JOIN = "join"
    LEAVE = "leave"
    VOTE = "vote"
    START = "start"
    HOST = "host"
    TABLES = "tables"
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
) -> Screen:
    """The night's public message.

    `ends` has each open table, with the time at which it is cut short unless it is paused.
    `pictured` says whether pictures can be sent.
    """
    words = words_for(night.language)
    # Text shortens names, because all of them, twice over, must fit Discord's 4,000 characters.
    scores = _score_lines(night, not pictured, words)
    notes = small(name_key([line.name for line in scores], words, short=True) if pictured else "")
    if night.host_changed and night.live and not night.closing:
        notes = lines(words("👑 {name} is the new host.", name=_host_name(night, words)), notes)
    if night.live:
        notes = lines(small(access_line(night.access, words)), notes)
    if night.phase is Phase.OVER:
        shown = _podium_screen(night, presenters, scores, notes, words)
    elif night.phase is Phase.PLAYING:
        shown = _round_screen(night, presenters, scores, notes, ends, words)
    else:
        shown = _vote_screen(night, presenters, scores, notes, words)
    return replace(shown, page=_page(night))


def _score_lines(night: Night, short: bool, words: Words) -> tuple[ScoreLine, ...]:
    scoreboard, names = night.scoreboard(), _guest_names(night.guests, words)
    unlisted = [line for line in scoreboard if not night.guests[line.guest].here][_LEAVERS_LISTED:]
    return tuple(
        ScoreLine(
            line.rank,
            shortened(names[line.guest]) if short else names[line.guest],
            line.guest,
            line.total,
            line.by_round,
            night.guests[line.guest].here or not night.live,
        )
        for line in scoreboard
        if line not in unlisted
    )


def _vote_screen(
    night: Night,
    presenters: Mapping[str, AnyPresenter],
    scores: tuple[ScoreLine, ...],
    notes: str,
    words: Words,
) -> Screen:
    title, news, ask = _gathering(night, words) if night.phase is Phase.GATHERING else _voting(night, words)
    votes = steps.votes(night)
    dropped = _ids(night, night.just_dropped)

    def vote_button(game: str) -> Button:
        count = f" · {votes[game]}" if votes[game] else ""
        label = short_title(presenters[game], words) + count
        return Button(label, _id(night, NightRequest.VOTE, game), ButtonStyle.primary)

    scoring = words("In each game, first place gets 100 points and last place gets 0.")
    return screen(
        heading(words("🌙 Game night")),
        scoreboard_picture(title, news, scores, words),
        lines(
            _no_games_line(night, words) or _pause_line(night, words) or ask,
            _must_vote_line(night, words),
            _dropped_line(dropped, words),
            small(scoring),
            notes,
            _no_threads_line(night, words),
        ),
        *rows(map(vote_button, night.games), 2),
        _night_buttons(night, words),
        accent=GREY if night.paused else GREEN,
        ping=dropped,
    )


def _gathering(night: Night, words: Words) -> tuple[str, str, str]:
    """The picture's title and second line, and what the message asks people to do."""
    minutes = words.plural("{n} minute", "{n} minutes", night.cap // MINUTE)
    # Translators: {minutes} is "10 minutes".
    plan = words.plural(
        "{n} round of up to {minutes}", "{n} rounds of up to {minutes}", night.planned_rounds, minutes=minutes
    )
    # Translators: The number of people who have joined.
    joined = words.plural("{n} so far", "{n} so far", len(night.present))
    host = _host_name(night, words)
    ask = words(
        "Tap **Join**, or vote for a game. Then {host} taps **Start**.",
        host=host,
    )
    return words("Who's in?"), f"{joined} · {plan}", ask


def _voting(night: Night, words: Words) -> tuple[str, str, str]:
    """The picture's title and second line, and what the message asks people to do."""
    played = len(night.rounds)
    news = words.plural(
        "{played} of {n} round played", "{played} of {n} rounds played", night.planned_rounds, played=played
    )
    # Translators: Discord fills in {when}, as "in 2 minutes".
    ask = words.plural(
        "**What next?** {n} of {people} have voted. The vote closes {when}.",
        "**What next?** {n} of {people} have voted. The vote closes {when}.",
        steps.votes(night).total(),
        people=len(night.present),
        when=countdown(steps.deadline(night) or 0),
    )
    return words("Vote for round {number}", number=played + 1), news, ask


def _round_screen(
    night: Night,
    presenters: Mapping[str, AnyPresenter],
    scores: tuple[ScoreLine, ...],
    notes: str,
    ends: Mapping[str, int | None],
    words: Words,
) -> Screen:
    presenter, has_solo = presenters[night.rounds[-1].game], any(presenters[one].solo for one in night.games)
    title = words("Round {number} of {rounds}", number=len(night.rounds), rounds=night.planned_rounds)
    rules = Button(words("How to play"), control_id(NO_TABLE, Verb.RULES, presenter.engine.key))
    seated = {position for match in night.matches for position in match.guests}
    dropped = _ids(night, [position for position in night.just_dropped if position not in seated])
    is_listed = len(seated) <= _GUESTS_LISTED
    tables = Button(words("Who plays where?"), _id(night, NightRequest.TABLES), ButtonStyle.primary)
    return screen(
        heading(words("🌙 Game night")),
        scoreboard_picture(title, words(presenter.title), scores, words),
        lines(
            _pause_line(night, words) or _deadline_line(night, ends, words),
            _match_lines(night, ends, words) if is_listed else _progress_line(night, words),
            _dropped_line(dropped, words),
            notes,
            _no_threads_line(night, words),
        ),
        None if is_listed else (tables,),
        (rules, solo_button(words)) if has_solo else (rules,),
        _night_buttons(night, words),
        accent=GREY if night.paused else GREEN,
        ping=dropped,
    )


def _deadline_line(night: Night, ends: Mapping[str, int | None], words: Words) -> str:
    deadlines = [end for match in night.matches if (end := ends.get(match.table_id))]
    if not deadlines:
        return ""
    if night.threadless:
        # Translators: Discord fills in {when}, as "in 2 minutes".
        return words("⏳ This table's time ends {when} at the latest.", when=countdown(max(deadlines)))
    # Translators: Discord fills in {when}, as "in 2 minutes".
    return words("⏳ The round ends {when} at the latest.", when=countdown(max(deadlines)))


def _progress_line(night: Night, words: Words) -> str:
    done = sum(match.points is not None for match in night.matches)
    return words.plural(
        "✅ {done} of {n} table has finished.",
        "✅ {done} of {n} tables have finished.",
        len(night.matches),
        done=done,
    )


def _match_lines(night: Night, ends: Mapping[str, int | None], words: Words, first: int | None = None) -> str:
    """`first` is the guest whose table leads the list."""
    matches = sorted(night.matches, key=lambda match: first not in match.guests)
    return lines(*(_match_line(night, match, match.table_id in ends, words) for match in matches))


def tables_screen(night: Night, ends: Mapping[str, int | None], user_id: int, words: Words) -> Screen:
    """Who plays where, with the reader's own table first."""
    listed = _match_lines(night, ends, words, night.find_guest(user_id))
    return screen(listed or words("No round is being played now."), accent=GREEN)


def guests_ping_screen(night: Night) -> Screen | None:
    """Calls the guests to a vote or the podium. It is a message of its own, since 30 names fill a phone."""
    words, guests = words_for(night.language), _ids(night, night.present)
    if night.phase is Phase.VOTING and night.rounds:
        call = words("🗳️ Time to vote for the next game!")
    elif night.phase is Phase.OVER and any(line.total for line in night.scoreboard()):
        call = words("🏆 The podium is up!")
    else:
        return None
    shown = screen(lines(call, small(mentions(guests, words))), ping=guests)
    return replace(shown, page=_page(night)) if guests else None


def _page(night: Night) -> int:
    """Each phase of each round is a new message."""
    return len(night.rounds) * len(Phase) + list(Phase).index(night.phase)


def _match_line(night: Night, match: Match, is_open: bool, words: Words) -> str:
    players = ", ".join(map(bold_name, _match_names(night, match, words)))
    if len(match.guests) == 1:
        players = words("{name} and a computer", name=players)
    if match.points == ():
        return words("Not played, so no points: {players}", players=players)
    if match.points is not None:
        return f"✅ {players}"
    if is_open:
        return f"🎲 <#{match.channel_id}> {players}"
    # Translators: These players' table opens when another has finished.
    return words("⏸️ Waiting: {players}", players=players)


def _podium_screen(
    night: Night,
    presenters: Mapping[str, AnyPresenter],
    scores: tuple[ScoreLine, ...],
    notes: str,
    words: Words,
) -> Screen:
    if not any(line.total for line in scores):
        return screen(
            words("The game night closed before anybody scored. `/night start` opens another."), accent=GREY
        )
    champions = [bold_name(line.name) for line in scores if line.rank == 1]
    if len(champions) > _CHAMPIONS_NAMED:
        headline = words.plural(
            "🏆 {n} player shares the night!", "🏆 {n} players share the night!", len(champions)
        )
    elif len(champions) == 1:
        headline = words("🏆 {name} wins the night!", name=champions[0])
    else:
        headline = words("🏆 {names} share the night!", names=words.all_of(champions))
    played = [one for one in night.rounds if one.counts]
    rounds = words.plural("{n} round", "{n} rounds", len(played))
    players = words.plural("{n} player", "{n} players", len(night.scoreboard()))
    games = dict.fromkeys(words(presenters[one.game].title) for one in played)
    thanks = words("You played {games}. Thanks for coming!", games=words.all_of(games))
    return screen(
        heading(headline, 2),
        podium_picture(f"{rounds} · {players}", scores, words),
        lines(thanks, notes),
        accent=GOLD,
    )


def _ids(night: Night, positions: Iterable[int]) -> list[int]:
    return [night.guests[position].player.id for position in positions]


@lru_cache(maxsize=64)
def _guest_names(guests: tuple[Guest, ...], words: Words) -> tuple[str, ...]:
    return tuple(player.name for player in shown_players([guest.player for guest in guests], words))


def _host_name(night: Night, words: Words) -> str:
    named = zip(night.guests, _guest_names(night.guests, words), strict=True)
    return next(bold_name(name) for guest, name in named if guest.player.id == night.host_id)


def _match_names(night: Night, match: Match, words: Words) -> list[str]:
    names = _guest_names(night.guests, words)
    return [shortened(names[position]) for position in match.guests]


def _dropped_line(user_ids: list[int], words: Words) -> str:
    if not user_ids:
        return ""
    people = mentions(user_ids, words)
    # Translators: The form goes by the number of people addressed.
    return words.plural(
        "💤 {people}, you seem to be away, so you sit out. Tap **Join** to play on with your points.",
        "💤 {people}, you seem to be away, so you sit out. Tap **Join** to play on with your points.",
        len(user_ids),
        people=people,
    )


def _must_vote_line(night: Night, words: Words) -> str:
    if not (doubtful := [position for position in night.present if night.guests[position].must_vote]):
        return ""
    people = mentions(_ids(night, doubtful), words)
    # Translators: The form goes by the number of people addressed.
    return words.plural(
        "{people}, still here? Vote to get a seat in the next round.",
        "{people}, still here? Vote to get a seat in the next round.",
        len(doubtful),
        people=people,
    )


def _no_games_line(night: Night, words: Words) -> str:
    if night.games:
        return ""
    if night.channel_allowed:
        return words("⛔ Every game is turned off. The night waits until `/parlour settings` turns one on.")
    return words(
        "⛔ Games are turned off in this channel. The night waits until `/parlour settings` allows it."
    )


def _pause_line(night: Night, words: Words) -> str:
    if not night.paused:
        return ""
    if night.idle:
        return words("⏸️ **Paused**, since nobody voted. Vote for a game to go on.")
    return words.plural(
        "⏸️ **Paused.** The host can tap **Resume**. If they do nothing for {n} minute, any guest can.",
        "⏸️ **Paused.** The host can tap **Resume**. If they do nothing for {n} minutes, any guest can.",
        HOST_ABSENT_AFTER // MINUTE,
    )


def _no_threads_line(night: Night, words: Words) -> str:
    if not night.threadless:
        return ""
    if night.place.parent_id:
        return small(words("This is a thread, so the tables play here, one at a time."))
    return small(
        words("I can't make threads here (see `/parlour check`), so the tables play here, one at a time.")
    )


def _night_buttons(night: Night, words: Words) -> Row:
    buttons = [
        Button(words("Join"), _id(night, NightRequest.JOIN), ButtonStyle.success),
        Button(words("Leave"), _id(night, NightRequest.LEAVE)),
    ]
    if night.paused:
        buttons.append(Button(words("Resume"), _id(night, NightRequest.RESUME), ButtonStyle.success))
    elif night.phase is Phase.GATHERING:
        ready = len(night.present) >= steps.FEWEST_GUESTS and bool(night.games)
        buttons.append(
            Button(words("Start"), _id(night, NightRequest.START), ButtonStyle.success, enabled=ready)
        )
    # Translators: A button that opens the controls of the night's host.
    return (*buttons, Button(words("Host"), _id(night, NightRequest.HOST)))


def solo_button(words: Words) -> Button:
    return Button(words("Solo while you wait"), control_id(NO_TABLE, Verb.SOLO))


def host_screen(
    night: Night, presenters: Mapping[str, AnyPresenter], open_tables: Iterable[str], words: Words
) -> Screen:
    if not night.live or night.closing:
        return screen(words("The night is over."))
    if night.phase is Phase.PLAYING:
        menu = _end_table_menu(night, set(open_tables), words)
    else:
        entries = tuple(
            Entry(words("Play {game} now", game=words(presenters[game].title)), game) for game in night.games
        )
        menu = Menu(_id(night, NightRequest.PICK), words("Pick the game, with no vote"), entries)
    if night.paused:
        pause = Button(words("Resume the night"), _id(night, NightRequest.RESUME))
    else:
        pause = Button(words("Pause the night"), _id(night, NightRequest.PAUSE))
    return screen(
        heading(words("Hosting the night")),
        menu if menu.entries else None,
        (access_button(night.id, Verb.NIGHT_ACCESS, words),),
        (pause, Button(words("End the night"), _id(night, NightRequest.ASK_END), ButtonStyle.danger)),
        accent=GREEN,
    )


def _end_table_menu(night: Night, open_tables: set[str], words: Words) -> Menu:
    entries = tuple(
        Entry(
            # Translators: The host's choice to end the table of these players.
            words("End: {players}", players=", ".join(_match_names(night, match, words)))[:_LONGEST_ENTRY],
            match.table_id,
            words("It counts as it stands, if play has begun."),
        )
        for match in night.matches
        if match.points is None and match.table_id in open_tables
    )
    return Menu(_id(night, NightRequest.END_TABLE), words("End a slow table"), entries)


def confirm_end_screen(night: Night, words: Words) -> Screen:
    return screen(
        words("End the night now? Tables that have begun to play count as they stand."),
        (
            Button(words("Yes, end it"), _id(night, NightRequest.END), ButtonStyle.danger),
            Button(words("Back"), _id(night, NightRequest.HOST)),
        ),
        accent=GREEN,
    )
