"""Private messages that explain or ask: More, confirmations, rules and help."""

from collections.abc import Iterable
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Button, Screen, rows, screen
from cogs.screens.text import bold_name, lines, small, stopwatch
from db.standings import BestTimeRow
from tables.game_record import seed_hash
from tables.model import AnyTable


class TableRequest(StrEnum):
    """What a person can ask of a table, by a slash command or from More."""

    PAUSE = "pause"
    RESUME = "resume"
    RESIGN = "resign"
    STOP = "stop"
    KEEP_PLAYING = "keep"
    HAND_OVER = "computer"


def more_screen(table: AnyTable, presenter: AnyPresenter, user_id: int, moderator: bool) -> Screen:
    seat = table.find_seat(user_id)
    playing = table.live and seat is not None and not table.players[seat].resigned

    def button(label: str, verb: Verb, choice: str = "") -> Button:
        return Button(label, control_id(table.id, verb, choice))

    buttons = [button("How to play", Verb.RULES)]
    if playing and table.hints:
        buttons.append(button("Hint", Verb.HINT))
    if table.puzzle:
        buttons.append(button("Give up", Verb.ASK, TableRequest.RESIGN))
        return screen(f"### {presenter.title}", *rows(buttons, 2), accent=GREEN)
    if playing or (moderator and table.live):
        order = TableRequest.PAUSE if table.running else TableRequest.RESUME
        if not table.night:
            buttons.append(button(order.title(), Verb.REQUEST, order))
        if table.place.private:
            buttons.append(button("Top ten", Verb.BEST_TIMES))
        elif user_id in table.started.stop_votes:
            buttons.append(button("Take back my vote", Verb.REQUEST, TableRequest.KEEP_PLAYING))
        elif moderator or not table.night:
            buttons.append(button("Stop the game", Verb.ASK, TableRequest.STOP))
    if playing:
        buttons.append(button("Resign", Verb.ASK, TableRequest.RESIGN))
    promise = table.game and f"🔒 Seed's hash `{seed_hash(table.game.seed)}`. The end shows the seed."
    return screen(f"### {presenter.title}", *rows(buttons, 2), small(promise or ""), accent=GREEN)


def _offers_stand_in(table: AnyTable) -> bool:
    """Where a game would go on with a gap in it, and somebody is left to play with the computer."""
    people = sum(player.present for player in table.players)
    return table.game is not None and len(table.players) >= 3 and people >= 2


def confirm_screen(table: AnyTable, order: TableRequest, moderator: bool) -> Screen:
    if order is TableRequest.RESIGN:
        question, label = "Leave this game? You can't come back to it.", "Yes, resign"
    elif moderator:
        question, label = "End this game for everybody, with no winner?", "Yes, stop it"
    else:
        question, label = "Vote to end this game with no winner? It takes a majority.", "Yes, vote to stop"
    yes = Button(label, control_id(table.id, Verb.REQUEST, order), ButtonStyle.danger)
    back = Button("Back", control_id(table.id, Verb.ASK))
    if order is TableRequest.RESIGN and _offers_stand_in(table):
        question = "Resign for good? Or let a computer hold your seat, which you can take back."
        stand_in = Button(
            "Let a computer play",
            control_id(table.id, Verb.REQUEST, TableRequest.HAND_OVER),
            ButtonStyle.primary,
        )
        return screen(question, (stand_in,), (yes, back), accent=GREEN)
    return screen(question, (yes, back), accent=GREEN)


def best_times_screen(
    presenter: AnyPresenter, records: list[BestTimeRow], personal_best: int | None
) -> Screen:
    return screen(
        lines(
            f"### {presenter.title}: this server's top ten",
            *(
                f"{place}. {bold_name(row.name)} · {stopwatch(row.time)}"
                for place, row in enumerate(records, 1)
            ),
            "" if records else "Nobody has finished yet. Be the first!",
            "" if personal_best is None else small(f"Your best: {stopwatch(personal_best)}"),
        ),
        accent=GREEN,
    )


def help_screen(presenters: Iterable[AnyPresenter]) -> Screen:
    return screen(
        lines(
            "## Parlour",
            "Type `/play` or a game's command in a channel. Friends tap **Join**, you tap **Start**. "
            "To play a computer at once, add an opponent: `/primary opponent:easy`.",
            *(f"- `/{presenter.engine.key}` · {presenter.tagline}" for presenter in presenters),
            "### More to do",
            "- `/night start` runs a whole evening for up to 30 people",
            "  - then `/night board`, `/night pause`, `/night resume` and `/night end`",
            "- `/daily` is today's puzzle",
            "- `/leaderboard` and `/profile` show who is best",
            "### At the table",
            "- `/rules` explains a game, and lets you practise",
            "- `/board` brings the board back down",
            "- `/pause` and `/resume` freeze and thaw the clocks",
            "- `/resign` takes you out of the game",
            "- `/stop` calls a vote to end the game; a lobby's host or a moderator needs no vote",
            "### Settings",
            "- `/pings` and `/my-data` are about you; `/parlour settings` and `/parlour check`, the server",
        ),
        accent=GREEN,
    )
