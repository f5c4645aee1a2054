from engines.primary.notation import read_position, write_position
from engines.primary.rules import Game, Primary

ENGINE = Primary()
QUIET_LIMIT_OF_THE_CASES = 24


def following(game):
    seat = game.position.mover
    return {
        ENGINE.write_action(move): ENGINE.apply(game, seat, move, 0)
        for move in ENGINE.legal_actions(game, seat)
    }


def perft(game, depth):
    if depth == 1:
        return len(ENGINE.legal_actions(game, game.position.mover))
    return sum(perft(after, depth - 1) for after in following(game).values())


def test_case(case):
    game = Game(read_position(case["position"], QUIET_LIMIT_OF_THE_CASES))
    ranks = ENGINE.outcome(game)
    assert (ranks and ranks.index(1) + 1) == case["winner"]
    assert {move: write_position(after.position) for move, after in following(game).items()} == case["moves"]
    assert [perft(game, depth) for depth in range(1, len(case["perft"]) + 1)] == case["perft"]
