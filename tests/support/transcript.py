"""Writes down what each reader sees of a club, step by step."""

import io
import re
from collections import Counter
from difflib import SequenceMatcher

from discord import ButtonStyle, ComponentType, MessageType
from PIL import Image

LEGEND = """\
Each "==" is a step, and each "--" a message that it changed, named by who reads it.
"(3 same)" stands for lines that the message had before.
A button is [label|style|id], and "off" if it is disabled. An id is written without its table, and with # for
its prompt, where the message's line "ids" gives those.
"""


class Transcript:
    def __init__(self, club):
        self._club = club
        self._lines = [LEGEND.rstrip()]
        self._titles = {}
        self._counts = Counter()
        self._shown = {}
        self.muted = False
        """While this is set, steps are left out. The next one shows all that they changed."""

    def __str__(self):
        return "\n".join(line.rstrip() for line in self._lines) + "\n"

    def messages(self):
        """Every message that there is, for any reader, the oldest first."""
        channels = self._club.backend.messages.values()
        return sorted((message for channel in channels for message in channel.values()), key=lambda m: m.id)

    def step(self, what):
        """Note what was done, and every message that has changed since the step before."""
        if self.muted:
            for message in self.messages():
                self._title(message)
            return
        shown = {self._title(message): self._read(message) for message in self.messages()}
        lines = ["", f"== {what}"]
        for title in sorted(shown.keys() | self._shown.keys()):
            before, after = self._shown.get(title), shown.get(title)
            name = f"-- {title[0]}, message {title[1]}"
            if after is None:
                lines.append(f"{name}: deleted")
            elif before is None:
                lines += [f"{name}: new", *(f"   {line}" for line in after)]
            elif before != after:
                lines += [name, *(f"   {line}" for line in _changes(before, after))]
        self._lines += map(self._name_ids, lines)
        self._shown = shown

    def reader(self, message):
        channel = self._club.backend.get_channel(message.channel_id)
        people = [*self._club.people, self._club.moderator]
        if not channel.guild_id:
            [person] = [one for one in people if one.user.dm_channel.id == channel.id]
            return f"DM of {self.name(person.id)}"
        if message.is_ephemeral:
            [person] = [one for one in people if message.visible_to(one.id)]
            return f"only {self.name(person.id)} in #{channel.name}"
        return f"#{channel.name}"

    def name(self, user_id):
        return self._club.backend.users[user_id].name

    def _title(self, message):
        """Numbered for each reader, since messages to different readers are sent in no fixed order."""
        if message.id not in self._titles:
            reader = self.reader(message)
            if message.type == MessageType.thread_created.value:  # It races the bot's own next post.
                reader += ", from Discord"
            self._counts[reader] += 1
            self._titles[message.id] = reader, self._counts[reader]
        return self._titles[message.id]

    def _name_ids(self, line):
        """Discord's ids depend on the order of calls, so each is written as a name."""
        backend = self._club.backend

        def name(match):
            number = int(match[0])
            for known in (backend.users, backend.channels, backend.guilds):
                if number in known:
                    return f"{{{known[number].name}}}"
            return "{id}"

        return re.sub(r"\b[1-9]\d{17,18}\b", name, line)

    def _read(self, message):
        lines = message.content.splitlines()
        lines += [line for part in message.components for line in self._part(part, message)]
        if message.ping_user_ids:
            lines.append(f"pings: {', '.join(map(self.name, message.ping_user_ids))}")
        if message.reactions:
            lines.append("reactions: " + " ".join(f"{r.emoji}{len(r.user_ids)}" for r in message.reactions))
        return _shorten_ids(lines)

    def _part(self, part, message):
        match ComponentType(part["type"]):
            case ComponentType.container:
                inner = [line for child in part["components"] for line in self._part(child, message)]
                return [f"accent: #{part.get('accent_color') or 0:06x}", *inner]
            case ComponentType.text_display:
                # A countdown's moment moves with every call before it, which would bury a real change.
                return [f"| {line}" for line in re.sub(r"<t:\d+:", "<t:…:", part["content"]).split("\n")]
            case ComponentType.media_gallery:
                width, height = Image.open(io.BytesIO(self._club.png(message))).size
                [item] = part["items"]
                return [f"picture: {width}x{height}", *(f"alt: {x}" for x in item["description"].split("\n"))]
            case ComponentType.file:
                return [f"file: {self._club.file(message)[0]}"]
            case ComponentType.action_row if part["components"][0]["type"] == ComponentType.button.value:
                return [" ".join(map(_button, part["components"]))]
            case ComponentType.action_row:
                [menu] = part["components"]
                off = "|off" * bool(menu.get("disabled"))
                head = f"menu [{menu['placeholder']}|{menu['custom_id']}{off}]"
                return [head, *map(_entry, menu.get("options") or ())]
        raise NotImplementedError(f"A transcript cannot write this component yet: {part}")


def _button(button):
    label = " ".join(filter(None, [(button.get("emoji") or {}).get("name"), button.get("label")]))
    target = button.get("custom_id") or button["url"]
    return f"[{label}|{ButtonStyle(button['style']).name}|{target}{'|off' * bool(button.get('disabled'))}]"


def _entry(entry):
    description = f" ({entry['description']})" if entry.get("description") else ""
    return f"  {'*' if entry.get('default') else '-'} {entry['label']}{description} = {entry['value']}"


def _shorten_ids(lines):
    """Each move changes the prompt in every id. Written once, it leaves the rows of buttons unchanged."""
    ids = re.findall(r"\|([0-9a-f]{12}):[a-z]+:(\d+):", "\n".join(lines))
    if not ids:
        return lines
    table, prompt = max(ids, key=lambda found: int(found[1]))
    lines = [line.replace(f"|{table}:", "|") for line in lines]
    lines = [re.sub(rf"\|(move|pick):{prompt}:", r"|\1:#:", line) for line in lines]
    return [*lines, f"ids: table {table}, prompt {prompt}"]


def _changes(before, after):
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after, False).get_opcodes():
        if kind == "equal":
            yield f"({end - start} same)"
        elif kind == "delete":
            yield from (f"(gone) {line}" for line in before[start:end])
        else:
            yield from after[new_start:new_end]
