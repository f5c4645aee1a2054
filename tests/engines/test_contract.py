from engines.contract import rank_by


def test_the_lowest_score_ranks_first_and_level_seats_share_a_place():
    assert rank_by([3, 1, 3, 7]) == (2, 1, 2, 4)


def test_whoever_resigned_first_comes_last_whatever_the_scores():
    assert rank_by([(0, 0), (9, 9), (1, 1), (9, 9)], resigned=(0, 2)) == (4, 1, 3, 1)
