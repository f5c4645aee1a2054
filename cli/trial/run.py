"""A trial from the login to its report. It cleans up after a failure and after Ctrl+C too."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from cli.problem import Problem
from cli.trial.channel import find_channel
from cli.trial.report import Finding, Report, Verdict
from cli.trial.steps import Step, Steps
from cli.trial.traffic import Traffic
from cogs.messages import failures

_LONGEST_WAIT_SECONDS = 30
"""For one step. Making a thread can meet a limit of several minutes."""
_FAILED = (*failures.CALL_FAILED, discord.RateLimited)


async def try_channel(
    token: str,
    channel_id: int,
    seconds: Callable[[], float] = time.monotonic,
    connector: aiohttp.BaseConnector | None = None,
) -> None:
    """Prints the report. Raises `Problem` if the channel will not do or a step fails."""
    traffic, report = Traffic(seconds), Report()
    async with discord.Client(
        intents=discord.Intents(guilds=True),
        connector=connector,
        http_trace=traffic.trace,
        max_ratelimit_timeout=_LONGEST_WAIT_SECONDS,
    ) as client:
        try:
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                await client.login(token)
                channel = await find_channel(client, channel_id)
        except _FAILED as error:
            raise Problem(f"Cannot look the channel up: {_explain(error)}.") from None
        await _Trial(Steps(channel), report, seconds).run()
    for finding in traffic.findings():
        report.add(finding)
    if report.counts[Verdict.PROBLEM]:
        raise Problem("The trial stopped early: see the line marked PROBLEM.")
    if differences := report.counts[Verdict.DIFFERS]:
        print(f"Differences from what Parlour assumes: {differences}. Please pass this report to its makers.")
    else:
        print("In all that was tried, Discord did as Parlour assumes.")


class _Trial:
    def __init__(self, steps: Steps, report: Report, seconds: Callable[[], float]) -> None:
        self._steps = steps
        self._report = report
        self._seconds = seconds
        self._is_stopping = False

    async def run(self) -> None:
        """Cancelled, it still ends its step: a post that is cut off could arrive after the clean-up."""
        work = asyncio.create_task(self._take_steps_and_clean_up())
        try:
            await asyncio.shield(work)
        except asyncio.CancelledError:
            self._is_stopping = True
            print("Stopping, and cleaning up first.", flush=True)
            await work
            raise
        finally:
            for left in self._steps.left_behind():
                self._report.add(Finding(Verdict.LEFT, "Not removed", left))

    async def _take_steps_and_clean_up(self) -> None:
        try:
            for name, step in self._steps.in_order().items():
                if self._is_stopping or not await self._take(name, step):
                    break
        finally:
            await self._take("Clean up", self._clean_up, most_seconds=None)

    async def _take(self, name: str, step: Step, most_seconds: int | None = _LONGEST_WAIT_SECONDS) -> bool:
        """Gives whether the trial can go on."""
        began = self._seconds()
        try:
            async with asyncio.timeout(most_seconds):
                difference = await step()
        except _FAILED as error:
            self._report.add(Finding(Verdict.PROBLEM, name, _explain(error)))
            return False
        took = f"{1000 * (self._seconds() - began):.0f} ms"
        verdict, text = (Verdict.DIFFERS, f"{took}; {difference}") if difference else (Verdict.OK, took)
        self._report.add(Finding(verdict, name, text))
        return True

    async def _clean_up(self) -> None:
        for remove in self._steps.removals():
            with suppress(*_FAILED):  # `left_behind` tells of what stays.
                async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                    await remove()


def _explain(error: Exception) -> str:
    """The cause and the next step."""
    if isinstance(error, discord.RateLimited):
        return f"Discord asks for a wait of {error.retry_after:.0f} s; try again after that"
    cause = failures.describe(error)
    if not isinstance(error, discord.HTTPException):
        return f"Discord did not answer ({cause}); check the network, and try again"
    if failures.may_pass(error):
        return f"Discord is busy or down ({cause}); try again in a few minutes"
    if error.code == failures.UPLOADS_LIMITED:
        return "Discord has limited uploads in this server, so its boards will be text; try another server"
    if error.code in (failures.UNKNOWN_MESSAGE, failures.UNKNOWN_CHANNEL):
        return "somebody has deleted the trial's message, thread or channel; try again"
    if error.code in (failures.MISSING_ACCESS, failures.MISSING_PERMISSIONS):
        return f"Discord does not allow it ({cause}); check the bot's permissions there with `/parlour check`"
    return f"Discord refused it ({cause}); try another channel, and pass this report to Parlour's makers"
