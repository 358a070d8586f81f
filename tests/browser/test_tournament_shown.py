"""What a tournament's table says at each of its moments, and that there is room for it."""

import re
import time

import pytest
from msgspec.json import encode
from playwright.sync_api import expect

from homegame.events import commands as c
from homegame.events.settings import Level
from homegame.events.tournament.scoreboard import standings
from tests.browser.looks import SIZES, audit, faults, look
from tests.browser.people import DESKTOP, SMALLEST
from tests.browser.staging import NO_ALARM, Stage, update_of
from tests.events.field import Field

LEVELS = (Level(50, 100, 0, 1, 5), Level(100, 200, 20, 20), Level(200, 400, 40, 20))
POUNDS = {"currency": "£", "buy_in": 2000}


class Viewer:
    """Someone's page, which is shown a `Field` as it stands."""

    def __init__(self, person, room, size=SMALLEST):
        self.person = person("Ann", size)
        self.person.page.add_init_script(NO_ALARM)
        self.page, self.asked = self.person.page, 0
        self.page.route("**/standings", self._answer)
        self.stage = Stage(self.person, room.url)
        self.strip = self.person.button("Lobby Level|Lobby Break|Lobby Starts|Lobby Entered")

    def _answer(self, route):
        self.asked += 1
        route.fulfill(body=encode(standings(self.field.state)), content_type="application/json")

    def show(self, field, name):
        self.field = field
        self.stage.show(update_of(field, name))
        return self.person


@pytest.fixture
def viewer(person, room):
    return Viewer(person, room)


def test_before_paying_a_guest_sees_the_start_in_his_zone_and_in_one_tap_the_structure(viewer):
    start = 60 * (time.time() // 60 + 90)
    field = Field(12, start=False, levels=LEVELS, paid_places=3, starts_at=start, **POUNDS)
    zone = {"timezoneId": "Asia/Kolkata"}
    viewer.person.context.new_cdp_session(viewer.page).send("Emulation.setTimezoneOverride", zone)
    guest = viewer.show(field, "guest")
    there = time.gmtime(start + 5.5 * 3600)
    hour = f"{(there.tm_hour - 1) % 12 + 1}:{there.tm_min:02}"
    expect(viewer.strip).to_have_text(re.compile(rf"{hour}.* in 1:2\d:\d\d Entered 12 Buy-in £20"))
    audit(guest, "tournament-before")
    guest.press("Prizes and levels")
    prizes = guest.page.get_by_role("list", name="Prizes").get_by_role("listitem")
    expect(prizes).to_have_text(["1st £120", "2nd £72", "3rd £48"])
    levels = guest.page.get_by_role("table", name="Levels")
    expect(levels).to_contain_text("150/1001Break52100/200, ante 2020")
    audit(guest, "tournament-structure")


def test_the_strip_the_bubble_and_going_out(viewer):
    field = Field(8, seats=3, paid_places=6, bounty=500, **POUNDS)
    field.hand_at(1)
    expect(viewer.show(field, "A").page.get_by_title("Bounty")).to_have_text(["Bounty £5"] * 2)
    field.play_at(1, "A", "D").hand_at(2)
    assert field.board.hand_for_hand
    field.wait(10)
    ann = viewer.show(field, "A")
    expect(viewer.strip).to_have_text(
        re.compile(
            r"Level 1 1:59:\d\d .*Hand for hand 7/8 Rank 1st Average 11,429 Next prize £9.60 6th"
        )
    )
    ann.sees("Hand for hand: waiting for the other tables.")
    audit(ann, "tournament-bubble")

    viewer.show(field, "D").sees("You finished 8th of 8.")
    viewer.show(field.play_at(2, "B", "EH"), "E").sees("Your place is settled once every table")
    field.play_at(3).wait(10)
    viewer.show(field, "E").sees("You finished 6th of 8, and win £4.80.")
    look(ann, "tournament-out")


def test_a_break_the_add_on_and_a_re_entry(viewer):
    field = Field(5, seats=3, levels=LEVELS, late_levels=1, re_entries=1, add_on=1000, **POUNDS)
    field.play_at(1, "A", "C").wait(60)
    viewer.show(field, "D").sees("The break begins here after this hand.")
    field.play_at(1).play_at(2).wait(10)
    bo = viewer.show(field, "B")
    expect(bo.page.locator(".centrepiece")).to_have_text(
        re.compile(r"Break4:\d\dNext: blinds 100 and 200, ante 20")
    )
    audit(bo, "tournament-break")
    bo.press("Add-on: 10,000 for £10")
    bo.sees("until level 2 begins")
    bo.press("Close")
    viewer.show(field, "C").press("Re-enter")
    bo.sees("A re-entry costs £20.")


def test_the_host_hears_of_requests_and_claims_from_other_tables(viewer):
    field = Field(6, seats=3, rebuy_levels=1)
    field.change(approval=True)
    field.play_at(2, "B", "D")
    field.do("D", c.Rebuy(field["D"].bought))
    field.drop("F"), field.arrive("stranger")
    field.do("stranger", c.Claim("F"))
    ann = viewer.show(field, "A")
    ann.sees("D asks to rebuy for 1,000.")
    ann.sees("Someone asks for the seat of F.")
    viewer.show(field, "stranger").sees("to vouch that you are F.")


def test_the_winner_is_named_at_every_table_if_the_host_ends_it_early(viewer):
    field = Field(6, seats=3, paid_places=2, bounty=500, **POUNDS)
    field.play_at(2, "B", "D").do("A", c.End())
    field.play_at(1).wait(10)
    viewer.show(field, "A").sees("B wins the tournament")
    bo = viewer.show(field, "B")
    bo.sees("You finished 1st of 6, and win £58.50. You won £10 in bounties.")
    audit(bo, "tournament-won")
    viewer.strip.click()
    expect(bo.dialog("Lobby").locator("tbody tr").first).to_have_text("1stB£10 in bounties£58.50")
    audit(bo, "tournament-results")


def test_a_thousand_rows_are_drawn_a_few_at_a_time_and_a_name_is_found(viewer):
    field = Field(1, start=False, paid_places=0, **POUNDS)
    for _ in range(998):
        field.event.apply("A", c.AddBot(), field.now)
    field.sit("Zoë")
    field.do("A", c.Start())
    ann = viewer.show(field, "A")
    look(ann, "tournament-thousand")
    viewer.strip.click()
    rows = ann.dialog("Lobby").locator("tbody tr")
    expect(rows).to_have_count(20)
    audit(ann, "tournament-lobby")
    ann.press("Show 20 more")
    expect(rows).to_have_count(40)
    ann.box("Find a player").fill(" zoe")
    expect(rows).to_have_text([f"1stZoë10,000{field['Zoë'].table}"])
    ann.page.get_by_role("tab", name="Tables").click()
    expect(ann.dialog("Lobby").get_by_role("region")).to_have_count(1)
    ann.box("Find a player").fill("")
    audit(ann, "tournament-tables")
    for _ in range(20):
        viewer.show(field, "A")
    assert viewer.asked <= 2


def test_a_tap_on_its_way_to_the_old_table_is_not_taken_by_the_new_one(person, room):
    field, ann = Field(4, seats=3), person("Ann", real_time=True)
    field.hand_at(1), field.hand_at(2)
    stage = Stage(ann, room.url)
    stage.show(update_of(field, "A"))
    expect(ann.button("Fold")).to_be_enabled()
    ann.page.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 2)
    stage.send(update_of(field, "B"))
    ann.sees("You are at table 2")
    expect(ann.button("Fold")).to_have_attribute("aria-disabled", "true")


