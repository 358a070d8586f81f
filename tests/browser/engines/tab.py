"""A tab in either engine, used only by the names and words that the page shows."""

import re

from tests.browser.engines.waiting import wait_for

# Each is one script, so that the page cannot be drawn again between its steps.
READY_BUTTON = """
    const pattern = new RegExp(`^(?:${arguments[0]})`);
    return [...document.querySelectorAll("button")].find((button) =>
        pattern.test((button.getAttribute("aria-label") ?? button.textContent).trim()) &&
        button.checkVisibility({ visibilityProperty: true }) &&
        !button.closest(":disabled, [inert], [aria-disabled=true]"));
"""
TEXT_BOX = """
    return [...document.querySelectorAll("input")].find((box) =>
        [box.getAttribute("aria-label"), ...[...box.labels ?? []].map((label) => label.textContent)]
            .some((name) => name?.trim() === arguments[0]) && box.checkVisibility());
"""
CARDS = """
    return [...document.querySelectorAll(`${arguments[0]} [role=img]`)]
        .filter((card) => card.checkVisibility())
        .map((card) => card.getAttribute("aria-label"));
"""
CARD_NAME = re.compile(r"\w+ of (clubs|diamonds|hearts|spades)")


class Tab:
    def __init__(self, browser, handle):
        self.browser, self.handle = browser, handle

    def front(self):
        """A driver talks to one tab at a time."""
        self.browser.turn_to(self.handle)

    def until(self, find):
        return wait_for(find, lambda: f"the page did not get there. It says:\n{self.text}")

    @property
    def text(self):
        return self.browser.run("return document.body.innerText")

    def sees(self, words):
        self.until(lambda: words in self.text)

    @property
    def hand(self):
        """The log may name earlier hands too."""
        return max(map(int, re.findall(r"\bHand (\d+)", self.text)), default=0)

    def cards(self, label=None):
        """The cards that are face up in the part with this label, or on the whole page."""
        names = self.browser.run(CARDS, f'[aria-label="{label}"]' if label else "body")
        return {found[0] for name in names if (found := CARD_NAME.match(name or ""))}

    def button(self, name):
        """None while there is no such button, or it would still ignore a click."""
        return self.browser.run(READY_BUTTON, name)

    def press_if_ready(self, name):
        try:
            if button := self.button(name):
                button.click()
        except self.browser.MISSED:
            return False
        return bool(button)

    def press(self, name):
        self.until(lambda: self.press_if_ready(name))

    def fill(self, label, text):
        box = self.until(lambda: self.browser.run(TEXT_BOX, label))
        # The room may fill in a name that it remembers, until the first key is pressed.
        box.send_keys(text)
        self.browser.run("arguments[0].select()", box)
        box.send_keys(text)
