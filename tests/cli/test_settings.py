from pathlib import Path

import pytest

from cli.problem import Problem
from cli.settings import load_settings


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("PARLOUR_DATA_DIR", raising=False)


@pytest.mark.parametrize(
    "content",
    [
        b"DISCORD_TOKEN=a.b-c",
        b'\xef\xbb\xbfDISCORD_TOKEN="a.b-c"\r\n',
        b"# mine\r\n  DISCORD_TOKEN = ' a.b-c '  \r\nOTHER\r\n",
        b"export DISCORD_TOKEN=Bot a.b-c",
        "DISCORD_TOKEN=“a.b-c”\r\n".encode("utf-16"),
    ],
)
def test_an_env_file_works_however_it_was_saved(content):
    Path(".env").write_bytes(content)
    assert load_settings().require_token() == "a.b-c"


@pytest.mark.parametrize(("variable", "token"), [("outer", "outer"), ("", "inner")])
def test_the_environment_comes_first_unless_it_is_empty(monkeypatch, variable, token):
    Path(".env").write_text("DISCORD_TOKEN=inner")
    monkeypatch.setenv("DISCORD_TOKEN", variable)
    assert load_settings().require_token() == token


def test_an_env_file_that_is_no_text_is_named():
    Path(".env").write_bytes(b"\x80\x81")
    with pytest.raises(Problem, match="save it as UTF-8"):
        load_settings()
