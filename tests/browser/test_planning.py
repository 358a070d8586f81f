"""The host's form for a tournament."""

import re
import time
from datetime import datetime, timedelta, timezone

from playwright.sync_api import expect

from homegame import plan_tournament
from tests.browser.looks import audit, look
from tests.browser.people import DESKTOP, SMALLEST
from tests.browser.test_club import found_club


def planning(person, room, size=SMALLEST, **settings):
    ann = person("Ann", size)
    ann.page.goto(room.url.replace("127.0.0.1", "room.test"))
    ann.box("Your name").fill("Ann")
    ann.fill_settings({"Format": "Tournament"} | settings)
    expect(plan(ann)).to_contain_text("About")
    return ann


def plan(host):
    return host.page.get_by_role("region", name="The plan")


def settle(host):
    expect(plan(host).get_by_role("status")).not_to_have_class("stale")


def unfold(host, title):
    host.page.get_by_text(title, exact=True).click()


def created(host, room):
    """The settings that the room has for the table."""
    with host.page.expect_request("**/api/tables") as sent:
        host.press("Create table")
    host.page.wait_for_url("**/t/*")
    return sent.value.post_data_json["settings"]


def standings(host, room):
    table = host.page.url.rpartition("/")[2]
    return host.context.request.get(f"{room.url}/api/tables/{table}/standings").json()


def refusal_at(host, label):
    return (
        host.box(label)
        .locator("xpath=ancestor::*[contains(@class, 'field')][1]")
        .get_by_role("alert")
    )


def test_three_answers_make_the_structure_that_a_program_gets(person, room):
    ann = planning(person, room, **{"Count in": "Dollars", "Buy-in": "20"})
    ann.fill_settings({"Players coming": "14", "Length": "3 hours"})
    wanted = plan_tournament(14, 180).settings
    expect(plan(ann)).to_contain_text(
        f"{wanted.stack:,} chips, levels of {wanted.level_minutes} min"
    )
    expect(plan(ann)).to_contain_text("Prizes of $140 / $84 / $56")
    plan(ann).scroll_into_view_if_needed()
    audit(ann, "plan")

    # The button does not wait for the plan in view to catch up.
    ann.fill_settings({"Players coming": "40"})
    settings, wanted = created(ann, room), plan_tournament(40, 180).settings
    assert (settings["stack"], settings["seats"]) == (wanted.stack, 9)
    levels = standings(ann, room)["levels"]
    assert [each["big_blind"] for each in levels] == [each.big_blind for each in wanted.levels]
    ann.press("Add bot", "Start game")
    person("Bo").sit(ann.page.url)
    assert standings(ann, room)["scoreboard"]["entrants"] == 3


def test_a_wish_that_cannot_be_met_is_said_and_a_bad_one_is_marked(person, room):
    ann = planning(person, room, **{"Players coming": "1,000", "Length": "30 minutes"})
    expect(plan(ann)).to_contain_text("1,000 players are unlikely to finish in 30 minutes")
    for text, why in ("1", "2 to 1,000 players"), ("lots", "whole number"):
        ann.fill_settings({"Players coming": text})
        expect(refusal_at(ann, "Players coming")).to_contain_text(why)
    ann.press("Create table")
    expect(ann.box("Players coming")).to_be_focused()


def test_edits_outlast_a_new_wish_and_only_a_button_gives_them_up(person, room):
    ann = planning(person, room)
    unfold(ann, "Stack and levels")
    ann.fill_settings({"Starting stack": "3k"})
    expect(plan(ann)).to_contain_text("3,000 chips")
    assert int(ann.box("Level 1 big blind").input_value()) < 100
    ann.fill_settings({"Level 1 minutes": "33", "Players coming": "30", "Length": "8 hours"})
    expect(plan(ann)).to_contain_text("These levels are likely to take less than 8 hours")
    expect(ann.box("Level 1 minutes")).to_have_value("33")

    ann.press("Plan afresh")
    expect(ann.box("Starting stack")).to_have_value(str(plan_tournament(30, 480).settings.stack))
    expect(ann.box("Level 1 minutes")).not_to_have_value("33")
    ann.press("Undo")
    expect(ann.box("Level 1 minutes")).to_have_value("33")
    settings = created(ann, room)
    assert (settings["stack"], settings["levels"][0]["minutes"]) == (3000, 33)


