"""The two lines above the picture: what was done to the reader, and what else happened since their turn.

The picture marks each of these moves, and its text tells them in whole sentences.
"""

from collections import Counter
from collections.abc import Iterator

from cogs.games.graduation import names
from cogs.screens.presenter import Scene
from cogs.screens.text import lines, small
from engines.contract import Seat
from engines.graduation.components import Deck
from engines.graduation.news import Played, Stood, Stuck, Traded, TurnNews, Walked
from engines.graduation.view import Exchange, View
from render.graduation import labels, news
from words.punctuation import labelled

_LINES = 2


def recent(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if view.ranks:
        return lines(_ending(scene), news.tie_break(view, words))
    told = [*_done_to_subject(scene)][: None if scene.as_text else 1]
    if view.stage == 2 and not any(turn.events for turn in view.news if _is_in_the_photo(view, turn)):
        told.append(words("🔔 All are here. Photo time!"))
    secret = _secret(scene)
    room = _LINES - len(told) - bool(secret and not told)
    # The picture's text has all the rest in whole sentences, so signs would only be noise.
    summary = _summary(scene, room) if room > 0 and not scene.as_text else []
    # A trade changes the hand behind the reader's back, so it comes before the summary.
    rest = (secret, *summary) if _exchange(view) else (*summary, secret)
    told += filter(None, rest)
    if not view.events and scene.prompt.turn == 0 and not scene.as_text:
        told = [words("Race from 🏠 home to 🏫 school."), words("Stop on 📷 or ⚡️ to get a card.")]
    if len(told) < _LINES and not scene.as_text:
        # Most games are won by the most points, so a spare line says that this one is not.
        told.append(words("The fewest points win."))
    return lines(*(told if scene.as_text else told[:_LINES]), *_open_hands(scene))


def _ending(scene: Scene[View]) -> str:
    view = scene.view
    if view.cheese is not None:
        # Translators: "Cheese!!" is what people say to smile for a photo. It ends the game.
        return scene.words("📸 {name}: **Cheese!!**", name=scene.briefly(view.cheese))
    if len(view.resigned) == len(scene.players) - 1:
        return scene.words("Everybody else has left.")
    return scene.words("Nobody has a green card.")


def _is_in_the_photo(view: View, turn: TurnNews) -> bool:
    played = (event.card for event in turn.events if isinstance(event, Played))
    return any(view.components.cards[card].deck is Deck.GREEN for card in played)


def _done_to_subject(scene: Scene[View]) -> Iterator[str]:
    """What others did to the pawns and cards of the player whom the news is for, the worst first."""
    view, words, seat = scene.view, scene.words, scene.view.subject
    if seat is None:
        return
    others = [(mover, event) for mover, event in view.events if mover != seat]
    moves = [
        (mover, e) for mover, e in others if isinstance(e, Stood) and e.seat == seat and e.origin != e.end
    ]
    movers = [mover for mover, _ in moves]
    if view.lifted and view.lifted.owner == seat != view.mover:
        movers.append(view.mover)
    if movers:
        yield _pawns_moved(scene, seat, movers)
    if hits := [
        (mover, event) for mover, event in others if isinstance(event, Walked) and event.seat == seat
    ]:
        steps, who = sum(walk.origin - walk.end for _, walk in hits), _culprits(scene, [by for by, _ in hits])
        if scene.is_reader(seat):
            # Translators: {n} counts steps. {who} is a name, or one coloured dot a player.
            yield words.plural("💥 {who} sent you {n} back", "💥 {who} sent you {n} back", steps, who=who)
        else:
            # Several dots and a name would not fit the line.
            name = scene.briefly(seat) if len({by for by, _ in hits}) == 1 else names.dot(scene, seat)
            yield words.plural(
                "💥 {who} sent {name} {n} back", "💥 {who} sent {name} {n} back", steps, who=who, name=name
            )
    traders = [mover for mover, event in others if event == Traded(seat)]
    if traders and scene.is_reader(seat):
        yield words("💥 {who} traded with you", who=_culprits(scene, traders))


def _pawns_moved(scene: Scene[View], seat: Seat, movers: list[Seat]) -> str:
    words, who = scene.words, _culprits(scene, movers)
    if scene.is_reader(seat):
        # Translators: {who} is a name, or one coloured dot a player. "You" are the reader's pawns.
        return words("💥 {who} moved you", who=who)
    return words("💥 {who} moved {name}", who=who, name=scene.briefly(seat))


def _culprits(scene: Scene[View], seats: list[Seat]) -> str:
    """A name if there is room for it, or else the players' colours."""
    seats = list(dict.fromkeys(seats))
    if scene.as_text or (len(seats) == 1 and scene.seat is not None):
        return scene.words.all_of(scene.briefly(seat) for seat in seats)
    return "".join(names.dot(scene, seat) for seat in seats)


def _summary(scene: Scene[View], room: int) -> list[str]:
    """A line for each thing that happened if there is room, or else a sum for each player."""
    view = scene.view
    each = [line for turn in view.news for line in _turn(scene, turn)]
    if len(each) <= room:
        return each
    by_others = [line for turn in view.news if turn.mover != view.subject for line in _turn(scene, turn)]
    if 0 < len(by_others) <= room:
        return by_others
    if view.stage == 1:
        return [_steps(scene), each[-1]][:room]
    cards = [
        f"{names.dot(scene, mover)} {labels.card(event.card, scene.words)}"
        for mover, event in view.events
        if isinstance(event, Played) and view.components.cards[event.card].deck is Deck.GREEN
    ]
    if not cards:
        return [_steps(scene)]
    if len(cards) <= 2 * room:
        return [" · ".join(cards[start : start + 2]) for start in range(0, len(cards), 2)]
    players = dict.fromkeys(mover for mover, event in view.events if isinstance(event, Played))
    # Translators: {who} is one coloured dot a player.
    return [scene.words("{who} played cards", who="".join(names.dot(scene, seat) for seat in players))]


def _turn(scene: Scene[View], turn: TurnNews) -> Iterator[str]:
    """Leaves out the card that sent the subject back, which has a line of its own."""
    view, words, name = scene.view, scene.words, _name(scene, turn.mover)
    walks = [event for event in turn.events if isinstance(event, Walked)]
    if own := [names.stretch(view, walk.origin, walk.end) for walk in walks if walk.seat == turn.mover]:
        yield labelled(name, words.listed(own), words)
    for event in turn.events:
        match event:
            case Stuck() if not own:
                # Translators: {name} may be "You". Blocks left the player no move.
                yield words("{name}: blocked", name=name)
            case Walked(seat, origin, end) if seat not in (turn.mover, view.subject):
                who, victim = names.dot(scene, turn.mover), scene.briefly(seat)
                yield words.plural(
                    "{who} sent {name} {n} back",
                    "{who} sent {name} {n} back",
                    origin - end,
                    who=who,
                    name=victim,
                )
            case Stood(_, None, end):
                # Translators: {name} may be "You". {place} is a place in the class photo, such as "#3".
                yield words(
                    "{name}: into the photo, {place}",
                    name=names.dot(scene, turn.mover),
                    place=labels.place(end, words),
                )
            case Played(card) if view.components.cards[card].deck is Deck.GREEN:
                yield labelled(name, labels.card(card, words), words)
    steps = [event for event in turn.events if isinstance(event, Stood)]
    moves = [
        f"{names.dot(scene, step.seat)} {labels.place(step.origin, words)}→{labels.place(step.end, words)}"
        for step in steps
        if step.origin is not None and step.origin != step.end
    ]
    yield from (" · ".join(moves[start : start + 2]) for start in range(0, len(moves), 2))


def _name(scene: Scene[View], seat: Seat) -> str:
    you = scene.words.in_context("in place of a name", "You")
    return names.with_dot(scene, seat, f"**{you}**" if seat == scene.reader_as_mover else scene.briefly(seat))


def _steps(scene: Scene[View]) -> str:
    steps: Counter[Seat] = Counter()
    for _, event in scene.view.events:
        if isinstance(event, Walked):
            steps[event.seat] += event.end - event.origin
    # The subject's own steps would make the line too long, and they know them.
    seats = [seat for seat in steps if seat != scene.view.subject] or list(steps)
    sums = " ".join(f"{names.dot(scene, seat)}{steps[seat]:+}" for seat in seats)
    # Translators: {sums} is how far each player's pawns have come, such as "🔵+7 🟡-2".
    return scene.words("Steps: {sums}", sums=sums) if seats else ""


def _exchange(view: View) -> Exchange | None:
    return next((one for one in reversed(view.exchanges) if one.turn >= view.news[0].turn), None)


def _secret(scene: Scene[View]) -> str:
    """The card that the reader got last. The picture marks all that are new."""
    view, words = scene.view, scene.words
    if exchange := _exchange(view):
        lost, got = labels.card(exchange.given, words), labels.card(exchange.taken, words)
        if scene.is_reader(exchange.partner):
            lost, got = got, lost
        if scene.as_text:
            return words("Your **{lost}** was traded for **{got}**.", lost=lost, got=got)
        # Translators: The reader's card in a trade, and the one that they got for it.
        return words("🤫 {lost} → **{got}**", lost=lost, got=got)
    if not view.drawn:
        return ""
    return words(
        "🤫 New for you: **{cards}**",
        cards=labels.cards(view.drawn if scene.as_text else view.drawn[-1:], words),
    )


def _open_hands(scene: Scene[View]) -> Iterator[str]:
    """Everybody's cards, in a replay."""
    view, words = scene.view, scene.words
    for seat, hand in enumerate(view.hands):
        if hand.cards and view.seat is None and view.chooser is not None:
            cards = labels.cards(hand.cards, words)
            yield small(words("🤫 {name} holds {cards}.", name=scene.named(seat), cards=cards))
