"""The heights, for a person or for a program."""

import json
from pathlib import Path

from bench.phone.measure import GOAL, WIDTH, measure


async def print_json(game: str | None, pictures: Path | None) -> None:
    heights = {
        kind: one.height async for part in measure(game, pictures) for kind, one in part.tallest.items()
    }
    print(json.dumps(heights, indent=2))


async def print_table(game: str | None, pictures: Path | None) -> None:
    print(f"{'screen':34}{'px':>5}{'over':>6}  tallest with", flush=True)
    async for part in measure(game, pictures):
        for kind, one in part.tallest.items():
            over = f"+{one.height - GOAL}" if one.height > GOAL else ""
            print(f"{kind:34}{one.height:5}{over:>6}  {one.shown.setting}".rstrip())
        if part.shifts:
            moved, edits, most = sum(map(bool, part.shifts)), len(part.shifts), max(part.shifts)
            print(f"  The first control moved in {moved} of {edits} edits, by up to {most} px.")
        print(flush=True)
    print(f"Goal: each at most {GOAL} px at {WIDTH} px wide, and controls that stay where they are.")
