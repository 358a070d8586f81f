"""One Chromium for many tests. Its profiles are wiped and used again, since a new one starts a
process and compiles every script afresh, which costs more than most tests do."""

import os
import shutil
from collections import defaultdict
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Chromium gives every window hidden pages of its own, which cost more than ours does. The last five
# are among those that Playwright turns off, with a list that this one replaces.
UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding"
)
ONE_PROCESS_A_PROFILE = ["--renderer-process-limit=1", "--disable-site-isolation-trials"]
# This name is not "localhost", so the page is on plain HTTP as it is for friends at home.
PLAIN_HTTP = "--host-resolver-rules=MAP *.test 127.0.0.1"


def launch(playwright, *options):
    # The shell is the same engine without a browser's windows.
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return playwright.chromium.launch(
        executable_path=os.environ.get("HOMEGAME_CHROMIUM") or installed,
        args=[*QUIET, f"--disable-features={UNUSED_FEATURES}", PLAIN_HTTP, *options],
    )


class Kind(NamedTuple):
    has_touch: bool
    has_clock: bool  # that a test can stop


class Profile:
    """What a test changes goes on its pages, which are closed, and never on the `context`."""

    def __init__(self, browser, kind):
        self.kind, self._origins = kind, set()
        self.context = browser.new_context(has_touch=kind.has_touch, reduced_motion="reduce")
        if kind.has_clock:
            self.context.clock.install()
        self._keeper = None
        self.context.on("page", lambda page: page.on("framenavigated", self._note))

    def _note(self, frame):
        if (url := urlsplit(frame.url)).scheme == "http":
            self._origins.add(f"http://{url.netloc}")

    def close_pages(self):
        """A blank one keeps the process alive."""
        if not self._keeper:
            self._keeper = self.context.new_page()
            self._devtools = self.context.new_cdp_session(self._keeper)
        for page in self.context.pages:
            if page is not self._keeper:
                page.close()

    def wipe(self):
        self.context.clear_cookies()
        self.context.set_offline(False)
        if self.kind.has_clock:
            self.context.clock.resume()
        while self._origins:
            everything = {"origin": self._origins.pop(), "storageTypes": "local_storage"}
            self._devtools.send("Storage.clearDataForOrigin", everything)
        return self


class Chromium:
    """It starts when a profile is wanted, and again after `close`."""

    def __init__(self):
        self._playwright, self._spare = None, defaultdict(list)

    def new_profile(self, kind):
        if not self._playwright:
            self._playwright = sync_playwright().start()
            self._browser = launch(self._playwright, *ONE_PROCESS_A_PROFILE)
        return Profile(self._browser, kind)

    def lend(self, kind):
        spare = self._spare[kind]
        return spare.pop().wipe() if spare else self.new_profile(kind)

    def take_back(self, profile):
        profile.close_pages()
        self._spare[profile.kind].append(profile)

    def close(self):
        if self._playwright:
            self._browser.close()
            self._playwright.stop()
        self.__init__()
