"""Every constraint on a card, recounted from its drawing list."""

import itertools
import math
from collections import Counter

from engines.figure.cards import make_card
from engines.figure.components import CARD_HEIGHT, CARD_WIDTH, FIGURES, Colour, Question, Shape


def test_ten_thousand_cards_meet_every_constraint():
    motifs, looks = Counter(), set()
    for seed, number in itertools.product(range(93), range(108)):
        card = make_card(str(seed), number)
        counts = Counter(dict.fromkeys(FIGURES, 0))
        counts.update(placed.figure for placed in card.placed)
        *others, (once, one), (missing, none) = counts.most_common()
        assert (one, none) == (1, 0)
        assert all(2 <= count <= 4 for _, count in others)
        leaders = []
        for kind, presenters in (("colour", Colour), ("shape", Shape)):
            totals = {
                presenter: sum(getattr(placed.figure, kind) is presenter for placed in card.placed)
                for presenter in presenters
            }
            assert all(
                3 <= total <= 10 and card.answer(presenter) == total for presenter, total in totals.items()
            )
            [leader] = [presenter for presenter, total in totals.items() if total == max(totals.values())]
            leaders.append(leader)
        most = card.answer(Question.MOST)
        assert [most.colour, most.shape] == leaders
        assert (card.answer(Question.ONCE), card.answer(Question.MISSING)) == (once, missing)
        assert len({once, missing, most}) == 3

        for placed in card.placed:
            assert placed.radius >= 30
            assert placed.radius * 1.1 <= min(
                placed.x, placed.y, CARD_WIDTH - placed.x, CARD_HEIGHT - placed.y
            )
        for a, b in itertools.combinations(card.placed, 2):
            # An upright square reaches only 0.8 of its radius to the side.
            reach = sum(
                one.radius * (0.8 if (one.figure.shape, one.tilt) == (Shape.SQUARE, 0) else 1)
                for one in (a, b)
            )
            assert math.dist((a.x, a.y), (b.x, b.y)) > reach, card.scene
        motifs[card.scene] += 1
        looks |= {(placed.radius, placed.tilt) for placed in card.placed}
    assert motifs.total() >= 10_000
    assert len(motifs) == 8
    assert min(motifs.values()) > 800
    assert len(looks) > 30


def test_in_each_deck_each_figure_is_each_answer_six_times():
    for deck, question in itertools.product(range(3), Question):
        answers = Counter(make_card("seed", 54 * deck + number).answer(question) for number in range(54))
        assert answers == dict.fromkeys(FIGURES, 6)


def test_cards_follow_from_the_seed_and_differ_between_seeds_and_decks():
    first = make_card("a", 0).placed[:3]
    assert [(placed.x, placed.y) for placed in first] == [(376, 168), (376, 318), (376, 52)]
    assert len({make_card("a", 0), make_card("b", 0), make_card("a", 54)}) == 3
