"""The way of every call: the network, faults, rate limits, Discord's rules, and then its route."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from simulator import rules
from simulator.calls import BY_TOKEN, Answer, Call
from simulator.clock import Clock
from simulator.faults import CALL_FAULTS, Fault, Hold, PlannedError, RandomFaults
from simulator.rate_limits import RateLimits, too_many
from simulator.routes import Routes, find_route
from simulator.state import ApiError, State

log = logging.getLogger(__name__)

_IN_PLAY = (*BY_TOKEN, "/channels", "/users/@me/channels")
"""Only these meet random faults. A failed login ends the bot, which is its supervisor's business."""
_NOT_SIMULATED = 501


@dataclass
class Network:
    clock: Clock
    round_trip: float
    """Seconds. A call takes half of it each way, and an event half of it."""
    faults: RandomFaults


class Api:
    def __init__(self, state: State, network: Network, rate_limits: RateLimits) -> None:
        self._state = state
        self._network = network
        self._rate_limits = rate_limits
        self._routes = Routes(state)
        self.planned_errors: list[PlannedError] = []
        self.holds: list[Hold] = []
        self.listeners: list[Callable[[Call], Awaitable[None]]] = []
        """Told of each call that has been carried out or refused, before the bot is."""
        self.counted_calls = 0
        """Against the global limit."""
        self.rate_limited_calls = 0
        """Answered with 429."""

    async def answer(self, call: Call, is_connected: Callable[[], bool]) -> Answer | None:
        """`None` if the connection breaks."""
        clock, faults = self._network.clock, self._network.faults
        fault = faults.draw(CALL_FAULTS) if call.path.startswith(_IN_PLAY) else None
        await clock.sleep(self._network.round_trip / 2 + (faults.delay() if fault is Fault.SLOW_CALL else 0))
        if fault is Fault.LOST_CALL or (fault is Fault.SLOW_CALL and not is_connected()):
            return None
        for hold in self.holds:
            if not await hold.lets_through(call):
                return None
        call.arrived = clock.seconds()
        find_route(call)
        answer = call.answer = self._meet(fault, call)
        self.counted_calls += call.counts_against_global_limit
        self.rate_limited_calls += answer.status == 429
        for listener in self.listeners:
            await listener(call)
        await clock.sleep(
            self._network.round_trip / 2 + (faults.delay() if fault is Fault.SLOW_ANSWER else 0)
        )
        return None if fault is Fault.LOST_ANSWER else answer

    def _meet(self, fault: Fault | None, call: Call) -> Answer:
        faults = self._network.faults
        if fault is Fault.RATE_LIMITED:
            is_global = call.counts_against_global_limit and faults.chance.random() < 0.1
            return too_many(faults.delay() / 2, "global" if is_global else "shared")
        if fault is Fault.SERVER_ERROR:
            return self._server_error()
        refusal, headers = self._rate_limits.admit(call)
        if refusal:
            return refusal
        answer = self._carry_out_as_planned(call)
        if fault is Fault.LIMIT_USED_UP:
            reset_after = max(faults.delay(), float(headers.get("X-RateLimit-Reset-After", 0)))
            headers |= {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": f"{reset_after:.3f}"}
        if fault is Fault.SERVER_ERROR_AFTER:
            return self._server_error()
        return Answer(answer.status, answer.body, headers | answer.headers)

    def _carry_out_as_planned(self, call: Call) -> Answer:
        planned = next((error for error in self.planned_errors if error.strikes(call)), None)
        if planned is None:
            return self._carry_out(call)
        if planned.after_effect:
            self._carry_out(call)
        return planned.answer

    def _carry_out(self, call: Call) -> Answer:
        try:
            rules.check(self._state, call)
            body = self._routes.carry_out(call)
        except ApiError as error:
            if error.status == _NOT_SIMULATED:
                log.error("%s", error.message)
            return Answer(error.status, error.to_json())
        return Answer(204 if body is None else 200, body)

    def _server_error(self) -> Answer:
        status = self._network.faults.chance.choice((500, 502, 503))
        return Answer(status, {"code": 0, "message": "Server error"})
