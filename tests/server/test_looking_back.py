"""Past hands and history files, as the replayer is given them."""

import json
import random

import pytest

from homegame.history import read_bytes
from homegame.server import tickets
from homegame.server.imports import open_file
from tests.server.players import api, me, play_hands, seat_players

SUB_CENT = """
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [0.005, 0.01]
min_bet = 0.01
starting_stacks = [1, inf]
currency_symbol = "$"
actions = ["d dh p1 ????", "d dh p2 ????", "p2 f"]
"""
DRAW = """PokerStars Hand #1:  5 Card Draw No Limit ($1/$2 USD) - 2020/01/01 10:00:00 ET
Table 'Kitchen' 6-max Seat #1 is the button
Seat 1: Ann ($100 in chips)
Seat 2: Bo ($100 in chips)
Ann: posts small blind $1
Bo: posts big blind $2
*** DEALING HANDS ***
Dealt to Ann [As Ah 7c 4d 2s]
Ann: calls $1
Bo: checks
Bo: discards 2 cards
Ann: discards 3 cards [7c 4d 2s]
Dealt to Ann [As Ah] [9c 8d 3h]
Bo: checks
Ann: checks
*** SHOW DOWN ***
Bo: shows [Ks Kh Kd 6c 5c] (three of a kind, Kings)
Ann: mucks hand
Bo collected $3.80 from pot
*** SUMMARY ***
Total pot $4 | Rake $0.20
"""


def opened(text):
    return json.loads(open_file(text.encode()))


def test_a_files_pot_is_paid_after_its_rake():
    file = opened(DRAW)
    (story,), (summary,) = file["stories"], file["summaries"]
    assert [award["amount"] for award in story["play"]["awards"]] == [380]
    assert (story["account"]["rake"], summary["pot"], summary["net"]) == (20, 400, -200)


def test_the_cards_that_an_opponent_drew_to_are_not_shown_as_dealt():
    (story,) = opened(DRAW)["stories"]
    assert [len(holding["dealt"]) for holding in story["holdings"]] == [0, 8]


def test_sub_cent_amounts_and_unknown_stacks_are_marked_as_such():
    (story,) = opened(SUB_CENT)["stories"]
    assert story["deal"]["form"]["unit"]["decimals"] == 4
    assert (story["deal"]["players"][0]["stack"], story["account"]["unknown_stacks"]) == (
        10**4,
        [1],
    )


def test_every_real_hand_pays_each_seat_what_its_file_does(corpus):
    files = [*corpus.glob("pokerstars/cash/*"), *corpus.glob("pokerstars/tournament/*")]
    for file in files:
        data = file.read_bytes()
        replays = [replay for replay in read_bytes(data) if replay.record]
        stories = json.loads(open_file(data))["stories"] if replays else []
        for story, replay in zip(stories, replays, strict=True):
            paid = [0] * len(story["deal"]["players"])
            for award in story["play"]["awards"]:
                for winner in award["winners"]:
                    paid[winner["seat"]] += winner["amount"]
            assert paid == list(replay.record.collected), file.name
    assert len(files) > 20


async def test_a_players_summaries_add_up_to_his_net(inside, session):
    players = await seat_players(session, inside.url, 3, buy_in=10**5, seven_deuce=7)
    await play_hands(players, random.Random(1), 30)
    headers = {"Authorization": f"Bearer {players[1].secret}"}
    async with session.get(api(players[1], "/summaries/up-to/30"), headers=headers) as response:
        lines = await response.json()
    assert [line["number"] for line in lines] == list(range(30, 0, -1))
    assert sum(line["net"] for line in lines) == me(players[1]).stack - 10**5


@pytest.mark.parametrize("path", ["history/phh", "hands/1/receipt"])
async def test_a_link_downloads_one_file_as_one_player_for_a_short_while(
    inside, session, monkeypatch, path
):
    players = host, _ = await seat_players(session, inside.url)
    await play_hands(players, random.Random(1), 1, folding=1)
    headers = {"Authorization": f"Bearer {host.secret}"}

    async def read(url, **options):
        async with session.get(url, **options) as response:
            return await response.text() if response.ok else response.status

    async with session.post(api(host, "/link"), json=path, headers=headers) as response:
        link = inside.url + await response.json()
    own, public = (
        await read(api(host, f"/{path}"), headers=headers),
        await read(api(host, f"/{path}")),
    )
    assert await read(link) == own != public
    assert host.secret not in link
    for forged in link.replace(path, "hands"), link.replace("ticket=", "ticket=2"), f"{link}é":
        assert await read(forged) == 403
    monkeypatch.setattr(tickets, "SECONDS", -1)
    assert await read(link) == 403
