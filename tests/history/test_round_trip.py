"""Whatever the engine can deal is written in either format, and read back the same."""

import random
import warnings
from datetime import UTC, datetime
from io import BytesIO
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from pokerkit import HandHistory

from homegame import Draw, Hand, Holdem, Street, Variant, card_text, cards, game
from homegame.history import FORMATS, Record, SideBet, read_bytes, record_of, replay, write_hands
from homegame.history.games import shape_of
from homegame.rules import Event
from homegame.rules.records import FORCED_BETS
from tests.rules.random_hands import any_game, make, play, random_deal, random_move, random_variant


def random_hand(seed, stop_early=False):
    rng = random.Random(seed)
    # A third each: our three first games, the whole catalogue, and games that nobody has named.
    choose = (None, any_game, random_variant)[seed % 3]
    deal = random_deal(rng, choose and choose(rng))
    if seed % 4 == 0:
        deal["stacks"] = [stack + 2000 for stack in deal["stacks"]]
    hand = Hand(**deal, seed=seed)
    while hand.actor is not None and not (stop_early and rng.random() < 0.15):
        make(hand, random_move(hand, rng, rng.choice([0.05, 0.3])))
    if hand.actor is None and rng.random() < 0.2:
        seat = rng.randrange(hand.players)
        for count in rng.choice([[1], [5], [1, 5]]):
            hand.show(seat, hand.hole(seat)[:count])
    return hand


def written(record, to):
    return "".join(write_hands([record], to))


def read_back(record, to):
    [back] = read_bytes(written(record, to).encode())
    return back


def play_of(events):
    """What a trip keeps event for event. Shows and forced bets may be written in another order."""
    moved = (*FORCED_BETS, "show", "muck", "run", "deal")
    return [event for event in events if event.kind not in moved]


def ups_of(hand):
    """The cards that were dealt face up."""
    deals = [(event, hand.game.streets[event.street].up) for event in hand.log]
    return [(e.seat, e.cards[len(e.cards) - up :]) for e, up in deals if e.kind == "deal" and up]


@pytest.mark.parametrize("to", FORMATS)
def test_random_hands_come_back_whole(to):
    for seed in range(2400):
        hand, rng = random_hand(seed), random.Random(seed)
        source = rng.choice([hand, hand.view(None), hand.view(rng.randrange(hand.players))])
        record = record_of(
            source, number=str(seed), decimals=rng.choice([0, 2]), currency=rng.choice(["", "$"])
        )
        back = read_back(record, to)
        context = seed, back.reason, written(record, to)
        assert (back.status, back.number) == ("ok", str(seed)), context
        assert back.record.decimals == record.decimals, context
        assert back.hand.stacks == hand.stacks, context
        assert back.hand.carried == hand.carried, context
        assert back.hand.boards == hand.boards, context
        assert list(map(set, back.hand.shown)) == list(map(set, hand.shown)), context
        assert play_of(back.hand.log) == play_of(hand.log), context
        assert ups_of(back.hand) == ups_of(hand), context
        assert back.record.won == record.won, context
        assert shape_of(back.record.game) == shape_of(hand.game), context
        assert back.record.results == hand.payoffs, context
        assert replay(record).stacks == hand.stacks, context


@pytest.mark.parametrize("to", FORMATS)
def test_a_hand_in_play_comes_back_at_the_same_turn(to):
    for seed in range(800):
        hand = random_hand(seed, stop_early=True)
        if hand.phase in ("betting", "drawing"):
            back = read_back(record_of(hand), to)
            assert back.status == "unfinished", (seed, back.reason)
            for name in ("actor", "to_call", "min_raise_to", "max_raise_to", "stacks"):
                assert getattr(back.hand, name) == getattr(hand, name), (seed, name)


