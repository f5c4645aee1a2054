"""How to play Primary."""

from functools import cache

from cogs.screens.presenter import EXAMPLE_PLAYERS, Page
from engines.contract import Setup
from engines.primary.rules import DUTY_MOVES, QUIET_LIMIT, Game, Options, Primary
from engines.sample import sample_view
from render.primary.preview import preview_picture
from render.primary.table import crown_countdown, table_picture
from words import Words


def _has_captured(game: Game) -> bool:
    last = game.position.last
    return bool(last and last.captured and len(last.challenges) == 1)


@cache
def pages(words: Words) -> tuple[Page, ...]:
    engine, players = Primary(), EXAMPLE_PLAYERS[:2]
    start = engine.start(Setup(Options(), 2, "", 0)).position
    opened = sample_view(engine, 2, None, lambda game: game.position.turn == 4).position
    with_most_corners = max(
        opened.pieces_of(opened.mover), key=lambda piece: len({step.corner for step in opened.steps(piece)})
    )
    late = sample_view(engine, 2, None, lambda game: crown_countdown(game.position)).position
    return (
        Page(
            words("Capture your rivals' triangles"),
            table_picture(start, players, words),
            words(
                "Each piece has a symbol at each corner: ● rock, □ paper and ▲ scissors. "
                "The last player on the board wins."
            ),
        ),
        Page(
            words("Turn a piece about a corner"),
            preview_picture(opened, with_most_corners, True, words),
            words(
                "Tap a piece's number. A private preview marks each landing place with a letter: tap one.\n"
                "- On its **rock** it rolls as far as you like, until something is in the way.\n"
                "- On its **paper** it turns two cells, or one if the second is taken.\n"
                "- On its **scissors** it jumps straight across."
            ),
        ),
        Page(
            words("Land next to a rival"),
            table_picture(sample_view(engine, 2, None, _has_captured).position, players, words),
            words(
                "Landing edge to edge is a **challenge**, at the two corners where you touch. Rock beats "
                "scissors, scissors beat paper, paper beats rock.\n"
                "- You win more corners than the rival: you **capture** it.\n"
                "- The rival wins more: your piece **falls**.\n"
                "- One each: both stay."
            ),
        ),
        Page(
            words("The crown ends a stand-off"),
            table_picture(late, players, words),
            words(
                "👑 It goes to whoever gets ahead in pieces, or else in pieces on the six centre cells. "
                "After {limit} moves without a capture, its holder wins. But in the last {duty} of them, "
                "the holder must challenge whenever they can.",
                limit=QUIET_LIMIT,
                duty=DUTY_MOVES[engine.version],
            ),
        ),
    )
