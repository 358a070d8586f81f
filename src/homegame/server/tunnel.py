"""Keeping one of cloudflared's quick tunnels open to the room."""

import asyncio
import contextlib
import os
import re
import sys
import time
from collections.abc import AsyncIterator, Callable
from subprocess import PIPE, STDOUT

from homegame.server import tether
from homegame.server.context import Options

# Cloudflare turns away a computer that asks for tunnels too often.
FIRST_PAUSE, LONGEST_PAUSE = 1.0, 60.0
# Cloudflare forgets a tunnel that has been away for long, and cloudflared then asks for it for
# ever. A tunnel that is brand new may also be refused once or twice.
MOST_REFUSALS = 3

ARGUMENTS = (
    "tunnel",
    # The rules in a ~/.cloudflared/config.yml would take the place of --url.
    "--config=",
    # An update restarts the program, out of our reach and at another address.
    "--no-autoupdate",
    # Otherwise a quick tunnel tries only QUIC, which many networks block.
    "--protocol=auto",
    # Otherwise it lingers for 30 seconds after SIGTERM.
    "--grace-period=1s",
)
LOG_LINE = re.compile(r"\d{4}-\S+ ([A-Z]{3}) (.*)")
# The address stands alone in a box. Errors name api.trycloudflare.com, which is not it.
BOXED_ADDRESS = re.compile(r"\| +(https://[a-z0-9-]+\.trycloudflare\.com) +\|")


def how_to_install(platform: str) -> str:
    return {
        "darwin": "run `brew install cloudflared`",
        "win32": "run `winget install --id Cloudflare.cloudflared`, then open a new terminal",
    }.get(platform, "get it from https://github.com/cloudflare/cloudflared/releases")


async def log_of(output: asyncio.StreamReader) -> AsyncIterator[tuple[str, str]]:
    """Each line's level and message. The error that ends cloudflared is printed with no level."""
    while not output.at_eof():
        try:
            line = (await output.readline()).decode(errors="replace")
        except ValueError:  # longer than the reader's buffer, so not a line that we need
            continue
        if line := "".join(filter(str.isprintable, line)).strip():
            found = LOG_LINE.fullmatch(line)
            yield (found[1], found[2]) if found else ("ERR", line)


class Tunnel:
    """Keeps `options.url` at the public address, and empty while there is none.

    `moved` is told each new address once it is connected, and `say` all other news.
    """

    def __init__(
        self,
        program: str,
        options: Options,
        moved: Callable[[str], None],
        say: Callable[[str], None],
    ) -> None:
        self._program, self._options, self._moved, self._say = program, options, moved, say
        self._task: asyncio.Task[None] | None = None
        self._last_address = ""

    def open(self, room: str) -> None:
        self._task = asyncio.create_task(self._keep_open(room))

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await self._task

    async def _keep_open(self, room: str) -> None:
        pause = FIRST_PAUSE
        while True:
            started = time.monotonic()
            error = await self._run(room)
            if time.monotonic() - started > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            self._say_down(f"Starting cloudflared again in {pause:g} s.", error)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _run(self, room: str) -> str:
        """Run cloudflared once, and return its last error."""
        # TUNNEL_ variables are cloudflared's options, and ours hold the room's password.
        theirs = ("TUNNEL_", "HOMEGAME_")
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", "-S", tether.__file__),
            *(self._program, *ARGUMENTS, f"--url={room}"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            env={name: value for name, value in os.environ.items() if not name.startswith(theirs)},
            # Ctrl-C reaches only the room, which says goodbye to its players through the tunnel.
            start_new_session=True,
        )
        assert process.stdin
        assert process.stdout
        try:
            return await self._follow(process.stdout)
        finally:
            self._options.url = ""
            process.stdin.close()
            await process.wait()

    async def _follow(self, output: asyncio.StreamReader) -> str:
        address, error, refusals, is_down = "", "", 0, False
        async for level, message in log_of(output):
            if level in ("ERR", "FTL") or (level == "WRN" and " connIndex=" in message):
                # One failed request is not the tunnel's trouble, and its path holds a table's link.
                if " dest=" not in message:
                    error = message[:300]
                refusals += message.startswith("Register tunnel") and "Unauthorized" in message
                if refusals == MOST_REFUSALS:
                    break
            elif boxed := BOXED_ADDRESS.fullmatch(message):
                address = boxed[1]
            # The address is printed before there is any connection behind it.
            elif message.startswith("Registered tunnel connection") and address:
                self._connected(address, is_down)
                error, refusals, is_down = "", 0, False
            # A quick tunnel has one connection, and keeps its address while it mends it.
            elif message.startswith("Retrying connection") and not is_down:
                self._say_down("cloudflared is still trying.", error)
                is_down = True
        return error

    def _connected(self, address: str, was_down: bool) -> None:
        previous = self._last_address
        self._options.url = self._last_address = address
        if address != previous:
            if previous:
                self._say(
                    "The tunnel is back at a NEW address. The old links no longer work: "
                    "send your friends new ones."
                )
            self._moved(address)
        elif was_down:
            self._say("The tunnel is back, at the same address.")

    def _say_down(self, remedy: str, error: str) -> None:
        state = "is down" if self._last_address else "has not opened"
        news = f"The tunnel {state}, so friends cannot reach the room. {remedy}"
        self._say(f"{news}\n  Its last error: {error}" if error else news)
