"""Tournaments on several tables, played through a real room."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.crowd import crowd
from tests.browser.looks import audit, look
from tests.browser.people import DESKTOP, SMALLEST, until
from tests.browser.relay import Relay

THREE_A_TABLE = {"tournament": True, "seats": 3, "pause_seconds": 1, "currency": "£"}


def is_at(person, table):
    expect(person.page.locator(".stakes")).to_contain_text(table)


def tap(person, move):
    """If he has it to tap."""
    for button in person.button(move).element_handles():
        button.click()
        button.wait_for_element_state("hidden")


def say(person, text):
    person.press("Chat")
    person.box("Message").fill(text)
    person.press("Send")
    expect(messages(person)).to_contain_text(text)
    person.press("Chat")


def messages(person):
    return person.page.locator("[aria-label=Messages]")


def is_verified(person):
    seal = person.page.get_by_role("button", name="Deal verified", exact=True)
    return seal.count() and person.cards.count()


def fold_until(people, done):
    """A big blind whom nobody has raised can only check."""
    until(people[0], done, lambda: [tap(each, "Fold|Check") for each in people if not done()])


def test_people_at_two_tables_meet_at_the_last_and_make_a_deal(person, room):
    ann, bo, cy, di = everyone = [person("Ann"), person("Bo"), person("Cy"), person("Di", DESKTOP)]
    with ExitStack() as stack:
        relays = {each: stack.enter_context(Relay(room.port)) for each in (ann, bo, cy)}
        link = ann.open_table(relays[ann].url, late_levels=1, paid_places=2, **THREE_A_TABLE)
        for each in bo, cy:
            each.sit(link.replace(relays[ann].url[-6:], relays[each].url[-6:]))
        ann.press("Start game")
        until(ann, lambda: any(each.button("Fold").count() for each in relays))
        say(ann, "Only for the first table")

        # A fourth needs a second table, and the next big blind, who is to act now, joins her.
        di.sit(link.replace(relays[ann].url[-6:], room.url[-6:]))
        di.sees("Waiting for a player from another table.")
        (mover,) = [each for each in relays if each.button("Fold").count()]
        stayers = [each for each in relays if each is not mover]
        mover.page.evaluate("window.wasHere = true")
        tap(mover, "Fold")
        with relays[mover].cut():
            mover.sees("Reconnecting")
            fold_until(stayers, di.page.get_by_role("group", name=mover.name, exact=True).count)
        mover.sees("You have been moved to table 2, to keep the tables even.")
        look(mover, "tournament-moved")
        assert mover.page.evaluate("window.wasHere")
        expect(mover.page.locator(".plate .name")).to_have_text([mover.name, "Di"])
        expect(messages(mover)).not_to_contain_text("Only for the first table")
        expect(mover.page.locator("[aria-label='Hand log']")).not_to_contain_text("#1 ")
        for table, pair in ("Table 1", stayers), ("Table 2", [mover, di]):
            fold_until(pair, lambda pair=pair: all(map(is_verified, pair)))
            for each in pair:
                is_at(each, table)

        ann.press("Menu", "Change the time", "End the level", "End level 1")
        di.sees("Nobody can buy in any more.")

        def shove():
            for each in mover, di:
                if each.button("Raise").count() and each.button("All-in").count():
                    each.press("All-in", "Raise", "Raise all-in")
                    expect(each.button("Raise")).to_have_count(0)
                else:
                    each.play_along()

        def those_out():
            return [each for each in (mover, di) if each.page.get_by_text("You finished").count()]

        until(di, those_out, shove)
        (out,) = those_out()
        out.sees("You finished 4th of 4.")
        left = [each for each in everyone if each is not out]
        stayers[0].sees("Hand for hand")
        fold_until(stayers, stayers[0].page.get_by_text("reached the final table").count)
        out.sees("Table 2 has closed, so you are watching the final table.")
        for each in everyone:
            is_at(each, "Final table")
        until(ann, lambda: all(map(is_verified, left)))
        look(left[0], "tournament-final")

        def propose(proposer):
            proposer.press("Menu", "Propose a deal", "Propose$")
            fold_until(left, lambda: any(each.button("Agree").count() for each in left))

        propose(left[0])
        left[1].sees(re.compile(r"Answer within \d+ s"))
        audit(left[1], "tournament-deal")
        left[1].press("Decline")
        out.sees(f"{left[1].name} declines the deal. Play goes on.")
        propose(left[2])
        out.press("See the deal")
        expect(out.dialog("A deal").locator("tbody tr")).to_have_count(3)
        amounts = [each.button("Agree").text_content().removeprefix("Agree to ") for each in left]
        assert round(sum(float(amount[1:]) for amount in amounts), 2) == 80
        for each in left:
            each.press("Agree")
        for each, amount in zip(left, amounts, strict=True):
            expect(each.dialog("Ledger")).to_contain_text("ended in a deal")
            expect(each.dialog("Ledger")).to_contain_text(f"of 4, and win {amount}.")
        ann.page.get_by_text("Every buy-in and payout").click()
        entries = ann.page.get_by_role("list", name="Entries").get_by_role("listitem")
        expect(entries).to_have_count(7)
        expect(entries.last).to_have_text(re.compile(r"\d:\d\d.* Ann Buy-in £20"))
        audit(ann, "tournament-ledger")
        ledger = ann.dialog("Ledger")
        ledger.get_by_text("Chips through the night").scroll_into_view_if_needed()
        charted = set(ledger.locator(".legend li").all_text_contents())
        assert charted >= {each.name for each in left}
        for line in ledger.locator("polyline").all():
            assert len(line.get_attribute("points").split()) > 1
        look(ann, "tournament-chart")


def test_a_host_who_is_out_watches_any_table_and_directs_them_all(person, room):
    ann, cy = person("Ann"), person("Cy", DESKTOP)
    with Relay(room.port) as relay:
        link = ann.open_table(relay.url, add_on=500, **THREE_A_TABLE | {"pause_seconds": 4})
        direct = link.replace(relay.url[-6:], room.url[-6:])
        with crowd(direct, 6):
            ann.sees("Entered 7")
            ann.press("Start game")
            expect(ann.cards).to_have_count(2)
            ann.press("Menu", "Buy the add-on", "Buy chips")
            expect(messages(ann)).to_contain_text("Ann adds on 10,000 for £5.")
            ann.press("Menu", "Leave the tournament", "Leave$", "Take back hosting")
            ann.sees("You finished 7th of 7.")
            ann.press("Watch another table")
            expect(ann.dialog("Lobby").get_by_role("region")).to_have_count(2)
            audit(ann, "tournament-watch")
            other = ann.button("Watch table").get_attribute("aria-label").replace("Watch t", "T")
            names = ann.dialog("Lobby").get_by_role("region", name=other).locator("bdi")
            names = names.all_text_contents()
            cy.page.goto(direct)
            ann.press("Watch table")
            is_at(ann, other)
            assert sorted(ann.page.locator(".plate .name").all_text_contents()) == sorted(names)
            with relay.cut():
                ann.sees("Reconnecting")
            expect(ann.page.get_by_text("Reconnecting")).to_be_hidden()
            is_at(ann, other)
            ann.page.reload()
            is_at(ann, other)
            say(ann, "Only for this table")

            # Cy, who never entered, goes to the table that Ann is not watching.
            if other in cy.page.locator(".stakes").text_content():
                cy.press("Watch another table", "Watch table")
            expect(cy.page.locator(".stakes")).not_to_contain_text(other)
            ann.press("Chat")
            ann.tick("To every table")
            ann.press("Chat")
            say(ann, "Pizza is here")
            expect(cy.page.locator(".banner")).to_contain_text(["Ann: Pizza is here"])
            expect(messages(cy)).not_to_contain_text("Only for this table")

            ann.press("Lobby", "Pause or add time", "Pause the game")
            cy.sees("The game is paused")
            minutes, seconds = cy.page.locator(".fact b").first.text_content().split(":")
            ann.press("Add 5 min")
            cy.sees(f"Level 1 {int(minutes) + 5}:{seconds}")
            audit(ann, "tournament-time")
            ann.press("Resume the game", "Close", "Close", "Menu", "Players and bots")
            far = cy.page.locator(".plate .name").first.text_content()
            for _ in range(2):
                ann.press(f"Adjust stack: {far}")
                ann.box("Amount").fill("500")
                ann.press("Adjust$", "Menu", "Players and bots")
            expect(messages(cy).get_by_text(f"adds 500 to the stack of {far}")).to_have_count(2)
            expect(ann.button(f"Remove: {far}")).to_be_visible()
            audit(ann, "tournament-field")
            ann.press(f"Remove: {far}", "Remove$", "Lobby")
            row = ann.dialog("Lobby").get_by_role("row", name=far)
            expect(row).to_have_text(f"6th{far}Out")
            ann.press("Close", "Ledger")
            expect(ann.dialog("Ledger").get_by_role("row", name=far)).to_contain_text("6th")


def test_the_host_lets_everyone_in_ends_a_break_and_approves_a_re_entry(person, room):
    ann, bo = person("Ann", SMALLEST), person("Bo")
    first = {"small_blind": 50, "big_blind": 100, "minutes": 60, "break_minutes": 30}
    second = {"small_blind": 500, "big_blind": 1000, "ante": 1000, "minutes": 60}
    settings = THREE_A_TABLE | {"seats": 9, "levels": [first, second], "antes": "big blind"}
    link = ann.open_table(room.url, approval=True, late_levels=2, re_entries=1, **settings)
    bo.sit(link)
    with crowd(link, 4):
        ann.sees("5 are waiting.")
        look(ann, "tournament-queue")
        ann.press("Let them all in")
        expect(ann.dialog("Let them all in?").get_by_role("listitem")).to_have_count(5)
        ann.press("Approve all")
        bo.sees("Entered 6")
        ann.press("Start game")
        expect(ann.cards).to_have_count(2)
        expect(ann.button("Add bot")).to_have_count(0)
        ann.press("Menu", "Change the time", "End the level", "End level 1")
        fold_until([ann, bo], bo.page.get_by_text("Play goes on in").count)
        expect(bo.button("End the break")).to_have_count(0)
        # The offer of a PIN has made way for this, so there is still room for the strip.
        ann.sees("Ann ends level 1.")
        expect(ann.button("Lobby Break")).to_be_visible()

        # With one chip he is all-in at once, and soon out.
        ann.press("Menu", "Players and bots")
        row = ann.page.locator(".people li p", has_text="Bo")
        expect(row).to_have_text(re.compile(r"^Bo[\d,]+$"))  # and not "offline"
        chips = int(row.text_content().removeprefix("Bo").replace(",", ""))
        ann.press("Adjust stack: Bo")
        ann.box("Amount").fill(str(1 - chips))
        ann.press("Adjust$", "End the break")
        ann.dialog("End the break now?").get_by_role("button", name="End the break").click()
        bo.sees("Ann ends the break.")
        bo.sees("Level 2")
        until(bo, bo.button("Re-enter").count, lambda: (tap(ann, "Fold|Check"), bo.play_along()))
        expect(bo.button("Lobby")).to_contain_text("Out")
        expect(bo.page.locator("[aria-label='Hand log']")).to_contain_text("antes 1,000 for the")
        bo.press("Re-enter", "Buy chips")
        ann.sees("Bo asks to re-enter for £20.")
        ann.press("Approve")
        expect(messages(bo)).to_contain_text("Bo re-enters for £20.")
        expect(bo.button("Lobby")).to_contain_text("Rank")

        bo.press("Ledger")
        row = bo.dialog("Ledger").get_by_role("row", name=re.compile("^Bo ")).first
        expect(row).to_have_text(re.compile("^Bo(Playing)?£40$"))
        bo.sees("Who pays whom is known once the prizes are won.")
