"""The lines of a trial's report. They hold no token, and no name of a person, server or channel."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    OK = "ok"
    DIFFERS = "DIFFERS"
    """From what we assume."""
    PROBLEM = "PROBLEM"
    LEFT = "LEFT"
    """The trial could not remove it."""


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    subject: str
    text: str


class Report:
    """Prints each finding at once, so that a trial which is cut short still tells what it found."""

    def __init__(self) -> None:
        self.counts: Counter[Verdict] = Counter()

    def add(self, finding: Finding) -> None:
        self.counts[finding.verdict] += 1
        print(f"{finding.verdict:9}{finding.subject}: {finding.text}", flush=True)
