"""The compiled engine checks no bounds, so nothing that a caller does may get past its boundary."""

import contextlib
import random

import pytest

from homegame import Draw, Hand, Holdem, IllegalAction, Post
from tests.rules.random_hands import play, random_deal


def test_a_street_or_a_forced_bet_cannot_be_changed_once_it_is_made():
    game = Holdem()
    with pytest.raises(TypeError, match="cannot be changed"):
        game.streets[0].__init__("pre-flop", hole=7)
    with pytest.raises(TypeError, match="cannot be changed"):
        Hand(game, [9, 9]).posts[0].__init__("ante", 9, 1)


@pytest.mark.parametrize("post", [Post("ante", 9, 1), None])
@pytest.mark.parametrize("straddles", [0, 1])
def test_the_forced_bets_of_a_users_own_game_are_checked(post, straddles):
    class Home(Holdem):
        def posts(self, *arguments):
            return (post,)

    with pytest.raises((TypeError, ValueError), match=r"seats are 0 to 2|is a Post"):
        Hand(Home(), [9, 9, 9], straddles=straddles)


def test_cards_are_read_before_the_hand_is_looked_at():
    def after(action, *cards):
        action()
        yield from cards

    hand = play(Hand(Draw(), [9, 9]), "c c")
    with pytest.raises(IllegalAction, match="the hand is over"):
        hand.discard(after(lambda: play(hand, "d0 d0 c c")))
    manual = Hand(Holdem(), [9, 9], manual=True)
    with pytest.raises(IllegalAction, match="has all his cards"):
        manual.deal_hole(0, after(lambda: manual.deal_hole(0, "AsKs"), 0, 1))


def any_call(hand, rng):
    def some(count):
        return [rng.choice([None, rng.randrange(52), rng.randrange(52)]) for _ in range(count)]

    seat, size = rng.randrange(hand.players), hand.game.hole_cards
    likely = {
        "dealing": [
            ("deal_hole", seat, some(size - len(hand.hole(seat)))),
            ("deal_board", rng.sample(range(52), rng.choice([1, 3]))),
        ],
        "betting": [("check_or_call",), ("raise_to", hand.min_raise_to)],
    }
    return rng.choice(
        [
            *likely.get(hand.phase, []) * 5,
            *[("fold",), ("muck", seat), ("run_it", 2), ("show", seat)],
            ("show", seat, some(rng.randint(0, 5))),
            ("show", seat, rng.sample(range(52), size)),
            ("discard", hand.hole(hand.actor or 0)[: rng.randint(0, 5)]),
            ("discard", some(rng.randint(0, 5))),
        ]
    )


def test_no_run_of_calls_breaks_a_manual_hand_and_a_refusal_changes_no_view():
    for seed in range(200):
        rng = random.Random(seed)
        deal = random_deal(rng)
        hand = Hand(**deal, manual=True)
        for _ in range(300):
            name, *arguments = any_call(hand, rng)
            before = hand.view(0)
            with contextlib.suppress(IllegalAction):
                getattr(hand, name)(*arguments)
                before = hand.view(0)
            assert hand.view(0) == before
            chips = sum(hand.stacks) + hand.pot + hand.carried
            assert chips == sum(deal["stacks"]) + deal["carried"]
        out = [card for seat in hand.in_hand for card in hand.hole(seat) if card is not None]
        out += {card for board in hand.boards for card in board}
        assert len(out) == len(set(out))
