"""The text around Figure It's picture: the latest guesses in two lines, and whose turn it is in one."""

from collections.abc import Sequence

from cogs.screens.presenter import Scene
from cogs.screens.text import bold_name, lines, padded, small
from engines.figure_it.view import View
from render.figure_it.wording import Turn, latest_turns, turn_in_words
from render.kit.names import shortened, without_emoji
from render.kit.runs import characters
from render.kit.text import split_end

_LINE, _SMALL_LINE = 27, 32
"""How many bold letters a phone's line holds. An emoji is as wide as two."""
_SHORTEST_NAME, _NAME_WITH_ITS_END, _VERB = 3, 9, 8
"""In letters."""


def news(scene: Scene[View]) -> str:
    turns = latest_turns(scene.view)
    if scene.as_text and turns:
        names = [scene.named(seat) for seat in range(len(scene.players))]
        return lines(*(turn_in_words(turn, scene.reader_as_mover, names, scene.words) for turn in turns))
    if scene.view.mover is None:
        return _line(scene, turns, _LINE)
    # Several turns share a line only in small text. The size is kept all game, so that nothing moves.
    crowded = len(scene.players) > 2
    half, room = (len(turns) + 1) // 2, _SMALL_LINE if crowded else _LINE
    told = lines(_line(scene, turns[:half], room), _line(scene, turns[half:], room)) or _opening(scene)
    return lines(*map(small, padded(told, 2).splitlines())) if crowded else told


def ask(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if view.mover is None:
        return ""
    if scene.my_turn:
        if view.extra_guess:
            return words("**Right! Guess again.**")
        return words("**Your turn.** Guess your tiles.")
    name = scene.briefly(view.mover)
    if scene.seat is not None:
        return words("Waiting for {name}.", name=name)
    if view.extra_guess:
        return words("{name}, guess again!", name=name)
    return words("{name}, tap a number.", name=name)


def _opening(scene: Scene[View]) -> str:
    words = scene.words
    goal = words("Guess your own hidden tiles.")
    if scene.as_text:
        return goal
    if scene.seat is None:
        return lines(goal, words("👀 shows the others' tiles."))
    return lines(goal, words("Grey numbers can't be yours."))


def _line(scene: Scene[View], turns: Sequence[Turn], room: int) -> str:
    """The names share the room that the guesses leave."""
    if not turns:
        return ""
    guesses = [_guesses(turn) for turn in turns]
    used = sum(len(told) + told.count("✅") + told.count("❌") + 2 for told in guesses) - 2
    letters = max(_SHORTEST_NAME, (room - used) // len(turns))
    if len(turns) == 1:
        return _sentence(scene, turns[0], max(_SHORTEST_NAME, letters - _VERB))
    return "\N{EN SPACE}".join(
        f"{_name(scene, turn, letters)} {told}" for turn, told in zip(turns, guesses, strict=True)
    )


def _sentence(scene: Scene[View], turn: Turn, letters: int) -> str:
    if turn[0].seat == scene.reader_as_mover:
        return scene.words("You guessed {guesses}", guesses=_guesses(turn))
    return scene.words("{name} guessed {guesses}", name=_name(scene, turn, letters), guesses=_guesses(turn))


def _guesses(turn: Turn) -> str:
    """A miss ends a turn, so the right ones come first: "5,6✅ 3❌"."""
    found = ",".join(str(guess.number) for guess in turn if guess.right)
    missed = "" if turn[-1].right else f"{turn[-1].number}❌"
    return f"{found}✅ {missed}".strip() if found else missed


def _name(scene: Scene[View], turn: Turn, letters: int) -> str:
    if turn[0].seat == scene.reader_as_mover:
        return bold_name(scene.words.in_context("in place of a name", "You"))
    name = without_emoji(scene.names[turn[0].seat])
    whole = characters(name)
    if letters >= _NAME_WITH_ITS_END or len(whole) <= letters:
        return bold_name(shortened(name, letters))
    start, number = split_end(name)
    return bold_name("".join([*characters(start)[: max(1, letters - 1 - len(number))], "…", number.strip()]))
