"""An organiser brings a year of PokerNow on his phone."""

import time

from playwright.sync_api import expect

from tests.browser.looks import audit
from tests.browser.people import SMALLEST
from tests.browser.test_club import found_club, standings, tab
from tests.history.pokernow import FRIDAY, IDS, in_cents, ledger, ledger_of_steals, log, steals

WEEK = 7 * 24 * 3600
NICKNAMES = {"Bo": f"<b>fish</b> 🐟 @ {IDS['Bo']}", "Cy": "WWWWWWWWWWWWWW @ shark"}
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "later.csv"));
  const options = { dataTransfer, bubbles: true, cancelable: true };
  document.body.dispatchEvent(new DragEvent("drop", options));
}"""


def night(week, hands):
    return in_cents(log(*steals(hands), labels=NICKNAMES, start=FRIDAY + week * WEEK))


def choose(dialog, **files):
    dialog.locator("input[type=file]").set_input_files(
        [
            {"name": f"{name}.csv", "mimeType": "text/csv", "buffer": text.encode()}
            for name, text in files.items()
        ]
    )


def test_files_become_standings_and_the_next_ones_need_no_matching(room, person):
    ann = person("Ann", SMALLEST)
    found_club(ann, room)
    tab(ann, "Nights")
    ann.press("Import from PokerNow")
    dialog = ann.dialog("Import from PokerNow")
    audit(ann, "import-empty")

    choose(dialog, one=night(0, 10), ledger=ledger_of_steals(10), shopping="eggs,milk")
    expect(dialog.get_by_text("shopping.csv: This is neither")).to_be_visible()
    dialog.get_by_label("<b>fish</b> 🐟").fill("Bob")
    choose(dialog, two=night(1, 2), three=ledger_of_steals(20, start=FRIDAY + 2 * WEEK))
    found = dialog.get_by_role("list", name="Nights found").get_by_role("listitem")
    expect(found).to_have_count(3)
    dialog.get_by_label("Cy", exact=True).fill("Cyril")
    dialog.get_by_label("WWWWWWWWWWWWWW").fill(" ")
    ann.press("Add 3 nights")
    expect(dialog.get_by_text("Say who this is.")).to_be_visible()
    dialog.get_by_label("WWWWWWWWWWWWWW").fill("cyril")
    audit(ann, "import-who")
    dialog.get_by_label("Count in").select_option(label="Euros")
    expect(found.last).to_contain_text("Ann +€0.60 Bob −€0.20 Cyril −€0.40")
    found.last.scroll_into_view_if_needed()
    audit(ann, "import-nights")
    ann.press("Add 3 nights")
    ann.sees("3 nights added.")
    audit(ann, "import-done")
    ann.press("See the standings")
    expect(ann.page.get_by_role("tabpanel", name="Standings")).to_contain_text("+€0.96")
    expect(standings(ann)).to_have_count(3)
    audit(ann, "import-standings")

    ann.page.evaluate(DROP, night(0, 10) + night(1, 5))
    expect(found).to_contain_text(["already in the club", "replaces the club's copy"])
    expect(dialog.get_by_text("3 players matched before")).to_be_visible()
    audit(ann, "import-again")
    ann.press("Add 1 night", "See the standings")
    expect(standings(ann).first).to_contain_text("+€1.05")
    expect(tab(ann, "Balance").get_by_role("button", name="Mark paid")).to_have_count(0)


def test_last_night_is_still_owed_and_a_tournament_is_left_out(room, person):
    ann, yesterday = person("Ann", SMALLEST), time.time() - WEEK / 7
    found_club(ann, room)
    tab(ann, "Nights")
    ann.press("Import from PokerNow")
    dialog = ann.dialog("Import from PokerNow")
    stacks = ("Ann", 1, 0, -100), ("Bo", 2, 0, -100), ("Cy", 3, 0, 200)
    choose(
        dialog,
        old=ledger_of_steals(10),
        tournament=ledger(*stacks, start=yesterday - WEEK),
        last=ledger_of_steals(3, start=yesterday),
    )
    expect(dialog.get_by_role("listitem").nth(1)).to_contain_text("looks like a tournament")
    dialog.get_by_label("Count in").select_option(label="Euros")
    dialog.get_by_label("Already paid").scroll_into_view_if_needed()
    audit(ann, "import-paid")
    ann.press("Add 2 nights", "See the standings")
    expect(standings(ann).first).to_contain_text("+€0.39")
    owed = tab(ann, "Balance").get_by_role("listitem")
    expect(owed).to_contain_text(["Cy owes Ann €0.06", "Bo owes Ann €0.03"])
