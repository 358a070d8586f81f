"""Checks of a screen as it stands: that all of it has room, and that it is accessible."""

import os
from pathlib import Path

from tests.browser.people import (
    DESKTOP,
    LOWEST,
    PHONE,
    PHONE_ON_ITS_SIDE,
    SHORT_PHONE,
    SMALLEST,
)

SIZES = [SMALLEST, PHONE, SHORT_PHONE, LOWEST, PHONE_ON_ITS_SIDE, (740, 340), DESKTOP]
SCREEN_CHECKS = Path(__file__).with_name("screen_checks.js").read_text()
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
    const within = document.querySelector("dialog[open]") ?? document;
    const isSerious = ({ impact }) => impact === "serious" || impact === "critical";
    const lesser = axe._audit.rules.filter((rule) => rule.impact && !isSerious(rule));
    const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
    veil.disabled = true;
    const { violations } = await axe.run(within, { resultTypes: ["violations"], rules });
    veil.disabled = false;
    return violations.filter(isSerious).map(({ id, nodes }) => [id, nodes[0].html]);
}"""


def faults(person):
    """In a wide font."""
    return person.page.evaluate(SCREEN_CHECKS)


def look(person, name):
    """Set HOMEGAME_SCREENSHOTS to a folder to keep a picture of each screen that is checked."""
    found = faults(person)
    if folder := os.environ.get("HOMEGAME_SCREENSHOTS"):
        person.page.evaluate("veil.disabled = true")
        person.page.screenshot(path=Path(folder) / f"{name}.png")
    assert not found, (name, found)


def audit(person, name):
    look(person, name)
    if not person.page.evaluate("'axe' in window"):
        person.page.evaluate(AXE.read_text())
    violations = person.page.evaluate(RUN_AXE)
    assert not violations, (name, violations)
