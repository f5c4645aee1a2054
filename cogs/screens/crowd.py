"""A crowd game's messages: its board, and the private one that tells a player how they are doing."""

from collections import Counter
from dataclasses import replace
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.crowd_presenter import AnyCrowdPresenter
from cogs.screens.ids import Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GOLD, GREEN, GREY, Button, Row, Screen, rows, screen
from cogs.screens.text import bold_name, countdown, heading, lines, name_key, padded, shown_names, small
from render.crowd import LEADERS, Leader, Outcome, Scoring, signed
from render.night import ScoreLine, listed, podium_picture
from render.picture import Picture
from tables.clock import SECOND
from tables.crowd import steps
from tables.crowd.model import CARDS, Crowd, Entrant, Phase
from words import Words, mark, words_for
from words.results import win_headline

MODE = "crowd"
# Translators: a mode of a game, which everybody in the channel plays at once.
MODE_NAME = mark("Crowd")
_SCORING = Scoring(
    steps.points_for(True, 0),
    steps.points_for(True, steps.TIMES[Phase.CARD] // SECOND - 1),
    steps.points_for(False, 0),
)
_WINNERS_NAMED = 3
_ON_THE_PODIUM = 11
"""With the rows under it. All who share one of its three steps are counted there too."""


class CrowdRequest(StrEnum):
    """What a crowd's control asks. Messages already sent hold these values: add to them, never change one."""

    ANSWER = "answer"
    PLACE = "place"
    AGAIN = "again"


def crowd_of(presenter: AnyPresenter) -> AnyCrowdPresenter:
    assert presenter.crowd is not None, "this game has no crowd mode"
    return presenter.crowd


def board_screen(crowd: Crowd, presenter: AnyPresenter) -> Screen:
    """It does not change while a card is open, so a round costs the same however many answer."""
    words = words_for(crowd.language)
    if not crowd.live:
        return _podium_screen(crowd, presenter, words)
    shown = screen(
        *_phase(crowd, crowd_of(presenter), words, as_text=False),
        *_answer_buttons(crowd, crowd_of(presenter), words, as_text=False),
        (_place_button(crowd, words),),
        accent=GOLD if crowd.phase is Phase.CARD else GREEN,
    )
    awaited = crowd.prompt if crowd.shown_at is None else None
    return replace(shown, race=crowd.phase is Phase.CARD, awaited=awaited)


def own_screen(crowd: Crowd, presenter: AnyPresenter, user_id: int, words: Words) -> Screen:
    """Always two lines, since it stands under the board and must not push that about."""
    return screen(padded(_own_lines(crowd, crowd_of(presenter), user_id, words, as_text=False), 2))


def text_screen(crowd: Crowd, presenter: AnyPresenter, user_id: int, words: Words) -> Screen:
    """The whole game, for a reader who may not see. A card comes no sooner than on the board."""
    game = crowd_of(presenter)
    own = _own_lines(crowd, game, user_id, words, as_text=True)
    if not crowd.live:
        return screen(own, *_podium_screen(crowd, presenter, words).content)
    if crowd.phase is Phase.CARD and crowd.shown_at is None:
        return screen(own, words("Get ready…"), (_place_button(crowd, words),))
    buttons = _answer_buttons(crowd, game, words, as_text=True)
    return screen(own, *_phase(crowd, game, words, as_text=True), *buttons)


def card_picture(crowd: Crowd, game: AnyCrowdPresenter, number: int, words: Words) -> Picture:
    """Of the card that is dealt as this one, from 0."""
    return game.card_picture(game.quiz.card(crowd.seed, number), f"{crowd.id} {number}", words)


def _phase(crowd: Crowd, game: AnyCrowdPresenter, words: Words, as_text: bool) -> tuple[str, Picture, str]:
    """The lines above the picture, the picture, and the line under it."""
    ends = countdown(crowd.began_at + steps.TIMES[crowd.phase])
    if crowd.phase is Phase.WELCOME:
        title = words.plural("{n} card for everybody here", "{n} cards for everybody here", CARDS)
        # Translators: one line on a phone, of about 30 letters.
        call = words("**No need to join.** Just tap!")
        # Translators: Discord fills in {when}, as "in 9 seconds". One line on a phone.
        first = words("⏳ First card {when}", when=ends)
        return lines(small(title), call), game.welcome_picture(_SCORING, words), first
    card = game.quiz.card(crowd.seed, crowd.dealt - 1)
    title = words("Card {number} of {cards}", number=crowd.card, cards=CARDS)
    if crowd.phase is Phase.CARD:
        title = words("A new card: I was offline.") if crowd.after_outage else title
        # Translators: Discord fills in {when}, as "in 9 seconds". One line on a phone.
        closes = words("⏳ Closes {when}", when=ends)
        picture = card_picture(crowd, game, crowd.dealt - 1, words)
        return lines(small(title), f"**{game.ask(card, words)}**"), picture, closes
    right, votes = game.quiz.answer(card), Counter(answer.choice for answer in crowd.answers)
    standings = crowd.standings()[:LEADERS]
    names = shown_names([one.name for _, one in standings], words)
    leaders = (
        Leader(place, name, one.total or 0) for (place, one), name in zip(standings, names, strict=True)
    )
    choices = game.quiz.choices
    outcome = Outcome(tuple(votes[choice] for choice in choices), choices.index(right), tuple(leaders))
    answer = words("The right answer was {answer}.", answer=_choice(game, right, words, as_text))
    voted = lines(outcome.votes_line(words), small(name_key(names, words, short=True)))
    return lines(small(title), answer), game.result_picture(card, outcome, words), voted


def _choice(game: AnyCrowdPresenter, choice: str, words: Words, as_text: bool) -> str:
    return game.name(choice, words) if as_text else game.emoji(choice)


def _id(crowd: Crowd, request: CrowdRequest, detail: str = "") -> str:
    return control_id(crowd.id, Verb.CROWD, f"{request}={detail}", crowd.prompt)


def _answer_buttons(crowd: Crowd, game: AnyCrowdPresenter, words: Words, as_text: bool) -> tuple[Row, ...]:
    def button(choice: str) -> Button:
        made = Button("", _id(crowd, CrowdRequest.ANSWER, choice), enabled=crowd.phase is Phase.CARD)
        if as_text:
            name = game.name(choice, words)
            return made._replace(label=words("Answer {answer}", answer=name))
        return made._replace(emoji=game.emoji(choice))

    return rows(map(button, game.quiz.choices))


def _place_button(crowd: Crowd, words: Words) -> Button:
    # Translators: a button that tells a player their rank.
    return Button(words("My place"), _id(crowd, CrowdRequest.PLACE))


def _own_lines(crowd: Crowd, game: AnyCrowdPresenter, user_id: int, words: Words, as_text: bool) -> str:
    if (position := crowd.find(user_id)) is not None:
        one = crowd.entrants[position]
        if told := lines(_latest_line(crowd, game, one, words, as_text), _place_line(crowd, one, words)):
            return told
    if crowd.live:
        return words("Tap an answer while a card is up, and you're in.")
    return words("You have no place in this game.")


def _latest_line(crowd: Crowd, game: AnyCrowdPresenter, entrant: Entrant, words: Words, as_text: bool) -> str:
    latest = entrant.latest
    if latest is None and crowd.after_outage:
        return words("A new card: I was offline.")
    if latest is None or latest.card < crowd.scored or not crowd.live:
        return ""
    answer = _choice(game, latest.choice, words, as_text)
    if latest.points is None:
        # Translators: the player's answer has been taken. One line on a phone.
        return words("Card {number}: you tapped {answer}", number=latest.card, answer=answer)
    points = signed(latest.points)
    if latest.points > 0:
        # Translators: {points} is "+85". One line on a phone.
        return words("✅ {answer} was right: **{points}**", answer=answer, points=points)
    # Translators: {points} is "-25". One line on a phone.
    return words("❌ {answer} was wrong: **{points}**", answer=answer, points=points)


def _place_line(crowd: Crowd, entrant: Entrant, words: Words) -> str:
    if (total := entrant.total) is None:
        return ""
    totals = crowd.totals
    return place_line(1 + sum(other > total for other in totals), len(totals), total, words)


def place_line(place: int, people: int, total: int, words: Words) -> str:
    # Translators: the reader's own rank. One line on a phone.
    return words.plural(
        "**Place {place}** of {people} · {n} point",
        "**Place {place}** of {people} · {n} points",
        total,
        place=place,
        people=people,
    )


def _podium_screen(crowd: Crowd, presenter: AnyPresenter, words: Words) -> Screen:
    again = Button(words("Play again"), _id(crowd, CrowdRequest.AGAIN), ButtonStyle.success)
    buttons = () if crowd.night_id else (again,)
    standings = crowd.standings()
    if not standings:
        return screen(words("The crowd game ended before anybody scored."), buttons, accent=GREY)
    best = [(place, one) for row, (place, one) in enumerate(standings) if row < _ON_THE_PODIUM or place <= 3]
    names = shown_names([one.name for _, one in best], words)
    placed = tuple(
        ScoreLine(place, name, colour, one.total or 0, (one.total,), here=True)
        for colour, ((place, one), name) in enumerate(zip(best, names, strict=True))
    )
    winners = [bold_name(one.name) for one in placed if one.rank == 1]
    if len(winners) > _WINNERS_NAMED:
        headline = words.plural("{n} shares the crown!", "{n} share the crown!", len(winners))
    else:
        headline = win_headline(winners, words)
    cards = words.plural("{n} card", "{n} cards", crowd.scored)
    people = words.plural("{n} player", "{n} players", len(standings))
    return screen(
        heading(f"🏆 {headline}", 2),
        podium_picture(f"{cards} · {people}", placed, words, brand=presenter.title),
        small(name_key([one.name for one in listed(placed)], words, short=True)),
        (_place_button(crowd, words), *buttons),
        accent=GOLD,
    )
