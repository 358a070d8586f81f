"""What holds after every action of every hand, in every game and in games that nobody has named.

`scripts/check-bounds` runs these again on a build that checks every index.
"""

import copy
import json
import pickle
import random
from collections import Counter
from itertools import combinations, cycle, islice

import pytest

from homegame import GAMES, Hand, IllegalAction, Move, Street, Variant
from tests.rules import brute_force
from tests.rules.random_hands import (
    any_game,
    make,
    random_deal,
    random_game,
    random_move,
    random_variant,
)

SIX_CARD_HI_LO_ON_TWO_BOARDS = Variant(
    [
        Street("pre-flop", hole=6),
        Street("flop", board=3),
        Street("turn", board=1),
        Street("river", board=1),
    ],
    use=2,
    rankings=("high", "eight-or-better"),
    boards=2,
    betting="pot-limit",
)
MAKERS = [
    *(lambda rng, name=name: any_game(rng, name) for name in GAMES),
    *[random_game] * 4,
    *[random_variant] * 10,
    lambda _: SIX_CARD_HI_LO_ON_TWO_BOARDS,
]


def deals(seed, hands):
    """Each with a generator to play it by, and how often its players fold."""
    rng = random.Random(seed)
    for maker in islice(cycle(MAKERS), hands):
        deal = random_deal(rng, maker(rng))
        if rng.random() < 0.2:  # deep enough for a full table to reach the last street
            deal["stacks"] = [stack + 300 for stack in deal["stacks"]]
        yield deal, rng, rng.choice([0, 0.02, 0.2, 0.8])


def played(hand, rng, folding):
    yield hand
    while hand.actor is not None:
        make(hand, random_move(hand, rng, folding))
        yield hand


def steps(seed, hands):
    """Each state of many random hands, with the deal that it came from."""
    for deal, rng, folding in deals(seed, hands):
        for hand in played(Hand(**deal, seed=rng.getrandbits(64)), rng, folding):
            yield deal, hand


def finished(seed, hands):
    return ((deal, hand) for deal, hand in steps(seed, hands) if hand.actor is None)


def assert_no_card_twice(hand):
    held = [card for seat in hand.in_hand for card in hand.hole(seat)]
    first, *second = hand.boards
    # Two runs begin with the same cards.
    shared = sum(a == b for board in second for a, b in zip(first, board, strict=False))
    cards = held + [card for board in hand.boards for card in board]
    assert len(set(cards)) == len(cards) - shared * hand.game.run_it_twice
    assert set(cards) <= set(range(52 - hand.game.pack, 52))


def test_chips_are_whole_never_negative_and_conserved():
    for deal, hand in steps(1, 3000):
        assert all(type(chips) is int and chips >= 0 for chips in hand.stacks + hand.bets)
        assert sum(hand.stacks) + hand.pot + hand.carried == sum(deal["stacks"]) + deal["carried"]


def test_an_unfinished_hand_has_one_live_actor_who_can_act():
    for _, hand in steps(2, 3000):
        assert (hand.actor is None) == (hand.phase == "over")
        if hand.actor is not None:
            assert hand.actor in hand.in_hand
        if hand.phase == "betting":
            assert hand.to_call <= hand.stacks[hand.actor] > 0


def test_every_pot_has_a_live_claimant_or_is_carried():
    for _, hand in steps(3, 3000):
        for pot in hand.pots:
            assert pot.claimants
            assert set(pot.claimants) <= set(hand.in_hand)
        if hand.phase != "over":
            assert sum(pot.amount for pot in hand.pots) + sum(hand.bets) == hand.pot
        elif hand.carried:
            assert hand.game.carry or hand.game.pass_out
        else:
            for pot in hand.pots:
                assert sum(win.amount for win in pot.wins) == pot.amount


def test_each_pot_goes_where_a_brute_force_sends_it():
    seen = Counter()
    for deal, hand in finished(4, 1500):
        if hand.carried:
            continue
        pots = [(pot.amount, pot.claimants) for pot in hand.pots]
        assert pots == brute_force.pots_of(hand, deal["carried"])
        won = brute_force.winnings(hand, deal["carried"])
        behind = dict(enumerate(deal["stacks"])) | {e.seat: e.stack for e in hand.log if e.chips}
        assert hand.stacks == [behind[seat] + won[seat] for seat in range(hand.players)]

        for win in (win for pot in hand.pots for win in pot.wins if len(hand.in_hand) > 1):
            game, hole, board = hand.game, hand.hole(win.seat), hand.boards[win.run]
            ranking = game.rankings[game.scoring.halves.index(win.half) if win.half else 0]
            named = brute_force.best(ranking, list(win.cards), [], 0) if win.cards[3:] else None
            assert named in (None, brute_force.best(ranking, hole, board, game.use))
            assert win.hand
            assert set(win.cards) <= {*hole, *board} & {*hand.shown[win.seat], *board}
            seen[ranking] += 1
    assert len(seen) == 7
    assert min(seen.values()) > 50


