"""Whole nights of random comings and goings."""

import random
from collections import Counter

import pytest

from homegame.events.ledger import ledger
from homegame.history import read_bytes
from homegame.server.exports import export
from homegame.table.button import between
from homegame.table.past import Reader, encode_hand
from homegame.table.receipt import make_receipt, verify
from homegame.table.seat_view import view_of
from tests.table.night import NAMES, Night
from tests.table.whims import HOUSE, something_happens


class BlindWatcher:
    """Holds each hand with blinds against the last, from the deals alone."""

    def __init__(self):
        self.big, self.passed_by = None, set()

    def see(self, night, could_play):
        deal = night.live.deal
        posts = {(kind, deal.players[seat].name) for kind, seat, _ in deal.posts}
        big = next((d for d in deal.players if ("big blind", d.name) in posts), None)
        if big is None:
            return
        if self.big:
            assert big.name != self.big.name
            for player in night.lobby.seated():
                passed = between(self.big.chair, player.seat, big.chair)
                if passed and player.name not in (big.name, self.big.name):
                    assert player.name not in could_play
                    self.passed_by.add(player.name)
        self.big = big
        for dealt in deal.players:
            if dealt.name in self.passed_by:
                kinds = {kind for kind, name in posts if name == dealt.name}
                assert kinds & {"small blind", "big blind", "post", "straddle"}
                self.passed_by.remove(dealt.name)


@pytest.fixture(scope="module")
def long_night():
    rng, night, blinds = random.Random(1), Night(6, rotation="dealer", **HOUSE), BlindWatcher()
    steps_since_a_deal = 0
    while night.lobby.hands <= 2000:
        hands = night.lobby.hands
        something_happens(night, rng)
        rows = ledger(night.state)
        assert sum(row.net for row in rows) == 0
        for row in rows:
            assert row.net == row.cashed_out + row.stack + row.in_pot - row.bought_in - row.adjusted
        assert all(player.stack >= 0 for player in night.lobby.players.values())

        ready = {p.name for p in night.lobby.seated() if p.stack and not (p.away or p.sitting_out)}
        if len(ready) > 1 or night.table.in_play():
            assert night.event.seconds_to_tick() is not None
            steps_since_a_deal += 1
            assert steps_since_a_deal < 400
        if night.lobby.hands > hands:
            steps_since_a_deal = 0
            blinds.see(night, ready)
        if night.live and night.live.turn and rng.random() < 0.1:
            own = night.live.holdings[night.live.turn.seat]
            rebuilt, real = (
                view_of(night.live.deal, night.rows, own),
                night.hand.view(own.seat),
            )
            assert (rebuilt.log, rebuilt.to_call, rebuilt.hole) == (
                real.log,
                real.to_call,
                real.hole,
            )
    return night


@pytest.mark.xdist_group("long night")
def test_chips_are_conserved_play_never_stalls_and_the_blinds_stay_fair(long_night):
    hands = long_night.hands.values()
    seen = Counter(hand.game for hand in hands)
    seen.update(post.kind for hand in hands for post in hand.record.posts)
    seen.update(bet.name for hand in hands for bet in hand.record.side_bets)
    seen.update("carried" for hand in hands if hand.record.carried)
    seen.update("reshuffled" for hand in hands if hand.packs[1:])
    games, bets = ["nlhe", "lhe", "draw"], ["straddle", "post", "dead", "red-black", "seven-deuce"]
    assert all(seen[thing] > 2 for thing in [*games, *bets, "carried", "reshuffled"]), seen


@pytest.mark.xdist_group("long night")
def test_the_results_of_the_nights_hands_add_up_to_its_ledger(long_night):
    nets = Counter()
    for hand in long_night.hands.values():
        nets.update(dict(zip(hand.players, hand.record.results, strict=True)))
    assert nets == Counter({row.player: row.net for row in ledger(long_night.state)})


@pytest.mark.xdist_group("long night")
def test_every_receipt_of_the_night_checks_out(long_night):
    for number, hand in long_night.hands.items():
        reader = hand.players[number % len(hand.players)]
        verify(
            make_receipt(
                hand.seen_by(Reader(reader)), [pack.after_the_deal() for pack in hand.packs]
            )
        )


@pytest.mark.xdist_group("long night")
@pytest.mark.parametrize("form", ["phh", "pokerstars"])
def test_every_hand_of_the_night_is_exported_and_read_back(long_night, form):
    hands = list(long_night.hands.values())
    stored = [encode_hand(hand) for hand in hands]
    text = export(
        stored, Reader(long_night["B"].id), "abc", long_night.lobby.settings, form, {}, {}
    )
    for hand, replay in zip(hands, read_bytes(text.encode()), strict=True):
        assert replay.status == "ok", (hand.number, replay.reason)
        assert replay.record.won == hand.record.won
        if long_night["B"].id in hand.players:
            seat = hand.players.index(long_night["B"].id)
            assert sorted(replay.hand.hole(seat)) == sorted(hand.record.holes[seat])


@pytest.mark.parametrize("seed", range(5))
def test_a_random_tournament_ends_with_its_pool_paid_out(seed):
    rng = random.Random(seed)
    night = Night(7, seed, tournament=True, rotation="orbit", level_minutes=1, rebuy_levels=2)
    for _ in range(20_000):
        if night.lobby.status == "ended":
            break
        something_happens(night, rng)
        assert sum(night.nets().values()) == 0
    assert night.lobby.status == "ended"
    assert sum(p.cashed - p.bought for p in night.lobby.players.values()) == 0
    assert min(night[name].place for name in NAMES[:7]) == 1


@pytest.mark.parametrize("form", ["phh", "pokerstars"])
def test_a_tournaments_hands_are_exported_as_a_tournaments(form):
    night = Night(2, tournament=True, currency="$", buy_in=1050, level_minutes=1, turn_seconds=600)
    night.deal().wait(70)
    night.finish().deal().finish()
    stored = [encode_hand(hand) for hand in night.hands.values()]
    text = export(stored, Reader(1), "abc", night.lobby.settings, form, {}, {})
    records = [replay.record for replay in read_bytes(text.encode())]
    assert [record.level for record in records] == [1, 2]
    assert {record.tournament for record in records} == {"1013368, $10.50+$0.00 USD"}
