"""A game night's one message, and the call to its guests."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from discord import ButtonStyle

from cogs.screens import cup as cups
from cogs.screens.access import access_line
from cogs.screens.calls import call_screen
from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.night_ids import NightRequest, night_control
from cogs.screens.night_lists import guest_names, match_lines
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import (
    GOLD,
    GREEN,
    GREY,
    Button,
    Row,
    Screen,
    rows,
    screen,
)
from cogs.screens.text import bold_name, countdown, heading, lines, mentions, name_key, small
from cogs.screens.titles import short_title
from render.cup import LINES as CUP_LINES
from render.kit.names import shortened
from render.night import ScoreLine, listed, podium_picture, scoreboard_picture
from render.picture import Picture
from tables.clock import MINUTE
from tables.lobby import HOST_ABSENT_AFTER
from tables.night import steps
from tables.night.model import Night, Phase
from words import Words, words_for

_PAGES = (Phase.GATHERING, Phase.VOTING, Phase.PLAYING, Phase.OVER)
"""Of each round. Stored messages hold page numbers that follow from this order."""
_LEAVERS_LISTED = 10
_CHAMPIONS_NAMED = 5
_GUESTS_LISTED = 8
"""With more at the tables, the list of who plays where is behind a button."""
_MOST_MENTIONED = 12
"""In a line of the scoreboard."""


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
    notes = small(
        name_key([line.name for line in _pictured(night, scores)], words, short=True) if pictured else ""
    )
    if unlisted := len(scores) - len(_pictured(night, scores)):
        more = words.plural("{n} more player is not listed.", "{n} more players are not listed.", unlisted)
        notes = lines(small(more), notes)
    if night.host_changed and night.live and not night.closing:
        notes = lines(words("👑 {name} is the new host.", name=_host_name(night, words)), notes)
    if night.live:
        notes = lines(small(access_line(night.access, words)), notes)
    if night.phase is Phase.OVER:
        shown = _podium_screen(night, presenters, scores, notes, words)
    elif night.phase is Phase.CROWD:
        shown = _crowd_screen(night, presenters, words)
    elif night.phase is Phase.PLAYING:
        shown = _round_screen(night, presenters, scores, notes, ends, words)
    else:
        shown = _vote_screen(night, presenters, scores, notes, words)
    return replace(shown, page=_page(night))


def _score_lines(night: Night, short: bool, words: Words) -> tuple[ScoreLine, ...]:
    scoreboard, names = night.scoreboard(), guest_names(night.guests, words)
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


def _pictured(night: Night, scores: tuple[ScoreLine, ...]) -> tuple[ScoreLine, ...]:
    return scores[:CUP_LINES] if cups.cup_of(night) and night.rounds and night.live else listed(scores)


def _top(
    night: Night, presenters: Mapping[str, AnyPresenter], scoreboard: Picture, words: Words
) -> tuple[str, Picture]:
    """The heading and the picture. A cup has its table in place of the scoreboard, once it has begun."""
    if (cup := cups.cup_of(night)) is None:
        return heading(words("🌙 Game night")), scoreboard
    picture = cups.picture(night, cup, words) if night.rounds else scoreboard
    return heading(cups.title(cup, presenters, words)), picture


def _vote_screen(
    night: Night,
    presenters: Mapping[str, AnyPresenter],
    scores: tuple[ScoreLine, ...],
    notes: str,
    words: Words,
) -> Screen:
    title, news, ask = _gathering(night, words) if night.phase is Phase.GATHERING else _voting(night, words)
    votes, cup = steps.votes(night), cups.cup_of(night)
    dropped = _ids(night, night.just_dropped)

    def vote_button(game: str) -> Button:
        count = f" · {votes[game]}" if votes[game] else ""
        # Translators: A button. The player is ready for a cup's next round.
        label = (words("I'm ready") if cup else short_title(presenters[game], words)) + count
        return Button(label, night_control(night, NightRequest.VOTE, game), ButtonStyle.primary)

    absences = lines(_must_vote_line(night, words), _dropped_line(dropped, words))
    scoring = words("In each game, first place gets 100 points and last place gets 0.")
    if cup:
        title, news, ask, scoring = cups.between_rounds(night, cup, title, words)
    head, picture = _top(night, presenters, scoreboard_picture(title, news, scores, words), words)
    if absences and not cup:  # A phone has no room for all, and the guests have read these two before.
        head = scoring = ""
    return screen(
        head,
        picture,
        lines(
            _no_games_line(night, words) or _pause_line(night, words) or ask,
            absences,
            small(scoring),
            notes,
            _no_threads_line(night, words),
        ),
        *rows(
            [
                *map(vote_button, () if cup and night.phase is Phase.GATHERING else night.games),
                *_place_button(night, scores, words),
            ],
            2,
        ),
        _night_buttons(night, words),
        accent=GREY if night.paused else GREEN,
        ping=dropped,
    )


def _place_button(night: Night, scores: tuple[ScoreLine, ...], words: Words) -> Row:
    """For those whom the picture has no room for."""
    # Translators: A button that shows the reader's rank on the scoreboard.
    button = Button(words("My place"), night_control(night, NightRequest.MY_PLACE))
    return (button,) if len(_pictured(night, scores)) < len(scores) else ()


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
    tables = Button(words("Who plays where?"), night_control(night, NightRequest.TABLES), ButtonStyle.primary)
    return screen(
        *_top(night, presenters, scoreboard_picture(title, words(presenter.title), scores, words), words),
        lines(
            _pause_line(night, words) or _deadline_line(night, ends, words),
            match_lines(night, night.matches, ends, words) if is_listed else _progress_line(night, words),
            _thread_wait_line(night, words),
            _dropped_line(dropped, words),
            notes,
            _no_threads_line(night, words),
        ),
        (*(() if is_listed else (tables,)), *_place_button(night, scores, words)),
        (rules, solo_button(words)) if has_solo else (rules,),
        _night_buttons(night, words),
        accent=GREY if night.paused else GREEN,
        ping=dropped,
    )


def _crowd_screen(night: Night, presenters: Mapping[str, AnyPresenter], words: Words) -> Screen:
    """It is short, since the crowd's own board is right below it."""
    assert night.crowd_plan is not None
    game = words(presenters[night.crowd_plan.game].title)
    if night.rounds:
        news = words("🎉 **To finish:** everybody plays {game} at once, right here.", game=game)
    else:
        news = words("🎉 **To begin:** everybody plays {game} at once, right here.", game=game)
    scoring = "" if night.rules.game else words("It counts as a round: first place gets 100 points.")
    return screen(
        lines(heading(words("🌙 Game night")), news, small(scoring), _pause_line(night, words)),
        _night_buttons(night, words),
        accent=GREY if night.paused else GREEN,
    )


