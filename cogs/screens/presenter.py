"""What a game adds to the shared messages. A presenter sees views, never a table or a state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from cogs.screens.crowd_presenter import AnyCrowdPresenter
from cogs.screens.ids import Verb, control_id
from cogs.screens.screen import Button, Menu, Row
from cogs.screens.text import bold_name
from engines.computer import Advice, ComputerPlayers
from engines.contract import AnyEngine, GameOptions, IllegalAction, NotYourTurn, Prompt, Refusal, Seat, ViewT
from engines.puzzle import Goal, Puzzle
from engines.review import Reviewer
from render.kit import theme
from render.kit.names import ShownPlayer, reader_as_mover, shortened
from render.picture import Picture
from words import Words

EXAMPLE_PLAYERS = tuple(map(ShownPlayer, ("Robin", "Sam", "Alex", "Kim")))
"""The players in a lesson's pictures."""
_NAME_IN_A_LINE = 11
"""A phone's line holds about 30 characters, and the sentence needs the rest."""


@dataclass(frozen=True)
class Choice:
    """One value of a `Setting`. Its texts are `mark`ed English, which the shared screens translate."""

    label: str
    value: bool | int | str
    description: str | None = None


@dataclass(frozen=True)
class Setting:
    """One field of a game's options, as the lobby offers it."""

    field: str
    title: str
    choices: tuple[Choice, ...]
    needs_bot: bool = False
    """It means nothing in a chat that lacks the bot, and is not offered there."""


@dataclass(frozen=True)
class RefusedReaction:
    seat: Seat
    action_text: str
    too_early: bool
    """It came before the question was open. Otherwise the rules refused it."""


@dataclass(frozen=True)
class QuickForm:
    """A short way to play a long game: one tap in the lobby, and the form that nights play."""

    options: GameOptions
    minutes: int

    @property
    def changes(self) -> dict[str, object]:
        """The options in which it differs from the full game."""
        return self.options.model_dump(exclude_defaults=True)

    def holds_in(self, options: GameOptions) -> bool:
        return all(getattr(options, name) == value for name, value in self.changes.items())


@dataclass(frozen=True)
class Extras:
    """What a message depends on that is not in the store."""

    missing: tuple[str, ...] = ()
    """The English names of the permissions that the bot lacks in the table's channel."""
    draft: str = ""
    """The text of the last `Pick` on this message, while its move is half made."""
    as_text: bool = False
    """Its reader has asked for text in place of pictures."""
    offers_text: bool = False
    """For a board: somebody at its table has asked for that."""
    may_react: bool = True
    avatars: tuple[bytes | None, ...] = ()
    """One image a seat once they have loaded, for a presenter that `uses_avatars`."""
    refused_reactions: tuple[RefusedReaction, ...] = ()
    """Those on the board that changed nothing, oldest first."""
    language: str = ""
    """Of a team's member who reads it."""
    vote: str = ""
    """The text of the action that this member has voted for."""


