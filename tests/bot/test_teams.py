"""Teams, as their members see them on the simulated Discord."""

import json

import pytest

from cogs.screens.game import scene_of
from cogs.screens.ids import ControlId
from engines.log import Move, advance
from tests.support.reading import buttons, controls, text
from tests.support.tables import legal_texts


async def start(club, game="figure-it", people=6, teams="2", **typed):
    await club.slash(club.ann, game, teams=teams, **typed)
    for person in club.people[1:people]:
        await club.click(person, "Join")
    await club.click(club.ann, "Start")


def members(club, seat):
    return [one for one in club.people if club.table().find_seat(one.id) == seat]


def sides(club):
    """The members of the team that is on turn, and those of the other."""
    [seat] = club.table().prompt.waiting
    return members(club, seat), members(club, 1 - seat)


async def test_a_vote_shows_to_its_own_team_alone_and_is_played_after_ten_seconds_and_a_restart(club):
    await start(club)
    (first, second, _), (rival, *_) = sides(club)
    for person in (second, rival):
        await club.click(person, "See tiles")
    before = text(club.board()), text(club.private(rival))
    await club.click(first, "5")
    assert "✅ **1×** Guess 5" in text(club.private(first))
    assert "▫️ **1×** Guess 5" in text(club.private(second))
    assert (text(club.board()), text(club.private(rival))) == before
    assert not any(club.dms(person) for person in club.people)
    await club.restart(down_for=60)
    await club.wait(5)
    assert club.table().game.moves == 0
    await club.wait(5)
    assert club.table().game.last_move.text == "5"
    assert "Guess 5" not in text(club.private(second))


@pytest.mark.parametrize(("game", "label"), [("figure-it", "5"), ("primary", "3")])
async def test_a_tap_on_the_other_teams_turn_shows_the_member_which_team_is_theirs(club, game, label):
    await start(club, game)
    _, (rival, *_) = sides(club)
    await club.click(rival, label)
    own = ("Fox", "Owl")[club.table().find_seat(rival.id)]
    assert f"You vote for **{own} Team**" in text(club.private(rival))
    assert not any(team.ballots for team in club.table().teams)


async def test_the_board_of_teams_offers_back_only_to_a_host_who_plays_alone_and_has_picked(club):
    await start(club, "primary", people=2, teams="host")
    if club.table().find_seat(club.ann.id) not in club.table().prompt.waiting:
        [member], _ = sides(club)
        await club.click(member, "1")
        [move, *_] = [control for control in controls(club.private(member)) if ":move:" in control]
        await club.pick(member, ControlId.parse(move).choice, club.private(member))
    assert list(buttons(club.board()))[-3:] == ["Join", "My team", "More"]
    assert "Back" not in buttons(club.board())
    await club.click(club.ann, "1")
    assert not buttons(club.board())["Back"].get("disabled")


async def test_members_of_one_team_pick_pieces_without_disturbing_each_other_or_the_board(club):
    await start(club, "primary", people=4)
    (first, second), _ = sides(club)
    before = text(club.board()), controls(club.board())
    one, other, *_ = (label for label, button in buttons(club.board()).items() if not button.get("disabled"))
    await club.click(first, one)
    await club.click(second, other)
    assert (text(club.board()), controls(club.board())) == before
    [move, *_] = [control for control in controls(club.private(first)) if ":move:" in control]
    assert move not in controls(club.private(second))
    await club.click(second, one, club.private(second))
    for person in (first, second):
        assert club.table().game.moves == 0
        await club.pick(person, ControlId.parse(move).choice, club.private(person))
    assert club.table().game.last_move.text == ControlId.parse(move).choice


