"""What people do and see at a scheduled night. Ann is its host. The tests begin on Thursday, 1 January."""

from tests.support.reading import text, verbs


async def schedule(club, day="Friday", time="20:00", zone="Berlin", channel=None, **options):
    await club.slash(club.ann, "night schedule", channel, day=day, time=time, zone=zone, **options)


def scheduled(club):
    [only] = club.bot.services.schedules.all
    return only


def announcements(club, channel=None):
    return [one for one in club.messages(channel) if not one.is_ephemeral and "plan" in verbs(one)]


def announcement(club, channel=None):
    [only] = announcements(club, channel)
    return only


def events(club):
    return list(club.backend.guilds[club.guild.id].scheduled_events.values())


def pings(club, words):
    """Whom each post that has said this has pinged: people's and roles' ids."""
    posts = [call for call in club.env.calls if call.method == "POST" and call.path.endswith("/messages")]
    allowed = [
        call.json["allowed_mentions"] for call in posts if call.written and words in text(call.written)
    ]
    return [[int(one) for one in (*each.get("users", ()), *each.get("roles", ()))] for each in allowed]


async def until(club, minutes, start=None):
    """So many minutes after the coming night's start. All but the last quarter of an hour pass at once."""
    target = (start or scheduled(club).coming.starts_at) / 1000 + minutes * 60
    await club.jump(max(0, target - min(15, max(minutes + 15, 0)) * 60 - 1 - club.clock.now() / 1000))
    await club.wait(target - club.clock.now() / 1000)


async def meanwhile(club, seconds):
    """Let just so much time pass, though a call may be waiting out a rate limit."""
    await club.env.clock.run_to(club.env.clock.milliseconds + round(seconds * 1000))


async def everybody(club, people, label, channel=None):
    for person in people:
        await club.click(person, label, announcement(club, channel))
