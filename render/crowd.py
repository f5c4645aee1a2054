"""The parts of a crowd game's pictures that every game shares: the points, the votes and the leaders."""

from collections.abc import Sequence
from dataclasses import dataclass

from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import drawable_names, plain_name
from render.kit.sprites import Sprite
from words import Words
from words.punctuation import labelled

LEADERS = 5
_BAR_FOOT = 74
"""Under the bars, for each choice's symbol."""


@dataclass(frozen=True)
class Leader:
    place: int
    name: str
    total: int


@dataclass(frozen=True)
class Outcome:
    """Of one card."""

    votes: tuple[int, ...]
    """For each choice."""
    right: int
    """An index into the choices."""
    leaders: tuple[Leader, ...]

    def votes_line(self, words: Words) -> str:
        if not any(self.votes):
            return words("Nobody answered.")
        # Translators: {n} of the people who answered a card were right. One line on a phone.
        return words.plural(
            "{n} of {people} was right.",
            "{n} of {people} were right.",
            self.votes[self.right],
            people=sum(self.votes),
        )

    def describe(self, choices: Sequence[str], words: Words) -> str:
        voted = words.listed(
            f"{name} {votes}" for name, votes in zip(choices, self.votes, strict=True) if votes
        )
        # Translators: {answers} is "Red Circle 12, Blue Heart 3".
        lines = [self.votes_line(words), words("Answers: {answers}", answers=voted) if voted else ""]
        lines += [labelled(f"{one.place}. {plain_name(one.name)}", one.total, words) for one in self.leaders]
        return "\n".join(filter(None, lines))


@dataclass(frozen=True)
class Scoring:
    most: int
    least: int
    """For a right answer in the last second."""
    wrong: int


def draw_scoring(canvas: Canvas, scoring: Scoring, left: int, top: int, width: int, words: Words) -> None:
    """Three panels, 150 px high."""
    cases = (
        # Translators: under the points for such an answer. About 14 letters fit.
        (scoring.most, words("right and quick"), theme.GOLD),
        # Translators: under the points for such an answer. About 14 letters fit.
        (scoring.least, words("right but slow"), theme.CREAM),
        (scoring.wrong, words.in_context("under the points for such an answer", "wrong"), theme.CORAL),
    )
    step = (width + 8) // len(cases)
    for place, (points, label, ink) in enumerate(cases):
        x = left + place * step
        canvas.panel(x, top, step - 8, 150)
        canvas.text(signed(points), x + step / 2 - 4, top + 56, 68, ink, align="centre", heavy=True)
        canvas.text(label, x + step / 2 - 4, top + 116, 30, align="centre", width=step - 28)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}")


def draw_leaders(
    canvas: Canvas, leaders: Sequence[Leader], left: int, top: int, width: int, height: int, words: Words
) -> None:
    step = (height + 5) // LEADERS
    names = drawable_names([one.name for one in leaders], words)
    for row in range(LEADERS):
        y, middle = top + row * step, top + row * step + (step - 5) / 2
        canvas.seat_panel(left, y, width, step - 5, row < len(leaders) and leaders[row].place == 1)
        if row < len(leaders):
            parts.rank(canvas, leaders[row].place, left + 28, middle, 38)
            used = canvas.text(
                str(leaders[row].total), left + width - 14, middle, 32, align="right", heavy=True
            )
            canvas.text(names[row], left + 56, middle, 32, width=width - 82 - used)


def draw_votes(
    canvas: Canvas, outcome: Outcome, symbols: Sequence[Sprite], left: int, top: int, width: int, height: int
) -> None:
    """A bar for each choice, over its symbol."""
    canvas.panel(left, top, width, height)
    step, floor = (width - 16) / len(symbols), top + height - _BAR_FOOT
    tallest, most = height - _BAR_FOOT - 54, max(*outcome.votes, 1)
    for place, (votes, symbol) in enumerate(zip(outcome.votes, symbols, strict=True)):
        x, is_right = left + 8 + step * (place + 0.5), place == outcome.right
        bar = 2 * round((8 + (tallest - 8) * votes / most) / 2) if votes else 0
        if bar:
            fill = theme.GREEN if is_right else theme.FELT_LIGHT
            canvas.paste(sprites.rounded(56, bar, min(10, bar // 2), fill), x - 28, floor - bar)
        ink = theme.GREEN if is_right else theme.CREAM if votes else theme.FELT_LIGHT
        canvas.text(str(votes), x, floor - bar - 22, 34, ink, align="centre", width=round(step), heavy=True)
        canvas.centre(sprites.disc(60, theme.CREAM), x, floor + 37)
        canvas.centre(symbol, x, floor + 37)
        if is_right:
            canvas.centre(sprites.tick(30, theme.GREEN, theme.SHADOW), x + 26, floor + 55)
