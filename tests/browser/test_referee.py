"""The page's check of a deal by itself, told of hands with no server or screen in between."""

import json
import random

import pytest
from msgspec import convert, structs
from msgspec.json import encode

from homegame import Move
from homegame.events import commands as c
from homegame.events.parts import Parts, member
from homegame.table.fair import curve
from homegame.table.fair.pack import terms_of
from homegame.table.games import variant_for
from tests.browser.modules import load
from tests.table.night import Night
from tests.table.test_fair_deal import first_format_night
from tests.table.told_hands import CHEATS, every_game, ring_on_a_point_outside_the_group

CHECK = """async (hands) => {
    const reasons = [];
    for (const { story, packs } of JSON.parse(hands)) {
        try {
            const later = module.checkDeal(story, packs, packs[0].curve ? curve : undefined);
            for (const { run } of later) await run();
            reasons.push("");
        } catch (error) {
            reasons.push(error.message);
        }
    }
    return reasons;
}"""
OPEN = """() => {
    [window.sent, window.parts] = [[], {}];
    const [send, hasMore] = [(each) => sent.push(each), () => window.wake?.()];
    window.referee = new module.Referee("event", 1, send, hasMore);
}"""
WATCH = """async (update) => {
    Object.assign(parts, JSON.parse(update));
    let finding = referee.watch(parts);
    const { slow } = referee;
    const isBusy = () => (slow.curve ? [...slow.ended.values()].includes(false) : slow.isFetching);
    while (!finding.alarm && isBusy()) {
        await new Promise((resolve) => (window.wake = resolve));
        finding = referee.watch(parts);
    }
    return [finding, sent.splice(0)];
}"""


@pytest.fixture
def page(person):
    """A blank page with storage of its own."""
    page = person("A").page
    page.route(
        "**/*", lambda route: route.fulfill(body="<!doctype html>", content_type="text/html")
    )
    page.goto("http://room.test/")
    return page


@pytest.fixture
def reasons_against(page):
    load(page, "connection/rings.ts")
    page.evaluate("void (window.curve = module)")
    load(page, "connection/deal-check.ts")
    return lambda hands: page.evaluate(CHECK, encode(hands).decode())


def test_honest_hands_of_every_game_check_out(reasons_against):
    assert set(reasons_against(every_game(6))) == {""}


def test_every_cheat_is_caught(reasons_against, page):
    reasons = reasons_against([make() for make, *_ in CHEATS.values()])
    missed = zip(CHEATS.items(), reasons, strict=True)
    assert {name: said for (name, (*_, due)), said in missed if due not in said} == {}

    card, outside, proof = ring_on_a_point_outside_the_group()
    inside = curve.commitment(salt := bytes(16), card)
    honest = curve.prove(curve.bare(card), [inside], 0, curve.key_between(salt, None), b"")
    holds = """([card, ...given]) => {
        const [member, proof] = given.map((bytes) => Uint8Array.from(bytes));
        return curve.ringsHold([[member]], [card], [], [proof]);
    }"""
    assert page.evaluate(holds, [card, list(inside), list(honest)])
    assert not page.evaluate(holds, [card, list(outside), list(proof)])


class Refereed:
    """A's browser, at a table that the test drives."""

    def __init__(self, page, night):
        self.page, self.night, self.findings = page, night, []
        load(page, "connection/referee.ts")
        self.reload()

    def reload(self):
        self.page.evaluate(OPEN)
        self.parts = Parts()

    def tell(self, meddle=lambda update: None):
        """Returns what the browser sends."""
        night = self.night
        members = [
            member("you", night.you("A")),
            *self.parts.refresh(night.state, night.table, False),
        ]
        meddle(update := json.loads(b"{%b}" % b"".join(members)[1:]))
        self.finding, sent = self.page.evaluate(WATCH, json.dumps(update))
        self.findings.append(self.finding)
        return [convert(each, c.Promise | c.Seed) for each in sent]

    def answer(self):
        while sent := self.tell():
            for command in sent:
                self.night.do("A", command)

    def give_a_seed_that_is_not_used(self):
        self.answer()
        while not any(isinstance(command, c.Seed) for command in self.tell()):
            self.night.tick()

    def until_dealt(self):
        number = self.night.lobby.hands
        while self.answer() or self.night.lobby.hands == number:
            self.night.tick()


