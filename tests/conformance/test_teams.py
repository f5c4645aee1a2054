"""The checks for leaks and for Discord's limits, with a team in every seat."""

import itertools
from dataclasses import replace

import pytest

from cogs.games.registry import GAMES
from cogs.screens import team_tally
from cogs.screens.game import private_screen
from cogs.screens.presenter import Extras
from tables import teams, votes
from tables.model import Vote
from tables.players import Ballot, Person, Team
from tests.conformance.checks import (
    NAMES,
    check_discord_limits,
    check_secrets,
    playthrough,
    received_by,
    sample,
    variants,
)


def sampled_variants():
    """Of each game that has teams: with the lobby's first options, and with its last."""
    for presenter in GAMES.values():
        if teams.are_offered(presenter.engine):
            own = [one for one in variants(presenter) if one.engine is presenter.engine]
            yield from (own[0], own[-1])


def in_teams(table, voting=()):
    """In the `voting` seats, members have voted for the first and the last legal action."""

    def team(seat):
        members = tuple(Person(10 * seat + number, name) for number, name in enumerate(NAMES[:3], start=1))
        legal = table.engine.legal_actions(table.game.state, seat) if seat in voting else ()
        texts = map(table.engine.write_action, legal[:1] + legal[-1:])
        ballots = tuple(Ballot(member.id, text) for member, text in zip(members, texts, strict=False))
        return replace(Team.numbered(seat, members), ballots=ballots)

    return replace(table, players=tuple(map(team, range(len(table.players)))))


def check_votes(variant, tables):
    presenter, seats = variant.presenter, range(variant.seats)
    for table, viewer in itertools.product(sample(tables, 3)[:-1], (None, *seats)):
        all_voting, own_voting = in_teams(table, seats), in_teams(table, [viewer])
        assert received_by(presenter, all_voting, viewer) == received_by(presenter, own_voting, viewer), (
            "votes leak"
        )
        if viewer in table.prompt.waiting:
            assert private_screen(own_voting, presenter, viewer) != private_screen(
                in_teams(table), presenter, viewer
            )


@pytest.mark.parametrize("variant", list(sampled_variants()), ids=str)
def test_a_team_sees_its_own_secrets_and_votes_and_no_others(variant):
    tables = playthrough(variant, 0)
    voting = [in_teams(table, range(variant.seats)) for table in sample(tables, 6)]
    check_votes(variant, tables)
    check_secrets(variant, voting)
    check_discord_limits(variant, [voting[0], voting[3], voting[4].with_game(votes=(Vote(1, votes.STOP),))])


def test_the_check_finds_a_tally_that_all_can_see(monkeypatch):
    variant = next(sampled_variants())
    monkeypatch.setattr(
        team_tally, "tally_lines", lambda table, *_: str([one.ballots for one in table.teams])
    )
    with pytest.raises(AssertionError, match="votes leak"):
        check_votes(variant, playthrough(variant, 0))


@pytest.mark.parametrize("variant", list(sampled_variants()), ids=str)
def test_a_teams_view_has_one_line_more_than_a_players_whatever_is_voted(variant):
    def lines_of(table, seat, **extras):
        blocks = private_screen(table, variant.presenter, seat, Extras(**extras)).blocks
        return [line for block in blocks if isinstance(block, str) for line in block.splitlines()]

    for played in sample(playthrough(variant, 0), 8)[:-1]:
        table, seat = replace(played, turn_seconds=90), played.prompt.waiting[0]
        voting = in_teams(table, [seat])
        views = [lines_of(voting, seat, vote=ballot.text) for ballot in voting.team(seat).ballots]
        assert {len(view) for view in (*views, lines_of(in_teams(table), seat))} <= {
            len(lines_of(table, seat)) + 1,
            len(lines_of(table, seat)),  # The rest of a long move takes the place of a padding line.
        }
        times = "×** "
        for view in views:
            moves = [line.partition(times)[2].replace("\\", "") for line in view if times in line]
            assert moves
            assert any(line.startswith("-# ✅") for line in view)
            assert sum(-(-len(move) // 36) for move in moves) <= 2
