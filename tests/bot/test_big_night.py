"""A scheduled night of 100 from its announcement to its podium, with no host and two restarts."""

from collections import Counter
from itertools import chain

from cogs.client import Parlour
from engines.chance import Chance
from engines.computer import Level
from simulator.rate_limits import Limit
from tables.night.model import Phase
from tests.support.clock import ManualClock
from tests.support.club import open_club
from tests.support.night import night, scoreboard, tables, threads
from tests.support.reading import buttons, text
from tests.support.schedule import announcement, events, meanwhile, pings, schedule, scheduled, until

NAMES = ["Ann", *(f"Guest {number}" for number in range(1, 111))]


async def all_tap(club, people, message, label):
    """Twenty a second."""
    [control] = [one["custom_id"] for name, one in buttons(message).items() if name.startswith(label)]
    taps = []
    for person in people:
        taps.append(club.tap(person, message, control))
        await meanwhile(club, 0.05)
    await meanwhile(club, 2)
    assert all(tap.responded for tap in taps)


async def restart_meanwhile(club, down_for):
    """`Club.restart` would let minutes pass unplayed, until Discord has given the next thread."""
    await club.kill_bot()
    club.env.clock.advance(down_for)
    club.clock = ManualClock(club.env.clock)
    club.bot = Parlour(club.folder, club.clock)
    await club.run(club.connector.start(club.bot))


async def play(club, moves, until):
    """At each table the first seat that is waited for moves as a computer would, up to so many times."""
    people = {person.id: person for person in club.people}
    for _ in range(600):
        if until():
            return
        for table in tables(club):
            board_id = club.bot.services.messages.board_id(table.id)
            made = sum(player.moves for player in table.players)
            if board_id and made < moves and table.people_waited_for and table.awaited_prompt is None:
                seat, engine = table.people_waited_for[0], table.engine
                computer = club.bot.services.presenters[engine.key].computer_players[Level.HARD]
                legal = engine.legal_actions(table.game.state, seat)
                move = engine.write_action(
                    computer(table.view(seat), legal, Chance("night", str(made)), 0.01).action
                )
                control = f"{table.id}:move:{table.prompt.number}:{move}"
                club.hasty(people[table.players[seat].id]).click(table.place.channel_id, board_id, control)
        await meanwhile(club, 3)
    raise AssertionError("The night is stuck.")


async def test_a_scheduled_night_of_100_runs_with_no_host_and_two_restarts(tmp_path):
    async with open_club(tmp_path / "data", NAMES) as club:
        club.env.rate_limits.threads = Limit("new threads", 10, 280)
        everyone, services = club.people[1:], lambda: club.bot.services
        await schedule(club, repeat="weekly", rounds=2, minutes=2)
        start, night_id = scheduled(club).coming.starts_at, scheduled(club).coming.night_id
        await all_tap(club, everyone, announcement(club), "Sign up")
        assert "100 of 100 seats taken · 10 on the waiting list" in text(announcement(club))
        await until(club, -14)
        assert sorted(chain(*pings(club, "about to start"))) == [person.id for person in everyone]
        assert club.messages()[-1] is announcement(club)

        # Five with a seat stay away, and the first five on the waiting list get those seats.
        await all_tap(club, everyone[5:60], announcement(club), "Check in")
        await club.restart(down_for=30)
        await all_tap(club, everyone[60:], announcement(club), "Check in")
        await until(club, 0.2)
        guests = everyone[5:105]
        assert [guest.player.id for guest in night(club).guests] == [person.id for person in guests]
        assert night(club).waiting_since - start < 1000
        assert [len(called) for called in pings(club, "Game night begins")] == [50, 50]

        await all_tap(club, guests, scoreboard(club), "Figure It")
        await play(club, 2, until=lambda: night(club).phase is Phase.VOTING)
        await meanwhile(club, 10)
        await all_tap(club, guests, scoreboard(club), "Make the Shape")
        await play(club, 2, until=lambda: any(match.points for match in night(club).matches))
        assert "Discord is slow to make threads" in text(scoreboard(club))
        await restart_meanwhile(club, down_for=45)
        await play(club, 2, until=lambda: not services().nights.all)
        await club.wait(150)

        ended = await services().nights.find(night_id)
        assert await club.bot.store.database.read("SELECT id FROM nights") == [(night_id,)]
        assert [len(one.points) for one in ended.rounds] == [100, 100]
        stored = await club.bot.store.database.read("SELECT game FROM tables")
        assert Counter(game for (game,) in stored) == {one.game: len(one.matches) for one in ended.rounds}
        assert len({thread.name for thread in threads(club)}) == len(threads(club)) < 50
        podium = scoreboard(club)
        assert "the night!" in text(podium)
        await club.click(guests[-1], "My place", podium)
        assert "of 100" in club.told(guests[-1])
        assert scheduled(club).coming.starts_at == start + 7 * 86_400_000
        assert (len(events(club)), announcement(club).id > podium.id) == (2, True)
