"""Whether Make the Shape's points follow how hard each card is to make."""

from collections import Counter

from engines.chance import Chance
from engines.computer import Level
from engines.contract import Setup
from engines.make_the_shape.components import Options
from engines.make_the_shape.computer import PLAYERS
from engines.make_the_shape.rules import MakeTheShape


def turns_until_claimed(games: int) -> dict[str, float]:
    """By points: the turns for which cards lay in play, for each claim of one, between normal players."""
    engine = MakeTheShape()
    in_play: Counter[int] = Counter()
    claims: Counter[int] = Counter()
    for game in range(games):
        state, chance = engine.start(Setup(Options(), 2, f"points {game}", 0)), Chance(str(game), "players")
        while waiting := engine.prompt(state).waiting:
            seat, table = waiting[0], engine.reveal(state)
            in_play.update(card.points for card in (*table.public, *table.secrets) if card)
            advice = PLAYERS[Level.NORMAL](
                engine.view(state, seat), engine.legal_actions(state, seat), chance, 1
            )
            state = engine.apply(state, seat, advice.action, 0)
            last = engine.view(state, None).last
            if last and last.claimed:
                claims[last.claimed.card.points] += 1
    return {f"{points} points": in_play[points] / claims[points] for points in sorted(claims)}
