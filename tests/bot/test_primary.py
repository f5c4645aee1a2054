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
        steps = position.legal_steps()
        step = max(steps, key=lambda step: (len(step.captured) + step.falls, -abs(step.after.cell - 12)))
        await club.click(mover, str(step.before.number))
        await club.restart(down_for=100)
        await club.pick(mover, club.table().engine.write_action(Move.of(step)))
    assert "wins!" in text(club.board())
    assert not any(club.dms(person) for person in club.people)


async def test_the_preview_replaces_the_board_letters_every_move_and_says_what_comes_of_it(club):
    await at(club, TWO_CHALLENGES)
    preview = club.board()
    await club.click(club.bob, "3")
    assert enabled(preview)[-5:] == ["A", "B●", "B□", "Back", "More"]
    assert [buttons(preview)[letter].get("emoji", {}).get("name") for letter in ("A", "B●", "B□")] == [
        None,
        "💥",
        "🪦",
    ]
    assert "on its rock to e2, takes 1 piece, but is lost." in alt(preview)
    assert "💥 takes one, 🪦 loses yours." in text(preview)
    await club.click(club.bob, "Back", preview)
    assert "tap a number" in text(preview)
    await club.click(club.bob, "3", preview)
    await club.pick(club.bob, "e3Re2", preview)
    assert "🟪3 took 🟦4, but is lost." in text(club.board())


async def test_experts_can_hide_the_outcomes(club):
    await at(club, TWO_CHALLENGES, hide_outcomes=True)
    await club.click(club.bob, "3")
    preview = club.board()
    assert enabled(preview)[-5:-2] == ["A", "B●", "B□"]
    assert len({buttons(preview)[letter]["style"] for letter in ("A", "B●", "B□")}) == 1
    assert "lost" not in alt(preview)


async def test_only_the_mover_gets_a_preview(club):
    await at(club, TWO_CHALLENGES)
    await club.click(club.ann, "3")
    assert "isn't your turn" in club.told(club.ann)


async def test_a_player_goes_out_and_the_others_play_on(club):
    await at(club, "c1S,f1R,g2S/a3P,b4P/c3S 3 1 6")
    await club.click(club.cy, "1")
    await club.pick(club.cy, "c3Sc4")
    assert "**Cy** is out." in text(club.board())
    assert club.mover() is club.ann


async def test_the_crown_counts_down_and_wins(club):
    await at(club, "d2R/f4P 1 1 23")
    assert "Ann has the crown, which wins if no piece is taken in 1 move." in alt(club.board())
    await club.click(club.ann, "1")
    await club.pick(club.ann, "d2Rc2")
    assert "the crown wins. **Ann** has more pieces on the centre." in text(club.board())


async def test_the_board_says_when_the_crown_must_challenge(club):
    await club.start("primary")
    await club.rig(Game(replace(read_position("b1P,d2R/f3P 1 1 14", 24), duty_moves=10)))
    assert "**Ann** must challenge" in text(club.board())
    assert enabled(club.board()) == ["2", "More"]
