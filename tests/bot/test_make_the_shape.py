"""Make the Shape through the real bot."""

import pytest

from engines.make_the_shape.components import CELL_NAMES, cells_of, placements
from tests.bot.test_daily import DAY
from tests.support.make_the_shape import position
from tests.support.reading import alt, components, controls, enabled, menus, text

GAME = "make-the-shape"
STICK = {"public": ("stick", "eye", "fish")}


async def at(club, *rows, **fields):
    await club.start(GAME, spotting=fields.get("spotting", False))
    await club.rig(position(*rows, **fields))


def calls_that_the_rival_could_see(club, since):
    """Any call but a private answer to the mover, and an edit of the mover's own DM or private view."""
    own = ("/webhooks/", f"/channels/{club.ann.user.dm_channel.id}/")
    seen = []
    for call in club.env.calls[since:]:
        if call.path.startswith("/interactions/"):
            record = club.backend.interactions[int(call.path.split("/")[2])]
            if not record.ephemeral and record.source_message_id == club.board().id:
                seen.append(call.path)
        elif not call.path.startswith(own):
            seen.append(call.path)
    return seen


async def test_a_short_game_plays_from_the_throws_to_the_winner_with_a_restart_at_every_prompt(club):
    await club.start(GAME, goal=20)
    for ann, bob in (("Rock", "Rock"), ("Paper", "Rock")):
        await club.click(club.ann, ann)
        assert "Waiting for **Bob**." in text(club.board())
        await club.restart(down_for=1000)
        await club.click(club.bob, bob)
    assert "✋ for 🟥, ✊ for 🔷" in text(club.board())
    while not club.free:
        await club.restart(down_for=1000)
        mover, state = club.mover(), club.table().game.state
        if mover is club.bob:  # He shuffles one cube about his corner.
            here, there = ("e5", "e4") if state.cubes[1] >> 24 else ("e4", "e5")
            for choice in (f"lift {here}", f"{here}-{there}") if state.cubes[1] else ("e5",):
                await club.pick(mover, choice)
            continue
        view = club.table().view(0)
        free = [
            cells
            for card in view.cards(0)
            for cells in placements(card.rows)
            if not cells & (1 << 24 | 1 << 19)
        ]
        target = min(free, key=lambda cells: (cells & ~state.cubes[0]).bit_count() or 9) & ~state.cubes[0]
        await club.pick(mover, CELL_NAMES[cells_of(target)[0]])
        if not club.free and club.table().game.state == state:
            await club.restart(down_for=1000)
            await club.click(mover, enabled(club.private(mover))[0], club.private(mover))
    assert "**Ann** wins!" in text(club.board())
    assert "Ann's secret: " in alt(club.board())
    assert "Bob's secret: " in alt(club.board())


async def test_placing_is_one_tap_and_sliding_two_and_a_lifted_cube_can_be_put_down(club):
    await at(club, "x", "", "..o")
    await club.pick(club.ann, "lift a1")
    assert enabled(club.board()) == ["✋", "➡️", "⬇️", "◆", "My shape", "More"]
    await club.pick(club.ann, "back")
    await club.pick(club.ann, "lift a1")
    assert club.table().game.moves == 0
    await club.pick(club.ann, "a1-b1")
    assert "**Ann** slid a1 to b1." in text(club.board())
    await club.pick(club.bob, "e5", club.dms(club.bob)[0])
    assert "10 cubes left. On the board: c3 e5." in alt(club.board())


async def test_a_slide_that_was_half_made_can_be_finished_by_a_click_sent_before_the_redraw(club):
    await at(club, "x")
    await club.pick(club.ann, "lift a1")
    [arrow] = [control for control in controls(club.board()) if control.endswith("a1-b1")]
    await club.restart()
    club.tap(club.ann, club.board(), arrow)
    await club.env.settle()
    assert "slid a1 to b1" in text(club.board())


async def test_a_lone_public_shape_is_claimed_without_a_question(club):
    await at(club, "xx", **STICK)
    await club.pick(club.ann, "c1")
    assert "**Ann** made a shape!\nStick: 2 points." in text(club.board())


async def test_among_several_completions_the_mover_chooses_in_private(club):
    await at(club, "xx.xx", **STICK)
    await club.pick(club.ann, "c1")
    assert enabled(club.private(club.ann))[:4] == ["1: Stick +2", "2: Stick +2", "3: Stick +2", "Back"]
    await club.click(club.ann, "2: Stick +2", club.private(club.ann))
    assert "On the board: a1 e1." in alt(club.board())


async def test_many_completions_come_as_menus(club):
    await at(
        club,
        "",
        ".xxx",
        ".x.xx",
        ".xxxx",
        "..x",
        public=("corner", "boot-left", "podium"),
        secrets=("boot-right", "eye"),
    )
    await club.pick(club.ann, "c3")
    prompt = club.private(club.ann)
    last = menus(prompt)["Claim a shape"]
    assert last["custom_id"].endswith("~")
    await club.choose(club.ann, prompt, "Claim a shape", last["options"][-1]["value"])
    assert "Corner: 2 points." in text(club.board())


@pytest.mark.parametrize("dms_closed", [False, True])
async def test_a_claimed_secret_is_shown_and_the_new_one_comes_as_a_new_dm(club, dms_closed):
    if dms_closed:
        club.close_dms(club.ann)
    await at(club, "x.x")
    before = [*club.dms(club.ann)]
    await club.pick(club.ann, "b2")
    await club.click(club.ann, "1: Bird +2, secret", club.private(club.ann))
    assert "Secret Bird: 2 points." in text(club.board())
    assert "Ann's secret: Stick" in alt(club.private(club.ann))
    assert "secret:" not in alt(club.board()) + alt(club.dms(club.bob)[0]).replace("Bob's secret:", "")
    if not dms_closed:
        await club.wait(60)  # Ann plays in the channel, so her DM may lag.
        [dm] = club.dms(club.ann)
        assert dm not in before
        assert "Ann's secret: Stick" in alt(dm)


