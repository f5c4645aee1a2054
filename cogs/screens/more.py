"""A table's More menu, and the questions that it asks before a resignation or a stop."""

from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.ids import Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GREEN, Button, Screen, rows, screen
from cogs.screens.text import heading, small
from cogs.screens.votes import take_back_button, vote_out_buttons
from tables import play, take_backs, votes
from tables.game_record import seed_hash
from tables.model import AnyTable
from tables.places import ServerChannel
from words import Words


class TableRequest(StrEnum):
    """What a person can ask of a table, by a slash command or from More.

    Messages already sent hold these values: add to them, never change one.
    """

    PAUSE = "pause"
    RESUME = "resume"
    RESIGN = "resign"
    STOP = "stop"
    KEEP_PLAYING = "keep"
    HAND_OVER = "computer"


def more_screen(
    table: AnyTable, presenter: AnyPresenter, user_id: int, moderator: bool, words: Words
) -> Screen:
    playing = table.live and play.is_playing(table, user_id)
    title, buttons = heading(words(presenter.title)), list[Button]()

    def offer(label: str, verb: Verb, choice: str = "") -> None:
        buttons.append(Button(label, control_id(table.id, verb, choice)))

    if playing and take_backs.are_offered(table):
        # Translators: A button: undo my last move.
        buttons.append(take_back_button(table, words("Take back")))
    offer(words("How to play"), Verb.RULES)
    offer(words("Play by text"), Verb.TEXT)
    if playing and table.hints:
        offer(words("Hint"), Verb.HINT)
    if table.puzzle:
        offer(words("Give up"), Verb.ASK, TableRequest.RESIGN)
        return screen(title, *rows(buttons, 2), accent=GREEN)
    if playing or (moderator and table.live):
        if not table.night and table.running and (moderator or not table.teams or user_id == table.host_id):
            offer(words("Pause"), Verb.REQUEST, TableRequest.PAUSE)
        elif not table.night and not table.running:
            offer(words("Resume"), Verb.REQUEST, TableRequest.RESUME)
        if len(table.players) == 1:
            if isinstance(table.place, ServerChannel):
                offer(words("Top ten"), Verb.BEST_TIMES)
        elif votes.has_voted(table, user_id, votes.STOP):
            offer(words("Take back my vote"), Verb.REQUEST, TableRequest.KEEP_PLAYING)
        elif moderator or not table.night:
            offer(words("Stop the game"), Verb.ASK, TableRequest.STOP)
    if playing:
        buttons += vote_out_buttons(table, user_id, words)
        offer(words("Resign"), Verb.ASK, TableRequest.RESIGN)
    if playing and play.can_be_watched(table):
        watched = table.channel.watched
        label = words("Hide from others") if watched else words("Show to others")
        offer(label, Verb.SHOW_OTHERS, str(not watched))
    seed = ""
    if table.game:
        seed = words(
            "🔒 Fair play check: hash `{hash}`. The replay shows the seed.", hash=seed_hash(table.game.seed)
        )
    return screen(title, *rows(buttons, 2), small(seed), accent=GREEN)


def confirm_screen(table: AnyTable, request: TableRequest, moderator: bool, words: Words) -> Screen:
    """Asks before a resignation or a stop."""
    if request is TableRequest.RESIGN and table.teams:
        question = words("Leave this game? A team plays on as long as it has a member.")
        label = words("Yes, resign")
    elif request is TableRequest.RESIGN:
        question, label = words("Leave this game? You can't come back to it."), words("Yes, resign")
    elif table.against_computers:
        question, label = words("End this game with no winner?"), words("Yes, stop it")
    elif moderator:
        question, label = words("End this game for everybody, with no winner?"), words("Yes, stop it")
    else:
        question = words("Vote to end this game with no winner? It takes a majority.")
        label = words("Yes, vote to stop")
    yes = Button(label, control_id(table.id, Verb.REQUEST, request), ButtonStyle.danger)
    back = Button(words("Back"), control_id(table.id, Verb.ASK))
    if request is TableRequest.RESIGN and _may_hand_over(table):
        question = words("Resign for good? Or let a computer hold your seat, which you can take back.")
        hand_over = Button(
            words("Let a computer play"),
            control_id(table.id, Verb.REQUEST, TableRequest.HAND_OVER),
            ButtonStyle.primary,
        )
        return screen(question, (hand_over,), (yes, back), accent=GREEN)
    return screen(question, (yes, back), accent=GREEN)


def _may_hand_over(table: AnyTable) -> bool:
    """Whether the game would go on after a resignation, with a person left to play against the computer."""
    people = sum(player.present for player in table.players)
    return table.game is not None and len(table.players) >= 3 and people >= 2 and not table.teams
