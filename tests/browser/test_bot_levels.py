from playwright.sync_api import expect

from tests.browser.looks import audit
from tests.browser.people import SMALLEST


def test_an_expert_is_offered_only_where_it_is_one(person, room):
    ann = person("Ann", SMALLEST)
    levels = ann.page.get_by_label("Bot level")
    ann.host(room.url)
    levels.select_option(label="Expert bot")
    audit(ann, "expert")
    ann.press("Add bot", "Start game")
    expect(ann.button("Fold")).to_be_visible()

    ann.open_table(room.url, game="plo")
    expect(levels.get_by_role("option")).to_have_text(["Easy bot", "Medium bot", "Hard bot"])
    expect(levels).to_have_value("hard")
