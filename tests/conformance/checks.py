"""The engine contract as checks on one game played at random."""

import itertools
from dataclasses import dataclass, replace

import pytest

from cogs.screens.answers import hint_screen
from cogs.screens.game import board_screen, dm_screen, private_screen, scene_of
from cogs.screens.ids import ControlId, Verb
from cogs.screens.presenter import Extras, Play
from cogs.screens.screen import Menu
from engines.chance import Chance
from engines.computer import Advice, Level, levels_of
from engines.contract import Cue, IllegalAction, Refusal, UnreadableAction
from engines.log import TAKE_BACK, Move, is_public, replay
from render.picture import Picture
from tables import lobby, play
from tables.places import ServerChannel
from tables.players import Person
from tables.storage import TableStorage, to_row

LONGEST_GAME = 3000
NAMES = ("Ann", "**a_b**", "李雷", "W" * 32, "@everyone", "Fay", "ᚠᚢᚦ", "🎉")


@dataclass(frozen=True)
class Variant:
    presenter: object
    engine: object
    options: object
    seats: int

    def __str__(self):
        changed = self.options.model_dump(exclude_defaults=True)
        return "-".join(
            [
                self.engine.key,
                f"v{self.engine.version}",
                f"{self.seats}p",
                *map("{0[0]}={0[1]}".format, changed.items()),
            ]
        )


def variants(presenter):
    """Every player count with every combination of the options that the lobby offers."""
    for engine in (presenter.engine, *presenter.older_engines):
        combinations = list(itertools.product(*(setting.choices for setting in presenter.settings)))
        # An older version shares its code with the newest, so a sample of its options will do.
        for picks in combinations if engine is presenter.engine else combinations[::7]:
            fields = {
                setting.field: pick.value for setting, pick in zip(presenter.settings, picks, strict=True)
            }
            options = engine.options_type(**fields)
            for seats in engine.seat_counts(options):
                yield Variant(presenter, engine, options, seats)
        for options in presenter.solo:
            yield Variant(presenter, engine, options, 1)


def playthrough(variant, seed, resigning=False):
    """Each table from the deal to the end."""
    engine, chance = variant.engine, Chance(str(seed), "players")
    players = tuple(Person(seat + 1, NAMES[seat]) for seat in range(variant.seats))
    table = replace(
        lobby.create(engine, ServerChannel(1, 2, "Club"), players[0], 0, variant.options), players=players
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lobby, "new_seed", lambda: f"seed {seed}")
        table = lobby.start(table, 0, players[0].id)
    tables, now = [table], 0
    while table.live:
        assert len(tables) < LONGEST_GAME, "the game does not end"
        now += chance.below(4000)
        state = table.game.state
        deadline = engine.deadline(state)
        actors = [seat for seat in range(variant.seats) if engine.legal_actions(state, seat)]
        awaited = table.awaited_prompt
        assert actors or deadline is not None or awaited is not None, "nobody can act and nothing is due"
        if not table.running:
            table = play.resume(table, now, 0, moderator=True)
        elif resigning and chance.below(12) == 0:
            table = play.resign(table, now, chance.choice([p.id for p in table.players if not p.resigned]))
        elif resigning and chance.below(20) == 0:
            table = play.give_cue(table, now, Cue.INTERRUPTED)
        elif resigning and (seats := may_take_back(table)) and chance.below(5) == 0:
            table = taken_back(table, chance.choice(seats), now)
        elif awaited is not None:
            table = play.confirm_shown(table, now, awaited, now)
        elif deadline is not None and (now >= deadline or not actors):
            now = max(now, deadline)
            table = play.give_cue(table, now, Cue.DEADLINE)
            assert table is not tables[-1], "a deadline passed and changed nothing"
        else:
            seat = chance.choice(actors)
            text = engine.write_action(_choose(variant.presenter, table, seat, chance))
            table = play.act(table, now, players[seat].id, table.prompt.number, text)
        tables.append(table)
    return tables


