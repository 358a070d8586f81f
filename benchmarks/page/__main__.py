"""Prints the page's table in docs/performance.md.

A real room and Chromium, with a phone's screen. Each time runs from the finger coming down to the
paint of what it asked for, the room's answer included.
"""

import argparse
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.page import screens, table
from benchmarks.page.guests import Guests
from benchmarks.page.phone import HEADER, Phone
from tests.browser.chromium import launch
from tests.server.process import RoomProcess

SCREENS = {
    "holdem": ("Hold'em, 10 seats", table.holdem),
    "draw": ("Draw, 9 seats", table.draw),
    "tournament": ("Tournament of 1,000", screens.tournament),
    "club": ("Club of 200", screens.club),
    "statistics": ("Front page, 10,000 hands", screens.statistics),
    "odds": ("Odds", screens.odds),
    "study": ("Study", screens.study),
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("screens", nargs="*", help=f"some of {', '.join(SCREENS)}")
parser.add_argument("--slowdown", type=float, default=4, help="1 on a busy machine: read the CPU")
parser.add_argument("--times", type=int, default=2, help="how often each tap is made")
given = parser.parse_args()
if unknown := set(given.screens) - set(SCREENS):
    parser.error(f"no screen is called {', '.join(sorted(unknown))}")

with (
    tempfile.TemporaryDirectory() as folder,
    RoomProcess(Path(folder), eager_jobs=True) as room,
    sync_playwright() as playwright,
):
    browser = launch(playwright)
    print(f"Chromium {browser.version}, {given.slowdown:g} times slower.\n\n{HEADER}")
    for title, use in (SCREENS[name] for name in given.screens or SCREENS):
        phone = Phone(browser, title, given.slowdown)
        with closing(Guests(room.url)) as guests, closing(phone.context):
            use(phone, guests, given.times)
        phone.print_rows()
