"""All that the first release offered by name is still there. `interface.json` may grow, and never shrinks."""

import argparse
import json
from pathlib import Path

import pytest
from prometheus_client import REGISTRY

from bench import render
from cli import main, monitoring
from cli.settings import Settings
from cogs.screens.ids import Verb
from cogs.screens.more import TableRequest
from cogs.screens.night_ids import NightRequest
from cogs.screens.privacy import DataRequest
from cogs.screens.settings import Field
from tests.support.stored_games import play_on

RELEASED = json.loads((Path(__file__).parent / "interface.json").read_text(encoding="utf-8"))
EVERY_CONTEXT = [0, 1, 2]


def lost(released, today, path=""):
    """The path to each key, entry or value that `today` lacks."""
    if isinstance(released, dict):
        return [
            loss
            for key, value in released.items()
            for loss in (lost(value, today[key], f"{path}/{key}") if key in today else [f"{path}/{key}"])
        ]
    if isinstance(released, list):
        return [f"{path}/{entry}" for entry in released if entry not in today]
    return [] if released == today else [path]


def test_a_loss_is_found_at_any_depth_and_an_addition_is_none():
    released = {"gone": 1, "kept": {"list": [1, 2], "value": 3}}
    today = {"new": 1, "kept": {"list": [1, 5], "value": 4}}
    assert lost(released, today) == ["/gone", "/kept/list/2", "/kept/value"]


async def test_slash_commands(club):
    def described(option):
        choices = [choice["value"] for choice in option.get("choices") or ()]
        return {**option, "required": bool(option.get("required")), "choices": choices}

    today = {
        name: {
            "contexts": root["contexts"] or EVERY_CONTEXT,
            "permissions": root["default_member_permissions"],
            "options": {option["name"]: described(option) for option in leaf.get("options") or ()},
        }
        for name, (root, leaf) in club.moderator.commands(club.channel.id).items()
    }
    assert lost(RELEASED["slash_commands"], today) == []
    for name, released in RELEASED["slash_commands"].items():
        required = {option for option, facts in today[name]["options"].items() if facts["required"]}
        assert required <= set(released["options"]), name


@pytest.mark.parametrize("command", RELEASED["command_line"])
def test_the_command_line(command, monkeypatch):
    today, add_argument = {}, argparse.ArgumentParser.add_argument

    def noted(parser, *names, **details):
        today.setdefault(parser.prog, {}).update(dict.fromkeys(names, details.get("choices", ())))
        return add_argument(parser, *names, **details)

    monkeypatch.setattr(argparse.ArgumentParser, "add_argument", noted)
    with pytest.raises(SystemExit, match="0"):
        main([*command.split()[1:], "--help"])
    assert lost(RELEASED["command_line"][command], today[command]) == []


def test_json_output(capsys):
    assert main(["arena", "figure-it", "--players", "easy,easy", "--games", "1", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert lost(RELEASED["arena_json"], {"keys": printed, "players": printed["players"][0]}) == []
    assert (
        lost(RELEASED["render_json"], {"kinds": render.all_kinds(), "row": render.Row.__annotations__}) == []
    )


def test_settings():
    assert lost(RELEASED["settings"], [field.alias for field in Settings.model_fields.values()]) == []


def test_the_words_in_component_ids():
    today = {"verbs": Verb, "order": TableRequest, "night": NightRequest, "house": Field, "data": DataRequest}
    assert lost(RELEASED["component_ids"], {name: list(words) for name, words in today.items()}) == []


async def test_metrics(club, monkeypatch, caplog):
    metrics, logger = [], monitoring.logging.getLogger()
    monkeypatch.setattr(monitoring, "start_http_server", lambda port, host: None)
    monkeypatch.setattr(REGISTRY, "register", metrics.append)
    monkeypatch.setattr(logger, "handlers", list(logger.handlers))
    monitoring.serve_metrics(club.bot, "127.0.0.1", 0)
    await club.start()
    await club.resign(club.ann)
    logger.warning("One to count.")
    families = [family for metric in metrics for family in metric.collect()]
    today = {family.name: [label for one in family.samples for label in one.labels] for family in families}
    assert lost(RELEASED["metrics"], today) == []


async def test_my_data(club):
    await club.start()
    await play_on(club, club.table().id)
    await club.slash(club.ann, "figure", mode="solo")
    await play_on(club, next(iter(club.bot.services.tables.all)).id)
    await club.slash(club.ann, "night start")
    await club.bot.store.database.transact(
        lambda transaction: transaction.execute(
            "INSERT INTO dailies (user_id, day, table_id, game, is_solved) "
            "VALUES (?, 1, 'a', 'primary', TRUE)",
            club.ann.id,
        )
    )
    await club.slash(club.ann, "my-data")
    await club.pick(club.ann, "export", club.private(club.ann))
    exported = json.loads(club.file(club.private(club.ann))[1])
    today = {key: value[0] if isinstance(value, list) and value else () for key, value in exported.items()}
    assert lost(RELEASED["my_data"], today) == []
