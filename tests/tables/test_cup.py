"""A cup keeps its published rules, whatever the results and whoever comes or goes."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from engines.chance import Chance
from tables.night import swiss
from tables.night.cup import Cup
from tables.night.rounds import Match, Progress, Round

CUP = Cup("primary")
RESULTS = [(2, 0), (0, 2), (2, 0), (0, 2), (1, 1), (), (0, 0)]


def played(*matches):
    return Round("primary", tuple(Match("", guests, points=points) for guests, points in matches))


def play(people, chance, results=RESULTS, churn=0, rounds=0):
    """Gives the progress before each round, with that round's seatings; and the last progress."""
    progress, steps = Progress(tuple(range(people)), (), rounds), []
    while not (progress.rounds and CUP.is_over(progress)):
        seatings = CUP.seatings(progress, range(2, 4), Chance("cup", "test"))
        steps.append((progress, seatings))
        one = played(*((seating.guests, seating.points or chance.choice(results)) for seating in seatings))
        present = [at for at in range(people + 2) if (at in progress.present) != (chance.random() < churn)]
        progress = Progress(tuple(present), (*progress.rounds, one), rounds)
    return steps, progress


def history(progress):
    scored = [match.guests for one in progress.rounds for match in one.matches if match.points]
    return {frozenset(one) for one in scored if len(one) == 2}, Counter(
        one[0] for one in scored if len(one) == 1
    )


@pytest.mark.parametrize("seed", range(60))
def test_each_round_seats_everybody_once_with_the_fewest_rematches_and_a_fair_bye(seed):
    chance = Random(seed)
    rounds = chance.choice([0, 5, 12])
    steps, _ = play(chance.randint(2, 7), chance, churn=chance.choice([0, 0.1]), rounds=rounds)
    for progress, seatings in steps[: CUP.swiss_rounds(steps[0][0])]:
        assert sorted(guest for one in seatings for guest in one.guests) == list(progress.present)
        met, byes = history(progress)
        fewest_byes = min(byes[one] for one in progress.present)
        resting = [one for one in seatings if len(one.guests) == 1]
        assert [(one.points, byes[one.guests[0]]) for one in resting] == [((2,), fewest_byes)] * (
            len(progress.present) % 2
        )
        if len(progress.present) <= 7:
            least = min(
                sum(frozenset(order[at : at + 2]) in met for at in range(0, len(order), 2))
                for order in permutations(progress.present)
                if len(order) % 2 == 0 or byes[order[-1]] == fewest_byes
            )
            assert sum(frozenset(one.guests) in met for one in seatings) == least


@pytest.mark.parametrize(
    ("people", "rounds"), [(2, 1), (3, 3), (4, 3), (16, 3), (17, 4), (64, 5), (99, 6), (100, 6)]
)
def test_the_usual_rounds_have_no_rematch_and_whoever_is_unbeaten_plays_the_final(people, rounds):
    steps, end = play(people, Random(people), RESULTS[:2])
    before_final, [final] = steps[-1]
    assert len(end.rounds) == rounds + 1
    assert len(history(before_final)[0]) == rounds * (people // 2)
    lines = CUP.table(before_final)
    assert final.guests == (lines[0].player, lines[1].player)
    assert {line.player for line in lines if line.points == 2 * rounds} <= set(final.guests)
    [champion] = [guest for guest, points in end.rounds[-1].points.items() if points]
    assert CUP.standings(end)[0].guest == champion
    assert [line.player for line in CUP.table(end)[2:]] == [line.player for line in lines[2:]]


@pytest.mark.parametrize("people", [13, 14, 24, 100])
def test_twelve_rounds_can_be_paired(people):
    _, end = play(people, Random(people), churn=0.02, rounds=12)
    assert len(end.rounds) == 13


def test_neighbours_meet_unless_they_have_and_the_last_without_a_bye_rests():
    first = played(((0, 1), (1, 1)), ((2, 3), (0, 0)), ((4,), (2,)))
    by_player = {line.player: line for line in swiss.table(range(5), [first], "lot")}
    assert swiss.pair([by_player[at] for at in range(5)]) == ([(0, 2), (1, 4)], 3)


def test_level_points_go_by_buchholz_then_sonneborn_berger():
    rounds = [
        played(((0, 1), (2, 0)), ((2, 3), (2, 0)), ((4,), (2,))),
        played(((0, 2), (2, 0)), ((4, 1), (0, 2)), ((3,), (2,))),
    ]
    lines = [
        (one.player, one.points, one.buchholz, one.sonneborn_berger)
        for one in swiss.table(range(5), rounds, "")
    ]
    assert lines[0] == (0, 4, 4, 8)
    assert sorted(lines[1:3]) == [(1, 2, 6, 4), (2, 2, 6, 4)]
    assert sorted(lines[3:]) == [(3, 2, 4, 4), (4, 2, 4, 4)]
    everybody_met = [
        played(((0, 1), (2, 0)), ((2, 3), (2, 0))),
        played(((0, 2), (2, 0)), ((1, 3), (0, 2))),
        played(((0, 3), (0, 2)), ((1, 2), (2, 0))),
    ]
    orders = {tuple(one.player for one in swiss.table(range(4), everybody_met, str(lot))) for lot in range(9)}
    assert orders == {(3, 0, 2, 1)}


def test_the_lot_settles_the_rest_and_favours_nobody():
    assert {swiss.table(range(3), [], str(lot))[0].player for lot in range(20)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("points", "present", "champion"),
    [((2, 0), (0, 1), 0), ((1, 1), (0, 1), 1), ((), (0, 1), 1), ((0, 0), (0,), 0)],
)
def test_a_final_with_no_winner_goes_to_the_better_placed_who_is_still_there(points, present, champion):
    progress = Progress(present, (played(((0, 1), (0, 2))), played(((0, 1), points))), 0)
    assert CUP.standings(progress)[0].guest == champion
