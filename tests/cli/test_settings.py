from pathlib import Path, PureWindowsPath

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


@pytest.mark.parametrize("folder", ["d", "é", "Spieleabend/Zoë", "игры", "遊び"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_a_path_in_any_script_is_read_exactly(folder, mark, encoding):
    Path(".env").write_bytes(f"{mark}PARLOUR_DATA_DIR={folder}\r\n".encode(encoding))
    assert load_settings().data_dir == Path(folder)


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\n"])
def test_an_empty_env_file_leaves_the_defaults(content):
    Path(".env").write_bytes(content)
    assert load_settings().data_dir == Path("data")


@pytest.mark.parametrize("content", [b"\x80\x81", "PARLOUR_DATA_DIR=Zoë".encode("cp1252"), b"\xff\xfeA"])
def test_an_env_file_that_is_no_text_is_named(content):
    Path(".env").write_bytes(content)
    with pytest.raises(Problem, match="save it as UTF-8"):
        load_settings()


@pytest.mark.parametrize(
    "line",
    [
        r'PARLOUR_DATA_DIR="C:\temp\parlour"',
        r'PARLOUR_DATA_DIR="D:\games\new"',
        r'PARLOUR_DATA_DIR="D:\bots"',
        r'PARLOUR_DATA_DIR="\temp"',
        r'PARLOUR_DATA_DIR="D:\n"',
        r'DATABASE_URL="postgresql://me:secret@host/games?sslrootcert=C:\tls\ca.pem"',
    ],
)
def test_a_windows_path_that_double_quotes_have_mangled_is_refused_with_advice(line):
    Path(".env").write_text(line)
    with pytest.raises(Problem, match=f"{line.partition('=')[0]} holds .* forward slashes") as refusal:
        load_settings()
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("written", [r"C:\temp\new", r"'C:\temp\new'", '"C:/temp/new"'])
def test_a_windows_path_that_follows_the_advice_is_kept(written):
    Path(".env").write_text(f"PARLOUR_DATA_DIR={written}")
    assert PureWindowsPath(str(load_settings().data_dir)) == PureWindowsPath(r"C:\temp\new")


def test_the_end_of_a_windows_line_in_the_environment_is_no_part_of_a_path(monkeypatch):
    monkeypatch.setenv("PARLOUR_DATA_DIR", '"games"\r')
    assert load_settings().data_dir == Path("games")
