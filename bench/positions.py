"""Tables in the middle of a game, for benchmarks to start from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cogs.games.registry import GAMES
from cogs.screens.presenter import AnyPresenter
from engines.chance import Chance
from engines.computer import Level
from engines.contract import Cue, GameOptions, Seat, Setup
from tables import lobby, play
from tables.model import AnyTable, Game
from tables.places import Place
from tables.players import Player

PRESENTERS: dict[str, AnyPresenter] = GAMES


def dealt(
    game: str,
    place: Place,
    players: Sequence[Player],
    seed: str,
    now: int = 0,
    options: GameOptions | None = None,
) -> AnyTable:
    engine = PRESENTERS[game].engine
    table = replace(lobby.create(engine, place, players[0], now, options), players=tuple(players))
    state = engine.start(Setup(table.options, len(players), seed, 0))
    return replace(table, game=Game(seed=seed, first=0, state=state, origin=now))


def sensible_move(table: AnyTable, seat: Seat, chance: Chance, effort: float = 0.02) -> str:
    """What a hasty player of middling skill would do, as text."""
    engine = table.engine
    legal = engine.legal_actions(table.started.state, seat)
    advice = PRESENTERS[engine.key].computer_players[Level.NORMAL](table.view(seat), legal, chance, effort)
    return engine.write_action(advice.action)


def played_out(table: AnyTable) -> Iterator[AnyTable]:
    """The table after each step of its game, up to the end."""
    chance, now = Chance(table.started.seed, "benchmark"), table.started.origin
    while table.live:
        if (awaited := play.awaited_prompt(table)) is not None:
            table = play.confirm_shown(table, now, awaited, now)
        elif table.prompt.waiting:
            now += 500 + chance.below(2000)
            seat = table.prompt.waiting[0]
            text = sensible_move(table, seat, chance)
            table = play.act(table, now, table.players[seat].id, table.prompt.number, text)
        else:
            now = table.started.origin + (table.engine.deadline(table.started.state) or 0)
            table = play.give_cue(table, now, Cue.DEADLINE)
        yield table
