"""The game's part of each message."""

from cogs.graduation import controls, wording
from cogs.screens.face import Draft, Face, Panel, Play, Scene
from cogs.screens.text import counted
from engines.contract import Seat
from engines.graduation.actions import Action
from engines.graduation.components import FIRST_EDITION, SECOND_EDITION, Deck
from engines.graduation.computer import MINDS
from engines.graduation.rules import Graduation
from engines.graduation.view import View
from render.graduation import words
from render.graduation.pictures import cover_picture, table_picture

_RULES = """\
Get your three pawns to the front of the class photo. **The fewest points win.**
### The way to school
- The dice are rolled for you. Move two different pawns, one die each.
- A pawn that lands on 📷 green or ⚡ purple draws you a secret card of that colour.
- Three pawns on a space are a **block**: nobody gets on it or past it, either way.
- After moving you may play one purple card, which sends another player's pawn back.
- A pawn that reaches school takes any free place in the photo.
### The photo
When all are there, each turn you play one green card, on anybody's pawn. **Its owner** picks the place.
- **Back** or **Forward**, one or two rows. In a full row it pushes a pawn back, which may push the next; \
Forward one swaps instead.
- **Switch** two pawns. **Make space**: all pawns around this one move away.
- **Best friend**: it moves next to a pawn of its colour, ousting another if it must.
- **Trade** a green card for a random one. **Pose** does nothing.
Whoever plays their last green card calls **"Cheese!!"** and ends the game. \
A pawn costs 0, 2, 4 or 6 points from the front row to the back, and each card still in hand 0 to 3."""


class GraduationFace(Face[View]):
    engine = Graduation(SECOND_EDITION, version=2)
    older_engines = (Graduation(FIRST_EDITION, version=1),)
    minds = MINDS
    title = words.TITLE
    tagline = "Race to school, then scramble for the front row of the class photo. 2 to 4 players."
    rules = _RULES
    credit = (
        "An unofficial adaptation; the rulebook names no author. Board, card mix, captions and art are ours."
    )
    cover = cover_picture()
    secret = "See cards"
    uses_avatars = True

    def panel(self, scene: Scene[View]) -> Panel:
        picture = table_picture(scene.view, scene.names, scene.extras.avatars)
        return Panel(picture, wording.news(scene), wording.call(scene), controls.offered(scene))

    def pick(self, scene: Scene[View], choice: str) -> Play | Draft:
        return controls.read_pick(choice)

    def name_action(self, scene: Scene[View], action: Action) -> str:
        return controls.instruction(scene, action)

    def standing(self, scene: Scene[View], seat: Seat) -> str:
        view = scene.view
        components, score, hand = view.components, view.score(seat), view.hands[seat].cards or ()
        parts = [f"photo {sum(score.photo)}"]
        for deck, points in ((Deck.GREEN, score.green), (Deck.PURPLE, score.purple)):
            if points:
                parts.append(
                    f"{deck} {sum(points)} ({words.cards(components, components.of_deck(deck, hand))})"
                )
        return f"**{counted(score.total, 'point')}**: {' + '.join(parts)}"
