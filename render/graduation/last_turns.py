"""The line at the top of a picture: who did what in the last turns."""

from engines.graduation.components import START, Components, Deck
from engines.graduation.news import Played, Stood, Stuck, TurnNews, Walked
from engines.graduation.view import View
from render.graduation import board, cards, jokes, labels, news
from render.graduation.pupils import PawnOwner
from render.kit import theme
from render.kit.canvas import Canvas
from words import Words

_MOST_TURNS = 3
_BADGE, _SIZE = 36, 28


def paint(canvas: Canvas, y: int, view: View, owners: tuple[PawnOwner, ...], words: Words) -> None:
    turns = [turn for turn in view.news if turn.events]
    if not turns:
        canvas.text(news.opening(words), theme.WIDTH / 2, y, _SIZE, align="centre", width=board.WIDTH)
        return
    if len(turns) > _MOST_TURNS and turns[-1].mover == view.subject:
        turns.pop()  # Players know what they have just done themselves.
    turns = turns[-_MOST_TURNS:]
    width = board.WIDTH // len(turns)
    for place, turn in enumerate(turns):
        left = theme.MARGIN + place * width
        canvas.centre(owners[turn.mover].badge(_BADGE), left + _BADGE / 2, y)
        x, right = left + _BADGE + 6, left + width - 8
        card = next((event.card for event in turn.events if isinstance(event, Played)), None)
        is_purple = card is not None and view.components.cards[card].deck is Deck.PURPLE
        text = _told(view.components, turn, words)
        x += canvas.text(text, x, y, _SIZE, width=right - x - (36 if is_purple else 0))
        if is_purple:
            canvas.centre(cards.back(Deck.PURPLE), x + 22, y)
            x += 38
        if card is not None and len(turns) == 1:
            joke = jokes.joke(card, turn.turn, words)
            canvas.text(joke, right, y, 26, theme.MIST, align="right", width=right - x - 16)


def _told(components: Components, turn: TurnNews, words: Words) -> str:
    """The green card of a turn, or its player's moves. A pawn that arrives ends on its place."""
    arrivals = [event.end for event in turn.events if isinstance(event, Stood)]
    parts: list[str] = []
    for event in turn.events:
        match event:
            case Played(card) if components.cards[card].deck is Deck.GREEN:
                return labels.card(card, words)
            case Played(card) if not parts:
                parts.append(labels.card(card, words))
            case Stuck() if not parts:
                # Translators: Stands after a player's badge, if blocks left them no move.
                parts.append(words("blocked"))
            case Walked(seat, origin, end) if seat == turn.mover:
                signs = {START: "🏠", components.school: "🏫"}  # Their words would not fit.
                start, goal = (signs.get(space, str(space)) for space in (origin, end))
                if end == components.school and arrivals:
                    goal = labels.place(arrivals.pop(0), words)
                parts.append(f"{start}\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}{goal}")
    return words.listed(parts)
