"""A finished game's review: how the chances went, and its turning points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter, Extras, Scene
from cogs.screens.screen import GREEN, Button, Screen, screen
from cogs.screens.text import bold_name, escape, lines, name_key, shown_players, small
from engines.contract import Seat
from engines.review import Decision, Mistake, Review
from render.kit.names import shortened
from render.picture import Picture
from render.review import Curve, Drop, chances_picture
from tables.model import AnyTable
from tables.players import Computer
from tables.reviews import STAGES
from words import Words

IN_PLACE = "here"
"""The choice of a control on the review itself. Its prompt is a turning point's place in the log, or 0."""


@dataclass(frozen=True)
class Reviewed:
    """A review, for one reader."""

    table: AnyTable
    presenter: AnyPresenter
    decisions: Sequence[Decision]
    review: Review
    reader: Seat | None
    words: Words
    as_text: bool

    @property
    def turning_points(self) -> list[Mistake]:
        """The reader's own come first, then those of other people, then those of computers."""
        people = [seat for seat, one in enumerate(self.table.players) if not isinstance(one, Computer)]
        return self.review.turning_points([[] if self.reader is None else [self.reader], people])

    def move_of(self, mistake: Mistake) -> int:
        """Counted from 1, without what was taken back."""
        return 1 + [one.number for one in self.decisions].index(mistake.number)

    def button(self, label: str, number: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, control_id(self.table.id, Verb.REVIEW, IN_PLACE, number), style)


def progress_screen(table: AnyTable, stages_done: int, words: Words) -> Screen:
    """Its button is for when a restart has cut the work short."""
    doing = (
        words("🔎 I'm going through the game…") if stages_done else words("🔎 Another review comes first…")
    )
    bar = "🟩" * stages_done + "⬜" * (STAGES - stages_done)
    refresh = Button(words("Refresh"), control_id(table.id, Verb.REVIEW, IN_PLACE))
    return screen(lines(doing, f"{bar} {words.percent(stages_done / STAGES)}"), (refresh,), accent=GREEN)


def summary_screen(table: AnyTable, picture: Picture, words: Words) -> Screen:
    """For a game whose moves are not rated."""
    return screen(picture, _name_key(table, words), accent=GREEN)


def chances_screen(shown: Reviewed) -> Screen:
    words, points = shown.words, shown.turning_points
    drops = tuple(Drop(one.seat, shown.move_of(one), one.chance_after) for one in points)
    curves = tuple(_curve(shown, seat) for seat in range(len(shown.table.players)))
    picture = chances_picture(words(shown.presenter.title), curves, drops, words)
    if not points:
        calm = words("I found no turning point: no single move gave much away.")
        return screen(picture, lines(calm, _name_key(shown.table, words)), accent=GREEN)
    told = [f"`{place}` {_headline(shown, one)}" for place, one in enumerate(points, start=1)]
    buttons = tuple(
        shown.button(
            words("Turning point {number}", number=place) if shown.as_text else str(place),
            one.number,
            ButtonStyle.primary,
        )
        for place, one in enumerate(points, start=1)
    )
    how = small(words("Tap a turning point to see a better move."))
    return screen(picture, lines(*told, how, _name_key(shown.table, words)), buttons, accent=GREEN)


def turning_point_screen(shown: Reviewed, mistake: Mistake) -> Screen:
    table, words, points = shown.table, shown.words, shown.turning_points
    decision, place = shown.decisions[shown.move_of(mistake) - 1], points.index(mistake)
    scene, better = _scene_then(shown, decision), table.engine.read_action(mistake.better)
    picture, made_name, better_name = shown.presenter.show_moves(scene, decision.action, better)
    why = shown.presenter.why_better(scene, decision.action, better)
    # Translators: {move} names a move, such as "Place on c3".
    made = words("❌ Played: {move}", move=escape(made_name))
    # Translators: {move} names a move, such as "Place on c3".
    instead = words("✅ Better: **{move}**", move=escape(better_name))
    before, after = words.percent(mistake.chance_if_better), words.percent(mistake.chance_after)
    cost = words("The chance to win fell from {before} to {after}.", before=before, after=after)
    title = words(
        "Move {move}, as {name} saw it", move=shown.move_of(mistake), name=scene.briefly(mistake.seat)
    )
    # Translators: A button: play on from this position, for practice.
    try_it = Button(
        words("Try it"), control_id(table.id, Verb.TRY_IT, prompt=mistake.number), ButtonStyle.success, "🎯"
    )
    onward = [shown.button(words("Next"), one.number, ButtonStyle.primary) for one in points[place + 1 :]]
    return screen(
        small(title),
        picture,
        lines(
            made,
            instead,
            why or words("Looking further ahead, the better move wins more often."),
            small(cost),
        ),
        (shown.button(words("Back"), 0), try_it, *onward[:1]),
        accent=GREEN,
    )


def _headline(shown: Reviewed, mistake: Mistake) -> str:
    words = shown.words
    name = shown_players(shown.table.players, words)[mistake.seat].name
    # Translators: The chance to win that a player had, and what one move left of it. One short line.
    return words(
        "{name}, move {move}: {before} → {after}",
        name=bold_name(shortened(name)),
        move=shown.move_of(mistake),
        before=words.percent(mistake.chance_if_better),
        after=words.percent(mistake.chance_after),
    )


def _curve(shown: Reviewed, seat: Seat) -> Curve:
    """A point at each of the seat's own moves, a sheer drop at a turning point, and the result."""
    table, marked = shown.table, {one.number: one.chance_if_better for one in shown.turning_points}
    points = []
    for move, decision in enumerate(shown.decisions, start=1):
        if decision.seat == seat:
            points += [(move, marked[decision.number])] if decision.number in marked else []
            points.append((move, shown.review.chances[decision.number]))
    points.insert(0, (1, points[0][1] if points else 1 / len(table.players)))
    if ranks := table.ranks:
        points.append((len(shown.decisions), (ranks[seat] == 1) / ranks.count(1)))
    player = shown_players(table.players, shown.words)[seat]
    return Curve(player, shown.presenter.seat_colours[seat], tuple(points))


def _scene_then(shown: Reviewed, decision: Decision) -> Scene[Any]:
    table, engine, state, seat = shown.table, shown.table.engine, decision.state, decision.seat
    return Scene(
        NO_TABLE,
        table.options,
        engine.prompt(state),
        engine.view(state, seat),
        seat,
        engine.legal_actions(state, seat),
        shown_players(table.players, shown.words),
        shown.words,
        Extras(as_text=shown.as_text),
        clock_origin=0,
        to_beat=None,
        live=True,
    )


def _name_key(table: AnyTable, words: Words) -> str:
    return small(name_key([one.name for one in shown_players(table.players, words)], words))
