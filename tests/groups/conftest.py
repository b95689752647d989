import pytest

from tests.groups.club import Club


@pytest.fixture
def club(room):
    return Club(room)
