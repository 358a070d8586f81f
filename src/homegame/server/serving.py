"""Running the room until it is told to stop."""

import asyncio
import contextlib
import gc
import signal
import sys
from collections.abc import Callable
from ipaddress import IPv4Address

import ifaddr
from aiohttp import web

from homegame.server.app import make_app
from homegame.server.context import Options
from homegame.server.store import Store
from homegame.server.tunnel import Tunnel


def local_network_address(addresses: list[str] | None = None) -> str | None:
    """Home routers hand out 192.168 or 10. addresses; 172. is more often a container bridge."""
    if addresses is None:
        found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        addresses = [ip for ip in found if isinstance(ip, str)]
    usable = [ip for ip in map(IPv4Address, addresses) if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: (ip.packed[0] != 192, ip.packed[0] != 10, not ip.is_private))
    return str(usable[0]) if usable else None


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))


async def listen(app: web.Application, host: str, port: int, opened: Callable[[int], None]) -> None:
    # No access log: paths hold the tables' links.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
        stop = asyncio.Event()
        loop = asyncio.get_running_loop()
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        opened(runner.addresses[0][1])
        await stop.wait()
    finally:
        await runner.cleanup()


def serve(
    store: Store,
    options: Options,
    host: str,
    port: int,
    opened: Callable[[int], None],
    tunnel: Tunnel | None = None,
) -> None:
    """`opened` is called with the port once the room is listening. `tunnel` ends with it."""
    allow_many_sockets()
    # Play makes almost no cycles, and a full collection over thousands of sockets is a long pause.
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)
    app = make_app(store, options)
    if tunnel:
        app.on_cleanup.append(lambda _: tunnel.close())
    room = listen(app, host, port, opened)
    if sys.platform == "win32":
        asyncio.run(room)
    else:
        import uvloop

        uvloop.run(room)
