"""What can happen to a crowd game. Each function takes one and gives the next, or raises a refusal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engines.contract import Refusal, UnreadableAction
from engines.quiz import AnyQuiz
from tables import lobby, refusals
from tables.clock import MINUTE, SECOND
from tables.crowd.model import CARDS, Answer, Crowd, Entrant, Phase
from tables.places import ServerChannel
from tables.players import FORMER_NAME, Person

TIMES = {Phase.WELCOME: 10 * SECOND, Phase.CARD: 13 * SECOND, Phase.RESULT: 4 * SECOND}
MOST_POINTS = 100
LESS_A_SECOND = 5
WRONG_COSTS = 25
MOST_ENTRANTS = 1000
_IDLE_CARDS = 3
_NEVER_SHOWN = 2 * MINUTE


@dataclass
class Tap:
    person: Person
    prompt: int
    choice: str
    at: int
    refusal: Refusal | None = None
    """Set by `answer`, since one refused tap must not undo those that are stored with it."""


def create(
    game: str,
    place: ServerChannel,
    language: str,
    now: int,
    *,
    crowd_id: str | None = None,
    host_id: int | None = None,
    night_id: str | None = None,
) -> Crowd:
    crowd_id = crowd_id or lobby.new_table_id()
    return Crowd(crowd_id, game, place, language, lobby.new_seed(), now, host_id=host_id, night_id=night_id)


def points_for(is_right: bool, second: int) -> int:
    return MOST_POINTS - LESS_A_SECOND * second if is_right else -WRONG_COSTS


def answer(crowd: Crowd, now: int, quiz: AnyQuiz, taps: Iterable[Tap]) -> Crowd:
    """Take taps in their order of arrival. A person's first one enters them."""
    entrants, shown_at = list(crowd.entrants), crowd.shown_at
    positions = {one.id: at for at, one in enumerate(entrants)}
    for tap in taps:
        person, position = tap.person, positions.get(tap.person.id, len(entrants))
        known = entrants[position] if position < len(entrants) else None
        waited = 0 if shown_at is None else max(0, tap.at - shown_at)
        tap.refusal = _refusal(crowd, quiz, tap, waited, known, position)
        if tap.refusal is None:
            shown_at = tap.at if shown_at is None else shown_at  # A tap can overtake Discord's confirmation.
            given = Answer(crowd.card, tap.choice, waited // SECOND)
            total = known.total if known else None
            entrants[position : position + 1] = [
                Entrant(person.id, person.name, person.language, given, total)
            ]
            positions[person.id] = position
    return replace(crowd, entrants=tuple(entrants), shown_at=shown_at)


def _refusal(
    crowd: Crowd, quiz: AnyQuiz, tap: Tap, waited: int, known: Entrant | None, position: int
) -> Refusal | None:
    if tap.choice not in quiz.choices:
        return UnreadableAction()
    if crowd.phase is not Phase.CARD or tap.prompt != crowd.prompt or waited >= TIMES[Phase.CARD]:
        return refusals.CardClosed()
    if known and known.latest and known.latest.card == crowd.card:
        return refusals.AlreadyAnswered()
    return refusals.CrowdFull() if position >= MOST_ENTRANTS else None


def confirm_shown(crowd: Crowd, now: int, prompt: int, shown_at: int) -> Crowd:
    if prompt != crowd.prompt or crowd.shown_at is not None:
        return crowd
    return replace(crowd, shown_at=min(now, max(shown_at, crowd.began_at)))


def deadline(crowd: Crowd) -> int:
    return crowd.began_at + _NEVER_SHOWN if crowd.shown_at is None else crowd.shown_at + TIMES[crowd.phase]


def move_on(crowd: Crowd, now: int, quiz: AnyQuiz) -> Crowd:
    """Do what is due."""
    if now < deadline(crowd):
        return crowd
    if crowd.phase is Phase.CARD and crowd.shown_at is not None:
        return _score(crowd, now, quiz.answer(quiz.card(crowd.seed, crowd.dealt - 1)))
    if crowd.shown_at is None or crowd.card == CARDS or crowd.card - crowd.last_answered >= _IDLE_CARDS:
        return end(crowd, now)
    return replace(_begin(crowd, now, Phase.CARD), card=crowd.card + 1, dealt=crowd.dealt + 1)


def go_on_after_outage(crowd: Crowd, now: int, over_at: int) -> Crowd:
    """The phase begins again. A card is dealt afresh, since some have answered it and others could not."""
    if over_at <= crowd.began_at <= now:  # It lies in the future if the system clock was set back.
        return crowd
    if crowd.phase is not Phase.CARD:
        return _begin(crowd, now, crowd.phase)
    return replace(
        _begin(_without_open_answers(crowd), now, Phase.CARD), dealt=crowd.dealt + 1, after_outage=True
    )


def stop(crowd: Crowd, now: int, user_id: int, moderator: bool) -> Crowd:
    if not moderator and user_id != crowd.host_id:
        raise refusals.CrowdHostOnly
    return end(crowd, now)


def end(crowd: Crowd, now: int) -> Crowd:
    """An open card does not count."""
    return _begin(_without_open_answers(crowd), now, Phase.OVER)


def rename(crowd: Crowd, now: int, person: Person) -> Crowd:
    entrants = (replace(one, name=person.name) if one.id == person.id else one for one in crowd.entrants)
    return replace(crowd, entrants=tuple(entrants))


def without_person(crowd: Crowd, now: int, user_id: int) -> Crowd:
    """Their points stay, so that everybody else's place does."""
    entrants = tuple(
        replace(one, id=0, name=FORMER_NAME, language=crowd.language) if one.id == user_id else one
        for one in crowd.entrants
    )
    return replace(crowd, entrants=entrants, host_id=None if crowd.host_id == user_id else crowd.host_id)


def _begin(crowd: Crowd, now: int, phase: Phase) -> Crowd:
    return replace(crowd, phase=phase, began_at=now, shown_at=None, after_outage=False)


def _score(crowd: Crowd, now: int, right: str) -> Crowd:
    def scored(one: Entrant) -> Entrant:
        if one.latest is None or one.latest.points is not None:
            return one
        points = points_for(one.latest.choice == right, one.latest.second)
        return replace(one, latest=replace(one.latest, points=points), total=(one.total or 0) + points)

    return replace(
        _begin(crowd, now, Phase.RESULT),
        entrants=tuple(map(scored, crowd.entrants)),
        scored=crowd.card,
        last_answered=crowd.card if crowd.answers else crowd.last_answered,
    )


def _without_open_answers(crowd: Crowd) -> Crowd:
    entrants = (
        replace(one, latest=None) if one.latest and one.latest.points is None else one
        for one in crowd.entrants
    )
    return replace(crowd, entrants=tuple(entrants))