def test_nobody_wins_more_from_a_player_than_he_could_lose_to_him():
    for deal, hand in finished(5, 2000):
        dead = deal["carried"] + sum(e.amount for e in hand.log if e.kind == "dead")
        free_fold = any(e.kind == "fold" and e.bet >= e.price for e in hand.log)
        if "posts" not in deal and not free_fold:
            for seat, stack in enumerate(deal["stacks"]):
                others = deal["stacks"][:seat] + deal["stacks"][seat + 1 :]
                assert hand.payoffs[seat] <= dead + sum(min(stack, other) for other in others)


def test_no_card_is_in_two_places():
    for _, hand in steps(6, 1500):
        assert_no_card_twice(hand)
        if hand.phase == "over" and len(hand.in_hand) > 1 and not hand.carried:
            game = hand.game
            sizes = {len(hand.hole(seat) + hand.board) for seat in hand.in_hand}
            assert sizes == {game.hole_cards + game.board_cards}


def moves_to_try(hand):
    hole = hand.hole(hand.actor or 0)
    missing = next(card for card in range(52) if card not in hole)
    least, most = hand.min_raise_to or 2 * max(hand.bets) + 2, hand.max_raise_to or 0
    totals = {least - 1, least, least + 1, most - 1, most, most + 1, 0, -1, 10**30}
    discards = [(), hole[:1], hole[:2][::-1], hole[:3], hole, [hole[0]] * 2, [hole[0], missing]]
    return [
        *(Move("fold"), Move("call"), Move("run", 1), Move("run", 2), Move("run", 3)),
        *(Move("raise", total) for total in totals),
        *(Move("discard", cards=cards) for cards in discards),
    ]


def test_exactly_the_legal_moves_are_accepted_and_all_else_changes_nothing():
    for _, hand in steps(7, 250):
        legal, before, events = hand.legal_moves, hand.__reduce__(), len(hand.log)
        for move in moves_to_try(hand):
            if move in legal:
                twin = hand.copy()
                twin.play(move)
                assert len(twin.log) > events
                continue
            try:
                hand.play(move)
            except IllegalAction as refusal:
                assert " " in str(refusal)  # noqa: PT017 (`raises` would take most of the time)
            else:
                pytest.fail(f"{move} was accepted")
        assert hand.__reduce__() == before

        raises = [move.amount for move in legal if move.kind == "raise"] or [None]
        assert (raises[0], raises[-1]) == (hand.min_raise_to, hand.max_raise_to)
        assert (Move("fold") in legal) == hand.can_fold
        assert all(move in legal for move in (*legal[:3], *legal[-2:]))
        if hand.drawing:
            hole = hand.hole(hand.actor)
            ways = len([*combinations(hole, hand.to_throw)]) if hand.to_throw else 2 ** len(hole)
            assert len(set(legal)) == ways
        for seat in 0, None:
            assert len(hand.view(seat).legal_moves) == len(legal) * (seat == hand.actor)


def test_changing_cards_that_a_seat_may_not_see_changes_nothing_that_it_is_sent():
    for deal, rng, folding in deals(8, 1000):
        seat = rng.choice([None, *range(len(deal["stacks"]))])
        pack = range(52 - deal["game"].pack, 52)
        deck = rng.sample(pack, len(pack))
        hand = Hand(**deal, deck=deck)
        moves, views = [], [hand.view(seat)]
        while hand.actor is not None and rng.random() < 0.98:
            move = random_move(hand, rng, folding)
            if hand.drawing and (pile := hand.to_reshuffle(len(move[1]))):
                move += (rng.sample(pile, len(pile)),)
            make(hand, move)
            # Mucking does say something: that the hand was beaten.
            if not any(event.kind == "muck" for event in hand.log):
                moves.append(move)
                views.append(hand.view(seat))

        seen = {*views[-1].dealt, *(card for event in views[-1].log for card in event.cards)}
        hidden = [card for card in pack if card not in seen]
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        other = Hand(**deal, deck=[swap.get(card, card) for card in deck])
        assert pickle.dumps(other.view(seat)) == pickle.dumps(views[0])
        for (name, *arguments), view in zip(moves, views[1:], strict=True):
            if name == "discard":
                arguments = [[swap.get(card, card) for card in cards] for cards in arguments]
            make(other, (name, *arguments))
            assert other.view(seat) == view


def test_the_log_adds_up_the_chips_as_the_hand_does():
    before = None
    for deal, hand in steps(9, 1000):
        log = hand.log
        if before is not None and before.phase == "betting":
            event, seat = log[len(before.log)], before.actor
            stack, bet = before.stacks[seat], before.bets[seat]
            assert (event.seat, event.street) == (seat, before.street)
            assert min(event.price - bet, stack) == before.to_call
            assert (event.stack, event.bet) == (stack - event.chips, bet + event.chips)
            assert event.pot == before.pot + event.chips
            assert event.all_in == (event.stack == 0)
        if hand.phase == "betting":
            latest = {event.seat: event for event in log if event.seat is not None}
            for seat, event in latest.items():
                assert hand.stacks[seat] == event.stack
                assert hand.bets[seat] == event.bet * (event.street == hand.street)
        if log:
            middle = hand.pot or hand.carried or sum(pot.amount for pot in hand.pots)
            assert log[-1].pot == middle == deal["carried"] + sum(event.chips for event in log)
        before = hand.view(None) if hand.actor is not None else None


