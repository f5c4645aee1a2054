"""The host's settings, from the environment or else from `.env` in the current folder."""

import io
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

import webencodings
from dotenv import dotenv_values
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

from cli.problem import Problem
from db.database import Database
from db.postgres import Postgres
from db.sqlite import DATABASE_FILE, Sqlite
from tables.shard import Shard

_WHERE_FROM = "copy it from the Bot page of your application at https://discord.com/developers/applications"
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    token: SecretStr | None = Field(None, alias="DISCORD_TOKEN")
    data_dir: Path = Field(Path("data"), alias="PARLOUR_DATA_DIR")
    database_url: SecretStr | None = Field(None, alias="DATABASE_URL")
    shard_number: int = Field(0, alias="PARLOUR_SHARD", ge=0)
    shard_count: int = Field(1, alias="PARLOUR_SHARD_COUNT", ge=1, le=4096)
    log_format: Literal["text", "json"] = Field("text", alias="PARLOUR_LOG_FORMAT")
    metrics_port: int | None = Field(None, alias="PARLOUR_METRICS_PORT", ge=1, le=65535)
    metrics_host: str = Field("127.0.0.1", alias="PARLOUR_METRICS_HOST")

    @field_validator("data_dir")
    @classmethod
    def _expand_home(cls, folder: Path) -> Path:
        return Path(os.path.expanduser(folder))  # noqa: PTH111 (Path's own raises on an unknown user)

    @property
    def shard(self) -> Shard:
        if self.shard_number >= self.shard_count:
            raise Problem(
                f"PARLOUR_SHARD is {self.shard_number}, but shards count from 0 and PARLOUR_SHARD_COUNT is "
                f"{self.shard_count}: lower the one or raise the other."
            )
        if self.shard_count > 1 and self.database_url is None:
            raise Problem("Several shards cannot share SQLite: set DATABASE_URL to a PostgreSQL database.")
        return Shard(self.shard_number, self.shard_count)

    def database(self) -> Database:
        if self.database_url is None:
            return Sqlite(self.data_dir.absolute() / DATABASE_FILE)
        url = self.database_url.get_secret_value()
        with suppress(ValueError):
            parts = urlsplit(url)
            # A stray @, / or # would make part of the password look like a host, and so reach the log.
            is_clear = url.count("@") == parts.netloc.count("@") <= 1 and parts.port != 0
            if parts.scheme in ("postgres", "postgresql") and is_clear:
                return Postgres(url)
        raise Problem(
            "DATABASE_URL is not like postgresql://user:password@host/database: "
            "mend it, with any @, / or # in the password written as %40, %2F or %23."
        )

    def prepared_folder(self) -> Path:
        folder = self.data_dir.absolute()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds the secrets of live games.
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise Problem(
                f"Cannot write to the data folder {folder} ({error.strerror}): "
                "make it writable, or set PARLOUR_DATA_DIR to another."
            ) from None
        return folder

    def require_token(self) -> str:
        if self.token is None:
            raise Problem(
                f"DISCORD_TOKEN is not set: {_WHERE_FROM} into the environment or a .env file here."
            )
        token = self.token.get_secret_value().removeprefix("Bot ")
        if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
            raise Problem(f"DISCORD_TOKEN holds characters that no token has: {_WHERE_FROM} again.")
        return token


def load_settings() -> Settings:
    # Stripped, since `docker run --env-file` keeps the CR that ends a line on Windows.
    environment = {name: value.strip() for name, value in os.environ.items()}
    given = {
        name: value
        for source in (_read_env_file(Path(".env")), environment)
        for name, value in source.items()
        if value and _unquoted(value)
    }
    _refuse_mangled_path("PARLOUR_DATA_DIR", given.get("PARLOUR_DATA_DIR", ""))
    _refuse_mangled_path("DATABASE_URL", given.get("DATABASE_URL", "").strip())  # It may name certificates.
    values = {name: _unquoted(value) for name, value in given.items()}
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        problem = error.errors()[0]
        expected = problem["msg"].removeprefix("Input ")
        raise Problem(f"{problem['loc'][0]} {expected}: mend it in the environment or .env.") from None


def _unquoted(value: str) -> str:
    """`docker run --env-file` and Windows' `set` keep the quotes in a value."""
    return value.strip().strip("\"'“”‘’").strip()  # noqa: RUF001


def _refuse_mangled_path(name: str, value: str) -> None:
    if found := _CONTROL_CHARACTER.search(value):
        raise Problem(
            f"{name} holds the control character {found[0]!r}. Between double quotes a backslash begins "
            "an escape: write the path with forward slashes, or without the quotes."
        )


def _read_env_file(path: Path) -> dict[str, str | None]:
    try:
        # UTF-8, unless a byte order mark says otherwise: Windows PowerShell's `>` writes UTF-16.
        text, _ = webencodings.decode(path.read_bytes(), "utf-8", errors="strict")
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Problem(f"Cannot read {path.absolute()} ({error.strerror}): make it a readable file.") from None
    except UnicodeDecodeError:
        raise Problem(f"Cannot read {path.absolute()} as text: save it as UTF-8.") from None
    return dotenv_values(stream=io.StringIO(text, newline=None), interpolate=False)
