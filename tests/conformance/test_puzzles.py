"""Every registered game's practice and daily puzzle can be solved, whatever the seed."""

import pytest

from cogs.games.registry import GAMES
from cogs.screens.game import private_screen, scene_of
from engines.contract import Cue
from engines.log import Move
from engines.puzzle import SOLVER
from tables import play, puzzles
from tables.places import BotDm
from tables.players import Person

PRACTICE_SEEDS = 200
DAILY_SEEDS = 30
SEARCHED_DAILY_SEEDS = 3
"""For a puzzle with just one solution, which takes a second or more to find."""
MOST_MOVES = 12


def games_with(kind):
    return [pytest.param(presenter, id=key) for key, presenter in GAMES.items() if getattr(presenter, kind)]


def open_table(presenter, position, day=None):
    return puzzles.create(presenter.engine, position, BotDm(1), Person(1, "Ann"), 0, day)


def past_countdowns(table):
    while table.live and not table.prompt.waiting:
        showing = table.engine.awaits_showing(table.started.state)
        table = play.give_cue(table, 0, Cue.SHOWN if showing else Cue.DEADLINE)
    return table


def follow_line(table):
    for text in table.puzzle.goal.line:
        assert table.live, "the puzzle ended before its solution did"
        table = play.apply_move(table, Move(table.prompt.waiting[0], text, 0))
    return table


def search(table, moves_left=MOST_MOVES):
    """A solved table, or None. It tries the solver's best-scoring moves first."""
    table, engine = past_countdowns(table), table.engine
    if not table.live or not moves_left:
        return table if table.puzzle.solved else None
    afters = [
        play.apply_move(table, Move(SOLVER, engine.write_action(action), 0))
        for action in engine.legal_actions(table.started.state, SOLVER)
    ]
    afters.sort(key=lambda after: -engine.score(after.started.state, SOLVER))
    return next(filter(None, (search(after, moves_left - 1) for after in afters)), None)


def check_solvable(presenter, table, seed):
    start = past_countdowns(table)
    assert start.prompt.waiting == (SOLVER,), f"seed {seed}: the solver is not asked first"
    assert presenter.goal(scene_of(start, SOLVER), start.puzzle.goal), f"seed {seed}: no goal is shown"
    end = follow_line(start) if start.puzzle.goal.line else search(start)
    assert end is not None, f"seed {seed}: no way to the goal"
    assert (end.puzzle.solved, end.live) == (True, False), f"seed {seed}: the goal does not end the puzzle"
    assert private_screen(start, presenter, SOLVER) != private_screen(end, presenter, SOLVER)


@pytest.mark.parametrize("presenter", games_with("practice"))
def test_practice_can_be_solved(presenter):
    for seed in map(str, range(PRACTICE_SEEDS)):
        check_solvable(presenter, open_table(presenter, presenter.practice(seed)), seed)


@pytest.mark.parametrize("presenter", games_with("daily"))
def test_the_daily_puzzle_can_be_solved(presenter):
    for seed in range(DAILY_SEEDS):
        position = presenter.daily(str(seed))
        check_solvable(presenter, open_table(presenter, position, day=seed), seed)
        if position.goal.line and seed + 1 == SEARCHED_DAILY_SEEDS:
            break


def test_the_number_that_figure_its_tip_leads_to_is_always_right():
    presenter = GAMES["figure-it"]
    for seed in map(str, range(PRACTICE_SEEDS)):
        table = open_table(presenter, presenter.practice(seed))
        view = table.view(SOLVER)
        sure = [number for number, unseen in view.unseen().items() if unseen > view.face_down]
        assert sure, seed
        for number in sure:
            assert play.apply_move(table, Move(SOLVER, str(number), 0)).puzzle.solved, seed
