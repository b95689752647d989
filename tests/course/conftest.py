import pytest

from bot.authoring.scaffold import scaffold


@pytest.fixture
def folder(tmp_path):
    return scaffold(tmp_path, "mean", ["en", "tr"])
