from types import SimpleNamespace

import aiohttp
import pytest

from homegame.executors import process_pool
from homegame.server import limits, workers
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


@pytest.fixture(scope="session")
def lasting_pool():
    """A side process keeps nothing between jobs, and takes most of a second to start."""
    with process_pool(1) as pool:
        yield SimpleNamespace(submit=pool.submit, shutdown=lambda cancel_futures: None)


@pytest.fixture
def open_inside(aiohttp_server, tmp_path, monkeypatch, lasting_pool):
    """The same server in this process, for tests that look inside it or break it."""
    monkeypatch.setattr(workers, "process_pool", lambda count: lasting_pool)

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
