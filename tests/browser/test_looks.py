"""Accessibility, and room for everything on a small screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.crowded_hands import crowded_hands
from tests.browser.looks import SIZES, audit, faults, look
from tests.browser.people import DESKTOP, LOWEST, PHONE_ON_ITS_SIDE, SMALL_PHONE
from tests.browser.staging import NO_ALARM, Stage, update_of
from tests.table.night import Night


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
        ann.resize((740, 340))
        look(ann, f"{name}-on-its-side")
        ann.resize(SMALL_PHONE)
        ann.press(*["Close"] * max(1, len(presses) - 1))
    ann.press("Chat")
    audit(ann, "chat")


@pytest.mark.parametrize("size", SIZES)
def test_nothing_overlaps_or_is_too_small_with_long_names_big_bets_and_side_pots(
    person, room, size
):
    ann, found = person("Ann", size), {}
    ann.page.add_init_script(NO_ALARM)
    stage = Stage(ann, room.url)
    for name, update in crowded_hands().items():
        stage.send(update)
        found[name] = faults(ann)
        assert ann.page.locator(".plate").count() == len(update["deal"]["players"])
    assert {name: some for name, some in found.items() if some} == {}


@pytest.mark.parametrize("size", [LOWEST, PHONE_ON_ITS_SIDE])
def test_under_banners_a_low_screens_felt_scrolls_and_keeps_its_words_large(person, room, size):
    ann, update = person("Ann", size), crowded_hands()["hold'em, 10 seats, bets"]
    ann.page.add_init_script(NO_ALARM)
    stage, lobby = Stage(ann, room.url), update["lobby"]
    for count in 1, 2:
        notices = [{"number": nth, "text": "Blinds: 25/50 (was 10/20)."} for nth in range(count)]
        stage.show(update | {"lobby": lobby | {"notices": notices}})
        assert faults(ann) == ["the felt scrolls"]
        expect(ann.cards.first).to_be_in_viewport(ratio=1)
        expect(ann.page.locator(".pot")).to_be_in_viewport(ratio=1)
    ann.page.get_by_role("group", name="The table").evaluate("felt => felt.scrollBy(0, -999)")
    expect(ann.page.locator(".plate").nth(5)).to_be_in_viewport(ratio=0.99)
    ann.page.locator(".banner .close").evaluate_all("all => all.forEach((each) => each.click())")
    look(ann, f"banners-dismissed-{size[0]}")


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
    ann.page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))")
    assert ("travel" in ann.page.evaluate("flown")) == flights
