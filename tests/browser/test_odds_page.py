"""The odds page."""

import re

from playwright.sync_api import expect

from homegame import equity
from tests.browser.looks import audit, look
from tests.browser.people import DESKTOP, SMALL_PHONE


def test_every_game_is_one_tap_away_and_asks_for_what_it_deals(person, room):
    ann = person("Ann", SMALL_PHONE)
    ann.page.goto(f"{room.url}/odds")
    expect(ann.button("No-limit hold'em")).to_have_attribute("aria-pressed", "true")
    ann.press("Pot-limit Omaha")
    ann.box("Player 1").fill("AhAs")
    ann.press("Work out the odds")
    ann.sees("A hand in this game has 4 cards, not 2")
    expect(ann.button("AKs")).to_have_count(0)

    more = ann.page.get_by_label("More games")
    more.select_option(label="Pot-limit Omaha hi-lo")
    ann.box("Player 1").fill("Ah2hKcKd")
    ann.box("Player 2").fill("9c9dQsJs")
    ann.box("Board").fill("9h4c5d8sTs")
    ann.press("Work out the odds")
    expect(ann.page.locator("output")).to_have_text(
        ["50.00%high 0.00%low 50.00%scoops 0.00%", "50.00%high 50.00%low 0.00%scoops 0.00%"]
    )
    audit(ann, "odds-hi-lo")

    more.select_option(label="Deuce-to-seven single draw")
    expect(ann.page.locator("output")).to_have_text(["", ""])
    expect(ann.box("Board")).to_have_count(0)
    ann.box("Player 1").fill("9s7d5c4h2s")
    ann.box("Player 2").fill("8h6d4s3c")
    ann.box("Dead cards").fill("Kc")
    ann.press("Work out the odds")
    ann.sees(f"{9 / 42:.2%}")  # three each of the twos, fives and sevens
    look(ann, "odds-draw")

    more.select_option(label="Short-deck hold'em")
    ann.sees("22 combinations, 3.49% of all hands")
    expect(ann.button("55")).to_have_count(0)
    look(ann, "odds-short-deck")


def test_the_grid_changes_only_the_cell_that_is_tapped(person, room):
    ann = person("Ann", DESKTOP)
    ann.page.goto(f"{room.url}/odds")
    expect(ann.button("KK")).to_have_attribute("aria-pressed", "true")
    ann.press("JJ", "AKs")
    expect(ann.box("Player 2")).to_have_value("AA,KK,QQ,JJ")
    ann.box("Player 1").fill("AhKh, 55:0.125")
    expect(ann.button("AKs")).to_have_attribute("aria-pressed", "mixed")
    ann.press("72o", "72o")
    expect(ann.box("Player 1")).to_have_value("AhKh,55:0.125")


def test_a_result_stands_only_beside_the_hands_that_it_is_for(person, room):
    ann = person("Ann", DESKTOP)
    ann.page.goto(f"{room.url}/odds")
    ann.box("Player 2").fill("qs qd")
    ann.press("Work out the odds")
    ann.sees("46.21%")
    ann.box("Board").fill("2c")
    expect(ann.page.get_by_text(re.compile("46.21%|Exact"))).to_have_count(0)
    ann.box("Board").fill("")
    ann.box("Player 2").fill("QsQd, " * 300)
    ann.press("Work out the odds")
    ann.sees("46.21%")
    ann.box("Player 2").fill("QsQd, " * 6000)
    ann.press("Work out the odds")
    ann.sees("The ranges together may have 30,000 characters")


def test_the_draw_calculator_follows_the_hand_that_is_typed(person, room):
    ann = person("Ann", DESKTOP)
    ann.page.goto(f"{room.url}/odds")
    ann.press("Seven of clubs")
    expect(ann.page.get_by_role("row", name="Flush")).to_contain_text("19.15%")
    ann.box("Five cards").fill("9s 8d 7h")
    expect(ann.button("Seven of clubs")).to_have_count(0)
    ann.sees("A draw hand has 5 cards, not 3")
    ann.box("Five cards").fill("9s 8d 7h 6c 2c")
    ann.press("Two of clubs")
    expect(ann.page.get_by_role("row", name="Straight")).to_contain_text("17.02%")


def test_the_grid_shows_the_equity_of_each_hand_in_a_pasted_range(person, room):
    ann = person("Ann", SMALL_PHONE)
    ann.page.goto(f"{room.url}/odds")
    hands, board = ["JJ+,AxKx", "40%,[50]22-55[/50]"], "Kh7h2c"
    ann.box("Player 1").fill(hands[0])
    ann.box("Player 2").fill(hands[1])
    expect(ann.button("33")).to_have_attribute("aria-pressed", "mixed")
    ann.box("Board").fill(board)
    ann.press("Work out the odds")
    share = equity([hands[0], "AQs"], board).shares[1]
    cell = ann.button(f"AQs {share * 100:.0f}: {share:.2%}")
    expect(cell).to_have_text(f"AQs {share * 100:.0f}")
    expect(ann.button("72o")).to_be_disabled()
    cell.click()
    suits = ann.page.get_by_role("list", name="Combinations of AQs").get_by_role("listitem")
    expect(suits).to_have_count(4)
    expect(suits.nth(1)).to_contain_text(f"{equity([hands[0], 'AhQh'], board).shares[1]:.2%}")
    expect(ann.box("Player 2")).to_have_value(hands[1])
    audit(ann, "odds-by-hand")

    ann.press("Equity of player 1")
    share = equity(["JJ", hands[1]], board).shares[0]
    expect(ann.button(f"JJ {share * 100:.0f}: {share:.2%}")).to_be_visible()
    ann.press("Edit range", "TT")
    expect(ann.box("Player 1")).to_have_value("JJ+,AxKx,TT")
    expect(ann.page.locator(".heated")).to_have_count(0)
    ann.box("Board").fill("")
    ann.box("Player 1").fill("random")
    ann.press("Work out the odds")
    expect(ann.page.locator(".heated")).to_have_count(169)
    ann.sees("Each has a standard error of at most")
    for width, height in (390, 844), DESKTOP:
        ann.resize((width, height))
        look(ann, f"odds-by-hand-{width}")
