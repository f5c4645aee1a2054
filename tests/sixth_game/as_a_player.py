"""Pebbles, as players and hosts meet it. `test_sixth_game.py` runs these where the game is registered."""

from itertools import islice

from bench import render
from bench.chaos.plans import all_plans
from bench.chaos.run import ChaosOptions, run_chaos
from bench.phone.party import open_party
from bench.phone.tours import tour_game
from cli import main
from tests.support.reading import alt, buttons, components, text
from tests.support.stored_games import play_on


def choices(message):
    """The label of each button and of each menu's entries."""
    entries = [entry for part in components(message) for entry in part.get("options", ())]
    return " ".join([*buttons(message), *(entry["label"] for entry in entries)])


async def test_pebbles_is_in_every_list_of_games(club):
    for command in ("play", "rules", "leaderboard", "parlour settings", "help"):
        await club.slash(club.moderator, command)
        shown = club.private(club.moderator)
        assert "pebbles" in f"{choices(shown)} {text(shown)}".lower(), command
    await club.slash(club.ann, "rules", game="pebbles")
    assert "Take the last pebble" in club.told(club.ann)


async def test_pebbles_has_a_lobby_a_rating_and_a_replay(club, tmp_path, capsys):
    await club.start("pebbles")
    while not club.free:
        await club.click(club.mover(), "Take 1")
    assert "wins!" in text(club.board())
    board = club.board()
    await club.click(club.ann, "Replay", board)
    await club.click(club.ann, "Download", club.private(club.ann))
    record = tmp_path / "pebbles.json"
    record.write_bytes(club.file(club.private(club.ann))[1])
    assert main(["replay", str(record)]) == 0
    assert "all by the rules" in capsys.readouterr().out
    assert record.with_suffix(".gif").read_bytes().startswith(b"GIF")
    await club.slash(club.ann, "leaderboard", game="pebbles")
    assert [name in alt(club.messages()[-1]) for name in ("Pebbles", "Ann", "Bob")] == [True] * 3


async def test_pebbles_is_played_at_a_night(club):
    await club.slash(club.ann, "night start", rounds=1)
    [scoreboard] = club.messages()
    for person in club.people[1:4]:
        await club.pick(person, "join=", scoreboard)
    await club.pick(club.bob, "vote=pebbles", scoreboard)
    await club.pick(club.ann, "start=", scoreboard)
    await club.wait(5)
    tables = list(club.bot.services.tables.all)
    assert [table.engine.key for table in tables] == ["pebbles"] * 2
    for table in tables:
        await play_on(club, table.id)
    await club.wait(5)
    assert not club.bot.services.nights.all


async def test_pebbles_is_in_the_chaos_run():
    plans = [plan for plan in all_plans() if plan.game == "pebbles" and plan.people == 2][:1]
    report = await run_chaos(ChaosOptions(games=1, kills=0, seed=0, plans=plans, fault_share=0))
    assert (len(plans), report.breaches, report.counts["games finished"]) == (1, [], 1)


def test_pebbles_is_in_the_render_benchmark():
    kinds = [kind for kind in render.all_kinds().values() if kind.game == "pebbles"]
    pictures = [frame() for kind in kinds for frame in islice(render.frames(kind), 3)]
    assert len(set(pictures)) >= 3


async def test_pebbles_is_in_the_phone_benchmark():
    async with open_party() as party:
        await tour_game(party, "pebbles")
    kinds = {shown.kind.removeprefix("pebbles ") for shown in party.shown}
    assert kinds >= {"lesson", "lobby", "board", "ending", "at a night"}
