"""What the people do so that every kind of screen is shown."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bench.phone.crowds import tour_crowds, tour_cup
from bench.phone.friends import tour_friends
from bench.phone.moves import TablePlay
from bench.phone.order import tour_order
from bench.phone.party import Party, Stuck, controls_of
from bench.phone.scheduled_night import tour_scheduled_night
from bench.phone.teams import tour_teams
from bench.positions import modes
from cogs.games.registry import GAMES
from cogs.screens.ids import Verb
from cogs.screens.night_ids import NightRequest
from engines.computer import Level
from simulator.state import Message
from tables.model import AnyTable
from tables.play import resign
from words import ENGLISH

_MOST_PAGES = 20
_MOVES_BEFORE_NOTICES = 12


@dataclass(frozen=True)
class _Plan:
    mode: str | None
    people: int
    computers: int = 0
    options: dict[str, str] = field(default_factory=dict)
    with_notices: bool = False

    def __str__(self) -> str:
        seats = f"{self.people} players" if self.people > 1 else "1 player"
        computers = f"{self.computers} computer{'s' * (self.computers > 1)}" if self.computers else None
        options = (f"{name}={value}" for name, value in self.options.items())
        return ", ".join(filter(None, (self.mode, seats, computers, *options)))


def _plans(game: str, fullest_only: bool) -> Iterator[_Plan]:
    """Each mode at each size. At its largest also with the other options, and the first with computers."""
    presenter = GAMES[game]
    for number, (mode, options) in enumerate(modes(game).items()):
        counts = presenter.engine.seat_counts(options)
        for people in counts[-1:] if fullest_only else counts:
            yield _Plan(mode, people, with_notices=people == counts[-1])
        others = {
            setting.field: [
                str(one.value) for one in setting.choices if one.value != getattr(options, setting.field)
            ]
            for setting in presenter.settings
            if setting.field != "mode"
        }
        for index in range(max(map(len, others.values()), default=0)):
            chosen = {name: values[index] for name, values in others.items() if index < len(values)}
            yield _Plan(mode, counts[-1], options=chosen)
        if number == 0:
            yield _Plan(mode, 1, computers=counts[-1] - 1)


async def tour_game(party: Party, game: str, fullest_only: bool = False) -> None:
    await _learn(party, game)
    for plan in _plans(game, fullest_only):
        await _play(party, game, plan)
    for options in GAMES[game].solo:
        _begin(party, "solo")
        party.expect(f"{game} private view")
        await party.slash(party.people[0], game, mode=options.model_dump(mode="json")["mode"])
        await TablePlay(party, _only_table(party)).play()
    await _play_at_a_night(party, game)


def _begin(party: Party, setting: str) -> None:
    party.move_to_new_channel()
    party.setting = setting


def _only_table(party: Party) -> AnyTable:
    started = [table for table in party.services.tables.all if table.game]
    if len(started) != 1:
        raise Stuck(f"{len(started)} games are running, where one should have begun ({party.setting}).")
    return started[0]


async def _learn(party: Party, game: str) -> None:
    reader = party.people[0]
    _begin(party, "page 1")
    party.expect(f"{game} lesson")
    await party.slash(reader, "rules", game=game)
    for page in range(1, len(GAMES[game].pages(ENGLISH))):
        party.setting = f"page {page + 1}"
        controls = controls_of(next(party.seen_by(reader)))
        onward = [one for one in controls if (one.id.verb, one.id.prompt) == (Verb.RULES, page)]
        if not onward:
            raise Stuck(f"No control leads to page {page + 1} of the lesson of {game}.")
        await party.use(reader, onward[0])
    if GAMES[game].practice:
        party.setting = ""
        party.expect(f"{game} practice")
        await party.tap(reader, Verb.PRACTICE)
        await TablePlay(party, _only_table(party), "practice").play()


async def _play(party: Party, game: str, plan: _Plan) -> None:
    host, *guests = party.people[: plan.people]
    _begin(party, str(plan))
    party.kind_of = lambda message: f"{game} {'options' if message.is_ephemeral else 'lobby'}"
    await party.slash(host, game, **({"mode": plan.mode} if plan.mode else {}))
    await party.tap(host, Verb.OPTIONS)
    for name, value in plan.options.items():
        await party.tap(host, Verb.SET_OPTION, name + value)
    for guest in guests:
        await party.tap(guest, Verb.JOIN)
    for _ in range(plan.computers):
        await party.tap(host, Verb.COMPUTER, Level.EASY)
    party.kind_of = lambda message: f"{game} {'DM' if party.is_dm(message) else 'board'}"
    await party.tap(host, Verb.START)
    play = TablePlay(party, _only_table(party))
    if look := party.find(host, Verb.LOOK):
        await party.use(host, look)
    notices_due = plan.with_notices

    async def show_notices(table: AnyTable) -> None:
        nonlocal notices_due
        if notices_due and table.started.moves >= _MOVES_BEFORE_NOTICES:
            notices_due = False
            await _show_notices(party, play, table)

    await play.play(show_notices)
    if plan.with_notices:
        await _review(party, game)


async def _review(party: Party, game: str) -> None:
    """The first screen, and each turning point."""
    reader = party.people[0]
    party.expect(f"{game} review")
    await party.tap(reader, Verb.REVIEW, "")
    for control in list(controls_of(next(party.seen_by(reader)))):
        await party.use(reader, control)


async def _show_notices(party: Party, play: TablePlay, table: AnyTable) -> None:
    """More, a turn that the timer plays, and a pause."""
    host = party.people[0]
    play.kind = "More"
    await party.tap(host, Verb.MORE)
    play.kind = "with a notice"
    if table.turn_seconds and not table.engine.real_time:
        await party.wait(table.turn_seconds)
    await party.slash(host, "pause")
    await party.slash(host, "resume")
    play.kind = None


async def _play_at_a_night(party: Party, game: str) -> None:
    presenter = GAMES[game]
    seats = presenter.engine.seat_counts(
        presenter.quick.options if presenter.quick else presenter.engine.options_type()
    )[-1]
    _begin(party, f"{seats} guests")
    party.kind_of = lambda message: None
    await _gather(party, seats, rounds=1, minutes=60)
    await _begin_round(party, game)
    for table in list(party.services.tables.all):
        await TablePlay(party, table, "at a night").play()


async def _gather(party: Party, guests: int, rounds: int, minutes: int) -> None:
    await party.slash(party.people[0], "night start", rounds=str(rounds), minutes=str(minutes))
    for guest in party.people[1:guests]:
        await party.tap(guest, Verb.NIGHT, f"{NightRequest.JOIN}=")


async def _begin_round(party: Party, game: str) -> None:
    await party.tap(party.people[0], Verb.NIGHT, f"{NightRequest.HOST}=")
    await party.tap(party.people[0], Verb.NIGHT, f"{NightRequest.PICK}={game}")
    await party.wait(10)


async def tour_shared_screens(party: Party) -> None:
    for command, kind in (("help", "help"), ("play", "list of games"), ("rules", "list of lessons")):
        _begin(party, "")
        party.expect(kind)
        await party.slash(party.people[0], command)
        if command == "help":
            await _turn_every_page(party)
    await tour_friends(party)
    await _find_tables(party)
    await tour_crowds(party)
    await tour_cup(party)
    await tour_teams(party)
    for guests in (4, len(party.people)):
        await _hold_night(party, guests)
    party.expect("stats")
    await party.slash(party.people[-1], "parlour stats")
    await tour_scheduled_night(party)
    await tour_order(party)  # Last, since it limits who may play.


async def _find_tables(party: Party) -> None:
    """With more lobbies than a list shows, and the reader at one of them."""
    reader, moderator = party.people[0], party.people[-1]
    _begin(party, "")
    party.expect("settings")
    await party.slash(moderator, "parlour settings")
    await party.tap(moderator, Verb.SETTINGS, "page=places")
    party.expect("busy channel")
    for person, game in zip(party.people, GAMES, strict=False):
        await party.slash(person, game)
    party.expect("list of tables")
    await party.slash(reader, "games")
    await party.tap(moderator, Verb.SETTINGS, "list=True")
    await party.tap(moderator, Verb.SETTINGS, "list=False")


async def _turn_every_page(party: Party) -> None:
    """Uses each control that leads on from the newest message, but none that opens a game or a lesson."""
    reader, used = party.people[0], set[tuple[str, str | None]]()
    for _ in range(_MOST_PAGES):
        fresh = [
            control
            for control in controls_of(next(party.seen_by(reader)))
            if control.id.verb not in (Verb.PLAY, Verb.SOLO, Verb.RULES, Verb.PRACTICE)
            and (control.custom_id, control.value) not in used
        ]
        if not fresh:
            return
        used.add((fresh[0].custom_id, fresh[0].value))
        await party.use(reader, fresh[0])


async def _hold_night(party: Party, guests: int) -> None:
    """In the first round somebody resigns at each table, so there is a podium. The host ends the rest."""
    host, nights = party.people[0], party.services.nights

    def kind_of(message: Message) -> str | None:
        if message.channel_id != party.channel_id:
            return None
        if message.is_ephemeral:
            return "night host's panel" if any(controls_of(message)) else None
        night = nights.night_in(party.channel_id)
        return f"night {night.phase.name.lower() if night else 'over'}"

    _begin(party, f"{guests} guests")
    party.kind_of = kind_of
    await _gather(party, guests, rounds=2, minutes=10)
    by_seats = sorted(
        GAMES, key=lambda key: GAMES[key].engine.seat_counts(GAMES[key].engine.options_type())[-1]
    )
    for game in (by_seats[0], by_seats[-1]):
        await _begin_round(party, game)
        if game == by_seats[0]:
            for table in [table for table in party.services.tables.all if table.night]:
                await party.services.tables.change(table.id, resign, table.players[0].id)
            await party.rest()
        while tables := [table for table in party.services.tables.all if table.night]:
            await party.tap(host, Verb.NIGHT, f"{NightRequest.HOST}=")
            await party.tap(host, Verb.NIGHT, f"{NightRequest.END_TABLE}={tables[0].id}")
        await party.wait(5)
