"""How a game's result is announced, in messages and in pictures."""

from collections.abc import Sequence

from words.language import Words


def win_headline(winners: Sequence[str], words: Words) -> str:
    if len(winners) == 1:
        return words("{name} wins!", name=winners[0])
    return words("{names} share the win!", names=words.all_of(winners))
