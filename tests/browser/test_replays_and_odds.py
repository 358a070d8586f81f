"""Looking back at the night's hands and at history files."""

import re

import pytest
from playwright.sync_api import expect

from homegame import read_hands
from tests.browser.crowd import crowd
from tests.browser.looks import look
from tests.browser.people import LOWEST, PHONE_ON_ITS_SIDE, SHORT_PHONE, SMALL_PHONE, until
from tests.history.samples import PHH, changed, read
from tests.history.test_ggpoker import THREE_RUNS
from tests.history.test_round_trip import written
from tests.server.test_looking_back import DRAW, SUB_CENT

DRAGGED = """(texts) => {
    const dragged = new DataTransfer();
    texts.forEach((text, nth) => dragged.items.add(new File([text], `hands-${nth}.txt`)));
    return dragged;
}"""


def drop(person, *texts):
    dragged = person.page.evaluate_handle(DRAGGED, list(texts))
    person.page.dispatch_event("body", "drop", {"dataTransfer": dragged})


def front_page(person, room):
    person.page.goto(room.url)
    person.box("Your name").wait_for()
    return person


def test_a_past_hand_is_replayed_linked_to_verified_and_downloaded(two, person, cli, tmp_path):
    ann, bo = two(pause_seconds=0)
    hidden, own = ann.card_names(), bo.card_names()
    ann.press("Raise")
    bo.press("Fold")
    bo.sees("Hand 2")
    bo.press("Menu", "Past hands")
    for name in "PHH", "PokerStars text":
        with bo.page.expect_download() as saved:
            bo.press(f"Download as {name}")
        assert saved.value.url.startswith("http://")
        saved.value.save_as(file := tmp_path / saved.value.suggested_filename)
        (record,) = [replay.record for replay in read_hands(file)]
        assert (record.results, None in record.hole(0)) == ([-20, 20], False)

    expect(bo.button("#1")).to_have_text(re.compile("#1 Won by Ann Pot 40.*−20"))
    bo.press("#1", "Step forward")
    replay = bo.dialog("Replay")
    expect(replay).to_contain_text("Ann raises to 40")
    bo.press("To the result")
    expect(replay).to_contain_text("Ann wins 40")
    assert [replay.get_by_role("img", name=card).count() for card in own + hidden] == [1, 1, 0, 0]
    with bo.page.expect_download() as saved:
        bo.press("Receipt")
    assert "deal verified" in cli("verify", saved.value.path()).stdout

    bo.press("Link")
    expect(bo.box("Link")).to_have_value(re.compile("#hand=1$"))
    (cy := person("Cy")).page.goto(bo.box("Link").input_value())
    expect(cy.dialog("Replay of #1")).to_contain_text("Ann wins 40")
    assert not any(cy.dialog("Replay").get_by_role("img", name=card).count() for card in own)
    cy.page.go_back()
    expect(cy.button("Sit down")).to_be_enabled()
    expect(cy.page.get_by_role("dialog")).to_have_count(0)


def test_the_list_is_sorted_and_filtered_and_keeps_its_place(person, room):
    ann = person("Ann", SMALL_PHONE)
    with crowd(ann.open_table(room.url, pause_seconds=0, buy_in=10**6), 1):
        ann.press("Start game")
        until(ann, lambda: ann.hand > 14, lambda: ann.page.keyboard.type("fc"))
        ann.press("Menu", "Pause the game", "Menu", "Past hands")
        rows, contents = ann.button("#"), ann.page.get_by_role("group", name="Contents")
        expect(ann.button("#14")).to_be_visible()
        look(ann, "hand-list")

        # The older rows are drawn as they are neared.
        until(ann, ann.button("#1 ").count, lambda: rows.last.scroll_into_view_if_needed())
        ann.button("#3 ").evaluate("row => row.scrollIntoView({ block: 'center' })")
        place = contents.evaluate("box => box.scrollTop")
        ann.press("#3 ", "Next hand", "Next hand", "Previous hand")
        expect(ann.dialog("Replay of #4")).to_be_visible()
        ann.page.go_back()
        expect(ann.dialog("Past hands")).to_be_visible()
        assert contents.evaluate("box => box.scrollTop") == place > 0

        def nets():
            texts = rows.locator(".gain").all_text_contents()
            return [int(text.replace("−", "-")) for text in texts]

        until(ann, ann.button("#1 ").count, lambda: rows.last.scroll_into_view_if_needed())
        losses = sorted(net for net in nets() if net < 0)
        assert len(losses) > 1
        ann.box("Show").select_option(label="I lost chips")
        ann.box("Sort by").select_option(label="My worst")
        until(ann, lambda: nets() == losses, lambda: rows.last.scroll_into_view_if_needed())


