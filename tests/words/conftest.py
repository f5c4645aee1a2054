import pytest

from tests.words import pseudo
from words import language, words_for


@pytest.fixture
def catalogues(tmp_path, monkeypatch):
    """An empty folder in place of `words/catalogues`."""
    folder = tmp_path / "catalogues"
    folder.mkdir()
    monkeypatch.setattr(language, "CATALOGUES", folder)
    words_for.cache_clear()
    language.languages.cache_clear()
    yield folder
    words_for.cache_clear()
    language.languages.cache_clear()


@pytest.fixture
def pseudo_languages(catalogues):
    for locale in pseudo.ALPHABETS:
        (catalogues / f"{locale}.po").write_bytes(pseudo.catalogue(locale))
