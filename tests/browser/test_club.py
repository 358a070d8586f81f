"""A club, as its organiser and his friends live it on their phones."""

import csv
import re

from playwright.sync_api import expect

from homegame.server.callers import COOKIE_HEADER
from tests.browser.looks import audit
from tests.browser.people import until

GAME = {
    "Count in": "Euros",
    "Small blind": "0.50",
    "Big blind": "1",
    "Buy-in": "20",
    "Time for a turn": "300 seconds",
}
POST = """(command) => fetch(location.pathname.replace("/c/", "/api/clubs/"), {
  method: "POST",
  headers: { "Content-Type": "application/json", "HEADER": "1" },
  body: JSON.stringify(command),
})""".replace("HEADER", COOKIE_HEADER)


def found_club(ann, room):
    ann.page.goto(room.url.replace("127.0.0.1", "room.test"))
    ann.press("Start a club")
    ann.box("Club name").fill("Thursday poker")
    ann.box("Organiser's name").fill(ann.name)
    ann.press("Create club")
    ann.page.wait_for_url("**/c/*")
    return ann.page.url


def join(person, club):
    person.page.goto(club)
    person.page.get_by_role("link", name="Join").click()
    person.box("Your name").fill(person.name)
    person.press("Sit down")
    expect(person.button("Sit down")).to_be_hidden()


def play_one_hand_and_end(host, *guests, picture=None):
    """Everyone folds to the big blind. Then the host goes back to the club."""
    host.press("Start game")
    host.sees("Hand 1")
    host.press("Menu", "End the game")
    host.dialog("End the game?").get_by_text("End the game", exact=True).click()

    def fold():
        for each in host, *guests:
            for move in each.button("Fold").element_handles():
                move.click()
                move.wait_for_element_state("hidden")

    until(host, host.dialog("Ledger").is_visible, fold)
    if picture:
        audit(host, picture)
    host.dialog("Ledger").get_by_role("link", name="Club page").click()


def tab(person, name):
    person.page.get_by_role("tab", name=name).click()
    return person.page.get_by_role("tabpanel", name=name)


def standings(person):
    return tab(person, "Standings").get_by_role("row").filter(has_not_text="Nights")


def enter_night(organiser, results):
    tab(organiser, "Nights")
    organiser.press("Enter a night played elsewhere")
    for nth, (name, net) in enumerate(results.items(), 1):
        organiser.box(f"Player {nth}").fill(name)
        organiser.box(f"Amount {nth}").fill(net)


