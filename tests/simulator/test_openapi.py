"""The check behind `pytest --openapi`, on a small description of our own."""

import pytest

from simulator.calls import Call
from tests.support.openapi import Description

BODY = {"required": True, "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Note"}}}}
DESCRIPTION = Description(
    {
        "paths": {
            "/notes/{id}": {"post": {"requestBody": BODY, "parameters": [{"name": "wait", "in": "query"}]}},
            "/notes/@all": {"post": {}},
        },
        "components": {"schemas": {"Note": {"properties": {"text": {"maxLength": 3}}}}},
    }
)


@pytest.mark.parametrize(
    ("call", "problem"),
    [
        (Call("POST", "/notes/1", {"wait": "1"}, {"text": "abc"}), None),
        (Call("POST", "/notes/@all"), None),
        (Call("POST", "/notes/1", {}, {"text": "abcd"}), "POST /notes/{id}, at $.text: 'abcd' is too long"),
        (Call("POST", "/notes/1"), "POST /notes/{id} needs a body."),
        (Call("POST", "/notes/@all", {}, {}), "POST /notes/@all takes no body."),
        (Call("POST", "/notes/1", {"soon": "1"}, {}), "POST /notes/{id} has no query parameter soon."),
        (Call("GET", "/notes/1"), "GET /notes/1 is no operation."),
    ],
)
def test_a_call_is_held_to_its_operation(call, problem):
    assert DESCRIPTION.problem(call) == problem
