"""Graduation Photo Finish from the slash command to the final photo."""

import io
import re
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from bench.graduation_taps import taps_a_game
from cogs.games.graduation.presenter import GraduationPresenter
from cogs.screens.game import scene_of
from cogs.screens.presenter import Draft, Play
from engines.chance import Chance
from engines.contract import IllegalAction, Setup
from engines.graduation import puzzles
from engines.graduation.actions import PlayGreen, PlayPurple, Trade, Walk
from engines.graduation.components import Card, Options
from engines.log import Move, replay
from render.graduation.pictures import table_picture
from render.kit.names import ShownPlayer
from tests.bot.test_getting_in import practise
from tests.engines.test_graduation import ENGINE, play, position
from tests.support.reading import alt, buttons, enabled, menus, text
from words import ENGLISH

NOT_FORWARD = {"More", "Refresh", "Go to table", "See cards"}


def choices(message):
    return [label for label in enabled(message) if label not in NOT_FORWARD]


async def tap_any(club, message, chance):
    person, offered = club.mover(), menus(message)
    picked = chance.choice([*choices(message), *offered])
    if picked in offered:
        await club.choose(person, message, picked, chance.choice(offered[picked]["options"])["value"])
    else:
        await club.click(person, picked, message)


async def pick(club, person, label, message):
    """Tap the button or the menu entry that ends in these words."""
    for title, menu in menus(message).items():
        for entry in menu["options"]:
            if entry["label"].endswith(label):
                await club.wait(0.5)
                return await club.choose(person, message, title, entry["value"])
    return await club.click(person, label, message)


@pytest.fixture
def begin_at(club, monkeypatch):
    """Start a game from a position, with Ann on turn and dice of 1 and 2."""

    async def begin(*hands, **fields):
        monkeypatch.setattr(GraduationPresenter.engine, "start", lambda setup: position(*hands, **fields))
        await club.start("graduation", len(hands))

    return begin


def dm(club, person):
    [message] = club.dms(person)
    return message


async def test_a_whole_game_against_the_computer_by_dm_alone(club):
    await club.start_with_computer("graduation", "easy")
    table, chance = club.table(), Chance("any", "taps")
    assert table.engine.version == 2
    while not club.free:
        if table.seat_of(club.ann.id) in club.table().prompt.waiting:
            await tap_any(club, dm(club, club.ann), chance)
        else:
            await club.wait(2)

    [board] = club.boards()
    assert "**Cheese!!**" in text(board)
    assert " points**" in text(dm(club, club.ann))
    assert list(buttons(board)) == ["Rematch", "Replay", "Review"]
    log = [Move(row.seat, row.text, row.at) for row in await club.bot.store.actions(table.id)]
    assert (
        replay(table.engine, table.setup, log) == (await club.bot.services.tables.find(table.id)).game.state
    )


@pytest.mark.parametrize(("players", "pictures"), [(3, True), (4, False)])
async def test_a_whole_game_in_the_channel_alone_with_closed_dms(club, players, pictures):
    for person in club.people:
        club.close_dms(person)
    await club.start("graduation", players)
    await club.deny(attach_files=not pictures)
    chance = Chance("any", "taps")
    while not club.free:
        person, asked = club.mover(), club.table().prompt
        await tap_any(club, club.board(), chance)
        while not club.free and club.table().prompt == asked:
            await tap_any(club, club.private(person), chance)
    assert "**Cheese!!**" in text(club.board())
    assert (alt if pictures else text)(club.board()).count("total") == players
    assert not any(club.dms(person) for person in club.people)


async def test_a_restart_at_every_prompt_of_both_stages_loses_nothing(club, begin_at):
    await begin_at("p2 back1 pose", "space pose", photo="11. 0", track=((21, 24), (22,)))
    chance, asked, phases = Chance("any", "taps"), None, set()
    while not club.free:
        if club.table().prompt != asked:
            asked, state = club.table().prompt, club.table().game.state
            phases.add(state.phase)
            await club.restart()
            assert club.table().game.state == state
        await tap_any(club, dm(club, club.mover()), chance)
    assert phases == {"walk", "stand", "purple", "green"}
    assert "**Cheese!!**" in text(club.board())


