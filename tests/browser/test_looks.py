"""Accessibility, weight, and room for everything on a small screen."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.crowded_hands import crowded_hands
from tests.browser.people import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SHORT_PHONE, SMALL_PHONE
from tests.browser.staging import Stage, drawn, update_of
from tests.table.night import Night

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
    const within = document.querySelector("dialog[open]") ?? document;
    return (await axe.run(within, { resultTypes: ["violations"] })).violations;
}"""
SCREEN_CHECKS = Path(__file__).with_name("screen_checks.js").read_text()
WIDE_FONT = "document.documentElement.style.fontFamily = 'DejaVu Sans, Verdana'"
# One page is told many different first hands, without their proof, and rightly objects.
NO_ALARM = "document.styleSheets[0].insertRule('.banners .banner.grave { display: none }')"
SIZES = [(360, 640), PHONE, SHORT_PHONE, (360, 560), PHONE_ON_ITS_SIDE, (740, 340), DESKTOP]


def look(person, name):
    """Set HOMEGAME_SCREENSHOTS to a folder to keep a picture of each screen that is checked."""
    person.page.evaluate(WIDE_FONT)
    drawn(person.page)
    if folder := os.environ.get("HOMEGAME_SCREENSHOTS"):
        person.page.screenshot(path=Path(folder) / f"{name}.png")
    assert person.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    person.page.evaluate(SCREEN_CHECKS)
    assert person.page.evaluate("faults()") == [], name


def audit(person, name):
    look(person, name)
    if not person.page.evaluate("'axe' in window"):
        person.page.evaluate(AXE.read_text())
    violations = person.page.evaluate(RUN_AXE)
    serious = [found for found in violations if found["impact"] in ("serious", "critical")]
    assert [(found["id"], found["nodes"][0]["html"]) for found in serious] == [], name


def test_axe_finds_nothing_serious_on_any_screen(person, room):
    ann, bo = person("Ann", SMALL_PHONE), person("Bo", DESKTOP)
    ann.page.goto(f"{room.url}/odds")
    ann.press("Work out the odds", "Seven of clubs")
    ann.sees("Flush")
    audit(ann, "odds")
    ann.page.goto(room.url)
    ann.fill_settings({"Change of game": "Each orbit", "Raises in a round": "3"})
    audit(ann, "front")
    bo.page.goto(link := ann.open_table(room.url, straddles=1, red_black=5))
    bo.button("Sit down").wait_for()
    audit(bo, "guest")
    bo.sit(link)
    ann.press("Start game")
    expect(ann.button("Fold")).to_be_enabled()
    audit(ann, "turn")
    audit(bo, "waiting")
    ann.press("Fold", "Menu", "Pause the game")
    bo.sees("Bo wins")
    bo.sees("The game is paused")
    audit(bo, "result")

    screens = {
        "menu": (["Menu"], "Four-colour"),
        "invite": (["Menu", "Invite friends"], "Copy link"),
        "players": (["Menu", "Players and bots"], "Make host"),
        "settings": (["Menu", "Settings"], "Small blind"),
        "ledger": (["Ledger"], "How they play"),
        "seal": (["Deal verified"], "seeds came from"),
        "past": (["Menu", "Past hands"], "Download as PHH"),
        "replay": (["Last hand"], "Bo wins"),
        "adjust": (["Menu", "Players and bots", "Adjust stack: Bo"], "counts it as a buy-in"),
        "end": (["Menu", "End the game"], "cannot be undone"),
        "guide": (["Menu", "How to play"], "High card"),
    }
    for name, (presses, text) in screens.items():
        ann.press(*presses)
        ann.sees(text)
        audit(ann, name)
        if name == "guide":
            contents = ann.page.get_by_role("group", name="Contents")
            assert contents.evaluate("box => box.scrollHeight <= box.clientHeight")
        ann.page.set_viewport_size({"width": 740, "height": 340})
        ann.page.wait_for_timeout(100)
        look(ann, f"{name}-on-its-side")
        ann.page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
        ann.press(*["Close"] * max(1, len(presses) - 1))
    ann.press("Chat")
    audit(ann, "chat")


def test_nothing_overlaps_or_is_too_small_with_long_names_big_bets_and_side_pots(person, room):
    ann, faults, hands = person("Ann"), {}, crowded_hands()
    stage = Stage(ann, room.url)
    ann.page.evaluate(WIDE_FONT)
    ann.page.evaluate(SCREEN_CHECKS)
    ann.page.evaluate(NO_ALARM)
    for size in SIZES:
        ann.page.set_viewport_size({"width": size[0], "height": size[1]})
        for name, update in hands.items():
            stage.show(update)
            assert ann.page.locator(".plate").count() == len(update["deal"]["players"])
            if found := ann.page.evaluate("faults()"):
                faults[size, name] = found
    assert faults == {}, faults


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", True), ("reduce", False)])
def test_chips_travel_unless_motion_is_reduced(person, room, motion, flights):
    ann, night = person("Ann"), Night(2).deal()
    ann.page.emulate_media(reduced_motion=motion)
    stage = Stage(ann, room.url)
    ann.page.evaluate(
        "flown = []; addEventListener('animationstart', (e) => flown.push(e.animationName))"
    )
    stage.show(update_of(night, "A"))
    stage.show(update_of(night.play("f"), "A"))
    ann.page.wait_for_timeout(900)
    assert ("travel" in ann.page.evaluate("flown")) == flights