def test_four_weeks_with_a_new_address_and_a_wiped_browser(person, room):
    ann, bo, cy = person("Ann"), person("Bo"), person("Cy")
    club = found_club(ann, room)
    ann.sees("Only this browser knows that you are an organiser")
    audit(ann, "club-new")
    ann.press("Set a PIN")
    ann.box("PIN").fill("2468")
    audit(ann, "club-pin")
    ann.press("Save PIN", "Start the first game")
    ann.fill_settings(GAME)
    audit(ann, "club-start")
    ann.press("Create table")
    ann.page.wait_for_url("**/t/*")
    bo.page.goto(club)
    bo.sees("On now")
    audit(bo, "club-guest")
    join(bo, club)
    play_one_hand_and_end(ann, bo, picture="club-ledger")
    expect(standings(ann)).to_have_text([re.compile(r"Bo\+€0.50"), re.compile(r"Ann.€0.50")])
    audit(ann, "club-week-1")

    # The second week is at a new address, where no browser is known.
    club = club.replace("room.test", "moved.test")
    ann.page.goto(club)
    ann.page.get_by_text("Played here before?").click()
    ann.box("Your name").fill("ann")
    audit(ann, "club-stranger")
    ann.press("That's me")
    ann.box("PIN").fill("1111")
    ann.press("Sign in")
    expect(ann.box("PIN")).to_have_attribute("aria-invalid", "true")
    audit(ann, "club-wrong-pin")
    ann.box("PIN").fill("2468")
    ann.press("Sign in", "Start the next game")
    ann.sees("€0.50/€1")
    expect(ann.page.get_by_role("heading", level=1)).to_have_text("Thursday poker")
    bo.page.goto(club)
    bo.page.get_by_role("link", name="Join").click()
    bo.box("Your name").fill("Bo")
    bo.press("Sit down", "That's me")
    bo.sees("Tell them your number")
    audit(bo, "club-claiming")
    ann.sees("Someone asks")
    audit(ann, "club-asked")
    ann.press("Approve")
    bo.press("Sit down")
    expect(bo.button("Sit down")).to_be_hidden()
    play_one_hand_and_end(ann, bo)
    expect(bo.dialog("Ledger").get_by_role("link", name="Club page")).to_be_visible()
    expect(standings(ann)).to_have_text([re.compile(r"Bo\+€12"), re.compile(r"Ann.€12")])

    # In the third, they play at a kitchen table.
    enter_night(ann, {"Cy": "15", "ann": "-10", "Bo": "-5"})
    ann.sees("It adds up.")
    audit(ann, "club-enter")
    ann.press("Save the night")
    expect(tab(ann, "Nights").get_by_role("listitem")).to_have_count(3)
    audit(ann, "club-nights")

    # By the fourth, Ann's browser has forgotten her.
    ann.context.clear_cookies()
    ann.page.evaluate("localStorage.clear()")
    ann.page.goto(club.split("/c/")[0])
    ann.press("I have a PIN")
    ann.box("Name").fill("Ann")
    ann.box("PIN").fill("2468")
    ann.press("Sign in")
    ann.sees("Your clubs and tables")
    audit(ann, "club-front")
    ann.page.get_by_role("link", name="Thursday poker").first.click()
    ann.press("Start the next game")
    ann.page.wait_for_url("**/t/*")
    join(cy, club)
    play_one_hand_and_end(ann, cy)
    expect(standings(ann)).to_have_text(
        [re.compile(text) for text in (r"Cy\+€15.502", r"Bo.€43", r"Ann.€11.504")]
    )
    audit(ann, "club-week-4")

    debts = tab(ann, "Balance").get_by_role("list", name="Who owes whom").get_by_role("listitem")
    expect(debts).to_contain_text(["Ann owes Cy €11.50", "Bo owes Cy €4"])
    ann.button("Mark paid").first.click()
    expect(debts).to_contain_text(["Bo owes Cy €4"])
    ann.sees("Ann paid Cy €11.50")
    audit(ann, "club-balance")
    expect(tab(ann, "Members").get_by_role("list", name="Members")).to_contain_text("organiser")
    audit(ann, "club-members")
    ann.press("Manage: Cy", "Free the name")
    asked = ann.dialog("Did the wrong person sit down as Cy")
    audit(ann, "club-free-name")
    asked.last.get_by_role("button", name="Close").click()
    ann.press("Merge into another")
    ann.sees("Their two browsers stay two people")
    audit(ann, "club-merge-two-browsers")
    for dialog in "Merge Cy", "Cy":
        ann.dialog(dialog).last.get_by_role("button", name="Close").click()

    tab(ann, "Nights")
    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="Download CSV").click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert len({row["night"] for row in rows}) == 4
    assert len({(row["id"], row["name"]) for row in rows}) == 3


def test_an_organiser_corrects_merges_removes_and_deletes(person, room):
    ann, guest = person("Ann", real_time=True), person("Bo")
    club = found_club(ann, room)
    enter_night(ann, {"Ann": "30", "Bob": "-10", "Bobby": "-15"})
    ann.press("Save the night")
    ann.sees("add up")
    ann.box("Amount 3").fill("20")
    ann.double_tap(ann.button("Save the night"))
    night = tab(ann, "Nights").get_by_role("listitem")
    expect(night).to_have_count(1)

    night.get_by_role("button").click()
    ann.press("Correct")
    ann.box("Amount 1").fill("25")
    ann.box("Amount 2").fill("5")
    ann.box("Reason").fill("Miscounted")
    audit(ann, "club-correct")
    ann.press("Save the correction")
    ann.sees("Corrected by Ann")
    audit(ann, "club-night")
    ann.press("Close")

    tab(ann, "Members")
    ann.press("Manage: Bobby", "Merge into another")
    ann.box("Is the same person as").select_option(label="Bob")
    audit(ann, "club-merge")
    ann.press("Merge$")
    expect(standings(ann)).to_have_text([re.compile(r"Ann\+251"), re.compile(r"Bob.251")])

    guest.page.goto(club)
    expect(tab(guest, "Nights")).to_contain_text("corrected")
    expect(tab(guest, "Balance")).to_contain_text("Bob owes Ann 25 chips")
    expect(guest.button("Mark paid|Start|Manage|Enter")).to_have_count(0)

    ann.press("Start a new season", "Start the season")
    ann.sees("No night of this season has ended yet.")
    ann.box("Season").select_option(label="First season")
    expect(standings(ann)).to_have_count(2)
    tab(ann, "Members")
    ann.press("Manage: Bob", "Remove", "Remove$")
    expect(standings(ann)).to_have_count(1)

    tab(ann, "Members")
    ann.press("Delete the club")
    ann.box("Type the club's name").fill("thursday poker")
    audit(ann, "club-delete")
    ann.dialog("Delete Thursday poker?").get_by_role("button", name="Delete the club").click()
    ann.sees("New table")
    guest.sees("There is no club at this link")


