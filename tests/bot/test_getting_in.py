import pytest

from cogs.games.registry import GAMES
from tests.support.figure_it import miss
from tests.support.reading import alt, buttons, enabled, text

PRESENTERS = GAMES


async def practise(club, game):
    await club.slash(club.ann, "rules", game=game)
    lesson, pictures = club.private(club.ann), []
    while "Next" in buttons(lesson):
        pictures.append(club.png(lesson))
        await club.click(club.ann, "Next", lesson)
    assert len({*pictures, club.png(lesson)}) == len(pictures) + 1 <= 4
    assert PRESENTERS[game].credit in text(lesson)
    await club.click(club.ann, "Try it", lesson)
    assert "Practice." in club.told(club.ann)
    return club.bot.services.tables.practice_table(club.guild.id, club.ann.id)


async def test_play_shows_every_game_and_opens_the_one_picked(club):
    await club.slash(club.ann, "play")
    shelf = club.private(club.ann)
    assert "Primary: 2 or 3 players, about 15 minutes." in alt(shelf)
    assert all(presenter.tagline in text(shelf) for presenter in PRESENTERS.values())
    await club.click(club.ann, "Primary", shelf)
    assert (club.table().engine.key, "Join" in enabled(club.board())) == ("primary", True)


@pytest.mark.parametrize("game", [key for key, presenter in GAMES.items() if presenter.practice])
async def test_how_to_play_ends_in_a_practice_that_good_play_solves_and_that_leaves_no_trace(club, game):
    table = await practise(club, game)
    await club.restart()
    while club.bot.services.tables.all:
        [table] = club.bot.services.tables.all
        if not table.people_waited_for:
            await club.wait(1)
            continue
        engine, state = table.engine, table.game.state
        legal = engine.legal_actions(state, 0)
        if game == "figure":
            action = state.card.answer(state.dice[0])
        elif game == "figure-it":
            action = max((unseen := table.view(0).unseen()), key=unseen.get)
        else:
            action = max(
                reversed(legal), key=lambda action: engine.score(engine.apply(state, 0, action, 0), 0)
            )
        await club.move(club.ann, table, engine.write_action(action))
    assert "Well done" in club.told(club.ann)
    assert all(message.is_ephemeral for message in club.messages())
    assert (club.dms(club.ann), await club.bot.store.tables_naming(club.ann.id)) == ([], [])


async def test_practice_is_played_on_the_real_controls_and_a_miss_offers_another_try(club):
    await practise(club, "primary")
    view = club.private(club.ann)
    for style, outcome in ((4, "Not this time"), (3, "Well done")):
        await club.click(club.ann, "1", view)
        letter = next(label for label, button in buttons(view).items() if button["style"] == style)
        await club.click(club.ann, letter, view)
        assert outcome in text(view)
        if "Try again" in buttons(view):
            await club.click(club.ann, "Try again", view)
            view = club.private(club.ann)


async def test_a_new_practice_replaces_the_last_and_leaves_the_channels_commands_alone(club):
    await club.lobby(players=1)
    await practise(club, "primary")
    await practise(club, "graduation")
    assert sorted(table.engine.key for table in club.bot.services.tables.all) == ["figure-it", "graduation"]
    await club.slash(club.ann, "stop")
    assert [table.engine.key for table in club.bot.services.tables.all] == ["graduation"]
    await club.wait(15 * 60)
    assert club.free


async def test_check_names_each_missing_permission_and_its_cost(club):
    await club.slash(club.ann, "parlour check")
    assert "every permission" in club.told(club.ann)
    await club.deny(attach_files=True, create_public_threads=True)
    await club.slash(club.ann, "parlour check")
    assert [line for line in club.told(club.ann).splitlines() if line.startswith("- ")] == [
        "- **Attach Files:** boards are text instead of pictures, and there are no GIFs or downloads.",
        "- **Create Public Threads:** games share the channel, and a game night plays one table at a time.",
    ]


async def test_the_lobby_tells_of_closed_dms_once_and_the_greeting_goes_at_the_deal(club):
    club.close_dms(club.bob)
    await club.lobby()
    [notice] = club.saying("before the deal")
    assert notice.ping_user_ids == [club.bob.id]
    assert ["You have a seat" in text(message) for message in club.dms(club.ann)] == [True]
    await club.restart()
    await club.click(club.ann, "Start")
    await club.wait(2)
    assert club.saying("can't send you DMs") == [notice]
    assert ["You have a seat" in text(message) for message in club.dms(club.ann)] == [False]


@pytest.mark.parametrize("timer", [900, "none"])
async def test_a_long_turn_pings_at_once_with_a_new_message_each_turn(club, timer):
    await club.start(timer=timer)
    seen = []
    for _ in range(3):
        await club.wait(1)
        [ping] = club.saying("it's your move")
        assert ping.ping_user_ids == [club.mover().id]
        seen.append(ping.id)
        await miss(club)
    assert len(set(seen)) == 3


async def test_pings_can_be_turned_off_for_good_and_on_again(club):
    await club.start()
    quiet = club.mover()
    await club.wait(61)
    await club.click(quiet, "Stop pinging me", club.saying("it's your move")[0])
    await miss(club)
    await miss(club)
    await club.restart()
    await club.wait(70)
    assert (club.mover(), club.saying("it's your move")) == (quiet, [])
    await club.slash(quiet, "pings")
    await club.click(quiet, "Turn pings on", club.private(quiet))
    await miss(club)
    await miss(club)
    await club.wait(70)
    assert club.saying("it's your move")[0].ping_user_ids == [quiet.id]
