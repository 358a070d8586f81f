"""Every byte that each person receives, held against what he was allowed to see."""

import asyncio
import base64
import functools
import json
import random
import re
import stat
import sys

import msgspec
import pytest

from homegame import cards
from homegame.events import commands as c
from homegame.server import limits
from homegame.server.client import Client
from homegame.server.context import ROOM
from homegame.server.reviews import Viewpoint
from homegame.table import stages, turns
from homegame.table.fair import curve
from homegame.table.old_hands import decode_hand
from homegame.table.past import Reader, encode_hand
from homegame.table.receipt import AnyReceipt, verify
from homegame.table.text import Refused
from tests.server.browsers import check_down, game_of, refused
from tests.server.players import api, me, my_turn, new_table, random_act, seat_players

HOUSE = {"rabbit_hunt": True, "run_it_twice": True, "seven_deuce": 10, "buy_in": 300}
BOMBS = {"bomb_every": 9, "bomb_game": "plo8", "bomb_boards": 2}
OTHERS = ["stud", "27-triple", "short-deck", "razz", "crazy-pineapple", "courchevel", "badugi"]
NIGHTS = [
    (3, 900, HOUSE | {"rotation": "orbit"}),
    (2, 1100, HOUSE | {"bomb_every": 7}),
    (9, 40, {"game": "draw", "buy_in": 300}),
    (3, 90, HOUSE | BOMBS | {"rotation": "orbit", "game": "stud", "games": OTHERS, "buy_in": 100}),
]

# Each field that is ever sent is known here. One that is not, fails the test until it is judged.
CARD_FIELDS = {"hole", "discards", "cards", "rabbit", "second_rabbit", "dealt", "show"}
OTHER_FIELDS = set(
    """
    clock lobby shuffle deal packs play you notes done refused reason field ref holdings
    id commitments contributions player name promise seed number time game rules currency players
    button posts carried red_black seven_deuce rabbit_hunt chair stack colour events pots turn odds
    result openings amount claimants wins seat phase to_call min_raise_to max_raise_to can_fold
    starts ends on_bank made side_bets run bet payer payee holding ahead text author void
    form street prices capped hint kind side_odds awards title pot winners hand decider beaten fate
    account house waiting may on until sit is_fixed needs_approval why_no_seat free_seats chat leave
    rebuy must_rebuy sit_out owed host add_bot heirs locked call_host start
    claim vouched rename keep claimants unit decimals outcome net name_taken
    variant tallies half to_throw brings_in completes games crowded_out rings curve
    table nth elsewhere rank prize chips
    """.split()  # noqa: SIM905
)
FIELDS = CARD_FIELDS | OTHER_FIELDS
NOT_OF_A_HAND = {"lobby", "rules", "variant", "house", "form", "locked", "games"}


class Recorder(Client):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.messages = []

    async def take_in(self, text):
        update = await super().take_in(text)
        if own := self.table.you and self.table.you.holding:
            named = {*own.hole, *own.discards, *(opening.card for opening in own.openings)}
            assert named <= set(own.dealt[: dealt_so_far(self.table)])
        self.messages.append((self.table.deal and self.table.deal.number, text))
        return update


def cards_in(part):
    """Every card that a part of a message names."""
    found, parts = set(), [part]
    while parts:
        part = parts.pop()
        if type(part) is list:
            parts += part
        elif type(part) is dict:
            assert part.keys() <= FIELDS
            for field, value in part.items():
                if field in CARD_FIELDS and type(value) is list:
                    found.update(value)
                elif field == "events":
                    found.update(card for event in value for card in event[3])
                elif field == "openings":
                    found.update(card for _, card, _ in value)
                elif field not in NOT_OF_A_HAND:
                    parts.append(value)
    return found


@functools.lru_cache(maxsize=20_000)
def read(text):
    """A message's cards, and those that lie face up if it says. Most are sent to everyone."""
    message = json.loads(text)
    return cards_in(message), face_up(message["play"]) if "play" in message else None


def face_up(play):
    shown = {card for kind, _, _, some, *_ in play["events"] if kind != "discard" for card in some}
    result = play["result"] or {"rabbit": [], "second_rabbit": []}
    return shown | {*result["rabbit"], *result["second_rabbit"]}


def dealt_so_far(table):
    """How many cards his seat has had, by the log. An all-in's later streets are no part of it."""
    own = [event for event in table.play.events if event[1] == table.you.holding.seat]
    later = [amount + len(some) for kind, _, amount, some, *_ in own if kind in ("deal", "discard")]
    return table.deal.variant["streets"][0]["hole"] + sum(later)


