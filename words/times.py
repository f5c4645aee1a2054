"""Lengths of time, as players read them."""

from words.language import Words


def stopwatch(time: int, words: Words, places: int = 2) -> str:
    """Milliseconds as seconds with decimals. In English: "2.40 s"."""
    # Translators: a time on a stopwatch. "s" is short for seconds.
    return words("{seconds} s", seconds=words.decimal(time / 1000, places))