async def test_a_cascade_asks_each_owner_out_of_turn_and_survives_restarts(club, begin_at):
    await begin_at("back1 pose", "pose", "pose", photo="1.. 222")
    await pick(club, club.ann, "Back one (saves 1 point)", dm(club, club.ann))
    await club.restart()
    await club.click(club.ann, "Play a green card")
    await pick(club, club.ann, "Back one (saves 1 point)", club.private(club.ann))
    await pick(club, club.ann, "Bob at #1: to row 2, pushes a pawn", club.private(club.ann))
    assert "🔵 **Bob**: pick a place." in text(club.board())
    assert choices(dm(club, club.ann)) == []

    await club.click(club.ann, "#5")
    assert "isn't your turn" in club.told(club.ann)
    await club.restart()
    await club.click(club.bob, "#5")
    assert "💥 **Ann** moved you" in text(dm(club, club.cy))
    assert "**Pick a place.** Row 3 costs 4." in text(dm(club, club.cy))
    await club.restart()
    await club.click(club.cy, "#8", dm(club, club.cy))
    assert "Cy: at #4 (row 2), #6 (row 2), #8 (row 3)" in alt(club.board())
    assert "**Bob**: play a card." in text(club.board())


async def test_each_move_says_what_it_leads_to(club, begin_at):
    await begin_at("", "", track=((1, 8, 23), (10, 10, 10)), green=(Card.POSE,))
    assert choices(club.board()) == ["1→2", "8→9", "23→24", "1→3📷", "8→9⛔", "23→🏫"]
    assert "⛔ 3 pawns block the way." in text(dm(club, club.ann))
    assert choices(dm(club, club.ann)) == choices(club.board())
    await club.click(club.ann, "1→3📷")
    assert "New for you: **Pose**" in text(dm(club, club.ann))
    assert "Your cards: Pose." in alt(dm(club, club.ann))
    for message in (club.board(), dm(club, club.bob)):
        assert "1 green card, 0 purple cards" in alt(message)
        assert "Pose" not in text(message) + alt(message)


async def test_a_purple_card_is_played_from_a_menu_that_names_its_victim_and_what_they_draw(club, begin_at):
    await begin_at("p2 p5", "", track=((), (4, 10)), green=(Card.POSE,))
    assert choices(club.board()) == ["Play a purple card", "Pass"]
    assert list(menus(dm(club, club.ann))) == ["Pick who goes 5 steps back"]
    await club.click(club.ann, "2 steps back", dm(club, club.ann))
    await pick(club, club.ann, "Bob from 10 back to 8, gets a green card", dm(club, club.ann))
    assert "💥 🔴 sent **Bob** 2 back" in text(club.board())


async def test_choosing_a_card_shows_nothing_in_the_channel(club, begin_at):
    await begin_at("switch pose", "pose", photo="1.. 0")
    before = text(club.board()), buttons(club.board())
    await club.click(club.ann, "Play a green card")
    for label in ("Switch (saves 2 points)", "Switch (saves 2 points)", "You at #4, row 2"):
        await pick(club, club.ann, label, club.private(club.ann))
        assert (text(club.board()), buttons(club.board())) == before
    await pick(club, club.ann, "Bob at #1: row 1 to row 2", club.private(club.ann))
    assert "Ann: at #1 (row 1)" in alt(club.board())


async def test_a_trade_tells_its_cards_to_the_two_players_alone(club, begin_at):
    await begin_at("trade back2", "friend", "pose", photo="012")
    for label in ("Trade (saves 0 points)", "Bob, who has 1 green card", "Give Back two (2 points)"):
        await pick(club, club.ann, label, dm(club, club.ann))
    assert "🤫 Back two → **Best friend**" in text(dm(club, club.ann))
    assert "🤫 Best friend → **Back two**" in text(dm(club, club.bob))
    for message in (club.board(), dm(club, club.cy)):
        assert "**Ann**: Trade" in text(message)
        assert not any(card in text(message) + alt(message) for card in ("Back two", "Best friend"))


