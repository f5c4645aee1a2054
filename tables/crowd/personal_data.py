"""What crowd games hold about one person: to hand over, or to erase."""

from dataclasses import asdict
from typing import Any

from tables.crowd import steps
from tables.crowd.live_crowds import LiveCrowds


async def export(crowds: LiveCrowds, user_id: int) -> list[dict[str, Any]]:
    return [
        {
            "crowd_id": crowd.id,
            "game": crowd.game,
            "guild_id": crowd.place.guild_id,
            "channel_id": crowd.place.channel_id,
            "opened_it": crowd.host_id == user_id,
            **({} if (position := crowd.find(user_id)) is None else asdict(crowd.entrants[position])),
        }
        for crowd in await crowds.storage.naming(user_id)
    ]


async def erase(crowds: LiveCrowds, user_id: int) -> None:
    await crowds.storage.blank_unreadable(user_id)
    for crowd in await crowds.storage.naming(user_id):
        await crowds.amend(crowd, steps.without_person, user_id)
