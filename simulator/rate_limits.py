"""Discord's rate limits and their headers. docs/discord.md gives each figure's source."""

import math
from dataclasses import dataclass

import discord

from simulator.calls import Answer, Call
from simulator.routes import CALLBACK, MESSAGE, POST_MESSAGE
from simulator.state import State


@dataclass(frozen=True)
class Limit:
    bucket: str
    calls: int
    seconds: float


GLOBAL = Limit("global", 50, 1)
POSTS = Limit("posts", 5, 5)
EDITS = Limit("edits", 5, 5)
DELETIONS = Limit("deletions", 5, 1)
REACTIONS = Limit("reactions", 1, 0.25)
TOKEN = Limit("token", 5, 2)
OLD_EDITS = Limit("edits of old messages", 3, 6)
RENAMES = Limit("renames", 2, 600)
THREADS = Limit("new threads", 50, 300)
IDENTIFIES = Limit("identifies", 1, 5)
_OLD_AFTER_SECONDS = 3600
_BY_ROUTE = {("POST", POST_MESSAGE): POSTS, ("PATCH", MESSAGE): EDITS, ("DELETE", MESSAGE): DELETIONS}
_NEW_THREAD = "/channels/{channel_id}/threads"
_ROUNDING = 1e-6


@dataclass
class _Window:
    """Begins with the first call after the last one has ended."""

    ends: float
    remaining: int


class RateLimits:
    def __init__(self, state: State) -> None:
        self._state = state
        self._windows: dict[tuple[Limit, str], _Window] = {}
        self._windows_kept = 0
        self.enforced = True
        self.threads = THREADS
        """For a server. Discord publishes no count, so a test may set a harsher one."""

    def admit(self, call: Call) -> tuple[Answer | None, dict[str, str]]:
        """Count the call. Gives its 429 if it is one too many, and else the headers for its answer."""
        if not self.enforced or call.route == CALLBACK:
            return None, {}
        now = call.arrived
        if call.counts_against_global_limit and (wait := self.take(GLOBAL, "", now)):
            return too_many(wait, "global"), {}
        limit = _limit_of(call)
        owner = call.args.get("token") or call.args.get("channel_id") or call.args.get("guild_id", "")
        wait = self.take(limit, owner, now)
        window = self._windows[limit, owner]
        headers = limit_headers(limit, window.remaining, window.ends - now)
        headers["X-RateLimit-Reset"] = f"{self._state.clock.now().timestamp() + window.ends - now:.3f}"
        if wait:
            return too_many(wait, "user", headers), {}
        # The headers do not tell of these three, so a client cannot pace itself for them.
        if limit is EDITS and self._is_old(call) and (wait := self.take(OLD_EDITS, owner, now)):
            return too_many(wait, "shared", headers, code=30046), {}
        if _is_rename(call) and (wait := self.take(RENAMES, owner, now)):
            return too_many(wait, "shared", headers), {}
        if (call.method, call.route) == ("POST", _NEW_THREAD):
            channel = self._state.channels.get(int(owner))
            if channel and (wait := self.take(self.threads, str(channel.guild_id), now)):
                return too_many(wait, "shared", headers), {}
        return None, headers

    def take(self, limit: Limit, owner: str, now: float) -> float:
        """Use one of the limit's calls. If none is left, gives the seconds until there is, and else 0."""
        window = self._windows.get((limit, owner))
        if window is None or now >= window.ends - _ROUNDING:
            self._forget_ended(now)
            window = self._windows[limit, owner] = _Window(now + limit.seconds, limit.calls)
        if not window.remaining:
            return window.ends - now
        window.remaining -= 1
        return 0

    def _forget_ended(self, now: float) -> None:
        if len(self._windows) > 2 * self._windows_kept:
            self._windows = {key: window for key, window in self._windows.items() if window.ends > now}
            self._windows_kept = len(self._windows)

    def _is_old(self, call: Call) -> bool:
        age = self._state.clock.now() - discord.utils.snowflake_time(int(call.args["message_id"]))
        return age.total_seconds() > _OLD_AFTER_SECONDS


def _limit_of(call: Call) -> Limit:
    if "token" in call.args:
        return TOKEN
    if "/reactions" in call.route and call.method != "GET":
        return REACTIONS
    # No figure is known for any other route, so only the global limit binds it.
    return _BY_ROUTE.get((call.method, call.route)) or Limit(f"{call.method} {call.route}", 50, 1)


def _is_rename(call: Call) -> bool:
    return (call.method, call.route) == ("PATCH", "/channels/{channel_id}") and "name" in call.json


def limit_headers(limit: Limit, remaining: int, reset_after: float) -> dict[str, str]:
    return {
        "X-RateLimit-Bucket": limit.bucket,
        "X-RateLimit-Limit": str(limit.calls),
        "X-RateLimit-Remaining": str(remaining),
        "X-RateLimit-Reset-After": f"{_rounded_up(reset_after):.3f}",
    }


def too_many(wait: float, scope: str, headers: dict[str, str] | None = None, code: int = 0) -> Answer:
    is_global = scope == "global"
    body = {"message": "You are being rate limited.", "retry_after": _rounded_up(wait), "global": is_global}
    headers = {**(headers or {}), "Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope}
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    return Answer(429, {**body, "code": code} if code else body, headers)


def _rounded_up(seconds: float) -> float:
    return math.ceil((seconds - _ROUNDING) * 1000) / 1000