def test_a_table_is_added_to_a_new_club_afterwards(two):
    ann, bo = two(pause_seconds=0)
    ann.press("Menu", "End the game")
    ann.dialog("End the game?").get_by_text("End the game", exact=True).click()
    ann.press("Fold")
    ann.dialog("Ledger").get_by_role("button", name="Add to a club").click()
    ann.box("Club name").fill("Kitchen table")
    audit(ann, "club-add")
    ann.press("Add to the club")
    expect(standings(ann)).to_have_text([re.compile(r"Bo\+10"), re.compile(r"Ann.10")])
    ann.sees("As last time: No-limit hold'em, 10/20")
    bo.page.goto(ann.page.url.split("/c/")[0])
    expect(bo.page.get_by_role("link", name="Kitchen table")).to_be_visible()


def test_a_tournaments_places_are_entered_and_corrected(person, room):
    ann = person("Ann")
    found_club(ann, room)
    enter_night(ann, {"Bo": "20", "Ann": "-10", "Cy": "-10"})
    ann.box("A tournament: list the winner first").check()
    ann.press("Save the night")
    tab(ann, "Nights").get_by_role("button", name="tournament").click()
    ann.press("Correct")
    for field, text in {"Place 2": "3", "Place 3": "2", "Reason": "Cy lasted longer"}.items():
        ann.box(field).fill(text)
    audit(ann, "club-places")
    ann.press("Save the correction")
    ann.sees("Cy 2nd (was 3rd)")
    audit(ann, "club-places-corrected")
    ann.press("Close")
    expect(standings(ann)).to_have_text(["Bo31", "Cy21", "Ann11"])


def test_the_owner_restores_an_only_organiser_whose_browser_is_gone(person, room):
    gone, phone, owner = person("Ann"), person("Ann"), person("Owner")
    club = found_club(gone, room)
    gone.page.close()  # or its next refresh would be Ann coming back
    phone.page.goto(club)
    phone.page.get_by_text("Played here before?").click()
    phone.box("Your name").fill("Ann")
    phone.press("That's me")
    phone.sees("Whoever runs the room can approve this device here, with the owner's link")
    audit(phone, "club-only-organiser")

    owner.page.goto(room.owners_link().replace("127.0.0.1", "room.test"))
    owner.sees("see all of its tables")
    owner.page.goto(club)
    owner.press("Approve")
    expect(owner.button("Approve")).to_be_hidden()
    phone.page.reload()
    phone.sees("it cannot start a game")
    audit(phone, "club-vouched")

    tab(owner, "Members")
    owner.press("Manage: Ann", "Make the vouched device a full member")
    audit(owner, "club-full-member")
    owner.press("Make it a full member")
    owner.sees("makes Ann's vouched device a full member")
    owner.press("Manage: Ann", "Make an organiser")
    owner.sees("makes Ann an organiser")
    phone.page.reload()
    phone.sees("Only this browser knows that you are an organiser")
    expect(phone.button("Start the first game")).to_be_visible()


def test_an_empty_table_and_a_second_currency_leave_the_page_plain(person, room):
    ann = person("Ann")
    club = found_club(ann, room)
    for currency, net in ("€", 5), ("", 70):
        lines = [{"name": "Ann", "net": net}, {"name": "Bo", "net": -net}]
        night = {"type": "enternight", "token": f"{net:032}", "title": "", "started": 1e9}
        ann.page.evaluate(POST, night | {"currency": currency, "lines": lines})
    ann.press("Start the first game", "Create table")
    ann.page.wait_for_url("**/t/*")
    ann.sees("Start game")
    ann.page.goto(club)
    until(ann, ann.page.get_by_text("Nobody is at it").is_visible)
    expect(ann.page.get_by_role("link", name="Join")).not_to_have_class(re.compile("primary"))
    expect(ann.box("Counted in")).to_be_visible()
    season = ann.page.get_by_role("heading", name="First season").bounding_box()
    assert season["width"] > 3 * season["height"]
    audit(ann, "club-empty-table")
    ann.press("Start the next game")
    ann.page.wait_for_url("**/t/*")
