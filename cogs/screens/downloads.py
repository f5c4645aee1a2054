"""A finished game as files: its GIF and its record."""

from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GOLD, Screen, Upload, screen
from cogs.screens.text import bold_name, lines, name_key, shown_names, small
from tables.game_record import GameRecord
from words import Words


def gif_screen(presenter: AnyPresenter, record: GameRecord, gif: bytes, words: Words) -> Screen:
    game, names = words(presenter.title), shown_names(record.players, words)
    caption = words("🎞️ **{game}** with {players}", game=game, players=words.all_of(map(bold_name, names)))
    upload = Upload("replay.gif", gif, words("An animated replay of a game of {game}.", game=game))
    return screen(lines(caption, small(name_key(names, words))), upload, accent=GOLD)


def record_screen(table_id: str, record: GameRecord, words: Words) -> Screen:
    name = f"{record.game}-{table_id}.json"
    note = words("The whole game, with its seed. `parlour replay {file}` checks and draws it.", file=name)
    return screen(note, Upload(name, record.json_bytes()))
