"""The emoji that stand for answers, on buttons, as reactions and in text."""

from engines.figure.components import COUNTS, FIGURES, PASS, Answer

EMOJI: dict[Answer, str] = {
    **dict(zip(FIGURES, ("🔴", "🟡", "🔵", "🟥", "🟨", "🟦", "❤\ufe0f", "💛", "💙"), strict=True)),
    **{number: f"{number}\ufe0f\u20e3" if number < 10 else "🔟" for number in COUNTS},
    PASS: "🤷",
}
