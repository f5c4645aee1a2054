"""Every player has a name that can be seen and told from the others, and it follows a change."""

import pytest

from cogs.games.registry import GAMES
from cogs.screens.text import bold_name
from tests.support.club import open_club
from tests.support.night import gather, pick_game, room, scoreboard, tables
from tests.support.reading import alt, menus, text
from tests.support.stored_games import play_on

ALIKE = ["Sam", "S\u0430m\u200b", "Cy"]
"""The second has a Cyrillic letter, and a character of no width."""
TOLD_APART = ["Sam#1", f"{ALIKE[1]}#2"]


def names_both(shown, names=TOLD_APART):
    return all(name in shown or bold_name(name) in shown for name in names)


@pytest.mark.parametrize("game", GAMES)
async def test_two_sams_are_told_apart_in_the_lobby_the_picture_and_the_result(tmp_path, game):
    async with open_club(tmp_path / "data", ALIKE) as club:
        await club.lobby(game)
        assert f"{bold_name(TOLD_APART[1])} <@{club.bob.id}>" in text(club.board())
        assert club.board().ping_user_ids == []
        await club.click(club.bob, "Start")
        assert bold_name("Sam#1") in club.told(club.bob)
        await club.click(club.ann, "Start")
        await club.wait(8)  # Before its first card, Figure has no picture with names.
        assert names_both(alt(club.board()))
        await club.resign(club.bob)
        await club.wait(3)
        assert names_both(text(club.board()))
        assert "Player 1" not in text(club.board())


async def test_two_sams_are_told_apart_in_prompts_replays_leaderboards_and_profiles(tmp_path):
    async with open_club(tmp_path / "data", ALIKE) as club:
        await club.start()
        assert bold_name(TOLD_APART[club.table().prompt.waiting[0]]) in text(club.board())
        await play_on(club, club.table().id, level="easy")
        await club.wait(2)
        await club.click(club.cy, "Replay")
        assert names_both(alt(club.private(club.cy)))
        await club.slash(club.ann, "profile")
        assert names_both(alt(club.private(club.ann)))
        await club.slash(club.cy, "leaderboard")
        assert names_both(alt(club.messages()[-1]), ["#1: rating", "#2: rating"])


async def test_two_sams_are_told_apart_among_the_best_times(tmp_path):
    async with open_club(tmp_path / "data", ["Sam", "Sam", "Cy"]) as club:
        for person in (club.ann, club.bob):
            await club.slash(person, "figure", mode="solo")
            await play_on(club, club.bot.services.tables.all[0].id, level="hard")
        await club.wait(2)
        await club.click(club.bob, "Top ten", club.private(club.bob))
        assert names_both(club.told(club.bob), ["Sam#1", "Sam#2"])


async def test_two_sams_have_the_same_numbers_on_the_scoreboard_and_at_their_table(tmp_path):
    async with open_club(tmp_path / "data", ALIKE) as club:
        await gather(club, 2)
        await pick_game(club, "primary")
        [table] = tables(club)
        assert names_both(text(scoreboard(club)))
        assert names_both(alt(club.board(room(table))))


async def test_long_names_that_differ_only_where_they_are_cut_are_told_apart(tmp_path):
    names = ["Christopher Adams", "Christopher Bells", "Christopher X the Great", "Christopher Y the Great"]
    async with open_club(tmp_path / "data", names) as club:
        await gather(club, 4)
        await pick_game(club, "figure-it")
        [line] = [line for line in text(scoreboard(club)).splitlines() if line.startswith("🎲")]
        assert len(set(line.partition("> ")[2].split(", "))) == 4


async def test_a_person_who_is_named_like_the_computer_is_told_from_it(club):
    await club.slash(club.ann, "primary")
    await club.choose(club.ann, club.board(), "Add computer", "hard")
    computer = club.table().players[1].name
    club.rename(club.bob, computer)
    await club.click(club.bob, "Join")
    assert f"{bold_name(computer + '#1')} (computer, hard)" in text(club.board())
    assert f"{bold_name(computer + '#2')} <@{club.bob.id}>" in text(club.board())
    assert menus(club.board())["Computers"]["options"][0]["label"] == f"Remove {computer}#1"


@pytest.mark.parametrize("blank", ["\u3164", "\u2800\u2800", "\u200b", "\u17b5 \ufe0f"])
async def test_a_nickname_that_cannot_be_seen_gives_way_to_the_username(club, blank):
    club.rename(club.bob, blank)
    await club.lobby()
    assert "2. **Bob**" in text(club.board())


async def test_a_rename_in_mid_game_keeps_one_seat_and_one_rating_under_the_new_name(club):
    await club.start()
    await play_on(club, club.table().id, level="easy")
    await club.wait(2)
    await club.click(club.ann, "Rematch")
    await club.click(club.ann, "Start")
    club.rename(club.bob, "Robert")
    await club.slash(club.bob, "board")
    await club.resign(club.ann)
    await club.wait(2)
    assert "**Robert**" in text(club.board())
    await club.click(club.ann, "Rematch")
    assert [player.name for player in club.table().players] == ["Ann", "Robert"]
    await club.slash(club.cy, "leaderboard")
    ranked = alt(club.messages()[-1]).splitlines()[1:]
    assert sorted(line.split()[1] for line in ranked) == ["Ann:", "Robert:"]


async def test_whoever_is_renamed_and_taps_rematch_has_the_new_name(club):
    await club.start()
    await club.resign(club.ann)
    club.rename(club.bob, "Robert")
    await club.click(club.bob, "Rematch")
    assert "1. **Robert** (host)" in text(club.board())


async def test_a_night_follows_a_rename(club):
    await gather(club, 2)
    club.rename(club.bob, "Robert")
    await club.slash(club.bob, "help")
    await club.wait(2)
    assert alt(scoreboard(club)).endswith("Ann, Robert")


async def test_a_lobby_names_its_new_host(club):
    await club.lobby(players=3)
    assert "new host" not in text(club.board())
    await club.click(club.ann, "Leave")
    assert "**Bob** is the new host." in text(club.board())
