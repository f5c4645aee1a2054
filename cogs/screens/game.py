"""A game's messages: the board, and a player's own view by DM or in private."""

from dataclasses import dataclass, replace
from functools import lru_cache

from discord import ButtonStyle

from cogs.screens.ending import ending_buttons, ending_text, rematch_button, replay_button, seed_line
from cogs.screens.ids import Verb, control_id
from cogs.screens.lobby import lobby_screen
from cogs.screens.permissions import permission_warning
from cogs.screens.presenter import AnyPresenter, Extras, Scene
from cogs.screens.puzzles import goal_line, puzzle_result
from cogs.screens.screen import GOLD, GREEN, GREY, Button, Row, Screen, rows, screen
from cogs.screens.text import countdown, escape, lines, name_key, shown_players, small
from engines.contract import Seat
from engines.log import RESIGN
from tables import play, timers
from tables.model import AnyTable
from tables.players import Person
from words import Words, mark, words_for

_NO_EXTRAS = Extras()


def words_at(table: AnyTable, seat: Seat | None) -> Words:
    """The language of a seat's own messages, or with no seat, of the table's public ones."""
    reader = None if seat is None else table.players[seat]
    return words_for(reader.language if isinstance(reader, Person) else table.language)


def scene_of(table: AnyTable, seat: Seat | None, extras: Extras = _NO_EXTRAS) -> Scene[object]:
    game, words = table.started, words_at(table, seat)
    legal = table.engine.legal_actions(game.state, seat) if seat is not None and table.live else ()
    return Scene(
        table.id,
        table.options,
        table.prompt,
        table.view(seat),
        seat,
        legal,
        tuple(
            replace(player, moved_for=index in game.moved_for)
            for index, player in enumerate(shown_players(table.players, words))
        ),
        words,
        extras,
        game.origin,
        table.to_beat,
        table.live or table.puzzle is not None,
        paused=table.live and game.pause is not None,
        computer_seats=tuple(seat for seat, player in enumerate(table.players) if player.computer),
    )


def board_screen(table: AnyTable, presenter: AnyPresenter, extras: Extras = _NO_EXTRAS) -> Screen:
    words = words_at(table, None)
    if table.game is None:
        return lobby_screen(table, presenter, extras.missing, words)
    buttons = look_button(table, presenter, words) if table.live else ending_buttons(table, words)
    return _as_main_message(table, _game_screen(_ByIdentity(table), presenter, None, "", buttons, extras))


def dm_screen(table: AnyTable, presenter: AnyPresenter, seat: Seat, extras: Extras = _NO_EXTRAS) -> Screen:
    place, words = table.channel, words_at(table, seat)
    where = words(
        "{game} at {channel} in {server}",
        game=words(presenter.title),
        channel=f"<#{place.channel_id}>",
        server=escape(place.server_name),
    )
    url = f"https://discord.com/channels/{place.guild_id}/{place.channel_id}"
    link = Button(words("Go to table"), url=url)
    buttons = (link,) if table.live else (link, replay_button(table, words))
    return _game_screen(_ByIdentity(table), presenter, seat, where, buttons, extras)


def private_screen(
    table: AnyTable, presenter: AnyPresenter, seat: Seat, extras: Extras = _NO_EXTRAS
) -> Screen:
    words = words_at(table, seat)
    shown = _game_screen(_ByIdentity(table), presenter, seat, "", _private_buttons(table, words), extras)
    return _as_main_message(table, shown) if table.place.private else shown


def look_button(table: AnyTable, presenter: AnyPresenter, words: Words) -> Row:
    if presenter.secret is None:
        return ()
    return (Button(words(presenter.secret), control_id(table.id, Verb.LOOK), ButtonStyle.success, "👀"),)


def _private_buttons(table: AnyTable, words: Words) -> Row:
    if table.place.private:
        if table.live:
            return ()
        best_times = Button(words("Top ten"), control_id(table.id, Verb.BEST_TIMES))
        return rematch_button(table, words("Play again")), best_times, replay_button(table, words)
    if table.live:
        # Discord lets a private message be edited for 15 minutes after a click; this button renews that.
        return (Button(words("Refresh"), control_id(table.id, Verb.REFRESH)),)
    return ending_buttons(table, words)