def _deadline_line(night: Night, ends: Mapping[str, int | None], words: Words) -> str:
    deadlines = [end for match in night.matches if (end := ends.get(match.table_id))]
    if not deadlines:
        return ""
    if night.unplaced and not night.threadless:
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


def _thread_wait_line(night: Night, words: Words) -> str:
    if not (night.short_of_threads and night.unplaced):
        return ""
    return words.plural(
        "⏳ Discord is slow to make threads. {n} table opens when there is room, with its full time.",
        "⏳ Discord is slow to make threads. {n} tables open when there is room, with their full time.",
        len(night.unplaced),
    )


def guests_ping_screen(night: Night, part: int) -> Screen | None:
    """Calls the guests to a vote or the podium."""
    words, guests = words_for(night.language), _ids(night, night.present)
    if night.phase is Phase.VOTING and cups.cup_of(night) and night.rounds:
        call = words("🏆 The cup's next round is due. Tap **I'm ready**!")
    elif night.phase is Phase.VOTING and cups.cup_of(night):
        call = words("🏆 The cup begins! Tap **I'm ready**.")
    elif night.phase is Phase.VOTING and night.rounds:
        call = words("🗳️ Time to vote for the next game!")
    elif night.phase is Phase.CROWD:
        call = words("🎉 Everybody, come and play the crowd round!")
    elif night.phase is Phase.VOTING and (night.scheduled or night.crowds):
        call = words("🌙 Game night begins! Vote for the first game.")
    elif night.phase is Phase.OVER and any(line.total for line in night.scoreboard()):
        call = words("🏆 The podium is up!")
    else:
        return None
    return call_screen(call, guests, part, _page(night), words) if guests else None


def _page(night: Night) -> int:
    """Each phase of each round is a new message."""
    if night.phase is Phase.CROWD:
        return -len(night.crowds)
    return len(night.rounds) * len(_PAGES) + _PAGES.index(night.phase)


