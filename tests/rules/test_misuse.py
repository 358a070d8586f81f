"""The compiled engine checks no bounds, so nothing that a caller does may get past its boundary."""

import contextlib
import copy
import pickle
import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from homegame import card_text, cards
from homegame.rules import (
    Draw,
    Event,
    Hand,
    Holdem,
    IllegalAction,
    Move,
    Post,
    Pot,
    Street,
    Variant,
    View,
    Win,
    game,
)
from homegame.rules.log import added_up
from tests.rules.random_hands import any_game, play, random_deal, random_variant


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
    hand = manual()
    with pytest.raises(IllegalAction, match="has all his cards"):
        hand.deal_hole(0, after(lambda: hand.deal_hole(0, "AsKs"), 0, 1))


def any_call(hand, rng):
    def some(count):
        return [rng.choice([None, rng.randrange(52), rng.randrange(52)]) for _ in range(count)]

    seat, size = rng.randrange(hand.players), hand.game.hole_cards
    likely = {
        "dealing": [
            ("deal_hole", seat, some(hand.cards_due[seat])),
            ("deal_board", rng.sample(range(52), hand.board_due)),
        ],
        "betting": [("check_or_call",), ("raise_to", hand.min_raise_to)],
    }
    return rng.choice(
        [
            *likely.get(hand.phase, []) * 5,
            *[("fold",), ("muck", seat), ("run_it", 2), ("show", seat)],
            ("overrule", seat, rng.randrange(9)),
            ("show", seat, some(rng.randint(0, 7))),
            ("show", seat, rng.sample(range(52), size)),
            ("discard", hand.hole(hand.actor or 0)[: hand.to_throw or rng.randint(0, 7)]),
            ("discard", some(rng.randint(0, 5))),
        ]
    )


def test_no_run_of_calls_breaks_a_manual_hand_and_a_refusal_changes_no_view():
    for seed in range(200):
        rng = random.Random(seed)
        deal = random_deal(rng, rng.choice([any_game, random_variant])(rng))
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
            if hand.phase not in ("dealing", "showdown") and rng.random() < 0.1:
                with contextlib.suppress(
                    ValueError
                ):  # the cards that it was told may be impossible
                    assert hand.resample(0, seed).hand_sizes == hand.hand_sizes
        assert all(win.hand is not None for pot in hand.pots for win in pot.wins)
        out = [card for seat in hand.in_hand for card in hand.hole(seat) if card is not None]
        out += {card for board in hand.boards for card in board}
        assert len(out) == len(set(out))


def drawing():
    return play(Hand(Draw(), [9, 9], deck="AhQsKh"), "c c")


def running():
    return play(Hand(Holdem(run_it_twice=True), [9, 9]), "9 c")


def folded():
    return play(Hand(Holdem(), [9, 9], deck="AhQsKh"), "f")


def manual():
    return Hand(Holdem(), [9, 9], manual=True)


AMOUNTS = "ante", "big_blind_ante", "bomb_pot", "min_bet", "big_bet", "cap", "use", "boards"
EVENT = {"kind": "call", "seat": 0, "amount": 0, "cards": (), "street": 0, "all_in": False}
FIGURES = "seat", "amount", "street", "run", "price", "chips", "bet", "stack", "pot"
TAKES_A_NUMBER = [
    *(lambda n, name=name: game("nlhe", **{name: n}) for name in AMOUNTS),
    *(
        lambda n, name=name: Street("deal", **{name: n})
        for name in ("hole", "up", "board", "throw")
    ),
    *(lambda n, name=name: Event(**EVENT | {name: n}) for name in FIGURES),
    lambda n: game("stud", bring_in=n),
    lambda n: game("nlhe", pack=n + 35),
    lambda n: Holdem(blinds=(n, 5)),
    lambda n: Holdem(blinds=(0, n)),
    lambda n: Draw(ante=n),
    lambda n: Holdem().posts(n + 2),
    lambda n: Holdem().posts(4, n),
    lambda n: Post("ante", n, 1),
    lambda n: Post("ante", 0, n),
    lambda n: Move("raise", n),
    lambda n: Move("run", n),
    lambda n: Move("discard", cards=[n]),
    lambda n: Win(n, 0, 0),
    lambda n: Win(0, n, 0),
    lambda n: Win(0, 0, n),
    lambda n: Pot(n, (), ()),
    lambda n: Pot(0, (n,), ()),
    lambda n: added_up([], [9, n], 0, 0),
    lambda n: added_up([], [9, 9], n, 0),
    lambda n: added_up([], [9, 9], 0, n),
    lambda n: Hand(Holdem(), [9, n]),
    lambda n: Hand(Holdem(), [9, 9], n),
    lambda n: Hand(Holdem(), [9, 9], carried=n),
    lambda n: Hand(Holdem(), [9, 9], deck=[n]),
    lambda n: Hand(Holdem(), [9] * 4, straddles=n),
    lambda n: Hand(Holdem(), [9, 9]).raise_to(n + 4),
    lambda n: Hand(Holdem(), [9, 9]).resample(0, n),
    lambda n: running().run_it(n),
    lambda n: drawing().to_reshuffle(n),
    lambda n: folded().view(n),
    lambda n: folded().hole(n),
    lambda n: folded().show(n),
    lambda n: folded().muck(n - 1),
    lambda n: folded().rabbit(n - 1),
    lambda n: manual().deal_hole(n, "AhKh"),
]


