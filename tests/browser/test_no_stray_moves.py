"""A hurried finger and a bad connection make no move that was not chosen."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import crowd
from tests.browser.relay import Relay

GAPS = pytest.mark.parametrize("gap", [130, 450])


def board(person):
    return person.page.get_by_role("group", name="Board").get_by_role("img")


@GAPS
def test_a_double_tap_that_dismisses_a_dialog_does_not_raise(two, gap):
    ann, _ = two(real_time=True)
    expect(ann.button("Raise")).to_be_enabled()
    box = ann.button("Raise").bounding_box()
    ann.press("Deal verified")
    ann.page.wait_for_timeout(600)
    ann.double_tap_at(box["x"] + 20, box["y"] + 20, gap)
    expect(ann.page.get_by_role("dialog")).to_have_count(0)
    expect(ann.button("Raise")).to_be_enabled()


@GAPS
def test_a_double_tap_on_check_does_not_check_the_flop_too(two, gap):
    ann, bo = two(real_time=True)
    ann.press("Call")
    bo.double_tap(bo.button("Check"), gap)
    expect(board(bo)).to_have_count(3)
    expect(bo.button("Check")).to_be_enabled()
    expect(ann.button("Check")).to_have_count(0)


def test_a_double_tap_never_goes_all_in_or_shows_a_card(two):
    ann, bo = two(real_time=True)
    ann.press("All-in")
    ann.double_tap(ann.button("Raise"), 450)
    expect(ann.button("Raise")).to_contain_text("all-in? Tap again")
    ann.double_tap(ann.button("Fold"), 450)
    expect(ann.button("Show both")).to_be_enabled()
    for name in ann.card_names():
        expect(bo.page.get_by_role("img", name=name)).to_have_count(0)


@GAPS
def test_a_double_tap_on_approve_lets_in_one_person(person, room, gap):
    ann = person("Ann", real_time=True)
    with crowd(ann.open_table(room.url, approval=True), 3):
        expect(ann.button("Approve")).to_have_count(3)
        ann.double_tap(ann.button("Approve").first, gap)
        expect(ann.page.get_by_role("group", name="Guest 1")).to_be_visible()
        expect(ann.button("Approve")).to_have_count(2)


def test_no_double_tap_in_a_dialog_goes_through_a_confirmation(person, room):
    ann = person("Ann", real_time=True)
    with crowd(ann.open_table(room.url), 7):
        ann.press("Menu", "Players and bots")
        for nth in range(1, 8, 2):
            ann.double_tap(ann.button(f"Remove: Guest {nth}"), 450)
            expect(ann.dialog(f"Remove Guest {nth}?")).to_be_visible()
            ann.press("Close")
        ann.press("Close")
        for item, question in ("Leave", "Leave the table?"), ("End", "End the game?"):
            ann.double_tap(ann.button("Menu"), 450)
            ann.double_tap(ann.button(item), 450)
            expect(ann.dialog(question)).to_be_visible()
            ann.press("Close")
        expect(ann.page.locator(".plate")).to_have_count(8)


def test_a_double_tap_ticks_a_box_once_but_add_bot_counts_each_tap(two):
    ann, bo = two(real_time=True)
    bo.double_tap(bo.page.get_by_text("Sit out next hand"))
    ann.double_tap(ann.button("Add bot"))
    bo.page.reload()
    expect(bo.box("Sit out next hand")).to_be_checked()
    expect(bo.page.locator(".plate")).to_have_count(4)


def test_a_double_tap_takes_one_table_off_the_list_and_that_can_be_undone(person, room):
    ann = person("Ann", real_time=True)
    for title in "Monday", "Friday":
        ann.open_table(room.url, title=title)
        ann.sees("Invite friends")
        ann.page.wait_for_function("(t) => localStorage['homegame.tables']?.includes(t)", arg=title)
    ann.page.goto(ann.page.url.split("/t/")[0])
    ann.double_tap(ann.button("Take Friday off"))
    expect(ann.page.get_by_role("link", name="day")).to_have_text(["Monday"])
    ann.press("Undo")
    ann.page.reload()
    expect(ann.page.get_by_role("link", name="day")).to_have_text(["Friday", "Monday"])


def test_a_box_whose_price_changes_under_a_finger_takes_no_tap(person, room):
    ann, bo, cy = people = [person(name, real_time=name == "Cy") for name in ("Ann", "Bo", "Cy")]
    link = ann.open_table(room.url)
    for guest in people[1:]:
        guest.sit(link)
    ann.press("Start game")
    expect(cy.box("Check")).to_be_enabled()
    cy.page.clock.pause_at(cy.page.evaluate("Date.now()") / 1000 + 1)
    ann.press("Pot", "Raise")
    expect(bo.button("Call 60")).to_be_visible()
    expect(cy.box("Call 50")).to_be_disabled()
    cy.box("Call 50").tap(force=True)
    cy.page.clock.resume()
    expect(cy.box("Call 50")).to_be_enabled()
    expect(cy.box("Call 50")).not_to_be_checked()


def test_quick_taps_on_different_controls_all_count(two):
    ann, _ = two(real_time=True)
    expect(ann.button("Raise")).to_be_enabled()
    ann.page.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 1)
    for name in "Pot", "More", "More", "Raise":
        ann.button(name).tap(force=True)
    ann.page.clock.resume()
    expect(ann.page.locator(".bet")).to_contain_text(["100"])


def test_check_fold_does_not_answer_whether_to_run_it_twice(person, room):
    ann, bo = person("Ann"), person("Bo")
    bo.page.goto(ann.open_table(room.url, run_it_twice=True))
    bo.box("Your name").fill("Bo")
    bo.box("Buy-in").fill("50")
    bo.press("Sit down")
    ann.press("Start game", "Pot", "Raise")
    ann.tick("Check/fold")
    bo.press("Call", "Call all-in", "Run it twice")
    ann.press("Run it twice")
    expect(board(ann)).to_have_count(10)


def test_a_choice_made_on_a_dead_line_is_pending_and_then_goes_back(person, room):
    ann = person("Ann")
    with Relay(room.port) as relay, ExitStack() as later:
        link = ann.open_table(relay.url, straddles=1)
        later.enter_context(crowd(room.url + urlsplit(link).path, 1))
        ann.tick("Straddle")
        ann.press("Start game", "Fold")
        ann.sees("wins")
        with relay.holding_newest_socket():
            ann.box("Sit out").click()
            ann.box("Straddle").click()
            for name in "Sit out", "Straddle":
                expect(ann.box(name)).to_have_attribute("aria-busy", "true")
            with relay.cut():
                ann.sees("The connection was lost before the room answered")
                expect(ann.box("Sit out")).to_be_disabled()
        expect(ann.box("Sit out")).to_be_enabled()
        expect(ann.box("Sit out")).not_to_be_checked()
        expect(ann.box("Straddle")).to_be_checked()


def test_a_change_to_draw_and_back_keeps_the_blinds_and_the_seats(person, room):
    ann = person("Ann")
    ann.open_table(room.url, currency="$", small_blind=10, big_blind=25)
    for game, stakes in ("Five-card draw", "ante $0.10"), ("No-limit hold'em", "$0.10/$0.25"):
        ann.press("Menu", "Settings")
        ann.page.get_by_role("radio", name=game, exact=True).check()
        ann.press("Save")
        expect(ann.page.locator(".detail")).to_contain_text(stakes)
    (bo := person("Bo")).page.goto(ann.page.url)
    expect(bo.button("Seat 10")).to_be_visible()


def test_a_move_chosen_ahead_stays_in_view_while_a_top_up_waits(two):
    ann, bo = two()
    ann.press("Menu", "Settings")
    ann.fill_settings({"The host approves seats and buy-ins": True})
    ann.press("Save")
    bo.tick("Check/fold")
    bo.press("Menu", "Add chips", "Buy chips")
    bo.sees("Waiting for the host")
    expect(bo.box("Check/fold")).to_be_checked()