async def play(client, session, rng, hands):
    while not (client.table.deal and client.table.deal.number > hands):
        table, chance = client.table, rng.random()
        own, number = table.you.holding, table.deal.number
        try:
            if chance < 0.002:
                await client.socket.close()
                await client.connect(session)
            elif own and table.play.result and chance < 0.3:
                await client.do(rng.choice([c.Show(number, (own.hole[0],)), c.Rabbit(number)]))
            elif table.you.player and not me(client).stack and not me(client).pending:
                await client.do(c.Rebuy(me(client).bought))
            elif (turn := my_turn(client)) and number == 1 and table.deal.game == "stud":
                total = turn.max_raise_to
                await client.do(c.Act(turn.id, "raise", total) if total else c.Act(turn.id, "call"))
            elif my_turn(client):
                crowded = len(table.deal.players) == 9
                await client.do(random_act(client, rng, 0.05 if crowded else 0.6))
            else:
                await client.receive()
        except Refused:
            pass


async def fetch(session, client, path):
    headers = {"Authorization": f"Bearer {client.secret}"}
    async with session.get(api(client, path), headers=headers) as response:
        assert response.status == 200
        return await response.text()


async def true_hands(server, client, count):
    stored = await server.app[ROOM].store.hands(client.url.rpartition("/")[2], 1, count)
    assert len(stored) == count
    return dict(enumerate((decode_hand(hand) for hand in stored), 1))


async def check(session, client, truth, player=None, first_hand=0):
    """`truth` is the room's own record of each hand, secrets and all.

    The client may see the cards of `player`, from `first_hand` on.
    """
    player = player or client.table.you.player
    allowed = {}
    for number, hand in truth.items():
        may_see = number >= first_hand and player in hand.players
        own = set(hand.record.dealt[hand.players.index(player)] if may_see else ())
        shown = {card for event in hand.record.events for card in event.cards}
        allowed[number] = own, {*own, *shown, *hand.rabbit, *hand.second_rabbit}

    received = {number: [] for number in truth}
    up_now = set()
    for number, text in client.messages:
        named, up = read(text)
        up_now = up_now if up is None else up
        if number in truth:
            assert up_now <= allowed[number][1]
            assert named <= allowed[number][0] | up_now
            received[number].append(text)

    for last in range(len(truth), 0, -20):
        for story in json.loads(await fetch(session, client, f"/hands/up-to/{last}")):
            assert cards_in(story) <= allowed[story["deal"]["number"]][1]
            received[story["deal"]["number"]].append(json.dumps(story))

    for last in range(len(truth), 0, -500):
        for line in json.loads(await fetch(session, client, f"/summaries/up-to/{last}")):
            assert cards_in(line) <= allowed[line["number"]][0]

    for number in [n for n in truth if n % 10 == 0 or n < 10 or truth[n].packs[1:]]:
        text = await fetch(session, client, f"/hands/{number}/receipt")
        verify(receipt := msgspec.json.decode(text, type=AnyReceipt))
        named = [seen.held + seen.discards for seen in receipt.seats] + receipt.boards
        assert {card for some in named for card in some} <= allowed[number][1]
        received[number].append(text)

    for form, start in ("phh", r"^\[(\d+)\]"), ("pokerstars", r"^PokerStars.*?#(\d+)"):
        _, *parts = re.split(start, await fetch(session, client, f"/history/{form}"), flags=re.M)
        assert len(parts) >= 2 * len(truth)
        for number, text in zip(map(int, parts[::2]), parts[1::2], strict=True):
            named = re.findall(r"(?<![A-Za-z])(?:[2-9TJQKA][cdhs]|\?\?)+(?![a-z])", text)
            found = {card for some in named for card in cards(some.replace("?", ""))}
            assert found <= allowed.get(number % 1_000_000, (0, found))[1]

    # A salt is all that stands between a commitment and its card.
    for number, hand in truth.items():
        everything = "".join(received[number] + received.get(number - 1, []))
        for pack in hand.packs:
            assert base64.b64encode(pack.secret).decode() not in everything
        dealt = [each for pack in hand.packs for each in pack.as_dealt]
        sent = set(re.findall(r'"([\w+/]{22}==)"', everything))
        opened = {card for salt, card in dealt if base64.b64encode(salt).decode() in sent}
        assert opened <= allowed[number][1]
        # The salt of a shown card would give its place, and so whether it was drawn.
        for rings in hand.rings:
            if hand.players[rings.seat] != player:
                salts = [opening.salt for opening in hand.own_openings[rings.seat]]
                assert not sent & {base64.b64encode(salt).decode() for salt in salts}


