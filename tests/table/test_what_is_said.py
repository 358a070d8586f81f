"""What the table tells people is what happens, and it makes no move that they did not choose."""

import pytest
from msgspec.structs import replace

from homegame import cards, game
from homegame.events import commands as c
from homegame.events import setting_words
from homegame.events.house import house_of
from homegame.events.settings import Level, Settings
from homegame.events.views import waiting
from homegame.server.format_1 import entrant_from
from homegame.table.awards import decider
from homegame.table.past import Reader
from homegame.table.showing import made_by
from tests.events.test_one_table import A_WINS, tournament
from tests.table.night import Night
from tests.table.test_button import missed_the_blinds


def change(night, **settings):
    night.do("A", c.Configure(replace(night.lobby.settings, **settings)))


def awards(night):
    names = night.dealt
    return [
        (a.title, a.amount, {names[w.seat]: w.amount for w in a.winners}, a.hand, a.decider)
        for a in night.shown.awards
    ]


def short_stack_all_in(pack, **settings):
    """Dealt B, C, A, and B has 100."""
    night = Night(3, **settings)
    night.do("A", c.Adjust(night["B"].id, -1900, 0))
    return night.deal(pack).play("all c c")


def test_check_fold_chosen_ahead_does_not_answer_whether_to_run_it_twice():
    night = Night(2, run_it_twice=True)
    night.do("A", c.Adjust(night["B"].id, -1900, 0))
    night.deal().play("500")
    night.do("A", c.Ahead(1, 0, "check/fold"))
    night.play("c").act("run", 2)
    night.wait(5)
    assert (night.actor, night.live.turn.phase, night.you("A").ahead) == ("A", "running", None)
    night.wait(6)
    assert night.notes[-1] == "A gave no answer, so the board is run once."


def test_a_player_who_waits_for_the_big_blind_is_left_out_of_a_bomb_pot():
    night = missed_the_blinds()
    night.do("D", c.Prefer(wait_for_blind=True))
    change(night, bomb_every=night.lobby.hands + 1)
    stack = night["D"].stack
    night.deal().finish()
    assert (night.hand.game.bomb_pot, "D" in night.dealt, night["D"].stack) == (40, False, stack)


def test_nobody_who_waits_for_the_big_blind_ever_posts_what_he_missed():
    night = Night(4, bomb_every=2).deal().finish()
    for name in "BCD":
        night.do(name, c.Leave())
        night.sit(name)
        night.do(name, c.Prefer(wait_for_blind=True))
    for _ in range(4):
        owing = {player.name for player in night.lobby.seated() if player.owes_big}
        posts = night.deal().finish().posts()
        assert {kind for kind, name, _ in posts if name in owing} <= {"small blind", "big blind"}


def test_a_change_to_draw_and_back_leaves_the_blinds_and_the_seats_as_they_were():
    night = Night(2, currency="$", small_blind=10, big_blind=25)
    before = night.lobby.settings
    change(night, game="draw", big_blind=5)
    assert night.may("guest").free_seats == list(range(2, 9))
    change(night, game="nlhe", big_blind=25)
    assert night.lobby.settings == before


def test_each_pot_has_its_amount_its_winner_and_his_hand():
    night = short_stack_all_in("As Ks Qs Ah Kh Qh 3c 9s8h4d 3d Jc 3h 5d")
    assert night.live.odds == pytest.approx([0.675, 0.177, 0.148], abs=0.02)
    assert night.live.side_odds == [
        [None, pytest.approx(0.82, abs=0.02), pytest.approx(0.18, abs=0.02)]
    ]
    night.finish()
    assert awards(night) == [
        ("Main pot", 300, {"B": 300}, "Pair of aces", ""),
        ("Side pot", 3800, {"C": 3800}, "Pair of kings", ""),
    ]
    assert night.hands[1].seen_by(Reader(None)).play == night.shown


def test_a_split_main_pot_is_told_apart_from_its_side_pot():
    night = short_stack_all_in("As Ad Qs Kh Kc Qh 3c Ac8h4d 3d Jc 3h 5d").finish()
    assert [award[:3] for award in awards(night)] == [
        ("Main pot", 300, {"B": 150, "C": 150}),
        ("Side pot", 3800, {"C": 3800}),
    ]


