"""People with browsers, who use only what the page shows them."""

import re
import secrets
import time

from playwright.sync_api import expect

from tests.browser.chromium import Kind

PHONE, SMALL_PHONE, DESKTOP = (390, 844), (360, 740), (1440, 900)
SHORT_PHONE, PHONE_ON_ITS_SIDE = (390, 664), (844, 340)
SMALLEST, LOWEST = (360, 640), (360, 560)
PATIENCE_MS = 30_000
# No test races a clock: a turn, and the pause after a hand, outlast a busy machine's delays.
UNHURRIED = {"turn_seconds": 600, "pause_seconds": 30}

# The page guards its controls for 550 ms, and asks the room 300 or 350 ms after the last key. Its
# first tap starts an audio thread. Few tests need any of that.
NO_WAITS_OR_SOUND = """{
    const wait = setTimeout;
    setTimeout = (action, ms) =>
        ms === 550 ? queueMicrotask(action) : wait(action, ms === 300 || ms === 350 ? 10 : ms);
    if (!location.pathname.endsWith("/clock")) delete window.AudioContext;
}"""
# All is laid out and takes taps, but no pixel is filled in until `veil.disabled` is set.
UNPAINTED = """{
    window.veil = new CSSStyleSheet();
    veil.replaceSync("html, dialog, dialog::backdrop { opacity: 0 }");
    document.adoptedStyleSheets = [veil];
}"""
RECORD_TEXTS = """(selector) => {
    window.glimpsed = new Set();
    const note = (element) => glimpsed.add(element.textContent);
    const look = () => document.querySelectorAll(selector).forEach(note);
    const changes = { childList: true, subtree: true, characterData: true };
    new MutationObserver(look).observe(document.body, changes);
}"""


class Person:
    """In `real_time` his page waits as it does for anyone, and has a clock that can be stopped."""

    def __init__(self, chromium, name, size=PHONE, real_time=False, first_visit=False):
        self.name, self.errors, self._chromium = name, [], chromium
        self._is_lent, kind = not first_visit, Kind(size != DESKTOP, real_time)
        self._profile = chromium.new_profile(kind) if first_visit else chromium.lend(kind)
        self.context = self._profile.context
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = page = self.context.new_page()
        self.resize(size)
        page.add_init_script(UNPAINTED + ("" if real_time else NO_WAITS_OR_SOUND))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._hear)

    def _hear(self, message):
        if message.type == "error" and "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def leave(self):
        if self._is_lent:
            self._chromium.take_back(self._profile)
        else:
            self.context.close()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def button(self, name):
        pattern = re.compile(f"^(?:{name})")
        return self.page.get_by_role("button", name=pattern)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def double_tap(self, control, gap=300):
        """Two real taps on one spot. The second lands on whatever is there by then."""
        expect(control).to_be_enabled()
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        self.double_tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, gap)

    def double_tap_at(self, x, y, gap=300):
        # The page's clock stands still but for the gap, so a busy machine cannot widen it.
        clock, now = self.page.clock, self.page.evaluate("Date.now()")
        clock.pause_at((now + 2000) / 1000)
        self.page.touchscreen.tap(x, y)
        for _ in range(5):
            time.sleep(0.04)
            clock.run_for(gap // 5)
        self.page.touchscreen.tap(x + 3, y - 3)
        clock.resume()
        self.page.wait_for_timeout(200)

    def dialog(self, name):
        return self.page.get_by_role("dialog", name=name)

    def box(self, name):
        return self.page.get_by_label(name, exact=True).locator("visible=true")

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def watch(self, selector):
        """From now on, remember what these elements say, however briefly, for `glimpses`."""
        self.page.evaluate(RECORD_TEXTS, selector)

    def glimpses(self, pattern):
        seen = "(pattern) => [...glimpsed].some((text) => new RegExp(pattern).test(text))"
        until(self, lambda: self.page.evaluate(seen, pattern))

    def tick(self, name):
        """Return once the room has it."""
        box = self.page.get_by_role("checkbox", name=name, exact=True)
        box.click()
        expect(box).not_to_have_attribute("aria-busy", "true")

    def fill_settings(self, settings):
        for label, value in settings.items():
            control = self.page.get_by_label(label, exact=True)
            control.evaluate("control => control.closest('details')?.setAttribute('open', '')")
            if value is True:
                control.check()
            elif control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(label=value)
            else:
                control.fill(value)

    def host(self, url, game="No-limit hold'em", settings=None, bots=0):
        self.page.goto(url.replace("127.0.0.1", "room.test"))
        self.box("Your name").fill(self.name)
        self.page.get_by_role("radio", name=game, exact=True).check()
        self.fill_settings({"Time for a turn": "300 seconds"} | (settings or {}))
        self.press("Create table")
        self.page.wait_for_url("**/t/*")
        for _ in range(bots):
            self.press("Add bot")
        return self.page.url

    def open_table(self, url, **settings):
        """As `host`, but quicker, without the front page."""
        secret = secrets.token_hex(32)
        body = {"name": self.name, "secret": secret, "settings": UNHURRIED | settings}
        table = self.context.request.post(f"{url}/api/tables", data=body).json()["table"]
        self.page.add_init_script(f"localStorage['homegame.secret.{table}'] = '\"{secret}\"'")
        self.page.goto(f"{url.replace('127.0.0.1', 'room.test')}/t/{table}")
        return self.page.url

    def sit(self, link):
        self.page.goto(link)
        self.box("Your name").fill(self.name)
        self.press("Sit down")
        expect(self.button("Sit down")).to_be_hidden()

    @property
    def cards(self):
        return self.page.get_by_role("region", name="Your cards").get_by_role("img")

    def card_names(self):
        return [card.get_attribute("aria-label") for card in self.cards.all()]

    @property
    def hand(self):
        heading = self.page.get_by_role("heading", level=1).text_content()
        return int(heading[5:]) if heading.startswith("Hand ") else 0

    def play_along(self):
        """If it is his turn: check, call, or draw two. With no chips, buy more."""
        for move in self.button("Check|Call|Stand pat|Run it once|Rebuy").element_handles():
            text = move.text_content()
            if text == "Stand pat":
                for card in self.cards.all()[:2]:
                    card.click()
            move.click()
            if "all-in" in text:
                move.click()
            if text == "Rebuy":
                self.press("Buy chips")
            move.wait_for_element_state("hidden")


def until(person, done, meanwhile=lambda: None, seconds=120):
    end = time.monotonic() + seconds
    while not done():
        assert time.monotonic() < end, "the game did not get there"
        meanwhile()
        person.page.wait_for_timeout(20)


def play_until(people, done):
    until(people[0], done, lambda: [person.play_along() for person in people if not done()])