@pytest.mark.parametrize("to", FORMATS)
def test_a_view_is_written_with_only_the_cards_that_it_has_seen(to):
    for seed in range(400):
        hand = random_hand(seed)
        view = hand.view(0)
        seen = {*view.hole, *view.discards}.union(*view.shown, *view.boards)
        text = written(record_of(view), to)
        assert not [card for card in set(range(52)) - seen if card_text([card]) in words(text)]
        assert written(record_of(hand).seen_by(0), to) == text
        back = read_back(record_of(view), to).record
        assert (back.holes[0], back.dealt[0], back.hero) == (view.hole, view.dealt, 0), seed


def words(text):
    """A history without the few words that spell a card."""
    return text.replace("Added", "").replace("Aces", "").replace("Ace", "").replace("Three", "")


def pokerkit_stacks(text):
    with warnings.catch_warnings(action="ignore"):
        return [
            list(history)[-1].stacks for history in HandHistory.load_all(BytesIO(text.encode()))
        ]


@pytest.mark.parametrize("to", FORMATS)
def test_stored_facts_are_written_without_the_posts_or_a_replay(to):
    hand = play(Hand(Holdem((50, 100)), [5000, 70, 5000, 5000], 3, straddles=1), "f f")
    record = Record(
        hand.game,
        hand.starting_stacks,
        hand.log,
        pots=hand.pots,
        side_bets=[SideBet("seven-deuce", 0, 2, 25), SideBet("red-black", 3, 0, 100)],
        names=["Ann", "Bo", "Cy", "Di"],
        number="12",
        time=datetime(2025, 3, 9, 21, 5, 7, tzinfo=UTC),
        table="Friday",
        seats=[7, 9, 1, 4],
        seat_count=9,
        button=5,
        decimals=2,
    )
    back = read_back(record, to)
    assert back.status == "ok"
    for name in ("side_bets", "names", "number", "table", "seats", "seat_count", "button"):
        assert getattr(back.record, name) == getattr(record, name)
    assert (back.record.time, back.record.zone) == (datetime(2025, 3, 9, 21, 5, 7), "UTC")
    assert back.record.posts == list(hand.posts) or back.record.posts == hand.posts
    assert back.report()["net"][0] == (-50 - 25 + 100) / 100
    assert back.report()["net"][3] == -1


FORGERIES = [
    *("Ann", "Ann: folds", "Ann collected 9 from pot", 'Ann said, "', "Ann:", "Ann [As Ks]"),
    *("x\nAnn: raises 9 to 99", "x\u2028Ann: folds", "*** SUMMARY ***", "Hand cancelled"),
    *("PokerStars Hand #1: 1:11:11", "Seat 9: x (5 in chips)", "Dealt to Ann", "Total pot 9"),
    *(
        "Homegame house rules: cap=0",
        "Homegame game: {}",
        "']\n[2]\nvariant = 'NT'",
        '"""',
        "\\",
        "",
        " ",
        "p1",
    ),
    *("Seat", "Table", "Dealt", "Uncalled", "Platz 1", "a (1)", "x won (5)", "is sitting out"),
]
names = st.sampled_from(FORGERIES) | st.text(max_size=24)


@settings(max_examples=300)
@given(st.lists(names, min_size=3, max_size=3), names, st.booleans())
def test_no_name_can_forge_a_line(players, table, draw):
    hand = Hand(Draw(ante=1) if draw else Holdem(), [40, 50, 60], 5)
    play(hand, "6 c f d2 d0 c c" if draw else "6 c f c c c c c c")
    bets = [SideBet(table, 0, 1, 1)]
    record = record_of(hand, names=players, table=table, tournament=table, side_bets=bets)
    plain = record_of(hand, names=list("abc"), table="t", side_bets=bets)
    for to in FORMATS:
        back = read_back(record, to)
        assert back.status == "ok", back.reason
        assert back.record.results == record.results
        assert play_of(back.hand.log) == play_of(hand.log)
    text = written(record, "pokerstars")
    assert len(text.splitlines()) == len(written(plain, "pokerstars").splitlines())
    assert text.count(": folds") == 1
    assert read_back(record, "phh").record.names == players