def test_each_board_has_its_own_winner_and_hand():
    pack = "As Ks Ah Kh 3c 9s8h4d 3d Jc 3h 5d 2c Kd7c2s 2d 6h 2h Td"
    night = Night(2, run_it_twice=True).deal(pack).play("all c")
    for _ in range(2):
        night.act("run", 2)
    assert awards(night.finish()) == [
        ("Pot, board 1", 2000, {"B": 2000}, "Pair of aces", ""),
        ("Pot, board 2", 2000, {"A": 2000}, "Three of a kind, kings", ""),
    ]
    assert set(cards("Kd")) < set(night.shown.awards[1].winners[0].cards)


FLUSHES = "9h 8h 2c 2d 3c Jh7h4h 3d 3h 3s Kc"


def test_the_card_that_decided_between_two_hands_of_one_name_is_named():
    night = Night(2).deal(FLUSHES).play("all c").finish()
    assert awards(night)[0][3:] == ("Flush, jack high", "nine beats eight")


@pytest.mark.parametrize(
    ("name", "hands", "note"),
    [
        ("razz", "2c2d8c5cAc 2h2s8d5d3c 2h2s8h5h4c", "ace beats three"),
        ("27-single", "2c2d9c5c3d 2h2sKd5d3c 2h2sAh5h4c", "nine beats king"),
        ("draw", "2c2dAc5c4d 2h2sKd5d3c 2h2s8h5h4c", "ace beats king"),
    ],
)
def test_the_closest_loser_is_named_wherever_the_game_ranks_an_ace(name, hands, note):
    rules = game(name)
    [best], *others = [
        made_by(rules, seat, 0, list(cards(hand)), []) for seat, hand in enumerate(hands.split())
    ]
    losers = [made for [made] in others]
    for order in losers, losers[::-1]:
        assert decider(rules, "", best.name, best.cards, order) == note


def test_only_its_owner_is_told_what_a_mucked_hand_lost_by():
    night = Night(2).deal(FLUSHES).play("c").finish()
    assert awards(night)[0][3:] == ("Flush, jack high", "")
    assert [night.you(name).beaten for name in "AB"] == ["nine beats your eight", ""]
    assert [night.hands[1].seen_by(Reader(n)).beaten for n in (1, None)] == [
        "nine beats your eight",
        "",
    ]


def test_a_walk_with_no_pot_is_not_told_as_a_carry():
    night = Night(4).deal().finish()
    night.do("C", c.SitOut(True))
    assert awards(night.deal().play("f f")) == [("Walk", 0, {"D": 0}, "", "")]


def test_a_change_of_settings_says_what_changed_and_the_deal_waits_for_it_to_be_read():
    night = Night(2, currency="$", pause_seconds=0).deal()
    change(night, game="lhe", small_blind=100, big_blind=200)
    assert [notice.text for notice in night.lobby.notices] == [
        "A changes the settings, from hand 2. "
        "Game: limit hold'em (was no-limit hold'em). Blinds: $1/$2 (was $0.10/$0.20)."
    ]
    night.play("f").wait(5)
    assert night.lobby.hands == 1
    assert night.deal().lobby.notices
    assert (night.play("f").lobby.hands, night.lobby.notices) == (3, [])


@pytest.mark.parametrize("name", sorted(set(Settings.__struct_fields__) - {"tournament"}))
def test_every_setting_has_words_for_its_change(name):
    old = getattr(Settings(), name)
    others = {"game": "lhe", "currency": "$", "games": ("plo", "razz"), "bomb_game": "plo"}
    others |= {"levels": (Level(1, 2),), "prizes": (60, 40)}
    new = others.get(name) or (not old if isinstance(old, bool) else old + type(old)(1))
    wordings = setting_words.OF_A_HAND | setting_words.OF_THE_EVENT
    assert setting_words.differences(Settings(), Settings(**{name: new}), wordings)


@pytest.mark.parametrize("field", ["paid_places", "rebuy_levels"])
def test_prizes_and_rebuys_are_locked_at_the_start(field):
    night = tournament(start=False)
    change(night, **{field: 2})
    night.do("A", c.Start())
    late = c.Configure(replace(night.lobby.settings, **{field: 1}))
    assert night.refuses("A", late, "when the tournament started") == field
    assert field in night.may("A").locked


def test_the_rebuy_period_cannot_be_stretched_by_longer_levels():
    night = tournament(rebuy_levels=1, level_minutes=1, turn_seconds=600).deal()
    night.refuses(
        "A", c.Configure(replace(night.lobby.settings, level_minutes=9)), "rebuys are open"
    )
    night.wait(70)
    night.finish().deal()
    change(night, level_minutes=9)
    assert house_of(night.state, night.table).terms[-1] == "Rebuys are closed."


def test_a_guest_is_not_told_of_a_rule_that_the_game_does_not_have():
    night = Night(2, game="draw", seven_deuce=20, new_players_post=True).deal()
    assert house_of(night.state, night.table).terms == []