def test_an_honest_night_of_choices_bomb_pots_reloads_and_restarts_raises_no_alarm(page):
    games = ("short-deck", "27-single", "stud8", "courchevel", "crazy-pineapple")
    house = {"bomb_every": 4, "bomb_game": "plo", "bomb_boards": 2, "run_it_twice": True}
    night, rng = Night(2, rotation="dealer", game=games[0], games=games, **house), random.Random(1)
    browser, choices, changed = Refereed(page, night), iter(games[1:] * 3), set()
    while browser.answer() or night.lobby.hands < 15:
        turn, number = night.live and night.live.turn, night.lobby.hands
        if rng.random() < 0.1:
            night.restart() if rng.random() < 0.5 else None
            browser.reload()
        elif turn:
            move = rng.choice(night.hand.legal_moves) if turn.phase == "drawing" else Move("call")
            night.act(move.kind, move.amount, move.cards)
        elif night.table.stage == "choosing":
            night.do(night.lobby.players[night.lobby.chooser].name, c.Choose(next(choices)))
        elif number in {3, 7} - changed:
            changed.add(number)
            settings = structs.replace(night.lobby.settings, bomb_game=f"plo{5 + number // 7}")
            night.do("A", c.Configure(settings))
        else:
            night.tick()
    assert {hand.game for hand in night.hands.values()} == {*games, "plo5", "plo6"}
    assert any("+" in hand.packs[0].id for hand in night.hands.values())
    assert {(each.get("verdict"), each["alarm"]) for each in browser.findings} == {
        (None, ""),  # before the first hand
        ("verified", ""),
    }


def test_a_hand_begun_by_the_first_release_raises_no_alarm(page):
    browser = Refereed(page, first_format_night(game="draw").play("c c c d2 d1 d0").finish())
    browser.answer()
    assert browser.finding == {"verdict": "elsewhere", "alarm": ""}


def test_a_pack_that_is_replaced_after_its_seed_is_shown_as_such(page):
    browser = Refereed(page, night := Night(2))
    browser.give_a_seed_that_is_not_used()
    night.do("A", c.Configure(structs.replace(night.lobby.settings, game="plo")))
    browser.reload()
    browser.until_dealt()
    assert browser.finding == {"verdict": "partly", "replaced": True, "alarm": ""}
    night.finish()
    browser.until_dealt()
    assert browser.finding == {"verdict": "verified", "alarm": ""}


def test_the_game_cannot_be_changed_once_the_seeds_are_seen(page):
    browser = Refereed(page, night := Night(2))
    browser.give_a_seed_that_is_not_used()
    night.do("A", c.Configure(settings := structs.replace(night.lobby.settings, game="plo")))
    night.table.pack.game = terms_of(variant_for(settings, "plo"))
    browser.reload()
    assert night.deal().live.packs[0].id == "1"
    browser.tell()
    assert browser.finding["alarm"].endswith("changed the game after asking for the seeds.")


def test_no_seed_is_given_for_a_pack_that_leaves_its_game_open(page):
    browser = Refereed(page, night := Night(2))
    browser.answer()
    night.tick()
    assert night.table.pack.sealed
    assert browser.tell(lambda update: update["shuffle"].pop("game")) == []


def draw_more_than_was_told(update):
    next(event for event in update["play"]["events"] if event[0] == "discard")[2] += 1


def seat_the_players_the_other_way(update):
    update["deal"]["players"].reverse()


@pytest.mark.parametrize(
    ("cheat", "caught"),
    [
        (draw_more_than_was_told, "changed what had happened"),
        (seat_the_players_the_other_way, "another player's cards"),
    ],
)
def test_a_hand_cannot_be_told_again_differently(page, cheat, caught):
    browser = Refereed(page, night := Night(2, game="27-single"))
    browser.until_dealt()
    night.play("c c d1")
    browser.answer()
    assert (night.actor, browser.finding["verdict"]) == ("A", "verified")
    browser.parts = Parts()
    browser.tell(cheat)
    assert caught in browser.finding["alarm"]
