"""`homegame serve --public`, against a stand-in. No test here can find a real cloudflared."""

import asyncio
import contextlib
import json
import os
import re
import signal
import socket
import sys
from pathlib import Path

import aiohttp
import pytest
import typer

from homegame.cli import serve
from homegame.server import serving, tunnel
from homegame.server.context import Options
from tests.server import cloudflared
from tests.server.process import RoomProcess
from tests.server.public import PUBLIC, play_through

FIRST, SECOND = (f"https://stand-in-{number}.trycloudflare.com" for number in (0, 1))

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in needs signals")


class StandIn:
    def __init__(self, folder):
        self.folder, self.program = folder, folder / "cloudflared"
        self.program.write_text(f"#!{sys.executable}\n{Path(cloudflared.__file__).read_text()}")
        self.program.chmod(0o755)
        self.plan("")

    def plan(self, words):
        (self.folder / "plan").write_text(words)

    def start(self, number=0):
        return json.loads((self.folder / f"start-{number}.json").read_text())

    def send(self, number):
        os.kill(self.start()["pid"], number)

    def is_running(self):
        try:
            self.send(0)
        except ProcessLookupError:
            return False
        return True


@pytest.fixture(autouse=True)
def stand_in(tmp_path, monkeypatch):
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return StandIn(folder)


def read_until(room, words):
    text = ""
    while words not in text:
        text += (line := room.process.stdout.readline())
        assert line, room.log
    return text


async def public_address(session, room):
    """What the page is told to put in an invitation."""
    async with session.get(f"{room.url}/api/room") as response:
        return (await response.json())["url"]


async def test_hands_are_played_through_the_tunnel(stand_in, tmp_path, monkeypatch):
    # Somebody's own use of cloudflared does not get in the way.
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared" / "config.yml").write_text("tunnel: mine")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TUNNEL_NAME", "mine")
    monkeypatch.setenv("HOMEGAME_PASSWORD", "sesame")
    with RoomProcess(tmp_path, *PUBLIC) as room:
        said = read_until(room, f"{FIRST}/#owner=")
        assert re.search(f"Friends can reach it at {FIRST}\n█+\n", said)
        own, public = re.findall(r"not for sharing: (\S+)/#owner=(\S{32})\n", said)
        assert (own, public) == ((room.url, own[1]), (FIRST, own[1]))
        assert "HOMEGAME_PASSWORD" not in stand_in.start()["env"]
        async with aiohttp.ClientSession(headers={"Origin": FIRST}) as session:
            assert await public_address(session, room) == FIRST
            await play_through(session, f"http://127.0.0.1:{stand_in.start()['port']}")


async def test_a_tunnel_that_dies_comes_back_at_a_new_address(stand_in, tmp_path, session):
    stand_in.plan("connect blocked")
    with RoomProcess(tmp_path, *PUBLIC) as room:
        read_until(room, f"{FIRST}/#owner=")
        stand_in.send(signal.SIGKILL)
        assert "The tunnel is down" in read_until(room, "still trying")
        assert await public_address(session, room) == ""
        os.kill(stand_in.start(1)["pid"], signal.SIGUSR2)
        said = read_until(room, f"{SECOND}/#owner=")
        assert re.search(f"NEW address.*\nFriends can reach it at {SECOND}\n█", said)
        assert await public_address(session, room) == SECOND


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_the_tunnel_has_ended_when_the_room_has(stand_in, tmp_path, number):
    with RoomProcess(tmp_path, *PUBLIC) as room:
        read_until(room, f"{FIRST}/#owner=")
        room.process.send_signal(number)
        assert room.process.wait() == 0
        assert not stand_in.is_running()
        assert (room.process.stdout.read(), room.log) == ("", "")


def test_even_a_stubborn_tunnel_ends_when_the_room_is_killed(stand_in, tmp_path):
    stand_in.plan("stubborn")
    with RoomProcess(tmp_path, *PUBLIC) as room:
        read_until(room, f"{FIRST}/#owner=")
        visitor = socket.create_connection(("127.0.0.1", stand_in.start()["port"]), timeout=60)
    with visitor, contextlib.suppress(ConnectionResetError):
        assert visitor.recv(1) == b""


