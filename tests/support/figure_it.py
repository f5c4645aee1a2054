"""Playing Figure It with a look at the racks."""

from engines.figure_it.components import NUMBERS


def _rack(club, channel):
    state = club.table(channel).game.state
    return state.racks[state.mover]


def right(club, channel=None):
    return str(_rack(club, channel)[0])


def wrong(club, channel=None):
    return str(next(number for number in NUMBERS if number not in _rack(club, channel)))


async def hit(club, channel=None):
    return await club.click(club.mover(channel), right(club, channel), club.board(channel))


async def miss(club, channel=None):
    return await club.click(club.mover(channel), wrong(club, channel), club.board(channel))


async def play_to_win(club, winner):
    while not club.free:
        await (hit if club.mover() is winner else miss)(club)
