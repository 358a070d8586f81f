"""What real phones, and the browsers inside their apps, do differently."""

from playwright.sync_api import expect

from tests.browser.crowd import crowd

# As WebKit does: it grants a wake lock only during a tap. A hidden page loses it everywhere.
WEBKITS_WAKE_LOCK = """{
    window.locks = [];
    const request = async () => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""
BLOCKED_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_the_wake_lock_is_asked_for_at_each_tap_until_it_is_held(person, room):
    ann, held = person("Ann"), "locks.filter((lock) => !lock.released).length"
    ann.page.add_init_script(WEBKITS_WAKE_LOCK)
    ann.open_table(room.url)
    ann.press("Add bot", "Add bot")
    assert ann.page.evaluate(held) == 1
    ann.page.evaluate("locks[0].release()")
    ann.press("Add bot")
    assert ann.page.evaluate(held) == 1
    ann.press("Menu", "Leave the table", "Leave$")
    ann.page.wait_for_function(f"() => {held} === 0")


def test_a_turn_lights_the_whole_screen_for_a_phone_that_is_silenced(two):
    ann, bo = two()
    ann.sees("Your turn ·")
    expect(ann.page.locator(".stakes")).to_be_in_viewport()
    assert ann.page.locator(".glow").bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 844}
    bars = [each.page.locator(".bar") for each in (ann, bo)]
    expect(bars[0]).to_have_css("background-color", "rgb(245, 198, 91)")
    expect(bars[1]).not_to_have_css("background-color", "rgb(245, 198, 91)")
    expect(bo.page.locator(".glow")).to_have_count(0)


def test_with_site_data_blocked_a_night_is_hosted_and_outlasts_a_reload(person, room):
    ann = person("Ann")
    ann.page.add_init_script(BLOCKED_STORAGE)
    with crowd(ann.host(room.url), 1):
        ann.sees("your seat may last only as long as this tab")
        ann.press("Start game")
        expect(ann.cards).to_have_count(2)
        before, seal = ann.card_names(), ann.button("Deal verified").text_content()
        ann.press("Menu")
        ann.page.reload()
        expect(ann.button("Deal verified")).to_have_text(seal)
        assert ann.card_names() == before


def test_with_site_data_blocked_requests_do_not_use_up_the_changes_to_history(person, room):
    """Safari throws once a page has made a hundred in a short time."""
    ann = person("Ann")
    ann.page.add_init_script(BLOCKED_STORAGE)
    ann.page.goto(f"{room.url}/odds")
    expect(ann.button("KK")).to_be_enabled()
    ann.page.evaluate("changes = 0; void (history.replaceState = () => changes++)")
    ann.press("Work out the odds")
    ann.sees("Exact")
    assert ann.page.evaluate("changes") == 0


def test_back_closes_a_dialog_and_then_leaves_for_the_front_page(person, room):
    ann = person("Ann")
    ann.host(room.url)
    ann.press("Menu", "Players and bots", "Adjust stack")
    for dialog in "Players and bots", None:
        ann.page.go_back()
        expect(ann.dialog(dialog)).to_have_count(int(bool(dialog)))
    ann.page.go_back()
    expect(ann.page.get_by_role("link", name="Ann's table")).to_be_visible()


def test_a_link_has_a_preview_that_keeps_a_title_as_text_and_a_manifest(person, room):
    ann, title = person("Ann"), '"><script>f()</script> $5 & up'
    link = ann.open_table(room.url, title=title, currency="$")

    def meta(name):
        return ann.page.locator(f'meta[property="og:{name}"]').get_attribute("content")

    assert (meta("title"), meta("url")) == (title, link)
    assert meta("description").startswith("No-limit hold'em, $0.10/$0.20, buy-in $20.")
    image = ann.context.request.get(meta("image").replace("room.test", "127.0.0.1"))
    assert image.body().startswith(b"\x89PNG")

    manifest = ann.context.new_cdp_session(ann.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "homegame")