def _podium_screen(
    night: Night,
    presenters: Mapping[str, AnyPresenter],
    scores: tuple[ScoreLine, ...],
    notes: str,
    words: Words,
) -> Screen:
    made_way = words("This night made way for the scheduled one.") if night.made_way else ""
    if not any(line.total for line in scores):
        unplayed = words("The game night closed before anybody scored. `/night start` opens another.")
        return screen(made_way or unplayed, accent=GREY)
    champions = [bold_name(line.name) for line in scores if line.rank == 1]
    if len(champions) > _CHAMPIONS_NAMED:
        headline = words.plural(
            "🏆 {n} player shares the night!", "🏆 {n} players share the night!", len(champions)
        )
    elif len(champions) == 1:
        headline = words("🏆 {name} wins the night!", name=champions[0])
    else:
        headline = words("🏆 {names} share the night!", names=words.all_of(champions))
    played = [one for one in (*night.rounds, *night.crowd_rounds) if one.counts]
    rounds = words.plural("{n} round", "{n} rounds", len(played))
    players = words.plural("{n} player", "{n} players", len(night.scoreboard()))
    games = dict.fromkeys(words(presenters[one.game].title) for one in played)
    thanks = words("You played {games}. Thanks for coming!", games=words.all_of(games))
    if cup := cups.cup_of(night):
        headline, thanks = (
            words("🏆 {name} wins the cup!", name=champions[0]),
            cups.final_line(night, cup, words),
        )
    return screen(
        heading(headline, 2),
        podium_picture(f"{rounds} · {players}", scores, words),
        lines(made_way or thanks, notes),
        _place_button(night, scores, words),
        accent=GOLD,
    )


def _ids(night: Night, positions: Iterable[int]) -> list[int]:
    return [night.guests[position].player.id for position in positions]


def _host_name(night: Night, words: Words) -> str:
    named = zip(night.guests, guest_names(night.guests, words), strict=True)
    return next(bold_name(name) for guest, name in named if guest.player.id == night.host_id)


def _dropped_line(user_ids: list[int], words: Words) -> str:
    if not user_ids:
        return ""
    if len(user_ids) > _MOST_MENTIONED:
        return words.plural(
            "💤 {n} person seems to be away, and sits out. **Join** brings them back, with their points.",
            "💤 {n} people seem to be away, and sit out. **Join** brings them back, with their points.",
            len(user_ids),
        )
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
    if cups.cup_of(night) and night.idle:  # The line about the pause asks everybody for that tap.
        return ""
    if cups.cup_of(night):
        return words("If you missed a turn or resigned, tap **I'm ready** to stay in the cup.")
    if len(doubtful) > _MOST_MENTIONED:
        return words("If you missed a turn or resigned, vote to get a seat in the next round.")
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
    if night.channel_allowed and cups.cup_of(night):
        return words(
            "⛔ The cup's game is turned off. The night waits until `/parlour settings` turns it on."
        )
    if night.channel_allowed:
        return words("⛔ Every game is turned off. The night waits until `/parlour settings` turns one on.")
    return words(
        "⛔ Games are turned off in this channel. The night waits until `/parlour settings` allows it."
    )


def _pause_line(night: Night, words: Words) -> str:
    if not night.paused:
        return ""
    if night.idle and cups.cup_of(night):
        return words("⏸️ **Paused**, since nobody was ready. Tap **I'm ready** to go on.")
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
    if night.place.parent_id and not night.tables_in:
        return small(words("This is a thread, so the tables play here, one at a time."))
    return small(
        words("I can't make threads here (see `/parlour check`), so the tables play here, one at a time.")
    )


def _night_buttons(night: Night, words: Words) -> Row:
    buttons = [
        Button(words("Join"), night_control(night, NightRequest.JOIN), ButtonStyle.success),
        Button(words("Leave"), night_control(night, NightRequest.LEAVE)),
    ]
    if night.paused:
        buttons.append(
            Button(words("Resume"), night_control(night, NightRequest.RESUME), ButtonStyle.success)
        )
    elif night.phase is Phase.GATHERING:
        ready = len(night.present) >= steps.FEWEST_GUESTS and bool(night.games)
        buttons.append(
            Button(
                words("Start"), night_control(night, NightRequest.START), ButtonStyle.success, enabled=ready
            )
        )
    # Translators: A button that opens the controls of the night's host.
    return (*buttons, Button(words("Host"), night_control(night, NightRequest.HOST)))


def solo_button(words: Words) -> Button:
    return Button(words("Solo while you wait"), control_id(NO_TABLE, Verb.SOLO))
