"""Statistics in the page: the library's figures, and a tap from each to its hands."""

import re

import pytest
from playwright.sync_api import expect

from homegame import game, stats
from homegame.history import write_hands
from tests.browser.looks import audit, look
from tests.browser.people import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.test_club import GAME, found_club, join, play_one_hand_and_end
from tests.browser.test_replays_and_odds import drop, front_page
from tests.statistics.hands import an_evening, played

CASH = list(an_evening(150, currency="$", decimals=2))
TOURNAMENT = list(an_evening(20, seed=2, tournament="17, $5+$0.50 USD", level=1))
TILES = {
    "VPIP": "vpip",
    "Pre-flop raise": "pfr",
    "Three-bet": "three_bet",
    "Fold to three-bet": "fold_to_three_bet",
    "Steal": "steal",
    "Continuation bet": "cbet",
    "Fold to c-bet": "fold_to_cbet",
    "Aggression": "aggression",
    "Went to showdown": "went_to_showdown",
    "Won at showdown": "won_at_showdown",
}


def text_of(records, form="pokerstars"):
    return "".join(write_hands(records, form))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "2026" / "more").mkdir(parents=True)
    (tmp_path / "a.phhs").write_text(text_of(CASH[:100], "phh"), "utf-8")
    (tmp_path / "2026" / "more" / "b.txt").write_text(text_of(CASH[:79:-1], "phh"), "utf-8")
    (tmp_path / "2026" / "c.txt").write_text(text_of(TOURNAMENT), "utf-8")
    (tmp_path / "2026" / "<i>notes.txt").write_text("Milk")
    (tmp_path / "photo.jpg").write_bytes(b"\xff" * 99)
    return tmp_path


def drop_folder(person, folder):
    """As the desktop would: a script cannot make a folder to drop."""
    browser = person.context.new_cdp_session(person.page)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in "dragEnter", "dragOver", "drop":
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 99, "y": 99, "data": data})


def dollars(amount):
    return f"{'−' if amount < 0 else '+'}${abs(amount):,.2f}".removesuffix(".00")


def has_figures(person, wanted):
    expect(person.button(f"Hands {wanted.hands}$")).to_be_visible()
    for title, name in TILES.items():
        rate = getattr(wanted, name)
        basis = f"{rate.times} of {rate.chances}" if rate.chances else "no chance"
        expect(person.button(f"{title} [0-9–]")).to_contain_text(basis)
    expect(person.button("Net")).to_contain_text(dollars(wanted.net))
    expect(person.button("All-in adjusted")).to_contain_text(dollars(wanted.adjusted_net))
    expect(person.button("bb.100")).to_contain_text(f"{abs(wanted.bb_per_100):,.0f}"[:-1])


def test_a_dropped_folder_has_the_figures_of_the_library(person, room, folder):
    ann = front_page(person("Ann"), room)
    drop_folder(ann, folder)
    ann.sees("170 hands. 20 duplicates skipped: a hand counts once. 1 left out.")
    ann.page.get_by_text("What was left out").click()
    ann.sees("<i>notes.txt: Unreadable")
    ann.box("Player").select_option("C")
    wanted = stats(CASH, "position").players["C"]
    has_figures(ann, wanted)
    ann.box("Position").select_option("BTN")
    has_figures(ann, wanted.splits["BTN"])
    ann.box("Position").select_option("")

    ann.box("Split by").select_option("Date")
    rows = ann.page.get_by_role("table").get_by_role("row")
    expect(rows).to_have_text([re.compile(x) for x in ("^Date", "^2026-01-0190", "^2025-12-3160")])
    ann.box("Played for").select_option("tournament chips")
    expect(ann.button("Hands 20$")).to_be_visible()
    expect(ann.button("Net")).not_to_contain_text("$")


def test_a_tap_leads_to_the_hands_and_the_replayer_and_back(person, room):
    ann = front_page(person("Ann"), room)
    hands = [
        played(script, [200] * 3, holes=[own, "2c2d", "3c3d"], facts={"number": number})
        for number, script, own in [
            ("11", "6 20 f f", "AsKs"),
            ("12", "6 f f", "7h2s"),
            ("13", "f f", "AhKh"),
            ("14", "6 30 f f", "QhQs"),
        ]
    ]
    drop(ann, text_of(hands, "phh"))
    ann.press("Statistics$", "Three-bet 67% 2 of 3")
    listed = ann.dialog("Three-bet: A").get_by_role("listitem")
    expect(listed).to_have_text([re.compile("#14 Won by A.*\\+8"), re.compile("#11")])
    ann.press("#11", "Step forward", "Step forward")
    expect(ann.dialog("Replay of #11")).to_contain_text("A raises to 20")
    ann.press("Next")
    expect(ann.dialog("Replay of #14").get_by_role("img", name="Queen of hearts")).to_be_visible()
    expect(ann.button("Next")).to_be_disabled()
    ann.page.go_back()
    ann.box("Show").select_option(label="Did not")
    expect(listed).to_have_text([re.compile("#12")])
    ann.page.go_back()
    expect(ann.button("AKo")).to_be_disabled()
    ann.press("AKs 4: \\+3.5 big blinds in 2 hands")
    expect(ann.dialog("Hands: A, AKs").get_by_role("listitem")).to_have_count(2)


