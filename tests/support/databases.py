"""A real PostgreSQL for the tests, on a socket in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import asyncpg
import pytest

from db.postgres import Postgres
from db.sqlite import Sqlite


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if initdb := shutil.which("initdb") or (debian and debian[-1]):
        return Path(initdb).parent
    assert not os.environ.get("CI"), "CI needs PostgreSQL's server programs"
    return pytest.skip("PostgreSQL's server programs are not installed")


@pytest.fixture(scope="session")
def postgres_server():
    programs, user = _programs(), "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            subprocess.run(
                [programs / program, *arguments], user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL
            )

        run(
            "initdb",
            "--no-sync",
            "--auth=trust",
            "--username=parlour",
            "--encoding=UTF8",
            "--locale=C",
            "data",
        )
        run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", f"-k {folder} -c listen_addresses=''")
        try:
            yield f"postgresql://parlour@/{{}}?host={folder}"
        finally:
            run("pg_ctl", "stop", "-D", "data", "-m", "immediate")


@pytest.fixture
async def postgres(postgres_server):
    """Makes connections to one new, empty database."""
    name = f"test_{uuid.uuid4().hex}"
    connection = await asyncpg.connect(postgres_server.format("postgres"))
    await connection.execute(f"CREATE DATABASE {name}")
    await connection.close()
    return lambda: Postgres(postgres_server.format(name))


@pytest.fixture(params=["sqlite", "postgres"])
def any_database(request, tmp_path):
    if request.param == "sqlite":
        return lambda: Sqlite(tmp_path / "parlour.db")
    return request.getfixturevalue("postgres")
