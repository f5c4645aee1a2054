"""Primary's part of a message: the letters, the news, the steady layout and its text form."""

from dataclasses import replace

import pytest

from cogs.games.primary.presenter import PrimaryPresenter
from engines.primary.notation import read_position
from engines.primary.rules import Game, Options
from render.primary.letters import lettered
from tests.support.scenes import labels, random_states, scene_at, size_of

PRESENTER = PrimaryPresenter()
ENGINE = PRESENTER.engine


def panel(game, seat=None, **extras):
    return PRESENTER.panel(scene_at(PRESENTER, game, seat, Options(), game.position.seats, **extras))


def previews(seats, games):
    for game in random_states(ENGINE, Options(), seats, games):
        for piece in game.position.pieces_of(game.position.mover):
            if game.position.steps(piece):
                yield game, piece


def played(text, *moves):
    game = Game(read_position(text, 24))
    for move in moves:
        game = ENGINE.apply(game, game.position.mover, ENGINE.read_action(move), 0)
    return game


@pytest.mark.parametrize("seats", [2, 3])
def test_no_two_letters_share_a_cell_and_every_move_has_a_button_of_its_own(seats):
    cells_with_two_moves = 0
    for game, piece in previews(seats, games=8):
        moves, steps = lettered(game.position, piece), game.position.steps(piece)
        cells = [step.after.cell for step, *_ in moves.values()]
        assert sorted(cells) == sorted({step.after.cell for step in steps})
        names = [name for name in labels(panel(game, draft=str(piece.number))) if name[0].isalpha()]
        assert len(set(names)) == len(steps)
        assert len(steps) - len(cells) <= 1, "the picture has room for one cell's two ways"
        cells_with_two_moves += len(steps) - len(cells)
    assert cells_with_two_moves


@pytest.mark.parametrize("seats", [2, 3])
def test_the_rows_and_the_lines_are_the_same_from_tap_to_tap(seats):
    for game, piece in previews(seats, games=3):
        for shown in (panel(game), panel(game, draft=str(piece.number))):
            assert [len(row) for row in shown.controls] == [{2: 5, 3: 3}[seats], 4, 4]
            assert len(shown.news.splitlines()) <= 2
            assert len(shown.ask.splitlines()) == 1


def test_the_preview_is_as_large_as_the_board():
    game = played("a2P,d2R,e1P,f2S/c4P,d4P,e3S,e4P,f3S 2 2 3")
    assert size_of(panel(game, draft="3").picture) == size_of(panel(game).picture)


def test_the_news_has_every_turn_since_the_movers_own():
    turns = []
    for game in random_states(ENGINE, Options(), 3, games=10):
        position = game.position
        if position.turn == 0:
            turns = []
        own = max((place for place, seat in enumerate(turns) if seat == position.mover), default=-1)
        assert [turn.seat for turn in game.recent] == turns[own + 1 :]
        turns.append(position.mover)


def test_a_piece_that_was_taken_is_still_told_after_the_third_players_move():
    game = played("a2P,d2R,e1P,f2S/c4P,d4P,e3S,e4P,f3S/b3R 2 2 3", "e3Re2")
    game = ENGINE.apply(game, 2, ENGINE.legal_actions(game, 2)[0], 0)
    first, second = panel(game).news.splitlines()
    assert first == "🟪3 took 🟦4, but is lost."
    assert "**Cy**" in second
    assert "It takes Ann's piece 4." in panel(game).picture.words


def test_a_game_stored_without_its_turns_still_tells_its_last_move():
    game = played("d2R/f4P 1 1 0", "d2Rc2")
    assert (
        panel(replace(game, turns=())).news
        == panel(game).news
        == "**Ann** moved 🟦1.\nHold the centre to get the 👑."
    )


def test_as_text_every_piece_and_move_is_spelled_out():
    game = played("d3R,g3R/b1P,d2R 1 1 0")
    shown = panel(game, 0, as_text=True, draft="1")
    assert labels(shown)[:2] == ["Piece 1 on d3: show moves", "Piece 2 on g3: show moves"]
    assert len(labels(shown)) == 2 + len(game.position.steps(game.position.pieces[0]))
    assert any(label.endswith("takes 1 piece") for label in labels(shown))
    for corners in (
        "Piece 1 on d3, in the centre. Points down: rock at the bottom, paper left, scissors right.",
        "Piece 2 on d2, in the centre. Points up: rock at the top, scissors left, paper right.",
    ):
        assert corners in shown.picture.words
