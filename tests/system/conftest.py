import pytest

from tests.botapi import BotApi


@pytest.fixture
async def api():
    async with BotApi(patience=60) as started:
        yield started
    assert started.refused == []
