"""The scripts. Each has a transcript of its name here, and a folder of pictures in `tests/golden`."""

from random import Random

from bench.results import store_ranking
from engines.computer import Level
from tables.clock import DAY
from tables.crowd.model import Phase as CrowdPhase
from tests.support import crowd as in_crowd
from tests.support import night as at_night
from tests.support.history import store_result
from tests.support.installs import go_to
from tests.support.reviews import play_badly
from tests.support.script import controls_of
from tests.support.seasons import seconds_left
from tests.transcripts.moves import finish, move, turns

SCRIPTS = {}
GAMES = ("figure", "figure-it", "make-the-shape", "primary", "graduation")


def script(play):
    SCRIPTS[play.__name__.replace("_", "-")] = play
    return play


async def whole_game(s, moment, **how):
    """Play the channel's game. `moment` names what a table shows; each name's first picture is kept."""
    club = s.club
    async for table in turns(s, club.table().id, **how):
        if name := moment(table):
            s.keep(name, club.board())
            if name == "middle" and club.dms(s.bob):
                s.keep("middle-in-dm", club.dms(s.bob)[-1])
    s.keep("end", club.board())


def at_moves(**moves):
    names = {number: name for name, number in moves.items()}
    return lambda table: names.get(table.game.moves)


def figure_phase(table):
    view = table.view(None)
    marks = {"-with-result": view.counts_with_result, "-answered": view.takes, "-final": view.final}
    return view.phase.name.lower() + "".join(mark for mark, holds in marks.items() if holds)


def graduation_phase(table):
    return "middle" if table.game.moves == 20 else table.view(None).phase.name.lower()


# Whole games


@script
async def figure_by_reactions(s):
    await s.start("figure")
    await whole_game(s, figure_phase)


@script
async def figure_by_buttons(s):
    await s.start("figure", 3, "option:buttonsTrue")
    await whole_game(s, lambda table: table.view(None).round == 3 and figure_phase(table))


@script
async def figure_easy(s):
    await s.start("figure", mode="easy")
    await whole_game(s, figure_phase)


@script
async def figure_duel(s):
    await s.start("figure", mode="duel")
    await whole_game(s, figure_phase)


@script
async def figure_solo(s):
    await s.slash(s.ann, "figure", mode="solo")
    async for table in turns(s, s.table(s.club.private(s.ann)).id):
        s.keep(figure_phase(table), s.club.private(s.ann))
    s.keep("end", s.club.private(s.ann))
    await s.tap(s.ann, "records")


@script
async def figure_it(s):
    await s.start("figure-it", 3)
    await s.tap(s.ann, "look")
    await whole_game(s, at_moves(start=0, middle=8))


@script
async def make_the_shape(s):
    await s.start("make-the-shape", 2, "option:goal20")
    await whole_game(s, at_moves(start=0, middle=14))


@script
async def make_the_shape_spotting(s):
    await s.start("make-the-shape", 2, "option:goal20", "option:spottingTrue", "option:fewer_cubesTrue")
    await whole_game(s, at_moves(middle=20), levels=(Level.NORMAL, Level.HARD))


@script
async def primary_for_two(s):
    await s.start("primary")
    await whole_game(s, at_moves(start=0, middle=9))


@script
async def primary_for_three(s):
    await s.start("primary", 3, "option:hide_outcomesTrue")
    await whole_game(s, at_moves(start=0, middle=15))


@script
async def graduation(s):
    await s.start("graduation")
    await whole_game(s, graduation_phase)


@script
async def graduation_for_four(s):
    """Only the scramble is written down, since four walks to school would be most of the transcript."""
    await s.start("graduation", 4)
    s.keep("start", s.club.board())
    s.transcript.muted = True
    async for table in turns(s, s.club.table().id):
        if graduation_phase(table) == "green":
            break
    s.transcript.muted = False
    s.transcript.step("everybody walks to school")
    await whole_game(s, graduation_phase)


@script
async def against_a_computer(s):
    await s.slash(s.ann, "figure-it", opponent="easy")
    table_id = s.club.table().id
    await s.slash(s.ann, "figure-it", opponent="hard")
    for control in ("more", "show:True", "more", "show:False", "more", "show:True"):
        await s.tap(s.ann, control)
    await finish(s, table_id)
    s.keep("end", s.club.board())


