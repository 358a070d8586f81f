"""The whole catalogue at a table, alone and in mixes."""

import random

import pytest
from msgspec import structs

from homegame import GAMES, Move, card_text, cards, evaluate, game
from homegame.events import commands as c
from homegame.events.house import house_of
from homegame.table.all_in import open_question
from homegame.table.games import MIXES, listings
from homegame.table.old_hands import decode_hand
from homegame.table.past import Reader, encode_hand
from homegame.table.seat_view import view_of
from homegame.table.text import Refused
from tests.table.night import Night, play_of

in_the_room_too = pytest.mark.usefixtures("also_in_the_room")


def play_at_random(night, rng, each_turn=lambda: None):
    while not night.live.result:
        if not night.live.turn:
            night.tick()
            continue
        each_turn()
        moves = night.hand.legal_moves
        move = rng.choice(moves)
        if night.hand.phase == "betting":
            move = rng.choice([move, moves[-1], *moves[:2], *[Move("call")] * 8])
        night.act(move.kind, move.amount, move.cards)


def call_down(night):
    while not night.live.result:
        night.act("call")
    return night


def games_of_orbits(night, count):
    played = {}
    while night.deal().lobby.orbit <= count:
        played.setdefault(night.lobby.orbit, night.live.deal.game)
        night.finish()
    return list(played.values())


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("tournament", [False, True])
def test_a_full_table_plays_each_game_and_stores_what_it_was_told(name, tournament):
    rng, seats = random.Random(name), game(name).max_players
    house = {"run_it_twice": True, "open_pair": True, "rabbit_hunt": True, "buy_in": 300}
    night = Night(seats, game=name, tournament=tournament, **house)

    def a_guest_bot_sees_the_same():
        own = night.live.holdings[night.live.turn.seat]
        assert view_of(night.live.deal, night.rows, own) == night.hand.view(own.seat)

    for number in 1, 2, 3:
        if number > 1 and sum(player.stack > 0 for player in night.lobby.seated()) < 2:
            break
        play_at_random(night.deal(), rng, a_guest_bot_sees_the_same)
        live, reader = night.live, Reader(night.live.deal.players[0].player)
        story = decode_hand(encode_hand(night.hands[number])).seen_by(reader)
        assert (story.deal, story.play) == (live.deal, play_of(live))
        assert story.holdings == live.holdings[:1]
        assert len(live.holdings[0].openings) == len(live.holdings[0].dealt)
        night.restart()
        assert night.shown == play_of(live)
        assert sum(night.nets().values()) == 0


def test_our_three_games_and_omaha_come_first():
    assert [each.name for each in listings() if each.featured] == ["nlhe", "lhe", "draw", "plo"]
    assert [each.name for each in listings()][:4] == ["nlhe", "lhe", "draw", "plo"]
    assert {each.name for each in listings()} == set(GAMES)


@in_the_room_too
def test_pot_limit_allows_the_call_and_then_the_whole_pot():
    night = Night(3, game="plo").deal()
    assert (night.live.turn.min_raise_to, night.live.turn.max_raise_to) == (40, 70)
    night.refuses(night.actor, c.Act(night.live.turn.id, "raise", 71), "70, which is the pot limit")


@in_the_room_too
def test_high_and_low_are_awarded_half_by_half():
    night = Night(2, game="plo8").deal("Ks As Kh 2d Qc 9c Qd 9d  Tc 3h 4h 8s  Td Kd  Th Jc")
    awards = call_down(night).shown.awards
    assert [(a.title, a.amount, a.winners[0].seat, a.hand) for a in awards] == [
        ("Pot, high", 20, 0, "Three of a kind, kings"),
        ("Pot, low", 20, 1, "8-4-3-2-A low"),
    ]
    assert card_text(awards[1].winners[0].cards) == "8s4h3h2dAs"
    assert night.live.holdings[1].name == "Pair of nines; 8-4-3-2-A low"


