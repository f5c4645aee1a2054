from dataclasses import replace

import pytest

from engines.chance import Chance
from engines.contract import Setup
from engines.primary.geometry import MIDDLE, Symbol, turned
from engines.primary.notation import PASS, Move, read_position, write_position
from engines.primary.rules import Game, Options, Primary

ENGINE = Primary()


def game(text):
    return Game(read_position(text, 24))


def about_the_middle(state, sixths):
    def turn(piece):
        cell, tip = turned(piece.cell, piece.tip, MIDDLE, sixths)
        return replace(piece, cell=cell, tip=tip)

    return Game(replace(state.position, pieces=tuple(map(turn, state.position.pieces))))


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("seed", range(6))
def test_turning_the_board_turns_the_moves_and_their_results(seats, seed):
    """Only the six turns are symmetries: in a mirror the symbols would run anticlockwise."""
    chance, state = Chance(str(seed), "test"), ENGINE.start(Setup(Options(), seats, "seed", 0))
    while not ENGINE.outcome(state):
        seat, sixths = state.position.mover, 1 + chance.below(5)
        twin = about_the_middle(state, sixths)
        legal = ENGINE.legal_actions(state, seat)

        def turn(cell, sixths=sixths):
            return turned(cell, Symbol.ROCK, MIDDLE, sixths)[0]

        twins = [
            move if move == PASS else Move(turn(move.source), move.corner, turn(move.target))
            for move in legal
        ]
        assert set(twins) == set(ENGINE.legal_actions(twin, seat))
        for move, twin_move in zip(legal, twins, strict=True):
            expected = about_the_middle(ENGINE.apply(state, seat, move, 0), sixths)
            assert write_position(ENGINE.apply(twin, seat, twin_move, 0).position) == write_position(
                expected.position
            )
        state = ENGINE.apply(state, seat, chance.choice(legal), 0)


def test_whoever_begins_has_the_first_formation_and_the_last_seat_the_crown():
    start = ENGINE.start(Setup(Options(), 3, "seed", first=1))
    assert write_position(start.position) == "f3P,f4R,g3R/c1S,d1R,e1S/a3P,b3S,b4P 2 1 0"


@pytest.mark.parametrize(("leaver", "after"), [(0, "-/a3P,b4P/f3P 2 2 0"), (1, "c1S/-/f3P 1 1 0")])
def test_resigning_takes_the_pieces_off_and_restarts_the_quiet_count(leaver, after):
    assert write_position(ENGINE.resign(game("c1S/a3P,b4P/f3P 1 2 9"), leaver, 0).position) == after


def test_ranks_go_to_the_winner_then_the_stronger_then_whoever_went_out_later():
    assert ENGINE.outcome(game("c1S/d2P/f3P,f4R 1 3 24")) == (3, 2, 1)
    assert ENGINE.outcome(ENGINE.resign(game("c1S/-/f3P 1 1 0"), 0, 0)) == (2, 3, 1)


@pytest.mark.parametrize(
    ("position", "version", "moves"),
    [
        ("d2R/f3P 1 1 13", 2, 8),
        ("d2R/f3P 1 1 14", 2, 1),
        ("d2R/f3P 1 2 14", 2, 8),
        ("d2R/f3P 1 1 14", 1, 8),
        ("d2R/g3P 1 1 14", 2, 8),
    ],
)
def test_in_the_last_ten_quiet_moves_the_crown_must_challenge_if_it_can(position, version, moves):
    """From d2, only the move to e3 meets f3."""
    duty = Primary(version).start(Setup(Options(), 2, "seed", 0)).position.duty_moves
    assert len(ENGINE.legal_actions(Game(replace(game(position).position, duty_moves=duty)), 0)) == moves
