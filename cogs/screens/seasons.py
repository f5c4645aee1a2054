"""A season's table, the announcement of its champion, and a person's titles."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.screen import GOLD, Block, Button, Screen, screen
from cogs.screens.text import (
    bold_name,
    countdown,
    heading,
    lines,
    mention,
    name_key,
    shown_name,
    shown_names,
    small,
)
from db.seasons import POINTS_FROM_ONE_RIVAL, SeasonScore, Title
from render.seasons import SeasonLine, champion_picture, season_picture
from tables.seasons import Season
from words import Words

SEASON = "season"
"""Stands for the season in a leaderboard's control, in place of a game."""
_TOP = 7
_RUNNERS_UP = 4
_TITLES_NAMED = 3


def season_button(words: Words, is_shown: bool = False, number: int = 0) -> Button:
    style = ButtonStyle.primary if is_shown else ButtonStyle.secondary
    # Translators: A button. A season is a month of play.
    return Button(words("This season"), control_id(NO_TABLE, Verb.LEADERBOARD, SEASON, number), style)


def season_blocks(
    season: Season, scores: Sequence[SeasonScore], titles: Sequence[Title], viewer_id: int, words: Words
) -> tuple[Block, ...]:
    """The best, and the viewer below them."""
    ranked = [(rank, one) for rank, one in enumerate(scores, 1) if rank <= _TOP or one.user_id == viewer_id]
    names = shown_names([one.name for _, one in ranked], words)
    shown = tuple(
        SeasonLine(rank, name, one.points, one.games, one.user_id == viewer_id)
        for (rank, one), name in zip(ranked, names, strict=True)
    )
    past = [
        # Translators: A past champion, and the month of their season.
        words("{name} ({month})", name=_name(title.champion, words), month=_month_of(title, words))
        for title in titles[:_TITLES_NAMED]
    ]
    rule = words(
        "A point for each person whom you beat in a rated game, up to {most} from each.",
        most=POINTS_FROM_ONE_RIVAL,
    )
    # Translators: Discord fills in {when}, as "in 12 days".
    ends = words("The season ends {when}.", when=countdown(season.ends_at))
    return (
        season_picture(_month(season, words), shown, words),
        lines(
            small(name_key(names, words)),
            small(rule),
            small(ends),
            small(words("🏆 Past champions: {champions}", champions=words.listed(past))) if past else "",
        ),
    )


def champion_screen(
    season: Season, champion: SeasonScore, scores: Sequence[SeasonScore], is_name_hidden: bool, words: Words
) -> Screen:
    """A mention would show a name that is hidden."""
    best = [champion, *[one for one in scores if one.user_id != champion.user_id][:_RUNNERS_UP]]
    names, month = shown_names([one.name for one in best], words), _month(season, words)
    shown = tuple(
        SeasonLine(rank, name, one.points, one.games)
        for rank, (one, name) in enumerate(zip(best, names, strict=True), 1)
    )
    person = bold_name(names[0]) if is_name_hidden else mention(champion.user_id)
    return screen(
        heading(words("🏆 {person} wins the season: {month}", person=person, month=month)),
        champion_picture(month, shown, words),
        lines(
            small(name_key(names, words)), words("A new season has begun, and everybody is back at 0 points.")
        ),
        (season_button(words, number=season.number),),
        accent=GOLD,
        ping=() if is_name_hidden else (champion.user_id,),
    )


def profile_lines(scores: Sequence[SeasonScore], titles: Sequence[Title], user_id: int, words: Words) -> str:
    """A person's titles, and their place in this season's `scores`."""
    won = [_month_of(title, words) for title in titles if title.champion.user_id == user_id]
    months = words.listed([*won[:_TITLES_NAMED], *["…"] * (len(won) > _TITLES_NAMED)])
    champion = words.plural(
        "🏆 Champion of {n} season: {months}", "🏆 Champion of {n} seasons: {months}", len(won), months=months
    )
    now = [
        words.plural(
            "This season: #{rank}, with {n} point",
            "This season: #{rank}, with {n} points",
            one.points,
            rank=rank,
        )
        for rank, one in enumerate(scores, 1)
        if one.user_id == user_id
    ]
    return lines(champion if won else "", *map(small, now))


def _name(score: SeasonScore, words: Words) -> str:
    return bold_name(shown_name(score.name, words))


def _month(season: Season, words: Words) -> str:
    return words.date(season.first_day, "yMMMM")


def _month_of(title: Title, words: Words) -> str:
    return words.date(Season.at(title.begins_at).first_day, "yMMM")
