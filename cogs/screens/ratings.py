"""A leaderboard and a profile, each with a button for every other game."""

from collections.abc import Iterable
from dataclasses import replace

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GOLD, Block, Button, Row, Screen, rows, screen
from cogs.screens.seasons import season_button
from cogs.screens.text import lines, name_key, shown_names, small
from cogs.screens.titles import short_title
from render.standings import Entry, Profile, leaderboard_picture, profile_picture
from words import Words

_NAME_IN_ID = 32


def leaderboard_screen(
    game: AnyPresenter, games: Iterable[AnyPresenter], entries: tuple[Entry, ...], words: Words
) -> Screen:
    names = shown_names([entry.name for entry in entries], words)
    entries = tuple(replace(entry, name=name) for entry, name in zip(entries, names, strict=True))
    return screen(
        leaderboard_picture(words(game.title), entries, words),
        small(name_key(names, words)),
        *_game_buttons(game, games, Verb.LEADERBOARD, "", words),
        accent=GOLD,
    )


def season_screen(season: tuple[Block, ...], games: Iterable[AnyPresenter], words: Words) -> Screen:
    return screen(*season, *_game_buttons(None, games, Verb.LEADERBOARD, "", words), accent=GOLD)


def profile_screen(
    game: AnyPresenter,
    games: Iterable[AnyPresenter],
    user_id: int,
    profile: Profile,
    seasons: str,
    words: Words,
) -> Screen:
    names = shown_names(profile.names, words)
    rivals = tuple(replace(rival, name=name) for rival, name in zip(profile.rivals, names[1:], strict=True))
    return screen(
        profile_picture(words(game.title), replace(profile, name=names[0], rivals=rivals), words),
        lines(small(name_key(names, words)), seasons),
        *_game_buttons(game, games, Verb.PROFILE, f"{user_id} {profile.name[:_NAME_IN_ID]}", words),
        accent=GOLD,
    )


def _game_buttons(
    shown: AnyPresenter | None, games: Iterable[AnyPresenter], verb: Verb, about: str, words: Words
) -> tuple[Row, ...]:
    buttons = (
        Button(
            short_title(game, words),
            control_id(NO_TABLE, verb, f"{game.engine.key} {about}".rstrip()),
            ButtonStyle.primary if game is shown else ButtonStyle.secondary,
        )
        for game in games
    )
    season = [season_button(words, shown is None)] if verb is Verb.LEADERBOARD else []
    return rows([*buttons, *season], 2)