@pytest.mark.parametrize("kind", [float, Decimal, Fraction, np.float32, np.float64, np.array])
def test_a_fraction_is_refused_and_never_cut_down(kind):
    for attempt in TAKES_A_NUMBER:
        attempt(np.int16(1))
        for number in kind(1.0), kind(1.5):
            with pytest.raises(ValueError, match=r"whole|seats are|not a card|twice|raises"):
                attempt(number)


def test_a_list_of_cards_as_text_is_taken_wherever_cards_are():
    both, numbers = ["Ah", "Kh"], cards("AhKh")
    assert Hand(Holdem(), [9, 9], deck=["Ah", "Qs", "Kh"]).hole(0) == numbers
    hand = drawing()
    hand.discard(both)
    assert hand.view(0).discards == numbers == list(Move("discard", cards=both).cards)
    hand = folded()
    hand.show(0, both)
    assert hand.shown[0] == numbers
    hand = manual()
    hand.deal_hole(0, both)
    hand.deal_hole(1, ["??", "2c"])
    play(hand, "c c").deal_board(("Qh", "10h", cards("Jh")[0]))
    assert Holdem().describe(both, ["Qh", "Th", "Jh"]) == "Royal flush"
    assert (hand.hole(0), hand.hole(1), hand.board) == (numbers, [None, 0], cards("QhThJh"))

    hand = play(Hand(Draw(), [9] * 9, seed=1), "c " * 9 + "d5")
    pile = hand.to_reshuffle(5)
    hand.discard(hand.hole(1), reshuffled=[card_text([card]) for card in pile])
    assert hand.hole(1)[1:] == pile[:4]


def test_every_way_of_calling_hand_deals_the_same():
    expected = Hand(Holdem(), [9, 9], 5).__reduce__()
    assert Hand(Holdem(), [9, 9], seed=5).__reduce__() == expected
    assert Hand(seed=5, stacks=[9, 9], game=Holdem()).__reduce__() == expected
    assert Hand(Holdem(), [9, 9], 5, carried=0).__reduce__() == expected
    for arguments, options in [(1, {}), (1, {"seed": 5}), (3, {"seed": 5}), (4, {}), (2, {"x": 1})]:
        with pytest.raises(TypeError, match="argument"):
            Hand(*[Holdem(), [9, 9], 5, 5][:arguments], **options)
    with pytest.raises(AttributeError):
        Hand(Holdem(), [9, 9]).actor = 0


def half_built():
    for kind in Hand, View, Variant, Holdem, Street, Post, Move, Event, Pot, Win:
        yield kind.__new__(kind)
    for kind, arguments in [
        (Hand, (Holdem(), [9, 0])),
        (Hand, (Holdem(), [9, 9], "seed")),
        (Variant, ([Street("deal", hole=4)],)),
        (Holdem, ((1, 2), "spread")),
        (Street, ("deal",)),
    ]:
        thing = kind.__new__(kind)
        with contextlib.suppress(ValueError):
            thing.__init__(*arguments)
        yield thing


def test_nothing_half_built_crashes_the_interpreter():
    calls = [(), (0,), (2,), (None,), (0, "AhKh"), ("AhKh",)]
    uses = [repr, hash, copy.copy, pickle.dumps, lambda thing: thing == copy.copy(thing)]
    uses += [lambda t: Variant([t]), lambda t: Hand(Holdem(), [9, 9]).play(t)]
    uses += [lambda t: added_up([t], [9, 9], 0, 0), lambda t: t.view(None).resample().log]
    for thing in half_built():
        for name in (name for name in dir(thing) if name[0] != "_"):
            for arguments in calls:
                with contextlib.suppress(Exception):
                    getattr(thing, name)(*arguments)
        for use in uses:
            with contextlib.suppress(Exception):
                use(thing)
        with pytest.raises((TypeError, ValueError)):
            Hand(thing, [9, 9])
        with pytest.raises(TypeError, match="is a Post"):
            Hand(Holdem(), [9, 9], posts=[thing])


def test_a_subclass_cannot_change_the_figures_that_were_checked():
    class Home(Holdem):
        boards = max_players = hole_cards = pack = 1000
        streets = ()

    hand = play(Hand(Home(), [9, 9], seed=1), "9 c")
    assert hand.boards == play(Hand(Holdem(), [9, 9], seed=1), "9 c").boards
    with pytest.raises(ValueError, match="at most 10"):
        Hand(Home(), [9] * 11)


class Meddler:
    """A number that does something else first."""

    def __init__(self, action, number):
        self.action, self.number = action, number

    def __index__(self):
        self.action()
        return self.number


def test_a_number_is_read_before_anything_is_looked_at():
    hand = drawing()
    with pytest.raises(IllegalAction, match="the hand is over"):
        hand.discard([Meddler(lambda: play(hand, "d0 d0 c c"), hand.hole(0)[0])])
    blank = Hand.__new__(Hand)
    with pytest.raises(ValueError, match="a stack must be"):
        blank.__init__(Draw(), [9, Meddler(lambda: blank.__init__(Draw(), [9, 9]), 9)])
    assert blank.players == 0
    street = Street.__new__(Street)
    with pytest.raises(TypeError, match="cannot be changed"):
        street.__init__("deal", hole=Meddler(lambda: street.__init__("deal", hole=2), 7))