@pytest.mark.parametrize("game", ["make-the-shape", "graduation"])
async def test_a_move_of_several_taps_is_one_vote(club, game):
    await start(club, game, people=4)
    presenter = club.bot.services.presenters[game]
    for _ in range(40):
        table = club.table()
        seat = table.prompt.waiting[0]
        scene = scene_of(table, seat)
        picks = list(presenter.picks(scene, scene.legal[0]))
        if picks:
            break
        text_of_move = legal_texts(table)[seat % len(scene.legal)]
        await club.rig(advance(table.engine, table.game.state, Move(seat, text_of_move, 0)))
    voter, prompt = members(club, seat)[0], table.prompt.number
    await club.click(voter, presenter.secret)
    for pick in picks:
        await club.wait(0.5)
        club.tap(voter, club.private(voter), f"{table.id}:pick:{prompt}:{pick.text}")
        await club.settle()
    if not club.table().team(seat).ballots:
        await club.move(voter, table, legal_texts(table)[0], club.private(voter))
    assert [ballot.text for ballot in club.table().team(seat).ballots] == legal_texts(table)[:1]
    assert club.table().game.moves == table.game.moves
    assert "✅ **1×**" in text(club.private(voter))


async def test_a_latecomer_chooses_a_team_once(club):
    await start(club, people=2)
    await club.click(club.cy, "5")
    chooser = club.private(club.cy)
    owls, foxes = (buttons(chooser)[f"{name} Team · 1"]["custom_id"] for name in ("Owl", "Fox"))
    await club.click(club.cy, "Owl Team · 1", chooser)
    assert "You vote for **Owl Team**: 2 people" in text(chooser)
    await club.resign(club.cy)
    club.tap(club.cy, chooser, foxes)
    await club.settle()
    assert "Nobody changes sides" in club.told(club.cy)
    await club.wait(1)
    club.tap(club.cy, chooser, owls)
    await club.settle()
    assert [len(team.playing) for team in club.table().teams] == [1, 2]


async def test_a_game_of_teams_is_unrated_and_its_members_can_export_and_erase_it(club):
    await start(club, people=3)
    table_id = club.table().id
    await club.resign(club.bob)
    assert "Fox Team** wins" in text(club.board())
    assert "Not rated, since teams played" in text(club.board())
    assert not await club.bot.store.standings.top(club.guild.id, "figure-it", 5)
    await club.slash(club.ann, "my-data")
    panel = club.private(club.ann)
    await club.click(club.ann, "Download it", panel)
    assert json.loads(club.file(club.private(club.ann))[1])["tables"][0]["team"] == "Fox Team"
    await club.pick(club.ann, "ask", panel)
    await club.pick(club.ann, "erase", panel)
    stored = (await club.bot.store.table(table_id)).data
    assert str(club.ann.id) not in stored
    assert str(club.cy.id) in stored
    await club.click(club.cy, "Rematch")
    assert [[one.name for one in team.members] for team in club.table().teams] == [["Cy"], []]


async def test_the_whole_room_plays_a_computer_in_public(club):
    await start(club, people=3, teams="1", opponent="easy")
    team, computer = club.table().players
    assert (len(team.members), computer.level, club.table().place.private) == (3, "easy", False)


async def calls_of_one_move(club, people):
    """Those that count against the bot's limit, and all. Everybody has their view open, and votes."""
    await club.slash(club.ann, "figure-it", teams="2")
    await club.click(club.bob, "Join")
    await club.click(club.ann, "Start")
    [seat], table = club.table().prompt.waiting, club.table()
    voters = [club.guild.add_member(club.env.create_user(f"Guest {number}")) for number in range(people)]
    for voter in voters:
        club.tap(voter, club.board(), f"{table.id}:team:0:{seat}")
    await club.wait(4)
    since = len(club.env.calls)
    for number, voter in enumerate(voters):
        club.tap(voter, club.private(voter), f"{table.id}:move:{table.prompt.number}:{number % 3 + 1}")
        await club.wait(4 / people)
    await club.wait(7)
    assert club.table().game.moves == 1
    calls = club.calls(since)
    await club.slash(club.moderator, "stop")
    return sum("/channels/" in call for call in calls), len(calls)


async def test_counted_calls_do_not_grow_with_a_team_and_the_others_grow_in_step_with_it(club):
    (few_counted, _), (counted, calls) = [await calls_of_one_move(club, people) for people in (3, 15)]
    assert counted == few_counted <= 1
    assert calls <= 6 * 15