@pytest.mark.parametrize("size", [LOWEST, SHORT_PHONE, PHONE_ON_ITS_SIDE])
def test_a_file_is_replayed_as_it_was_played_with_every_control_in_view(person, room, size):
    ann = front_page(person("Ann", size), room)
    drop(ann, DRAW)
    ann.press("#1")
    opponent = ann.page.get_by_role("group", name="Bo").get_by_role("img", name=" of ")
    expect(ann.page.get_by_role("img", name="Seven of clubs")).to_be_visible()
    expect(opponent).to_have_count(0)
    ann.press("To the result")
    expect(opponent).to_have_count(5)
    rows = ann.page.get_by_role("list", name="Result").get_by_role("listitem")
    expect(rows).to_contain_text(["Bo wins $3.80", "Rake $0.20"])
    for row in rows.all():
        expect(row).to_be_in_viewport(ratio=0.99)
    look(ann, f"replay-{size[0]}x{size[1]}")


def test_a_hand_that_was_run_three_times_shows_each_board(person, room):
    ann = front_page(person("Ann", SMALL_PHONE), room)
    drop(ann, THREE_RUNS)
    ann.press("#")
    ann.press("To the result")
    expect(ann.page.locator(".board")).to_have_count(3)
    look(ann, "replay-three-runs")


def test_every_dropped_file_is_opened_and_a_bad_one_is_named(person, room):
    ann = front_page(person("Ann"), room)
    drop(ann, DRAW, "Dear diary", DRAW.replace("#1:", "#2:"))
    expect(ann.button("#")).to_have_count(2)
    ann.sees("1 problem")
    drop(ann, SUB_CENT)
    expect(ann.button("#")).to_have_count(1)
    ann.press("#")
    expect(ann.page.locator(".chips")).to_have_text(["$0.99", "?"])
    ann.press("Close", "Close")
    ann.page.locator("input[type=file]").set_input_files(__file__)
    ann.sees("there is no hand here")


def test_a_hand_that_is_dropped_twice_or_in_two_formats_is_listed_once(person, room):
    ann = front_page(person("Ann", SMALL_PHONE), room)
    drop(ann, DRAW + DRAW, written(read(DRAW).record, "phh"), SUB_CENT)
    expect(ann.button("#")).to_have_count(2)
    ann.sees("2 duplicates skipped")
    look(ann, "hand-list-duplicates")


def test_a_big_file_is_blamed_on_its_size_only_if_its_format_is_read(person, room):
    ann = front_page(person("Ann"), room)
    for sample, cause in ('{"ohh": {}}\n\n', "Open Hand History"), (DRAW, "files of up to 4 MB"):
        data = sample.encode() * (4_100_000 // len(sample))
        file = {"name": "hands", "mimeType": "text/plain", "buffer": data}
        ann.page.locator("input[type=file]").set_input_files(file)
        ann.sees(cause)


def test_a_rake_that_the_file_does_not_state_is_called_inferred(person, room):
    ann = front_page(person("Ann"), room)
    drop(ann, changed(PHH, "108, 98", "107, 98") + "venue = 'PokerStars'")
    ann.press("#1", "To the result")
    expect(ann.page.get_by_role("list", name="Result")).to_contain_text("Rake 1 (inferred)")
