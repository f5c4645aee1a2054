import pytest

from tests.support.reading import buttons, enabled, text


async def test_a_lobby_lists_who_has_joined_and_starts_with_enough(club):
    await club.slash(club.ann, "figure-it")
    assert "1. **Ann** (host)\nWaiting for 1 more player" in text(club.board())
    assert "90 seconds a turn" in text(club.board())
    assert "Start" not in enabled(club.board())
    await club.click(club.bob, "Join")
    assert "2. **Bob**" in text(club.board())
    assert "Start" in enabled(club.board())
    await club.click(club.bob, "Leave")
    assert "Bob" not in text(club.board())


async def test_the_last_seat_goes_to_the_first_of_two_taps(club):
    await club.lobby(players=4)
    board = club.board()
    for person in (club.people[4], club.moderator):
        club.tap(person, board, f"{club.table().id}:join:0:")
    await club.env.settle()
    assert "5. **Eve**" in text(board)
    assert "All 5 seats are taken" in club.told(club.moderator)


async def test_joining_twice_gives_one_seat(club):
    await club.lobby()
    await club.click(club.bob, "Join")
    assert "have a seat already" in club.told(club.bob)
    assert len(club.table().players) == 2


async def test_the_host_starts_unless_they_go_quiet(club):
    await club.lobby()
    await club.click(club.bob, "Start")
    assert "up to the host, **Ann**" in club.told(club.bob)
    await club.wait(120)
    await club.click(club.bob, "Start")
    assert club.table().game


async def test_a_host_who_leaves_hands_over_and_the_last_one_out_closes(club):
    await club.lobby()
    board = club.board()
    await club.click(club.ann, "Leave")
    assert "**Bob** (host)" in text(board)
    await club.slash(club.bob, "resign")
    assert "closed" in text(board)
    assert club.free


async def test_options_show_in_the_lobby(club):
    await club.lobby(timer="none", keep_guessing=True)
    assert "No turn timer · Guesses: go on while right" in text(club.board())


@pytest.mark.parametrize(
    ("control", "value"),
    [
        ("timer:0:", "29"),
        ("timer:0:", "86401"),
        ("timer:0:", "soon"),
        ("option:0:keep_guessing", "3"),
        ("option:0:x", "1"),
    ],
)
async def test_an_option_that_does_not_exist_is_refused(club, control, value):
    await club.lobby()
    before = club.table()
    club.hasty(club.ann).click(club.channel.id, club.board().id, f"{before.id}:{control}", [value])
    await club.env.settle()
    assert "not one of this game's options" in club.told(club.ann)
    assert club.table() == before


async def test_options_left_open_do_nothing_once_the_game_has_begun(club):
    await club.start(timer=60)
    await club.choose(club.ann, club.private(club.ann), "Turn timer", "30")
    assert "has begun" in club.told(club.ann)
    assert club.table().turn_seconds == 60


@pytest.mark.parametrize(
    "control",
    [
        "",
        "nonsense",
        "ff:join:0:",
        "{}:dance:0:",
        "{}:move:x:1",
        "{}:move:0:resign",
        "{}:move:0:٣",
        "{}:order:0:x",
    ],
)
async def test_a_click_that_makes_no_sense_is_answered_and_changes_nothing(club, control):
    await club.start()
    before = club.table()
    club.tap(club.mover(), club.board(), control.format(before.id))
    await club.env.settle()
    assert "`/" in club.told(club.mover())
    assert club.table() == before


async def test_a_long_games_quick_form_is_one_tap_and_keeps_the_other_options(club):
    await club.lobby("make-the-shape", spotting=True)
    quick = club.bot.services.presenters["make-the-shape"].quick
    assert f"✓ Full, {club.bot.services.presenters['make-the-shape'].minutes} min" in buttons(club.board())
    await club.click(club.bob, f"Quick, {quick.minutes} min")
    assert ("up to the host" in club.told(club.bob), club.table().options.goal) == (True, 40)
    await club.click(club.ann, f"Quick, {quick.minutes} min")
    assert (club.table().options.goal, club.table().options.spotting) == (20, True)
    assert f"✓ Quick, {quick.minutes} min" in buttons(club.board())
    await club.pick(club.ann, "False")
    assert (club.table().options.goal, club.table().options.spotting) == (40, True)
