"""`/text`: each game is played from words and labels alone, and races read so are counted apart."""

import json
import re
from random import Random

import pytest
from discord import ComponentType

from cogs.games.registry import GAMES
from db.standings import ResultKind
from engines.figure.components import FIGURES
from engines.figure.view import Phase
from render.figure.wording import answer_name
from tables.clock import DAY
from tables.puzzles import day_of
from tests.support import night
from tests.support.reading import buttons, components, text
from words import ENGLISH

A_WORD = re.compile(r"[^\W\d_]{2}")
NOT_A_MOVE = re.compile("More|Refresh|Back|Undo|.*put it down|Call a card|I'm back")


def labels(message):
    """Each button and menu entry as a screen reader meets it: its label, and how to use it if one can."""
    for part in components(message):
        usable = "custom_id" in part and not part.get("disabled")
        if part["type"] == ComponentType.button.value:
            yield part.get("label") or "", (part["custom_id"], None) if usable else None
        elif "options" in part:
            yield part["placeholder"], None
            for entry in part["options"]:
                yield entry["label"], (part["custom_id"], [entry["value"]]) if usable else None


def moves_on(message):
    """Also checks that the message can be used without sight."""
    names = [label for label, _ in labels(message)]
    assert not message.attachments
    assert [name for name in names if not A_WORD.search(name)] == [], text(message)
    assert len(set(names)) == len(names), names
    return [(label, use) for label, use in labels(message) if use and not NOT_A_MOVE.fullmatch(label)]


def listed(message):
    """The lines that stand in for its picture."""
    return [line for line in text(message).splitlines() if line.startswith("> ")]


async def read_text(club, *people):
    for person in people:
        await club.slash(person, "text", turn="on")


async def open_view(club, person):
    """By the board's last button before More."""
    *_, label, more = buttons(club.board())
    assert more == "More"
    await club.click(person, label)
    return club.private(person)


def own_view(club, person):
    views = [one for one in club.messages() if one.is_ephemeral and one.visible_to(person.id) and listed(one)]
    return views[-1]


def card_on(message):
    """The figures that it lists."""
    found = re.search(r"On the card\\?: (.*)\.", text(message))
    return found[1].split(", ") if found else []


@pytest.mark.parametrize("game", GAMES)
async def test_each_game_is_played_to_its_end_from_text_and_labels_alone(club, game):
    people, chance = (club.ann, club.bob), Random(1)
    await read_text(club, *people)
    await club.lobby(game)
    for quick in [label for label in buttons(club.board()) if label.startswith("Quick")]:
        await club.click(club.ann, quick)
    await club.click(club.ann, "Start")
    for person in people:
        await open_view(club, person)

    for turn in range(2000):
        await club.wait(0.5)
        person = people[turn % 2]
        view = own_view(club, person)
        if "Rematch" in buttons(view):
            break
        if moves := moves_on(view):
            own_end = moves[:8] if person is club.ann else moves[-8:]  # Cubes that lie close make shapes.
            _, (control, values) = chance.choice(promising(view, moves) or own_end)
            club.hasty(person).click(view.channel_id, view.id, control, values)
            await club.settle()

    for person in people:
        assert re.search("🏆|🤝", text(own_view(club, person))), text(own_view(club, person))
        moves_on(own_view(club, person))
        assert not any(dm.attachments for dm in club.dms(person))
    assert club.board().attachments
    assert not listed(club.board())
    await club.click(club.ann, "Replay")
    assert listed(club.private(club.ann))
    moves_on(club.private(club.ann))


def promising(view, moves):
    """A claim, or a figure that the card lists once or never."""
    card = card_on(view)
    rare = [move for move in moves if card and card.count(move[0].removeprefix("Answer ")) < 2]
    return rare or [move for move in moves if move[0].startswith("Claim")]


async def test_the_choice_is_stored_exported_and_erased(club):
    await read_text(club, club.ann)
    await club.restart()
    await club.slash(club.ann, "play")
    assert listed(club.private(club.ann))
    await club.slash(club.bob, "play")
    assert club.private(club.bob).attachments

    await club.slash(club.ann, "my-data")
    menu = club.private(club.ann)
    await club.click(club.ann, "Download it", menu)
    assert json.loads(club.file(club.private(club.ann))[1])["people"][0]["is_text_reader"] is True
    await club.click(club.ann, "Erase it", menu)
    await club.click(club.ann, "Yes, erase it", menu)
    await club.slash(club.ann, "play")
    assert club.private(club.ann).attachments


@pytest.mark.parametrize(
    ("command", "options"), [("rules", {"game": "primary"}), ("profile", {}), ("leaderboard", {})]
)
async def test_what_a_text_reader_asks_for_comes_in_private_and_in_words(club, command, options):
    await read_text(club, club.ann)
    await club.slash(club.ann, command, **options)
    [answer] = club.messages()[1:]
    assert answer.is_ephemeral
    assert listed(answer)
    moves_on(answer)


async def test_a_nights_scoreboard_comes_in_words_and_the_public_one_keeps_its_picture(club):
    await night.gather(club, 4)
    await club.click(club.ann, "Start", night.scoreboard(club))
    await night.pick_game(club, "primary")
    await read_text(club, club.ann)
    await club.slash(club.ann, "night board")
    assert listed(club.private(club.ann))
    assert night.scoreboard(club).attachments


@pytest.mark.parametrize("game", GAMES)
async def test_no_name_turns_a_sentence_of_the_text_view_around(club, game):
    club.rename(club.ann, "\u2068A\u202enn")
    club.rename(club.bob, "محمد")
    await read_text(club, club.ann)
    await club.start(game)
    shown = text(await open_view(club, club.ann))
    assert "محمد" in shown
    assert not set(shown.replace("\u2068محمد\u2069", "")) & set("م\u202e\u2068\u2069")