def _as_main_message(table: AnyTable, shown: Screen) -> Screen:
    """Marks the screen as the one that a race waits for: its clock starts once this is shown."""
    return replace(shown, awaited=table.awaited_prompt)


@dataclass(frozen=True, eq=False)
class _ByIdentity:
    """A cache key that is equal only for the very same table, since hashing a whole table is slow."""

    table: AnyTable

    def __hash__(self) -> int:
        return id(self.table)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.table is self.table


@lru_cache(maxsize=256)
def _game_screen(
    key: _ByIdentity, presenter: AnyPresenter, seat: Seat | None, where: str, buttons: Row, extras: Extras
) -> Screen:
    """Cached, because one write of a message asks for its screen several times."""
    table = key.table
    scene = scene_of(table, seat, extras)
    panel, words = presenter.panel(scene), scene.words
    news = lines(_resignation(table, scene) or panel.news, _who_moved(table, scene))
    top = lines(small(where), news)
    footnotes = lines(small(name_key(scene.names, words)), small(permission_warning(extras.missing, words)))
    if table.ending and table.puzzle:
        result, buttons = puzzle_result(table, table.puzzle, presenter, scene)
        return screen(top, panel.picture, result, buttons, accent=GOLD if table.puzzle.solved else GREY)
    if table.ending:
        status = lines(ending_text(table, presenter, scene), footnotes)
        return screen(top, panel.picture, status, buttons, accent=GOLD if table.ranks else GREY)
    # Translators: A button that opens the rarer controls: rules, pause, resign.
    more = Button(words("More"), control_id(table.id, Verb.MORE))
    last_row = (*_table_buttons(table, words), *buttons, more)
    if not table.running:
        pause = lines(_pause_line(table, scene), _closing_line(table, words), _timer_lines(table, scene))
        status = lines(pause, _stop_vote_line(table, scene), footnotes)
        return screen(top, panel.picture, status, *rows(last_row), accent=GREY)
    ask = panel.ask
    if seat is None and table.prompt.waiting and not (table.people_waited_for or table.engine.real_time):
        ask = words("{name} is thinking…", name=scene.named(table.prompt.waiting[0]))
    if table.puzzle:
        goal = goal_line(table.puzzle, presenter, scene)
        top, ask = "", lines(goal, news if table.started.last_move else "", panel.ask)
    elif panel.news_below:
        top, ask = small(where), lines(news, ask)
    seed = seed_line(table, words) if seat is None else ""
    waits = lines(_timer_lines(table, scene), _claim_line(table, scene), _stop_vote_line(table, scene))
    status = lines(ask, waits, seed, footnotes)
    blocks = (top, panel.picture, status, *panel.controls, *rows((*panel.beside_more, *last_row)))
    shown = screen(*blocks, accent=GOLD if scene.my_turn else GREEN)
    return replace(shown, page=panel.page, reactions=panel.reactions, race=panel.race)


def _table_buttons(table: AnyTable, words: Words) -> Row:
    pause, buttons = table.started.pause, []
    if pause and not pause.for_night:
        buttons.append(Button(words("Resume"), control_id(table.id, Verb.RESUME), ButtonStyle.primary))
    if not pause and table.started.claimable and play.claimants(table):
        label = words("Claim the win") if _claim_ends_game(table) else words("Play on without them")
        buttons.append(Button(label, control_id(table.id, Verb.CLAIM_WIN), ButtonStyle.success))
    if any(player.away and not player.resigned for player in table.players):
        # Translators: A button with which a player takes their seat back from a computer.
        label = words("I'm back")
        buttons.append(Button(label, control_id(table.id, Verb.RECLAIM_SEAT), ButtonStyle.primary))
    if play.stop_vote_count(table)[0]:
        label = words("Vote to stop")
        buttons.append(Button(label, control_id(table.id, Verb.VOTE_STOP), ButtonStyle.danger))
    return tuple(buttons)


def _resignation(table: AnyTable, scene: Scene[object]) -> str:
    move = table.started.last_move
    if move is None or move.seat is None or move.text != RESIGN:
        return ""
    if move.by_timer:
        return scene.about(
            move.seat,
            mark("You made no move for a day, so the others had you taken out."),
            mark("{name} made no move for a day, and is out."),
        )
    return scene.about(move.seat, mark("You resigned."), mark("{name} resigned."))


