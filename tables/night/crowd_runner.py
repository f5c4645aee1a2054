"""Opens, ends and scores the crowd game of a night's first or last round."""

from contextlib import suppress

from tables import refusals
from tables.clock import SECOND, Clock
from tables.crowd import steps as crowd_steps
from tables.crowd.live_crowds import LiveCrowds
from tables.night import steps
from tables.night.live_nights import LiveNights
from tables.night.model import Night
from tables.server_settings import ServerSettings

_CALL_TIME = 5 * SECOND
"""The guests are called first, so that the crowd's board is the channel's last message."""
_PODIUM_TIME = 10 * SECOND
"""For which the crowd's own podium stays the last message."""


class CrowdRunner:
    def __init__(self, nights: LiveNights, crowds: LiveCrowds, clock: Clock) -> None:
        self._nights = nights
        self._crowds = crowds
        self._clock = clock

    async def check(self, night: Night, settings: ServerSettings) -> int | None:
        """For a night in its crowd round. Gives when to look again, unless a change will tell."""
        try:
            crowd = await self._crowds.find(night.crowds[-1].crowd_id)
        except refusals.CrowdOver:
            return await self._open(night, settings)
        if crowd.live:
            if night.closing:
                await self._crowds.change(crowd.id, crowd_steps.end)
            return None
        if not night.closing and 0 <= self._clock.now() - crowd.saved_at < _PODIUM_TIME:
            return crowd.saved_at + _PODIUM_TIME
        totals = {one.id: one.total for one in crowd.entrants if one.total is not None}
        await self._nights.change(night.id, steps.score_crowd, totals)
        return None

    async def _open(self, night: Night, settings: ServerSettings) -> int | None:
        """A round that cannot be played is left out."""
        assert night.crowd_plan is not None
        now, game = self._clock.now(), night.crowd_plan.game
        if night.paused:
            return None
        if not night.closing and now < night.waiting_since + _CALL_TIME:
            return night.waiting_since + _CALL_TIME
        if not night.closing and night.channel_allowed and settings.games_on([game]):
            crowd_id = night.crowds[-1].crowd_id
            crowd = crowd_steps.create(
                game, night.place, night.language, now, crowd_id=crowd_id, night_id=night.id
            )
            with suppress(refusals.CrowdUnderWay, refusals.TooManyCrowds):
                await self._crowds.open(crowd)
                return None
        await self._nights.change(night.id, steps.score_crowd, {})
        return None
