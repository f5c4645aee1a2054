"""Seating runs on the event loop, so its work is counted."""

import cProfile
import pstats
from collections import Counter
from itertools import combinations

from engines.chance import Chance
from tables.night.seating import seat


def test_a_hundred_are_seated_for_a_twelfth_round_with_little_work_and_no_third_meeting():
    earlier = []
    for number in range(11):
        earlier += seat(range(100), range(1, 9), earlier, Chance("night", str(number)))
    with cProfile.Profile() as profile:
        earlier += seat(range(100), range(1, 9), earlier, Chance("night", "last"))
    assert pstats.Stats(profile).total_calls < 250_000
    assert max(Counter(pair for one in earlier for pair in combinations(sorted(one), 2)).values()) == 2
