import pytest

from bot.authoring.scaffold import scaffold


@pytest.fixture
def folder(tmp_path):
    """A teacher's course of one lesson."""
    scaffold(tmp_path, "mean", ["en"])
    return tmp_path
