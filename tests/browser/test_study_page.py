"""The study page."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.looks import audit, look
from tests.browser.people import DESKTOP, SMALLEST

# Aces or nothing against a pair that beats only the bluffs.
RIVER = {"first": "AA,65s", "second": "KK", "board": "Qs7h2d2cJh", "pot": 100, "stack": 100}


def link(room, **parts):
    return f"{room.url}/study#{urlencode(RIVER | parts, doseq=True)}"


def test_the_example_is_one_tap_away_and_is_walked_to_the_river_and_back(person, room):
    ann = person("Ann", SMALLEST)
    ann.page.goto(room.url)
    ann.page.get_by_role("link", name="solve a spot").click()
    expect(ann.button("Solve")).to_be_in_viewport(ratio=1)
    audit(ann, "study-setup")
    ann.press("Solve")
    ann.sees("Big blind to act")
    ann.sees(re.compile(r"Solved\. An opponent .* would gain 0\.[0-3]\d% of the pot"))
    ann.press("AKs")
    expect(ann.page.get_by_role("region", name="Combinations of AKs")).to_be_in_viewport()
    audit(ann, "study-hand")

    ann.press("Close", "Bet 113")
    ann.sees("Button to act")
    ann.press("Call")
    expect(ann.button("Queen of spades")).to_be_disabled()
    look(ann, "study-card")
    ann.press("Ace of hearts")
    ann.sees("Pot 451")
    ann.page.reload()
    ann.sees("Pot 451")
    look(ann, "study-river")
    ann.page.go_back()
    ann.sees("Pick the river")
    ann.press("Big blind Bet 113")
    ann.sees("Pot 225")


def test_on_a_phone_back_closes_an_open_hand_before_it_takes_back_a_step(person, room):
    ann = person("Ann", SMALLEST)
    sheet = ann.page.get_by_role("region", name=re.compile("Combinations of"))
    ann.page.goto(link(room))
    ann.press("65s", "AA", "All-in")
    ann.sees("Second player to act")
    expect(sheet).to_be_visible()
    ann.page.go_back()
    expect(sheet).to_be_hidden()
    ann.sees("Second player to act")

    ann.press("KK", "Close", "KK", "Close")
    ann.page.go_back()
    ann.sees("First player to act")
    expect(sheet).to_be_hidden()


def test_a_link_shows_the_answer_on_paper_and_a_lock_changes_it(person, room):
    ann = person("Ann", DESKTOP)
    ann.page.goto(link(room, bets="1;none", name=["<b>Ann</b>", "Bo"], hand="6d5d"))
    ann.sees("<b>Ann</b> to act")
    expect(ann.button("AA")).to_have_accessible_name("AA A: all-in 100 100%")
    expect(ann.button("65s")).to_have_accessible_name(
        re.compile(r"A\+: check 2\d%, all-in 100 7\d%")
    )
    expect(ann.page.locator("tr.linked:first-child")).to_have_count(1)
    ann.sees("bets of 100% against none; raises of 3x")
    ann.press("Bo", "Equity")
    expect(ann.button("KK")).to_have_accessible_name("KK 40: 40% equity")

    ann.press("All-in")
    ann.page.get_by_text("Lock this decision").click()
    ann.box("Fold").fill("75")
    ann.press("Lock and solve")
    ann.sees("For how often, write 75%")
    ann.box("Fold").fill("KZ")
    ann.press("Lock and solve")
    ann.sees("is not a hand or a range")
    audit(ann, "study-lock")
    ann.box("Fold").fill("100%")
    ann.press("Lock and solve")
    ann.sees("You have locked this decision")
    ann.sees("<b>Ann</b> takes 100.0")
    ann.press("Unlock")
    ann.sees(re.compile(r"<b>Ann</b> takes (89|90)"))

    # Another tab of this browser takes over the room's one kept solution.
    other = ann.context.new_page()
    other.goto(link(room, played="bet 37", line="bet 37"))
    expect(other.get_by_role("navigation")).to_contain_text("Bet 37")
    ann.press("Fold")
    ann.sees("<b>Ann</b> wins")


def test_a_line_that_is_only_roughly_solved_says_so(person, room):
    ranges = {"first": "66+,ATs+,KQs,87s,65s,AQo+", "second": "22+,A9s+,KTs+,JTs,98s,AJo+"}
    spot = {"board": "KdTc5s4s2h", "stack": 900, "bets": "50%,100%", "raises": "3x"}
    ann = person("Ann", DESKTOP)
    ann.page.goto(link(room, **ranges, **spot, line="bet 100"))
    ann.sees(re.compile(r"only roughly solved: .* \d\.\d% of the pot"))


def test_a_spot_is_set_up_by_taps_and_nothing_typed_is_lost(person, room):
    ann = person("Ann", SMALLEST)
    ann.page.goto(f"{room.url}/study")
    ann.press("Change", "Clear", "Solve")
    ann.sees("Pick at least three cards")
    ann.press(*(f"{rank} of clubs" for rank in ("Two", "Five", "Nine")), "Ten of h", "King of d")
    look(ann, "study-board")
    ann.box("Big blind, who acts first").fill("AA")
    ann.press("Grid of the first", "QQ")
    ann.box("Button, who acts last").fill("JJ,XY")
    ann.page.get_by_text("Bet sizes and limit").click()
    ann.page.get_by_label("Choose sizes").uncheck()
    ann.page.get_by_label("Other sizes for each").check()
    ann.box("River bets").last.fill("20%")
    look(ann, "study-sizes")
    ann.press("Solve")
    expect(ann.box("Button, who acts last")).to_have_attribute("aria-invalid", "true")
    expect(ann.box("Big blind, who acts first")).to_have_value("AA,QQ")
    ann.box("Button, who acts last").fill("JJ,AK")
    ann.press("Solve")
    expect(ann.button("Bet 169")).to_be_visible()
    ann.press("Check")
    expect(ann.button("Bet 45")).to_be_visible()

    ann.press("Change the spot")
    ann.page.get_by_text("Bet sizes and limit").click()
    ann.box("Betting").select_option(label="Limit")
    ann.press("Solve")
    expect(ann.button("Bet 20")).to_be_visible()


def test_a_flop_that_is_too_large_is_refused_and_one_that_fits_can_be_cut_short(person, room):
    ann = person("Ann", SMALLEST)
    flop = {"first": "22+,AT+", "second": "22+,KT+", "board": "Qs7h4d", "stack": 1500}
    ann.page.goto(link(room, **flop, bets="33%,75%,150%"))
    expect(ann.page.get_by_text(re.compile("needs .* GB, and the room allows"))).to_be_in_viewport()
    look(ann, "study-too-large")
    ann.press("Solve with sizes that fit")
    ann.sees("Solving the flop")
    ann.press("Cancel")
    expect(ann.box("Stack behind")).to_have_value("1500")
    ann.press("Solve")
    look(ann, "study-solving")
    ann.press("Show the best answer")
    expect(ann.page.get_by_text("Stopped early").first).to_be_in_viewport()


def test_the_answer_outlasts_a_dropped_connection_and_a_look_at_the_form(person, room):
    ann = person("Ann", SMALLEST)
    ann.page.goto(
        link(room, board="Q♠7♥2♦2♣J♥", bets="1", raises="none", lock="All-in 100, Fold = 0.8")
    )
    ann.sees("First player to act")
    ann.context.set_offline(True)
    ann.press("All-in")
    ann.sees("The room cannot be reached")
    expect(ann.button("AA")).to_be_visible()
    look(ann, "study-offline")
    ann.context.set_offline(False)
    ann.sees("You have locked this decision")
    ann.sees("0.8 of the time")
    ann.sees("bets of 100%; no raises")

    ann.press("Change the spot")
    expect(ann.button("Pick the board").get_by_role("img")).to_have_count(5)
    ann.page.go_back()
    ann.sees("Second player to act")
    ann.press("Change the spot", "Solve")
    ann.sees("Second player to act")
    ann.press("Change the spot")
    ann.box("Pot").fill("70")
    ann.press("Solve")
    ann.sees("Pot 70")
    ann.page.go_back()
    ann.sees("Pot 200")
