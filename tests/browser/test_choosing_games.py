"""Choosing games, in the settings and as the dealer, and being told of them."""

import re

import pytest
from playwright.sync_api import expect

from homegame import GAMES
from homegame.events import commands as c
from homegame.table.games import MIXES
from tests.browser.looks import audit, look
from tests.browser.people import DESKTOP, LOWEST, PHONE, SMALLEST, until
from tests.browser.staging import Stage, update_of
from tests.browser.test_club import found_club, join, play_one_hand_and_end
from tests.table.night import Night

MOVES = "Fold|Check|Call|Bet|Raise|Stand pat|Discard|Pot"


def radio(person, name):
    return person.page.get_by_role("radio", name=name, exact=True)


def pick(person, name):
    person.press("More games")
    radio(person, name).click()


def tick(person, *names):
    for name in names:
        person.page.get_by_role("checkbox", name=name, exact=True).click()


def labels(person):
    return {text.strip() for text in person.page.locator(".fields label").all_text_contents()}


def game_line(person):
    return person.page.get_by_role("region", name="The game")


def at_the_front(person, room, size=SMALLEST):
    ann = person("Ann", size)
    ann.page.goto(room.url)
    ann.box("Your name").fill("Ann")
    return ann


def test_four_games_are_in_view_and_the_form_asks_only_what_the_game_uses(person, room):
    ann = at_the_front(person, room)
    expect(ann.page.get_by_role("radio")).to_have_count(4)
    look(ann, "games-front")
    create = ann.button("Create table").bounding_box()
    last = radio(ann, "Pot-limit Omaha").bounding_box()
    assert last["y"] + last["height"] < create["y"]

    holdem = labels(ann)
    ann.press("More games")
    expect(ann.page.get_by_role("radio")).to_have_count(len(GAMES) + len(MIXES) + 2)
    ann.button("Fewer games").evaluate("button => button.scrollIntoView()")
    audit(ann, "games-more")
    radio(ann, "Razz").click()
    expect(ann.page.get_by_role("radio")).to_have_count(5)
    expect(radio(ann, "Razz")).to_be_in_viewport()
    look(ann, "games-razz")
    limit = {"Raises in a round", "No cap when"}
    assert labels(ann) - holdem == {"Small bet", "Stud ante", "Bring-in", *limit}
    assert not labels(ann) & {"Small blind", "Straddles", "Red-black", "Run it twice"}
    pick(ann, "Short-deck hold'em")
    assert labels(ann) - holdem == {"Ante", "Button's blind", "Three of a kind beats a straight"}

    # Two boards go with the game that had a board, and a refusal lands at its field.
    ann.fill_settings({"Bomb pots": "Every 5 hands", "Bomb pot boards": "Two"})
    pick(ann, "Seven-card stud")
    ann.fill_settings({"Small bet": "8", "Bring-in": "9"})
    ann.press("Create table")
    expect(ann.box("Bring-in")).to_be_focused()
    ann.box("Bring-in").fill("")
    ann.press("Create table")
    ann.sees("8/16, ante 1")


def test_the_hosts_own_mix_goes_in_the_order_picked_and_can_be_changed(person, room):
    ann = at_the_front(person, room)
    pick(ann, "Your own mix")
    ann.press("Clear")
    tick(ann, "Badugi")
    ann.press("Create table")
    expect(ann.page.get_by_text("Choose at least two games.")).to_be_in_viewport()
    tick(ann, "Razz", "Big O")
    audit(ann, "games-own")
    ann.press("Create table", "Add bot", "Start game")
    expect(game_line(ann)).to_contain_text("Badugi")
    expect(game_line(ann)).to_contain_text("Next: Razz")

    ann.press("Menu", "Settings")
    tick(ann, "Razz")
    look(ann, "games-settings")
    ann.press("Save")
    ann.sees("Games: badugi, Big O.")
    expect(game_line(ann)).to_contain_text("Next: Big O")


def test_a_double_tap_picks_one_mix_and_arrow_keys_keep_the_list_open(person, room):
    ann = person("Ann", PHONE, real_time=True)
    ann.page.goto(room.url)
    ann.double_tap(ann.button("More games"))
    radio(ann, "HORSE").focus()
    ann.page.keyboard.press("ArrowDown")
    expect(radio(ann, "Eight-game")).to_be_checked()
    ann.double_tap(radio(ann, "HORSE"))
    expect(radio(ann, "HORSE")).to_be_checked()
    expect(ann.page.get_by_role("radio")).to_have_count(5)


