"""A game's messages: the board, and a player's own view by DM or in private."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from discord import ButtonStyle

from cogs.screens.ending import afterwards, again_button, ending_text, replay_button, seed_line
from cogs.screens.ids import Verb, control_id
from cogs.screens.lobby import lobby_screen
from cogs.screens.permissions import permission_warning
from cogs.screens.presenter import AnyPresenter, Extras, Scene
from cogs.screens.puzzles import goal_line, puzzle_result
from cogs.screens.screen import GOLD, GREEN, GREY, Button, Row, Screen, rows, screen
from cogs.screens.text import bold_name, countdown, escape, lines, listing, name_key, shown_player, small
from engines.contract import Seat
from engines.log import RESIGN
from tables import play, timers
from tables.model import AnyTable
from tables.players import Person
from words import words_for

_PLAIN = Extras()


def scene_of(table: AnyTable, seat: Seat | None, extras: Extras = _PLAIN) -> Scene[object]:
    game = table.started
    legal = table.engine.legal_actions(game.state, seat) if seat is not None and table.live else ()
    reader = None if seat is None else table.players[seat]
    words = words_for(reader.language if isinstance(reader, Person) else table.language)
    return Scene(
        table.id,
        table.options,
        table.prompt,
        table.view(seat),
        seat,
        legal,
        tuple(shown_player(player, words) for player in table.players),
        words,
        extras,
        game.origin,
        table.to_beat,
        table.live or table.puzzle is not None,
    )


def board_screen(table: AnyTable, presenter: AnyPresenter, extras: Extras = _PLAIN) -> Screen:
    if table.game is None:
        return lobby_screen(table, presenter, extras.missing)
    buttons = look_button(table, presenter) if table.live else afterwards(table)
    return _awaited(table, _game_screen(table, presenter, None, "", buttons, extras))


def dm_screen(table: AnyTable, presenter: AnyPresenter, seat: Seat, extras: Extras = _PLAIN) -> Screen:
    place = table.channel
    origin = f"{presenter.title} at <#{place.channel_id}> in {escape(place.server_name)}"
    link = Button("Go to table", url=f"https://discord.com/channels/{place.guild_id}/{place.channel_id}")
    buttons = (link,) if table.live else (link, replay_button(table))
    return _game_screen(table, presenter, seat, origin, buttons, extras)


def private_screen(table: AnyTable, presenter: AnyPresenter, seat: Seat, extras: Extras = _PLAIN) -> Screen:
    if table.place.private:
        records = Button("Top ten", control_id(table.id, Verb.BEST_TIMES))
        buttons = () if table.live else (again_button(table, "Play again"), records, replay_button(table))
        return _awaited(table, _game_screen(table, presenter, seat, "", buttons, extras))
    # Discord lets a private message be edited for 15 minutes after a click; this button renews that.
    refresh = Button("Refresh", control_id(table.id, Verb.REFRESH))
    return _game_screen(table, presenter, seat, "", (refresh,) if table.live else afterwards(table), extras)


def _awaited(table: AnyTable, shown: Screen) -> Screen:
    return replace(shown, awaited=play.awaited_prompt(table))


def look_button(table: AnyTable, presenter: AnyPresenter) -> Row:
    if presenter.secret is None:
        return ()
    return (Button(presenter.secret, control_id(table.id, Verb.LOOK), ButtonStyle.success, "👀"),)


def _game_screen(
    table: AnyTable, presenter: AnyPresenter, seat: Seat | None, origin: str, buttons: Row, extras: Extras
) -> Screen:
    return _composed(id(table), _Unkeyed(table), presenter, seat, origin, buttons, extras)


@dataclass(frozen=True)
class _Unkeyed:
    """Keeps a table alive in the cache, which knows it by its `id`: hashing it would be slow."""

    table: AnyTable = field(compare=False)


@lru_cache(maxsize=256)
def _composed(
    _id: int,
    held: _Unkeyed,
    presenter: AnyPresenter,
    seat: Seat | None,
    origin: str,
    buttons: Row,
    extras: Extras,
) -> Screen:
    """A write asks for its screen five times or more."""
    table = held.table
    scene = scene_of(table, seat, extras)
    panel = presenter.panel(scene)
    news = lines(_resignation(table, scene) or panel.news, _timer_note(table, scene))
    top = lines(small(origin), news)
    footnotes = lines(small(name_key(scene.names)), small(permission_warning(extras.missing, scene.words)))
    if table.ending and table.puzzle:
        result, buttons = puzzle_result(table, table.puzzle, presenter, scene)
        return screen(top, panel.picture, result, buttons, accent=GOLD if table.puzzle.solved else GREY)
    if table.ending:
        status = lines(ending_text(table, presenter, scene), footnotes)
        return screen(top, panel.picture, status, buttons, accent=GOLD if table.ranks else GREY)
    last_row = (*_table_buttons(table), *buttons, Button("More", control_id(table.id, Verb.MORE)))
    if not table.running:
        status = lines(_pause(table), _stop_vote(table), footnotes)
        return screen(top, panel.picture, status, last_row, accent=GREY)
    call = panel.ask
    if seat is None and table.prompt.waiting and not (table.people_waited_for or table.engine.real_time):
        call = f"{scene.name(table.prompt.waiting[0])} is thinking…"
    if panel.news_below:
        top, call = small(origin), lines(news, call)
    if table.puzzle:
        top, call = (
            "",
            lines(
                goal_line(table.puzzle, presenter, scene), news if table.started.last_move else "", panel.ask
            ),
        )
    status = lines(
        call, _clock(table), _stop_vote(table), seed_line(table) if seat is None else "", footnotes
    )
    blocks = (top, panel.picture, status, *panel.controls, *rows((*panel.beside_more, *last_row)))
    shown = screen(*blocks, accent=GOLD if scene.my_turn else GREEN)
    return replace(shown, page=panel.page, reactions=panel.reactions, race=panel.race)


def _table_buttons(table: AnyTable) -> Row:
    if pause := table.started.pause:
        return (
            ()
            if pause.for_night
            else (Button("Resume", control_id(table.id, Verb.RESUME), ButtonStyle.primary),)
        )
    buttons = []
    if any(player.away and not player.resigned for player in table.players):
        buttons.append(Button("I'm back", control_id(table.id, Verb.RECLAIM_SEAT), ButtonStyle.primary))
    if play.stop_vote_count(table)[0]:
        buttons.append(Button("Vote to stop", control_id(table.id, Verb.VOTE_STOP), ButtonStyle.danger))
    return tuple(buttons)


def _resignation(table: AnyTable, scene: Scene[object]) -> str:
    move = table.started.last_move
    return (
        f"{scene.name(move.seat)} resigned." if move and move.seat is not None and move.text == RESIGN else ""
    )


def _timer_note(table: AnyTable, scene: Scene[object]) -> str:
    move = table.started.last_move
    if move is None or move.seat is None or not move.by_timer:
        return ""
    return small(f"⏰ {scene.name(move.seat)} ran out of time, so the timer made that move.")


def _clock(table: AnyTable) -> str:
    ends, cap = timers.turn_ends(table), timers.cap_ends(table)
    away = [bold_name(player.name) for player in table.players if player.away and not player.resigned]
    return lines(
        small(f"⏳ Time runs out {countdown(ends)}") if ends else "",
        small(f"🌙 The round ends {countdown(cap)}") if cap else "",
        small(f"🤖 A computer is playing for {listing(away)}.") if away else "",
    )


def _pause(table: AnyTable) -> str:
    pause = table.started.pause
    if pause and pause.for_night:
        return "⏸️ The night is paused. The clocks stand still until its host resumes."
    seat = table.find_seat(pause.by) if pause and pause.by else None
    who = "" if seat is None else f" by {bold_name(table.players[seat].name)}"
    if pause and pause.idle:
        who = ", since nobody was tapping"
    return f"⏸️ Paused{who}. The clocks stand still until a player taps **Resume**."


def _stop_vote(table: AnyTable) -> str:
    cast, needed = play.stop_vote_count(table)
    voters = [bold_name(p.name) for p in table.players if p.id in table.started.stop_votes and not p.resigned]
    return (
        f"🛑 {listing(voters)} voted to stop the game ({min(cast, needed)} of {needed} votes)."
        if cast
        else ""
    )