@in_the_room_too
def test_a_bomb_pot_can_be_another_game_on_two_boards():
    night = Night(3, bomb_every=2, bomb_game="plo", bomb_boards=2, rabbit_hunt=True)
    night.deal().finish().deal()
    assert night.live.deal.form.title == "Pot-limit Omaha, two boards"
    assert [len(board) for board in night.hand.boards] == [3, 3]
    assert {award.run for award in call_down(night).shown.awards} == {0, 1}
    assert (night.deal().live.deal.game, night.lobby.game) == ("nlhe", "nlhe")

    night.finish().deal().play("20 f f").do("A", c.Rabbit(4))
    result = night.live.result
    assert (result.rabbit, result.second_rabbit) == (night.hand.rabbit(0), night.hand.rabbit(1))
    on_boards = {*result.rabbit, *result.second_rabbit, *night.hand.board, *night.hand.boards[1]}
    assert {opening.card for opening in night.shown.openings} == on_boards


@pytest.mark.parametrize(
    ("players", "title"), [(7, "Six-card Omaha"), (8, "No-limit hold'em, two boards")]
)
def test_a_bomb_pot_that_the_pack_cannot_serve_is_explained(players, title):
    night = Night(players, bomb_every=2, bomb_game="plo6", bomb_boards=2).deal().finish().deal()
    assert night.live.deal.form.title == title
    assert "at most 6 players in six-card Omaha, two boards" in night.lobby.notices[-1].text


@pytest.mark.parametrize("mix", MIXES)
@pytest.mark.parametrize("tournament", [False, True])
def test_a_mix_takes_its_games_in_turn(mix, tournament):
    games = MIXES[mix]
    night = Night(3, rotation="orbit", games=games, game=games[0], tournament=tournament)
    assert games_of_orbits(night, len(games) + 1) == [*games, games[0]]


def test_a_mix_starts_at_its_top_and_skips_what_is_too_crowded_saying_why():
    night = Night(9, rotation="orbit", games=MIXES["HORSE"])
    assert games_of_orbits(night, 3) == ["lhe", "limit-o8", "lhe"]
    assert (
        "One pack serves at most 8 players in razz. The game is now limit hold'em." in night.notes
    )


def test_a_newcomer_who_crowds_out_the_game_changes_it():
    night = Night(8, rotation="orbit", games=("stud", "plo"), game="stud").deal().finish()
    night.sit("I")
    assert night.deal().live.deal.game == "plo"
    assert "at most 8 players in seven-card stud" in night.lobby.notices[-1].text


def test_a_table_seats_no_more_than_its_pack_serves_and_says_why():
    night = Night(7, game="plo6")
    night.arrive("H")
    night.refuses("H", c.Sit("H"), "at most 7 players in six-card Omaha")
    crowded = Night(9)
    stud = structs.replace(crowded.lobby.settings, game="stud")
    assert crowded.refuses("A", c.Configure(stud), "at most 8 players in seven-card") == "game"


def test_a_dealer_chooses_from_the_hosts_list():
    night = Night(9, rotation="dealer", games=("nlhe", "short-deck", "razz")).deal()
    name = night.lobby.players[night.lobby.chooser].name
    may = night.may(name)
    assert [each.name for each in may.games + may.crowded_out] == ["nlhe", "short-deck", "razz"]
    night.refuses(name, c.Choose("plo"), "not on the host's list")
    night.refuses(name, c.Choose("razz"), "at most 8 players in razz")
    night.do(name, c.Choose("short-deck"))
    while night.finish().deal().lobby.orbit < 2:
        assert night.live.deal.game == "nlhe"
    assert night.live.deal.game == "short-deck"
    assert sorted(night.live.packs[0].deck()) == list(range(16, 52))
    assert night.posts()[-1] == ("big blind", night.dealt[-1], 20)


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"game": "snap"}, "game"),
        ({"games": ("nlhe", "snap")}, "games"),
        ({"rotation": "orbit", "games": ("plo", "plo")}, "games"),
        ({"bomb_game": "snap"}, "bomb_game"),
        ({"bomb_every": 5, "bomb_game": "razz", "bomb_boards": 2}, "bomb_boards"),
        ({"bomb_boards": 3}, "bomb_boards"),
        ({"game": "stud", "bring_in": 21}, "bring_in"),
    ],
)
def test_bad_games_are_refused_by_field(settings, field):
    with pytest.raises(Refused) as refusal:
        Night(2, **settings)
    assert refusal.value.field == field


