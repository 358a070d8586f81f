import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import PATIENCE_MS, Person, launch
from tests.server.process import RoomProcess

expect.set_options(timeout=PATIENCE_MS)


# Playwright runs an event loop of its own, which must end before the server's tests start theirs.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def room(tmp_path_factory):
    with RoomProcess(tmp_path_factory.mktemp("room"), eager_jobs=True) as room:
        yield room
        assert " in a " not in room.log


@pytest.fixture
def person(browser):
    """Makes people, each with a browser profile of his own. No page may raise an error."""
    people = []

    def arrive(*arguments, **options):
        people.append(Person(browser, *arguments, **options))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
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
