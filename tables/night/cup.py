"""A night as a cup in one game: Swiss rounds at tables of two, then a final."""

from dataclasses import dataclass
from typing import Literal

from engines.chance import Chance
from engines.contract import Ranks
from tables.night import swiss
from tables.night.format import Seating
from tables.night.rounds import Match, Progress, Total

TO_SUIT_THE_FIELD = 0
"""As a night's planned rounds. Any other number is that of the rounds before the final."""
FEWEST_USUAL_ROUNDS = 3


@dataclass(frozen=True)
class Cup:
    game: str
    kind: Literal["cup"] = "cup"

    def swiss_rounds(self, progress: Progress) -> int:
        """The first round's field settles it, so that it stays the same whoever comes or goes."""
        first = progress.rounds[0].matches if progress.rounds else ()
        people = max(2, sum(len(match.guests) for match in first) or len(progress.present))
        leaves_two_unbeaten = (people - 1).bit_length() - 1
        everybody_has_met = people - 1 + people % 2
        return min(
            progress.planned_rounds or max(FEWEST_USUAL_ROUNDS, leaves_two_unbeaten), everybody_has_met
        )

    def final(self, progress: Progress) -> Match | None:
        """Once it has been dealt."""
        return next((one.matches[0] for one in progress.rounds[self.swiss_rounds(progress) :]), None)

    def table(self, progress: Progress) -> list[swiss.Line]:
        """By the Swiss rounds; once the final is over, with its winner and its loser at the top."""
        final = self.final(progress)
        players = sorted({*progress.points, *(final.guests if final else ())})
        lot = progress.rounds[0].matches[0].table_id if progress.rounds else ""  # It is random, and stored.
        lines = swiss.table(players, progress.rounds[: self.swiss_rounds(progress)], lot)
        if final is None or final.points is None:
            return lines
        won = dict(zip(final.guests, final.points or (0, 0), strict=True))

        def order(line: swiss.Line) -> tuple[int, bool]:
            return (
                (-won[line.player], line.player not in progress.present) if line.player in won else (1, False)
            )

        return sorted(lines, key=order)

    def finalists(self, progress: Progress) -> tuple[int, ...]:
        """As things stand."""
        if final := self.final(progress):
            return final.guests
        return tuple(line.player for line in self.table(progress) if line.player in progress.present)[:2]

    def seatings(self, progress: Progress, seats: range, chance: Chance) -> list[Seating]:
        if len(progress.rounds) >= self.swiss_rounds(progress):
            return [Seating(self.finalists(progress))]
        lines = [line for line in self.table(progress) if line.player in progress.present]
        pairs, bye = swiss.pair(lines if progress.rounds else chance.shuffled(lines))
        return [*map(Seating, pairs), *([] if bye is None else [Seating((bye,), (swiss.WIN,))])]

    def points(self, ranks: Ranks) -> tuple[int, ...]:
        is_draw = len(set(ranks)) == 1
        return tuple(swiss.DRAW if is_draw else swiss.WIN * (rank == 1) for rank in ranks)

    def standings(self, progress: Progress) -> list[Total]:
        return [
            Total(line.player, rank, line.points, tuple(one.points if one else None for one in line.results))
            for rank, line in enumerate(self.table(progress), start=1)
        ]

    def is_over(self, progress: Progress) -> bool:
        return self.final(progress) is not None or len(progress.present) < 2