def test_levels_are_added_removed_and_refused_where_they_stand(person, room):
    ann, usual = planning(person, room), plan_tournament(8, 120).settings.levels
    unfold(ann, "Stack and levels")
    ann.press("More for level 1$", "Add a break after", "More for level 2$", "Remove this level")
    ann.fill_settings({"Level 1 break, in minutes": "7", "Level 3 minutes": "4"})
    ann.press("More for level 3$")
    ann.box("Level 3 ante").scroll_into_view_if_needed()
    audit(ann, "plan-levels")
    ann.press("4 min from here on", "Add a level$")
    expect(ann.box(f"Level {len(usual)} minutes")).to_have_value("4")
    ann.fill_settings({"Who antes": "Everyone"})
    expect(ann.box("Level 2 ante")).to_have_value(str(usual[2].big_blind // 10))

    ann.fill_settings({"Level 4 small blind": "5", "Level 4 big blind": "10"})
    expect(refusal_at(ann, "Level 4 big blind")).to_contain_text("cannot go down")
    unfold(ann, "Stack and levels")
    ann.press("Create table")
    expect(ann.box("Level 4 big blind")).to_be_in_viewport()
    look(ann, "plan-level-refused")
    ann.fill_settings({"Level 4 big blind": str(usual[4].big_blind)})
    settings = created(ann, room)
    levels = settings["levels"]
    assert [each["big_blind"] for each in levels[:-1]] == [
        each.big_blind for each in (usual[0], *usual[2:])
    ]
    assert levels[-1]["big_blind"] > levels[-2]["big_blind"]
    assert (levels[0]["break_minutes"], levels[0]["ante"], settings["antes"]) == (7, 0, "each")
    assert {each["minutes"] for each in levels[2:]} == {4}


def test_prizes_ways_in_and_a_start_time_in_the_hosts_zone(person, room):
    ann = planning(person, room, **{"Count in": "Euros", "Buy-in": "12,50", "Players coming": "10"})
    zone = ann.context.new_cdp_session(ann.page)
    zone.send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Tokyo"})
    amounts = ann.page.get_by_role("list", name="What the prizes come to")
    ann.fill_settings({"Bounty": "2.50", "Prizes": "By places", "Places paid": "2"})
    expect(amounts).to_have_text("1st65%€652nd35%€35")
    ann.fill_settings({"Prizes": "Percentages"})
    expect(ann.box("Percentages")).to_have_value("65, 35")
    ann.fill_settings({"Percentages": "60,30,20"})
    expect(refusal_at(ann, "Percentages")).to_contain_text("add up to 110%")
    ann.fill_settings({"Percentages": "62,5% / 37,5%"})
    expect(amounts).to_have_text("1st62.5%€62.502nd37.5%€37.50")
    amounts.scroll_into_view_if_needed()
    look(ann, "plan-prizes")

    ann.fill_settings({"Late entry": "Off", "Re-entry": "Twice"})
    expect(refusal_at(ann, "Re-entry")).to_contain_text("allow that too")
    ann.fill_settings({"Late entry": "5 levels", "Rebuys": "2 levels", "Add-on price": "5"})
    ann.fill_settings(
        {"Most entrants": "20", "Start": "At a time", "Start time": "2020-01-01T20:00"}
    )
    ann.sees("In your time zone, Asia/Tokyo")
    ann.press("Create table")
    expect(refusal_at(ann, "Start time")).to_contain_text("That time has passed")
    audit(ann, "plan-start")
    start = 60 * (int(time.time()) // 60 + 90)
    local = datetime.fromtimestamp(start, timezone(timedelta(hours=9)))
    ann.fill_settings({"Start time": f"{local:%Y-%m-%dT%H:%M}"})
    settings = created(ann, room)
    wanted = {"starts_at": start, "bounty": 250, "prizes": [62.5, 37.5], "most_entrants": 20}
    wanted |= {"late_levels": 5, "re_entries": 2, "rebuy_levels": 2, "add_on": 500}
    assert settings == settings | wanted | {"add_on_chips": settings["stack"]}


def test_a_plan_leaves_nothing_behind_in_a_cash_game(person, room):
    ann = planning(person, room, DESKTOP, **{"Players coming": "30"})
    settle(ann)
    unfold(ann, "Stack and levels")
    look(ann, "plan-desktop")
    ann.fill_settings({"Level 1 big blind": "oops", "Format": "Cash game"})
    settings = created(ann, room)
    assert (settings["seats"], settings["antes"], settings["levels"]) == (10, "none", [])


def test_once_it_runs_only_what_is_to_come_can_be_changed(two, room):
    ann, _ = two(tournament=True, late_levels=1)
    ann.press("Menu", "Settings")
    unfold(ann, "Stack and levels")
    for fixed in "Starting stack", "Buy-in", "Level 1 big blind":
        expect(ann.box(fixed)).to_be_disabled()
    ann.sees("This was fixed when the tournament started")
    ann.fill_settings({"Level 2 big blind": "180", "Late entry": "3 levels"})
    settle(ann)
    ann.box("Level 2 big blind").scroll_into_view_if_needed()
    look(ann, "plan-running")
    ann.press("Save")
    expect(ann.dialog("Settings")).to_be_hidden()
    now = standings(ann, room)
    assert [each["big_blind"] for each in now["levels"][:3]] == [100, 180, 200]
    ann.press("Menu", "Settings")
    unfold(ann, "Start, late entry and rebuys")
    expect(ann.box("Late entry")).to_have_value("3")
    expect(ann.box("Rebuys")).to_be_disabled()


def test_a_clubs_next_night_starts_from_the_last(person, room):
    ann = person("Ann", SMALLEST)
    club = found_club(ann, room)
    ann.press("Start the first game")
    ann.fill_settings({"Format": "Tournament", "Level 2 minutes": "17", "Start": "At a time"})
    first = created(ann, room)
    ann.page.goto(club)
    ann.press("Change|Start another game")
    expect(plan(ann)).to_contain_text(re.compile("Your stack and levels are kept"))
    plan(ann).scroll_into_view_if_needed()
    look(ann, "plan-club")
    assert created(ann, room) == first | {"starts_at": 0}
