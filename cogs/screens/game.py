"""A game's messages: the board, and a player's own view by DM or in private."""

from dataclasses import dataclass, replace
from functools import lru_cache

from discord import ButtonStyle

from cogs.screens import status, team_tally, teams
from cogs.screens.challenge import challenge_screen
from cogs.screens.ending import ending_buttons, ending_text, look_back_buttons, rematch_button
from cogs.screens.ids import Verb, control_id
from cogs.screens.levels import level_advice
from cogs.screens.lobby import lobby_screen
from cogs.screens.permissions import permission_warning
from cogs.screens.places import go_button
from cogs.screens.presenter import AnyPresenter, Extras, Panel, Scene
from cogs.screens.puzzles import goal_line, puzzle_result
from cogs.screens.screen import GOLD, GREEN, GREY, Button, Row, Screen, rows, screen
from cogs.screens.text import (
    channel_mention,
    escape,
    lines,
    name_key,
    padded,
    shown_players,
    small,
)
from cogs.screens.text_setting import text_view_button
from engines.contract import Seat
from tables.model import AnyTable
from tables.places import ServerChannel
from tables.players import Person
from words import Words, mark, words_for

_NO_EXTRAS = Extras()
_CROWDED_COMPONENTS = 30
_NEWS_LINES = 2


def words_at(table: AnyTable, seat: Seat | None, extras: Extras = _NO_EXTRAS) -> Words:
    """The language of a seat's own messages, or with no seat, of the table's public ones."""
    reader = None if seat is None else table.players[seat]
    return words_for(reader.language if isinstance(reader, Person) else extras.language or table.language)


def scene_of(table: AnyTable, seat: Seat | None, extras: Extras = _NO_EXTRAS) -> Scene[object]:
    game, words = table.started, words_at(table, seat, extras)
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
        return (challenge_screen if table.challenge else lobby_screen)(
            table, presenter, extras.missing, words
        )
    buttons = look_button(table, presenter, words) if table.live else ending_buttons(table, words)
    if table.live and extras.offers_text and not buttons:
        buttons = (text_view_button(table.id, words),)
    return _as_main_message(table, _game_screen(_ByIdentity(table), presenter, None, "", buttons, extras))


def dm_screen(table: AnyTable, presenter: AnyPresenter, seat: Seat, extras: Extras = _NO_EXTRAS) -> Screen:
    place, words = table.channel, words_at(table, seat)
    channel, server = channel_mention(place.channel_id), escape(place.server_name)
    where = words("{channel} in {server}", channel=channel, server=server)
    link = go_button(table, words)
    buttons = () if table.live else (link, *look_back_buttons(table, words))
    return _game_screen(_ByIdentity(table), presenter, seat, where, buttons, extras)


def private_screen(
    table: AnyTable, presenter: AnyPresenter, seat: Seat, extras: Extras = _NO_EXTRAS
) -> Screen:
    words = words_at(table, seat, extras)
    shown = _game_screen(_ByIdentity(table), presenter, seat, "", _private_buttons(table, words), extras)
    return _as_main_message(table, shown) if table.place.private else shown


def get_ready_screen(table: AnyTable, seat: Seat) -> Screen:
    """Stands in for a private view that is opened just before the board shows a race."""
    words = words_at(table, seat)
    return screen(words("Get ready…"), _private_buttons(table, words), accent=GREEN)


def look_button(table: AnyTable, presenter: AnyPresenter, words: Words) -> Row:
    # Translators: A button that shows a member their team's votes.
    label = presenter.secret or (mark("My team") if table.teams else None)
    if label is None:
        return ()
    # Beside Join, the emoji could push More onto a line of its own.
    emoji = "👀" if presenter.secret else None
    return (Button(words(label), control_id(table.id, Verb.LOOK), ButtonStyle.success, emoji),)


