"""A table as an immutable value. These fields are the stored format: add with a default, never rename."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Generic, TypeAlias

from pydantic import BeforeValidator, Field, InstanceOf

from db.standings import StoredResult
from engines.contract import AnyEngine, Engine, OptionsT, Prompt, Ranks, Seat, Setup, StateT, rank_by
from engines.log import Move, Reversible
from engines.puzzle import Goal
from tables import refusals
from tables.access import Access
from tables.places import Place, ServerChannel
from tables.players import DEFAULT_LANGUAGE, Computer, Person, Player, Team, people_in

DEFAULT_TURN_SECONDS = 90


@dataclass(frozen=True)
class Pause:
    at: int
    by: int | None
    """A player. Nobody, if it was a moderator or a night, or the table paused itself."""
    idle: bool = False
    for_night: bool = False
    out_of_reach: bool = False
    """The board could not be written any more. Any tap of a player ends such a pause."""


class MotionKind(StrEnum):
    STOP = "stop"
    VOTE_OUT = "out"
    TAKE_BACK = "back"


@dataclass(frozen=True)
class Motion:
    """What a table's people vote on."""

    kind: MotionKind
    seat: Seat | None = None
    """The one that is to be voted out, or that asks to take a move back."""


@dataclass(frozen=True)
class Vote:
    by: int
    motion: Motion


def _read_vote(stored: object) -> object:
    """A release stored a vote to stop as its voter's id."""
    return Vote(stored, Motion(MotionKind.STOP)) if isinstance(stored, int) else stored


class Ending(StrEnum):
    FINISHED = "finished"
    STOPPED = "stopped"
    DESERTED = "deserted"
    PLACE_GONE = "place gone"
    TIME_UP = "time up"
    """Cut short by a game night, and ranked as it stood."""
    GAME_OFF = "game off"
    CHANNEL_OFF = "channel off"
    """This and the one before close a lobby that the server's settings have ceased to allow."""
    DECLINED = "declined"


@dataclass(frozen=True)
class ServerDay:
    """How a server did at a daily puzzle."""

    tried: int
    solved: int
    fastest: int | None = None
    median: int | None = None
    place: int | None = None
    """Of the reader's time."""


@dataclass(frozen=True)
class PuzzleAttempt:
    goal: Goal
    day: int | None = None
    """Set for a daily puzzle; otherwise it is practice."""
    streak: int = 0
    """Once it has ended: the days in a row solved before this one."""
    solved: bool = False
    server: ServerDay | None = None
    """Once it has ended, if it was played in a server."""
    from_game: tuple[str, int] | None = None
    """For a position from a review: its table's id, and its place in that log. It is played to the end."""


@dataclass(frozen=True)
class Challenge:
    """Makes a lobby a question to one person, until they accept."""

    invited_id: int
    pings: bool
    SEATS: ClassVar[int] = 2


@dataclass(frozen=True)
class NightRound:
    """A table's part in a game night."""

    night_id: str
    channel_id: int
    round: int
    cap: int
    """On the game's clock, which leaves out pauses and outages."""


@dataclass(frozen=True)
class Game(Generic[StateT]):
    seed: str = field(repr=False)
    first: Seat
    state: StateT = field(repr=False)
    origin: int
    """When the game's clock read 0. Pauses and outages move it forward."""
    moves: int = 0
    """The length of the log, which counts take-backs and what they undid."""
    last_move: Move | None = field(default=None, repr=False)
    """The last one that everybody could see."""
    asked_at: int = 0
    """When the current prompt began, on the game's clock."""
    reminded: bool = False
    reminded_again: bool = False
    """In a slow game: most of the time for this prompt has passed."""
    overdue: bool = False
    """With no turn timer: the reminder has long gone unanswered."""
    last_played_turn: int = 0
    """The last turn in which a person did something."""
    pause: Pause | None = None
    votes: Annotated[tuple[Annotated[Vote, BeforeValidator(_read_vote)], ...], Field(alias="stop_votes")] = ()
    claimable: bool = False
    """With no turn timer: the others have waited so long that they may claim the win."""
    forfeited: tuple[Seat, ...] = ()
    """The seats that such a claim has taken out of the game."""
    moved_for: tuple[Seat, ...] = ()
    """The seats for which the timer or a computer made the latest moves that everybody could see."""
    by_text: tuple[Seat, ...] = ()
    """In a race, the seats that have been shown it as text."""
    late_to_text: tuple[Seat, ...] = ()
    """Those of them whose player had answered by sight before."""
    reversible: Reversible[StateT] | None = field(default=None, repr=False)
    take_backs: int = 0
    told_no: tuple[Seat, ...] = ()
    """Since the last move, the seats whose wish to take back has been turned down."""
    prompts_undone: int = 0
    """Added to the engine's prompt numbers, so that a question asked again has a number of its own."""

    def clock(self, now: int) -> int:
        return (self.pause.at if self.pause else now) - self.origin


