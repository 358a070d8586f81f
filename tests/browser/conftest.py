from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import Chromium
from tests.browser.people import PATIENCE_MS, Person
from tests.server.process import RoomProcess

expect.set_options(timeout=PATIENCE_MS)
CHROMIUM = Chromium()
# The room's waits that are only there for people to follow the game by.
BRISK = (
    "from homegame.table import stages, turns;"
    "stages.FIRST_HAND_SECONDS /= 10; turns.RUNOUT_SECONDS /= 8;"
)


class BriskRoom(RoomProcess):
    def start(self):
        self.program = ["-c", BRISK + self.program[1].removeprefix(BRISK)]
        super().start()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Playwright runs an event loop of its own, which must end before other tests start theirs."""
    try:
        return (yield)
    finally:
        if not nextitem or nextitem.path.parent != Path(__file__).parent:
            CHROMIUM.close()


@pytest.fixture(scope="session")
def room(tmp_path_factory):
    with BriskRoom(tmp_path_factory.mktemp("room"), eager_jobs=True) as room:
        yield room
        assert " in a " not in room.log


@pytest.fixture
def person():
    """Makes people, each with a browser profile of his own. No page may raise an error."""
    people = []

    def arrive(*arguments, **options):
        people.append(Person(CHROMIUM, *arguments, **options))
        return people[-1]

    yield arrive
    for each in people:
        each.leave()
    assert [error for each in people for error in each.errors] == []


@pytest.fixture
def two(person, room):
    """Ann hosts and Bo sits, and the first hand is dealt. Heads-up in hold'em, Ann is to act."""

    def begin(real_time=False, **settings):
        ann, bo = person("Ann", real_time=real_time), person("Bo", real_time=real_time)
        bo.sit(ann.open_table(room.url, **settings))
        ann.press("Start game")
        for each in ann, bo:
            each.sees("Hand 1")
        return ann, bo

    return begin