def crowded_moments():
    for name, settings in {
        "hold'em": {},
        "mix": {"rotation": "orbit", "games": ("plo", "lhe")},
    }.items():
        money = {"currency": "£", "buy_in": 125_050, "bounty": 12_550, "stack": 888_888}
        field = Field(
            20, False, seats=10, paid_places=19, late_levels=1, add_on=100, **money | settings
        )
        yield f"{name}, a guest", update_of(field, "guest")
        yield f"{name}, before", update_of(field, "A")
        field.do("A", c.Start())
        table = field.hand_at(1)
        actor = table.live.deal.players[table.live.turn.seat].name
        yield f"{name}, moved, to act", update_of(field, actor)
        yield f"{name}, a latecomer", update_of(field, "guest")
        field.play_at(1).wait(30)
        field.hand_at(1)
        update = update_of(field, "A")
        update["lobby"]["notices"] = []
        update["tournament"] |= {"level": 24, "left": 151, "entrants": 1000, "ends": 9000}
        update["tournament"]["hand_for_hand"] = True
        update["tournament"]["next_prize"], update["you"]["rank"] = (150, 123_456), 151
        yield f"{name}, bubble", update


def test_ten_seats_keep_their_room_under_the_strip(viewer):
    found = {}
    for name, update in crowded_moments():
        viewer.stage.show(update)
        if "bubble" in name and viewer.person.button("Dismiss").count():
            viewer.person.press("Dismiss")
        # A banner or the sit form takes from the felt, which the lowest screens cannot spare.
        for size in [size for size in SIZES if size[1] >= SMALLEST[1] or "bubble" in name]:
            viewer.person.resize(size)
            found[size, name] = faults(viewer.person)
            if size in (SMALLEST, DESKTOP) and name.startswith("hold'em"):
                expect(viewer.strip).to_be_visible()
    assert {where: some for where, some in found.items() if some} == {}