@dataclass(frozen=True)
class Scene(Generic[ViewT]):
    """All that one viewer's message is made from. `seat` is `None` for the channel."""

    table_id: str
    options: Any
    prompt: Prompt
    view: ViewT
    seat: Seat | None
    legal: tuple[Any, ...]
    """The seat's legal actions; none for the channel."""
    players: tuple[ShownPlayer, ...]
    words: Words
    """The reader's language."""
    extras: Extras
    clock_origin: int
    """Add this to a time on the game's clock to get the time of day."""
    to_beat: int | None
    """In a solo game, the player's best time when it began."""
    live: bool
    """False once the table has ended, also if it was stopped before the game did."""
    paused: bool = False
    computer_seats: tuple[Seat, ...] = ()
    """Those that a computer plays now, also for somebody who is away."""

    @property
    def my_turn(self) -> bool:
        return self.seat in self.prompt.waiting

    @property
    def as_text(self) -> bool:
        """The reader may not see, so each control needs a label that says what it does."""
        return self.extras.as_text

    @property
    def draft(self) -> str:
        return self.extras.draft

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def reader_as_mover(self) -> Seat | None:
        """The reader's seat, for a sentence about a move; `None` if their latest was made for them."""
        return reader_as_mover(self.seat, self.players)

    def is_reader(self, seat: Seat) -> bool:
        """Whether a sentence about this seat says "you". That is a sentence of its own in the catalogues."""
        return seat == self.seat

    def named(self, seat: Seat) -> str:
        """A player's name, for a sentence in a message."""
        return bold_name(self.players[seat].name)

    def briefly(self, seat: Seat) -> str:
        """The same, cut short, for a line that must not wrap."""
        return bold_name(shortened(self.players[seat].name, _NAME_IN_A_LINE))

    def about(self, seat: Seat, to_reader: str, to_others: str, /, **parts: object) -> str:
        """One of two `mark`ed sentences about a seat: the one that says "you", or the one with `{name}`."""
        return self.words(to_reader if self.is_reader(seat) else to_others, name=self.named(seat), **parts)

    def move_id(self, action_text: str) -> str:
        return control_id(self.table_id, Verb.MOVE, action_text, self.prompt.number)

    def pick_id(self, choice: str) -> str:
        """For the control of a `Pick`, or of going back. A menu's value is added to the choice."""
        return control_id(self.table_id, Verb.PICK, choice, self.prompt.number)

    def blank_button(self, place: int) -> Button:
        """Holds a control's place, so that the others stay where they are. `place` keeps the ids apart."""
        return Button("·", self.pick_id(f"blank {place}"), enabled=False)


@dataclass(frozen=True)
class Panel:
    """A game's part of a message. All but the picture and the news shows only while the game runs."""

    picture: Picture
    news: str
    """What happened since the reader's last turn: two lines at most, short enough not to wrap on a phone."""
    ask: str
    """Whose turn it is, and what they can do: one such line."""
    controls: tuple[Row | Menu, ...]
    beside_more: Row = ()
    """Up to two buttons for the last row."""
    page: int | None = None
    """A board or DM whose page changes is posted as a new message."""
    reactions: tuple[str, ...] = ()
    """Emoji to put under the message, as controls; see `GamePresenter.read_reaction`."""
    race: bool = False
    """Whether people are racing to answer the message."""
    without_controls: Picture | None = None
    """The picture for a pause, the end and a replay, if `picture` relies on the controls."""


@dataclass(frozen=True)
class Pick:
    """One tap on the way to an action that takes several."""

    text: str
    """Stands for all the taps so far, so that its control works after a restart. It is never parsed."""
    final: bool = False
    """It plays the action at once, unless it leads to others too."""
    public: bool = False
    """The board may show it. Any other pick on the board goes on in the player's private view."""


@dataclass(frozen=True)
class Play:
    """The pick completes this action."""

    action_text: str


@dataclass(frozen=True)
class Draft:
    """The pick is a step towards a move, and changes only what one message shows."""

    text: str
    private: bool = True
    """Whether a pick on the board goes on in the player's private view, with the board unchanged."""


@dataclass(frozen=True)
class Page:
    """One page of How to play."""

    title: str
    picture: Picture
    text: str


