"""The screen says what happened."""

import re

from playwright.sync_api import expect

from homegame.events import commands as c
from homegame.events.closing import FAULT, void_hands
from tests.browser.crowd import crowd
from tests.browser.looks import look
from tests.browser.people import until
from tests.browser.staging import Stage, first_night, update_of
from tests.table.night import Night


def short_stack_all_in(seed, **settings):
    """Dealt B, C, A, and B has 100."""
    night = Night(3, seed, **settings)
    night.do("A", c.Adjust(night["B"].id, -1900, 0))
    night.lobby.notices.clear()
    return night.deal().play("all c c")


def winners(night):
    return ["".join(night.dealt[w.seat] for w in a.winners) for a in night.shown.awards]


def show(person, room, night, name="A"):
    Stage(person, room.url).show(update_of(night, name))
    return person.page.get_by_role("list", name="Result").get_by_role("listitem")


def cards_of(person, name, look=""):
    return person.page.get_by_role("group", name=name, exact=True).locator(f".card{look}")


def test_each_pot_is_shown_with_its_amount_its_winner_and_his_hand(person, room):
    night = first_night(
        lambda n: short_stack_all_in(n).finish(), lambda n: winners(n) == ["B", "C"]
    )
    rows = show(ann := person("A"), room, night)
    main, side = (award.hand for award in night.shown.awards)
    expect(rows).to_contain_text([f"Main pot B wins 300 {main}", f"Side pot C wins 3,800 {side}"])
    assert [cards_of(ann, name, ".dull").count() for name in "ABC"] == [2, 0, 0]
    assert not ann.page.get_by_text("4,100").count()
    look(ann, "side-pot")

    ann.press("Side pot")
    assert [cards_of(ann, name, ".dull").count() for name in "ABC"] == [2, 2, 0]
    assert ann.page.locator(".card.lit").count() == 5
    ann.sees("You have no chips left")
    expect(ann.button("Last hand")).to_be_visible()


def test_a_split_main_pot_is_not_mixed_up_with_its_side_pot(person, room):
    night = first_night(
        lambda n: short_stack_all_in(n).finish(), lambda n: winners(n) == ["BC", "C"]
    )
    rows = show(person("A"), room, night)
    expect(rows).to_contain_text(["Main pot 300 split: B 150, C 150", "Side pot C wins 3,800"])


def test_an_all_in_gives_the_chances_in_each_pot(person, room):
    night = short_stack_all_in(0)
    show(ann := person("A"), room, night)
    main, (side,) = ([round(100 * (x or 0)) for x in night.live.odds], night.live.side_odds)
    rows = ann.page.get_by_role("list", name="Chances").get_by_role("listitem")
    side = [round(100 * share) for share in side[1:]]
    expect(rows).to_have_text(
        [
            f"Main pot 300 B {main[0]}% C {main[1]}% You {main[2]}%",
            f"Side pot 3,800 C {side[0]}% You {side[1]}%",
        ]
    )
    expect(ann.page.get_by_role("group", name="A", exact=True)).to_contain_text(
        f"{main[2]}% · {side[1]}%"
    )
    look(ann, "chances")


def test_each_board_is_lit_and_named_for_its_own_winner(person, room):
    def run_twice(seed):
        night = Night(2, seed, run_it_twice=True).deal().play("all c")
        night.act("run", 2)
        night.act("run", 2)
        return night.finish()

    night = first_night(run_twice, lambda night: winners(night) == ["A", "B"])
    rows, awards = show(ann := person("A"), room, night), night.shown.awards
    expect(rows).to_contain_text(
        [
            f"The Pot, board {n} {w} wins 2,000 {a.hand}"
            for n, w, a in zip("12", "AB", awards, strict=True)
        ]
    )
    for run, award in enumerate(awards):
        lit = ann.page.locator(".board").nth(run).locator(".lit").count()
        assert lit == len(set(award.winners[0].cards) & set(night.hand.boards[run]))
    look(ann, "two-boards")


def test_the_card_that_decided_is_named_to_all_or_to_the_mucker_alone(person, room):
    def shown(seed):
        return Night(2, seed).deal().play("all c").finish()

    night = first_night(shown, lambda night: night.shown.awards[0].decider)
    (award,) = night.shown.awards
    expect(show(person("A"), room, night)).to_contain_text(f"{award.hand} ({award.decider})")

    night = first_night(
        lambda n: Night(2, n).deal().play("c").finish(), lambda n: n.you("A").beaten
    )
    show(ann := person("A"), room, night)
    ann.sees(re.compile(r"^Their \w+ beats your \w+\.$"))


def test_two_side_bets_are_told_apart(person, room):
    def both_bets(seed):
        night = Night(2, seed, red_black=15, seven_deuce=25)
        night.do("A", c.Prefer(colour="red"))
        night.do("B", c.Prefer(colour="black"))
        return night.deal().play("c c 20 f")

    def paid(night):
        return [(bet.bet, bet.payee) for bet in night.live.result.side_bets]

    night = first_night(both_bets, lambda n: paid(n) == [("red-black", 1), ("seven-deuce", 0)])
    rows = show(ann := person("A"), room, night)
    expect(rows).to_have_text(
        ["B wins 40", "Red-black: A collects 15", "Seven-deuce: B collects 25"]
    )
    ann.sees("You collect 15 on red-black. You pay 25 on seven-deuce.")
    look(ann, "side-bets")


