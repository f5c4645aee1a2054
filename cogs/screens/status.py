"""What a game's messages say and offer of the table itself: its clocks, pauses, votes and absences."""

from discord import ButtonStyle

from cogs.screens import votes
from cogs.screens.ids import Verb, control_id
from cogs.screens.presenter import Scene
from cogs.screens.screen import Button, Row
from cogs.screens.text import countdown, lines, name_at, small
from engines.log import RESIGN
from tables import play, timers
from tables.model import AnyTable, MotionKind
from words import Words, mark


def table_buttons(table: AnyTable, words: Words) -> Row:
    pause, buttons = table.started.pause, []
    if pause and not pause.for_night:
        buttons.append(Button(words("Resume"), control_id(table.id, Verb.RESUME), ButtonStyle.primary))
    motion = votes.motion_on_board(table)
    # The fullest board has no room for Yes, No and a claim. A No brings the claim back.
    has_room = motion is None or motion.kind is not MotionKind.TAKE_BACK
    if has_room and not pause and table.started.claimable and play.claimants(table):
        label = words("Claim the win") if _claim_ends_game(table) else words("Play on without them")
        buttons.append(Button(label, control_id(table.id, Verb.CLAIM_WIN), ButtonStyle.success))
    if any(player.away and not player.gone for player in table.players):
        # Translators: A button with which a player takes their seat back from a computer.
        label = words("I'm back")
        buttons.append(Button(label, control_id(table.id, Verb.RECLAIM_SEAT), ButtonStyle.primary))
    return (*buttons, *votes.board_buttons(table, words))


def table_news(table: AnyTable, scene: Scene[object]) -> str:
    """A resignation or a take-back, which stands in for the game's own news."""
    move = table.started.last_move
    if move and move.seat is not None and move.is_take_back:
        return scene.about(move.seat, mark("↩️ You took a move back."), mark("↩️ {name} took a move back."))
    if move is None or move.seat is None or move.text != RESIGN:
        return ""
    if move.by_timer:
        return scene.about(
            move.seat,
            mark("You made no move for a day, so the others had you taken out."),
            mark("{name} made no move for a day, and is out."),
        )
    return scene.about(move.seat, mark("You resigned."), mark("{name} resigned."))


def who_moved(table: AnyTable, scene: Scene[object]) -> str:
    """If it was not the seat's own player."""
    move = table.started.last_move
    if move is None or move.seat is None or move.is_resignation:
        return ""
    if move.by_timer:
        own = mark("⏰ The timer moved for you.")
        other = mark("⏰ The timer moved for {name}.")
    elif move.by_computer:
        own = mark("🤖 A computer moved for you.")
        other = mark("🤖 A computer moved for {name}.")
    else:
        return ""
    return scene.about(move.seat, own, other)


def clock_line(table: AnyTable, words: Words) -> str:
    ends = timers.turn_ends(table)
    # Translators: Discord fills in {when}, as "in 2 minutes".
    return words("⏳ Time runs out {when}", when=countdown(ends)) if ends else ""


def round_line(table: AnyTable, words: Words) -> str:
    ends = timers.cap_ends(table)
    # Translators: Discord fills in {when}, as "in 2 minutes".
    return words("🌙 This game ends {when}", when=countdown(ends)) if ends else ""


def _away_line(table: AnyTable, scene: Scene[object]) -> str:
    """It leaves out the player of whom `who_moved` says the same."""
    move = table.started.last_move
    told = move.seat if move and move.by_computer else None
    away = [seat for seat, one in enumerate(table.players) if one.away and not one.resigned and seat != told]
    names = scene.words.all_of(map(scene.named, away))
    return scene.words("🤖 A computer plays for {names}.", names=names) if away else ""


def _claim_ends_game(table: AnyTable) -> bool:
    gone = {*table.people_waited_for, *table.engine.knocked_out(table.started.state)}
    return sum(not (player.resigned or seat in gone) for seat, player in enumerate(table.players)) == 1


def _claim_line(table: AnyTable, scene: Scene[object]) -> str:
    """What those who wait can do at a table with no timer, and from when."""
    if not (table.started.overdue and play.claimants(table)):
        return ""
    words, names = scene.words, scene.words.all_of(map(scene.named, table.people_waited_for))
    if table.started.claimable:
        return words("⌛ No move from {names} for a day. Nobody has to wait any longer.", names=names)
    if _claim_ends_game(table):
        # Translators: Discord fills in {when}, as "in 23 hours".
        sentence = mark("⌛ With no move from {names}, the win can be claimed {when}.")
    else:
        sentence = mark("⌛ With no move from {names}, the others can play on without them {when}.")
    return words(sentence, names=names, when=countdown(timers.claim_opens(table)))


def notices(table: AnyTable, scene: Scene[object]) -> list[str]:
    """What is out of the ordinary at the table. A vote shares its line, so that the controls stay put."""
    claim = _claim_line(table, scene) if table.running else ""
    if motion := votes.motion_on_board(table):
        return [notice for notice in (votes.vote_line(table, motion, scene.words), claim) if notice]
    return [notice for notice in (claim, who_moved(table, scene), _away_line(table, scene)) if notice]


def marked_news(table: AnyTable, news: str) -> str:
    """While a vote has the line of `who_moved`, that line's sign stands before the news."""
    move = table.started.last_move
    if not (news and move and votes.motion_on_board(table)) or move.is_resignation:
        return news
    return f"⏰ {news}" if move.by_timer else f"🤖 {news}" if move.by_computer else news


def pause_lines(table: AnyTable, scene: Scene[object]) -> str:
    return lines(_pause_line(table, scene), _closing_line(table, scene.words))


def _closing_line(table: AnyTable, words: Words) -> str:
    """For a paused table."""
    alarm = timers.next_alarm(table)
    if alarm is None or table.night:
        return ""
    if timers.pause_runs_out(table):
        # Translators: Discord fills in {when}, as "in 23 hours".
        return small(words("The game goes on by itself {when}.", when=countdown(alarm.at)))
    # Translators: Discord fills in {when}, as "in 15 minutes".
    return small(words("If it stays paused, the game closes {when}.", when=countdown(alarm.at)))


def _pause_line(table: AnyTable, scene: Scene[object]) -> str:
    pause, words = table.started.pause, scene.words
    if pause and pause.for_night:
        return words("⏸️ The night is paused. The clocks stand still until its host resumes.")
    if pause and (pause.idle or pause.out_of_reach):
        return words(
            "⏸️ Paused, since nobody was tapping. The clocks stand still until a player taps **Resume**."
        )
    paused_by = pause.by if pause else None
    if paused_by is None or table.find_seat(paused_by) is None:
        return words("⏸️ Paused. The clocks stand still until a player taps **Resume**.")
    return words(
        "⏸️ Paused by {name}. The clocks stand still until a player taps **Resume**.",
        name=name_at(table, paused_by, words),
    )
