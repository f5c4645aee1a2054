"""How to play Primary."""

from functools import cache

from cogs.screens.presenter import EXAMPLE_PLAYERS, Page
from engines.contract import Setup
from engines.primary.rules import DUTY_MOVES, QUIET_LIMIT, Game, Options, Primary
from engines.sample import sample_view
from render.primary.preview import preview_picture
from render.primary.surround import crown_countdown
from render.primary.table import table_picture
from words import Words


def _has_captured(game: Game) -> bool:
    last = game.position.last
    return bool(last and last.captured and len(last.challenges) == 1)


@cache
def pages(words: Words) -> tuple[Page, ...]:
    engine, players = Primary(), EXAMPLE_PLAYERS[:2]
    start = engine.start(Setup(Options(), 2, "", 0))
    opened = sample_view(engine, 2, None, lambda game: game.position.turn == 4).position
    with_most_corners = max(
        opened.pieces_of(opened.mover), key=lambda piece: len({step.corner for step in opened.steps(piece)})
    )
    late = sample_view(engine, 2, None, lambda game: crown_countdown(game.position))
    return (
        Page(
            words("Take the other pieces"),
            table_picture(start, players, words),
            words(
                "Each piece has a symbol at each corner: ● rock, □ paper and ▲ scissors. "
                "The last player on the board wins."
            ),
        ),
        Page(
            words("Swing on a corner"),
            preview_picture(opened, with_most_corners, players, True, words),
            words(
                "Tap a piece's number, then the letter of where it should go.\n"
                "● It rolls as far as you like.\n"
                "□ It rolls two cells, or one if the second is not free.\n"
                "▲ It jumps straight across."
            ),
        ),
        Page(
            words("Land next to a rival"),
            table_picture(sample_view(engine, 2, None, _has_captured), players, words),
            words(
                "Side to side is a **challenge**: two corners meet, and a gold ring shows each winner.\n"
                "Win more corners, and you **take** the other piece. Win fewer, and yours is **lost**. "
                "One each is a tie: both stay."
            ),
        ),
        Page(
            words("The crown"),
            table_picture(late, players, words),
            words(
                "👑 is for the most pieces, or else the most on the dark centre. It wins after {limit} moves "
                "with no piece taken. In the last {duty}, it must challenge if it can.",
                limit=QUIET_LIMIT,
                duty=DUTY_MOVES[engine.version],
            ),
        ),
    )
