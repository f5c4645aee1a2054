"""`pytest --openapi FILE` checks each call to the simulated Discord against Discord's OpenAPI description."""

import json
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from referencing import Registry
from referencing.jsonschema import DRAFT202012

from simulator.api import Api

_ADDED_BY_DISCORD_PY = {"use_nested_fields"}
"""It sends this with every forum post."""


class Description:
    def __init__(self, document):
        self._paths = document["paths"]
        self._registry = Registry().with_resource("urn:api", DRAFT202012.create_resource(document))

    def problem(self, call):
        """A sentence, or `None` if the call fits."""
        path, method = self._path_of(call), call.method.lower()
        if path is None:
            return f"{call.method} {call.path} is no operation."
        operation = self._paths[path][method]
        parameters = self._paths[path].get("parameters", []) + operation.get("parameters", [])
        known = {one["name"] for one in parameters if one["in"] == "query"}
        if unknown := call.params.keys() - known - _ADDED_BY_DISCORD_PY:
            return f"{call.method} {path} has no query parameter {min(unknown)}."
        body = operation.get("requestBody")
        if call.json is None:
            return f"{call.method} {path} needs a body." if body and body.get("required") else None
        if body is None:
            return f"{call.method} {path} takes no body."
        pointer = f"/paths/{path.replace('/', '~1')}/{method}/requestBody/content/application~1json/schema"
        validator = Draft202012Validator({"$ref": f"urn:api#{pointer}"}, registry=self._registry)
        if error := best_match(validator.iter_errors(call.json)):
            return f"{call.method} {path}, at {error.json_path}: {error.message[-300:]}"
        return None

    def _path_of(self, call):
        """By shape, since the names of variable parts differ. Literal parts win."""
        segments = call.path.split("/")
        fitting = [
            path
            for path, operations in self._paths.items()
            if call.method.lower() in operations
            and len(parts := path.split("/")) == len(segments)
            and all(part.startswith("{") or part == one for part, one in zip(parts, segments, strict=True))
        ]
        return min(fitting, key=lambda path: path.count("{"), default=None)


@cache
def _load(file):
    try:
        document = json.loads(Path(file).read_text(encoding="utf-8"))
        # The description has ids only as strings. Discord's docs send some as numbers, as discord.py does.
        document["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
        # It also lacks the media channel, which is type 16 in Discord's docs and in discord.py.
        document["components"]["schemas"]["ChannelTypes"]["oneOf"].append({"const": 16})
        return Description(document)
    except (OSError, ValueError, KeyError) as error:
        raise pytest.UsageError(
            f"--openapi: cannot use {file} ({error!r}). Give specs/openapi.json of discord/discord-api-spec."
        ) from None


def pytest_configure(config):
    if file := config.getoption("--openapi"):
        _load(file)


@pytest.fixture(autouse=True)
def calls_fit_the_description(request, monkeypatch):
    file, calls, answer = request.config.getoption("--openapi"), [], Api.answer

    async def recorded(api, call, is_connected):
        calls.append(call)
        return await answer(api, call, is_connected)

    if file:
        monkeypatch.setattr(Api, "answer", recorded)
    yield
    if problems := {problem for call in calls if (problem := _load(file).problem(call))}:
        pytest.fail(
            "\n".join(["Calls that Discord's description forbids:", *sorted(problems)]), pytrace=False
        )
