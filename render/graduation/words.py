"""A view in sentences, for the picture's heading, its alt text and the message around it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.contract import Seat
from engines.graduation.components import START, Card, Components, Deck, Place, Space
from engines.graduation.news import Event, Played, Report, Stood, Stuck, Traded, Walked
from engines.graduation.photo import pawns
from engines.graduation.view import Phase, View

TITLE = "Graduation Photo Finish"


def title(view: View, names: Sequence[str]) -> str:
    if view.ranks:
        winners = [name for name, rank in zip(names, view.ranks, strict=True) if rank == 1]
        return f"{winners[0]} wins!" if len(winners) == 1 else "A shared win!"
    if view.chooser is None:
        return "School's out"
    if view.phase is Phase.STAND:
        return "Pick a place" if view.chooser == view.seat else f"{names[view.chooser]} picks a place"
    return "Your turn" if view.chooser == view.seat else f"{names[view.chooser]}'s turn"


def latest(view: View) -> Report | None:
    """The last turn in which something happened."""
    return next((report for report in reversed(view.news) if report.events), None)


def headline(view: View, names: Sequence[str]) -> str:
    if view.cheese is not None:
        return f"{names[view.cheese]} called “Cheese!!”"
    if view.ranks:
        walkover = len(view.resigned) == len(names) - 1
        return "Everybody else resigned." if walkover else "Nobody holds a green card, so the photo is taken."
    report = latest(view)
    return sentence(view, report, report.events[-1], names) if report else "Off to school: it's photo day!"


def sentence(view: View, report: Report, event: Event, names: Sequence[str]) -> str:
    components, mover = view.components, names[report.mover]
    match event:
        case Walked(seat, origin, end, blocked, drew):
            way = f"{'went back' if end < origin else 'walked'} from {space(components, origin)}"
            notes = [" (blocked)"] * blocked + [f" and drew {drew}"] * bool(drew)
            return f"{names[seat]} {way} to {space(components, end)}{''.join(notes)}."
        case Stuck(dice):
            return f"{mover} was blocked and lost the {' and the '.join(map(str, dice))}."
        case Played(card, on):
            target = f" on {names[on[0]]}'s pawn at {spot(on[1])}" if on else ""
            return f"{mover} played {components.cards[card].name}{target}."
        case Stood(seat, origin, end):
            if origin == end:
                return f"{names[seat]} stayed at {spot(end)}."
            way = "took" if origin is None else f"went from {spot(origin)} to"
            return f"{names[seat]} {way} {spot(end)} in row {components.row_of(end)}."
        case Traded(partner):
            return f"{mover} traded with {names[partner]}."


def spot(place: Place) -> str:
    """Places are numbered, since letters would be mistaken for the initials on the gowns."""
    return f"#{place + 1}"


def space(components: Components, number: Space) -> str:
    return {START: "home", components.school: "school"}.get(number, str(number))


def cards(components: Components, held: Iterable[Card]) -> str:
    return ", ".join(
        components.cards[card].name + (f" \N{MULTIPLICATION SIGN}{copies}" if copies > 1 else "")
        for card, copies in Counter(held).items()
    )


def describe(view: View, names: Sequence[str]) -> str:
    components = view.components
    scene = "The way to school" if view.stage == 1 and not view.ranks else "The class photo"
    lines = [f"{scene}. {title(view, names).rstrip('!')}."]
    lines += [f"{name}: {'; '.join(_facts(view, seat))}." for seat, name in enumerate(names)]
    if view.lifted:
        lines.append(f"A pawn of {names[view.lifted.owner]} needs a place.")
    if view.dice:
        lines.append(f"Dice: {' and '.join(map(str, view.dice))}.")
    if view.stage == 1 and not view.ranks:
        for deck in Deck:
            spaces = (str(n) for n in range(components.school) if components.deck_at(n) is deck)
            lines.append(f"{deck.title()} spaces: {', '.join(spaces)}.")
    if view.seat is not None:
        lines.append(f"Your cards: {cards(components, view.hand) or 'none'}.")
    return "\n".join(lines)


def _facts(view: View, seat: Seat) -> list[str]:
    components, hand, facts = view.components, view.hands[seat], []
    if view.track[seat]:
        facts.append(f"on {', '.join(space(components, number) for number in view.track[seat])}")
    if placed := pawns(view.photo, seat):
        facts.append(f"at {', '.join(f'{spot(p)} (row {components.row_of(p)})' for p in placed)}")
    if seat in view.resigned:
        return [*facts, "resigned"]
    if not view.ranks:
        return [*facts, f"{hand.green} green, {hand.purple} purple"]
    score = view.score(seat)
    parts = f"photo {sum(score.photo)}, green {sum(score.green)}, purple {sum(score.purple)}"
    return [*facts, f"{parts}, total {score.total}"]
