"""Reviewing a hand in the replayer, and a whole night."""

import re

from playwright.sync_api import expect

from tests.browser.looks import audit, look
from tests.browser.people import DESKTOP, PHONE_ON_ITS_SIDE, SMALLEST, until
from tests.browser.relay import Relay
from tests.browser.test_replays_and_odds import drop, front_page
from tests.server.reviewed_hands import HOPELESS_CALL, NUTS_FOLDED, THREE_HANDED


def replay_for_ann(ann, room, text):
    drop(front_page(ann, room), text)
    ann.press("#")
    ann.box("Whose decisions").select_option("Ann")


def test_each_decision_is_priced_and_solved_against_ranges_that_can_be_changed(person, room):
    ann = person("Ann", SMALLEST)
    replay_for_ann(ann, room, HOPELESS_CALL.replace("600", "190"))
    expect(ann.button("Review")).to_contain_text("to look at")
    look(ann, "review-offered")
    ann.press("Review")
    ann.sees(re.compile(r"Price 40 · needed 31% · had \d+%"))
    ann.press(*4 * ["Next decision"])
    expect(ann.button("Mistake|Likely")).to_contain_text(
        "cost about 130 Why? Price 130 · needed 33%"
    )
    audit(ann, "review-glance")
    ann.resize(PHONE_ON_ITS_SIDE)
    look(ann, "review-glance-on-its-side")
    ann.resize(SMALLEST)

    ann.press("Mistake|Likely")
    review = ann.dialog("Review of #7")
    expect(review.get_by_role("row", name="Fold")).to_have_text(re.compile("Fold *100%0"))
    audit(ann, "review-decision")
    review.get_by_text("Bo's range").click()
    ann.press("Change Bo's range")
    typed = ann.box("Bo's range as the river began")
    typed.fill("5c4c")
    ann.press("Use this range")
    expect(ann.button("Undo my ranges")).to_be_in_viewport()
    look(ann, "review-bad-range")
    ann.press("Change Bo's range")
    expect(typed).to_have_value("5c4c")
    ann.press("Clear", "43s")
    expect(typed).to_have_value("43s")
    look(ann, "review-range")
    ann.press("Use this range")
    expect(review.locator(".reckoning")).to_contain_text("Your equity100%")
    expect(review.locator(".verdict")).to_have_text("Good")

    with ann.context.expect_page() as opened:
        review.get_by_role("link", name="Open in the study page").click()
    for part in "second=43s", "board=KsQd9h8s2d", "pot=130", "line=check,all-in+130", "hand=5c4c":
        assert part in opened.value.url
    opened.value.close()
    ann.press("Back to the assumed")
    expect(review.locator(".verdict")).to_contain_text("istake")
    ann.page.go_back()
    expect(ann.dialog("Replay of #7")).to_be_visible()
    ann.resize(DESKTOP)
    expect(ann.page.get_by_role("region", name="Review")).to_contain_text("River · 5 of 5")
    audit(ann, "review-desktop")


def test_a_flop_shows_its_progress_outlasts_a_dropped_connection_and_is_cancelled(person, room):
    def hear(request):
        if '"flops":true' in (request.post_data or ""):
            flops.add(request.url.rpartition("job=")[2])
        elif request.url.endswith("/cancel"):
            cancelled.add(request.url.split("/")[-2])

    ann, flops, cancelled = person("Ann", SMALLEST), set(), set()
    ann.page.on("request", lambda request: "/api/history" in request.url or hear(request))
    with Relay(room.port) as relay:
        replay_for_ann(ann, relay, NUTS_FOLDED.replace("600", "2000"))
        ann.button("Review").filter(has_text="to look at").click()
        ann.press("Next decision", "Next decision", "Likely mistake", "Solve the flop")
        ann.sees(re.compile(r"Solving the flop…"))
        look(ann, "review-flop")
        with relay.cut():
            ann.sees("Reconnecting…")
        ann.sees(re.compile(r"Solving the flop…"))
        ann.press("Cancel")
        ann.sees("Likely mistake")
        until(ann, lambda: len(flops & cancelled) == 1)
        ann.press("Start again")
        until(ann, lambda: len(flops) == 2)
        ann.press("Close", "Close")
        until(ann, lambda: flops <= cancelled)


def test_a_files_night_lists_its_costliest_decisions_a_tap_from_the_replayer(person, room):
    ann = person("Ann", SMALLEST)
    drop(front_page(ann, room), THREE_HANDED)
    ann.press("Review my night")
    ann.sees("in 2 hands")
    audit(ann, "review-night")
    ann.button("#7").click()
    expect(ann.dialog("Replay of #7")).to_contain_text("Price 90 · needed 25%")
    ann.page.go_back()
    ann.press("#8 Cost about")
    expect(ann.dialog("Replay of #8")).to_contain_text("Price 65 · needed 21%")


def test_a_night_at_the_table_is_reviewed_by_its_players_and_by_nobody_else(two, person):
    ann, bo = two(pause_seconds=0)
    ann.press("Menu", "End the game", "End", "Raise")
    bo.press("Fold")
    bo.dialog("Ledger").get_by_role("button", name="Review my night").click()
    bo.sees("in 1 hand.")
    bo.press("Close", "Close")
    look(bo, "review-ended")
    bo.press("Menu", "Past hands", "#1")
    bo.button("Review").filter(has_text=re.compile("decision|look at")).click()
    bo.sees(re.compile(r"Price 20 · needed 25% · had \d+%"))

    (cy := person("Cy")).page.goto(bo.page.url)
    cy.sees("The hand is over")
    expect(cy.button("Review")).to_have_count(0)
