"""Taking a move back, through the real bot."""

import pytest

from tables import take_backs
from tables.game_record import read_record, states_of
from tests.support.reading import buttons, text
from tests.support.tables import legal_texts


async def make_a_move(club):
    await club.move(club.mover(), club.table(), legal_texts(club.table())[0])


async def ask(club, person, message=None):
    await club.click(person, "More", message)
    await club.click(person, "Take back", club.private(person))


@pytest.mark.parametrize("game", ["primary", "make-the-shape", "graduation"])
async def test_an_agreed_take_back_survives_a_restart_and_is_in_the_replay_and_the_record(club, game):
    await club.start(game)
    while True:
        before, asker = club.table(), club.mover()
        if game == "make-the-shape" and before.view(None).mover is None:
            await club.move(asker, before, "rock" if asker is club.ann else "paper")
            continue
        await make_a_move(club)
        if take_backs.has_move_to_take_back(club.table(), before.seat_of(asker.id)):
            break
    rival = club.bob if asker is club.ann else club.ann
    await ask(club, asker)
    await club.restart()
    old_yes = buttons(club.board())["Yes"]["custom_id"]
    await club.click(rival, "Yes")
    assert club.table().game.state == before.game.state
    assert f"**{asker.name}** took a move back." in text(club.board())

    await club.move(asker, before, legal_texts(before)[0])
    assert club.table().game.state == before.game.state
    assert "had moved on" in club.told(asker)

    await make_a_move(club)
    await ask(club, asker)
    club.tap(rival, club.board(), old_yes)
    await club.settle()
    assert "That vote is over" in club.told(rival)

    await club.resign(rival)
    await club.click(club.cy, "Replay")
    replay = club.private(club.cy)
    while "took a move back" not in text(replay):
        await club.click(club.cy, "Next", replay)
    await club.click(club.cy, "Download", replay)
    record = read_record(club.file(club.private(club.cy))[1])
    assert sum(bool(move and move.is_take_back) for move, _ in states_of(record, before.engine)) == 1


async def test_against_a_computer_it_happens_at_once_and_the_same_move_gets_the_same_reply(club):
    await club.slash(club.ann, "primary", opponent="easy")
    game, states = club.private(club.ann), []
    for _ in range(3):
        await club.wait(5)
        states.append(club.table().game.state)
        await make_a_move(club)
    await ask(club, club.ann, game)
    assert club.table().game.state == states[2]
    await club.click(club.ann, "One more", club.private(club.ann))
    assert club.table().game.state == states[1]
    assert "You took a move back" in text(game)
    await club.wait(0.5)
    table = club.table()
    club.tap(club.ann, game, f"{table.id}:move:{table.prompt.number}:{legal_texts(table)[0]}")
    await club.wait(5)
    assert club.table().game.state == states[2]


@pytest.mark.parametrize("game", ["figure", "figure-it"])
async def test_the_other_games_offer_none(club, game):
    await club.start(game)
    await club.click(club.ann, "More")
    assert "Take back" not in buttons(club.private(club.ann))
