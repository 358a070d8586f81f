"""A phone with a slow CPU, whose taps are timed."""

import json
import re
import statistics
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Locator, expect

METER = Path(__file__).with_name("meter.js").read_text()
PATIENCE_MS = 60_000
HEADER = (
    "| Screen | Tap | Median | Slowest | Main thread's CPU | Of that: script, style, layout |\n"
    "|---|---|--:|--:|--:|--:|"
)
SPENT = "TaskDuration", "ScriptDuration", "RecalcStyleDuration", "LayoutDuration"


class Phone:
    """An `effect` is a selector: a tap has shown once its matches, or the first's text, change."""

    def __init__(self, browser: Browser, screen: str, slowdown: float) -> None:
        self.screen, self._slowdown = screen, slowdown
        self.samples: dict[str, list[list[float]]] = defaultdict(list)
        self.context = browser.new_context(
            viewport={"width": 390, "height": 844},
            # A phone's GPU blends its pixels. Here a CPU does, and more would starve the page.
            device_scale_factor=1,
            is_mobile=True,
            has_touch=True,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(METER)
        self.page = self.context.new_page()
        self._devtools = self.context.new_cdp_session(self.page)
        self._devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=re.compile(f"^(?:{name})")).first

    def press(self, *names: str) -> None:
        """These are not timed."""
        for name in names:
            self._ready(self.button(name)).tap()

    def open(self, url: str, effect: str, secret: str = "") -> None:
        """From the first request, with nothing cached. `secret` says whose phone it is."""
        if secret:
            self.context.add_init_script(f"localStorage['homegame.secret'] = '\"{secret}\"'")
        self.page.goto(re.sub(r"(?<=\d)/.*", "/static/icon.svg", url))  # to stay in one process
        self.context.add_init_script(f"timeChangeOf({json.dumps(effect)}, 0)")
        self.time("*Opening*", lambda: self.page.goto(url, wait_until="commit"), is_new=True)

    def tap(self, name: str, control: Locator | str, effect: str) -> None:
        control = self.button(control) if isinstance(control, str) else control
        control.scroll_into_view_if_needed()
        box = self._ready(control).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.do(name, lambda: self.page.touchscreen.tap(x, y), effect)

    def do(self, name: str, action: Callable[[], object], effect: str) -> None:
        self.page.evaluate("(selector) => timeChangeOf(selector)", effect)
        self.time(name, action)

    def print_rows(self) -> None:
        for name, samples in self.samples.items():
            wall, cpu, *parts = map(statistics.median, zip(*samples, strict=True))
            figures = [f"{ms:.0f} ms" for ms in (wall, max(samples)[0], cpu)]
            shares = ", ".join(f"{ms:.0f}" for ms in parts)
            print(f"| {self.screen} | {name} | {' | '.join(figures)} | {shares} |", flush=True)

    def _ready(self, control: Locator) -> Locator:
        """Waits out the guard against double taps, more closely than Playwright would."""
        expect(control).to_be_visible(timeout=PATIENCE_MS)
        while not control.is_enabled():
            self.page.wait_for_timeout(50)
        return control

    def time(self, name: str, action: Callable[[], object], is_new: bool = False) -> None:
        """The throttle keeps a core busy even on an idle page, so it is on only meanwhile."""
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": self._slowdown})
        before = [0.0] * len(SPENT) if is_new else self._spent()
        action()
        wall = self.page.evaluate("timed")
        assert wall is not None, f"{name} had no effect"
        spent = [1000 * (now - then) for now, then in zip(self._spent(), before, strict=True)]
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        self.samples[name].append([wall, *spent])

    def _spent(self) -> list[float]:
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        seconds = {each["name"]: each["value"] for each in metrics}
        return [seconds[name] for name in SPENT]
