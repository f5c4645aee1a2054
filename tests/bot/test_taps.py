"""A tap means what its player saw: double taps, taps that come too soon, and refused reactions."""

import pytest

from tables import play
from tests.bot.test_daily import solve, to_day_of
from tests.bot.test_figure import TWO_DICE, racing, right, state, takes, to_open_card, wrong
from tests.bot.test_pitfalls_in_each_game import TURN_BASED, begin, moves_made, next_move
from tests.support import figure_it
from tests.support.reading import alt, buttons, controls, menus, text


def tap(club, person, label, message=None):
    message = message or club.board()
    return club.tap(person, message, buttons(message)[label]["custom_id"])


async def double_tap(club, person, label, message, apart):
    """The second tap lands on whatever has that label by then, or else on the old button."""
    await club.wait(0.5)
    old = buttons(message)[label]
    first = club.tap(person, message, old["custom_id"])
    await club.env.clock.run_to(club.clock.now() + apart)
    second = club.tap(person, message, buttons(message).get(label, old)["custom_id"])
    await club.settle()
    assert first.responded
    assert second.responded


async def after_change(club, message, milliseconds):
    """Run the clock until this long after the message's controls have changed."""
    before = list(controls(message))
    while list(controls(message)) == before:
        await club.env.clock.run_to(club.clock.now() + 10)
    await club.env.clock.run_to(club.clock.now() + milliseconds)


def notes(club, person):
    return [one for one in club.messages() if one.is_ephemeral and one.visible_to(person.id)]


each_gap = pytest.mark.parametrize("apart", [30, 90, 300])


# Too soon to have seen it


@pytest.mark.parametrize(("delay", "scores"), [(150, (5, 4)), (300, (5, 4)), (500, (6, 3))])
async def test_in_a_duel_a_tap_on_a_card_that_has_only_just_come_changes_nothing(club, delay, scores):
    await racing(club, mode="duel")
    await club.wait(0.5)
    tap(club, club.ann, right(club))
    await after_change(club, club.board(), delay)
    late = tap(club, club.bob, wrong(club))
    await club.settle()
    assert (state(club).scores, late.responded, notes(club, club.bob)) == (scores, True, [])


@each_gap
async def test_a_double_tap_in_solo_answers_one_card(club, apart):
    await club.slash(club.ann, "figure", mode="solo")
    await to_open_card(club)
    await double_tap(club, club.ann, right(club), club.private(club.ann), apart)
    assert (state(club).round, state(club).scores) == (2, (1,))


@each_gap
async def test_a_double_tap_on_a_right_number_keeps_the_bonus_guess(club, apart):
    await club.start()
    mover = club.mover()
    await double_tap(club, mover, figure_it.right(club), club.board(), apart)
    assert (club.table().game.moves, club.mover()) == (1, mover)


async def test_taps_half_a_second_apart_both_count(club):
    await club.start()
    await club.wait(0.5)
    for _ in range(2):
        tap(club, club.mover(), figure_it.right(club))
        await club.env.clock.run_to(club.clock.now() + 500)
    assert club.table().game.moves == 2


async def test_a_guess_just_after_the_rivals_miss_changes_nothing_and_says_so(club):
    await club.start()
    await club.wait(0.5)
    rival = club.waiter()
    tap(club, club.mover(), figure_it.wrong(club))
    await after_change(club, club.board(), 150)
    tap(club, rival, "1")
    await club.settle()
    assert club.table().game.moves == 1
    assert "changed nothing" in club.told(rival)


# Double taps


@pytest.mark.parametrize("game", TURN_BASED)
async def test_five_quick_taps_are_one_move_and_one_note(club, game):
    await begin(club, game)
    mover, control, made = club.mover(), next_move(club), await moves_made(club)
    before = len(notes(club, mover))
    for _ in range(5):
        club.tap(mover, club.board(), control)
    await club.settle()
    assert (await moves_made(club), len(notes(club, mover))) == (made + 1, before + 1)


@each_gap
async def test_double_taps_from_the_lobby_to_a_rematch_leave_no_notes(club, apart):
    await club.slash(club.ann, "figure-it")
    await double_tap(club, club.bob, "Join", club.board(), apart)
    await double_tap(club, club.ann, "Start", club.board(), apart)
    assert notes(club, club.ann) == notes(club, club.bob) == []
    await club.resign(club.bob)
    await double_tap(club, club.ann, "Rematch", club.board(), apart)
    assert (club.table().game, notes(club, club.ann)) == (None, [])


async def test_a_computer_asked_for_twice_at_once_is_added_once(club):
    await club.slash(club.ann, "figure-it")
    board = club.board()
    for _ in range(2):
        club.ann.use(board, menus(board)["Add computer"]["custom_id"], ["easy"])
    await club.settle()
    assert len(club.table().players) == 2


async def test_a_click_that_is_delivered_twice_is_handled_once(club):
    await club.slash(club.ann, "figure-it")
    club.ann.use(club.board(), menus(club.board())["Add computer"]["custom_id"], ["easy"])
    interaction = await club.run(club.bot.wait_for("interaction"))
    await club.wait(5)
    calls = len(club.calls())
    club.bot.dispatch("interaction", interaction)
    await club.settle()
    assert (len(club.table().players), club.calls(calls)) == (2, [])


async def test_a_double_tap_cannot_confirm_a_resignation(club):
    await club.start()
    await club.click(club.ann, "More")
    panel = club.private(club.ann)
    tap(club, club.ann, "Resign", panel)
    await after_change(club, panel, 100)
    tap(club, club.ann, "Yes, resign", panel)
    await club.settle()
    assert club.table().live