def test_a_walk_and_a_void_hand_say_what_they_are(person, room):
    night = Night(4).deal().finish()
    night.do("C", c.SitOut(True))
    rows = show(person("A"), room, night.deal().play("f f"))
    expect(rows).to_have_text(["D wins the hand All fold to the big blind"])
    void_hands(night.deal().state, [night.table], FAULT)
    expect(show(person("A"), room, night)).to_have_text(["This hand is void. All chips went back."])


def test_draw_and_limit_explain_their_surprises(person, room):
    show(ann := person("A"), room, Night(2, game="draw").deal().play("f"))
    ann.sees("Check takes the pot of 20; Fold carries it over")
    look(ann, "carry")
    show(ann := person("A"), room, Night(2, game="draw").deal().play("c c d0"))
    ann.sees("stand pat to keep them all")
    show(bo := person("B"), room, Night(3, game="lhe", cap=1).deal().play("40"), "B")
    bo.sees("The betting is capped for this round")
    expect(bo.page.locator(".notes")).to_have_text("Capped")


def test_the_player_on_turn_is_told_what_the_host_has_changed(two):
    ann, bo = two(currency="$")
    ann.press("Call", "Menu", "Settings")
    ann.page.get_by_role("radio", name="Limit hold'em", exact=True).check()
    ann.fill_settings({"Small blind": "1", "Big blind": "2"})
    ann.press("Save")
    bo.sees("Game: limit hold'em (was no-limit hold'em). Blinds: $1/$2 (was $0.10/$0.20).")
    expect(bo.button("Check")).to_be_visible()
    look(bo, "notice")


def test_a_guest_sees_the_terms_before_paying_and_is_told_if_declined(person, room):
    ann, bo = person("Ann"), person("Bo")
    bo.page.goto(
        ann.open_table(room.url, tournament=True, approval=True, paid_places=2, rebuy_levels=3)
    )
    bo.sees("Prizes: 65/35%")
    bo.sees("Rebuys for 3 levels (30 minutes)")
    look(bo, "tournament-guest")
    bo.sit(bo.page.url)
    ann.press("Decline")
    bo.sees("Your request was declined")
    expect(bo.button("Sit down")).to_be_visible()


def test_a_guest_sees_that_the_game_is_paused(two, person):
    ann, _ = two()
    ann.press("Menu", "Pause the game")
    (cy := person("Cy")).page.goto(ann.page.url)
    cy.sees("The game is paused")
    expect(cy.button("Sit down")).to_be_visible()


def test_a_tournaments_dialogs_promise_what_happens_and_stay_readable_on_a_turn(two):
    ann, bo = two(tournament=True)
    until(ann, ann.button("Raise").count, bo.play_along)  # the seats are drawn
    ann.press("Menu", "Settings")
    expect(ann.page.get_by_label("Prizes", exact=True)).to_be_disabled()
    ann.press("Close", "Menu", "Players and bots", "Adjust stack: Bo")
    ann.sees("the ledger does not change")
    ann.press("Close", "Remove: Bo")
    ann.sees("their buy-in stays in the prize pool")
    title, call = (
        each.bounding_box()
        for each in (ann.page.get_by_text("Remove Bo?"), ann.button("Your turn"))
    )
    assert call["y"] + call["height"] <= title["y"]
    look(ann, "remove")


def test_the_last_rebuys_deadline_is_shown_to_both(person, room):
    def bust(seed):
        night = Night(2, seed, tournament=True, rebuy_levels=1)
        return night.deal().play("all c").finish()

    night = first_night(bust, lambda night: night["B"].busted)
    night.tick()
    show(bo := person("B"), room, night, "B")
    bo.sees(re.compile(r"Rebuy within \d+ s, or the tournament ends"))
    show(ann := person("A"), room, night)
    ann.sees(re.compile(r"The tournament ends in \d+ s unless someone rebuys"))


def test_with_the_host_gone_the_whole_queue_is_shown_and_a_player_can_take_over(person, room):
    night = Night(3, start=False)
    night.do("A", c.Remove(night["C"].id))
    night.do("A", c.Configure(type(night.lobby.settings)(approval=True)))
    for name in "CD":
        night.sit(name)
    night.drop("A")
    night.wait(61)
    night.lobby.notices.clear()
    show(bo := person("B"), room, night, "B")
    rows = bo.page.get_by_role("list", name="Requests").get_by_role("listitem")
    expect(rows).to_contain_text(["Only a host can let back", "D asks to sit with 2,000"])
    expect(bo.button("Approve").first).to_be_disabled()
    expect(bo.button("Approve").last).to_be_enabled()
    expect(bo.button("Take over as host")).to_be_in_viewport()
    look(bo, "host-gone")


def test_a_host_who_leaves_hands_over_and_takes_it_back_in_one_tap(person, room):
    ann = person("Ann")
    with crowd(ann.open_table(room.url), 1):
        ann.sees("Guest 1")
        ann.press("Menu", "Leave the table", "Leave$")
        ann.sees("Guest 1 is now the host")
        ann.press("Take back hosting")
        ann.sees("Ann is the host again")
        ann.press("Menu")
        expect(ann.button("End the game")).to_be_visible()


def test_a_host_who_is_called_answers_in_one_tap(two):
    ann, bo = two()
    bo.press("Menu", "Call the host")
    ann.press("I'm here")
    bo.sees("Ann, the host, is here")
