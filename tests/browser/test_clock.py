"""A tournament's clock, on a television."""

import json
import re

from playwright.sync_api import expect

from tests.browser.crowd import crowd
from tests.browser.looks import audit, look
from tests.browser.people import SMALLEST, play_until
from tests.browser.relay import Relay

TELEVISION, ON_ITS_SIDE = (1920, 1080), (844, 390)
LEVELS = [
    {"small_blind": 50, "big_blind": 100, "minutes": 20},
    {"small_blind": 75, "big_blind": 150, "ante": 150, "minutes": 20, "break_minutes": 10},
    {"small_blind": 5000, "big_blind": 10000, "ante": 10000, "minutes": 90},
]
COUNT_TONES = """window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
    window.locks = 0;
    Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (locks++, {}) } });
"""
# The host's commands, sent as his page would send them.
AS_HOST = """async ([table, command]) => {
    const socket = new WebSocket(`ws://${location.host}/t/${table}/socket`);
    const secret = JSON.parse(localStorage[`homegame.secret.${table}`]);
    socket.onopen = () => socket.send(JSON.stringify({ secret, cookie: true }));
    let isSent = false;
    await new Promise((resolve, reject) => (socket.onmessage = ({ data }) => {
        const { tournament, done, refused } = JSON.parse(data);
        if (refused) reject(refused.reason);
        if (done?.length) resolve();
        if (!tournament || isSent) return;
        isSent = true;
        const ends = command.type === "addtime" && { ends: tournament.ends };
        socket.send(JSON.stringify({ ...command, ...ends, ref: 1 }));
    }));
    socket.close();
}"""


def order(host, **command):
    host.page.evaluate(AS_HOST, [host.page.url.rpartition("/")[2], command])


def on_every_screen(tv, name):
    for width, height in SMALLEST, ON_ITS_SIDE, TELEVISION:
        tv.resize((width, height))
        look(tv, f"clock-{name}-{width}")
        spills = "[...document.querySelectorAll('.tv :is(p, dd, section)')].filter((each) => each.scrollWidth > each.clientWidth + 2).map((each) => each.textContent)"  # noqa: E501
        assert tv.page.evaluate(spills) == []
    assert tv.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def figure(tv, name):
    return tv.page.locator("dl > div", has_text=name).locator("dd")