@each_gap
async def test_a_double_tap_opens_one_lesson_and_turns_one_page(club, apart):
    await club.slash(club.ann, "figure")
    await double_tap(club, club.ann, "How to play", club.board(), apart)
    [lesson] = notes(club, club.ann)
    [onward] = [label for label in buttons(lesson) if "Next" in label]
    await double_tap(club, club.ann, onward, lesson, apart)
    assert "Tap the figure" in text(lesson)


async def test_a_daily_result_is_shared_once_also_after_a_restart(club):
    await to_day_of(club, "figure")
    await solve(club, club.ann)
    result = club.private(club.ann)
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await club.click(club.ann, "Share it here", result)
    assert club.saying("gives you the same puzzle") == []
    await double_tap(club, club.ann, "Share it here", result, 90)
    await club.restart()
    await club.click(club.ann, "Share it here", result)
    [shared] = club.saying("gives you the same puzzle")
    assert not shared.is_ephemeral
    assert "shared this result already" in club.told(club.ann)


# Whose tap it is


async def test_a_public_leaderboard_switches_only_for_whoever_asked_for_it(club):
    await club.slash(club.ann, "leaderboard", game="figure")
    [public] = club.messages()
    await club.click(club.bob, "Primary", public)
    own = club.private(club.bob)
    assert ("Primary" in alt(public), "Primary" in alt(own)) == (False, True)
    await club.click(club.bob, "Graduation", own)
    await club.click(club.ann, "Primary", public)
    assert ("Primary" in alt(public), "Graduation" in alt(own), len(club.messages())) == (True, True, 2)


@pytest.mark.parametrize("on_turn", [True, False])
@pytest.mark.parametrize("game", ["figure-it", "make-the-shape", "primary"])
async def test_an_away_players_tap_on_a_games_control_takes_the_seat_back(club, game, on_turn):
    await begin(club, game)
    person, table = club.mover() if on_turn else club.waiter(), club.table()
    control = next(one for one in controls(club.board()) if one.split(":")[1] in ("move", "pick"))
    await club.run(club.bot.services.tables.change(table.id, play.leave_seat_to_computer, person.id))
    club.tap(person, club.board(), control)
    await club.settle()
    assert not club.table().players[table.seat_of(person.id)].away


# Reactions


@pytest.mark.parametrize("shrug", ["🤷🏽", "🤷🏻", "🤷\u200d♀\ufe0f", "🤷🏿\u200d♂\ufe0f"])
async def test_a_shrug_of_any_skin_tone_or_gender_is_a_pass(club, shrug):
    await racing(club)
    await club.react(club.ann, shrug)
    assert takes(club) == [(0, "🤷")]


async def test_a_false_start_is_named_can_be_withdrawn_and_locks_nobody_out(club):
    await club.lobby("figure", 4)
    tap(club, club.ann, "Start")
    await club.env.clock.run_to(club.clock.now() + 1500)
    assert "Tap again to undo" in text(club.board())
    for person, emoji in ((club.ann, "🔴"), (club.bob, "🟡"), (club.cy, "🔵"), (club.cy, "🔵")):
        person.react(club.channel.id, club.board().id, emoji)
    await to_open_card(club)
    assert "**Ann**, too early! Undo 🔴" in text(club.board())
    assert "**Cy**, too early" not in text(club.board())
    await club.react(club.ann, "🔴")
    await club.wait(2)
    assert (takes(club), "**Ann**, too early" in text(club.board())) == ([], False)
    await club.react(club.ann, "🔴")
    await club.react(club.bob, "🤷")
    assert takes(club) == [(0, "🔴"), (1, "🤷")]


async def test_the_board_says_that_a_taken_figure_or_a_second_answer_does_not_count(club):
    await racing(club, players=3)
    token = wrong(club)
    for person, emoji in ((club.ann, token), (club.bob, token), (club.ann, "🤷")):
        await club.react(person, emoji)
    await club.wait(2)
    assert f"**Bob**, {token} was taken." in text(club.board())
    assert f"**Ann**, only {token} counts." in text(club.board())
    await club.wait(20)
    await to_open_card(club)
    assert "⚠️" not in text(club.board())


# Pauses and restarts


async def test_after_a_pause_an_answer_stands_and_the_others_get_the_rest_of_their_time(club):
    await racing(club, players=3, dice=TWO_DICE)
    card, first, second = state(club).card, right(club, 0), right(club, 1)
    await club.react(club.ann, first)
    await club.slash(club.ann, "pause")
    assert "face down" in alt(club.board())
    await club.wait(60)
    await club.slash(club.ann, "resume")
    await to_open_card(club)
    assert (state(club).card, state(club).scores) == (card, (0, 0, 0))
    assert "Same card: its answers count." in text(club.board())
    assert f"**Ann** {first}" in text(club.board())
    await club.wait(3)
    await club.react(club.bob, second)
    assert state(club).scores == (1, 1, 0)


@pytest.mark.parametrize("mode", ["basic", "duel"])
async def test_a_card_that_is_dealt_anew_gives_its_reason(club, mode):
    await racing(club, mode=mode)
    await club.restart(down_for=60)
    await to_open_card(club)
    assert "A new card: I was offline." in text(club.board())
    for command in ("pause", "resume"):
        await club.slash(club.bob, command)
    assert "A new card, after the pause." in text(club.board())
    await club.wait(4)
    await (club.react if mode == "basic" else club.click)(club.ann, right(club))
    await club.wait(6)
    assert "new card" not in text(club.board())
