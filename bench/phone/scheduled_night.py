"""A scheduled night at its fullest: 100 seats, a full waiting list, and its first round."""

from bench.phone.party import Party
from cogs.screens.ids import Verb
from cogs.screens.night_ids import NightRequest
from cogs.screens.schedule import ScheduleRequest
from simulator.people import Person
from simulator.state import Message
from tables.clock import SECOND
from tables.night.model import MOST_GUESTS
from tables.schedule.model import MOST_WAITING
from tables.schedule.steps import CHECK_IN_BEFORE


async def tour_scheduled_night(party: Party) -> None:
    host, services = party.people[0], party.services
    party.move_to_new_channel()
    party.setting = f"{MOST_GUESTS} seats"
    party.expect("scheduled night")
    await party.slash(
        host, "night schedule", day="tomorrow", time="12:00", zone="UTC", repeat="weekly", minutes="10"
    )
    schedule = services.schedules.claiming(party.channel_id)
    assert schedule is not None
    assert schedule.coming is not None
    coming, people = schedule.coming, [host, *_more_people(party, MOST_GUESTS + MOST_WAITING - 1)]
    sign_up = f"{ScheduleRequest.SIGN_UP}={coming.night_id}"
    await _all_tap(party, people, sign_up)
    await party.tap(host, Verb.SCHEDULE, f"{ScheduleRequest.HOST}=")
    await party.wait((coming.starts_at - CHECK_IN_BEFORE - services.clock.now()) / SECOND + 1)
    await _all_tap(party, people, sign_up)
    await party.tap(people[-1], Verb.SCHEDULE, f"{ScheduleRequest.WHO}=")

    def kind_of(message: Message) -> str | None:
        return "scheduled night" if message.channel_id == party.channel_id else None

    party.kind_of = kind_of
    await party.wait((coming.starts_at - services.clock.now()) / SECOND + 1)
    await party.tap(host, Verb.NIGHT, f"{NightRequest.HOST}=")
    await party.tap(host, Verb.NIGHT, f"{NightRequest.PICK}={next(iter(services.presenters))}")
    await party.wait(5)
    await party.tap(host, Verb.NIGHT, f"{NightRequest.TABLES}=")
    await party.tap(host, Verb.NIGHT, f"{NightRequest.HOST}=")
    await party.tap(host, Verb.NIGHT, f"{NightRequest.ASK_END}=")
    await party.tap(host, Verb.NIGHT, f"{NightRequest.END}=")


def _more_people(party: Party, count: int) -> list[Person]:
    state, names = party.session.state, [person.name for person in party.people]
    users = [
        state.make_user(f"{names[number % len(names)]} {number // len(names) + 2}") for number in range(count)
    ]
    return [party.session.server.guild.add_member(Person(state, user.id)) for user in users]


async def _all_tap(party: Party, people: list[Person], choice: str) -> None:
    """Only what the last is shown is measured."""
    party.kind_of = lambda message: None
    for person in people[:-1]:
        await party.tap(person, Verb.SCHEDULE, choice)
    party.expect("scheduled night")
    await party.tap(people[-1], Verb.SCHEDULE, choice)
