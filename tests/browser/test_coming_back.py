"""Getting a seat back in another browser, and a person's devices."""

import re

from playwright.sync_api import expect

from tests.browser.looks import audit
from tests.browser.people import until


def says_thats_me(browser, link):
    browser.page.goto(link)
    browser.box("Your name").fill(browser.name)
    browser.press("That's me")


def test_a_pin_brings_back_the_seat_and_its_cards_at_a_new_address(two, person):
    ann, bo = two()
    expect(ann.button("Fold")).to_be_enabled()
    audit(ann, "pin-offer")
    ann.press("Set a PIN")
    ann.box("PIN").fill("12")
    ann.press("Save PIN")
    expect(ann.box("PIN")).to_have_attribute("aria-invalid", "true")
    ann.box("PIN").fill("2468")
    ann.press("Save PIN")
    expect(ann.button("Set a PIN")).to_be_hidden()
    bo.sees("With a PIN")
    bo.page.reload()
    expect(bo.cards).to_have_count(2)
    expect(bo.button("Set a PIN")).to_be_hidden()

    laptop = person("ann")
    says_thats_me(laptop, ann.page.url.replace("room.test", "moved.test"))
    laptop.box("PIN").fill("2468")
    audit(laptop, "pin-asked")
    laptop.press("Sign in")
    expect(laptop.cards).to_have_count(2)
    assert laptop.card_names() == ann.card_names()
    laptop.press("Call")
    expect(bo.button("Check")).to_be_enabled()
    expect(ann.button("Call")).to_be_hidden()

    ann.press("Menu", "You and your devices")
    devices = ann.page.get_by_role("list", name="Your devices").get_by_role("listitem")
    expect(devices).to_have_count(2)
    audit(ann, "devices")
    devices.filter(has_not_text="This device").get_by_role("button").click()
    ann.page.get_by_role("dialog", name="Sign out").get_by_role("button", name="Sign out").click()
    expect(laptop.cards).to_have_count(0)
    expect(laptop.button("Sit down")).to_be_visible()
    expect(devices).to_have_count(1)

    ann.box("Name").fill("Annie")
    ann.press("Rename")
    bo.press("Ledger")
    expect(bo.page.get_by_role("rowheader", name="Ann").first).to_have_text(re.compile("^Annie"))


def test_a_vouch_gives_the_seat_but_not_the_cards_and_its_owner_takes_it_back(two, person):
    ann, bo = two(pause_seconds=0)
    link, other = ann.page.url, person("Bo")
    says_thats_me(other, link)
    other.sees("connected")
    audit(other, "vouch-refused")
    bo.page.goto("about:blank")
    ann.sees("offline")
    other.press("That's me")
    other.sees("Tell them your number")
    assert not other.page.get_by_text("is connected").is_visible()
    number = re.search(r"number: (\d+)", other.page.locator(".moved").text_content())[1]
    ann.sees(f"Is Bo seeing number {number}?")
    audit(ann, "vouch-asked")
    ann.press("Approve")
    for each in ann, other:
        each.sees(re.compile("Ann vouche"))
    audit(other, "vouch-given")
    other.sees("this one seat")
    other.press("Set a PIN")
    other.sees("its PIN brings back this seat and no other")
    audit(other, "vouch-pin")
    other.dialog("Set a PIN").get_by_role("button", name="Close").click()
    assert not [name for name in other.card_names() if " of " in name]

    ann.press("Fold")
    other.sees("Hand 2")
    expect(other.cards.first).to_have_attribute("aria-label", re.compile(" of "))
    bo.page.goto(link)
    bo.sees("Ann vouched for another device as you while you were gone")
    other.sees("This device no longer has the seat")
    expect(other.cards).to_have_count(0)
    audit(bo, "vouch-returned")
    bo.press("Keep it")
    expect(other.cards).to_have_count(2)
    bo.press("Menu", "You and your devices", "Drop it")
    expect(other.cards).to_have_count(0)


def test_a_lent_phone_goes_back_to_its_lender(two):
    ann, bo = two()
    for each, pin in (ann, "2468"), (bo, "9173"):
        each.press("Set a PIN")
        each.box("PIN").fill(pin)
        each.press("Save PIN")
        expect(each.dialog("Set a PIN")).to_be_hidden()
    expect(bo.cards).to_have_count(2)
    own = bo.card_names()
    bo.press("Menu", "You and your devices", "I am someone else")
    bo.sees("stops being Bo, until you sign it out")
    bo.box("Name").fill("Ann")
    bo.box("PIN").fill("2468")
    bo.press("Sign in")
    expect(bo.button("Call")).to_be_enabled()

    bo.press("Menu", "You and your devices")
    bo.page.get_by_role("listitem").filter(has_text="This device").get_by_role("button").click()
    bo.dialog("Sign out this device?").get_by_role("button", name="Sign out").click()
    expect(bo.page.get_by_role("dialog")).to_have_count(0)
    until(bo, lambda: bo.card_names() == own)
    expect(bo.page.get_by_role("dialog")).to_have_count(0)


def test_a_link_adds_a_device_only_when_its_holder_says_so(two, person):
    ann, _ = two()
    ann.press("Menu", "You and your devices", "Add a device")
    laptop = person("Ann")
    laptop.page.goto(ann.box("Link").input_value())
    laptop.sees("Are you Ann?")
    expect(laptop.cards).to_have_count(0)
    audit(laptop, "add-device")
    laptop.press("Yes, add this device")
    expect(laptop.button("Fold")).to_be_enabled()


def test_the_owner_appoints_a_host_and_deletes_a_table(two, person, room):
    ann, bo = two(title="Attic game")
    owner = person("Owner")
    owner.page.goto(room.url + "/owner")
    owner.sees("owner's link")
    owner.page.goto(room.owners_link())
    owner.page.get_by_role("link", name="see all of its tables").click()
    owner.sees("Attic game")
    audit(owner, "owner")
    owner.press("Manage: Attic game")
    audit(owner, "owner-table")
    owner.press("Make host: Bo")
    bo.press("Menu")
    expect(bo.button("End the game")).to_be_visible()
    owner.press("Delete it", "Delete the table")
    ann.sees("There is no table at this link")
    expect(owner.page.get_by_role("link", name="Attic game")).to_be_hidden()