def test_the_graph_of_mixed_stakes_can_be_in_big_blinds(person, room):
    ann, high = front_page(person("Ann"), room), game("nlhe", blinds=(500, 1000))
    drop(ann, text_of([played("f", [9] * 2), played("f", [9000] * 2, high)], "phh"))
    ann.press("Statistics$")
    expect(ann.page.locator(".chart span")).to_have_text(["0", "501"])
    ann.tick("Graph in big blinds")
    expect(ann.page.locator(".chart span")).to_have_text(["0", "1"])


def test_a_chosen_folder_is_counted_once_the_room_can_be_reached(person, room, folder):
    ann = front_page(person("Ann"), room)
    ann.page.route("**/api/statistics*", lambda route: route.abort(), times=1)
    with ann.page.expect_file_chooser() as chooser:
        ann.press("Statistics of a folder")
    chooser.value.set_files(folder)
    ann.sees("The room cannot be reached")
    ann.press("Try again")
    ann.sees("170 hands")


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE, DESKTOP])
def test_nothing_is_cut_with_long_names_and_large_amounts(person, room, size):
    names = {"names": ["W" * 30, *"BCDEF"], "currency": "$", "decimals": 2}
    rich = played("99999999 f f f c f", [99_999_999] * 6, facts=names)
    ann = front_page(person("Ann", size), room)
    drop(ann, text_of([rich, *CASH], "phh"))
    ann.press("Statistics$")
    for player in "W" * 30, "C":
        ann.box("Player").select_option(player)
        look(ann, f"statistics-{size[0]}")
    for group in "Winnings", "Before the flop", "After the flop":
        ann.box("Figures").select_option(group)
        ann.page.get_by_role("table").scroll_into_view_if_needed()
        look(ann, f"statistics-{group[0]}-{size[0]}")
        assert ann.page.evaluate(FITS)
    ann.page.locator(".hand-grid").scroll_into_view_if_needed()
    (audit if size == PHONE else look)(ann, f"statistics-grid-{size[0]}")
    ann.press("VPIP")
    look(ann, f"statistics-hands-{size[0]}")


FITS = """[...document.querySelectorAll(".statistics .contents")]
    .every((part) => part.scrollWidth <= part.clientWidth)"""


def test_a_night_has_a_players_own_cards_and_not_his_opponents(two):
    ann, bo = two(pause_seconds=0)
    hidden, own = ann.card_names(), bo.card_names()
    ann.press("Raise")
    bo.press("Fold")
    bo.sees("Hand 2")
    bo.press("Ledger", "All statistics")
    expect(bo.box("Player")).to_have_value("Bo")
    expect(bo.page.locator(".hand-grid button:enabled")).to_have_count(1)
    bo.box("Player").select_option("Ann")
    expect(bo.page.locator(".hand-grid")).to_have_count(0)
    bo.press("Steal 100% 1 of 1", "#1 Won by Ann", "To the result")
    replay = bo.dialog("Replay of #1")
    expect(replay).to_contain_text("Ann wins 40")
    assert [replay.get_by_role("img", name=card).count() for card in own + hidden] == [1, 1, 0, 0]
    ann.press("Menu", "Statistics")
    expect(ann.button("Net")).to_contain_text("+20")


def test_a_season_leads_to_the_hands_of_its_nights(person, room):
    ann, bo = person("Ann"), person("Bo")
    club = found_club(ann, room)
    ann.press("Start the first game")
    ann.fill_settings(GAME)
    ann.press("Create table")
    ann.page.wait_for_url("**/t/*")
    join(bo, club)
    play_one_hand_and_end(ann, bo)
    ann.press("Statistics")
    expect(ann.box("Player")).to_have_value("Ann")
    look(ann, "statistics-season")
    ann.press("Hands 1$", "#1 Won by Bo", "To the result")
    expect(ann.dialog("Replay of #1")).to_contain_text("Bo wins")
