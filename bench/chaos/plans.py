"""What a chaos run plays, and who plays each plan."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from bench.chaos.busy_channel import BusyChannel
from bench.chaos.guests import Guests
from bench.chaos.locking_out import KEPT_OUT, LockingOut
from bench.chaos.players import Plan, Players
from bench.chaos.role_limits import RoleLimits
from bench.chaos.room import Room
from bench.chaos.scheduled_guests import ScheduledGuests
from bench.chaos.team_players import TeamPlayers
from bench.chaos.troll import Troll
from bench.chaos.voting_out import VotingOut
from bench.positions import modes, seats_near, smallest_table
from cogs.games.registry import GAMES
from cogs.screens import crowd
from engines.computer import Level
from simulator.people import Person
from simulator.service import SimulatedDiscord
from simulator.state import Install

_GUESTS = 3
_IN_TEAMS = 6
_CROWD = 12

Group: TypeAlias = Players | Troll | Guests | BusyChannel | Room


def all_plans() -> list[Plan]:
    """Each game at its smallest table first, then a night, games by reactions, busy channels and the rest."""
    smallest, nights, by_reactions, larger, with_computer = [], list[Plan](), list[Plan](), list[Plan](), []
    for game, presenter in GAMES.items():
        first, seats = smallest_table(game)
        nights.append(Plan(game, _GUESTS, at_night=True, scheduled=len(nights) == 1))
        for mode, options in modes(game).items():
            typed = {"mode": mode} if mode else {}
            plan = Plan(game, seats_near(game, options, 3), typed)
            (by_reactions if presenter.wants_reactions(options) else larger).append(plan)
            if options == first:
                smallest.append(Plan(game, seats, typed, quick=presenter.quick is not None))
                with_computer.append(Plan(game, 1, {**typed, "opponent": Level.EASY}))
    busy = [replace(plan, people=2 * plan.people, tables=2) for plan in (smallest[-1], smallest[0])]
    busy[1] = replace(busy[1], threads=False)
    installed = [replace(plan, by_install=True) for plan in (smallest[1], larger[-1], *by_reactions[:1])]
    in_teams = [Plan(game, _IN_TEAMS, {"teams": "2"}) for game in ("figure-it", "primary")]
    voting_out = Plan("figure-it", 3, votes_out=True)
    challenge = Plan(smallest[1].game, 2, by_challenge=True)
    return [
        *smallest,
        nights[0],
        *by_reactions,
        *busy,
        challenge,
        *in_teams,
        voting_out,
        Plan(smallest[1].game, _GUESTS + KEPT_OUT, at_night=True, locks_out=True),
        Plan(smallest[1].game, _GUESTS + KEPT_OUT, at_night=True, by_roles=True),
        Plan("primary", _GUESTS, at_night=True, is_cup=True),
        *(Plan(game, _CROWD, {"mode": crowd.MODE}) for game, presenter in GAMES.items() if presenter.crowd),
        Plan(smallest[1].game, 2, moderated=True),
        *installed,
        *larger,
        *with_computer,
        *nights[1:],
    ]


def without_the_bot(discord: SimulatedDiscord, people: Sequence[Person]) -> int:
    """A DM for two people, and for more a channel of a server that lacks the app."""
    for person in people:
        person.install_app()
    if len(people) == 2:
        return discord.create_dm(people).id
    server = discord.create_guild("Elsewhere", Install.NONE)
    for person in people:
        server.add_member(person)
    return server.create_text_channel("chat").id


def group_for(plan: Plan) -> type[Group]:
    if plan.typed.get("mode") == crowd.MODE:
        return Room
    if "teams" in plan.typed:
        return TeamPlayers
    if plan.votes_out:
        return VotingOut
    if plan.locks_out:
        return LockingOut
    if plan.by_roles:
        return RoleLimits
    if plan.moderated:
        return Troll
    if plan.scheduled:
        return ScheduledGuests
    return Guests if plan.at_night else BusyChannel if plan.tables > 1 else Players