@script
async def places(s):
    club = s.club
    await s.slash(s.ann, "games")
    await s.slash(club.moderator, "parlour settings")
    for control in ("house:page=places", "house:threads=False", "house:list=True"):
        await s.tap(club.moderator, control)
    await s.slash(s.ann, "primary")
    await s.slash(s.bob, "make-the-shape")
    await s.tap(s.cy, "sit")
    await s.tap(s.bob, "start")
    await club.deny(create_public_threads=True)
    for game in ("figure", "figure-it", "graduation"):
        await s.slash(s.dee, game)
    await s.slash(s.cy, "figure")
    await s.slash(s.cy, "games")
    await s.tap(s.cy, "games:next")
    await s.slash(club.moderator, "stop")
    await s.tap(club.moderator, f"which:stop {club.table().id}")


@script
async def night(s):
    club = s.club

    def scoreboard():
        public = [message for message in club.messages() if not message.is_ephemeral and message.attachments]
        return public[-1]

    def open_tables():
        threads = [channel for channel in club.backend.channels.values() if channel.is_thread]
        return sorted(table.id for thread in threads if (table := club.table(thread)))

    await s.slash(s.ann, "night start", rounds=2, minutes=5)
    for person in (s.bob, s.cy, s.dee):
        await s.tap(person, "night:join=")
    await s.tap(s.bob, "night:vote=figure-it")
    s.keep("gathering", scoreboard())
    await s.tap(s.ann, "night:start=")
    await s.wait(2)
    s.keep("round", scoreboard())
    for table_id in open_tables():
        await finish(s, table_id)
    await s.wait(2)
    s.keep("between-rounds", scoreboard())
    await s.tap(s.ann, "night:host=")
    await s.tap(s.ann, "night:pick=primary")
    await s.wait(2)
    await s.slash(s.bob, "night pause")
    await s.slash(s.ann, "night pause")
    await s.slash(s.ann, "night resume")
    await s.slash(s.cy, "night board")
    await s.wait(310)
    s.keep("podium", scoreboard())


@script
async def night_with_absences(s):
    club = s.club
    await s.slash(s.ann, "night start", rounds=3)
    await s.tap(s.bob, "night:vote=figure")
    await s.tap(s.cy, "night:join=")
    await s.tap(s.ann, "night:start=")
    await s.wait(215)  # Nobody taps, so the table pauses itself and is cut short.
    await s.tap(s.bob, "night:vote=primary")
    await s.wait(62)
    await s.slash(club.moderator, "parlour settings")
    await s.tap(club.moderator, "house:off=figure")
    await s.slash(s.bob, "night end")
    await s.tap(s.bob, "night:end=")


