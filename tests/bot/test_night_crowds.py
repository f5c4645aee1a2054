"""A night that opens and closes with a crowd round."""

from tables.crowd.model import Phase as CrowdPhase
from tables.night.model import Phase
from tests.support.night import gather, night, pick_game, scoreboard, tables
from tests.support.reading import alt, controls, text
from tests.support.schedule import everybody, schedule, until


async def answer_a_card(club, right, wrong):
    """Then nobody taps again, so the crowd game ends after three more cards."""
    crowds = club.bot.services.crowds
    while not (crowds.all and crowds.all[0].phase is CrowdPhase.CARD):
        await club.wait(2)
    [crowd], board = crowds.all, club.messages()[-1]
    quiz = crowds.quizzes[crowd.game]
    answer = quiz.answer(quiz.card(crowd.seed, crowd.dealt - 1))
    await club.wait(1)
    for person, choice in ((right, answer), (wrong, next(one for one in quiz.choices if one != answer))):
        club.tap(person, board, next(one for one in controls(board) if one.endswith(choice)))
    await club.settle()


async def test_a_scheduled_night_opens_and_closes_with_one_and_both_count(club):
    await schedule(club, crowd="both", rounds=1, minutes=2)
    await until(club, -1)
    await everybody(club, club.people[1:4], "Check in")
    await until(club, 0.02)
    assert "To begin" in text(scoreboard(club))
    await answer_a_card(club, right=club.bob, wrong=club.cy)
    await club.wait(15)
    await club.restart(down_for=20)
    await club.wait(75)
    assert night(club).phase is Phase.VOTING
    assert alt(scoreboard(club)).endswith("1. Bob: 100\n2. Cy: 50\n3. Dee: 0")
    await pick_game(club, "primary")
    await club.wait(121)  # Nobody moves, so the table gives no points.
    assert "To finish" in text(scoreboard(club))
    await answer_a_card(club, right=club.cy, wrong=club.people[3])
    await club.wait(90)
    assert club.saying("**Cy** wins the night!")
    assert len(await club.bot.store.database.read("SELECT id FROM crowds")) == 2


async def test_ending_the_night_ends_its_crowd_round(club):
    await gather(club, 2, crowd="first")
    await club.click(club.ann, "Start", scoreboard(club))
    await club.wait(6)
    assert (len(club.bot.services.crowds.all), tables(club)) == (1, [])
    await club.slash(club.ann, "night end")
    await club.click(club.ann, "Yes, end it", club.private(club.ann))
    assert (club.bot.services.crowds.all, club.bot.services.nights.all) == ([], [])


async def test_it_is_left_out_if_a_crowd_is_playing_there_already(club):
    await gather(club, 2, crowd="first")
    await club.slash(club.bob, "figure", mode="crowd")
    await club.click(club.ann, "Start", scoreboard(club))
    await club.wait(6)
    assert (night(club).phase, len(club.bot.services.crowds.all)) == (Phase.VOTING, 1)
