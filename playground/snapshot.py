"""What one person sees, as data for the page. Ids are strings, since JavaScript would round them."""

from typing import Any

from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel, Message

from playground.person import Person
from playground.world import World

_MESSAGES_SHOWN = 60
_LOADING = 1 << 7


def snapshot(world: World, person: Person) -> dict[str, Any]:
    backend = world.backend
    channels = [
        channel for channel in backend.channels.values() if channel_accessible(backend, channel.id, person.id)
    ]
    channels.sort(key=lambda channel: (channel.parent_id or channel.id, channel.id))
    return {
        "me": str(person.id),
        "people": [
            {
                "id": str(other.id),
                "name": backend.users[other.id].name,
                "moderator": other.id == world.guild.owner_id,
            }
            for other in world.people
        ],
        "dmsClosed": world.dms_closed(person),
        "channels": [_channel(person, channel) for channel in channels],
    }


def _channel(person: Person, channel: Channel) -> dict[str, Any]:
    messages = [m for m in person.backend.messages.get(channel.id, {}).values() if m.visible_to(person.id)]
    return {
        "id": str(channel.id),
        "name": channel.name,
        "kind": "dm" if channel.guild_id is None else "thread" if channel.is_thread else "channel",
        "commands": [
            {"name": name, "description": leaf["description"], "options": leaf.get("options") or []}
            for name, (_, leaf) in person.commands(channel.id).items()
        ],
        "messages": [_message(person, message) for message in messages[-_MESSAGES_SHOWN:]],
    }


def _message(person: Person, message: Message) -> dict[str, Any]:
    author = person.backend.users[message.author_id]
    cause = message.interaction_metadata or {}
    return {
        "id": str(message.id),
        "author": author.name,
        "bot": author.bot,
        "time": message.timestamp,
        "content": message.content,
        "components": message.components,
        "private": message.is_ephemeral,
        "loading": bool(message.flags & _LOADING),
        "pinged": person.id in message.ping_user_ids,
        "command": f"{cause['user']['username']} used /{cause['name']}" if "name" in cause else None,
        "reactions": [
            {"emoji": reaction.emoji, "count": len(reaction.user_ids), "mine": person.id in reaction.user_ids}
            for reaction in message.reactions
        ],
    }
