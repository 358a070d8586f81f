import aiohttp
import pytest

from homegame.server import limits
from homegame.server.app import make_app
from homegame.server.context import Options
from homegame.server.store import Store
from tests.server.browsers import Browser
from tests.server.process import RoomProcess


@pytest.fixture(autouse=True)
def eager_jobs(monkeypatch):
    """For a room in this process, as `RoomProcess` has it."""
    monkeypatch.setattr(limits, "JOB_NICENESS", 0)


@pytest.fixture
def room(tmp_path):
    with RoomProcess(tmp_path) as room:
        yield room


@pytest.fixture
def open_inside(aiohttp_server, tmp_path):
    """The same server in this process, for tests that look inside it or break it."""

    async def start(**options):
        server = await aiohttp_server(make_app(Store(tmp_path / "data"), Options(**options)))
        server.url = str(server.make_url("")).rstrip("/")
        return server

    return start


@pytest.fixture
async def inside(open_inside):
    return await open_inside()


@pytest.fixture
async def session():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def browser(inside, session):
    return Browser(session, inside.url)
