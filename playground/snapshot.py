"""What one person sees, as data for the page. Ids are strings, since JavaScript would round them."""

import struct
from dataclasses import asdict
from typing import Any

from discord import ChannelType

from playground.session import Session
from playground.welcome import Welcome
from simulator.people import Person
from simulator.state import Channel, Message, State

_MESSAGES_SHOWN = 60
_LOADING = 1 << 7
_PNG = b"\x89PNG"


def snapshot(session: Session, person: Person) -> dict[str, Any]:
    state = session.state
    seen = (channel for channel in state.channels.values() if state.can_see(channel, person.id))
    channels = [one for one in seen if one.type != ChannelType.forum.value]  # Only posts hold chat.
    channels.sort(key=lambda one: (_kind(state, one) == "elsewhere", one.parent_id or one.id, one.id))
    return {
        "me": str(person.id),
        "people": [
            {
                "id": str(other.id),
                "name": other.name,
                "moderator": other == session.server.owner,
            }
            for other in session.server.people
        ],
        "roles": [
            {"id": str(role.id), "name": role.name.removeprefix("@")}
            for role in state.guilds[session.server.guild.id].roles.values()
        ],
        "room": len(session.room.people),
        "restarting": session.is_restarting,
        "welcome": _welcome(session.welcome),
        "locale": person.locale,
        "dmsClosed": person.has_closed_dms,
        "channels": [_channel(session, person, channel) for channel in channels],
    }


def _welcome(welcome: Welcome) -> dict[str, Any]:
    return {
        "posters": [
            {
                "title": poster.title,
                "facts": poster.facts,
                "play": asdict(poster.play),
                "more": [asdict(shortcut) for shortcut in poster.more],
            }
            for poster in welcome.posters
        ],
        "shortcuts": [asdict(shortcut) for shortcut in welcome.shortcuts],
        "languages": welcome.languages,
    }


def _channel(session: Session, person: Person, channel: Channel) -> dict[str, Any]:
    messages = [m for m in person.state.messages.get(channel.id, {}).values() if m.visible_to(person.id)]
    return {
        "id": str(channel.id),
        "name": channel.name,
        "kind": _kind(person.state, channel),
        "roomCouldTap": any(map(session.room.could_tap, messages[-_MESSAGES_SHOWN:])),
        "commands": [
            {
                "name": name,
                "description": _described(leaf, person),
                "options": [
                    {**option, "description": _described(option, person)}
                    for option in leaf.get("options") or []
                ],
            }
            for name, (_, leaf) in person.commands(channel.id).items()
        ],
        "messages": [message_data(person, message) for message in messages[-_MESSAGES_SHOWN:]],
    }


def _kind(state: State, channel: Channel) -> str:
    if state.is_between_people(channel) or not state.has_bot(channel.guild_id or 0):
        return "elsewhere"
    return "dm" if channel.guild_id is None else "thread" if channel.is_thread else "channel"


def _described(part: dict[str, Any], person: Person) -> str:
    return str((part.get("description_localizations") or {}).get(person.locale, part["description"]))


def message_data(person: Person, message: Message) -> dict[str, Any]:
    author = person.state.users[message.author_id]
    cause = message.interaction_metadata or {}
    return {
        "id": str(message.id),
        "author": author.name,
        "bot": author.bot,
        "time": message.timestamp,
        "content": message.content,
        "components": message.components,
        "pictureSizes": _picture_sizes(person.state, message),
        "private": message.is_ephemeral,
        "apps": []
        if author.bot or author.id == person.id
        else list(person.user_commands(message.channel_id)),
        "loading": bool(message.flags & _LOADING),
        "pinged": person.id in message.ping_user_ids,
        "command": f"{cause['user']['username']} used /{cause['name']}" if "name" in cause else None,
        "reactions": [
            {"emoji": reaction.emoji, "count": len(reaction.user_ids), "mine": person.id in reaction.user_ids}
            for reaction in message.reactions
        ],
    }


def _picture_sizes(state: State, message: Message) -> dict[str, tuple[int, int]]:
    """Width and height by address, so that the page keeps room for a picture that has not loaded."""
    files = {attachment["url"]: state.cdn.get(attachment["url"]) for attachment in message.attachments}
    return {
        url: struct.unpack_from(">II", data, 16)
        for url, data in files.items()
        if data and data.startswith(_PNG)
    }
