"""What schedules hold about one person: to hand over, or to erase."""

from typing import Any

from tables.schedule import steps
from tables.schedule.live_schedules import LiveSchedules
from tables.schedule.model import Schedule


async def export(schedules: LiveSchedules, user_id: int) -> list[dict[str, Any]]:
    def described(schedule: Schedule) -> dict[str, Any]:
        coming, is_host = schedule.coming, schedule.host_id == user_id
        at = coming.find(user_id) if coming else None
        entry: dict[str, Any] = {
            "guild_id": schedule.place.guild_id,
            "channel_id": schedule.place.channel_id,
            "is_host": is_host,
            "time_zone": schedule.zone if is_host else None,
            "access": schedule.access.about(user_id),
        }
        if coming and at is not None:
            person = coming.sign_ups[at].person
            entry["sign_up"] = {
                "starts_at": coming.starts_at,
                "place": at + 1,
                "is_checked_in": coming.sign_ups[at].checked_in,
                "name": person.name,
                "avatar_url": person.avatar_url,
                "language": person.language,
            }
        return entry

    return [described(one) for one in await schedules.storage.naming(user_id) if one.names(user_id)]


async def erase(schedules: LiveSchedules, user_id: int) -> None:
    await schedules.storage.blank_unreadable(user_id)
    for schedule in await schedules.storage.naming(user_id):
        await schedules.amend(schedule, steps.without_person, user_id)