@pytest.mark.parametrize(
    ("track", "choice", "meaning"),
    [
        (((), (4, 10)), "hand", Draft("hand")),
        (((), (4, 10)), "p2=p2 1@10", Play("p2 1@10")),
        (None, "hand", Draft("hand")),
        (None, "back1", Draft("back1")),
        (None, "back1=back1 3", Play("back1 3")),
        (None, "switch/3", Draft("switch/3")),
        (None, "switch/0=switch 0 3", Play("switch 0 3")),
        (None, "switch/3=switch 0 3", Play("switch 0 3")),
        (None, "trade/1", Draft("trade/1")),
    ],
)
async def test_a_released_controls_choice_keeps_its_meaning(club, begin_at, track, choice, meaning):
    await begin_at("p2 back1 switch trade", "pose", photo="1.. 0", track=track)
    assert GraduationPresenter().pick(scene_of(club.table(), 0), choice) == meaning


@pytest.mark.parametrize("choice", ["back2", "back1=back1 5", "switch/5", "trade/0"])
async def test_a_pick_that_leads_to_no_legal_action_is_refused(club, begin_at, choice):
    await begin_at("back1 switch trade", "pose", photo="1.. 0")
    with pytest.raises(IllegalAction):
        GraduationPresenter().pick(scene_of(club.table(), 0), choice)


async def test_one_timer_plays_a_whole_turn(club, begin_at):
    await begin_at("p1", "", track=((1, 6, 9), (4, 7)))
    await club.wait(90)
    assert club.mover() is club.bob
    assert re.search(r"\*\*Ann\*\*: \d+→\d+, \d+→\d+", text(club.board()))
    assert "timer moved for **Ann**" in text(club.board())


async def test_the_timer_of_a_choice_out_of_turn_is_its_choosers(club, begin_at):
    await begin_at("back1 pose", "pose", photo="1")
    await club.wait(50)
    for label in ("Back one (saves 1 point)", "Bob at #1: to row 2"):
        await pick(club, club.ann, label, dm(club, club.ann))
    await club.wait(90)
    assert "Bob: at #4 (row 2)" in alt(club.board())
    assert [player.missed_turns for player in club.table().players] == [0, 1]


async def test_the_result_shows_where_each_point_came_from(club, begin_at):
    await begin_at("pose p5", "back1 pose pose", photo="01. 0.. 1")
    assert "ends the game" in text(dm(club, club.ann))
    await pick(club, club.ann, "Pose (saves 1 point)", dm(club, club.ann))
    assert "**Ann** · **5 points**" in text(club.board())
    assert "photo 2, green 0, purple 3, total 5" in alt(club.board())
    assert "photo 4, green 3, purple 0, total 7" in alt(club.board())


def shown(*names):
    return [ShownPlayer(name) for name in names]