def test_the_clock_follows_a_night_from_the_door_to_the_winner(person, room):
    ann, bo, tv = person("Ann"), person("Bo"), person("TV", TELEVISION)
    settings = {"levels": LEVELS, "antes": "big blind", "late_levels": 1, "currency": "$"}
    link = ann.open_table(room.url, tournament=True, pause_seconds=0, **settings)
    tv.page.add_init_script(COUNT_TONES)
    tv.page.goto(f"{link}/clock")
    expect(tv.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    tv.sees(re.compile(f"^{link.removeprefix('http://')}$"))
    bo.sit(link)
    expect(tv.page.get_by_role("region", name="Entrants").get_by_role("listitem")).to_have_text(
        ["Bo", "Ann"]
    )
    audit(tv, "clock")
    on_every_screen(tv, "before")
    assert tv.page.evaluate("locks") == 1

    ann.press("Start game")
    level, timer = tv.page.get_by_role("region", name="Level"), tv.page.get_by_role("timer")
    expect(level).to_contain_text(
        re.compile(r"Level 1(20:00|19:\d\d)Blinds 50 / 100Next: blinds 75 and 150")
    )
    expect(figure(tv, "Next break in")).to_have_text(re.compile(r"39:\d\d for 10 min"))
    expect(figure(tv, "Late entry ends in")).to_have_text(re.compile(r"19:\d\d"))
    expect(figure(tv, "Average stack")).to_have_text("10,000 100 big blinds")
    expect(figure(tv, "Prize pool")).to_have_text("$40")

    tv.press("Chime: off", "Full screen")
    expect(tv.button("Leave full screen")).to_be_visible()
    assert tv.page.evaluate("document.fullscreenElement !== null")
    tv.press("Leave full screen")
    tv.page.wait_for_function("() => tones === 4")
    order(ann, type="addtime", seconds=-3600)
    expect(level).to_contain_text("a break of 10 min, then")
    expect(level).to_contain_text("Blinds 75 / 150Big blind ante 150")
    tv.page.wait_for_function("() => tones === 8")
    on_every_screen(tv, "level")

    order(ann, type="pause", paused=True)
    tv.sees("Paused")
    stopped = timer.text_content()
    tv.page.wait_for_timeout(1300)
    assert timer.text_content() == stopped
    order(ann, type="pause", paused=False)
    order(ann, type="addtime", seconds=-3600)
    expect(level).to_contain_text(re.compile(r"Break(10:00|9:\d\d)Then level 3"))
    on_every_screen(tv, "break")
    order(ann, type="addtime", seconds=-3600)
    expect(timer).to_have_text(re.compile(r"1:29:\d\d"))
    on_every_screen(tv, "long")

    result = tv.page.get_by_role("region", name="Result")
    play_until([ann, bo], result.count)
    expect(result).to_have_text(re.compile(r"The winner(Ann|Bo)\$40"))
    on_every_screen(tv, "winner")


def test_in_a_players_own_browser_it_is_sent_no_card_and_it_comes_back_by_itself(person, room):
    ann, heard = person("Ann"), []
    with Relay(room.port) as relay:
        link = ann.open_table(relay.url, tournament=True)
        person("Bo").sit(link)
        ann.press("Start game")
        expect(ann.cards).to_have_count(2)
        ann.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda f: heard.append(f))
        )
        ann.page.goto(f"{link}/clock")
        ann.sees("Level 1")
        with relay.cut():
            ann.sees("Reconnecting")
        expect(ann.page.get_by_role("alert")).to_be_hidden()
    own = [update["you"] for update in map(json.loads, heard) if "you" in update]
    assert len(own) > 1
    assert all(you["player"] is None and not you["holding"] for you in own)
    expect(ann.page.locator(".card")).to_have_count(0)


def test_a_full_house_in_a_mix_fits(person, room):
    ann, tv = person("Ann"), person("TV", TELEVISION)
    mix = {"rotation": "orbit", "games": ["nlhe", "stud", "draw"], "seats": 8, "antes": "each"}
    money = {"currency": "CHF", "buy_in": 123_450, "bounty": 500, "paid_places": 39}
    ways = {"late_levels": 2, "rebuy_levels": 3, "levels": LEVELS, "stack": 1_000_000}
    link = ann.open_table(room.url, tournament=True, title="W" * 40, **mix, **money, **ways)
    for _ in range(39):
        order(ann, type="addbot", level="easy")
    tv.page.goto(f"{link}/clock")
    tv.sees("and 4 more")
    on_every_screen(tv, "crowd")
    ann.press("Start game")
    expect(figure(tv, "Players left")).to_contain_text("of 40, at 5 tables")
    expect(tv.page.get_by_role("listitem").last).to_contain_text("39th")
    on_every_screen(tv, "mix")
    order(ann, type="pause", paused=True)


def test_on_the_bubble_it_says_hand_for_hand(person, room):
    ann = person("Ann")
    link = ann.open_table(room.url, tournament=True, seats=3, paid_places=3, late_levels=0)
    with crowd(link, 3):
        ann.press("Start game")
        ann.sees("Seats have been drawn")
        ann.page.goto(f"{link}/clock")
        ann.sees("Hand for hand")


def test_a_cash_game_and_a_wrong_link_have_no_clock(person, room):
    ann = person("Ann")
    link = ann.open_table(room.url)
    ann.page.goto(f"{link}/clock")
    ann.sees("A cash game has no levels")
    ann.page.goto(f"{link}x/clock")
    ann.sees("There is no tournament at this link")