@script
async def scheduled_night(s):
    club, when = s.club, {"day": "friday", "zone": "Berlin"}

    async def tap(person, request):
        [schedule] = club.bot.services.schedules.all
        await s.tap(person, f"plan:{request}={schedule.coming.night_id}")

    async def skip_to(minutes_before):
        [schedule] = club.bot.services.schedules.all
        await club.jump((schedule.coming.starts_at - club.clock.now()) // 1000 - minutes_before * 60)
        await s.wait(2)

    await s.slash(s.ann, "night schedule", time="8", **when)
    await s.slash(s.ann, "night schedule", time="8pm", repeat="weekly", seats=2, minutes=10, **when)
    for person in (s.bob, s.cy, s.dee):
        await tap(person, "in")
    await s.tap(s.dee, "plan:who=")
    await tap(s.bob, "out")
    await s.slash(s.ann, "night change", day="sunday")
    await s.tap(s.ann, "plan:skip=2026-01-09")
    await skip_to(24 * 60)
    await skip_to(15)
    await tap(s.cy, "in")
    await skip_to(0)
    await skip_to(15)
    for person in (s.bob, s.cy, s.dee):
        await tap(person, "in")
    await skip_to(0)
    await s.tap(s.bob, "night:host=")


# Around the games


@script
async def lessons(s):
    await s.slash(s.ann, "help")
    await s.slash(s.ann, "play")
    s.keep("shelf", s.club.private(s.ann))
    for game in GAMES:
        await s.slash(s.ann, game)
        s.keep(f"{game}-cover", s.club.board())
        await s.slash(s.ann, "stop")
    await s.slash(s.ann, "rules")
    for game, person in zip(GAMES, s.club.people, strict=False):
        await s.slash(person, "rules", game=game)
        for page in range(1, 5):
            lesson = s.club.private(person)
            s.keep(f"{game}-{page}", lesson)
            onward = [control for control in controls_of(lesson) if control.prompt == page]
            if not onward:
                break
            await s.use(person, onward[0])
        await s.tap(person, f"practice:{game}")
        s.keep(f"{game}-practice", s.club.private(person))
        await solve(s, person)


async def solve(s, person):
    """Play the person's puzzle along its line, or as a hard computer if it has none."""
    table = s.table(s.club.private(person))
    while table := s.find(table.id):
        line = table.puzzle.goal.line
        if not table.people_waited_for:
            await s.wait(3)
        elif line:
            await move(s, table, 0, table.engine.read_action(line[table.game.moves]))
        else:
            await move(s, table, 0, s.advice(table, 0, Level.HARD))


@script
async def daily(s):
    await s.slash(s.ann, "daily")
    s.keep("puzzle", s.club.private(s.ann))
    await solve(s, s.ann)
    await s.tap(s.ann, "share")
    await s.slash(s.ann, "daily")
    await s.slash(s.bob, "daily")
    await s.tap(s.bob, "more")
    await s.tap(s.bob, "ask:resign")
    await s.tap(s.bob, "order:resign")
    await s.tap(s.bob, "retry")


@script
async def at_the_table(s):
    club = s.club
    await s.slash(s.ann, "board")
    await s.slash(s.ann, "figure-it")
    await s.slash(s.ann, "figure-it")
    await s.tap(s.ann, "computer:easy")
    await s.use(s.ann, [c for c in controls_of(club.board()) if c.name.startswith("computer")][-1])
    for person in (s.bob, s.cy, s.dee):
        await s.tap(person, "join")
    await s.tap(s.bob, "join")
    await s.tap(s.dee, "leave")
    await s.tap(s.bob, "options")
    await s.tap(s.bob, "start")
    await s.tap(s.ann, "options")
    await s.tap(s.ann, "hints:True")
    await s.tap(s.ann, "timer:60")
    await s.tap(s.ann, "start")
    await s.tap(s.dee, "move:1", club.board())
    await s.tap(club.waiter(), "move:1", club.board())
    await s.tap(club.mover(), "more", club.board())
    await s.tap(club.mover(), "hint")
    await s.wait(61)
    await s.slash(s.bob, "pause")
    await s.tap(club.mover(), "more", club.board())
    await s.tap(s.bob, "resume", club.board())
    await s.slash(s.cy, "board")
    await s.slash(s.cy, "resign")
    await s.tap(s.cy, "order:computer")
    await s.tap(s.cy, "mine", club.board())
    await s.slash(s.cy, "resign")
    await s.tap(s.cy, "order:resign")
    await s.slash(s.bob, "stop")
    await s.tap(s.ann, "vote", club.board())
    await s.tap(s.ann, "rematch", club.board())
    await s.slash(club.moderator, "stop")


@script
async def challenges(s):
    await s.slash(s.ann, "challenge", player="Bob")
    await s.tap(s.ann, f"against:primary {s.bob.id}")
    await s.slash(s.bob, "games")
    await s.tap(s.bob, "challenge:decline")
    await s.slash(s.ann, "challenge", player="Bob", game="figure-it")
    await s.tap(s.ann, "leave")
    await s.slash(s.bob, "preferences")
    await s.tap(s.bob, f"prefer:block={s.ann.id}")
    await s.slash(s.ann, "challenge", player="Bob")
    await s.slash(s.bob, "challenge", player="Cy", game="primary")
    await s.tap(s.cy, "challenge:accept")


@script
async def after_a_game(s):
    club = s.club
    await s.slash(s.ann, "leaderboard")
    s.keep("empty-leaderboard", club.messages()[-1])
    await s.slash(s.ann, "profile")
    s.keep("empty-profile", club.private(s.ann))
    await s.start("figure-it")
    await finish(s, club.table().id)
    await s.tap(s.cy, "replay")
    for step in ("Next", "End", "Back"):
        await s.tap(s.cy, f"replay:{step}")
    s.keep("replay", club.private(s.cy))
    await s.tap(s.cy, "download")
    await s.tap(s.cy, "film")
    s.keep("first-frame-of-gif", club.messages()[-1])
    await s.slash(s.ann, "leaderboard")
    s.keep("leaderboard", club.messages()[-1])
    await s.slash(s.ann, "profile")
    s.keep("profile", club.private(s.ann))


@script
async def keeping_order(s):
    await s.slash(s.ann, "figure-it")
    await s.tap(s.bob, "join")
    await s.tap(s.ann, "options")
    await s.tap(s.ann, "access:show=")
    await s.tap(s.ann, f"access:remove={s.bob.id}")
    await s.tap(s.bob, "join")
    await s.tap(s.ann, "access:lock=")
    await s.tap(s.ann, "access:unlock=")
    await s.slash(s.ann, "stop")
    await s.slash(s.ann, "night start")
    await s.tap(s.bob, "night:join=")
    await s.tap(s.ann, "night:host=")
    await s.tap(s.ann, "guests:show=")
    await s.tap(s.ann, f"guests:remove={s.bob.id}")
    await s.tap(s.ann, "guests:lock=")


@script
async def moderation(s):
    club, moderator = s.club, s.club.moderator
    await s.slash(moderator, "parlour setup")
    for step in (2, 3, 4, 5):
        await s.tap(moderator, f"setup:{step}")
    await club.deny(add_reactions=True)
    await s.slash(moderator, "parlour setup")
    await s.tap(moderator, "setup:2")
    await s.slash(s.bob, "primary", opponent="easy")
    await s.slash(s.bob, "resign")
    await s.tap(s.bob, "order:resign")
    await s.slash(s.bob, "figure-it")
    await s.slash(moderator, "moderate hide-name", member=s.bob.name)
    await s.slash(moderator, "moderate bar", member=s.bob.name)
    await s.slash(s.bob, "play")
    await s.slash(moderator, "moderate list")
    await s.tap(moderator, f"moderate:undo={s.bob.id} bar")
    await s.slash(moderator, "moderate void", member=s.bob.name)
    await s.tap(moderator, f"moderate:void={s.bob.id}")
    club.guild.set_locale(club.backend.locales.get(s.ann.id, "en-US"))
    await club.settle()
    club.bot.dispatch("guild_join", club.bot.get_guild(club.guild.id))
    await s.wait(1)


@script
async def a_season(s):
    club, moderator = s.club, s.club.moderator
    await s.slash(s.ann, "leaderboard")
    await s.tap(s.ann, "leaders:season")
    s.keep("empty", club.messages()[-1])
    for players in (8, 5, 3):
        await store_ranking(club.bot.store, club.guild.id, club.clock.now(), *club.people[:players][::-1])
    await s.slash(s.ann, "leaderboard")
    await s.tap(s.ann, "leaders:season")
    s.keep("table", club.messages()[-1])
    await s.slash(moderator, "parlour settings")
    for control in ("page=posts", "champion=True"):
        await s.tap(moderator, f"house:{control}")
    await club.jump(seconds_left(club))
    s.transcript.step("The month ends")
    s.keep("champion", club.messages()[-1])
    await s.tap(s.ann, "leaders:season")
    await s.slash(s.ann, "profile", player="Eve")
    await s.tap(moderator, "house:daily=True")
    await s.tap(s.bob, "daily:server")


@script
async def teams(s):
    club = s.club
    await s.slash(s.ann, "figure-it", teams="2")
    for person in (s.bob, s.cy, s.dee):
        await s.tap(person, "join")
    await s.tap(s.ann, "options")
    await s.tap(s.ann, "start")
    first, second = (s.ann, s.cy) if club.table().prompt.waiting == (0,) else (s.bob, s.dee)
    await s.tap(first, "move:3", club.board())
    await s.tap(second, "move:5", club.board())
    await s.tap(club.people[4], "team", club.board())
    await s.tap(club.people[4], f"team:{club.table().prompt.waiting[0]}")
    await s.tap(club.people[4], "move:5", club.private(club.people[4]))
    await s.slash(club.moderator, "stop")


@script
async def crowd(s):
    club = s.club
    await s.slash(s.ann, "figure", mode="crowd")
    s.keep("welcome", in_crowd.board(club))
    await s.tap(s.dee, "crowd:place=")
    await s.wait(10)
    s.keep("card", in_crowd.board(club))
    for number, person in enumerate(club.people[:7]):
        await s.tap(person, f"crowd:answer={(in_crowd.wrong if number % 3 == 1 else in_crowd.right)(club)}")
    await s.wait(9)
    assert in_crowd.crowd(club).phase is CrowdPhase.RESULT
    s.keep("result", in_crowd.board(club))
    await s.slash(s.bob, "stop")
    await s.slash(s.ann, "stop")
    s.keep("podium", in_crowd.board(club))


@script
async def cup(s):
    club = s.club

    async def play_round():
        await s.wait(2)
        for table in at_night.tables(club):
            await s.slash(s.person_in(table, 1), "resign", at_night.room(table))
            await s.tap(s.person_in(table, 1), "order:resign")
        await s.wait(2)

    await s.slash(s.ann, "night start", cup="primary", rounds=2)
    for person in club.people[1:5]:
        await s.tap(person, "night:join=")
    await s.tap(s.ann, "night:start=")
    for _ in range(2):
        await play_round()
        before = at_night.scoreboard(club)
        s.pictures["before-the-final"] = club.png(before)
        for person in club.people[:5]:
            await s.tap(person, "night:vote=primary", before)
    await play_round()
    s.keep("podium", [one for one in club.messages() if one.attachments][-1])


@script
async def settings(s):
    moderator = s.club.moderator
    await s.slash(s.ann, "parlour settings")
    await s.slash(moderator, "parlour settings")
    await s.slash(s.ann, "primary")
    await s.tap(moderator, "house:off=primary")
    for control in ("page=timers", "timer=none", "longest=300", "tables=2", "page=roles"):
        await s.tap(moderator, f"house:{control}")
    await s.slash(s.ann, "primary")
    await s.slash(s.ann, "parlour check")
    await s.slash(s.ann, "pings")
    await s.tap(s.ann, "quiet:off")
    await s.slash(s.ann, "my-data")
    await s.tap(s.ann, "data:export")
    await s.tap(s.ann, "data:ask")
    await s.tap(s.ann, "data:erase")
    await s.club.deny(attach_files=True, add_reactions=True)
    await s.slash(s.ann, "parlour check")
    await s.slash(s.ann, "figure", opponent="easy")
    await s.wait(4)


@script
async def without_the_bot(s):
    club = s.club
    await go_to(club, "server without the bot")
    await s.slash(s.ann, "leaderboard")
    await s.start("figure-it", 2, "timer:300")
    await s.tap(s.bob, "look")
    await s.wait(250)
    await s.wait(620)
    club.channel.deny(s.bob, use_external_apps=True)
    await s.tap(s.bob, "resume", club.board())
    await s.tap(s.ann, "resume", club.board())
    await s.slash(s.ann, "resign")
    await s.tap(s.ann, "order:resign")


@script
async def stats(s):
    club, chance = s.club, Random(1)
    await s.slash(club.moderator, "parlour stats")
    for days_ago in range(44):
        for _ in range(chance.randrange(2, 8 - days_ago // 9)):
            at, game = club.clock.now() - days_ago * DAY, chance.choice([*GAMES, *GAMES[:2]])
            people = chance.sample(range(1, 110 - 2 * days_ago), 3)
            has_result = chance.random() > (0.3 if game == "graduation" else 0.08)
            await store_result(club.bot.store, club.guild.id, at, game, people, has_result)
    await s.slash(club.moderator, "parlour stats")
    s.keep("stats", club.private(club.moderator))


@script
async def by_text(s):
    club = s.club
    await s.slash(s.ann, "text")
    await s.tap(s.ann, "text:on")
    await s.start("figure")
    await s.tap(s.ann, "look:text", club.board())
    await s.wait(5)
    await s.tap(s.bob, "look:text", club.board())
    await s.slash(club.moderator, "stop")
    await s.slash(s.ann, "leaderboard")


@script
async def reviews(s):
    club = s.club
    for game in (key for key in GAMES if club.bot.services.presenters[key].reviewer):
        s.transcript.muted = True
        quick = {"make-the-shape": ["option:goal20"], "graduation": ["option:short_roadTrue"]}
        await s.start(game, 2, *quick.get(game, ()))
        await play_badly(club)
        s.transcript.muted = False
        await s.tap(s.bob, "review", club.board())
        s.keep(f"{game}-chances", club.private(s.bob))
        await s.tap(s.bob, "review:here")
        s.keep(f"{game}-turning-point", club.private(s.bob))
    for control in ("try", "more", "ask:resign", "order:resign"):
        await s.tap(s.bob, control)
    s.transcript.muted = True
    await s.start("figure", 3, "option:buttonsTrue")
    await finish(s, club.table().id)
    s.transcript.muted = False
    await s.tap(s.bob, "review", club.board())
    s.keep("figure", club.private(s.bob))


@script
async def taking_back(s):
    club = s.club
    await s.start("primary")
    first, second = club.mover(), club.waiter()
    for control in ("more", "undo"):
        await s.tap(first, control)
    for answer in ("veto", "vote"):
        table = club.table()
        asker, other, seat = club.mover(), club.waiter(), table.prompt.waiting[0]
        await move(s, table, seat, s.advice(table, seat, Level.EASY))
        await s.tap(asker, "more", club.board())
        await s.tap(asker, "undo")
        await s.tap(other, f"{answer}:back {seat} {club.table().prompt.number}")
    assert club.mover() is second
