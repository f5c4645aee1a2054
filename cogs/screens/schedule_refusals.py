"""Why a schedule says no, in words."""

from cogs.screens.text import day_and_time
from tables.schedule import refusals
from words import Words, mark

_SENTENCES: dict[type[refusals.ScheduleRefusal], str] = {
    refusals.NoSchedule: mark("No game night is scheduled here. `/night schedule` sets one."),
    refusals.ScheduledAlready: mark(
        "This channel has a scheduled night already. `/night change` changes it, or use another channel."
    ),
    refusals.TooManySchedules: mark("This server has as many scheduled nights as it can. Cancel one first."),
    refusals.HostsTooMany: mark(
        "You host as many scheduled nights as one member can. Cancel one first, or ask a moderator."
    ),
    refusals.OtherNight: mark("That night is past. `/night board` shows the next one."),
    refusals.ListFull: mark("The seats and the waiting list are full. Try again nearer the time."),
    refusals.NotSignedUp: mark("You haven't signed up, so there is nothing to take back."),
    refusals.NotTheHost: mark("That is up to whoever scheduled this night, or a moderator."),
    refusals.FewerSeatsThanNeeded: mark(
        "The night would need more people than it has seats. Lower `fewest`."
    ),
    refusals.TooFarAhead: mark("That is over a year away. Choose an earlier day."),
    refusals.AboutToStart: mark(
        "A scheduled night is about to start here. `/night board` shows its check-in."
    ),
}


def why_not_scheduled(refusal: refusals.ScheduleRefusal, words: Words) -> str:
    match refusal:
        case refusals.InThePast(moment):
            # Translators: {when} is a date with its time.
            return words("{when} is in the past. Choose a later day or time.", when=day_and_time(moment))
        case refusals.AfterNextWeek(moment):
            # Translators: {when} is a date with its time.
            return words(
                "The night after this one is on {when}. Choose an earlier day, or skip a week.",
                when=day_and_time(moment),
            )
    return words(_SENTENCES[type(refusal)])