@pytest.mark.parametrize("to", FORMATS)
def test_a_users_own_game_comes_back_exactly_whatever_its_streets_are_called(to):
    for name in FORGERIES:
        streets = [Street(name, hole=3, up=1), Street(name, up=1, board=2, big_bet=True)]
        rules = Variant(streets, rankings=("high", "ace-to-five"), boards=2, cap=None)
        for script in "c c c c", "c":
            hand = play(Hand(rules, [30, 30], seed=2), script)
            back = read_back(record_of(hand), to)
            assert (back.record.game, back.hand.stacks) == (rules, hand.stacks), back.reason


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("name", ["draw", "27-triple", "badugi"])
def test_a_shown_hand_never_tells_which_cards_were_drawn(to, name):
    rules = game(name, blinds=(1, 2), ante=0, betting="limit")
    size, texts = rules.hole_cards, set()
    for kept in combinations(range(size), size - 2):
        # Seat 1 ends with the same hand each time, having drawn another two of its cards.
        first, final = cards("2c3d4h5s7c")[:size], cards("2d3h4s6c8d")[:size]
        dealt = [final[place] for place in kept] + cards("KsKh")
        drawn = [card for card in final if card not in dealt]
        deck = [card for pair in zip(first, dealt, strict=True) for card in pair]
        hand = Hand(rules, [2, 2], deck=[*deck, *cards("Qs"), *drawn])
        while hand.actor is not None:
            if hand.drawing:
                hand.discard(set(hand.hole(hand.actor)) & set(cards("KsKh")))
            else:
                hand.check_or_call()
        assert set(hand.shown[1]) == set(final)
        text = written(record_of(hand).seen_by(0), to)
        texts |= {text, written(read_back(record_of(hand.view(0)), to).record, to)}
    assert len(texts) <= 2  # as first written, and as written again after it was read


@pytest.mark.parametrize("to", FORMATS)
def test_a_record_with_only_the_released_fields_is_written_the_same(to):
    for seed in range(0, 300, 3):
        record = record_of(random_hand(seed))
        plain = [
            Event(e.kind, e.seat, e.amount, e.cards, e.street, e.all_in) for e in record.events
        ]
        old = replace(record, events=plain, dealt=())
        assert old.paid == record.paid
        assert read_back(old, to).hand.stacks == replay(record).stacks
        assert sorted(written(old, to)) == sorted(written(record, to))


def test_ordinary_names_are_kept_in_pokerstars_text():
    players = ["Ted the Mad", "a:b [x] (2)", "Zoë 身轻", "Big Blind", "Fish#1"]
    record = record_of(play(Hand(Holdem(), [9] * 5), "f f f f"), names=players)
    assert read_back(record, "pokerstars").record.names == players


def test_hands_with_one_number_get_sections_of_their_own():
    record = record_of(play(Hand(Holdem(), [9] * 3), "f f"), number="7")
    text = "".join(write_hands([record] * 3, "phh"))
    assert pokerkit_stacks(text) == [[8, 10, 9]] * 3
    assert [back.record.number for back in read_bytes(text.encode())] == ["7"] * 3


@pytest.mark.parametrize("to", FORMATS)
def test_a_folded_hand_may_be_shown_after_its_cards_were_dealt_again(to):
    hand = Hand(Draw(ante=1), [50] * 9, seed=1)
    play(hand, "2 f" + " c" * 7 + " d5" * 8 + " 47" + " c" * 7)
    assert set(hand.hole(1)) & {card for shown in hand.shown for card in shown}
    hand.show(1)
    assert read_back(record_of(hand.view(None)), to).hand.shown == hand.shown


@pytest.mark.parametrize("to", FORMATS)
def test_a_limit_bet_may_differ_from_a_short_big_blind(to):
    hand = play(Hand(Holdem((1, 2), "limit", min_bet=5), [50, 1, 50], 1), "c f")
    assert read_back(record_of(hand), to).hand.stacks == hand.stacks
