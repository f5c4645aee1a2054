"""Finds which sentences stand on controls, and how long each catalogue makes those."""

from cogs.screens import screen
from words import Words


def limited_texts(part):
    """Each label, placeholder and entry's description of a message, with Discord's limit on it."""
    if isinstance(part, list):
        for child in part:
            yield from limited_texts(child)
    elif isinstance(part, dict):
        is_entry = "value" in part
        limits = {
            "label": screen.LONGEST_ENTRY if is_entry else screen.LONGEST_LABEL,
            "placeholder": screen.LONGEST_PLACEHOLDER,
            "description": screen.LONGEST_ENTRY if is_entry else None,
        }
        for key, value in part.items():
            if value and limits.get(key):
                yield value, limits[key]
            else:
                yield from limited_texts(value)


class Worded:
    """Notes how each text was made, so that it can be made again in another language."""

    def __init__(self, monkeypatch):
        self._calls = {}
        for name in ("__call__", "plural", "in_context"):
            monkeypatch.setattr(Words, name, self._noting(getattr(Words, name)))

    def _noting(self, method):
        def noted(words, /, *arguments, **parts):
            text = method(words, *arguments, **parts)
            if text not in parts.values():
                self._calls[text] = method, arguments, parts
            return text

        return noted

    def again(self, text, words):
        if text in self._calls:
            method, arguments, parts = self._calls[text]
            parts = {
                name: self.again(one, words) if isinstance(one, str) else one for name, one in parts.items()
            }
            return method(words, *arguments, **parts)
        # Such as a sentence behind an emoji.
        inside = max((one for one in self._calls if len(one) > 8 and one in text), key=len, default=None)
        return text.replace(inside, self.again(inside, words)) if inside else text

    def too_long(self, limited, languages):
        found = ((self.again(text, words), most) for text, most in limited for words in languages)
        return sorted({text for text, most in found if len(text) > most})