class GamePresenter(ABC, Generic[ViewT]):
    """A game's Discord side. Its constant texts are `mark`ed English, which the shared screens translate."""

    engine: AnyEngine
    """The rules for new tables."""
    older_engines: tuple[AnyEngine, ...] = ()
    """Earlier versions, which stored games keep."""
    computer_players: ComputerPlayers
    title: str
    tagline: str
    minutes: int
    """How long a game takes, roughly."""
    credit: str
    settings: tuple[Setting, ...] = ()
    modes: Setting | None = None
    """The `mode` option of the game's slash command, if it has one. The title is its description."""
    crowd: AnyCrowdPresenter | None = None
    """With one, `modes` gets one more, which a whole channel plays at once."""
    secret: str | None = None
    """The label of the button that shows a player's secrets. A game without any sends no DMs."""
    solo: tuple[GameOptions, ...] = ()
    """The options of its one-player games, which are played in private and skip the lobby."""
    back: str = ""
    """The choice of the control that drops a half-made move."""
    uses_avatars: bool = False
    quick: QuickForm | None = None
    practice: Callable[[str], Puzzle[Any, Any]] | None = None
    """From a seed to the position that How to play ends in."""
    daily: Callable[[str], Puzzle[Any, Any]] | None = None
    """From a seed to a daily puzzle. It runs in another process."""
    reviewer: Reviewer | None = None
    """Rates a finished game's moves. A game without one may have a `summary`."""
    seat_colours: tuple[str, ...] = theme.SEAT_COLOURS
    """As its pictures have them, for a review's chart."""

    @abstractmethod
    def cover(self, words: Words) -> Picture:
        """For the lobby and the list of games."""

    @abstractmethod
    def pages(self, words: Words) -> tuple[Page, ...]:
        """How to play, in four pages at most."""

    @abstractmethod
    def panel(self, scene: Scene[ViewT]) -> Panel:
        """The game's part of one reader's message."""

    @abstractmethod
    def result_line(self, scene: Scene[ViewT], seat: Seat) -> str:
        """A few words for a seat's line in the result."""

    @abstractmethod
    def name_action(self, scene: Scene[ViewT], action: Any) -> str:
        """A legal action as an instruction in plain text, for a hint: "Guess 5"."""

    @abstractmethod
    def why(self, scene: Scene[ViewT], advice: Advice[Any]) -> str:
        """The reason for a hard computer's advice, as one line of a hint."""

    def goal(self, scene: Scene[ViewT], goal: Goal) -> str:
        """What the solver of a practice position or daily puzzle has to do."""
        return ""

    def tip(self, scene: Scene[ViewT], goal: Goal) -> str:
        """For a solver who has missed the goal."""
        return ""

    def show_moves(self, scene: Scene[ViewT], made: Any, better: Any) -> tuple[Picture, str, str]:
        """For a review: the position, and the names of two of its legal actions."""
        panel = self.panel(scene)
        picture = panel.without_controls or panel.picture
        return picture, self.name_action(scene, made), self.name_action(scene, better)

    def why_better(self, scene: Scene[ViewT], made: Any, better: Any) -> str:
        """For a review: a plain sentence on what sets the better action apart, if there is one."""
        return ""

    def summary(self, views: Sequence[ViewT], players: Sequence[ShownPlayer], words: Words) -> Picture | None:
        """The review of a game that has no `reviewer`, from all its public views."""
        return None

    def headline(self, scene: Scene[ViewT]) -> str | None:
        """The result's first line, if "… wins!" will not do."""
        return None

    def why_it_ended(self, scene: Scene[ViewT]) -> str:
        """For a game that the rules ended in another way than by somebody reaching the goal."""
        return ""

    def picks(self, scene: Scene[ViewT], action: Any) -> Iterable[Pick]:
        """Every pick that leads towards a legal action. An action that is a single tap needs none."""
        return ()

    def refuse_pick(self, scene: Scene[ViewT], choice: str) -> Refusal:
        """Why a pick leads to no legal action."""
        return IllegalAction() if scene.my_turn else NotYourTurn()

    def pick(self, scene: Scene[ViewT], choice: str) -> Play | Draft:
        """What a `pick_id` control means for the seat that tapped it. May raise a `Refusal`."""
        if choice == self.back:
            # The board shows the draft of the player whose turn it is, so nobody else may clear it.
            return Draft("", private=not scene.my_turn)
        reached = self._reached(scene, choice)
        if not reached:
            raise self.refuse_pick(scene, choice)
        (action, pick), *others = reached.items()
        if pick.final and not others:
            return Play(self.engine.write_action(action))
        return Draft(choice, private=not (pick.public and scene.my_turn))

    def drafted(self, scene: Scene[ViewT]) -> tuple[Any, ...]:
        """The legal actions that the message's half-made move can still become; none if there is none."""
        return tuple(self._reached(scene, scene.draft)) if scene.draft else ()

    def _reached(self, scene: Scene[ViewT], text: str) -> dict[Any, Pick]:
        return {
            action: pick for action in scene.legal for pick in self.picks(scene, action) if pick.text == text
        }

    def explain(self, scene: Scene[ViewT], refusal: Refusal) -> str | None:
        """The words for a refusal of the game's own."""
        return None

    def wants_reactions(self, options: Any) -> bool:
        return False

    def read_reaction(self, scene: Scene[ViewT], emoji: str) -> str | None:
        """The text of the action that an emoji stands for."""
        return None


AnyPresenter: TypeAlias = GamePresenter[Any]