def test_the_dealer_calls_any_game_with_one_tap_and_everyone_is_told_how_it_is_played(two):
    ann, bo = two(rotation="dealer", games=list(GAMES), pause_seconds=0)
    expect(game_line(ann)).to_contain_text("Next: Bo chooses")
    ann.press("Fold")
    bo.press("Fold")
    expect(bo.dialog("Choose the next game")).to_contain_text("s left")
    bo.page.go_back()
    bo.press("Choose a game", "Razz")
    expect(bo.page.get_by_role("dialog")).to_have_count(0)
    for each in ann, bo:
        expect(game_line(each)).to_contain_text("5-4-3-2-A is best")
    bo.press("Rules of Razz")
    expect(bo.dialog("Razz")).to_contain_text("highest card showing must open")
    look(bo, "games-guide")


@pytest.mark.parametrize("size", [SMALLEST, DESKTOP])
def test_every_game_is_in_the_dealers_view_and_those_too_crowded_say_so(person, room, size):
    night = Night(9, rotation="dealer", games=tuple(GAMES))
    for _ in range(9):
        night.deal().finish()
    night.tick()
    dealer = person("Dealer", size)
    Stage(dealer, room.url).show(update_of(night, night.lobby.players[night.lobby.chooser].name))
    games = dealer.page.locator(".calls button")
    expect(games).to_have_count(len(GAMES))
    audit(dealer, f"games-dealer-{size[0]}")
    expect(games.last).to_be_in_viewport(ratio=1)
    expect(dealer.button("Razz")).to_be_disabled()
    expect(dealer.button("Razz")).to_contain_text("Seats only 8")
    expect(dealer.button("Badugi")).to_be_enabled()
    expect(dealer.button(MOVES)).to_have_count(0)


def test_a_game_chosen_ahead_is_from_the_same_list_with_the_same_reasons(person, room):
    night = Night(9, rotation="dealer", games=("nlhe", "razz", "plo")).deal()
    dealer = person("Dealer", SMALLEST)
    Stage(dealer, room.url).show(update_of(night, night.lobby.players[night.lobby.chooser].name))
    options = dealer.box("Next game").get_by_role("option")
    expect(options).to_have_text(
        ["Next game…", "No-limit hold'em", "Razz (seats only 8)", "Pot-limit Omaha"]
    )
    assert [option.is_disabled() for option in options.all()] == [False, False, True, False]
    look(dealer, "games-ahead")
    assert dealer.page.locator(".preferences").bounding_box()["height"] < 40, "it has one row"


def test_no_other_button_is_named_like_a_move(person, room):
    ann = person("Ann")
    night = Night(2, game="plo", run_it_twice=True).deal()
    while night.hand.phase == "betting":
        night.play("all" if night.hand.max_raise_to else "c")
    for _ in range(2):
        night.act("run", 2)
    Stage(ann, room.url).show(update_of(night.finish(), "B"))
    expect(ann.button("Rules of Pot-limit Omaha")).to_be_visible()
    expect(ann.button("The Pot, board")).to_have_count(2)
    expect(ann.button(MOVES)).to_have_count(0)


def test_on_a_short_phone_rules_offers_and_notices_take_turns_and_leave_the_felt_its_room(
    person, room
):
    ann = person("Ann", SMALLEST)
    ann.host(room.url, "Pot-limit Omaha", bots=1)
    offer, rules = ann.button("Set a PIN"), ann.page.get_by_text("Play exactly two")
    expect(offer).to_be_visible()
    ann.press("Start game")
    expect(rules).to_be_visible()
    look(ann, "games-short-rules")
    ann.press("Menu", "Pause the game")
    expect(rules).to_be_hidden()
    look(ann, "games-short-paused")
    ann.press("Resume")
    expect(rules).to_be_visible()
    for height in 600, 560:
        ann.resize((360, height))
        expect(rules).to_be_hidden()
        look(ann, f"games-short-{height}")
    ann.resize(SMALLEST)
    ann.press("Hide the rules")
    expect(offer).to_be_visible()
    look(ann, "games-short-offer")


