"""For whom a finished game counted, and by how much."""

from collections.abc import Iterator

from cogs.screens.presenter import Scene
from cogs.screens.text import countdown
from db.standings import PAIR_GAMES_A_DAY, ResultKind, StoredResult
from tables.clock import DAY
from tables.model import AnyTable
from words import mark

_FOR_NOBODY = {
    ResultKind.COMPUTERS: mark("Not rated, since a computer played."),
    ResultKind.HINTS: mark("Not rated, since hints were on."),
    ResultKind.TEAMS: mark("Not rated, since teams played."),
    ResultKind.STOPPED: mark("Not rated, since it ended early."),
    ResultKind.NO_SERVER: mark("Not rated, since ratings need a server that has me."),
    ResultKind.TEXT: mark("Not rated."),
}


def rating_notes(table: AnyTable, scene: Scene[object]) -> Iterator[str]:
    words, results = scene.words, table.results
    kinds = {result.tally for result in results}
    if by_text := table.started.by_text:
        names = words.all_of(map(scene.named, by_text))
        yield words("Played by text, which is counted apart: {names}.", names=names)
    if len(kinds) == 1 and results[0].tally in _FOR_NOBODY:
        yield words(_FOR_NOBODY[results[0].tally])
        return
    rated = sorted(
        (result for result in results if result.tally is ResultKind.RATED), key=lambda one: one.place or 0
    )
    if rated:
        ratings = " · ".join(_rating(result, scene) for result in rated)
        # Translators: {ratings} reads "Mia 1138 (+138) · Ben 927 (-73)".
        yield words("📈 Rated: {ratings}. See `/leaderboard`.", ratings=ratings)
    if helped := [scene.named(one.seat) for one in results if one.tally is ResultKind.COMPUTERS]:
        yield words(
            "Not rated for {names}: a seat that a computer held can't gain.", names=words.all_of(helped)
        )
    # A date would be wrong for most readers, since the day is that of UTC.
    tomorrow = countdown((table.saved_at // DAY + 1) * DAY)
    if over := [scene.named(one.seat) for one in results if one.tally is ResultKind.OVER_LIMIT]:
        # Translators: Discord fills in {when}, as "in 2 hours".
        yield words.plural(
            "Not rated for {names}: two people get {n} rated game together a day. New day: {when}.",
            "Not rated for {names}: two people get {n} rated games together a day. New day: {when}.",
            PAIR_GAMES_A_DAY,
            names=words.all_of(over),
            when=tomorrow,
        )
    # The note above has the rule and the new day, and a phone has no room for both.
    elif last := [scene.named(one.seat) for one in rated if one.pair_games == PAIR_GAMES_A_DAY]:
        # Translators: Discord fills in {when}, as "in 2 hours".
        yield words(
            "That was the day's last rated game together for {names}. New day: {when}.",
            names=words.all_of(last),
            when=tomorrow,
        )


def _rating(result: StoredResult, scene: Scene[object]) -> str:
    """A result stored in format 1 has no change."""
    rating = f"{scene.named(result.seat)} {result.rating}"
    return rating if result.rating_change is None else f"{rating} ({result.rating_change:+})"