@pytest.mark.parametrize(("seats", "hands", "settings"), NIGHTS)
async def test_no_byte_holds_a_hidden_card(
    inside, session, monkeypatch, caplog, seats, hands, settings
):
    for rate in "MESSAGES", "REQUESTS":
        monkeypatch.setattr(limits, rate, limits.Rate(10**9, 1))
    monkeypatch.setattr(turns, "RUNOUT_SECONDS", 0)
    monkeypatch.setattr(stages, "FIRST_HAND_SECONDS", 0)
    monkeypatch.setattr(stages.shuffling, "SEED_SECONDS", 0.2)
    # Everyone's receipts have the same rings.
    holds = functools.cache(curve.holds)
    monkeypatch.setattr(curve, "holds", lambda one, some, proof: holds(one, tuple(some), proof))
    inside.app[ROOM].store._writer.execute("PRAGMA synchronous = OFF")

    people = await seat_players(session, inside.url, seats, Recorder, **settings)
    people.append(spectator := Recorder(people[0].url))
    await spectator.connect(session)
    rng = random.Random(1)
    async with asyncio.timeout(200):
        await asyncio.gather(*(play(person, session, rng, hands) for person in people))

    truth = await true_hands(inside, spectator, hands)
    if "games" in settings:
        assert {hand.game for hand in truth.values()} == {*OTHERS, "plo8"}
        assert any(hand.rings for hand in truth.values())
        assert [event.kind for event in truth[1].record.events[-12:]] == ["deal"] * 12
    for person in people:
        await check(session, person, truth)
    read.cache_clear()
    assert not [record for record in caplog.records if record.name == "homegame"]


async def test_a_review_is_of_a_finished_hand_and_knows_no_card_but_the_readers(inside, browser):
    tabs = await game_of(browser, "ABC")
    watching, table = await browser.another().open(tabs[0].id), f"/api/tables/{tabs[0].id}"
    with refused("not been played to its end"):
        await browser.answer_of(f"{table}/hands/1/review")
    with refused("not played a hand"):
        await browser.answer_of(f"{table}/review")
    await check_down(tabs)
    for path in "review", "hands/1/review":
        with refused("Only those who played"):
            await watching.browser.answer_of(f"{table}/{path}")
    with refused("not been played to its end"):
        await browser.answer_of(f"{table}/hands/2/review")

    (hand,) = (await true_hands(inside, watching, 1)).values()
    record, seat = hand.record, hand.players.index(tabs[0].table.you.player)
    review = await browser.answer_of(f"{table}/hands/1/review")
    assert review["seat"] == seat
    assert {frozenset(each["cards"]) for each in review["decisions"]} == {
        frozenset(record.holes[seat])
    }
    assert (await browser.answer_of(f"{table}/review"))["hands"] == 1

    # Nothing that is worked out, an equity or a range, can rest on a card that it was not given.
    viewpoint = Viewpoint(Reader(hand.players[seat]), [])
    given = viewpoint.seated(encode_hand(hand)).record
    for held in given.holes, given.discards, given.dealt:
        assert not any(some for each, some in enumerate(held) if each != seat)


async def test_the_link_gives_no_seat_and_no_power(inside, session):
    host, _ = await seat_players(session, inside.url)
    stranger = Client(host.url)
    await stranger.connect(session)
    assert (stranger.table.you.player, stranger.table.you.holding) == (None, None)
    for command in c.Act(my_turn(host).id, "fold"), c.End(), c.Sit("A"), c.TakeSeat("a" * 32):
        with pytest.raises(Refused):
            await stranger.do(command)


async def test_a_short_secret_is_not_accepted(inside, session):
    host = await new_table(session, inside.url)
    with pytest.raises(ConnectionError, match="hello"):
        await Client(host.url, "guessable").connect(session)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes")
async def test_secrets_are_stored_hashed_in_a_private_folder_and_never_logged(room, session):
    players = await seat_players(session, room.url)
    files = list(room.data.iterdir())
    assert {stat.S_IMODE(path.stat().st_mode) & 0o77 for path in [room.data, *files]} == {0}
    stored = b"".join(file.read_bytes() for file in files)
    assert b'"name":"B"' in stored
    assert not any(player.secret.encode() in stored for player in players)
    assert room.log == ""
