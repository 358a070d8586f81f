"""The page comes in parts: a screen's own at once, and the rest when they are wanted."""

import json
import re

import pytest
from playwright.sync_api import expect

from homegame.server.pages import WEB
from tests.browser.relay import Relay

MOST_BYTES = 200_000
LOADED = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .map(({ name, encodedBodySize, decodedBodySize }) => [name, encodedBodySize, decodedBodySize])
"""


@pytest.mark.parametrize("screen", ["front", "table"])
def test_a_first_load_is_small_zipped_and_asked_for_all_at_once(person, room, screen):
    link, bo = person("Ann").open_table(room.url), person("Bo", first_visit=True)
    html = bo.page.goto(link if screen == "table" else link.partition("/t/")[0]).text()
    expect(bo.button("Sit down|Create table")).to_be_visible()
    loaded = bo.page.evaluate(LOADED)
    assert all(name.startswith(link.partition("/t/")[0]) for name, _, _ in loaded)
    _, sent, decoded = zip(*loaded, strict=True)
    print(f"{screen}: {len(loaded)} files, {sum(sent)} bytes sent, {sum(decoded)} decoded")
    assert 2 * sum(sent) < sum(decoded) < MOST_BYTES
    scripts = {name.rpartition("/")[2] for name, _, _ in loaded if name.endswith(".js")}
    assert scripts == set(re.findall(r'modulepreload" href="/static/(.*?)"', html))


def test_only_what_is_named_by_its_contents_is_kept_without_asking(person, room):
    def is_kept(name):
        answer = ann.context.request.get(f"{room.url}/{name}")
        return "immutable" in answer.headers["cache-control"]

    ann = person("Ann")
    assert is_kept(f"static/{next(WEB.glob('part-*.js')).name}")
    assert not any(map(is_kept, ["", "static/page.js", "static/page.css", "static/part-GONE.js"]))


def test_preacts_licence_goes_with_it():
    scripts = [file.read_text("utf-8") for file in WEB.glob("*.js")]
    assert sum("Includes preact.\nThe MIT License" in script for script in scripts) == 1


def test_offline_a_players_dialogs_open_and_a_part_that_is_missing_is_tried_again(person, room):
    ann = person("Ann")
    with Relay(room.port) as relay:
        ann.open_table(relay.url)
        ann.press("Menu", "Past hands", "Close")
        ann.page.evaluate("window.wasHere = true")
        with relay.cut():
            ann.sees("Reconnecting")
            ann.press("Ledger", "Close", "Menu", "How to play")
            ann.sees("Royal flush")
            ann.press("Close", "Menu", "Settings")
            ann.sees("The room cannot be reached")
        ann.press("Try again")
        expect(ann.box("Big blind")).to_be_visible()
        assert ann.page.evaluate("window.wasHere")


def test_a_page_that_is_older_than_its_room_reloads_for_a_part_that_is_gone(person, room):
    ann = person("Ann")
    ann.open_table(room.url)
    ann.press("Menu")
    part = json.loads((WEB / "parts.json").read_bytes())["ChangeSettings"][0]
    ann.page.route(f"**/{part}", lambda route: route.fulfill(status=404))
    ann.press("Settings")
    ann.sees("did not arrive")
    with ann.page.expect_event("load"):
        ann.press("Try again")
    ann.page.unroute_all()
    ann.press("Menu", "Settings")
    expect(ann.box("Big blind")).to_be_visible()