async def test_a_secret_claimed_by_dm_is_answered_in_one_call_before_the_new_dm_comes(club):
    await at(club, "x.x")
    [old] = club.dms(club.ann)
    await club.pick(club.ann, "b2", old)
    before = len(club.calls())
    await club.click(club.ann, "1: Bird +2, secret", old)
    [new] = club.dms(club.ann)
    assert new is not old
    assert "Ann's secret: Stick" in alt(old) == alt(new)
    assert f"PATCH /channels/{old.channel_id}/messages/{old.id}" not in club.calls(before)


async def test_while_the_prompt_is_open_nothing_that_the_rival_can_see_changes(club):
    await at(club, "x.x")
    for _ in range(6):
        await club.cy.send(club.channel, "chat that buries the board")
    before, table = len(club.calls()), club.table()
    await club.pick(club.ann, "b2")
    await club.click(club.ann, "Back", club.private(club.ann))
    await club.pick(club.ann, "b2")
    assert calls_that_the_rival_could_see(club, before) == []
    assert club.table() == table
    await club.pick(club.bob, "e5")
    assert "isn't your turn" in club.told(club.bob)


async def test_a_declined_secret_looks_like_a_move_that_made_nothing(club):
    await club.start(GAME, timer="none")
    seen = []
    for secret in ("bird", "heart"):
        await club.rig(position("x.x", secrets=(secret, "slope")))
        await club.pick(club.ann, "b2")
        if secret == "bird":
            await club.click(club.ann, "Keep it secret", club.private(club.ann))
        shown = (club.board(), club.dms(club.bob)[0])
        seen.append(
            [(text(message), controls(message), alt(message), club.png(message)) for message in shown]
        )
    assert seen[0] == seen[1]
    assert [action.text for action in await club.bot.store.actions(club.table().id)] == ["b2", "b2"]


async def test_if_time_runs_out_at_the_prompt_the_move_was_never_made(club):
    await at(club, "x.x")
    await club.pick(club.ann, "b2")
    claim = next(iter(controls(club.private(club.ann))))
    await club.wait(90)
    club.tap(club.ann, club.private(club.ann), claim)
    await club.env.settle()
    assert (club.table().game.state.scores, club.table().game.moves) == ((0, 0), 1)


async def test_when_spotting_only_a_call_that_succeeds_is_seen(club):
    await at(club, "xx", "", "", "", "oo", spotting=True, **STICK)
    await club.pick(club.ann, "c1")
    assert club.table().game.state.scores == (0, 0)
    for _ in range(6):
        await club.cy.send(club.channel, "chat that buries the board")
    before = len(club.calls())
    await club.click(club.ann, "Call")
    assert enabled(club.private(club.ann))[:5] == ["Call Stick", "Call Eye", "Call Fish", "Call Bird", "Back"]
    await club.click(club.ann, "Call Eye", club.private(club.ann))
    assert "No **Eye** was made." in club.told(club.ann)
    assert calls_that_the_rival_could_see(club, before) == []

    await club.pick(club.bob, "c5")
    await club.click(club.bob, "Call")
    await club.restart()
    await club.click(club.bob, "Call Stick", club.private(club.bob))
    assert "**Bob** made a shape!\nStick" in text(club.board())


async def test_an_early_call_shows_the_board_again_and_claims_with_the_move(club):
    await at(club, "xx", spotting=True, **STICK)
    await club.click(club.ann, "Call")
    await club.click(club.ann, "Call Stick", club.private(club.ann))
    assert "Now make **Stick**." in club.told(club.ann)
    await club.pick(club.ann, "c1", club.private(club.ann))
    assert "**Ann** made a shape!\nStick" in text(club.board())


async def test_a_second_call_in_a_turn_is_refused_with_its_reason(club):
    await at(club, "xx", spotting=True, calls=("eye", None), **STICK)
    await club.click(club.ann, "Call")
    assert "You have made this turn's call." in club.told(club.ann)


@pytest.mark.parametrize(
    ("quiet", "warning"),
    [(11, None), (12, "8 more turns? The board is cleared."), (59, "1 more turn? The game ends.")],
)
async def test_players_are_warned_before_the_board_is_cleared_or_the_game_ends(club, quiet, warning):
    await at(club, "x", quiet=quiet)
    shown = alt(club.board())
    assert f"No shape in {warning}" in shown if warning else "No shape" not in shown


@pytest.mark.parametrize(("cell", "reason"), [("b1", "your rival's cube"), ("a1", "no empty cell beside it")])
async def test_a_cube_that_cannot_slide_is_not_dimmed_and_a_tap_says_why(club, cell, reason):
    await at(club, "xo", "o")
    assert enabled(club.board())[:3] == ["■", "◆", "c1"]
    await club.pick(club.ann, f"lift {cell}")
    assert reason in club.told(club.ann)


async def test_the_fullest_dm_leaves_room_for_three_more_components(club):
    await club.start(GAME, spotting=True, timer="none")
    await club.rig(position("x", spotting=True))
    await club.slash(club.ann, "stop")
    await club.jump(DAY + 1)
    await club.wait(1)
    assert {"Call", "Claim the win", "Vote to stop"} <= set(enabled(club.board()))
    assert len(components(club.dms(club.ann)[-1])) <= 40 - 3
