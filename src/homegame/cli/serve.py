"""`homegame serve`"""

import os
import shutil
import sys
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import typer

from homegame.cli.output import fail

DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data",
        envvar="HOMEGAME_DATA",
        help="Where the room keeps its tables.",
        show_default="your user data folder",
    ),
]


def data_folder(chosen: Path | None) -> Path:
    import platformdirs

    return chosen or platformdirs.user_data_path("homegame", appauthor=False)


def command(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    data: DataFolder = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let the local network in; print a link and a QR code.")
    ] = False,
    public: Annotated[
        bool,
        typer.Option(
            "--public",
            help="Let the internet in, through cloudflared or, with --url, your own proxy.",
        ),
    ] = False,
    url: Annotated[
        str, typer.Option(help="The room's public address, behind a proxy or a tunnel.")
    ] = "",
    password: Annotated[
        str, typer.Option(envvar="HOMEGAME_PASSWORD", help="Ask for this to create a table.")
    ] = "",
    browser: Annotated[bool, typer.Option(help="Open the room in your browser.")] = True,
) -> None:
    """Open the room."""
    from homegame.server.context import Options
    from homegame.server.serving import local_network_address, serve
    from homegame.server.store import Store, StoreError
    from homegame.server.tunnel import Tunnel, how_to_install

    if url and not url.startswith(("http://", "https://")):
        fail(f"--url must start with https:// or http://, not {url!r}")
    if url and not url.partition("://")[2].strip("/"):
        fail(f"--url needs a host name after {url}")
    # Only from loopback is a proxy believed about who each player is.
    if public and (share or not is_loopback(host)):
        fail("--public keeps the room on loopback, so it cannot go with --share or that --host")
    options, folder = Options(password, url.rstrip("/"), public), data_folder(data)
    if share and host == "127.0.0.1":
        host = "0.0.0.0"
    everywhere = host in ("0.0.0.0", "::")

    def owners_link(address: str) -> str:
        return f"{address}/#owner={options.owner_code}"

    def show_owner_the_public_link(address: str) -> None:
        say(f"Your owner's link at the public address, not for sharing: {owners_link(address)}")

    def moved(address: str) -> None:
        invite(address)
        say("A new address can take a minute to start working.")
        show_owner_the_public_link(address)

    tunnel = None
    if public and not url:
        program = shutil.which("cloudflared")
        if program is None:
            advice = how_to_install(sys.platform)
            fail(f"--public needs cloudflared: {advice}. Behind a proxy of your own, add --url.")
        tunnel = Tunnel(program, options, moved, say)

    def opened(port: int) -> None:
        name = "127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host
        own = f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
        if everywhere and not options.url and (address := local_network_address()):
            options.url = f"http://{address}:{port}"
        say(f"The room is open at {own}")
        if tunnel:
            say("Opening a tunnel with cloudflared, which takes a few seconds...")
            tunnel.open(own)
        elif options.url or share:
            invite(options.url or own)
        else:
            say(
                "Only this computer can reach it. "
                "Add --share to let your local network in, or --public for the internet."
            )
        say(f"Tables are kept in {folder}. Press Ctrl-C to close the room.")
        say(f"Your owner's link, which is not for sharing: {owners_link(own)}")
        if url:
            show_owner_the_public_link(options.url)
        if browser and sys.stdout.isatty() and has_a_screen():
            typer.launch(owners_link(own))

    try:
        serve(Store(folder), options, host, port, opened, tunnel)
    except StoreError as error:
        fail(error)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        fail(f"cannot listen on {host} port {port}: {cause}; see --port and --host")


def has_a_screen() -> bool:
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def say(news: str) -> None:
    print(news, flush=True)


def invite(address: str) -> None:
    import segno

    say(f"Friends can reach it at {address}")
    segno.make_qr(address).terminal(compact=True)
