import pytest

from db.store import Store


@pytest.fixture
async def store(any_database):
    store = Store(any_database())
    await store.open()
    yield store
    await store.close()
