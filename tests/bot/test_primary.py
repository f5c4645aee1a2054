"""Primary through the real bot."""

from dataclasses import replace

import pytest

from engines.primary.notation import Move, read_position
from engines.primary.rules import Game
from tests.support.reading import alt, buttons, enabled, text

TWO_CHALLENGES = "a2P,d2R,e1P,f2S/c4P,d4P,e3S,e4P,f3S 2 2 3"


async def at(club, position, **options):
    await club.start("primary", position.count("/") + 1, **options)
    await club.rig(Game(read_position(position, 24)))


@pytest.mark.parametrize("players", [2, 3])
async def test_a_game_plays_to_its_end_with_a_restart_at_every_prompt(club, players):
    await club.start("primary", players)
    while not club.free:
        mover, position = club.mover(), club.table().game.state.position
        steps = [step for piece in position.pieces_of(position.mover) for step in position.steps(piece)]
        step = max(steps, key=lambda step: (len(step.captured) + step.falls, -abs(step.after.cell - 12)))
        await club.click(mover, str(step.before.number))
        await club.restart(down_for=100)
        await club.pick(mover, club.table().engine.write_action(Move.of(step)), club.private(mover))
    assert "wins!" in text(club.board())
    assert not any(club.dms(person) for person in club.people)


async def test_the_preview_is_private_letters_every_move_and_says_what_comes_of_it(club):
    await at(club, TWO_CHALLENGES)
    board = text(club.board())
    await club.click(club.bob, "3")
    preview = club.private(club.bob)
    assert enabled(preview)[:3] == ["A", "B", "C"]
    assert [buttons(preview)[letter].get("emoji", {}).get("name") for letter in "ABC"] == [None, "💥", "🪦"]
    assert "on its rock to e2, paper at its tip, captures one, but falls." in alt(preview)
    assert text(club.board()) == board
    await club.click(club.bob, "Back", preview)
    assert "tap a piece" in text(preview)
    await club.click(club.bob, "3", preview)
    await club.pick(club.bob, "e3Re2", preview)
    assert "It falls to 🟦 2 (" in text(club.board())
    assert "It captures 🟦 4 (" in text(club.board())


async def test_experts_can_hide_the_outcomes(club):
    await at(club, TWO_CHALLENGES, hide_outcomes=True)
    await club.click(club.bob, "3")
    preview = club.private(club.bob)
    assert enabled(preview)[:3] == ["A", "B", "C"]
    assert len({buttons(preview)[letter]["style"] for letter in "ABC"}) == 1
    assert "falls" not in alt(preview)


async def test_only_the_mover_gets_a_preview(club):
    await at(club, TWO_CHALLENGES)
    await club.click(club.ann, "3")
    assert "isn't your turn" in club.told(club.ann)


async def test_a_player_goes_out_and_the_others_play_on(club):
    await at(club, "c1S,f1R,g2S/a3P,b4P/c3S 3 1 6")
    await club.click(club.cy, "1")
    await club.pick(club.cy, "c3Sc4", club.private(club.cy))
    assert "**Cy** has no pieces left." in text(club.board())
    assert club.mover() is club.ann


async def test_the_crown_counts_down_and_wins(club):
    await at(club, "d2R/f4P 1 1 23")
    assert "**Ann**: the crown wins in 1 move" in text(club.board())
    await club.click(club.ann, "1")
    await club.pick(club.ann, "d2Rc2", club.private(club.ann))
    assert "**Ann** · 1 piece, 1 on the centre, and the crown" in text(club.board())


async def test_the_board_says_when_the_crown_must_challenge(club):
    await club.start("primary")
    await club.rig(Game(replace(read_position("b1P,d2R/f3P 1 1 14", 24), duty_moves=10)))
    assert "the crown must challenge" in text(club.board())
    assert enabled(club.board()) == ["2", "More"]
