"""Playing the games beyond hold'em and draw, in the real room."""

import pytest
from playwright.sync_api import expect

from homegame.events.commands import Act
from tests.browser.crowd import crowd
from tests.browser.looks import audit, look
from tests.browser.people import DESKTOP, until

FIXED_NAMES = "Check|Call|Bet|Stand pat|Discard"


def plays_along(client, turn):
    if turn.phase == "drawing":
        return Act(turn.id, "discard", cards=tuple(client.table.you.holding.hole[:1]))
    return Act(turn.id, "call")


def picked(person):
    return person.page.get_by_role("region", name="Your cards").get_by_role("button", pressed=True)


def log_of(person):
    return person.page.get_by_role("region", name="Hand log", include_hidden=True)


@pytest.mark.parametrize("game", ["crazy-pineapple", "courchevel", "razz", "badugi"])
def test_a_script_that_knows_only_the_fixed_names_plays_a_hand_out(person, room, game):
    ann = person("Ann")

    def press_the_first():
        for move in ann.button(FIXED_NAMES).element_handles()[:1]:
            move.click()
            move.wait_for_element_state("hidden")

    with crowd(ann.open_table(room.url, game=game), 2, plays_along):
        ann.press("Start game")
        until(ann, ann.page.get_by_role("list", name="Result").count, press_the_first)
        expect(ann.button("Deal verified")).to_be_visible()
        look(ann, f"{game}-played")


def test_pot_limit_offers_the_pot_and_an_all_in_only_when_it_is_one(two):
    ann, bo = two(game="plo", buy_in=400)
    expect(ann.button("All-in")).to_have_count(0)
    ann.press("Pot$")
    expect(ann.button("Raise")).to_have_text("Raise to 60")
    ann.box("Amount").fill("61")
    ann.press("Raise")
    ann.sees("The biggest raise is to 60, which is the pot limit.")
    ann.press("Pot$", "Raise to 60")
    bo.press("Pot$")
    look(bo, "pot-limit")
    bo.press("Raise to 180$")
    ann.press("Pot$")
    expect(ann.button("Raise")).to_have_text("Raise to 400 all-in")
    expect(ann.button("All-in")).to_be_visible()


def test_stud_is_brought_in_and_completed_and_a_call_ahead_is_only_for_its_price(two):
    people = two(game="stud", bring_in=5)
    until(people[0], lambda: any(each.button("Bet").count() for each in people))
    low, other = sorted(people, key=lambda each: not each.button("Bet").count())
    expect(low.button("Fold|Check|Call|Bet|Raise")).to_have_text(
        ["Bet 5, the bring-in", "Raise to 20, completing"]
    )
    expect(low.page.get_by_role("group", name="Face down")).to_have_count(2)
    audit(low, "bring-in")
    other.tick("Call 5")
    low.press("Raise to 20")
    other.press("Call 20")
    expect(low.cards).to_have_count(4)
    expect(log_of(low)).to_contain_text(f"{low.name} completes to 20")
    expect(log_of(low)).to_contain_text(f"{other.name} calls 20")

    seen = other.page.get_by_role("group", name=low.name).get_by_role("img", name=" of ")
    assert [card.get_attribute("aria-label") for card in seen.all()] == low.card_names()[2:]


def test_exactly_one_card_is_thrown_and_it_is_the_one_chosen(two):
    ann, bo = two(real_time=True, game="pineapple")
    ann.press("Call")
    bo.double_tap(bo.button("Check"), 450)
    expect(bo.button("Discard")).to_have_count(3)
    look(bo, "throw")
    first, second, third = ann.card_names()
    ann.press(first, third)
    expect(picked(ann)).to_have_count(1)
    thrown, *kept = bo.card_names()
    bo.press(f"Discard {thrown}")
    ann.press("Discard 1")
    expect(bo.button("Check")).to_be_visible()
    expect(ann.cards).to_have_count(2)
    assert (ann.card_names(), bo.card_names()) == ([first, second], kept)
    expect(log_of(ann)).to_contain_text("Bo throws away 1 card")


def test_three_draws_each_start_with_nothing_picked_and_are_replayed_as_they_were(person, room):
    ann, held = person("Ann", DESKTOP), []
    with crowd(ann.open_table(room.url, game="27-triple"), 1, plays_along):
        ann.press("Start game")
        ann.sees("3 draws to come")
        for nth, (name, keys) in enumerate([("First", "1234"), ("Second", ""), ("Third", "5")]):
            ann.press("Call|Check")
            ann.sees(f"{name} draw: tap any cards")
            ann.sees(f"Draw {nth + 1} of 3")
            expect(picked(ann)).to_have_count(0)
            held.append(ann.card_names())
            if not keys:
                ann.press(held[-1][0])
                ann.page.reload()
            expect(ann.button("Stand pat")).to_be_enabled()
            ann.page.keyboard.type(keys + "d")
        ann.sees("No more draws")
        ann.sees("Drew 1, 1, 1")
        held.append(ann.card_names())
        assert [len(set(held[nth]) - set(held[nth + 1])) for nth in range(3)] == [4, 0, 1]

        ann.press("Check", "Last hand")
        replay = ann.dialog("Replay")
        cards = replay.get_by_role("group", name="Ann").get_by_role("img", name=" of ")
        expect(cards).to_have_count(5)
        ann.box("Step").fill("0")
        replayed = {}
        for _ in range(int(ann.box("Step").get_attribute("max"))):
            replayed[tuple(cards.evaluate_all("all => all.map((card) => card.ariaLabel)"))] = True
            ann.press("Step forward")
        assert list(replayed) == list(dict.fromkeys(map(tuple, held)))


def test_one_of_four_cards_is_shown_and_the_rabbit_is_hunted(two):
    ann, bo = two(game="plo", rabbit_hunt=True)
    ann.press("Fold")
    ann.sees("Tap a card to show only that.")
    shown, *hidden = ann.card_names()
    ann.press(shown)
    look(ann, "show-one")
    ann.press("Show 1 card", "Rabbit hunt")
    expect(bo.page.get_by_role("group", name="Board").get_by_role("img")).to_have_count(5)
    expect(bo.page.get_by_role("group", name="Ann").get_by_role("img", name=shown)).to_be_visible()
    for name in hidden:
        expect(bo.page.get_by_role("img", name=name, include_hidden=True)).to_have_count(0)
    expect(bo.button("Deal verified")).to_be_visible()
    look(bo, "shown-one")
