"""Anybody taps anything, with waits, commands, deletions and restarts in between.

`PARLOUR_TEST_MONKEYS` sets how many seeds each game gets.
"""

import os
import random

import pytest

from cogs.games.registry import GAMES
from tables import thinking, timers
from tests.support.reading import controls, menus

RUNS = int(os.environ.get("PARLOUR_TEST_MONKEYS", "1"))
STEPS = 100
OPENINGS = [
    pytest.param(key, mode, id=f"{key}-{mode}" if mode else key)
    for key, presenter in GAMES.items()
    for mode in ([str(choice.value) for choice in presenter.modes.choices] if presenter.modes else [None])
]
ENDS = (":order:0:stop", ":order:0:resign", ":leave:", ":vote:")


def visible(club, person):
    found = [m for m in club.messages() if not m.is_ephemeral or m.visible_to(person.id)]
    return [m for m in found[-6:] + club.boards()[-1:] * 3 + club.dms(person)[-1:] if controls(m) or menus(m)]


def tap(club, rng, person):
    if not (messages := visible(club, person)):
        return
    message, hand = rng.choice(messages), club.hasty(person)
    options = [(i, None) for i, b in controls(message).items() if not b.get("disabled")]
    options += [(m["custom_id"], [rng.choice(m["options"])["value"]]) for m in menus(message).values()]
    if options:
        control, values = rng.choice(options)
        if not any(end in control for end in ENDS) or rng.random() < 0.3:
            hand.click(message.channel_id, message.id, control, *([values] if values else []))


async def open_table(club, rng, game, mode):
    """A mode is played alone or against a computer. Other games have a lobby, with options at random."""
    presenter = GAMES[game]
    options = presenter.engine.options_type.model_validate({"mode": mode} if mode else {})
    most = presenter.engine.seat_counts(options)[-1]
    if options != presenter.engine.options_type():
        await club.slash(club.ann, game, mode=mode, **({"opponent": "easy"} if most > 1 else {}))
    else:
        settings = [setting for setting in presenter.settings if setting.field != "mode"]
        chosen = {one.field: rng.choice(one.choices).value for one in settings if rng.random() < 0.5}
        await club.start(game, min(most, 3), **chosen)


async def step(club, rng, game, mode):
    people = [*club.people[:3], club.moderator]
    person, roll = rng.choices(people, (5, 4, 2, 1))[0], rng.random()
    if club.free and roll < 0.5:
        await open_table(club, rng, game, mode)
    elif roll < 0.62:
        for _ in range(rng.choice((1, 1, 2, 3))):
            tap(club, rng, rng.choice([person, *people[:2]]))
    elif roll < 0.72:
        if club.boards() and club.board().reactions:
            club.hasty(person).react(club.channel.id, club.board().id, rng.choice("🔴🟡🔵🟥🟨🟦💛💙🤷"))
    elif roll < 0.88:
        await club.wait(rng.choice((1, 3, 3, 7, 25, 95)))
    elif roll < 0.94:
        await club.slash(
            person, rng.choices(("board", "pause", "resume", "resign", "stop"), (4, 2, 5, 1, 1))[0]
        )
    elif roll < 0.96:
        await club.restart(rng.choice((0, 30, 1000)))
    elif roll < 0.98:
        if club.boards():
            club.backend.delete_message(club.channel.id, club.board().id)
    else:
        await club.deny(**rng.choice([{}, {}, {"attach_files": True}, {"add_reactions": True}]))
    await club.env.settle()


@pytest.mark.parametrize(("game", "mode"), OPENINGS)
@pytest.mark.parametrize("seed", range(RUNS))
async def test_no_table_gets_stuck_and_no_board_stale(club, monkeypatch, caplog, seed, game, mode):
    monkeypatch.setattr(thinking, "_AIMED_CPU_SECONDS", 0.01)
    rng, services = random.Random(f"{seed}{game}{mode}"), lambda: club.bot.services
    for number in range(STEPS):
        await step(club, rng, game, mode)
        for table in services().tables.all:
            assert timers.next_alarm(table) or table.id in services().computers._pending, f"stuck at {number}"
            messages = services().messages.of_table(table.id)
            if not table.place.private:
                assert messages.board.up_to_date or messages.board._delay, f"stale board at {number}"
                assert messages.board.transport.message_id in [m.id for m in club.messages()], (
                    f"no board at {number}"
                )
        assert all(messages.table.live for messages in services().messages.tables.values()), (
            f"messages left at {number}"
        )
    # Two taps at once may meet a private view that the first has replaced.
    assert [r.message for r in caplog.records if r.levelname == "WARNING" and "10008" not in r.message] == []
