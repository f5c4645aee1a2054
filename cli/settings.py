"""The host's settings, from the environment or else from `.env` in the current folder."""

import codecs
import io
import os
import re
from pathlib import Path

from dotenv import dotenv_values
from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator

from cli.problem import Problem

_WHERE_FROM = "copy it from the Bot page of your application at https://discord.com/developers/applications"


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    token: SecretStr | None = Field(None, alias="DISCORD_TOKEN")
    data_dir: Path = Field(Path("data"), alias="PARLOUR_DATA_DIR")

    @field_validator("data_dir")
    @classmethod
    def _expand_home(cls, folder: Path) -> Path:
        return Path(os.path.expanduser(folder))  # noqa: PTH111 (Path's own raises on an unknown user)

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
    values: dict[str, str] = {}
    for source in (_read_env_file(Path(".env")), os.environ):
        for name, value in source.items():
            # `docker run --env-file` and Windows' `set` keep the quotes in a value.
            if cleaned := (value or "").strip().strip("\"'“”‘’").strip():  # noqa: RUF001
                values[name] = cleaned
    return Settings.model_validate(values)


def _read_env_file(path: Path) -> dict[str, str | None]:
    try:
        data = path.read_bytes()
        # Windows PowerShell's `>` writes UTF-16, and Notepad may put a BOM before UTF-8.
        text = data.decode(
            "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
        )
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Problem(f"Cannot read {path.absolute()} ({error.strerror}): make it a readable file.") from None
    except UnicodeDecodeError:
        raise Problem(f"Cannot read {path.absolute()} as text: save it as UTF-8.") from None
    return dotenv_values(stream=io.StringIO(text, newline=None), interpolate=False)
