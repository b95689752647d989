import shutil

import pytest


@pytest.fixture
def lessons(course, tmp_path):
    """A course of one lesson, which starts sooner."""
    folder = tmp_path / "lessons"
    shutil.copytree(course.folder("split-criterion"), folder / "split-criterion")
    return folder
