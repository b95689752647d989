import shutil

import pytest

from bot.course import Course
from tests.review.studying import LESSONS


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """One lesson under three names."""
    folder, original = tmp_path_factory.mktemp("course"), Course.open().folder(LESSONS[0])
    for lesson_id in LESSONS:
        shutil.copytree(original, folder / lesson_id)
    return Course.open(folder)


@pytest.fixture
def lesson(course):
    return course.lesson("split-criterion", "en")


@pytest.fixture
async def learner(room):
    arrived = room.learner()
    await arrived.say("/start")
    return arrived
