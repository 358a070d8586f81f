"""A stand-in for cloudflared's quick tunnel, which never leaves loopback.

Its log follows cloudflared's quick_tunnel.go, supervisor/tunnel.go and connection/observer.go, and
its headers are those that Cloudflare documents. Each start takes the next word of the file `plan`
beside it, and leaves what a test needs to know in `start-N.json`.
"""

import argparse
import asyncio
import json
import os
import signal
import sys
import time
from pathlib import Path

NO_NETWORK = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
    "dial tcp: lookup api.trycloudflare.com: no such host"
)
TIMED_OUT = 'Failed to dial a quic connection error="timeout: no recent network activity"'
FORGOTTEN = 'Register tunnel error from server side error="Unauthorized: Tunnel not found"'


def log(level, message):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, message, file=sys.stderr, flush=True)


def connect():
    log("INF", "Registered tunnel connection connIndex=0 event=0 location=lhr13 protocol=quic")


def retry(error):
    log("ERR", f"{error} connIndex=0 event=0")
    log("INF", "Retrying connection in up to 2s connIndex=0 event=0")


def chatter(host):
    """More than any pipe holds, and not all of it tidy."""
    sys.stderr.buffer.write(b"\xff" * 300_000 + b"\n")
    for _ in range(5000):
        log("ERR", f'Request failed error="canceled" connIndex=0 dest=https://{host}/t/a-link')
        print("on standard output", flush=True)


async def pour(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
    finally:
        writer.close()


async def forward(visitor, to_visitor, host, room):
    """One request, or one WebSocket."""
    request, *lines = (await visitor.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    headers = dict(line.split(": ", 1) for line in lines)
    seen = to_visitor.get_extra_info("peername")[0]
    headers |= {
        "Host": host,
        "Cf-Connecting-Ip": seen,
        "X-Forwarded-For": ",".join(filter(None, [headers.get("X-Forwarded-For"), seen])),
        "X-Forwarded-Proto": "https",
        "Connection": "Upgrade" if "Upgrade" in headers else "close",
    }
    answer, to_room = await asyncio.open_connection(*room.removeprefix("http://").split(":"))
    lines = [request, *(f"{name}: {value}" for name, value in headers.items()), "", ""]
    to_room.write("\r\n".join(lines).encode())
    await asyncio.gather(pour(visitor, to_room), pour(answer, to_visitor), return_exceptions=True)


async def main(folder):
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--config", default=Path.home() / ".cloudflared" / "config.yml")
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--grace-period", default="30s")
    parser.add_argument("--no-autoupdate", action="store_true")
    flags = parser.parse_args()
    if os.path.isfile(flags.config) or "TUNNEL_NAME" in os.environ:
        sys.exit("Use `cloudflared tunnel run` to start tunnel mine")

    number = len(list(folder.glob("start-*.json")))
    plan = [*(folder / "plan").read_text().split()[number:], "connect"][0]
    host = f"stand-in-{number}.trycloudflare.com"
    edge = await asyncio.start_server(lambda *ends: forward(*ends, host, flags.url), "127.0.0.1", 0)
    facts = {"pid": os.getpid(), "port": edge.sockets[0].getsockname()[1], "env": list(os.environ)}
    (folder / f"start-{number}.json").write_text(json.dumps(facts))

    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGUSR1, retry, TIMED_OUT)
    loop.add_signal_handler(signal.SIGUSR2, connect)
    loop.add_signal_handler(signal.SIGHUP, lambda: [retry(FORGOTTEN) for _ in range(5)])
    if plan == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)

    log(
        "INF", "Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)"
    )
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if plan == "offline":
        sys.exit(NO_NETWORK)
    title = (
        "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    )
    border = f"+{'-' * (len(title) + 4)}+"
    for line in border, f"|  {title}  |", f"|  {'https://' + host:{len(title)}}  |", border:
        log("INF", line)
    if plan == "chatty":
        chatter(host)
    if plan == "blocked":
        retry(TIMED_OUT)
    else:
        connect()
    await edge.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[0]).parent))