@dataclass(frozen=True)
class Table(Generic[OptionsT, StateT]):
    engine: Annotated[InstanceOf[Engine], Field(exclude=True)] = field(repr=False)  # type: ignore[type-arg]
    id: str
    place: Place
    players: tuple[Player, ...]
    """In seat order."""
    host_id: int
    options: OptionsT
    turn_seconds: int | None
    touched_at: int
    """When a person last did something here."""
    host_seen_at: int
    saved_at: int = 0
    revision: int = 0
    openers: tuple[int, ...] = ()
    """In a rematch, the first of these who is still seated begins."""
    default_turn_seconds: int | None = DEFAULT_TURN_SECONDS
    """The server's default, as the table last knew it. A timer that differs from it is the host's choice."""
    host_changed: bool = False
    access: Access = field(default_factory=Access)
    hints: bool = False
    language: str = DEFAULT_LANGUAGE
    """Of its public messages: the Discord locale of whoever opened it."""
    to_beat: int | None = None
    """In a solo game, the player's record when it began."""
    puzzle: Annotated[PuzzleAttempt | None, Field(alias="task")] = None
    challenge: Challenge | None = None
    night: NightRound | None = None
    game: Game[StateT] | None = None
    ending: Ending | None = None
    unsaved_moves: Annotated[tuple[Move, ...], Field(exclude=True)] = field(default=(), repr=False)
    results: Annotated[tuple[StoredResult, ...], Field(exclude=True)] = ()
    """Once it has ended: where it counted for each person. They are rows of their own in the store."""

    @property
    def live(self) -> bool:
        return self.ending is None

    @property
    def running(self) -> bool:
        return self.live and self.game is not None and self.game.pause is None

    @property
    def runs_against_time(self) -> bool:
        """Whether a clock can cost a player a turn."""
        return self.running and (self.turn_seconds is not None or self.engine.real_time)

    @property
    def started(self) -> Game[StateT]:
        assert self.game is not None, "the table is still a lobby"
        return self.game

    @property
    def channel(self) -> ServerChannel:
        assert isinstance(self.place, ServerChannel), "the table is not in a server that has the bot"
        return self.place

    @property
    def setup(self) -> Setup[OptionsT]:
        return Setup(self.options, len(self.players), self.started.seed, self.started.first)

    @property
    def prompt(self) -> Prompt:
        game = self.started
        prompt = self.engine.prompt(game.state)
        return replace(prompt, number=prompt.number + game.prompts_undone) if game.prompts_undone else prompt

    @property
    def awaited_prompt(self) -> int | None:
        """The number of the prompt, while the game stands still until that is shown."""
        return self.prompt.number if self.running and self.engine.awaits_showing(self.started.state) else None

    @property
    def people_waited_for(self) -> list[Seat]:
        return [seat for seat in self.prompt.waiting if not self.players[seat].computer]

    @property
    def ranks(self) -> Ranks | None:
        if self.ending is Ending.TIME_UP:
            return self.ranks_so_far
        return self.engine.outcome(self.game.state) if self.game else None

    @property
    def ranks_so_far(self) -> Ranks:
        return ranks_so_far(self.engine, self.started.state, [player.resigned for player in self.players])

    @property
    def people(self) -> list[Person]:
        """With the members of its teams."""
        return [person for player in self.players for person in people_in(player)]

    @property
    def teams(self) -> list[Team]:
        return [player for player in self.players if isinstance(player, Team)]

    @property
    def seats_still_in(self) -> list[Seat]:
        """Those of people who have not resigned, and have been neither knocked out nor voted out."""
        out = self.engine.knocked_out(self.started.state)
        return [
            seat
            for seat, player in enumerate(self.players)
            if not (player.gone or isinstance(player, Computer) or seat in out)
        ]

    @property
    def has_free_seat(self) -> bool:
        is_lobby = self.live and self.game is None and not (self.access.locked or self.challenge)
        has_room = len(self.players) < self.engine.seat_counts(self.options)[-1]
        return is_lobby and (has_room or bool(self.teams))

    @property
    def against_computers(self) -> bool:
        """One person plays, and all the others are computers. Puzzles and a night's tables do not count."""
        computers = sum(isinstance(player, Computer) for player in self.players)
        is_own_game = self.game is not None and not (self.puzzle or self.night or self.teams)
        return is_own_game and 0 < computers == len(self.players) - 1

    @property
    def crowds_channel(self) -> bool:
        """Whether it makes its channel a busy one."""
        return not (self.place.private or self.against_computers)

    @property
    def worth_keeping(self) -> bool:
        """Once ended. A lobby that never started leaves nothing, and nor does a puzzle."""
        return self.game is not None and self.puzzle is None

    def find_seat(self, user_id: int) -> Seat | None:
        for seat, player in enumerate(self.players):
            if player.id == user_id or any(person.id == user_id for person in people_in(player)):
                return seat
        return None

    def find_person(self, user_id: int) -> Person | None:
        return next((person for person in self.people if person.id == user_id), None)

    def person(self, user_id: int) -> Person:
        if person := self.find_person(user_id):
            return person
        raise refusals.NotSeated

    def team(self, seat: Seat) -> Team:
        team = self.players[seat]
        assert isinstance(team, Team)
        return team

    def team_of(self, user_id: int) -> Team | None:
        return next((team for team in self.teams if any(one.id == user_id for one in team.members)), None)

    def seat_of(self, user_id: int) -> Seat:
        seat = self.find_seat(user_id)
        if seat is None:
            raise refusals.NotSeated
        return seat

    def playing_seat(self, user_id: int) -> Seat:
        if self.game is None:
            raise refusals.NotStarted
        seat = self.seat_of(user_id)
        if self.players[seat].voted_out:
            raise refusals.Removed if user_id in self.access.removed else refusals.VotedOut
        if self.players[seat].resigned:
            raise refusals.Forfeited if seat in self.game.forfeited else refusals.Resigned
        if self.team_of(user_id) and self.person(user_id).resigned:
            raise refusals.LeftTeam
        return seat

    def seat_still_in(self, user_id: int) -> Seat:
        seat = self.playing_seat(user_id)
        if seat not in self.seats_still_in:
            raise refusals.KnockedOut
        return seat

    def view(self, seat: Seat | None) -> Any:
        """The one gate between a game's state and whatever is shown."""
        state = self.started.state
        return self.engine.view(state, seat) if self.live or self.puzzle else self.engine.reveal(state)

    def with_game(self, **changes: Any) -> "Table[OptionsT, StateT]":
        return replace(self, game=replace(self.started, **changes))

    def with_player(self, seat: Seat, **changes: Any) -> "Table[OptionsT, StateT]":
        player = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_person(self, user_id: int, **changes: Any) -> "Table[OptionsT, StateT]":
        """In a seat of their own, or in a team."""
        if team := self.team_of(user_id):
            members = (replace(one, **changes) if one.id == user_id else one for one in team.members)
            changes = {"members": tuple(members)}
        return self.with_player(self.seat_of(user_id), **changes)


AnyTable: TypeAlias = Table[Any, Any]


def ranks_so_far(engine: AnyEngine, state: object, resigned: Sequence[bool]) -> Ranks:
    """The ranks of a game that is cut short."""
    return rank_by([(gone, 0 if gone else -engine.score(state, seat)) for seat, gone in enumerate(resigned)])
