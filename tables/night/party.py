"""The usual format of a night: a vote picks each game, the tables are mixed, and the points add up."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from engines.chance import Chance
from engines.contract import Ranks, rank_by
from tables.night import seating
from tables.night.format import Seating
from tables.night.rounds import Progress, Total

WIN = 100


@dataclass(frozen=True)
class Party:
    kind: Literal["party"] = "party"
    game: ClassVar[None] = None

    def seatings(self, progress: Progress, seats: range, chance: Chance) -> list[Seating]:
        earlier = [match.guests for one in progress.rounds for match in one.matches]
        return [Seating(table) for table in seating.seat(progress.present, seats, earlier, chance)]

    def points(self, ranks: Ranks) -> tuple[int, ...]:
        return points_for(ranks)

    def standings(self, progress: Progress) -> list[Total]:
        """Equal totals share a rank."""
        points = progress.points
        totals = {guest: sum(won or 0 for won in by_round) for guest, by_round in points.items()}
        ranks = rank_by([-total for total in totals.values()])
        lines = [Total(at, rank, totals[at], points[at]) for at, rank in zip(totals, ranks, strict=True)]
        return sorted(lines, key=lambda line: line.rank)

    def is_over(self, progress: Progress) -> bool:
        return len(progress.rounds) >= progress.planned_rounds


def points_for(ranks: Ranks) -> tuple[int, ...]:
    """The share of the table that each seat beat, a tie being half: any size of table gives 50 on average."""

    def beaten(rank: int) -> float:
        return sum(other > rank for other in ranks) + (ranks.count(rank) - 1) / 2

    return tuple(round(WIN * beaten(rank) / (len(ranks) - 1)) for rank in ranks)