def test_a_guest_is_told_the_prizes_and_the_rebuys_before_he_pays():
    night = tournament(5, start=False, rebuy_levels=2)
    assert house_of(night.state, night.table).terms[1:] == [
        "Prizes: winner takes all; 65/35% from 5 players; 50/30/20% from 7 players. "
        "So far: 1st $32.50, 2nd $17.50.",
        "Rebuys for 2 levels (20 minutes).",
    ]


def test_a_guest_who_is_declined_is_told_until_he_asks_again():
    night = Night(2, start=False, approval=True)
    night.do("A", c.Approve(night["B"].id, 2000, False))
    night.restart()
    assert (night.you("B").fate, night.you("C").fate) == ("declined", None)
    night.sit("B")
    assert night.you("B").fate is None


def test_the_device_that_a_seat_has_left_is_told():
    night = Night(2)
    night.do("B", c.OfferSeat("c" * 32))
    night.do("phone", c.TakeSeat("c" * 32))
    assert (night.you("B").fate, night.you("phone").fate) == ("moved", None)


def test_the_last_rebuys_deadline_is_public_and_waits_for_the_host():
    night = tournament(2, rebuy_levels=1).deal("Ks As Kh Ah 3c 9s8h4d 3d Jc 3h 5d")
    change(night, approval=True)
    night.play("all c").finish().tick()
    assert waiting(night.state, night.table).on == "rebuy"
    assert waiting(night.state, night.table).until == pytest.approx(night.state.clock + 20)
    night.do("B", c.Rebuy(1000))
    night.wait(300)
    assert waiting(night.state, night.table).on == "approval"
    night.do("A", c.Approve(night["B"].id, 1000, True))
    assert night.deal().dealt in ("AB", "BA")


def test_a_rebuy_that_was_asked_for_in_time_is_not_lost_to_the_clock():
    night = tournament(rebuy_levels=1, level_minutes=1, turn_seconds=600).deal(A_WINS)
    change(night, approval=True)
    night.play("all f c").finish().do("C", c.Rebuy(1000))
    night.deal().wait(70)
    night.finish().deal().do("A", c.Approve(night["C"].id, 1000, True))
    assert (night.lobby.level, night["C"].stack) == (2, 10_000)


def test_the_host_is_told_in_his_own_terms_why_a_request_cannot_be_met():
    night = Night(3, start=False, approval=True, seats=2)
    night.do("A", c.Approve(night["B"].id, 2000, True))
    reason = "^The request of C cannot be met now. The table is full.$"
    night.refuses("A", c.Approve(night["C"].id, 2000, True), reason)
    assert [asker.obstacle for asker in night.may("A").askers] == ["The table is full."]
    night.refuses("A", c.AddBot(), "^The table is full.$")


def test_chips_taken_in_mid_hand_are_announced_as_they_are_taken():
    night = Night(2, currency="$").deal()
    night.do("A", c.Adjust(night["A"].id, -1800, 0))
    assert night.notes[-1] == "A will take up to $18 from the stack of A after this hand."
    night.play("1600 all f")
    assert night.notes[-1] == "$4 is taken from the stack of A, not $18: the hand left no more."
    assert (night["A"].adjusted, night.nets()["A"]) == (-400, -1600)


def test_chips_that_format_1_was_about_to_take_are_taken_once():
    player = entrant_from({"id": 1, "name": "A", "stack": 100, "pending": -30, "adjusted": -30})
    assert (player.pending, player.taking, player.adjusted) == (0, 30, 0)


def test_the_last_player_in_a_draw_is_told_what_checking_and_folding_do():
    hint = Night(2, game="draw").deal().play("f").live.turn.hint
    assert "Check takes the pot of 20; Fold carries it over" in hint


def test_a_capped_round_says_so_and_the_guide_says_when_the_cap_is_lifted():
    night = Night(3, game="lhe", cap=1).deal()
    assert not night.live.turn.capped
    turn = night.play("40").live.turn
    assert (turn.capped, turn.hint) == (True, "The betting is capped for this round.")
    guide = " ".join(house_of(night.state, night.table).guide)
    assert "at most 1 raise a round, but any number when only two are dealt in" in guide


def test_neither_a_bomb_pot_nor_a_walk_is_a_chance_to_put_chips_in():
    night = Night(3, bomb_every=2).deal().finish().deal().finish()
    assert [(night[n].stats.hands, night[n].stats.unasked) for n in "ABC"] == [
        (2, 1),
        (2, 1),
        (2, 2),
    ]
