"""The other screens, each with a large input."""

import asyncio
import random
import tempfile
from pathlib import Path
from urllib.parse import quote

from benchmarks.page.guests import Guests
from benchmarks.page.phone import Phone
from homegame.events import commands as c
from homegame.history import write_hands
from homegame.server.client import Client
from tests.server.club import Club, new_club
from tests.server.players import new_table
from tests.statistics.hands import an_evening

ENTRANTS, MEMBERS, NIGHTS, FILES, HANDS_A_FILE = 1000, 200, 150, 4, 2500


def tab(phone: Phone, name: str, effect: str) -> None:
    phone.tap(name, phone.page.get_by_role("tab", name=name), effect)


def tournament(phone: Phone, guests: Guests, times: int) -> None:
    async def enter_bots(host: Client, count: int) -> None:
        """A socket may send only so many commands at once."""
        await (again := Client(host.url, host.secret)).connect(guests.session)
        for _ in range(count):
            await again.do(c.AddBot("easy"))
        await again.socket.close()

    async def begin() -> Client:
        host = await new_table(guests.session, guests.url, tournament=True, pause_seconds=30)
        await host.socket.close()
        await asyncio.gather(*(enter_bots(host, (ENTRANTS - 1 + nth) // 6) for nth in range(6)))
        await host.connect(guests.session)
        await host.do(c.Start())
        await host.do(c.Pause(True))
        await host.socket.close()
        return host

    host, page = guests.run(begin()), phone.page
    phone.open(host.url, ".plate", host.secret)
    for _ in range(times):
        phone.tap("Lobby", "Lobby", ".stacks")
        phone.tap("More rows", "Show \\d+ more", ".stacks tr")
        finder = page.get_by_label("Find a player")
        phone.do("Find a player", lambda finder=finder: finder.fill("clo"), ".stacks tbody")
        tab(phone, "Tables", ".at-table")
        page.go_back()
        phone.tap("Ledger", "Ledger", ".figures")
        page.go_back()


def club(phone: Phone, guests: Guests, times: int) -> None:
    async def found() -> Club:
        club, rng = await new_club(guests.session, guests.url), random.Random(1)
        names = ["Ann", *(f"Member {nth}" for nth in range(1, MEMBERS))]
        for _ in range(NIGHTS):
            nets = [rng.randint(-9999, 9999) for _ in range(9)]
            await club.enter(dict(zip(rng.sample(names, 10), [*nets, -sum(nets)], strict=True)))
        return club

    club = guests.run(found())
    phone.open(f"{guests.url}/c/{club.id}", ".figures", club.secret("Ann"))
    for _ in range(times):
        tab(phone, "Nights", ".nights")
        tab(phone, "Balance", "[aria-label='Who owes whom']")
        tab(phone, "Members", "ul[aria-label=Members]")
        tab(phone, "Standings", ".figures")


def statistics(phone: Phone, guests: Guests, times: int) -> None:
    page = phone.page
    phone.open(guests.url, "form")
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(1, FILES + 1):
            text = "".join(write_hands(an_evening(HANDS_A_FILE, seed), "phh"))
            Path(folder, f"{seed}.phhs").write_text(text, "utf-8")
        with page.expect_file_chooser() as chooser:
            phone.press("Statistics of a folder")
        page.evaluate("timeChangeOf('.tiles', performance.now())")
        phone.time("*Counting the folder*", lambda: chooser.value.set_files(folder))
    player, figures = (page.get_by_label(name, exact=True) for name in ("Player", "Figures"))
    for nth in range(1, times + 1):
        phone.do("Another player", lambda n=nth: player.select_option(index=n % 6), ".tiles")
        phone.do("Other figures", lambda n=nth: figures.select_option(index=n % 3), ".splits")
        phone.tap("A figure's hands", "Net", ".hand-list")
        page.go_back()


def odds(phone: Phone, guests: Guests, times: int) -> None:
    phone.open(f"{guests.url}/odds", ".hand-grid")
    phone.page.get_by_label("Board").fill("Js7h2c")
    for nth in range(times):
        phone.page.get_by_label("Player 2", exact=True).fill("random")
        phone.tap("A hand of the range", f"{nth + 3}2o", ".hand-grid [aria-pressed=true]")
        phone.tap("Work out the odds", "Work out", "output b")
        phone.page.locator(".heated").first.wait_for()
        phone.tap("A hand's suits", "AQs", ".combinations")
        phone.press("Edit range")


def study(phone: Phone, guests: Guests, times: int) -> None:
    wide = quote("22+,A2+,K2+,Q2+,J2+,T5+,96+,85+,74+,63+,53+")
    spot = f"first={wide}&second={wide}&board=Qs7h4d9c2s&pot=100&stack=900"
    phone.open(f"{guests.url}/study#{spot}", ".hand-grid")
    for _ in range(times):
        phone.tap("A hand", "AKs", ".hand-detail")
        phone.tap("Close the hand", "Close", ".hand-detail")
        phone.tap("Another view", "Equity", ".heated")
        phone.tap("Another view", "Strategy", ".heated")
        phone.tap("A move", "Check", ".point h2")
        phone.tap("A move back", phone.page.locator(".point li button").first, ".point h2")