def test_a_view_lists_every_card_that_its_seat_was_dealt_in_order():
    for deal, rng, folding in deals(10, 1000):
        hand = Hand(**deal, seed=rng.getrandbits(64))
        seat = rng.randrange(hand.players)
        dealt, thrown = hand.hole(seat), []
        while hand.actor is not None:
            move = random_move(hand, rng, folding)
            gone = move[1] if hand.drawing and hand.actor == seat else []
            kept = [card for card in hand.hole(seat) if card not in gone]
            make(hand, move)
            view = hand.view(seat)
            dealt, thrown = dealt + view.hole[len(kept) :], thrown + gone
            assert (view.dealt, view.discards, view.hole[: len(kept)]) == (dealt, thrown, kept)
            assert hand.hand_sizes[seat] == len(view.hole)


def replay(manual, dealt):
    """Play a manual hand by the log of a finished one, pausing after each event."""
    seats = range(dealt.players)
    given = [iter(dealt.view(seat).dealt) for seat in seats]
    thrown = [iter(dealt.view(seat).discards) for seat in seats]

    def deal(seat):
        manual.deal_hole(seat, islice(given[seat], manual.cards_due[seat]))

    for seat in seats:
        deal(seat)
    for event in dealt.log[len(manual.log) :]:
        match event.kind:
            case "fold":
                manual.forfeit()
            case "check" | "call" | "bring-in":
                manual.check_or_call()
            case "bet" | "raise":
                manual.raise_to(event.amount)
            case "discard" | "throw":
                manual.discard(islice(thrown[event.seat], event.amount))
                if event.kind == "discard" and event.amount:
                    deal(event.seat)
            case "deal":
                deal(event.seat)
            case "board":
                manual.deal_board(event.cards)
            case "run":
                manual.run_it(event.amount)
            case "show":
                manual.show(event.seat, event.cards)
            case "muck":
                manual.muck(event.seat)
        yield


def test_a_manual_replay_gives_the_same_log_and_the_same_views():
    for deal, rng, folding in deals(11, 1000):
        hand, manual = Hand(**deal, seed=rng.getrandbits(64)), Hand(**deal, manual=True)
        seat = rng.randrange(hand.players)
        views = {len(hand.log): hand.view(seat) for _ in played(hand, rng, folding)}
        for _ in replay(manual, hand):
            if manual.phase not in ("dealing", "showdown") and len(manual.log) in views:
                assert manual.view(seat) == views[len(manual.log)]
        assert (manual.log, manual.pots, manual.stacks) == (hand.log, hand.pots, hand.stacks)
        assert all(manual.view(each) == hand.view(each) for each in range(hand.players))


def test_a_resampled_hand_looks_the_same_and_plays_to_the_end():
    rng = random.Random(12)
    for deal, hand in steps(12, 600):
        seat = rng.choice([None, *range(hand.players)])
        world = hand.resample(seat, rng.getrandbits(64))
        assert world.view(seat) == hand.view(seat)
        assert_no_card_twice(world)
        for each in range(hand.players):
            assert set(hand.shown[each]) <= set(world.hole(each))
        if rng.random() < 0.1:
            for _ in played(world, rng, 0.02):
                assert_no_card_twice(world)
            assert sum(world.stacks) + world.carried == sum(deal["stacks"]) + deal["carried"]
            assert len(world.rabbit()) in (0, hand.game.board_cards - len(world.board))


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda h: pickle.loads(pickle.dumps(h))]
)
def test_a_copy_plays_on_like_the_original(clone):
    for deal, rng, folding in deals(13, 110):
        hand = Hand(**deal, seed=rng.getrandbits(64))
        twin = clone(hand)
        while hand.actor is not None:
            move = random_move(hand, rng, folding)
            make(hand, move)
            make(twin, move)
            assert twin.__reduce__() == hand.__reduce__()
            twin = clone(twin)
        assert clone(hand.view(0)) == hand.view(0)
        assert [*map(clone, hand.pots + hand.log)] == hand.pots + hand.log


def test_a_stored_game_is_the_same_game():
    for deal, rng, _ in deals(14, 500):
        game = deal.pop("game")
        stored = Variant.from_dict(json.loads(json.dumps(game.as_dict())))
        assert stored == game == pickle.loads(pickle.dumps(game))
        assert (hash(stored), stored.max_players) == (hash(game), game.max_players)
        seed = rng.getrandbits(64)
        assert Hand(stored, **deal, seed=seed).view(0) == Hand(game, **deal, seed=seed).view(0)
