"""Figure It's part of a review: what sets two guesses apart."""

from cogs.screens.presenter import Scene
from engines.figure_it.reading import by_habit, chances
from engines.figure_it.view import View


def why_better(scene: Scene[View], made: int, better: int) -> str:
    words, odds = scene.words, chances(scene.view, by_habit(scene.view))
    if made not in odds:
        return words(
            "A {made} could not be right, so it was a bluff at best. A {better} was {percent} likely.",
            made=made,
            better=better,
            percent=words.percent(odds[better]),
        )
    return words(
        "By the tiles in sight and the others' guesses, a {better} was {percent} likely, "
        "and a {made} only {less}.",
        made=made,
        better=better,
        percent=words.percent(odds[better]),
        less=words.percent(odds[made]),
    )