@pytest.mark.parametrize("how", ["runs out of time", "leaves"])
def test_nobody_dodges_the_bring_in(how):
    night = Night(3, game="stud", time_bank=0).deal("As Ah Ad Ks Kh Kd 9c 2d 9s")
    assert (night.live.turn.seat, night.live.turn.brings_in) == (1, True)
    if how == "leaves":
        night.do(night.actor, c.Leave())
    night.tick()
    assert night.rows[-1][:3] == ("bring-in", 1, 10)


def test_out_of_time_throws_the_card_least_missed():
    night = Night(2, game="crazy-pineapple", time_bank=0).deal("Ah Ks 2c Kd 9d Kh  3s 2d 2h 9s")
    night.play("c c c c").tick()
    assert night.live.holdings[0].discards == cards("Ah")


def test_an_all_in_in_stud_is_told_street_by_street():
    night = Night(2, game="razz", buy_in=20).deal()
    night.play("16 c")
    for held in 3, 4, 5, 6:
        for name in "AB":
            own = night.you(name).holding
            assert len(own.hole) == len(own.dealt) == len(own.openings) == held
        assert len(night.shown.openings) == 2 * held
        assert sum(night.live.odds) == pytest.approx(1)
        night.tick()
    assert night.live.result


def test_an_all_in_on_two_boards_turns_both_at_once_and_has_odds_on_both():
    night = Night(2, bomb_every=2, bomb_boards=2).deal().finish()
    night.deal("As Kc Ah Kd  2c Ac Ad 3h  2d Kh Ks 3d").play("all c")
    assert night.live.odds == pytest.approx([0.5, 0.5])
    night.tick()
    assert [row[0] for row in night.rows].count("board") == 4


def test_a_hand_does_not_wait_for_its_odds():
    night = Night(2).deal("As Kc Ah Kd 2c Kh 3d 8s 2d 9c 2h 4s").play("all")
    event, turn = night.event, night.live.turn
    event.apply(night.actor, c.Act(turn.id, "call"), night.now)
    question = open_question(night.live)
    for _ in range(3):
        night.live_through(2)
    assert night.live.result
    event.apply_odds(1, question, [[0.75, 0.25]], night.now)
    assert (night.live.odds, open_question(night.live)) == (None, None)
    assert [night[name].stats.luck for name in night.dealt] == [-3000, 3000]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("plo8", ["four cards", "exactly two of yours", "eight or under", "up to the pot"]),
        ("razz", ["two down and one up", "highest card showing must open", "last three"]),
        ("short-deck", ["only 36 cards", "flush beats a full house", "the only blind, of 20"]),
        ("pineapple", ["one card away after the first round"]),
        ("courchevel", ["with one of those already showing"]),
        ("badugi", ["three draws", "different ranks and suits"]),
    ],
)
def test_each_game_has_its_guide(name, words):
    night = Night(2, game=name, start=False)
    guide = " ".join(house_of(night.state, night.table).guide)
    assert [word for word in words if word not in guide] == []


def test_side_bets_are_only_for_the_games_that_they_fit():
    dealt = {
        name: Night(2, game=name, red_black=5, seven_deuce=7).deal().live.deal
        for name in ("plhe", "plo", "short-deck", "stud")
    }
    bets = {name: (deal.red_black, deal.seven_deuce) for name, deal in dealt.items()}
    assert bets == {"plhe": (5, 7), "plo": (5, 0), "short-deck": (5, 0), "stud": (0, 0)}


def test_the_odds_know_that_studs_last_card_will_be_shared():
    night = Night(8, game="stud", buy_in=20).deal().play("16 c c c c c c c")
    for _ in range(3):
        night.tick()
    hands = [own.hole for own in night.live.holdings]
    unseen = set(range(52)).difference(*hands)
    shares = [0] * 8
    for card in unseen:
        strengths = [evaluate([*hand, card]) for hand in hands]
        for seat, strength in enumerate(strengths):
            shares[seat] += (strength == max(strengths)) / strengths.count(strength) / len(unseen)
    assert night.live.odds == pytest.approx(shares)
