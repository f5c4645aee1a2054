"""Seeded mutations of real ids, action texts and records. `PARLOUR_TEST_FUZZ` multiplies the rounds."""

import json
import os
import random
from pathlib import Path

import pytest

from cogs.games.registry import GAMES, all_engines
from cogs.screens.ids import ControlId, Verb, control_id
from cogs.screens.refusals import UNEXPECTED
from cogs.screens.replay import frames_of
from engines.contract import UnreadableAction
from tables.game_record import MOST_BYTES, BadRecord, read_record
from tables.server_settings import ServerSettings
from tests.support.reading import controls, menus, text
from words import ENGLISH

TIMES = int(os.environ.get("PARLOUR_TEST_FUZZ", "1"))
BEST_TIMES = {
    file.stem: file.read_bytes()
    for file in (Path(__file__).parent.parent / "db/released/format-1").glob("*.json")
}
PRESENTERS = GAMES
SCRAPS = [
    *":~ -+@.0179abeRP\n\0'\"\\%",
    "٣",
    "²",
    "🎲",
    "-1",
    "9" * 9,
    "9" * 30,
    "pass",
    "resign",
    "call",
    "lift ",
]
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    7,
    2**70,
    1.5,
    "",
    "x" * 200,
    "\0\x1b[2J",
    "resign",
    "shown",
    "time up",
    [],
    {},
    [[]],
    {"a": 1},
]


def mutated(rng, texts):
    text = rng.choice(texts)
    for _ in range(rng.choice((1, 1, 2, 4))):
        at, other = rng.randint(0, len(text)), rng.choice(texts)
        patch = rng.choice(("", rng.choice(SCRAPS), other[rng.randint(0, len(other)) :]))
        text = text[:at] + patch + text[at + rng.choice((0, 1, 1, 3, 99)) :]
    return text


@pytest.mark.parametrize("game", BEST_TIMES)
def test_an_action_text_is_refused_or_means_what_it_is_written_as(game):
    engine, rng = PRESENTERS[game].engine, random.Random(game)
    texts, read = [move["text"] for move in json.loads(BEST_TIMES[game])["moves"]], 0
    for _ in range(5000 * TIMES):
        try:
            action = engine.read_action(mutated(rng, texts))
        except UnreadableAction:
            continue
        assert engine.read_action(engine.write_action(action)) == action
        read += 1
    assert read > 20


def test_a_component_id_is_refused_or_read_back_the_same():
    rng = random.Random(1)
    ids = [control_id("0a1b2c3d4e5f", verb, "c3 stick a3b3c3", 12) for verb in Verb]
    parsed = [control for _ in range(20_000 * TIMES) if (control := ControlId.parse(mutated(rng, ids)))]
    assert len(parsed) > 1000
    assert all(ControlId.parse(control_id(c.table, c.verb, c.choice, c.prompt)) == c for c in parsed)


@pytest.mark.parametrize("game", PRESENTERS)
async def test_the_bot_answers_any_id_and_any_menu_value_without_an_error(club, game):
    rng, person = random.Random(game), club.moderator
    await club.slash(person, "parlour settings")
    await club.slash(person, "profile")
    await club.slash(person, "night start")
    for _ in range(120 * TIMES):
        await club.wait(0.2)
        if not any(
            t.place.channel_id == club.channel.id and not t.place.private
            for t in club.bot.services.tables.all
        ):
            await club.bot.services.settings.change(club.guild.id, lambda _: ServerSettings())
            await club.slash(person, game, **rng.choice(({}, {"opponent": "easy"})))
        seen = [m for m in club.messages() if m.visible_to(person.id)]
        ids = [
            one for m in seen for one in (*controls(m), *(menu["custom_id"] for menu in menus(m).values()))
        ]
        assert ids == [one.strip() for one in ids]  # Discord may trim them.
        table, verb, prompt, _ = rng.choice(ids).split(":", 3)
        choices = [one.split(":", 3)[3] for one in ids]
        verb = rng.choice((verb, verb, rng.choice([one for one in Verb if one is not Verb.GIF])))
        control = rng.choice((f"{table}:{verb}:{prompt}:{mutated(rng, choices)}", mutated(rng, ids)))[:100]
        values = rng.choice((None, None, [rng.choice(SCRAPS)], ["-" + rng.choice(SCRAPS)]))
        click = club.hasty(person).click(club.channel.id, rng.choice(seen).id, control, values)
        await club.env.settle()
        assert click.responded, control
        assert UNEXPECTED not in text(club.messages()[-1]), (control, values)


@pytest.mark.parametrize("game", BEST_TIMES)
def test_a_damaged_record_is_refused_or_replays(game):
    rng, refused = random.Random(game), 0
    engines = {(engine.key, engine.version): engine for engine in all_engines()}
    for _ in range(150 * TIMES):
        record = json.loads(BEST_TIMES[game])
        record.update(moves=record["moves"][:12], ending="stopped", ranks=None)
        part = rng.choice(
            (record, record, record["options"] or record, record["players"], rng.choice(record["moves"]))
        )
        part[rng.choice(list(part)) if isinstance(part, dict) else rng.randrange(len(part))] = rng.choice(
            VALUES
        )
        data = json.dumps(record)
        try:
            read = read_record((mutated(rng, [data]) if rng.random() < 0.2 else data).encode())
            if engine := engines.get((read.game, read.rules_version)):
                frames_of(read, PRESENTERS[game], engine, ENGLISH)[-1].picture.png()
        except BadRecord:
            refused += 1
    assert 50 * TIMES < refused < 150 * TIMES


def altered(**changes):
    return json.dumps(json.loads(BEST_TIMES["figure-it"]) | changes).encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" " * (MOST_BYTES + 1), "larger than 4 MiB"),
        (b"[" * 1_000_000, "nested more than 8 deep"),
        (b'"' + b'\\"' * 1_000_000, "Invalid JSON"),
        (altered(format=2), "a newer Parlour"),
        (altered(moves=[{"seat": 0, "text": "1", "at": 0}] * 20_001), "at most 20000 items"),
        (altered(seed="f" * 32), "seed does not have its hash"),
        (altered(moves=[{"seat": 0, "text": "8", "at": 0}]), "move 1 .* against the rules"),
        (altered(moves=[]), "do not end the game"),
        (altered(ranks=[1, 1]), "another result"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_record_that_does_not_hold_is_refused_with_the_cause(data, cause):
    with pytest.raises(BadRecord, match=cause):
        frames_of(read_record(data), PRESENTERS["figure-it"], PRESENTERS["figure-it"].engine, ENGLISH)
