"""What a game's messages say once it is over, and what they offer next."""

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.night_ids import NightRequest
from cogs.screens.presenter import AnyPresenter, Scene
from cogs.screens.rating_notes import rating_notes
from cogs.screens.screen import Button, Row
from cogs.screens.text import channel_link, heading, lines, small
from engines.contract import Ranks, Seat
from tables import votes
from tables.model import AnyTable, Ending
from words import Words, mark
from words.results import win_headline

DESERTED = mark("Nobody was playing any more, so the table closed.")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_IN_FULL_SIZE = 3
"""Lines of a result. More are in small text, so that the message fits a phone."""


def ending_text(table: AnyTable, presenter: AnyPresenter, scene: Scene[object]) -> str:
    words, ranks = scene.words, table.ranks
    result = _result(table, presenter, scene, ranks) if ranks else why_closed(table, words)
    return lines(result, *map(small, rating_notes(table, scene)))


def why_closed(table: AnyTable, words: Words) -> str:
    """For a table that ended before its game did."""
    if table.ending is Ending.PLACE_GONE:
        return words("The table's channel is gone, so the game is over.")
    if table.ending is Ending.STOPPED:
        if table.place.private:
            return words("The game was stopped.")
        if votes.count(table, votes.STOP).passed:
            return words("The game was stopped by a vote. Nobody wins.")
        return words("The game was stopped by a moderator. Nobody wins.")
    pause = table.started.pause
    if pause and not pause.idle:
        return words("Nobody resumed the paused game, so the table closed.")
    return words(DESERTED)


def ending_buttons(table: AnyTable, words: Words) -> Row:
    if table.night is None:
        return rematch_button(table, words("Rematch")), *look_back_buttons(table, words)
    link = channel_link(table.place.guild_id, table.night.channel_id)
    # Translators: A button that lists the tables that are still playing.
    watch = Button(
        words("Watch others"), control_id(table.night.night_id, Verb.NIGHT, f"{NightRequest.TABLES}=")
    )
    # With the scoreboard's longer label, it would take a third line of a phone.
    solo = Button(words("Solo"), control_id(NO_TABLE, Verb.SOLO))
    return Button(words("Scoreboard"), url=link), watch, *look_back_buttons(table, words), solo


def look_back_buttons(table: AnyTable, words: Words) -> Row:
    # Translators: A button that shows a finished game step by step. It does not start another.
    replay = Button(words("Replay"), control_id(table.id, Verb.REPLAY), emoji="🎞️")
    # Translators: A button that shows where a finished game was won and lost.
    return replay, Button(words("Review"), control_id(table.id, Verb.REVIEW), emoji="🔎")


def rematch_button(table: AnyTable, label: str) -> Button:
    return Button(label, control_id(table.id, Verb.REMATCH), ButtonStyle.success, "🔁")


def _result(table: AnyTable, presenter: AnyPresenter, scene: Scene[object], ranks: Ranks) -> str:
    winners = [scene.named(seat) for seat, rank in enumerate(ranks) if rank == 1]

    def line(seat: Seat) -> str:
        if seat in table.started.forfeited:
            # Translators: Stands after a player's name in the result, in place of their score.
            score = scene.words("stopped moving")
        elif table.players[seat].resigned:
            # Translators: Stands after a player's name in the result, in place of their score.
            score = scene.words("resigned")
        else:
            score = presenter.result_line(scene, seat)
        medal = None if table.players[seat].resigned else _MEDALS.get(ranks[seat])
        text = f"{medal or '▫️'} {scene.named(seat)} · {score}"
        return small(text) if len(ranks) > _MOST_IN_FULL_SIZE else text

    return lines(
        _why_cut_short(table, scene.words) or presenter.why_it_ended(scene),
        heading(presenter.headline(scene) or f"🏆 {win_headline(winners, scene.words)}"),
        *map(line, sorted(range(len(ranks)), key=ranks.__getitem__)),
    )


def _why_cut_short(table: AnyTable, words: Words) -> str:
    if table.ending is not Ending.TIME_UP or table.night is None:
        return ""
    if table.started.clock(table.saved_at) < table.night.cap:
        return words("🌙 The night has moved on. The game counts as it stands.")
    return words("⏰ Time's up! The game counts as it stands.")
