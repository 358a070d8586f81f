"""Real hands, from the folder that HOMEGAME_CORPUS names."""

import json
from collections import Counter
from decimal import Decimal

import pytest

from homegame import read_hands
from homegame.history import FORMATS, read_bytes, write_hands
from tests.history.test_round_trip import play_of, pokerkit_stacks, written


@pytest.mark.parametrize(
    ("folder", "statuses"),
    [
        ("phh/pluribus", {"ok": 5000}),
        ("phh/wsop-2023", {"ok": 83}),
        ("phh/online-cash", {"ok": 1875, "unfinished": 117}),
        ("phh/famous", {"ok": 5}),
        ("phh/defective", {"illegal": 1}),
        ("pokerstars/cash", {"ok": 185}),
        ("pokerstars/tournament", {"ok": 254}),
        ("pokerstars/odd", {"ok": 65, "unfinished": 2, "unsupported": 26}),
    ],
)
def test_each_hand_has_its_status(corpus, folder, statuses):
    assert Counter(replay.status for replay in read_hands(corpus / folder)) == statuses


def test_phh_hands_reach_their_recorded_stacks(corpus):
    for folder, tolerance in ("pluribus", 0.5), ("wsop-2023", 0):
        for replay in read_hands(corpus / "phh" / folder):
            if replay.status != "unsupported":
                recorded = replay.record.fields["finishing_stacks"]
                assert replay.hand.stacks == pytest.approx(recorded, abs=tolerance)


@pytest.mark.parametrize("trip", [(), ("phh",), ("pokerstars",), ("phh", "pokerstars")], ids=str)
def test_pokerstars_hands_give_each_players_net(corpus, trip):
    results = json.loads((corpus / "pokerstars/results.json").read_text("utf-8"))
    checked = 0
    for file, hands in results.items():
        for first in read_hands(corpus / "pokerstars" / file):
            if first.number not in hands:
                continue
            replay, expected = first, hands[first.number]
            for to in trip:
                [replay] = read_bytes(written(replay.record, to).encode())
            record, unit = replay.record, Decimal(10) ** -replay.record.decimals
            assert (replay.status, replay.number) == ("ok", first.number)
            assert record.names == first.record.names
            assert play_of(record.events) == play_of(first.record.events)
            assert record.rake * unit == Decimal(expected["rake"])
            net = [Decimal(expected["net"].get(name, 0)) for name in record.names]
            assert [chips * unit for chips in record.results] == net
            checked += 1
    assert checked == 350


@pytest.mark.parametrize("to", FORMATS)
def test_online_phh_hands_survive_a_round_trip(corpus, to):
    before = list(read_hands(corpus / "phh/online-cash"))
    after = read_bytes("".join(write_hands([replay.record for replay in before], to)).encode())
    for old, new in zip(before, after, strict=True):
        for name in ("status", "players", "finishing_stacks", "net", "rake", "actor"):
            assert new.report().get(name) == old.report().get(name)


def test_pokerkit_plays_converted_hands_to_the_same_stacks(corpus):
    differing = []
    for folder in "pokerstars/cash", "pokerstars/tournament":
        for replay in read_hands(corpus / folder):
            if replay.status == "ok" and not replay.hand.game.has_draw and replay.hand.runs == 1:
                [theirs] = pokerkit_stacks(written(replay.record, "phh"))
                # PokerKit cuts an odd cent into pieces.
                ours = pytest.approx(replay.report()["finishing_stacks"], abs=0.0099)
                if list(map(float, theirs)) != ours:
                    differing.append(replay.record)
    # PokerKit lets a short all-in big blind be called for less than the full blind.
    [record] = differing
    assert any(event.kind == "big blind" and event.all_in for event in record.events)