def may_take_back(table):
    reversible = table.game.reversible
    return [seat for seat in range(len(table.players)) if reversible and reversible.last_of(seat) is not None]


def taken_back(table, seat, now=0):
    return play.apply_move(table, Move(seat, TAKE_BACK, now))


def _choose(presenter, table, seat, chance):
    if len(table.players) == 1 and chance.below(4):  # A solo game need not end for one who only guesses.
        legal = table.engine.legal_actions(table.game.state, seat)
        return presenter.computer_players[Level.HARD](table.view(seat), legal, chance, 1).action
    return chance.choice(table.engine.legal_actions(table.game.state, seat))


def sample(tables, count):
    """The first, the last, and some in between."""
    return [*tables[: -1 : max(1, len(tables) // count)], tables[-1]]


def check_ending(variant, tables):
    last = tables[-1]
    assert len(last.ranks) == variant.seats
    assert all(rank == 1 + sum(other < rank for other in last.ranks) for rank in last.ranks)
    assert last.prompt.waiting == ()
    assert not any(variant.engine.legal_actions(last.game.state, seat) for seat in range(variant.seats))
    if not all(player.resigned for player in last.players):
        assert not any(
            player.resigned and rank == 1 for player, rank in zip(last.players, last.ranks, strict=True)
        )


def check_prompts(variant, tables):
    engine = variant.engine
    for before, table in itertools.pairwise(tables):
        assert table.prompt.number >= before.prompt.number
        if table.prompt.number == before.prompt.number and not engine.awaits_showing(before.game.state):
            assert set(table.prompt.waiting) <= set(before.prompt.waiting), (
                "a new question needs a new number"
            )
    for table in tables:
        for seat in table.prompt.waiting:
            legal = engine.legal_actions(table.game.state, seat)
            assert legal, "a seat is waited for and cannot act"
            assert engine.timeout_action(table.view(seat), legal, Chance("any", "timer")) in legal


def check_actions(variant, tables):
    """An action is accepted if and only if it is offered, and survives its text form."""
    engine, seats = variant.engine, range(variant.seats)
    tables = sample(tables, 8)
    known = {
        action
        for table in tables
        for seat in seats
        for action in engine.legal_actions(table.game.state, seat)
    }
    known = sorted(known, key=engine.write_action)
    for action in known:
        assert engine.read_action(engine.write_action(action)) == action
    for nonsense in ("", "resign", "?", "9" * 5000, "٣", " "):
        with pytest.raises(UnreadableAction):
            engine.read_action(nonsense)
    for table, seat in itertools.product(tables, seats):
        state, at = table.game.state, table.game.last_move.at if table.game.last_move else 0
        stored, legal = to_row(table), engine.legal_actions(state, seat)
        assert len(set(legal)) == len(legal)
        for action in Chance("any", str(table.game.moves)).shuffled(known)[:60]:
            if action in legal:
                assert engine.apply(state, seat, action, at) != state
            else:
                with pytest.raises(IllegalAction):
                    engine.apply(state, seat, action, at)
        assert to_row(table) == stored, "a state was changed in place"


def check_pieces(variant, tables):
    dealt = variant.engine.pieces(tables[0].game.state)
    assert dealt
    for table in tables:
        assert variant.engine.pieces(table.game.state) == dealt


def check_storage(variant, tables):
    storage = TableStorage(None, [variant.engine])
    for table in sample(tables, 25):
        assert storage.from_row(to_row(table)) == replace(table, unsaved_moves=())


def check_replay(variant, tables):
    last = tables[-1]
    assert replay(variant.engine, last.setup, last.unsaved_moves) == last.game.state


def check_take_backs(variant, tables):
    """A take-back returns to the very state before the seat's move, deck and dice included."""
    engine = variant.engine
    for table in sample([table for table in tables if may_take_back(table)] or tables, 2):
        for seat in set(range(variant.seats)) - set(may_take_back(table)):
            with pytest.raises(IllegalAction):
                taken_back(table, seat)
        for seat in may_take_back(table):
            back = taken_back(table, seat)
            undone = table.game.reversible.actions[len(back.game.reversible.actions) :]
            assert any(back.game.state == earlier.game.state for earlier in tables), "it deals anew"
            assert back.prompt.number > table.prompt.number, "an old control would still work"
            assert [one.seat for one in undone if one.public].count(seat) == 1
            assert undone[0].seat == seat
            for action in undone:
                back = play.apply_move(back, Move(action.seat, action.text, action.at))
            assert back.game.state == table.game.state, "the same moves lead elsewhere"
            assert not engine.outcome(back.game.state)


def check_take_backs_keep_secrets(variant, tables):
    """What can be taken back would have looked the same with any other deck, dice and hands."""
    engine, chance = variant.engine, Chance("any", "disguise")
    steps = [
        (before.game.state, after.unsaved_moves[-1], after.game.state, after.game.reversible is not None)
        for before, after in itertools.pairwise(tables)
        if after.live and after.game.moves > before.game.moves
    ]
    steps = [step for step in steps if step[1].seat is not None and not step[1].is_take_back]
    has_secret_actions = not all(is_public(engine, before, after) for before, _, after, _ in steps)
    reversible = [step for step in steps if step[-1]]
    for before, move, after, _ in chance.shuffled(reversible)[:40]:
        action = engine.read_action(move.text)
        for viewer in range(variant.seats) if is_public(engine, before, after) else [move.seat]:
            twin = engine.disguise(before, viewer, chance)
            if action not in engine.legal_actions(twin, move.seat):
                assert has_secret_actions, "the action shows a secret"  # One of those may forbid it.
                continue
            twin_after = engine.apply(twin, move.seat, action, move.at)
            assert engine.view(twin_after, viewer) == engine.view(after, viewer), "somebody learns a secret"
            assert not engine.draws_or_shows(twin, twin_after), "the offer of a take-back leaks"


def received_by(presenter, table, viewer):
    """A picture's bytes follow from its fields, so equal screens have equal pictures."""
    screens = [board_screen(table, presenter)]
    if viewer is not None:
        screens += [dm_screen(table, presenter, viewer), private_screen(table, presenter, viewer)]
        screens.append(private_screen(table, presenter, viewer, Extras(as_text=True)))
    return screens


def check_secrets(variant, tables):
    """States that differ only in what a viewer may not know give that viewer the same of everything."""
    engine, chance, differed = variant.engine, Chance("any", "disguise"), False
    for table, viewer in itertools.product(sample(tables, 6)[:-1], (None, *range(variant.seats))):
        state = table.game.state
        other = engine.disguise(state, viewer, chance)
        twin = table.with_game(state=other, seed="another seed")
        differed |= other != state
        assert engine.pieces(other) == engine.pieces(state)
        assert twin.view(viewer) == table.view(viewer), "a view leaks"
        assert twin.prompt == table.prompt, "the prompt leaks"
        assert engine.deadline(other) == engine.deadline(state), "the deadline leaks"
        if viewer is not None:
            assert engine.legal_actions(other, viewer) == engine.legal_actions(state, viewer), (
                "the actions leak"
            )
        assert received_by(variant.presenter, twin, viewer) == received_by(
            variant.presenter, table, viewer
        ), "a message leaks"
    assert differed or variant.presenter.secret is None or len(tables) < 4, "the disguise changes nothing"


def check_computers(variant, tables):
    """Each level chooses a legal action, and the same one whatever it may not know."""
    engine, presenter, chance = variant.engine, variant.presenter, Chance("any", "disguise")
    for table, level in itertools.product(
        sample([table for table in tables if table.prompt.waiting] or tables, 2),
        levels_of(presenter.computer_players),
    ):
        for seat in table.prompt.waiting[:1]:
            state = table.game.state
            one, two = (
                presenter.computer_players[level](
                    engine.view(world, seat), engine.legal_actions(world, seat), Chance("a", "b"), 0.05
                )
                for world in (state, engine.disguise(state, seat, chance))
            )
            assert one == two
            assert one.action in engine.legal_actions(state, seat)
            assert presenter.name_action(scene_of(table, seat), one.action)
            assert one.why or level is not Level.HARD, "a hint needs its reason"


def explore_controls(presenter, table, seat):
    """The screens that a seat can reach by picks in its DM, and the actions that their controls play."""
    screens, played, drafts = {}, set(), [""]
    scene = scene_of(table, seat)
    while drafts and table.running and scene.legal:
        if (draft := drafts.pop()) in screens:
            continue
        screen = screens[draft] = dm_screen(table, presenter, seat, Extras(draft=draft, may_react=False))
        offered = [
            (b.id, "") for row in screen.blocks if isinstance(row, tuple) for b in row if b.id and b.enabled
        ]
        offered += [
            (menu.id, e.value) for menu in screen.blocks if isinstance(menu, Menu) for e in menu.entries
        ]
        for text, value in offered:
            control = ControlId.parse(text)
            if control.verb is Verb.MOVE:
                played.add(control.choice + value)
            elif control.verb is Verb.PICK:
                try:
                    picked = presenter.pick(scene, control.choice + value)
                except Refusal as refusal:
                    if presenter.explain(scene, refusal) is None:
                        raise
                else:
                    played.add(picked.action_text) if isinstance(picked, Play) else drafts.append(picked.text)
    return list(screens.values()), played


def check_controls(variant, tables):
    """The controls offer every legal action and no other."""
    for table, seat in itertools.product(sample(tables, 6), range(variant.seats)):
        if table.running:
            legal = variant.engine.legal_actions(table.game.state, seat)
            assert explore_controls(variant.presenter, table, seat)[1] == set(
                map(variant.engine.write_action, legal)
            )


def check_names_stay_text(variant, tables):
    """A name is never read as markdown, in a game's messages or in the name of a move."""
    presenter, chance = variant.presenter, Chance("any", "hints")
    for table, seat in itertools.product(sample(tables, 6), range(variant.seats)):
        scene, screens = scene_of(table, seat), received_by(presenter, table, seat)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(type(presenter), "why", lambda *_: "")
            screens += [
                hint_screen(presenter, scene, Advice(one)) for one in chance.shuffled(scene.legal)[:10]
            ]
        texts = [block for screen in screens for block in screen.blocks if isinstance(block, str)]
        assert not [text for text in texts if "a_b" in text]


def check_discord_limits(variant, tables):
    for table, viewer in itertools.product(sample(tables, 6), range(variant.seats)):
        for screen in (
            received_by(variant.presenter, table, viewer)
            + explore_controls(variant.presenter, table, viewer)[0]
        ):
            rows = [block for block in screen.blocks if isinstance(block, tuple)]
            menus = [block for block in screen.blocks if isinstance(block, Menu)]
            buttons = [button for row in rows for button in row]
            ids = [control.id for control in buttons + menus if control.id]
            assert 1 + len(screen.blocks) + len(buttons) + len(menus) <= 40
            assert sum(len(block) for block in screen.blocks if isinstance(block, str)) <= 4000
            assert all(len(row) <= 5 for row in rows)
            assert all(len(menu.entries) <= 25 for menu in menus)
            assert all(len(button.label) <= 80 for button in buttons)
            assert len(set(ids)) == len(ids)
            assert all(len(control) <= 100 for control in ids)
            assert all(0 < len(block.alt) <= 1024 for block in screen.blocks if isinstance(block, Picture))


CHECKS = (
    check_ending,
    check_prompts,
    check_actions,
    check_pieces,
    check_storage,
    check_replay,
    check_take_backs,
    check_take_backs_keep_secrets,
    check_secrets,
    check_computers,
    check_controls,
    check_names_stay_text,
    check_discord_limits,
)
