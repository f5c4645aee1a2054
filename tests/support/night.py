"""What people do and see at a game night. Ann is its host."""

from types import SimpleNamespace

from tests.support.reading import buttons, verbs


def scoreboard(club):
    [message] = [
        m for m in club.messages() if not m.is_ephemeral and verbs(m) & {"night", "replay"} == {"night"}
    ]
    return message


def night(club):
    [only] = club.bot.services.nights.all
    return only


def tables(club):
    return [table for table in club.bot.services.tables.all if table.night]


def room(table):
    return SimpleNamespace(id=table.place.channel_id)


def threads(club):
    return [channel for channel in club.backend.channels.values() if channel.is_thread]


async def gather(club, people, **options):
    await club.slash(club.ann, "night start", **options)
    for person in club.people[1:people]:
        await club.click(person, "Join", scoreboard(club))


async def vote(club, person, game):
    [control] = [
        b["custom_id"] for b in buttons(scoreboard(club)).values() if b["custom_id"].endswith(f"vote={game}")
    ]
    await club.pick(person, control.split(":", 3)[3], scoreboard(club))


async def host(club):
    await club.click(club.ann, "Host", scoreboard(club))
    return club.private(club.ann)


async def pick_game(club, game):
    await club.choose(club.ann, await host(club), "Pick the game, with no vote", game)
    await club.wait(2)


async def end_table(club, table):
    await club.choose(club.ann, await host(club), "End a slow table", table.id)
    await club.wait(2)
