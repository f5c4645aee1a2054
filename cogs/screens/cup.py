"""What a night's messages say differently when it is a cup."""

from collections.abc import Mapping

from cogs.screens.night_lists import guest_names
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Screen, screen
from cogs.screens.text import bold_name, countdown, lines, small
from render.cup import LINES, CupLine, Mark, table_picture
from render.kit.names import shortened
from render.picture import Picture
from tables.night import steps, swiss
from tables.night.cup import TO_SUIT_THE_FIELD, Cup
from tables.night.model import Night, Phase
from words import Words

_MARKS = {swiss.WIN: Mark.WON, swiss.DRAW: Mark.DRAWN, 0: Mark.LOST}


def cup_of(night: Night) -> Cup | None:
    return night.format if isinstance(night.format, Cup) else None


def title(cup: Cup, presenters: Mapping[str, AnyPresenter], words: Words) -> str:
    # Translators: a tournament in one game: "Primary cup".
    return words("🏆 {game} cup", game=words(presenters[cup.game].title))


def stage(night: Night, cup: Cup, words: Words) -> str:
    """The round that is being played, or else the next."""
    number, rounds = _round_number(night), cup.swiss_rounds(night.progress)
    if number > rounds:
        return words.in_context("a cup's last game", "The final")
    return words("Round {number} of {rounds}", number=number, rounds=rounds)


def plan(night: Night, cup: Cup, words: Words) -> str:
    return _rounds_then_final(cup.swiss_rounds(night.progress), words)


def announced_plan(rounds: int, words: Words) -> str:
    """Before it is known who comes."""
    if rounds == TO_SUIT_THE_FIELD:
        return words("A few rounds, then a final")
    return _rounds_then_final(rounds, words)


def _rounds_then_final(rounds: int, words: Words) -> str:
    return words.plural("{n} round, then a final", "{n} rounds, then a final", rounds)


def picture(night: Night, cup: Cup, words: Words, reader: int | None = None) -> Picture:
    """The top of the table; for a guest, the lines around their own."""
    table, names, progress = cup.table(night.progress), guest_names(night.guests, words), night.progress
    own = next((at for at, line in enumerate(table) if line.player == reader), 0)
    first, rounds = max(0, min(own - LINES // 2, len(table) - LINES)), cup.swiss_rounds(progress)
    lit = (reader,) if reader is not None else cup.finalists(progress) if _has_results(night) else ()
    shown = tuple(
        CupLine(
            rank,
            names[line.player],
            tuple(map(_mark, (*line.results, *[None] * rounds)[:rounds])),
            line.buchholz,
            line.points,
            line.player in lit,
            night.guests[line.player].here,
        )
        for rank, line in enumerate(table[first : first + LINES], start=first + 1)
    )
    people = _players(len(table), words)
    if reader is None:
        return table_picture(stage(night, cup, words), f"{people} · {plan(night, cup, words)}", shown, words)
    place = words.plural("Your place: {rank} of {n}", "Your place: {rank} of {n}", len(table), rank=own + 1)
    return table_picture(place, plan(night, cup, words), shown, words)


def between_rounds(night: Night, cup: Cup, title: str, words: Words) -> tuple[str, str, str, str]:
    """The picture's title and second line, what the message asks people to do, and how it is scored.

    `title` is what a night that is no cup would have.
    """
    scoring = words("A win gets 2 points, and a draw 1. The best two play the final.")
    news = f"{_players(len(night.present), words)} · {plan(night, cup, words)}"
    if night.phase is Phase.GATHERING:
        host = guest_names(night.guests, words)[night.find_guest(night.host_id) or 0]
        return title, news, words("Tap **Join**. Then {host} taps **Start**.", host=bold_name(host)), scoring
    return (
        stage(night, cup, words),
        news,
        lines(final_line(night, cup, words), _ready_line(night, words)),
        scoring,
    )


def _players(count: int, words: Words) -> str:
    return words.plural("{n} player", "{n} players", count)


def _ready_line(night: Night, words: Words) -> str:
    # Translators: Discord fills in {when}, as "in 2 minutes".
    return words.plural(
        "**Ready?** {n} of {people} is. Play goes on {when} at the latest.",
        "**Ready?** {n} of {people} are. Play goes on {when} at the latest.",
        steps.votes(night).total(),
        people=len(night.present),
        when=countdown(steps.deadline(night) or 0),
    )


def final_line(night: Night, cup: Cup, words: Words) -> str:
    """Who plays the final, once that is next; afterwards, how it went."""
    progress, names = night.progress, guest_names(night.guests, words)
    final = cup.final(progress)
    if night.live:
        finalists = [bold_name(shortened(names[guest])) for guest in cup.finalists(progress)]
        is_next = _round_number(night) > cup.swiss_rounds(progress)
        return words("Final: {names}", names=words.all_of(finalists)) if is_next else ""
    if final is None:
        return words("No final was played, so the table decides.")
    winner, other = (bold_name(names[line.player]) for line in cup.table(progress)[:2])
    if len(set(final.points or ())) < 2:
        return words("The final had no winner, so {name} takes the cup by the tie-break.", name=winner)
    return words("{name} beat {other} in the final.", name=winner, other=other)


def place_screen(night: Night, user_id: int, words: Words) -> Screen | None:
    """`None` unless it is a cup, and the reader has a line worth showing."""
    cup, reader = cup_of(night), night.find_guest(user_id)
    if cup is None or reader not in night.progress.points or not _has_results(night):
        return None
    tie_breaks = words(
        "Level on points? The tie-break is the sum of your opponents' points. "
        "Then it counts whom you beat, and then a lot decides."
    )
    return screen(picture(night, cup, words, reader), small(tie_breaks), accent=GREEN)


def _round_number(night: Night) -> int:
    return len(night.rounds) + (night.phase is not Phase.PLAYING)


def _has_results(night: Night) -> bool:
    return any(one.counts for one in night.rounds)


def _mark(result: swiss.Result | None) -> Mark:
    if result is None:
        return Mark.NONE
    return Mark.BYE if result.opponent is None else _MARKS[result.points]
