import pytest


@pytest.fixture
def lesson(course):
    return course.lesson("split-criterion", "en")


@pytest.fixture
def learner(room):
    return room.learner()


@pytest.fixture
async def solver(learner):
    await learner.say("/exercise split-criterion")
    return learner
