import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
async def runner():
    from bot.sandbox import LocalRunner

    async with LocalRunner() as started:
        await started.ready()
        yield started


@pytest.fixture(scope="session")
def course():
    from bot.course import Course

    return Course.open()
