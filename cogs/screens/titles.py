"""How lists and buttons introduce a game: its short title, and how many can play."""

from cogs.screens.presenter import AnyPresenter
from words import Words

_LONGEST_SHORT_TITLE = 16


def short_title(presenter: AnyPresenter, words: Words) -> str:
    """The title, or its first word if two buttons with the whole would not share a row on a phone."""
    title = words(presenter.title)
    return title if len(title) <= _LONGEST_SHORT_TITLE else title.split()[0]


def how_many_play(presenter: AnyPresenter, words: Words) -> str:
    """With the usual options, or alone if the game has a solo mode."""
    counts = presenter.engine.seat_counts(presenter.engine.options_type())
    return player_counts(range(1 if presenter.solo else counts[0], counts[-1] + 1), words)


def player_counts(allowed: range, words: Words) -> str:
    fewest, most = allowed[0], allowed[-1]
    if len(allowed) == 1:
        return words.plural("{n} player", "{n} players", most)
    if len(allowed) == 2:
        return words.plural("{fewest} or {n} player", "{fewest} or {n} players", most, fewest=fewest)
    return words.plural("{fewest} to {n} player", "{fewest} to {n} players", most, fewest=fewest)