@pytest.fixture
async def watch(stand_in, monkeypatch):
    """A tunnel in this process: its options, and a function that gives its next news."""
    monkeypatch.setattr(tunnel, "FIRST_PAUSE", 0.01)
    options, news = Options(), asyncio.Queue()
    opened = tunnel.Tunnel(str(stand_in.program), options, news.put_nowait, news.put_nowait)

    def start(plan):
        stand_in.plan(plan)
        opened.open("http://127.0.0.1:0")
        return options, lambda: asyncio.wait_for(news.get(), 60)

    yield start
    await opened.close()


async def test_its_own_error_is_shown_and_each_pause_is_longer(watch):
    _, news = watch("offline offline offline")
    for pause in "0.01", "0.02", "0.04":
        said = await news()
        assert said.startswith("The tunnel has not opened")
        assert said.endswith(f"in {pause} s.\n  Its last error: {cloudflared.NO_NETWORK}")
    assert await news() == "https://stand-in-3.trycloudflare.com"


async def test_a_program_that_cannot_run_is_reported(watch, stand_in):
    stand_in.program.write_bytes(b"\0for another processor")
    _, news = watch("")
    assert "Exec format error" in await news()


async def test_the_address_is_not_given_out_before_it_is_connected(watch, stand_in):
    options, news = watch("blocked")
    assert cloudflared.TIMED_OUT in await news()
    assert options.url == ""
    stand_in.send(signal.SIGUSR2)
    assert await news() == options.url == FIRST


async def test_a_dropped_connection_keeps_its_address(watch, stand_in):
    options, news = watch("connect")
    assert await news() == FIRST
    stand_in.send(signal.SIGUSR1)
    assert (await news()).startswith("The tunnel is down")
    assert options.url == FIRST
    stand_in.send(signal.SIGUSR2)
    assert await news() == "The tunnel is back, at the same address."


async def test_a_tunnel_that_cloudflare_has_forgotten_is_replaced(watch, stand_in):
    options, news = watch("connect")
    assert await news() == FIRST
    stand_in.send(signal.SIGHUP)
    assert "still trying" in await news()
    assert re.search("Starting cloudflared again.*Tunnel not found", await news(), re.S)
    assert not stand_in.is_running()
    assert "NEW address" in await news()
    assert await news() == options.url == SECOND


async def test_all_of_its_output_is_read(watch):
    _, news = watch("chatty")
    assert await news() == FIRST


@pytest.fixture
def command(tmp_path, monkeypatch):
    """The command with no network: it returns the options and the tunnel that it would serve."""
    served = []

    def pretend(store, options, host, port, opened, tunnel):
        served.append((options, tunnel))
        opened(port)

    def run(**arguments):
        serve.command(data=tmp_path / "data", **arguments)
        return served.pop()

    monkeypatch.setattr(serving, "serve", pretend)
    monkeypatch.setattr("homegame.server.store.Store", lambda folder: None)
    yield run
    assert not served, "a refused command went on to listen"


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("darwin", "brew install"), ("win32", "winget install"), ("linux", "cloudflared/releases")],
)
def test_each_system_has_its_own_advice(platform, advice):
    assert advice in tunnel.how_to_install(platform)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({}, tunnel.how_to_install(sys.platform)),
        ({"share": True}, "loopback"),
        ({"host": "0.0.0.0"}, "loopback"),
        ({"host": "poker.example.org", "url": "https://poker.example.org"}, "loopback"),
        ({"url": "https://"}, "needs a host name"),
    ],
)
def test_what_cannot_be_public_is_refused(command, stand_in, capsys, arguments, reason):
    stand_in.program.unlink()
    with pytest.raises(typer.Exit):
        command(public=True, **arguments)
    assert reason in capsys.readouterr().err


def test_behind_your_own_proxy_no_tunnel_is_opened(command, capsys):
    options, opened = command(public=True, url="https://poker.example.org/")
    assert (options.public, options.url, opened) == (True, "https://poker.example.org", None)
    assert f"https://poker.example.org/#owner={options.owner_code}\n" in capsys.readouterr().out


def test_the_browser_opens_the_owners_link(command, capsys, monkeypatch):
    monkeypatch.setattr(typer, "launch", (launched := []).append)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("DISPLAY", ":0")
    options, _ = command()
    assert not options.public
    assert launched == [f"http://127.0.0.1:8765/#owner={options.owner_code}"]
    lines = capsys.readouterr().out.splitlines()
    assert "--public" in lines[1]
    assert lines[-1].endswith(launched[0])
