"""The calls of a trial, held against the round trip and the rate limits that the simulator has."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from statistics import median
from types import SimpleNamespace

import aiohttp

from cli.trial.report import Finding, Verdict
from simulator import rate_limits
from simulator.rate_limits import Limit
from simulator.service import ROUND_TRIP

_LIMITS = (rate_limits.POSTS, rate_limits.EDITS, rate_limits.DELETIONS, rate_limits.REACTIONS)
_WINDOW_TOLERANCE = 0.2
"""A share of the assumed window."""
_SLOW_ROUND_TRIP = 2 * ROUND_TRIP


@dataclass(frozen=True)
class _Exchange:
    limit: Limit | None
    """The one that we assume it to count against."""
    seconds: float
    """Until the answer's headers, so without discord.py's waits for a limit."""
    has_file: bool
    status: int
    headers: Mapping[str, str]


class Traffic:
    def __init__(self, seconds: Callable[[], float]) -> None:
        self._seconds = seconds
        self._exchanges: list[_Exchange] = []
        self.trace = aiohttp.TraceConfig()
        """For the client's `http_trace`."""
        self.trace.on_request_start.append(self._note_start)
        self.trace.on_request_end.append(self._note_end)

    async def _note_start(self, _session: object, context: SimpleNamespace, _call: object) -> None:
        context.began = self._seconds()

    async def _note_end(
        self, _session: object, context: SimpleNamespace, call: aiohttp.TraceRequestEndParams
    ) -> None:
        answer, limit = call.response, _limit_of(call.method, call.url.path)
        has_file = answer.request_info.headers.get("Content-Type", "").startswith("multipart/")
        took = self._seconds() - context.began
        self._exchanges.append(_Exchange(limit, took, has_file, answer.status, answer.headers))

    def findings(self) -> Iterator[Finding]:
        yield self._round_trip()
        for limit in _LIMITS:
            if calls := [one for one in self._exchanges if one.limit is limit and one.status < 300]:
                yield _compared(limit, calls)
        if self._buckets(rate_limits.POSTS) & self._buckets(rate_limits.EDITS):
            yield Finding(Verdict.DIFFERS, "Posts and edits", "they share a limit; we assume one each")
        if len(self._buckets(rate_limits.REACTIONS)) > 1:
            yield Finding(
                Verdict.DIFFERS, "Reactions", "adding and removing have a limit each; we assume one"
            )
        if refused := sum(one.status == 429 for one in self._exchanges):
            text = f"{refused} got 429; we assume none, as long as no running bot shares the limits"
            yield Finding(Verdict.DIFFERS, "Refused calls", text)

    def _round_trip(self) -> Finding:
        times = [one.seconds for one in self._exchanges if not one.has_file]
        text = f"median {1000 * median(times):.0f} ms over {len(times)} calls without a file"
        verdict = Verdict.DIFFERS if median(times) > _SLOW_ROUND_TRIP else Verdict.OK
        return Finding(verdict, "Round trip", f"{text}; we assume {1000 * ROUND_TRIP:.0f} ms")

    def _buckets(self, limit: Limit) -> set[str]:
        names = (one.headers.get("X-RateLimit-Bucket") for one in self._exchanges if one.limit is limit)
        return set(filter(None, names))


def _limit_of(method: str, path: str) -> Limit | None:
    if "/reactions/" in path:
        return rate_limits.REACTIONS
    if path.endswith("/messages"):
        return rate_limits.POSTS if method == "POST" else None
    if "/messages/" in path:
        return {"PATCH": rate_limits.EDITS, "DELETE": rate_limits.DELETIONS}.get(method)
    return None


def _compared(limit: Limit, calls: list[_Exchange]) -> Finding:
    name, assumed = f"Limit on {limit.bucket}", f"{limit.calls} in {limit.seconds:g} s"
    try:
        count = int(calls[0].headers["X-RateLimit-Limit"])
        # No header gives a window's length, but all of it is left at its first call.
        seconds = float(calls[0].headers["X-RateLimit-Reset-After"])
    except (KeyError, ValueError):
        return Finding(Verdict.DIFFERS, name, f"the headers give none; we assume {assumed}")
    told = f"{count} in {round(seconds, 2):g} s"
    if count == limit.calls and abs(seconds - limit.seconds) <= _WINDOW_TOLERANCE * limit.seconds:
        return Finding(Verdict.OK, name, told)
    return Finding(Verdict.DIFFERS, name, f"{told}; we assume {assumed}")