def test_where_the_felt_can_spare_no_line_the_bar_leads_to_the_rules(person, room):
    ann, night = person("Ann", LOWEST), Night(3, game="plo8").deal()
    Stage(ann, room.url).show(update_of(night, "B"))
    look(ann, "games-in-the-bar")
    ann.press("Rules of Pot-limit Omaha hi-lo")
    expect(ann.dialog("Pot-limit Omaha hi-lo")).to_contain_text("exactly two")


def test_a_clubs_mix_is_played_again_the_next_week(person, room):
    ann, bo = person("Ann"), person("Bo")
    club = found_club(ann, room)
    ann.press("Start the first game")
    pick(ann, "Your own mix")
    ann.press("Clear")
    tick(ann, "Big O", "Razz")
    ann.fill_settings({"Time for a turn": "300 seconds", "Pace": "No pauses"})
    look(ann, "games-club")
    ann.press("Create table")
    ann.page.wait_for_url("**/t/*")
    join(bo, club)
    play_one_hand_and_end(ann, bo)
    ann.press("Start the next game", "Add bot", "Start game")
    expect(game_line(ann)).to_contain_text(re.compile("Big O.*Next: Razz"))
    expect(ann.cards).to_have_count(5)


def test_a_horse_tournament_goes_through_its_games_at_the_levels_stakes(person, room):
    ann, bo = at_the_front(person, room, PHONE), person("Bo")
    pick(ann, "HORSE")
    ann.fill_settings(
        {"Format": "Tournament", "Time for a turn": "300 seconds", "Pace": "No pauses"}
    )
    ann.press("Create table")
    ann.page.wait_for_url("**/t/*")
    bo.sit(ann.page.url)
    ann.press("Start game")

    def fold():
        for each in ann, bo:
            for move in each.button("Fold|Bet [0-9]+ ?, the bring-in").element_handles():
                move.click()
                move.wait_for_element_state("hidden")

    bo.sees("50/100")
    for title in "Limit Omaha hi-lo", "Razz":
        until(bo, bo.button(f"Rules of {title}").count, fold)
    expect(game_line(bo)).to_contain_text("Next: Seven-card stud")
    expect(bo.page.locator(".stakes")).to_contain_text("100/200, ante 20")
    look(bo, "games-horse")


def test_a_games_rules_show_when_it_is_called_and_stay_long_enough_to_read(person, room):
    ann, night = person("Ann", SMALLEST), Night(6, bomb_every=4, bomb_game="big-o", bomb_boards=2)
    stage, rules = Stage(ann, room.url), ann.page.locator(".game-line.called")

    def next_hand(after=0):
        if night.live:
            night.do("A", c.Pause(True))
            night.live_through(after)
            night.do("A", c.Pause(False))
            night.finish()
        stage.show(update_of(night.deal(), "A"))

    for _ in range(3):
        next_hand()
        expect(game_line(ann)).to_have_count(0)
    next_hand()
    expect(rules).to_contain_text("Bomb pot: Big O, two boards")
    expect(rules).to_contain_text("each for half of the pot")
    look(ann, "games-called")
    for card in ann.cards.all():
        assert card.bounding_box()["y"] > sum(
            rules.bounding_box()[edge] for edge in ("y", "height")
        )
    for _ in range(2):
        next_hand()
        expect(rules).to_contain_text("You get two cards")
    next_hand(after=30)
    expect(game_line(ann)).to_have_count(0)


def test_a_newcomer_is_told_the_rules_with_his_first_hand_and_can_put_them_away(person, room):
    bo, night = person("Bo", DESKTOP), Night(2, game="stud8").deal()
    stage, rules = Stage(bo, room.url), bo.page.locator(".game-line.called")
    night.sit("C")
    stage.show(update_of(night, "C"))
    bo.press("Hide the rules")
    expect(rules).to_have_count(0)
    expect(game_line(bo)).to_contain_text("Stud hi-lo")
    stage.show(update_of(night.finish().deal(), "C"))
    expect(rules).to_contain_text("With none, high takes all")
    look(bo, "games-newcomer")
