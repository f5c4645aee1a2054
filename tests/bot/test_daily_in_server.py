"""How a server did at the daily puzzle, and the post of it each day."""

from dataclasses import replace

from db.dailies import DailyRow
from tables.model import ServerDay
from tables.puzzles import server_day
from tests.bot.test_daily import DAY, finish, own_table, solve, to_day_of
from tests.support.reading import text


def posts(club):
    return club.saying("🎯 Daily puzzle,")


async def set_post(club, choice):
    await club.slash(club.moderator, "parlour settings")
    await club.choose(club.moderator, club.private(club.moderator), "More settings", "posts")
    await club.pick(club.moderator, f"daily={choice}", club.private(club.moderator))


async def fail(club, person):
    await club.slash(person, "daily")
    table = own_table(club, person)
    moves = map(table.engine.write_action, table.engine.legal_actions(table.game.state, 0))
    await club.move(person, table, next(move for move in moves if move != table.puzzle.goal.line[0]))


def test_times_are_compared_only_among_those_who_solved_it_by_sight():
    tries = [DailyRow(one, 1, "", "figure", True, time) for one, time in enumerate((30, 10, 20, 20))]
    tries += [
        replace(tries[0], user_id=8, time=1, solved=False),
        replace(tries[0], user_id=9, time=2, by_text=True),
    ]
    assert server_day(tries) == ServerDay(tried=6, solved=5, fastest=10, median=20)
    assert [server_day(tries, one.user_id).place for one in tries] == [4, 1, 2, 2, None, None]


async def test_a_result_says_how_this_server_did_and_tomorrows_post_repeats_it(club):
    await to_day_of(club, "make-the-shape")
    await set_post(club, True)
    [post] = posts(club)
    assert "Make the Shape" in text(post)
    await club.click(club.cy, "Today so far", post)
    assert "Nobody in this server" in club.told(club.cy)
    await club.click(club.ann, "Play", post)
    await club.wait(30)
    assert "Solved by 1 of 1 player." in await finish(club, club.ann)
    await fail(club, club.cy)
    assert "ranks #1" in await solve(club, club.bob)
    await club.slash(club.people[3], "daily")  # An unfinished try does not count.
    await club.restart()
    await club.slash(club.ann, "daily")
    assert "Solved by 2 of 3 players.\nYour time ranks #2" in club.told(club.ann)

    await club.slash(club.ann, "daily", club.ann.dm_channel)
    assert "server" not in club.told(club.ann, club.ann.dm_channel)
    other = club.env.create_guild("Other")
    other.add_member(club.bob)
    there = other.create_text_channel("there")
    await club.slash(club.bob, "daily", there)
    assert "Solved by 1 of 1 player." in club.told(club.bob, there)

    await club.jump(DAY + 60)
    tomorrow = posts(club)[-1]
    assert "Solved by 2 of 3 players." in text(tomorrow)
    assert (tomorrow.attachments, [name for name in ("Ann", "Bob", "Cy") if name in text(tomorrow)]) == (
        [],
        [],
    )
    await club.jump(DAY + 3600)
    assert (await club.bot.store.people.export(club.ann.id))["daily_servers"] == []


async def test_one_post_a_day_through_restarts_outages_and_changes_of_mind(club):
    await set_post(club, True)
    await club.restart()
    await set_post(club, False)
    await set_post(club, True)
    assert len(posts(club)) == 1
    await club.restart(down_for=3 * DAY + 3600)
    assert len(posts(club)) == 2
    await club.wait(DAY)
    assert len(posts(club)) == 3
    await set_post(club, False)
    await club.jump(DAY)
    assert len(posts(club)) == 3


async def test_only_a_manager_turns_it_on_and_only_where_the_bot_may_post(club):
    await club.deny(send_messages=True)
    await set_post(club, True)
    assert "Send Messages" in club.told(club.moderator)
    await club.deny()
    await club.slash(club.ann, "help")
    club.tap(club.ann, club.private(club.ann), "0:house:0:daily=True")
    await club.jump(DAY)
    assert posts(club) == []