def png_of(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


BLUE_AVATAR = png_of(Image.new("RGB", (128, 128), "#0000ff"))


def blue_pixels(png):
    colours = Image.open(io.BytesIO(png)).convert("RGB").getcolors()
    return sum(count for count, (r, g, b) in colours if b > 240 and r + g < 20)


async def test_an_avatar_is_downloaded_into_the_final_photo_though_another_fails(club, begin_at, monkeypatch):
    lost, found = (club.guild.add_member(club.env.create_user(name, avatar=name * 32)) for name in ("e", "f"))
    club.people[:2] = club.ann, club.bob = lost, found
    asked, stored = [], club.backend.cdn.get

    def serve(url):
        if "/avatars/" not in url:
            return stored(url)
        asked.append(url)
        return BLUE_AVATAR if f"/{found.id}/" in url else None

    monkeypatch.setattr(club.backend.cdn, "get", serve)
    await begin_at("pose", "pose", photo="01")
    assert blue_pixels(club.png(club.board())) == 0
    await pick(club, lost, "Pose (saves 1 point)", dm(club, lost))
    assert len(set(asked)) == len(asked) == 2
    assert "**Cheese!!**" in text(club.board())
    assert blue_pixels(club.png(club.board())) > 2000


def test_the_final_photo_does_without_a_broken_avatar():
    view = ENGINE.reveal(play(position("pose", "pose", photo="01"), PlayGreen(Card.POSE)))

    def final_photo(*avatars):
        return table_picture(view, shown("Ann", "Bob"), ENGLISH, avatars).png()

    assert final_photo(b"no picture", BLUE_AVATAR[:60]) == final_photo() == final_photo(None, None)


def test_a_full_final_photo_with_busy_avatars_is_a_small_picture():
    hand = " ".join(Card)
    state = play(position("pose", hand, hand, hand, photo="012 301 2301 23"), PlayGreen(Card.POSE))
    noise = (Image.frombytes("RGB", (24, 24), Random(seat).randbytes(1728)) for seat in range(4))
    avatars = tuple(png_of(image.resize((128, 128))) for image in noise)
    players = shown("Annabelle", "Bartholomew", "Cyrus the Great", "Deedee")
    assert len(table_picture(ENGINE.reveal(state), players, ENGLISH, avatars).png()) < 80_000


@pytest.mark.parametrize(
    ("action", "instruction"),
    [
        (Walk(1, 2), "Move from 1 to 3 with the 2, gets a green card"),
        (PlayPurple(Card.P2, 1, 9), "Play 2 steps back: 🔵 Bob from 9 back to 7"),
        (PlayGreen(Card.SWITCH, (0, 3)), "Play Switch on #1 and #4"),
        (PlayGreen(Card.POSE), "Play Pose"),
        (Trade(1, Card.POSE), "Play Trade with 🔵 Bob, and give Pose"),
    ],
)
async def test_a_hint_uses_the_words_of_the_controls(club, begin_at, action, instruction):
    await begin_at("", "", track=((1,), (9,)), green=(Card.POSE,))
    assert GraduationPresenter().name_action(scene_of(club.table(), 0), action) == instruction


def test_the_fullest_hand_makes_a_small_picture():
    view = ENGINE.view(position(" ".join(Card), "", "", "", photo="012 301 2301 23"), 0)
    assert len(table_picture(replace(view, drawn=(Card.POSE,)), shown(*"ABCD"), ENGLISH).png()) < 80_000


def test_a_usual_turn_takes_at_most_three_taps():
    assert taps_a_game(players=4, games=3, seed=0)["share of turns within three taps"] > 0.9


async def test_practice_is_solved_though_its_seed_would_roll_a_double(club, monkeypatch):
    # After a double both first moves are forced, so a real game begins with the second player's turn.
    start, seeds = GraduationPresenter.engine.start, map(str, range(100))
    double = next(seed for seed in seeds if start(Setup(Options(), 2, seed, 0)).mover == 1)
    monkeypatch.setattr(GraduationPresenter, "practice", staticmethod(lambda seed: puzzles.practice(double)))
    await practise(club, "graduation")
    practice = club.private(club.ann)
    assert "Get a pawn to school, and into row 1." in text(practice)
    assert "move by 2 or 5" in text(practice)
    for label in ("20→🏫", "#1"):
        await club.click(club.ann, label, practice)
    assert "Well done" in text(practice)


def test_the_lessons_score_sheet_counts_the_cards_left_in_hand():
    sheet = GraduationPresenter().pages(ENGLISH)[-1].picture
    view = sheet.subject[0]
    assert [len(hand.cards or ()) for hand in view.hands] == [hand.green + hand.purple for hand in view.hands]
    assert re.search(r"green [1-9]\d*, purple \d+, total", sheet.alt)


@pytest.mark.parametrize(
    ("hands", "photo", "decided"),
    [
        (("pose", "back2"), "1.. 0..", True),
        (("pose", "back2", "switch"), "01. 2..", False),
        (("pose", "space"), "01.", False),
        (("pose", "back2", "space"), "01. 2..", True),
    ],
    ids=["for the win", "no tie", "a shared win", "for second place"],
)
async def test_the_result_names_the_tie_break_if_it_decided(club, begin_at, hands, photo, decided):
    await begin_at(*hands, photo=photo)
    await pick(club, club.ann, "Pose (saves 1 point)", dm(club, club.ann))
    assert ("In a tie, fewer photo points win." in text(club.board())) is decided