def _who_moved(table: AnyTable, scene: Scene[object]) -> str:
    """If it was not the seat's own player."""
    move = table.started.last_move
    if move is None or move.seat is None or move.is_resignation:
        return ""
    if move.by_timer:
        own = mark("⏰ You ran out of time, so the timer made that move.")
        other = mark("⏰ {name} ran out of time, so the timer made that move.")
    elif move.by_computer:
        own = mark("🤖 A computer made that move for you.")
        other = mark("🤖 A computer made that move for {name}.")
    else:
        return ""
    return small(scene.about(move.seat, own, other))


def _timer_lines(table: AnyTable, scene: Scene[object]) -> str:
    words, notes = scene.words, []
    if turn_ends := timers.turn_ends(table):
        # Translators: Discord fills in {when}, as "in 2 minutes".
        notes.append(words("⏳ Time runs out {when}", when=countdown(turn_ends)))
    if round_ends := timers.cap_ends(table):
        # Translators: Discord fills in {when}, as "in 2 minutes".
        notes.append(words("🌙 The round ends {when}", when=countdown(round_ends)))
    if away := [scene.named(seat) for seat, one in enumerate(table.players) if one.away and not one.resigned]:
        notes.append(words("🤖 A computer is playing for {names}.", names=words.all_of(away)))
    return lines(*map(small, notes))


def _claim_ends_game(table: AnyTable) -> bool:
    gone = {*table.people_waited_for, *table.engine.knocked_out(table.started.state)}
    return sum(not (player.resigned or seat in gone) for seat, player in enumerate(table.players)) == 1


def _claim_line(table: AnyTable, scene: Scene[object]) -> str:
    """What those who wait can do at a table with no timer, and from when."""
    if not (table.started.overdue and play.claimants(table)):
        return ""
    words, names = scene.words, scene.words.all_of(map(scene.named, table.people_waited_for))
    if table.started.claimable:
        return words("⌛ No move from {names} for a day. Nobody has to wait any longer.", names=names)
    if _claim_ends_game(table):
        # Translators: Discord fills in {when}, as "in 23 hours".
        sentence = mark("⌛ With no move from {names}, the win can be claimed {when}.")
    else:
        sentence = mark("⌛ With no move from {names}, the others can play on without them {when}.")
    return small(words(sentence, names=names, when=countdown(timers.claim_opens(table))))


def _closing_line(table: AnyTable, words: Words) -> str:
    """For a paused table."""
    alarm = timers.next_alarm(table)
    if alarm is None or table.night:
        return ""
    # Translators: Discord fills in {when}, as "in 15 minutes".
    return small(words("If it stays paused, the game closes {when}.", when=countdown(alarm.at)))


def _pause_line(table: AnyTable, scene: Scene[object]) -> str:
    pause, words = table.started.pause, scene.words
    if pause and pause.for_night:
        return words("⏸️ The night is paused. The clocks stand still until its host resumes.")
    if pause and pause.idle:
        return words(
            "⏸️ Paused, since nobody was tapping. The clocks stand still until a player taps **Resume**."
        )
    seat = table.find_seat(pause.by) if pause and pause.by else None
    if seat is None:
        return words("⏸️ Paused. The clocks stand still until a player taps **Resume**.")
    return words(
        "⏸️ Paused by {name}. The clocks stand still until a player taps **Resume**.", name=scene.named(seat)
    )


def _stop_vote_line(table: AnyTable, scene: Scene[object]) -> str:
    cast, needed = play.stop_vote_count(table)
    if not cast:
        return ""
    voters = list(map(scene.named, play.stop_voters(table)))
    if cast >= needed:  # Somebody has stepped out since the last vote.
        # Translators: The form goes by the number of names.
        return scene.words.plural(
            "🛑 {names} voted to stop. With fewer people here, one more tap on **Vote to stop** ends it.",
            "🛑 {names} voted to stop. With fewer people here, one more tap on **Vote to stop** ends it.",
            len(voters),
            names=scene.words.all_of(voters),
        )
    # Translators: The form goes by the number of names. {needed} is the number of votes that stop the game.
    return scene.words.plural(
        "🛑 {names} voted to stop the game ({cast} of {needed} votes).",
        "🛑 {names} voted to stop the game ({cast} of {needed} votes).",
        len(voters),
        names=scene.words.all_of(voters),
        cast=cast,
        needed=needed,
    )
