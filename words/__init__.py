"""What players read, in their language: gettext catalogues, and Babel's plurals, lists and numbers."""

from words.language import ENGLISH, Words, languages, mark, words_for

__all__ = ["ENGLISH", "Words", "languages", "mark", "words_for"]
