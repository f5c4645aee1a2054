"""Tables in the middle of a game, for benchmarks to start from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cogs.games.registry import GAMES
from engines.chance import Chance
from engines.computer import Level
from engines.contract import Cue, GameOptions, Seat, Setup
from tables import lobby, play
from tables.model import AnyTable, Game
from tables.places import Place
from tables.players import Player


def dealt(
    game: str,
    place: Place,
    players: Sequence[Player],
    seed: str,
    now: int = 0,
    options: GameOptions | None = None,
) -> AnyTable:
    engine = GAMES[game].engine
    table = replace(lobby.create(engine, place, players[0], now, options), players=tuple(players))
    state = engine.start(Setup(table.options, len(players), seed, 0))
    return replace(table, game=Game(seed=seed, first=0, state=state, origin=now))


def modes(game: str) -> dict[str | None, GameOptions]:
    """The options of each mode that two or more can play, by its value in the slash command."""
    presenter = GAMES[game]
    engine = presenter.engine
    values = [str(one.value) for one in presenter.modes.choices] if presenter.modes else []
    found: dict[str | None, GameOptions] = {
        value: engine.options_type.model_validate({"mode": value}) for value in values
    }
    found = found or {None: engine.options_type()}
    return {value: options for value, options in found.items() if engine.seat_counts(options)[-1] > 1}


def seats_near(game: str, options: GameOptions, wanted: int) -> int:
    return min(GAMES[game].engine.seat_counts(options), key=lambda count: abs(count - wanted))


def smallest_table(game: str) -> tuple[GameOptions, int]:
    """The mode that holds the fewest people, and how many it needs. Of Figure that is the Duel."""
    options = min(modes(game).values(), key=lambda options: GAMES[game].engine.seat_counts(options)[-1])
    return options, seats_near(game, options, 2)


def sensible_move(table: AnyTable, seat: Seat, chance: Chance, effort: float = 0.02) -> str:
    """What a quick player of middling skill would do, as text."""
    engine = table.engine
    legal = engine.legal_actions(table.started.state, seat)
    advice = GAMES[engine.key].computer_players[Level.NORMAL](table.view(seat), legal, chance, effort)
    return engine.write_action(advice.action)


def played_out(table: AnyTable) -> Iterator[AnyTable]:
    """The table after each step of its game, up to the end."""
    chance, now = Chance(table.started.seed, "benchmark"), table.started.origin
    while table.live:
        if (awaited := table.awaited_prompt) is not None:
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
