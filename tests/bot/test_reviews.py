"""Review and Try it, through the real bot."""

import asyncio

import pytest

from engines.chance import Chance
from tables import reviews
from tests.support.reading import alt, buttons, text
from tests.support.reviews import play_badly
from tests.support.tables import legal_texts
from workers.pool import WorkerFailed


@pytest.fixture
def made(monkeypatch):
    """A note of each review that is made. Tests may hold the work up, or have it fail."""

    class Made(list):
        go = asyncio.Event()
        error = None

    notes, make = Made(), reviews.make_review
    notes.go.set()

    async def noted(engine, *rest):
        notes.append(engine.key)
        await notes.go.wait()
        if notes.error:
            raise notes.error
        return await make(engine, *rest)

    monkeypatch.setattr(reviews, "make_review", noted)
    return notes


async def test_a_review_shows_its_progress_is_made_once_and_holds_up_no_table(club, made, monkeypatch):
    monkeypatch.setattr(reviews, "_WORKERS", 2)
    await club.start("figure-it")
    await play_badly(club)
    ended = club.board()
    made.go.clear()
    for person in (club.ann, club.cy):
        await club.click(person, "Review", ended)
        assert "⬜" in club.told(person)
    await club.start("primary")
    await club.move(club.mover(), club.table(), legal_texts(club.table())[0])
    assert club.table().game.moves == 1

    made.go.set()
    await club.wait(2)
    for person in (club.ann, club.cy):
        assert "Chance to win" in alt(club.private(person))
    before = club.told(club.ann)
    await club.restart()
    await club.click(club.ann, "Review", ended)
    assert club.told(club.ann) == before
    assert made == ["figure-it"]


async def test_after_a_failure_or_a_restart_refresh_makes_the_review(club, made):
    await club.start("figure-it")
    await play_badly(club)
    made.error = WorkerFailed()
    await club.click(club.ann, "Review")
    assert "Try again" in club.told(club.ann)
    made.error = None
    made.go.clear()
    await club.click(club.bob, "Review")
    progress = club.private(club.bob)
    await club.restart()
    made.go.set()
    await club.click(club.bob, "Refresh", progress)
    assert "Chance to win" in alt(progress)


async def test_try_it_seats_the_reader_where_the_mover_sat_and_plays_to_the_end(club):
    await club.start("figure-it")
    await play_badly(club)
    await club.click(club.bob, "Review")
    review = club.private(club.bob)
    await club.click(club.bob, "1", review)
    assert "as **Bob** saw it" in text(review)
    await club.click(club.cy, "Review")
    club.tap(club.cy, club.private(club.cy), buttons(review)["Try it"]["custom_id"])
    await club.settle()
    practice = club.private(club.cy)
    assert "Play on from here" in text(practice)
    assert (club.table().seat_of(club.cy.id), club.table().prompt.waiting) == (1, (1,))
    first, chance = club.table().view(1), Chance("any", "moves")
    await club.restart()
    while not club.free:
        if club.table().people_waited_for:
            await club.move(club.cy, club.table(), chance.choice(legal_texts(club.table())))
        await club.wait(3)
    await club.click(club.cy, "Try again", practice)
    assert club.table().view(1) == first


async def test_practice_from_a_review_has_take_backs(club):
    await club.start("primary")
    await play_badly(club)
    club.tap(club.cy, club.board(), buttons(club.board())["Review"]["custom_id"].replace("review:0", "try:2"))
    await club.wait(1)
    practice, before = club.private(club.cy), club.table()
    await club.move(club.cy, before, legal_texts(before)[0])
    await club.wait(3)
    assert club.table().game.moves == 2
    await club.click(club.cy, "More", practice)
    await club.click(club.cy, "Take back", club.private(club.cy))
    assert club.table().game.state == before.game.state


async def test_a_live_game_a_game_without_moves_and_a_made_up_position_are_refused(club):
    await club.start("figure-it")
    table_id = club.table().id
    for verb in ("review", "try"):
        await club.wait(1)
        club.tap(club.cy, club.board(), f"{table_id}:{verb}:0:")
        await club.settle()
        assert "not over" in club.told(club.cy)
    await club.resign(club.ann)
    await club.click(club.cy, "Review")
    assert "no moves" in club.told(club.cy)
    club.tap(club.bob, club.board(), f"{table_id}:try:7:")
    await club.settle()
    assert "don't know that button" in club.told(club.bob)
