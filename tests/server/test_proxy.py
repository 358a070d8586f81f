"""Play with TLS through a real nginx, set up as the docs say, and a real Caddy, as we ship it."""

import asyncio
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from pathlib import Path

import aiohttp
import pytest

from homegame.server import limits
from homegame.server.client import Client, Closed
from tests.server.process import RoomProcess
from tests.server.public import PUBLIC, play_through, table_in_public

DOCS = Path(__file__).parents[2] / "docs" / "running-a-room.md"
CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
# Its own authority in place of a public one, nothing added to the system's, and no port 80.
ON_LOOPBACK = """admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1"""


def nginx(program, room, port, folder):
    """Returns the process, and the certificate to trust."""
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=room"
    files = "-keyout poker.key -out poker.pem -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"{certify} {files}".split(), cwd=folder, check=True, capture_output=True)

    block = re.search(r"```nginx\n(.*?)```", DOCS.read_text(), re.S)[1]
    block = block.replace("443", f"127.0.0.1:{port}").replace("/etc/ssl", str(folder))
    block = block.replace("http://127.0.0.1:8765", room.url)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{ worker_connections 1024; }}"
        f"http {{ access_log off; {scratch} {block} }}"
    )
    command = [program, "-e", "stderr", "-c", folder / "nginx.conf"]
    return subprocess.Popen(command), folder / "poker.pem"


def caddy(program, room, port, folder):
    text = CADDYFILE.read_text()
    for shipped, here in ("admin off", ON_LOOPBACK), (":8765", f":{room.port}"):
        assert text.count(shipped) == 1
        text = text.replace(shipped, here)
    (folder / "Caddyfile").write_text(text)
    env = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    env["HOMEGAME_DOMAIN"] = f"127.0.0.1:{port}"
    authority = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
    return subprocess.Popen([program, "run"], cwd=folder, env=env), authority


def trust_once_ready(process, port, certificate):
    give_up = time.monotonic() + 60
    while True:
        try:
            trust = ssl.create_default_context(cafile=certificate)
            with socket.create_connection(("127.0.0.1", port)) as plain:
                trust.wrap_socket(plain, server_hostname="127.0.0.1").close()
            return trust
        except OSError:
            if process.poll() is not None or time.monotonic() > give_up:
                raise
            time.sleep(0.02)


class Proxy:
    def __init__(self, url, trust):
        self.url, self.trust = url, trust

    def browser_at(self, address, **headers):
        connector = aiohttp.TCPConnector(ssl=self.trust, local_addr=(address, 0), limit=0)
        return aiohttp.ClientSession(connector=connector, headers={"Origin": self.url} | headers)


@pytest.fixture(params=[nginx, caddy])
def proxy(request, tmp_path, monkeypatch):
    name = request.param.__name__
    program = shutil.which(name) or shutil.which(name, path=Path(sys.executable).parent)
    if not program:
        pytest.skip(f"{name} is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"https://127.0.0.1:{port}"
    with monkeypatch.context() as without_cloudflared:
        without_cloudflared.setenv("PATH", str(tmp_path))
        room = RoomProcess(tmp_path, *PUBLIC, "--url", url)
    with room:
        process, certificate = request.param(program, room, port, tmp_path)
        with process:
            try:
                yield Proxy(url, trust_once_ready(process, port, certificate))
            finally:
                process.kill()


async def test_hands_are_played_through_the_proxy(proxy):
    async with proxy.browser_at("127.0.0.1") as session:
        await play_through(session, proxy.url)


async def test_limits_go_by_the_address_that_the_proxy_saw(proxy):
    forged = {"X-Forwarded-For": "127.0.0.77"}
    async with (
        proxy.browser_at("127.0.0.2") as greedy,
        proxy.browser_at("127.0.0.2", **forged) as disguised,
        proxy.browser_at("127.0.0.3") as neighbour,
    ):
        # One table takes fewer spectators than one address may bring.
        hosts = [await table_in_public(greedy, proxy.url) for _ in range(2)]
        others = [Client(hosts[n % 2].url) for n in range(limits.WATCHERS_PER_CLIENT - 2)]
        await asyncio.gather(*(other.connect(greedy) for other in others))
        with pytest.raises(Closed, match="Too many pages"):
            await Client(hosts[0].url).connect(disguised)
        await Client(hosts[0].url).connect(neighbour)


def test_nginx_takes_the_largest_upload_that_the_room_does():
    megabytes = int(re.search(r"client_max_body_size (\d+)m", DOCS.read_text())[1])
    assert megabytes << 20 >= max(limits.IMPORT_BYTES, limits.IMPORTED_FILE_BYTES)