def _private_buttons(table: AnyTable, words: Words) -> Row:
    if table.live and (len(table.players) == 1 or table.puzzle):
        return ()
    if len(table.players) == 1:
        best_times = Button(words("Top ten"), control_id(table.id, Verb.BEST_TIMES))
        in_server = (best_times,) if isinstance(table.place, ServerChannel) else ()
        return rematch_button(table, words("Play again")), *in_server, *look_back_buttons(table, words)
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
    panel = replace(panel, news=status.table_news(table, scene) or panel.news)
    if not table.running:
        panel = replace(panel, picture=panel.without_controls or panel.picture)
    # These two stay the same from move to move, so they need no room kept for them.
    footnotes = lines(small(name_key(scene.names, words)), small(permission_warning(extras.missing, words)))
    if table.ending:
        top = lines(small(where), panel.news, small(status.who_moved(table, scene)))
        if table.puzzle:
            result, buttons = puzzle_result(table, table.puzzle, presenter, scene)
            return screen(top, panel.picture, result, buttons, accent=GOLD if table.puzzle.solved else GREY)
        # A DM has no Rematch, so it gets no other level either.
        advice, other_level = ("", ()) if where else level_advice(table, presenter, words)
        result = lines(ending_text(table, presenter, scene), small(advice), footnotes)
        return screen(
            top, panel.picture, result, *rows((*buttons, *other_level)), accent=GOLD if table.ranks else GREY
        )
    # Translators: A button that opens the rarer controls: rules, pause, resign.
    more = Button(words("More"), control_id(table.id, Verb.MORE))
    table_buttons = status.table_buttons(table, words)
    top = _top(table, presenter, scene, where, panel.news)
    if not table.running:
        paused = lines(status.pause_lines(table, scene), footnotes)
        return screen(top, panel.picture, paused, *rows((*table_buttons, *buttons, more)), accent=GREY)
    ask = lines(_ask(table, presenter, scene, panel), footnotes)
    if seat is None and not (table_buttons and _is_crowded(panel)):  # Any other control leads to a team too.
        buttons = (*teams.join_button(table, words), *buttons)
    if seat is None and table.teams:  # A team makes its move in private, so the board's Back stays idle.
        panel = replace(panel, beside_more=tuple(one for one in panel.beside_more if one.enabled))
    if seat is not None and not table.place.private and _is_crowded(panel):
        table_buttons = ()  # The board has them too.
    controls = (*panel.controls, *rows((*panel.beside_more, *table_buttons, *buttons, more)))
    # Reactions hang under their message, so the card comes last and nothing stands between them.
    blocks = (top, ask, *controls, panel.picture) if panel.reactions else (top, panel.picture, ask, *controls)
    shown = screen(*blocks, accent=GOLD if scene.my_turn else GREEN)
    return replace(shown, page=panel.page, reactions=panel.reactions, race=panel.race)


def _is_crowded(panel: Panel) -> bool:
    """Whether its controls leave few of the 40 components that Discord allows a message. A row is one too."""
    return sum(1 + len(row) for row in panel.controls if isinstance(row, tuple)) >= _CROWDED_COMPONENTS


def _top(table: AnyTable, presenter: AnyPresenter, scene: Scene[object], where: str, news: str) -> str:
    """A notice takes the place of the first line, and the news has room kept, so the controls stay put."""
    words = scene.words
    if table.puzzle:
        goal = goal_line(table.puzzle, presenter, scene)
        return lines(goal, padded(news if table.started.last_move else "", _NEWS_LINES))
    if table.running and team_tally.readers_team(table, scene):
        return padded(news, _NEWS_LINES)  # The tally needs the first line's room, and tells the notices.
    usual = where or words(presenter.title)
    first = [*(status.notices(table, scene) or [usual]), status.round_line(table, words)]
    return lines(*map(small, first), padded(status.marked_news(table, news), _NEWS_LINES))


def _ask(table: AnyTable, presenter: AnyPresenter, scene: Scene[object], panel: Panel) -> str:
    if table.engine.real_time:
        return panel.ask
    ask = panel.ask
    if scene.seat is None and table.prompt.waiting and not table.people_waited_for:
        ask = scene.words("{name} is thinking…", name=scene.named(table.prompt.waiting[0]))
    clock = small(padded(status.clock_line(table, scene.words), 1)) if table.turn_seconds else ""
    tally = team_tally.tally_lines(table, presenter, scene)
    return lines(padded(ask, 1), tally or clock)
