"""The places that a user install reaches."""

from simulator.state import Install

KINDS = ("DM", "group DM", "server without the bot")


async def turn_installs_on(club):
    """Only Ann installs the app."""
    club.backend.allows_user_installs = True
    club.ann.install_app()
    await club.restart()


def chat_of(club, kind):
    if kind == "server without the bot":
        server = club.env.create_guild("Elsewhere", Install.NONE)
        for person in club.people[:3]:
            server.add_member(person)
        return server.create_text_channel("chat")
    return club.env.create_dm(club.people[: 2 if kind == "DM" else 3])


async def go_to(club, kind="group DM"):
    """The club's acts then happen there."""
    await turn_installs_on(club)
    club.channel = chat_of(club, kind)