async def test_more_leads_to_the_text_view_and_a_switch_rewrites_what_is_open(club):
    await club.start("primary")
    assert "Text view" not in buttons(club.board())
    await club.click(club.ann, "More")
    setting = club.private(club.ann)
    for label in ("Play by text", "Turn text on", "Text view"):
        await club.click(club.ann, label, setting)
    view = own_view(club, club.ann)
    assert "Text view" in buttons(club.board())

    await club.click(club.bob, "Text view")
    assert club.told(club.bob).startswith("Text is off.")
    await club.slash(club.ann, "text", turn="off")
    assert view.attachments
    assert "Text view" not in buttons(club.board())


def race(club):
    [table] = club.bot.services.tables.all
    return table.game.state


async def until_card(club):
    for _ in range(100):
        if race(club).phase is Phase.RACE and race(club).shown_at is not None:
            return
        await club.wait(0.25)
    raise AssertionError("no card turned up")


async def answer(club, person, right=True):
    await until_card(club)
    [table], state = club.bot.services.tables.all, race(club)
    answers = list(map(state.card.answer, state.dice))
    figure = answers[0] if right else next(one for one in FIGURES if one not in answers)
    message = own_view(club, person) if table.place.private else club.board()
    await club.pick(person, table.engine.write_action(figure), message)


async def win(club, winner):
    """Gives where each seat's result counts."""
    table_id = club.bot.services.tables.all[0].id
    while not club.free:
        await answer(club, winner)
        await club.wait(5)
    return [result.tally for result in await club.bot.store.standings.results(table_id)]


async def test_the_text_view_shows_a_card_once_the_board_does_and_takes_buttons_beside_reactions(club):
    await read_text(club, club.ann)
    await club.start("figure")
    view = await open_view(club, club.ann)
    await until_card(club)
    earlier, first_card = len(club.env.calls), race(club).card
    while race(club).card == first_card:
        await club.wait(1)
    await until_card(club)
    on_board, in_view = (
        next(call.arrived for call in club.env.calls[earlier:] if words in json.dumps(call.json))
        for words in ("The card is face up", "On the card")
    )
    assert 0 < in_view - on_board < 2 * club.env.network.round_trip
    assert club.board().reactions
    names = [answer_name(placed.figure, ENGLISH) for placed in race(club).card.placed]
    assert sorted(card_on(view)) == sorted(names)

    right = answer_name(race(club).card.answer(race(club).dice[0]), ENGLISH)
    await club.click(club.ann, f"Answer {right}", view)
    await club.wait(6)
    assert race(club).scores == (1, 0)


async def test_a_card_that_the_board_cannot_show_is_in_no_text_view(club):
    await read_text(club, club.ann)
    await club.start("figure", buttons=True)
    view = await open_view(club, club.ann)
    board = club.bot.services.messages.of_table(club.table().id).board
    with board.held():
        await club.wait(5)
        assert race(club).phase is Phase.RACE
        assert not card_on(view)
        await club.click(club.ann, "Refresh", view)
        assert not card_on(view)
    await club.wait(1)
    assert card_on(view)


@pytest.mark.parametrize(
    ("players", "counted"),
    [(2, [ResultKind.TEXT] * 2), (3, [ResultKind.TEXT, ResultKind.RATED, ResultKind.RATED])],
)
async def test_a_race_read_as_text_is_counted_apart_whatever_is_switched_afterwards(club, players, counted):
    await read_text(club, club.ann)
    await club.start("figure", players, buttons=True)
    await open_view(club, club.ann)
    await club.slash(club.ann, "text", turn="off")
    await club.restart()
    assert await win(club, club.ann) == counted
    assert "Played by text, which is counted apart: **Ann**." in text(club.board())


async def test_a_text_reader_who_never_opens_the_text_view_is_rated(club):
    await read_text(club, club.ann)
    await club.start("figure", buttons=True)
    assert await win(club, club.ann) == [ResultKind.RATED] * 2


@pytest.mark.parametrize(("winner", "counted"), [(0, ResultKind.TEXT), (1, ResultKind.RATED)])
async def test_whoever_turns_to_text_after_answering_can_lose_rating_but_not_gain(club, winner, counted):
    await club.start("figure", buttons=True)
    await answer(club, club.ann, right=False)
    await read_text(club, club.ann)
    await open_view(club, club.ann)
    assert await win(club, club.people[winner]) == [counted, ResultKind.RATED]


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_a_solo_time_by_text_has_a_list_of_its_own(club, from_the_start):
    if from_the_start:
        await read_text(club, club.ann)
    await club.slash(club.ann, "figure", mode="solo")
    view = club.private(club.ann)
    if not from_the_start:
        await club.click(club.ann, "More", view)
        more = club.private(club.ann)
        for label in ("Play by text", "Turn text on"):
            await club.click(club.ann, label, more)
    assert listed(view)
    await win(club, club.ann)
    assert "Played by text" in text(view)
    assert await club.bot.store.standings.personal_best("figure", club.ann.id) is None
    await club.click(club.ann, "Top ten", view)
    assert "Figure by text: this server's top ten\n1. **Ann**" in club.told(club.ann)


async def test_a_daily_race_by_text_says_so_when_it_is_shared(club):
    await club.jump(-day_of(club.clock.now()) % 3 * DAY)
    await read_text(club, club.ann)
    await club.slash(club.ann, "daily")
    await win(club, club.ann)
    view = club.private(club.ann)
    await club.slash(club.ann, "text", turn="off")
    await club.click(club.ann, "Share it here", view)
    assert " s by text · 🔥 1" in text(club.messages()[-1])
