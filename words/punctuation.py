"""Punctuation between translated parts, which Japanese, Chinese and French write in their own ways."""

from words.language import Words


def labelled(label: object, value: object, words: Words) -> str:
    """In English: "label: value"."""
    return words("{setting}: {choice}", setting=label, choice=value)


def ended(text: str, words: Words) -> str:
    """With a full stop."""
    # Translators: Only the full stop at the end of a sentence.
    return words("{text}.", text=text)
